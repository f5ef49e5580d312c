"""The cheapest path across a lattice on which each cell has its own toll for an inch."""

import heapq
import math

import numpy as np

from skirmish.geometry.areas import Areas, touching
from skirmish.geometry.jit import Floats, inner, kernel
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import SLACK, Point


def cheapest_trail(
    lattice: Lattice, tolls: Floats, solids: Areas, radius: float, start: Point, end: Point
) -> tuple[Point, ...]:
    """For a base of that radius, on a lattice that starts at the origin. Empty if there is none."""
    spots = np.vstack([lattice.spots, start, end])
    trail = _trail(spots, tolls.reshape(lattice.shape), lattice.step, solids, radius - SLACK)
    return tuple((x, y) for x, y in trail.tolist())


def toll_along(lattice: Lattice, tolls: Floats, a: Point, b: Point) -> float:
    """What the straight line from a to b costs, whether or not anything blocks it."""
    return _toll_along(tolls.reshape(lattice.shape), lattice.step, *map(float, (*a, *b)))


@kernel
def _toll_along(tolls: Floats, step: float, ax: float, ay: float, bx: float, by: float) -> float:
    return _toll(tolls, step, ax, ay, bx, by)


@kernel
def _trail(spots: Floats, tolls: Floats, step: float, solids: Areas, radius: float) -> Floats:
    """Dijkstra's search from the last spot to the one before, then pulled straight where that costs no more."""
    (columns, rows) = tolls.shape
    goal = len(spots) - 2
    origin = len(spots) - 1
    costs = np.full(len(spots), math.inf)
    came_from = np.full(len(spots), -1)
    waiting = [(0.0, origin)]
    costs[origin] = 0.0
    while waiting and waiting[0][1] != goal:
        cost, here = heapq.heappop(waiting)
        if cost > costs[here]:
            continue
        x, y = spots[here, 0], spots[here, 1]
        for n in range(26):
            column = int(x / step) + n // 5 - 2
            row = int(y / step) + n % 5 - 2
            there = goal if n == 25 else column * rows + row
            if n < 25 and not (0 <= column < columns and 0 <= row < rows):
                continue
            to_x, to_y = spots[there, 0], spots[there, 1]
            if costs[there] <= cost or abs(to_x - x) + abs(to_y - y) > 3.5 * step:
                continue
            total = cost + _toll(tolls, step, x, y, to_x, to_y)
            if total < costs[there] and touching(solids, x, y, to_x, to_y, radius) < 0:
                costs[there], came_from[there] = total, here
                heapq.heappush(waiting, (total, there))
    trail = [goal][: len(waiting)]
    while trail and trail[-1] != origin:
        here = trail[-1]
        x = spots[here, 0]
        y = spots[here, 1]
        farthest = came_from[here]
        there = farthest
        while there != origin:
            there = came_from[there]
            to_x, to_y = spots[there, 0], spots[there, 1]
            no_dearer = _toll(tolls, step, x, y, to_x, to_y) <= costs[here] - costs[there] + SLACK
            if no_dearer and touching(solids, x, y, to_x, to_y, radius) < 0:
                farthest = there
        trail.append(farthest)
    return spots[np.array(trail, np.int64)]


@inner
def _toll(tolls: Floats, step: float, ax: float, ay: float, bx: float, by: float) -> float:
    """Of a straight line, sampled about three times to a cell."""
    inches = math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
    samples = int(3 * inches / step) + 1
    total = 0.0
    for n in range(samples):
        x = ax + (bx - ax) * (n + 0.5) / samples
        y = ay + (by - ay) * (n + 0.5) / samples
        total += tolls[min(int(x / step), tolls.shape[0] - 1), min(int(y / step), tolls.shape[1] - 1)]
    return total * inches / samples
