"""The route from a model to where it wants to be, and how much nearer a spot brings it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.ai.matchups import ready_gun
from skirmish.engine.game import Game, remembered
from skirmish.engine.goals import Job
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats, kernel
from skirmish.geometry.paths import Route
from skirmish.geometry.relief import FLAT
from skirmish.geometry.shapes import Disc, Point, cut, length
from skirmish.geometry.sightlines import shares
from skirmish.rules.core.fire import patch_radius
from skirmish.rules.goals.walks import Walker, can_walk, one_go, walk, walker_of

STRAYING = 1.15  # an inch off the route loses this much progress
CLIMBING = 2.0  # an inch above or below it is as bad as so many to one side
TRUST_IN_A_VIEW = 0.85  # since a pit or rough ground may lie between
FROM_FIRE = 0.4  # inches to spare, since a Move cuts the corner of a route
MOVES_ROUND_FIRE = 2  # the longest detour that is worth it


class Destination(NamedTuple):
    """Where a model wants to be, and how badly."""

    at: Point
    near_enough: float  # from the model's centre, along the route
    name: str
    urgency: float = 0.0  # how much an objective matters; none if the destination is an enemy
    job: Job | None = None


class Approach(NamedTuple):
    """A model's route to its destination, with the next Move of it marked out."""

    destination: Destination
    route: Route
    steps: Floats  # spots along the next Move of it
    gains: Floats  # the Move that each of those saves
    landmark: Disc | None  # a point well along it, and the inches to there, if the going is plain so far

    def progress(self, game: Game, model: Model, spots: Floats) -> Floats:
        """The inches of Move that each spot saves. Below zero, it loses ground.

        From a spot in full view of the landmark, the model would not need to come back to the route.
        """
        found = _progress(self.steps, self.gains, spots, game.battlefield.heights.climbs_between(spots, self.steps))
        if self.landmark:
            x, y, inches = self.landmark
            bases = np.column_stack([spots, np.full(len(spots), model.radius)])
            mesh = game.battlefield.mesh_on_foot(game.state.open_doors)
            in_view = shares(mesh, FLAT, np.array([[x, y, 0.0]]), bases)[0] >= 1
            direct = np.minimum(self.gains[-1], inches - np.hypot(spots[:, 0] - x, spots[:, 1] - y))
            found += in_view * TRUST_IN_A_VIEW * np.maximum(0, direct - found)
        return found

    @property
    def to_go(self) -> float:
        """The inches of Move until it is near enough."""
        return max(0.0, self.route.cost - self.destination.near_enough)

    def is_barred_by(self, game: Game, door: int) -> bool:
        """Whether that door is shut, and lies across the route."""
        shape = game.battlefield.terrain[door].shape
        return door not in game.state.open_doors and shapely.LineString(self.route.path).intersects(shape.outline)


@kernel
def _progress(steps: Floats, gains: Floats, spots: Floats, climbs: Floats) -> Floats:
    best = np.full(len(spots), -math.inf)
    for k in range(len(spots)):
        for s in range(len(steps)):
            away = math.hypot(spots[k, 0] - steps[s, 0], spots[k, 1] - steps[s, 1]) + CLIMBING * climbs[k, s]
            best[k] = max(best[k], gains[s] - STRAYING * away)
    return best


def can_get_to(game: Game, model: Model, end: Point, start: Point | None = None) -> bool:
    """Whether nothing seals it off from that point, where it stands or at another `start`."""
    return can_walk(walker_of(game, model), start or model.at, end)


def approach_to(game: Game, model: Model, destination: Destination) -> Approach | None:
    """Round any fire, unless that is far out of its way, and as if nobody stood in it.

    If there is no way there, it goes to the brink, unless all that it could do from there is to be shot at.
    """
    walker = walker_of(game, model)
    found = _approach(walker, model.at, destination, _fires(game))
    if found or (destination.job in (None, Job.CHASE) and not ready_gun(game, model)):
        return found
    return _to_the_brink(walker, model.at, destination, _fires(game))


@lru_cache(512)
def _to_the_brink(walker: Walker, start: Point, destination: Destination, fires: tuple[Disc, ...]) -> Approach | None:
    if not (brink := walker.paths(walker.passable).regions.nearest(start, destination.at)):
        return None
    near_enough = max(0.0, destination.near_enough - math.dist(brink, destination.at))
    found = _approach(walker, start, destination._replace(at=brink, near_enough=near_enough), fires)
    return found._replace(destination=destination._replace(near_enough=near_enough)) if found else None


@remembered
def _fires(game: Game) -> tuple[Disc, ...]:
    return tuple((*item.at, radius + FROM_FIRE) for item in game.items.values() if (radius := patch_radius(game, item)))


@lru_cache(2048)  # models often stand where they have stood before
def _approach(walker: Walker, start: Point, destination: Destination, fires: tuple[Disc, ...]) -> Approach | None:
    if not (way := walk(walker, start, destination.at)):
        return None
    route, _, paths = way
    move = walker.move
    if in_the_way := _clear_of_the_ends(fires, route, paths.radius):
        route = paths.route(start, route.path[-1], np.array(in_the_way), route.cost + MOVES_ROUND_FIRE * move) or route
    useful = max(0.0, min(move, route.cost - destination.near_enough)) * 0.9999
    ahead = one_go(paths, route, useful, move)
    inches = length(ahead)
    marks = np.array([*np.arange(0, inches, 1.0) * 0.9999, inches])
    steps = np.array([cut(ahead, mark)[-1] for mark in marks])
    gains = marks * useful / (inches or 1)
    farther = min(route.cost, 2.5 * move)
    beyond = paths.cut(route, farther)
    is_plain = not in_the_way and length(beyond) > farther - 0.01 and destination.near_enough < route.cost - move
    return Approach(destination, route, steps, gains, (*beyond[-1], farther) if is_plain else None)


def _clear_of_the_ends(fires: tuple[Disc, ...], route: Route, radius: float) -> list[Disc]:
    """Each made small enough to start and to finish outside it, so that a model beside a fire still walks round."""
    ends = route.path[0], route.path[-1]
    shrunk = ((x, y, min(size, *(math.dist(at, (x, y)) - radius - 0.01 for at in ends))) for x, y, size in fires)
    return [fire for fire in shrunk if fire[2] > 0]
