"""Cheapest paths for a whole base."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from skirmish.geometry.footing import Footing, Going, build_footing, stride
from skirmish.geometry.jit import Floats, inner, kernel
from skirmish.geometry.regions import Regions
from skirmish.geometry.search import Graph, disc_between, search
from skirmish.geometry.shapes import SLACK, Point, cut, length
from skirmish.geometry.waypoints import CLIMB, MOST_FACES, SLOW, X, Y, fixed_waypoints, place, ring, ways_out

NO_BASES = np.empty((0, 3))


class Route(NamedTuple):
    """A path for a base's centre, and how much Move it takes."""

    path: tuple[Point, ...]
    cost: float  # inches of Move, with slow ground and hurdles


class Pathfinder:
    """Paths for one size of base over one terrain. `bases` (x, y, radius) are gone round."""

    def __init__(self, going: Going, radius: float) -> None:
        self.radius = float(radius)
        self._going = going
        self._footing = build_footing(going, self.radius)
        waypoints = fixed_waypoints(going, self._footing, self.radius)
        self._graph = Graph.of(waypoints)
        ends = [((x, y), cost) for x, y, cost in waypoints[waypoints[:, CLIMB] > 0][:, [X, Y, CLIMB]].tolist()]
        self._climb_costs = {(at, ends[i ^ 1][0]): cost for i, (at, cost) in enumerate(ends)}
        self._costs_from = lru_cache(2048)(self._find_costs)  # models often stand where they have stood before

    def route(self, start: Point, end: Point, bases: Floats = NO_BASES, limit: float = math.inf) -> Route | None:
        """The cheapest, or None if there is none that costs no more than the limit."""
        ends = float(start[0]), float(start[1]), float(end[0]), float(end[1])
        cost, path = _route(self._footing, self._graph, *ends, bases, self.radius, float(limit))
        return Route(tuple(map(tuple, path.tolist())), cost) if cost < math.inf else None

    def any_route(self, start: Point, end: Point, bases: Floats, likely: float) -> Route | None:
        """However far round it is. One that costs no more than is `likely` is found fastest."""
        near = self.route(start, end, bases, likely)
        return near or (self.route(start, end, bases) if self.regions.are_joined(start, end) else None)

    @cached_property
    def regions(self) -> Regions:
        """The parts of the table that this base cannot get between."""
        return Regions(self._going, self.radius)

    def costs(self, start: Point, ends: Floats, bases: Floats, limit: float) -> Floats:
        """The cost of the route to each end; infinite past the limit."""
        reach = limit + self.radius + 0.01
        near = tuple([(x, y, radius) for x, y, radius in bases.tolist() if math.dist((x, y), start) - radius < reach])
        return self._costs_from(float(start[0]), float(start[1]), np.asarray(ends, float).tobytes(), near, float(limit))

    def _find_costs(self, x: float, y: float, ends: bytes, near: tuple[tuple[float, ...], ...], limit: float) -> Floats:
        spots = np.frombuffer(ends).reshape(-1, 2)
        bases = np.array(near, float).reshape(-1, 3)
        costs = _costs(self._footing, self._graph, x, y, spots, bases, self.radius, limit)
        costs.flags.writeable = False
        return costs

    def cut(self, route: Route, cost: float) -> tuple[Point, ...]:
        """As much of a route as that cost buys. It never ends in the middle of a climb."""
        if route.cost <= cost:
            return route.path
        climbs = np.array([self._climb_costs.get(leg, 0.0) for leg in pairwise(route.path)])
        return cut(route.path, _inches_for(self._footing, self._graph, np.array(route.path), climbs, float(cost)))

    def over_the_climb(self, route: Route, at: Point, cost: float) -> tuple[Point, ...] | None:
        """The route to the far end of a climb that begins at that spot, if there is one and that cost buys it."""
        for number, leg in enumerate(pairwise(route.path) if self._climb_costs else ()):
            if leg in self._climb_costs and math.dist(leg[0], at) < SLACK:
                path = route.path[: number + 2]
                return path if length(self.cut(route, cost)) > length(path) - SLACK else None
        return None


@kernel
def _route(
    footing: Footing, graph: Graph, ax: float, ay: float, bx: float, by: float, bases: Floats, radius: float,
    limit: float,
) -> tuple[float, Floats]:  # fmt: skip
    cost = _solve(footing, graph, ax, ay, bx, by, _discs(bases, radius), np.empty(MOST_FACES), limit)
    steps = 1
    i = graph.fixed + 1
    while cost < math.inf and i != graph.fixed:
        steps = steps + 1
        i = graph.came_from[i]
    path = np.empty((steps, 2))
    i = graph.fixed + 1
    for step in range(steps):
        row = step if _is_turned(ax, ay, bx, by) else steps - 1 - step
        path[row, 0], path[row, 1] = graph.waypoints[i, X], graph.waypoints[i, Y]
        i = graph.came_from[i]
    return cost, path


@kernel
def _costs(
    footing: Footing, graph: Graph, x: float, y: float, ends: Floats, bases: Floats, radius: float, limit: float
) -> Floats:
    costs = np.empty(len(ends))
    discs = _discs(bases, radius)
    angles = np.empty(MOST_FACES)
    for e in range(len(ends)):
        costs[e] = _solve(footing, graph, x, y, ends[e, 0], ends[e, 1], discs, angles, limit)
    return costs


@kernel
def _inches_for(footing: Footing, graph: Graph, path: Floats, climbs: Floats, cost: float) -> float:
    """How far along the path that cost goes. `climbs` has the cost of each leg that is one."""
    inches = 0.0
    for leg in range(len(path) - 1):
        x = path[leg, 0]
        y = path[leg, 1]
        dx = path[leg + 1, 0] - path[leg, 0]
        dy = path[leg + 1, 1] - path[leg, 1]
        place(footing, x, y, graph.waypoints, np.int64(graph.fixed))
        slow = graph.waypoints[graph.fixed, SLOW]
        low = 0.0
        high = 1.0
        whole = climbs[leg] or stride(footing, x, y, x + dx, y + dy, slow)
        if whole > cost:
            for _ in range(0 if climbs[leg] else 32):
                middle = (low + high) / 2
                if stride(footing, x, y, x + dx * middle, y + dy * middle, slow) > cost:
                    high = middle
                else:
                    low = middle
            return inches + low * math.hypot(dx, dy)
        inches = inches + math.hypot(dx, dy)
        cost = cost - whole
    return inches


@kernel
def _discs(bases: Floats, radius: float) -> Floats:
    """Where the mover's centre cannot go."""
    discs = np.empty((len(bases), 3))
    for b in range(len(bases)):
        discs[b, 0], discs[b, 1], discs[b, 2] = bases[b, 0], bases[b, 1], bases[b, 2] + radius
    return discs


@inner
def _is_turned(ax: float, ay: float, bx: float, by: float) -> bool:
    """Every search runs west to east, so a path and its reverse are the same path."""
    return bx < ax or (bx == ax and by < ay)


@inner
def _solve(
    footing: Footing, graph: Graph, ax: float, ay: float, bx: float, by: float, discs: Floats, angles: Floats,
    limit: float,
) -> float:  # fmt: skip
    """Search as if there were no discs, then again round each one that turns out to block the path."""
    if _is_turned(ax, ay, bx, by):
        ax, ay, bx, by = bx, by, ax, ay
    waypoints = graph.waypoints
    start = graph.fixed
    goal = graph.fixed + 1
    crow_flies = math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
    limit += SLACK
    if crow_flies > limit:
        return math.inf
    if place(footing, bx, by, waypoints, place(footing, ax, ay, waypoints, np.int64(start))) <= goal:
        return math.inf
    if disc_between(waypoints, start, start, discs) >= 0 or disc_between(waypoints, goal, goal, discs) >= 0:
        return math.inf
    cost = stride(footing, ax, ay, bx, by, waypoints[start, SLOW])
    graph.came_from[goal] = start
    met = 0
    searched = cost <= crow_flies + 1e-12
    while True:
        if not searched:
            count = ways_out(footing, discs[:met], ax, ay, waypoints, np.int64(goal + 1))
            count = ways_out(footing, discs[:met], bx, by, waypoints, count)
            for d in range(met):
                count = ring(footing, discs, discs[d, 0], discs[d, 1], discs[d, 2], angles, waypoints, count)
            cost = search(footing, graph, count, discs[:met], limit)
        i = goal
        struck = -1
        searched = False
        while cost < math.inf and i != start and struck < 0:
            struck = disc_between(waypoints, graph.came_from[i], i, discs[met:])
            i = graph.came_from[i]
        if struck < 0:
            return cost
        for column in range(3):
            discs[met, column], discs[met + struck, column] = discs[met + struck, column], discs[met, column]
        met += 1
