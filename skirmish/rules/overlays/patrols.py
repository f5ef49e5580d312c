"""The way that a sentry, or any model with a route, really walks from point to point."""

from functools import lru_cache
from itertools import pairwise

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.paths import NO_BASES, Pathfinder
from skirmish.geometry.shapes import Point
from skirmish.rules.behaviours.cards import PATROLS, WALKS_ITS_ROUTE
from skirmish.rules.behaviours.playing import behaviour_of
from skirmish.rules.core.marks import SENTRY
from skirmish.rules.core.movement import pathfinder


def patrol_of(game: Game, model: Model) -> tuple[Point, ...]:
    """Round any walls, and back to its first point if it goes round. Empty if it does not now walk a route."""
    recruit = game.scenario.recruits[model.id]
    if not recruit.patrol:
        return ()
    points = recruit.patrol
    behaviour = PATROLS if SENTRY in model.marks else behaviour_of(game, model)
    if behaviour == WALKS_ITS_ROUTE:
        points = (recruit.at, *points)
    elif behaviour != PATROLS:
        return ()
    elif len(points) > 2:
        points += points[:1]
    return _by_way_of(pathfinder(game, model), points, 2 * sum(game.scenario.table))


@lru_cache(64)
def _by_way_of(paths: Pathfinder, points: tuple[Point, ...], limit: float) -> tuple[Point, ...]:
    path = points[:1]
    for start, end in pairwise(points):
        route = paths.route(start, end, NO_BASES, limit)
        path += route.path[1:] if route else (end,)
    return path
