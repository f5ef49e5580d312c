"""Where one model could move, and what each spot would change."""

import math

import numpy as np

from skirmish.ai import signs
from skirmish.ai.approach import Approach
from skirmish.ai.candidates import cover_spots
from skirmish.ai.choice import Choice
from skirmish.ai.ground import holding_now, holding_values
from skirmish.ai.matchups import worth
from skirmish.ai.position import Position
from skirmish.ai.race import chance_in_time, nearness, turns_to_win, turns_to_win_from
from skirmish.ai.signs import Change
from skirmish.ai.situation import impatience
from skirmish.ai.stealth import cost_of_alarm, safety_gained
from skirmish.ai.threats import Force, Lot
from skirmish.ai.ways import Ways
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.movement import Move, leaving_check, reachable
from skirmish.rules.core.odds import chance
from skirmish.rules.core.spots import ROSE, points
from skirmish.rules.goals.estimates import NEVER

A_MOVE = 5.0  # inches
THERE = 0.05  # inches from where it wants to be
OUR_TURN = signs.FORCES_CHANGED.start + Force.TURN
THEIR_TURN = OUR_TURN + len(Force)
# A Move is made only if it gains something that its reason can name. Less of the last two is a gain.
POINTS: list[int] = [Change.TOWARDS_ERRAND, Change.TOWARDS_OTHER, Change.TOWARDS_ENEMY, Change.TOWARDS_STAKE]
POINTS += [Change.GROUND, Change.UNNOTICED]
POINTS += [OUR_TURN + each for each in (Force.TURN, Force.SURE_FOOTED, Force.FOLLOWING)]
POINTS += [signs.LOT_CHANGED.start + each for each in (Lot.ATTACK, Lot.LED, Lot.PERIL)] + [THEIR_TURN]
POINTS_UP = np.array([1] * (len(POINTS) - 2) + [-1, -1])
LEAST_GAIN = 0.01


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
            costs = reachable(game, model, spots, model.profile.move)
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
        if check := leaving_check(game, model):
            rows[:, Change.HELD_FAST] = float(1 - chance(check))
        self._note_progress()
        self.has_a_point = (rows[:, POINTS] * POINTS_UP > LEAST_GAIN).any(axis=1)

    def _worth_trying(self) -> Floats:
        model, ways = self.model, self.ways
        cover = np.array(cover_spots(self.position.game, model)).reshape(-1, 2)
        routes = {id(way): way for way in self._routes().values()}.values()  # two are often the same
        onward = [way.steps[1:] if way is ways.first else way.steps[:0:-2] for way in routes]
        return np.concatenate([model.at + ROSE * model.profile.move, cover, *onward])

    def _routes(self) -> dict[Change, Approach]:
        ways = self.ways
        routes = {
            Change.TOWARDS_ERRAND: ways.errand,
            Change.TOWARDS_OTHER: ways.other,
            Change.TOWARDS_ENEMY: ways.enemy,
            Change.TOWARDS_STAKE: ways.runner,
        }
        return {column: way for column, way in routes.items() if way}

    def _note_progress(self) -> None:
        game, rows = self.position.game, self.changes
        turns = turns_to_win(game, self.model.side)
        most_saved = 0.0
        for column, way in self._routes().items():
            gains = way.progress(self.places)
            rows[:, column] = gains / A_MOVE * (self.ways.stake if column is Change.TOWARDS_STAKE else 1)
            if way is self.ways.first:
                rows[:, Change.IMPATIENTLY] = gains / A_MOVE * impatience(game, self.model.side)
            if way is self.ways.errand:
                rows[:, Change.URGENTLY] = gains / A_MOVE * way.destination.urgency
                rows[:, Change.ARRIVES] = (gains >= way.to_go - THERE) - float(way.to_go <= THERE)
            if way.destination.job and turns < NEVER and way.gains[-1] > THERE:
                x, y = way.steps[-1].tolist()
                saved = min(1.0, turns - turns_to_win_from(game, self.model, (x, y)))
                if saved > most_saved:
                    most_saved = saved
                    rows[:, Change.TURNS_SAVED] = np.maximum(-1, saved * gains / way.gains[-1])
        if most_saved:
            shares = rows[:, Change.TURNS_SAVED] / most_saved
            chances = [chance_in_time(game, self.model.side, each) for each in (turns, turns - most_saved)]
            rows[:, Change.IN_TIME] = shares * (chances[1] - chances[0])
            rows[:, Change.NEARER_TO_WINNING] = shares * (nearness(turns - most_saved) - nearness(turns))

    def backtracks(self, came_from: Point) -> Floats:
        """How much of its last move each spot would undo, up to 1."""
        gone = math.dist(came_from, self.model.at)
        return np.asarray(np.maximum(0, gone - np.hypot(*(self.places - came_from).T)) / max(gone, A_MOVE / 2))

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
            if may_bend and (route := Move(model.id, spot).route(self.position.game, model.profile.move)):
                safety = self.position.safety(model, route.path, lit)
            self._safeties[k] = safety
        return self._safeties.get(k, 1.0)

    def choice(self, k: int) -> Choice:
        """The Move to that spot, with what it does most for."""
        return Choice(Move(self.model.id, self.spots[k]), self._why(k))

    def _why(self, k: int) -> str:
        name = self.model.name
        row = self.changes[k].tolist()
        is_dark = not self.lit_at(k).grade
        lot = row[signs.LOT_CHANGED]
        reasons = {
            "moves for a better attack": max(lot[Lot.ATTACK], row[OUR_TURN] / 2),
            "slips into the dark" if is_dark else "slips out of harm": max(-row[THEIR_TURN], -lot[Lot.PERIL]),
            "takes ground that matters": row[Change.GROUND],
            "keeps out of the watch's sight": row[Change.UNNOTICED],
            "keeps the band in the light": row[OUR_TURN + Force.SURE_FOOTED] / 5,
            "keeps the band together": max(row[OUR_TURN + Force.FOLLOWING], lot[Lot.LED]) / 10,
        }
        is_careful = is_dark and min(self._safeties.values(), default=1) < self.safety_at(k) == 1
        for column, way in reversed(self._routes().items()):
            words = f"heads for {way.destination.name}{', no faster than is safe' if is_careful else ''}"
            reasons[words] = max(reasons.get(words, 0), row[column] * (0.1 if column is Change.TOWARDS_OTHER else 0.3))
        return f"{name} {max(reasons, key=reasons.__getitem__)}."


def add_risk(row: Floats, position: Position, model: Model, safety: float) -> None:
    """A model that may fall on the way may never do what it hopes to."""
    if safety < 1:
        weight = worth(position.game, model) * (1 + position.matchups.followers.item(position.row_of(model)) / 2)
        row[Change.RISK_TO_WORTH] = (1 - safety) * weight
        row[Change.RISK_TO_STAKE] = (1 - safety) * position.stake_of(model)
        row[Change.THEN_HARM : Change.THEN_ESCAPE + 1] *= safety
