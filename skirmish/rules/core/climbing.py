"""The Climb: two Moves as one, for a ladder or a wall that is too high for one."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core import verbs
from skirmish.rules.core.movement import Move, reachable

MOVES_IN_A_CLIMB = 2


@dataclass(frozen=True)
class Climb(Move):
    """To a point on another level, with the Move of two actions."""

    verb = verbs.CLIMB
    cost = MOVES_IN_A_CLIMB

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return bool(scenario.battlefield.heights.ledges)

    @classmethod
    def legal_candidates(cls, game: Game, model: Model) -> Iterable[Self]:
        here = cls(model.id, model.at)
        return () if game.forbidden(here) else [each for each in here.spread(game) if not each.refusal(game)]

    def spread(self, game: Game) -> Iterable[Self]:
        model = game.models[self.model]
        return map(self.aimed, _ways_over(game, model))

    def allowance(self, game: Game) -> float:
        return super().allowance(game) * MOVES_IN_A_CLIMB

    def refusal(self, game: Game) -> str | None:
        if reason := super().refusal(game):
            return reason
        heights = game.battlefield.heights
        if heights.at(self.to) == heights.at(game.models[self.model].at):
            return "A Climb must end on another level."
        return None


def _ways_over(game: Game, model: Model) -> list[Point]:
    """The far end of the nearest ladder, and of the nearest wall."""
    nearest = dict[bool, Point]()
    crossings = game.battlefield.crossings(model.radius)
    for ends in sorted(crossings, key=lambda ends: math.dist(ends[0], model.at)):
        nearest.setdefault(crossings[ends].by_ladder, ends[1])
    return list(nearest.values())


def reachable_in_one_go(game: Game, model: Model, spots: Floats) -> Floats:
    """As `reachable` by one Move or else by a Climb, whether or not it has the actions left for that."""
    costs = reachable(game, model, spots, model.profile.move)
    heights = game.battlefield.heights
    if heights.ledges:
        others = np.isinf(costs) & (heights.at_each(spots) != heights.at(model.at))
        costs[others] = reachable(game, model, spots[others], model.profile.move * MOVES_IN_A_CLIMB)
    return costs


def going_to(model: Model, spot: Point, cost: float) -> Move:
    """The action that gets there at that cost."""
    return (Climb if cost > model.profile.move + 2 * SLACK else Move)(model.id, spot)
