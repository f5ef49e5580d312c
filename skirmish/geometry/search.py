"""A* over the waypoints."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.geometry.footing import Footing, stride
from skirmish.geometry.jit import Floats, Ints, inner
from skirmish.geometry.segments import is_near
from skirmish.geometry.shapes import SLACK
from skirmish.geometry.waypoints import CLIMB, COLUMNS, SLOW, X, Y, can_link

SPARE_WAYPOINTS = 2048
LINKS_EACH = 150
MOST_LINKS = 4_000_000
OUTSIDE = -1
SETTLED = -2


class Graph(NamedTuple):
    """The fixed waypoints, then one search's own. Links are found when first needed, and kept."""

    waypoints: Floats
    fixed: int
    spans: Ints  # where each fixed waypoint's links start and stop; the last row holds how many are kept
    links: Ints
    link_costs: Floats
    spent: Floats  # this and the rest are one search's scratch
    hope: Floats
    came_from: Ints
    heap: Ints
    slot: Ints
    near: Ints

    @classmethod
    def of(cls, fixed: Floats) -> "Graph":
        """Round these fixed waypoints, with room for a search and no links found yet."""
        size = len(fixed) + SPARE_WAYPOINTS
        room = min(len(fixed) * LINKS_EACH, MOST_LINKS) + len(fixed)
        spans = np.full((len(fixed) + 1, 2), -1, np.int64)
        spans[-1] = 0
        waypoints = np.vstack([fixed, np.zeros((SPARE_WAYPOINTS, COLUMNS))])
        links = np.empty(room, np.int64), np.empty(room)
        return cls(waypoints, len(fixed), spans, *links, *np.empty((2, size)), *np.empty((4, size), np.int64))


@inner
def search(footing: Footing, graph: Graph, count: np.int64, discs: Floats, limit: float) -> float:
    """The least cost from the first of the search's own waypoints to the second, if within the limit."""
    waypoints = graph.waypoints
    spent = graph.spent
    slot = graph.slot
    start = graph.fixed
    goal = graph.fixed + 1
    # A path within the limit keeps within half of it from the middle of its ends.
    x = (waypoints[start, X] + waypoints[goal, X]) / 2
    y = (waypoints[start, Y] + waypoints[goal, Y]) / 2
    nearby = own = 0
    for i in range(count - 1, -1, -1):  # backwards, so that an early route to the goal rules out most of the rest
        spent[i] = math.inf
        slot[i] = OUTSIDE
        graph.near[nearby] = i
        nearby += (waypoints[i, X] - x) ** 2 + (waypoints[i, Y] - y) ** 2 <= (limit / 2 + SLACK) ** 2
        own = nearby if i > start else own
    queued = _reach(graph, np.int64(0), start, start, 0.0, 0.0)
    while queued:
        i = _pop(graph, queued)
        queued -= 1
        if i == goal:
            return float(spent[goal])
        if i < graph.fixed:
            if graph.spans[i, 0] < 0:
                _link(footing, graph, i)
            for k in range(graph.spans[i, 0], graph.spans[i, 1]):
                j = graph.links[k]
                cost = spent[i] + graph.link_costs[k]
                if cost < spent[j] and slot[j] != SETTLED:
                    hope = cost + _apart(waypoints, j, goal)
                    if hope <= min(limit, spent[goal]) and disc_between(waypoints, i, j, discs) < 0:
                        queued = _reach(graph, queued, i, j, cost, hope)
        for k in range(own if i < graph.fixed else nearby):
            j = graph.near[k]
            if not can_link(waypoints, i, j) or slot[j] == SETTLED:
                continue
            least = spent[i] + _apart(waypoints, i, j)
            rest = _apart(waypoints, j, goal)
            if least < spent[j] and least + rest <= min(limit, spent[goal]):
                cost = spent[i] + _stride(footing, waypoints, i, j)
                if cost < spent[j] and cost + rest <= limit and disc_between(waypoints, i, j, discs) < 0:
                    queued = _reach(graph, queued, i, j, cost, cost + rest)
    return math.inf


@inner
def disc_between(waypoints: Floats, i: int, j: int, discs: Floats) -> int:
    """The first disc that the straight line from waypoint i to j cuts, or -1."""
    ax = waypoints[i, X]
    ay = waypoints[i, Y]
    bx = waypoints[j, X]
    by = waypoints[j, Y]
    for d in range(len(discs)):
        if is_near(discs[d, 0], discs[d, 1], ax, ay, bx, by, discs[d, 2] - SLACK):
            return d
    return -1


@inner
def _link(footing: Footing, graph: Graph, i: int) -> None:
    """Find and keep the links from fixed waypoint i to the other fixed ones."""
    kept = graph.spans[graph.fixed, 0]
    if kept + graph.fixed > len(graph.links):  # full: forget them all
        kept = 0
        for j in range(graph.fixed):
            graph.spans[j, 0] = -1
    graph.spans[i, 0] = kept
    for j in range(graph.fixed):
        if j != i and can_link(graph.waypoints, i, j):
            graph.links[kept], graph.link_costs[kept] = j, _stride(footing, graph.waypoints, i, j)
            kept += graph.link_costs[kept] < math.inf
    graph.spans[i, 1] = graph.spans[graph.fixed, 0] = kept


@inner
def _stride(footing: Footing, points: Floats, i: int, j: int) -> float:
    if points[i, CLIMB] and j == i ^ 1:
        return float(points[i, CLIMB])
    return stride(footing, points[i, X], points[i, Y], points[j, X], points[j, Y], points[i, SLOW])


@inner
def _apart(waypoints: Floats, i: int, j: int) -> float:
    return math.sqrt((waypoints[i, X] - waypoints[j, X]) ** 2 + (waypoints[i, Y] - waypoints[j, Y]) ** 2)


@inner
def _reach(graph: Graph, queued: np.int64, i: int, j: int, cost: float, hope: float) -> np.int64:
    """Note a better route to j, and move it up the queue."""
    heap, slot = graph.heap, graph.slot
    graph.spent[j] = cost
    graph.hope[j] = hope
    graph.came_from[j] = i
    at = slot[j]
    if at == OUTSIDE:
        at = queued
        queued = queued + 1
    while at and graph.hope[heap[(at - 1) // 2]] > hope:
        heap[at] = heap[(at - 1) // 2]
        slot[heap[at]] = at
        at = (at - 1) // 2
    heap[at], slot[j] = j, at
    return queued


@inner
def _pop(graph: Graph, queued: np.int64) -> int:
    """Take the most hopeful waypoint off the queue, and settle it."""
    heap = graph.heap
    slot = graph.slot
    hope = graph.hope
    best = heap[0]
    last = heap[queued - 1]
    at = 0
    while 2 * at + 1 < queued - 1:
        child = 2 * at + 1
        if child + 1 < queued - 1 and hope[heap[child + 1]] < hope[heap[child]]:
            child += 1
        if hope[heap[child]] >= hope[last]:
            break
        heap[at] = heap[child]
        slot[heap[at]], at = at, child
    heap[at], slot[last] = last, at
    slot[best] = SETTLED
    return int(best)
