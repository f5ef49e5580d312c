"""The way from a model to where it wants to be, and how much nearer a spot brings it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.paths import Pathfinder, Route
from skirmish.geometry.shapes import Point, bearing, cut, length, towards
from skirmish.rules.core.movement import pathfinder, search_limit

STRAYING = 1.15  # an inch off the way loses this much progress


class Goal(NamedTuple):
    at: Point
    near_enough: float  # from the model's centre, along the way
    name: str
    errand: float = 0.0  # how much an objective matters; none if the goal is an enemy


class Way(NamedTuple):
    goal: Goal
    route: Route
    steps: Floats  # spots along the next Move of it
    gains: Floats  # the Move that each of those saves

    def progress(self, spots: Floats) -> Floats:
        off = np.hypot(spots[:, :1] - self.steps[:, 0], spots[:, 1:] - self.steps[:, 1])
        return np.asarray((self.gains - STRAYING * off).max(axis=1))

    def is_barred_by(self, game: Game, door: int) -> bool:
        shape = game.battlefield.terrain[door].shape
        return door not in game.state.open_doors and shapely.LineString(self.route.path).intersects(shape.outline)


def way_to(game: Game, model: Model, goal: Goal) -> Way | None:
    """As if every door were open and nobody stood in it."""
    paths = pathfinder(game, model, frozenset(game.battlefield.doors))
    return _way(paths, model.at, goal, model.profile.move, search_limit(model, goal.at))


@lru_cache(512)  # most models stay put from one decision to the next
def _way(paths: Pathfinder, start: Point, goal: Goal, move: float, limit: float) -> Way | None:
    beside = (bearing(towards(goal.at, start, 0.01), n * math.tau / 8, paths.radius + 0.3) for n in range(8))
    for end in (goal.at, *sorted(beside, key=lambda spot: math.dist(spot, start))):
        if route := paths.route(start, end, limit=limit):
            break
    if not route:
        return None
    useful = max(0.0, min(move, route.cost - goal.near_enough)) * 0.9999
    ahead = paths.cut(route, useful)
    inches = length(ahead)
    marks = np.array([*np.arange(0, inches, 1.0) * 0.9999, inches])
    return Way(goal, route, np.array([cut(ahead, mark)[-1] for mark in marks]), marks * useful / (inches or 1))
