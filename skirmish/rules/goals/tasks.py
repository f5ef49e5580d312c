"""Goals that are met by going somewhere: to find something, to work at it, or only to be there."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model
from skirmish.engine.victories import Victory
from skirmish.geometry.shapes import Point
from skirmish.rules.behaviours.following import leader_of
from skirmish.rules.core.marks import WAITING
from skirmish.rules.core.objectives import FOUND_BY, is_complete, work_done
from skirmish.rules.core.places import Place, places_called
from skirmish.rules.core.secrets import unsearched
from skirmish.rules.core.settings import ACTIONS, HOLD_RANGE, REACH
from skirmish.rules.goals.estimates import (
    NEVER,
    easiest,
    on_the_table,
    some_models,
    some_of,
    too_few,
    turns_to_reach,
    turns_to_walk,
    with_count,
)
from skirmish.rules.goals.walks import inches_to, walker_of

TURNS_FOR_EACH_HIDING_PLACE = 0.7


def errands_to_find(game: Game, objective: str) -> Iterator[Errand]:
    """To where it lies or, while it is hidden, to each objective that is still unsearched."""
    for name in unsearched(game) if game.state.markers[objective].hidden else [objective]:
        yield Errand(Job.HANDLE, game.state.where(game.state.markers[name]), game.scenario.objective_names[name], name)


def turns_to_find(game: Game, side: int, objective: str) -> tuple[Point, float]:
    """The nearest spot at which it may be, and about how long it will take to have it at hand."""
    spots = [errand.at for errand in errands_to_find(game, objective)]
    if not spots:
        return (0.0, 0.0), NEVER
    turns, spot = min((turns_to_reach(game, side, spot), spot) for spot in spots)
    return spot, turns + TURNS_FOR_EACH_HIDING_PLACE * (len(spots) - 1)


@dataclass(frozen=True)
class ObjectiveGoal(Goal):
    """Something must be done to those objectives, or to `count` of them."""

    objectives: tuple[str, ...]
    count: int | None = None

    key: ClassVar[str]  # in a scenario file
    deed: ClassVar[str]  # in words

    def is_done(self, game: Game, side: int, objective: str) -> bool:
        """Whether that one needs nothing more."""
        raise NotImplementedError

    def actions_needed(self, game: Game, side: int, objective: str) -> int:
        """Once a model is there."""
        return 1

    def words(self, game: Game) -> str:
        return f"{self.deed} {some_of(game, self.objectives, self.count)}"

    def unit(self, game: Game) -> str:
        return f"of {some_of(game, self.objectives, None)} that they {self.key}"

    def progress(self, game: Game, side: int) -> Progress:
        done = sum(self.is_done(game, side, name) for name in self.objectives)
        return Progress(done, self.count or len(self.objectives))

    def values(self) -> dict[str, Any]:
        return with_count({self.key: self.objectives}, self.count)

    def can_spare_models(self, game: Game, side: int) -> bool:
        return not self._to_do(game, side) or self.is_lost(game, side)

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        for name in self._to_do(game, model.side):
            yield from errands_to_find(game, name)

    def turns_needed(self, game: Game, side: int) -> float:
        def turns(name: str) -> float:
            if self.is_done(game, side, name):
                return 0.0
            return turns_to_find(game, side, name)[1] + self.actions_needed(game, side, name) / game[ACTIONS]

        return easiest(map(turns, self.objectives), self.count)

    def _to_do(self, game: Game, side: int) -> list[str]:
        return [name for name in self.objectives if not self.is_done(game, side, name)]


@dataclass(frozen=True)
class Complete(ObjectiveGoal):
    """The side must do all the work that they need."""

    key = "complete"
    deed = "finish the work at"

    @property
    def work(self) -> tuple[str, ...]:
        return self.objectives

    def actions_needed(self, game: Game, side: int, objective: str) -> int:
        return game.scenario.objectives_by_id[objective].work - work_done(game, side, objective)

    def is_done(self, game: Game, side: int, objective: str) -> bool:
        return self.actions_needed(game, side, objective) <= 0

    def is_lost(self, game: Game, side: int) -> bool:
        left = sum(self.is_done(game, side, name) or not is_complete(game, name) for name in self.objectives)
        return left < (self.count or len(self.objectives))

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return (errand for errand in super().errands(game, model, victory) if not is_complete(game, errand.thing))

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        for name in self.objectives:
            if not is_complete(game, name) and (marker := game.state.markers[name]).is_loose:
                yield Errand(Job.GUARD, marker.at, game.scenario.objective_names[name])


@dataclass(frozen=True)
class Find(ObjectiveGoal):
    """One of the side's models must be the one that finds them."""

    key = "find"
    deed = "find"

    def is_done(self, game: Game, side: int, objective: str) -> bool:
        return game.state.tally.get((objective, FOUND_BY)) in game.scenario.team(side)

    def is_lost(self, game: Game, side: int) -> bool:
        left = sum(self.is_done(game, side, name) or not game.state.markers[name].found for name in self.objectives)
        return left < (self.count or len(self.objectives))

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return (
            errand for errand in super().errands(game, model, victory) if not game.state.markers[errand.thing].found
        )


@dataclass(frozen=True)
class Carrying(ObjectiveGoal):
    """The side's models must have them, whether on the table or off it."""

    key = "carry"
    deed = "carry"
    needs_a_flame = True

    @property
    def loot(self) -> tuple[str, ...]:
        return self.objectives

    def is_done(self, game: Game, side: int, objective: str) -> bool:
        bearer = game.state.markers[objective].bearer
        return bearer is not None and game.models[bearer].side in game.scenario.team(side)

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        for name in self._to_do(game, model.side):
            bearer = game.models.get(game.state.markers[name].bearer or "")
            if not bearer:
                yield from errands_to_find(game, name)
            elif bearer.on_table:
                yield Errand(Job.CHASE, bearer.at, bearer.name)


@dataclass(frozen=True)
class Reach(Goal):
    """So many of the side's models, or of those named, must be standing in a place at once."""

    place: str
    count: int | None = None
    who: tuple[str, ...] = ()

    @property
    def places(self) -> tuple[str, ...]:
        return (self.place,)

    @property
    def named_models(self) -> tuple[str, ...]:
        return self.who

    def words(self, game: Game) -> str:
        name = self._place(game).name
        if self.who:
            return f"get {some_models(game, self.who, self.count)} to {name}"
        return f"get {self.count} to {name}" if self._needed > 1 else f"reach {name}"

    def unit(self, game: Game) -> str:
        return f"model at {self._place(game).name}"

    def progress(self, game: Game, side: int) -> Progress:
        there = (model.standing and self._place(game).has(game, model) for model in self._walkers(game, side))
        return Progress(sum(there), self._needed)

    def values(self) -> dict[str, Any]:
        return with_count({"reach": self.place, "who": self.who} if self.who else {"reach": self.place}, self.count)

    def why_never(self, game: Game, side: int) -> str | None:
        return None if self.who else too_few(game, side, self._needed)

    def is_lost(self, game: Game, side: int) -> bool:
        return bool(self.who) and len(self._walkers(game, side)) < self._needed

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        place = self._place(game)
        named = on_the_table(game, self.who)
        leaders = [leader.id for each in named if (leader := leader_of(game, each))]
        spot = place.middle(game) if model.id in leaders else place.nearest_to(game, model)
        if spot and (not self.who or model.id in (*self.who, *leaders)):
            yield Errand(Job.REACH, spot, place.name, within=0.0 if place.is_area else 0.85 * game[HOLD_RANGE])
        for each in named:
            if WAITING in each.marks:
                yield Errand(Job.HANDLE, each.at, each.name, within=model.radius + each.radius + 0.7 * game[REACH])
            elif each is not model:
                yield Errand(Job.GUARD, each.at, each.name)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        yield from (
            Errand(Job.CHASE, each.at, each.name) for each in on_the_table(game, self.who) if model.opposes(each)
        )
        if spot := self._place(game).middle(game):
            yield Errand(Job.GUARD, spot, self._place(game).name)

    def turns_needed(self, game: Game, side: int) -> float:
        place = self._place(game)
        shape = place.shape_now(game)
        walkers = self._walkers(game, side)
        if not shape or len(walkers) < self._needed:
            return NEVER
        near = 0.0 if place.is_area else game[HOLD_RANGE]

        middle = place.middle(game)

        def turns(model: Model) -> float:
            gap = shape.distance(model.at) - near
            if gap > 0 and middle:
                gap += inches_to(walker_of(game, model), model.at, middle) - math.dist(model.at, middle)  # the detour
            return turns_to_walk(game, model, gap)

        return easiest(map(turns, walkers), self._needed)

    @property
    def _needed(self) -> int:
        return self.count or len(self.who) or 1

    def _walkers(self, game: Game, side: int) -> list[Model]:
        return on_the_table(game, self.who) if self.who else game.state.on_table(side)

    def _place(self, game: Game) -> Place:
        return places_called(game.scenario, self.place)[0]
