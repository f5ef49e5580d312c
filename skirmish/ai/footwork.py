"""Where one model could move, and what each spot would change."""

import math

import numpy as np

from skirmish.ai import signs
from skirmish.ai.candidates import cover_spots
from skirmish.ai.choice import Choice
from skirmish.ai.ground import holding_now, holding_values
from skirmish.ai.headway import A_MOVE, add_headway
from skirmish.ai.matchups import worth
from skirmish.ai.position import Position
from skirmish.ai.signs import Change
from skirmish.ai.stealth import cost_of_alarm, safety_gained
from skirmish.ai.threats import Force, Lot
from skirmish.ai.ways import Ways
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.climbing import going_to, reachable_in_one_go
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import Move, leaving_check
from skirmish.rules.core.odds import chance
from skirmish.rules.core.spots import RINGS, ROSE, points

OUR_TURN = signs.FORCES_CHANGED.start + Force.TURN
THEIR_TURN = OUR_TURN + len(Force)
# A Move is made only if it gains something that its reason can name. Less of the last two is a gain.
POINTS: list[int] = [Change.TOWARDS_ERRAND, Change.TOWARDS_OTHER, Change.TOWARDS_ENEMY, Change.TOWARDS_STAKE]
POINTS += [Change.GROUND, Change.UNNOTICED, Change.PROGRESS, Change.FOR_FRIENDS]
POINTS += [OUR_TURN + each for each in (Force.TURN, Force.SURE_FOOTED, Force.FOLLOWING)]
POINTS += [signs.LOT_CHANGED.start + each for each in (Lot.ATTACK, Lot.LED, Lot.PERIL)] + [THEIR_TURN]
POINTS_UP = np.array([1] * (len(POINTS) - 2) + [-1, -1])
STUMBLING_ON = 0.6  # the share of a second Move that is made, in the dark
RIM = ROSE[-RINGS[-1][1] :]
LEAST_GAIN = 0.01
A_SWERVE = 0.25  # of a Move may lead backwards, and it is still a step to one side


class Footwork:
    """A row of `changes` for each of its `spots`, or for each that it can Move to. A row's risk is added on request."""

    def __init__(self, position: Position, model: Model, ways: Ways, spots: Floats | None = None) -> None:
        game = position.game
        self.position = position
        self.model = model
        self.ways = ways
        self._costs = None
        if spots is None:
            spots = self._worth_trying()
            costs = reachable_in_one_go(game, model, spots)
            spots = spots[costs < math.inf]
            self._costs = costs[costs < math.inf]
        self.places = spots
        self.spots = points(spots)
        outlook = position.seen.outlook(model, spots)
        self._lit = outlook.lit[:, position.row_of(model)]
        self._safeties = dict[int, float]()
        self.changes = rows = position.changes(position.threats_in(outlook), model)
        rows[:, Change.MOVE] = 1
        rows[:, Change.GROUND] = np.array(holding_values(game, model, self.spots)) - holding_now(game, model)
        if game.hooks.gives_away:
            rows[:, Change.UNNOTICED] = safety_gained(game, model, spots)
        if cost_of_alarm(game, model.side):
            rows[:, OUR_TURN : OUR_TURN + Force.FOLLOWING] = 0  # it has not come to fight, and wants no light
        rows[:, Change.TO_THE_FLANK] = (spots - model.at) @ position.flank / A_MOVE
        add_headway(rows, ways, spots)
        self.gets_away = 1.0  # from any fight
        if check := leaving_check(game, model):
            self.gets_away = float(chance(check))
            rows *= self.gets_away
            rows[:, Change.HELD_FAST] = 1 - self.gets_away
        self.has_a_point = (rows[:, POINTS] * POINTS_UP > LEAST_GAIN).any(axis=1)

    def _worth_trying(self) -> Floats:
        model, ways = self.model, self.ways
        cover = np.array(cover_spots(self.position.game, model)).reshape(-1, 2)
        routes = {id(way): way for way in ways.by_column.values()}.values()  # two are often the same
        onward = [way.steps[1:] if way is ways.first else way.steps[:0:-2] for way in routes]
        if place := ways.place_in_reach:
            onward.append(place.at + RIM * (place.near_enough or 3 * model.radius))  # the nearest spot may be taken
        return np.concatenate([model.at + ROSE * model.profile.move, cover, *onward])

    def room_to_go_on(self) -> Floats:
        """From each spot, the share of another Move that its first route has left."""
        way = self.ways.first or self.ways.runner
        if not way:
            return np.zeros(len(self.spots))
        left = (way.to_go - way.gains[-1]) / self.model.profile.move
        is_sure_footed = (self._lit["felt"] > 0) | self.model.has("darkvision")
        return np.asarray(min(1.0, left) * np.where(is_sure_footed, 1.0, STUMBLING_ON))

    def backtracks(self, came_from: Point) -> Floats:
        """How much of its last move each spot would undo, up to 1. None is undone by turning the end of a wall."""
        gone = math.dist(came_from, self.model.at)
        nearer = gone - np.hypot(*(self.places - came_from).T)
        back = (self.places - self.model.at) @ np.subtract(came_from, self.model.at) / gone
        undone = np.maximum(nearer, back - A_SWERVE * np.hypot(*(self.places - self.model.at).T))
        for k in np.flatnonzero(undone > 0).tolist():
            undone[k] *= is_open_between(self.position.game, came_from, self.spots[k])
        return np.asarray(np.clip(undone / max(gone, A_MOVE / 2), 0, 1))

    def lit_at(self, k: int) -> Lit:
        """How the model would stand in the light at that spot."""
        return Lit._make(self._lit.item(k))

    def safety_at(self, k: int) -> float:
        """The chance of getting to that spot with no mishap."""
        if k not in self._safeties and self._costs is not None:
            model = self.model
            spot = self.spots[k]
            lit = self.lit_at(k)
            safety = self.position.safety(model, (model.at, spot), lit)
            may_bend = safety == 1 and self._costs[k] > math.dist(model.at, spot) + SLACK
            move = self.move_to(k)
            if may_bend and (route := move.route(self.position.game, move.allowance(self.position.game))):
                safety = self.position.safety(model, route.path, lit)
            self._safeties[k] = safety
        return self._safeties.get(k, 1.0)

    def choice(self, k: int) -> Choice:
        """The Move to that spot, with what it does most for."""
        return Choice(self.move_to(k), self._why(k))

    @property
    def take_both_actions(self) -> list[int]:
        """The spots at which it would have no action left."""
        far = () if self._costs is None else np.flatnonzero(self._costs > self.model.profile.move).tolist()
        return [k for k in far if self.move_to(k).cost > 1]

    def move_to(self, k: int) -> Move:
        """The action that takes it to that spot."""
        return going_to(self.model, self.spots[k], 0.0 if self._costs is None else self._costs.item(k))

    def _why(self, k: int) -> str:
        name = self.model.name
        row = self.changes[k].tolist()
        is_dark = not self.lit_at(k).grade
        lot = row[signs.LOT_CHANGED]
        reasons = {
            "moves for a better attack": max(lot[Lot.ATTACK], row[OUR_TURN] / 2),
            "gives a friend a better attack": row[Change.FOR_FRIENDS] / 2,
            "slips into the dark" if is_dark else "slips out of harm": max(-row[THEIR_TURN], -lot[Lot.PERIL]),
            "takes ground that matters": row[Change.GROUND] + row[Change.PROGRESS],
            "keeps out of the watch's sight": row[Change.UNNOTICED],
            "keeps the band in the light": row[OUR_TURN + Force.SURE_FOOTED] / 5,
            "keeps the band together": max(row[OUR_TURN + Force.FOLLOWING], lot[Lot.LED]) / 10,
        }
        is_careful = is_dark and min(self._safeties.values(), default=1) < self.safety_at(k) == 1
        for column, way in reversed(self.ways.by_column.items()):
            words = f"heads for {way.destination.name}{', no faster than is safe' if is_careful else ''}"
            reasons[words] = max(reasons.get(words, 0), row[column] * (0.1 if column is Change.TOWARDS_OTHER else 0.3))
        return f"{name} {max(reasons, key=reasons.__getitem__)}."


def add_risk(row: Floats, position: Position, model: Model, safety: float) -> None:
    """A model that may fall on the way may never do what it hopes to."""
    if safety < 1:
        weight = worth(position.game, model) * (1 + position.matchups.followers.item(position.row_of(model)) / 2)
        row[Change.RISK_TO_WORTH] = (1 - safety) * weight
        row[Change.RISK_TO_STAKE] = (1 - safety) * position.stake_of(model)
        row[Change.THEN_HARM : Change.THEN_MOVE + 1] *= safety
