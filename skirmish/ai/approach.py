"""The route from a model to where it wants to be, and how much nearer a spot brings it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats, kernel
from skirmish.geometry.paths import Pathfinder, Route
from skirmish.geometry.shapes import Point, cut, length
from skirmish.rules.core.doors import doors_it_could_open
from skirmish.rules.core.movement import pathfinder, route_beside, search_limit

STRAYING = 1.15  # an inch off the route loses this much progress


class Destination(NamedTuple):
    """Where a model wants to be, and how badly."""

    at: Point
    near_enough: float  # from the model's centre, along the route
    name: str
    urgency: float = 0.0  # how much an objective matters; none if the destination is an enemy


class Approach(NamedTuple):
    """A model's route to its destination, with the next Move of it marked out."""

    destination: Destination
    route: Route
    steps: Floats  # spots along the next Move of it
    gains: Floats  # the Move that each of those saves

    def progress(self, spots: Floats) -> Floats:
        """The inches of Move that each spot saves. Below zero, it loses ground."""
        return _progress(self.steps, self.gains, spots)

    def is_barred_by(self, game: Game, door: int) -> bool:
        """Whether that door is shut, and lies across the route."""
        shape = game.battlefield.terrain[door].shape
        return door not in game.state.open_doors and shapely.LineString(self.route.path).intersects(shape.outline)


@kernel
def _progress(steps: Floats, gains: Floats, spots: Floats) -> Floats:
    best = np.full(len(spots), -math.inf)
    for k in range(len(spots)):
        for s in range(len(steps)):
            best[k] = max(
                best[k], gains[s] - STRAYING * math.hypot(spots[k, 0] - steps[s, 0], spots[k, 1] - steps[s, 1])
            )
    return best


def approach_to(game: Game, model: Model, destination: Destination) -> Approach | None:
    """As if every door that it could open were open, and nobody stood in it."""
    paths = pathfinder(game, model, doors_it_could_open(game, model) | game.state.open_doors)
    return _approach(paths, model.at, destination, model.profile.move, search_limit(model, destination.at))


@lru_cache(2048)  # models often stand where they have stood before
def _approach(paths: Pathfinder, start: Point, destination: Destination, move: float, limit: float) -> Approach | None:
    route = paths.route(start, destination.at, limit=limit) or route_beside(paths, start, destination.at, limit)
    if not route:
        return None
    useful = max(0.0, min(move, route.cost - destination.near_enough)) * 0.9999
    ahead = paths.cut(route, useful)
    inches = length(ahead)
    marks = np.array([*np.arange(0, inches, 1.0) * 0.9999, inches])
    steps = np.array([cut(ahead, mark)[-1] for mark in marks])
    gains = marks * useful / (inches or 1)
    return Approach(destination, route, steps, gains)
