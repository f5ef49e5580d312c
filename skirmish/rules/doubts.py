"""What is sound as a file but cannot work as a game: goals that cannot be met or reached, and models shut in."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model, Stance
from skirmish.engine.terrain import NEVER_FORCED, OPAQUE, Terrain, inches_high
from skirmish.engine.victories import Victory
from skirmish.engine.wording import counted, first_few
from skirmish.geometry.shapes import Point
from skirmish.rules.core.arrivals import SCATTER
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.escape import edge_words
from skirmish.rules.core.settings import ACTIONS, HOLD_RANGE, REACH, ROUND_LIMIT
from skirmish.rules.core.spots import ROSE, points
from skirmish.rules.goals.walks import Walker, along_the_edge, walker_of
from skirmish.rules.missions.levers import levers_of
from skirmish.rules.rulebook import set_up

A_CELL = 0.25  # of the table; a model with more room than that is cut off, but not shut in
WALLED_IN = 0.8  # the share of a roof's edge that has walls along it
A_SPURT = 1  # Moves to spare, since horror or a push can carry a model on
ON_FOOT = Job.HANDLE, Job.BRING_FIRE, Job.HOLD, Job.REACH


class Doubt(NamedTuple):
    """One sentence. A goal that cannot be met `is_a_fault`; a model that is shut in may be meant to be."""

    words: str
    is_a_fault: bool


@lru_cache(8)
def doubts_about(scenario: Scenario) -> list[Doubt]:
    """Only what is certain. Where an event or a key could open a way, it is taken to."""
    if scenario.unplayable:
        return []
    table = _Table(scenario)
    found = []
    for number, side in enumerate(scenario.sides):
        counted_once = (each.victory for each in side.points if not each.each)
        for way in (*side.victory, *side.draw, *counted_once):
            if cause := next(table.hindrances(number, way), None):
                found.append(Doubt(f"{side.name} can never {way.words(table.game)}: {cause}.", True))
        if names := [model.name for model in table.game.state.on_table(number) if table.is_shut_in(model)]:
            who = f"{first_few(names)} of {side.name} {'is' if len(names) == 1 else 'are'}"
            found.append(Doubt(f"{who} shut in, with no way to any enemy.", False))
    return found + [Doubt(words, False) for words in (*_blinded_roofs(scenario), *_buried_pieces(scenario))]


def _buried_pieces(scenario: Scenario) -> Iterator[str]:
    heights = scenario.battlefield.heights
    for piece in scenario.terrain:
        if piece.height and (over := heights.buried_under(piece)):
            meant = inches_high(over - heights.top_of(piece) + 2 * piece.height)
            yield (
                f"At {piece.high} high, {piece.called} is buried inside something higher, and does nothing. "
                f"To stand it on top, give it a height of {meant}."
            )


def _blinded_roofs(scenario: Scenario) -> Iterator[str]:
    field = scenario.battlefield
    endless = [wall.shape.outline for wall in field.pieces(*OPAQUE) if wall.height is None]
    for roof in field.pieces(Terrain.ROOF):
        edge = roof.shape.outline.boundary
        if edge.intersection(shapely.union_all(endless).buffer(0.2)).length > WALLED_IN * edge.length:
            yield (
                f"Little can be seen from {roof.called}, since the walls round it have no height. "
                "Give them its height, or take them away."
            )


class _Table:
    """The opening table, with every reserve already on it."""

    def __init__(self, scenario: Scenario) -> None:
        self.game: Game = set_up(scenario).copy()
        for model in self.game.models.values():
            if model.stance is Stance.RESERVE:
                model.stance = Stance.STANDING
        self._effects = " ".join(lever.said.form.words for lever in levers_of(scenario))
        recruits = scenario.recruits.values()
        is_scattered = any(each.one_of or each.hidden_in for each in recruits) or any(
            each.one_of for each in scenario.objectives
        )
        self._is_unsettled = is_scattered or self._may("is moved to", "put {objective}", "on at", "joins")
        self._doors: Doors = frozenset()
        self._open_the_doors()

    def hindrances(self, side: int, way: Victory) -> Iterator[str]:
        limit = self.game[ROUND_LIMIT]
        rounds = sum(max((goal.least_rounds for goal in step.goals), default=0) for step in way.steps)
        if rounds > limit and not self._may("the game ends in"):
            yield f"the game ends after {counted(limit, 'round')}"
        for step in way.steps:
            for goal in step.goals:
                if not self._may("joins") and (cause := goal.why_never(self.game, side)):
                    yield cause
                if goal.is_a_fight and not self._can_fight(side):
                    yield "nobody has a gun, and there is no way to the enemy"
                if unlit := self._too_dark(side, goal, step):
                    yield f"it takes light to deal with {first_few(unlit)}, and there is none"
                if not self._is_unsettled:
                    yield from self._out_of_reach(side, goal, step)

    def is_shut_in(self, model: Model) -> bool:
        if self._is_unsettled or not model.profile.move:
            return False
        others = (each for each in self.game.state.on_table() if each.side not in self.game.scenario.team(model.side))
        if any(self._can_walk(model, each.at, each.radius) for each in others):
            return False
        spots = points(SCATTER * self.game.scenario.table)
        return sum(self._can_walk(model, spot) for spot in spots) < A_CELL * len(spots)

    def _may(self, *effects: str) -> bool:
        return any(each in self._effects for each in effects)

    def _too_dark(self, side: int, goal: Goal, step: Victory) -> list[str]:
        """The objectives that nobody could see to search or work at, unless enough others would do."""
        game, scenario = self.game, self.game.scenario
        team = [model for each in scenario.team(side) for model in game.state.on_table(each)]
        if not team or _may_have_light(game) or any(model.has("darkvision") for model in team):
            return []
        things = {errand.thing for errand in goal.errands(game, team[0], step) if errand.job is Job.HANDLE}
        wanted = [each for each in scenario.objectives if each.id in things]
        unlit = [each for each in wanted if each.needs_light and (each.search or each.id in step.work)]
        if len(wanted) - len(unlit) >= _how_many_will_do(scenario, goal, len(wanted)):
            return []
        return [scenario.objective_names[each.id] for each in unlit]

    def _out_of_reach(self, side: int, goal: Goal, step: Victory) -> Iterator[str]:
        game = self.game
        team = [model for each in game.scenario.team(side) for model in game.state.on_table(each)]
        if goal.exit:
            wanted = [model for model in game.models.values() if goal.wants_off_the_table(game, model)]
            leavers = wanted if goal.named_models else team
            stuck = [model.name for model in leavers if not self._can_leave(model, goal.exit)]
            if len(leavers) - len(stuck) < (goal.progress(game, side).needed if wanted else 1) and stuck:
                yield f"there is no way to {edge_words(goal.exit)} for {first_few(stuck)}"
            if leavers and all(self._is_too_far(each, self._gap_to(each, goal.exit)) for each in leavers):
                yield f"{edge_words(goal.exit)} is too far to reach in {counted(game[ROUND_LIMIT], 'round')}"
            if not (goal.loot or goal.named_models):
                return  # its only errand is to the edge, and that is slow to work out
        is_reached: dict[str, bool] = {}
        for model in team:
            for errand in goal.errands(game, model, step):
                if errand.job in ON_FOOT and not is_reached.get(errand.name):
                    is_reached[errand.name] = self._can_do(model, errand)
        missed = [name for name, is_so in is_reached.items() if not is_so]
        if missed and len(is_reached) - len(missed) < _how_many_will_do(game.scenario, goal, len(is_reached)):
            yield f"none of its models has a way to {first_few(missed)}"

    def _can_leave(self, model: Model, edge: str) -> bool:
        return any(self._can_walk(model, spot) for spot in along_the_edge(self._walker(model), edge))

    def _gap_to(self, model: Model, edge: str) -> float:
        return min((math.dist(model.at, spot) for spot in along_the_edge(self._walker(model), edge)), default=0.0)

    def _can_do(self, model: Model, errand: Errand) -> bool:
        game = self.game
        near = model.radius + (game[HOLD_RANGE] if errand.job in (Job.HOLD, Job.REACH) else game[REACH])
        spots = [errand.at, *points(np.asarray(errand.at + ROSE * near))]
        return any(
            self._can_walk(model, spot, model.radius / 2) and is_open_between(game, spot, errand.at) for spot in spots
        )

    def _can_walk(self, model: Model, end: Point, slack: float = 0.0) -> bool:
        walker = self._walker(model)
        zone = self.game.scenario.sides[model.side].deploy
        starts = [model.at, *(_spread_over(zone.bounds) if zone else ())]
        regions = walker.paths(walker.passable).regions
        return any(regions.are_joined(start, end, slack) for start in starts)

    def _walker(self, model: Model) -> Walker:
        return walker_of(self.game, model)._replace(passable=self._doors)

    def _open_the_doors(self) -> None:
        """All that could ever be opened. A key opens its door only if somebody could get to the key."""
        terrain = self.game.battlefield.terrain
        may_open = self._is_unsettled or self._may("open {door}", "unlock {door}")
        barred = {door for door in self.game.state.locked_doors if terrain[door].force == NEVER_FORCED and not may_open}
        while True:
            self._doors = frozenset(self.game.battlefield.doors) - barred
            if not (unlocked := {door for door in barred if self._can_be_had(terrain[door].key)}):
                return
            barred -= unlocked

    def _can_be_had(self, key: str | None) -> bool:
        if not key or (objective := self.game.scenario.objectives_by_id[key]).hidden_in or objective.carried_by:
            return bool(key)
        return any(self._can_do(each, Errand(Job.HANDLE, objective.at, key)) for each in self.game.state.on_table())

    def _can_fight(self, side: int) -> bool:
        """Whether anything on the table can do harm from afar, or one of its team could come to blows."""
        game = self.game
        team = [model for each in game.scenario.team(side) for model in game.state.on_table(each)]
        has_a_gun = any(item.gear.weapon and item.gear.weapon.range for item in game.items.values())
        if has_a_gun or self._is_unsettled or game.scenario.events or game.scenario.armoury.abilities:
            return True
        if any(item.has("thrown") and item.has("flame") for item in game.items.values()):
            return True
        pairs = ((model, enemy) for model in team for enemy in game.state.enemies(model))
        return any(self._can_walk(model, enemy.at, enemy.radius) for model, enemy in pairs)

    def _is_too_far(self, model: Model, inches: float) -> bool:
        """Even in a straight line, with every action of every round."""
        game = self.game
        if game.scenario.events or game.scenario.armoury.abilities or game.scenario.sides[model.side].deploy:
            return False
        return inches > (game[ROUND_LIMIT] * game[ACTIONS] + A_SPURT) * model.profile.move


def _how_many_will_do(scenario: Scenario, goal: Goal, places: int) -> int:
    """Of the places that its errands lead to. What is hidden may be in the very first."""
    if any(each.hidden_in for each in scenario.objectives):
        return 1
    return min(places, goal.values().get("count", places))


def _may_have_light(game: Game) -> bool:
    scenario = game.scenario
    levels = scenario.light, *scenario.light_changes.values(), *(piece.light for piece in scenario.terrain)
    if scenario.light is None or Level.DAYLIGHT in levels or scenario.events or scenario.armoury.abilities:
        return True
    return any(item.gear.light for item in game.items.values())


def _spread_over(bounds: tuple[float, float, float, float]) -> list[Point]:
    left, top, right, bottom = bounds
    return points((left, top) + SCATTER[:8] * (right - left, bottom - top))
