"""How far it is on foot, however many Moves that takes. A shut door costs as much as a Move."""

import math
from functools import lru_cache
from typing import NamedTuple

import shapely

from skirmish.engine.battlefield import Battlefield, Doors, Tolls
from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model
from skirmish.geometry.paths import NO_BASES, Pathfinder, Route
from skirmish.geometry.shapes import Point
from skirmish.rules.core.climbing import MOVES_IN_A_CLIMB
from skirmish.rules.core.doors import doors_open_to
from skirmish.rules.core.escape import edges_meant
from skirmish.rules.core.ledges import tolls_within
from skirmish.rules.core.movement import BESIDE, likely_length, route_beside
from skirmish.rules.core.settings import LOW_WALL_COST, ROUGH_COST

NO_WAY_YET = 3  # times as far as the crow flies, since a key or an event may still open one


class Walker(NamedTuple):
    """All about a model and the table that its way depends on."""

    battlefield: Battlefield
    opened: Doors
    passable: Doors  # those too that it could open
    radius: float
    move: float
    costs: tuple[float, float]  # of rough ground, and of a low wall
    ladders: Tolls
    climbs: Tolls  # and the ladders too

    def paths(self, doors: Doors, tolls: Tolls | None = None) -> Pathfinder:
        """With just those doors open, and by any way up or down unless `tolls` are given."""
        return self.battlefield.pathfinder(doors, self.radius, *self.costs, self.climbs if tolls is None else tolls)


class Walk(NamedTuple):
    """A way there, as if nobody stood in it."""

    route: Route
    inches: float  # with a Move for each door that must be opened
    paths: Pathfinder  # that found it


@remembered
def walker_of(game: Game, model: Model) -> Walker:
    """As the doors now stand."""
    doors = game.state.open_doors, doors_open_to(game, model)
    move = model.profile.move
    costs = game[ROUGH_COST], game[LOW_WALL_COST]
    tolls = (tolls_within(game, model, move * MOVES_IN_A_CLIMB, ladders_only) for ladders_only in (True, False))
    return Walker(game.battlefield, *doors, model.radius, move, costs, *tolls)


@lru_cache(4096)
def can_walk(walker: Walker, start: Point, end: Point) -> bool:
    """Whether nothing seals the one point off from the other."""
    return walker.paths(walker.passable).regions.are_joined(start, end, walker.radius + BESIDE)


@lru_cache(8192)
def walk(walker: Walker, start: Point, end: Point) -> Walk | None:
    """To the end or, if a base cannot stand there, to beside it. It climbs a wall only to save a whole Move."""
    safe = _walk(walker, walker.ladders, start, end)
    if walker.ladders == walker.climbs or (safe and safe.inches < math.dist(start, end) + walker.move):
        return safe
    bold = _walk(walker, walker.climbs, start, end)
    if not (safe and bold):
        return safe or bold
    is_nearer = math.dist(bold.route.path[-1], end) < math.dist(safe.route.path[-1], end)
    return bold if is_nearer or bold.inches + walker.move < safe.inches else safe


def _walk(walker: Walker, tolls: Tolls, start: Point, end: Point) -> Walk | None:
    paths = walker.paths(walker.passable, tolls)
    likely = likely_length(start, end, walker.move)
    route = paths.any_route(start, end, NO_BASES, likely) or route_beside(paths, start, end, likely)
    if not route:
        return None
    shut = [walker.battlefield.terrain[door].shape.outline for door in walker.passable - walker.opened]
    doors = int(shapely.intersects(shut, shapely.LineString(route.path)).sum()) if shut else 0
    inches = route.cost + doors * walker.move
    if doors:
        as_they_are = walker.paths(walker.opened, tolls)
        if way_round := as_they_are.route(start, route.path[-1], NO_BASES, inches):
            return Walk(way_round, way_round.cost, as_they_are)
    return Walk(route, inches, paths)


def one_go(paths: Pathfinder, route: Route, inches: float, move: float) -> tuple[Point, ...]:
    """As much of the route as those inches of Move buy or, if they end at the foot of a climb, as a Climb does."""
    ahead = paths.cut(route, inches)
    head = paths.over_the_climb(route, ahead[-1], move * MOVES_IN_A_CLIMB)
    return head or ahead


def inches_to(walker: Walker, start: Point, end: Point) -> float:
    """Never infinite."""
    found = walk(walker, start, end)
    return found.inches if found else NO_WAY_YET * math.dist(start, end)


@lru_cache(4096)
def inches_to_edge(walker: Walker, start: Point, edge: str) -> float:
    """To the nearest part of that edge which is not sealed off."""
    nearest_first = sorted(along_the_edge(walker, edge), key=lambda spot: math.dist(spot, start))
    way_out = next((spot for spot in nearest_first if can_walk(walker, start, spot)), None)
    return inches_to(walker, start, way_out) if way_out else NO_WAY_YET * max(walker.battlefield.table)


@lru_cache(64)
def along_the_edge(walker: Walker, edge: str) -> list[Point]:
    """Spots an inch apart, at which its base would touch that edge."""
    width, depth = walker.battlefield.table
    inset = walker.radius + 0.01
    ends = {
        "west": ((inset, inset), (inset, depth - inset)),
        "east": ((width - inset, inset), (width - inset, depth - inset)),
        "north": ((inset, inset), (width - inset, inset)),
        "south": ((inset, depth - inset), (width - inset, depth - inset)),
    }
    lines = shapely.segmentize([shapely.LineString(ends[each]) for each in edges_meant(edge)], 1.0)
    spots = shapely.get_coordinates(lines)
    return [(x, y) for x, y in spots[walker.battlefield.has_room(walker.passable, spots, walker.radius)].tolist()]
