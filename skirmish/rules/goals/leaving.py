"""Goals that are met by leaving the table: with one's life, or with something carried."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model, Stance
from skirmish.engine.victories import Victory
from skirmish.rules.behaviours.following import leader_of
from skirmish.rules.core.doors import doors_open_to
from skirmish.rules.core.escape import edge_words, has_left_by, way_out
from skirmish.rules.core.marks import WAITING
from skirmish.rules.core.settings import REACH
from skirmish.rules.goals.estimates import (
    NEVER,
    TURNS_FOR_A_KILL,
    easiest,
    on_the_table,
    some_models,
    some_of,
    too_few,
    turns_to_reach,
    turns_to_walk,
    with_count,
)
from skirmish.rules.goals.tasks import errands_to_find, turns_to_find
from skirmish.rules.goals.walks import inches_to_edge, walker_of

INCHES_A_TURN = 10
TURNS_TO_STEP_OFF = 0.3
TURNS_TO_PICK_UP = 0.8
TURNS_TO_SEARCH_AND_PICK_UP = 1.3
TOGETHER = 0.4  # models that leave in a band share some of their turns


@dataclass(frozen=True)
class LeavingGoal(Goal):
    """One that is met at an edge of the table."""

    edge: str

    @property
    def exit(self) -> str:
        return self.edge

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterable[Errand]:
        if not victory.should_leave(game, model):
            return
        if spot := way_out(game, model, self.edge, doors_open_to(game, model)):
            yield Errand(Job.LEAVE, spot, edge_words(self.edge))

    def gone(self, game: Game, side: int) -> list[str]:
        """The ids of the side's models that have left by the edge."""
        return [
            model.id for model in game.models.values() if model.side == side and has_left_by(game, model, self.edge)
        ]

    def turns_to_leave(self, game: Game, side: int, model: Model) -> float:
        """None at all for one of the side's that has gone already."""
        if model.stance is Stance.ESCAPED:
            return 0.0 if model.side == side else NEVER
        if not model.on_table:
            return NEVER
        inches = inches_to_edge(walker_of(game, model), model.at, self.edge)
        return TURNS_TO_STEP_OFF + turns_to_walk(game, model, inches)


@dataclass(frozen=True)
class GetAway(LeavingGoal):
    """So many of the side's models must leave by the edge."""

    models: int

    adds_up = True

    def unit(self, game: Game) -> str:
        return f"model off {edge_words(self.edge)}"

    def words(self, game: Game) -> str:
        return f"get {self.models} off {edge_words(self.edge)}"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(len(self.gone(game, side)), self.models)

    def values(self) -> dict[str, Any]:
        return {"escape": self.models, "edge": self.edge}

    def why_never(self, game: Game, side: int) -> str | None:
        return too_few(game, side, self.models)

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        return True

    def turns_needed(self, game: Game, side: int) -> float:
        turns = (self.turns_to_leave(game, side, model) for model in game.models.values() if model.side == side)
        *others, slowest = sorted(turns)[: self.models] or [NEVER]
        return slowest + TOGETHER * sum(others)


@dataclass(frozen=True)
class GetOut(LeavingGoal):
    """Those models, or `count` of them, must leave by the edge. A captive leaves by following someone there."""

    models: tuple[str, ...]
    count: int | None = None

    @property
    def named_models(self) -> tuple[str, ...]:
        return self.models

    def words(self, game: Game) -> str:
        return f"get {some_models(game, self.models, self.count)} off {edge_words(self.edge)}"

    def unit(self, game: Game) -> str:
        return f"of {some_models(game, self.models, None)} off {edge_words(self.edge)}"

    def progress(self, game: Game, side: int) -> Progress:
        done = sum(has_left_by(game, game.models[name], self.edge) for name in self.models)
        return Progress(done, self.count or len(self.models))

    def values(self) -> dict[str, Any]:
        return with_count({"escape": self.models, "edge": self.edge}, self.count)

    def is_lost(self, game: Game, side: int) -> bool:
        left = sum(game.models[name].stance not in (Stance.REMOVED, Stance.FLED) for name in self.models)
        return left < (self.count or len(self.models))

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        leaders = (leader_of(game, each) for each in on_the_table(game, self.models))
        return model.id in self.models or any(leader and leader.id == model.id for leader in leaders)

    def can_spare_models(self, game: Game, side: int) -> bool:
        return not any(WAITING in each.marks for each in on_the_table(game, self.models))

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        yield from super().errands(game, model, victory)
        for each in on_the_table(game, self.models):
            if WAITING in each.marks:
                yield Errand(Job.HANDLE, each.at, each.name, within=model.radius + each.radius + 0.7 * game[REACH])
            elif each is not model:
                yield Errand(Job.GUARD, each.at, each.name)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        for each in on_the_table(game, self.models):
            quarry = leader_of(game, each) or each
            if WAITING in each.marks:
                yield Errand(Job.GUARD, each.at, each.name)
            elif quarry.on_table and model.opposes(quarry):
                yield Errand(Job.CHASE, quarry.at, quarry.name)

    def turns_needed(self, game: Game, side: int) -> float:
        def turns(model: Model) -> float:
            own = self.turns_to_leave(game, model.side, model)
            leader = leader_of(game, model) if model.on_table else None
            if leader and leader.on_table:
                return (own + self.turns_to_leave(game, leader.side, leader)) / 2
            is_alone = WAITING in model.marks or (leader and leader.stance is not Stance.ESCAPED)
            return own + TURNS_TO_PICK_UP + turns_to_reach(game, side, model.at) if is_alone else own

        return easiest((turns(game.models[name]) for name in self.models), self.count)


@dataclass(frozen=True)
class Retrieve(LeavingGoal):
    """Those objectives, or `count` of them, must be carried off by the edge."""

    objectives: tuple[str, ...]
    count: int | None = None

    needs_a_flame = True

    @property
    def loot(self) -> tuple[str, ...]:
        return self.objectives

    def unit(self, game: Game) -> str:
        return f"of {some_of(game, self.objectives, None)} carried off {edge_words(self.edge)}"

    def words(self, game: Game) -> str:
        return f"carry {some_of(game, self.objectives, self.count)} off {edge_words(self.edge)}"

    def progress(self, game: Game, side: int) -> Progress:
        gone = self.gone(game, side)
        return Progress(sum(bearer in gone for bearer in self._bearers(game)), self.count or len(self.objectives))

    def values(self) -> dict[str, Any]:
        return with_count({"retrieve": self.objectives, "edge": self.edge}, self.count)

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        return model.id in self._bearers(game)

    def can_spare_models(self, game: Game, side: int) -> bool:
        fetched = sum(game.models[bearer].side == side for bearer in self._bearers(game))
        return fetched >= (self.count or len(self.objectives))

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        yield from super().errands(game, model, victory)
        for name in self.objectives:
            marker = game.state.markers[name]
            if marker.bearer is None:
                yield from errands_to_find(game, name)
        yield from self.spoiling_errands(game, model)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        for bearer in (game.models[name] for name in self._bearers(game)):
            if bearer.opposes(model) and bearer.on_table:
                yield Errand(Job.CHASE, bearer.at, bearer.name)

    def turns_needed(self, game: Game, side: int) -> float:
        return easiest((self._turns_to_fetch(game, side, name) for name in self.objectives), self.count)

    def _bearers(self, game: Game) -> list[str]:
        return [bearer for name in self.objectives if (bearer := game.state.markers[name].bearer)]

    def _turns_to_fetch(self, game: Game, side: int, objective: str) -> float:
        marker = game.state.markers[objective]
        bearer = game.models[marker.bearer] if marker.bearer else None
        if bearer and (bearer.side == side or not bearer.on_table):
            return self.turns_to_leave(game, side, bearer)
        spot, turns = turns_to_find(game, side, objective)
        if bearer:
            turns += TURNS_FOR_A_KILL
        turns += TURNS_TO_PICK_UP if marker.found else TURNS_TO_SEARCH_AND_PICK_UP
        fetcher = min(game.state.on_table(side), key=lambda model: model.distance_to(spot), default=None)
        if not fetcher:
            return NEVER
        return turns + inches_to_edge(walker_of(game, fetcher), spot, self.edge) / INCHES_A_TURN
