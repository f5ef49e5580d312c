"""Goals that are met by leaving the table: with one's life, or with something carried."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress, Victory
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point
from skirmish.rules.core.escape import along_edge
from skirmish.rules.core.movement import free_spots
from skirmish.rules.goals.estimates import (
    NEVER,
    TURNS_FOR_A_KILL,
    easiest,
    some_of,
    turns_to_reach,
    turns_to_walk,
    with_count,
)

ALONG_THE_EDGE = np.linspace(-30, 30, 81)  # inches from abreast of a model, at which to look for a way out
INCHES_A_TURN = 10
TURNS_TO_STEP_OFF = 0.3
TURNS_TO_PICK_UP = 0.8
TURNS_TO_SEARCH_AND_PICK_UP = 1.3
TOGETHER = 0.6  # models that leave in a band share some of their turns


@dataclass(frozen=True)
class LeavingGoal(Goal):
    """One that is met at an edge of the table."""

    edge: str

    @property
    def exit(self) -> str:
        return self.edge

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterable[Errand]:
        if victory.should_leave(game, model):
            spots = free_spots(game, model, along_edge(game, model, self.edge, ALONG_THE_EDGE)).tolist()
            if spots:
                x, y = min(spots, key=lambda spot: math.dist(spot, model.at))
                yield Errand(Job.LEAVE, (x, y), f"the {self.edge} edge")

    def inches_to_the_edge(self, game: Game, spot: Point) -> float:
        """As the crow flies."""
        x, y = spot
        width, depth = game.scenario.table
        return {"west": x, "east": width - x, "north": y, "south": depth - y}[self.edge]

    def turns_to_leave(self, game: Game, side: int, model: Model) -> float:
        """None at all for one of the side's that has gone already."""
        if model.stance is Stance.ESCAPED:
            return 0.0 if model.side == side else NEVER
        if not model.on_table:
            return NEVER
        return TURNS_TO_STEP_OFF + turns_to_walk(game, model, self.inches_to_the_edge(game, model.at))


def escaped(game: Game, side: int) -> list[str]:
    """The ids of the side's models that have left the table."""
    return [model.id for model in game.models.values() if model.stance is Stance.ESCAPED and model.side == side]


@dataclass(frozen=True)
class GetAway(LeavingGoal):
    """So many of the side's models must leave by the edge."""

    models: int

    def words(self, game: Game) -> str:
        return f"get {self.models} off the {self.edge} edge"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(len(escaped(game, side)), self.models)

    def values(self) -> dict[str, Any]:
        return {"escape": self.models, "edge": self.edge}

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        return True

    def turns_needed(self, game: Game, side: int) -> float:
        turns = (self.turns_to_leave(game, side, model) for model in game.models.values() if model.side == side)
        return TOGETHER * easiest(turns, self.models)


@dataclass(frozen=True)
class Retrieve(LeavingGoal):
    """Those objectives, or `count` of them, must be carried off by the edge."""

    objectives: tuple[str, ...]
    count: int | None = None

    needs_a_flame = True

    @property
    def loot(self) -> tuple[str, ...]:
        return self.objectives

    def words(self, game: Game) -> str:
        return f"carry {some_of(game, self.objectives, self.count)} off the {self.edge} edge"

    def progress(self, game: Game, side: int) -> Progress:
        gone = escaped(game, side)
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
                yield Errand(Job.HANDLE, marker.at, game.scenario.objective_names[name])
        yield from self.spoiling_errands(game, model)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        for bearer in (game.models[name] for name in self._bearers(game)):
            if bearer.side != model.side and bearer.on_table:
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
        spot = game.state.where(marker)
        turns = turns_to_reach(game, side, spot)
        if bearer:
            turns += TURNS_FOR_A_KILL
        turns += TURNS_TO_PICK_UP if marker.found else TURNS_TO_SEARCH_AND_PICK_UP
        return turns + self.inches_to_the_edge(game, spot) / INCHES_A_TURN
