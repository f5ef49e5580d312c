"""Shapes packed for kernels: which of them is at this spot, and which lies across this line?"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skirmish.geometry.jit import Floats, helper, inner, kernel
from skirmish.geometry.segments import is_crossed_eastward, is_near, pass_near
from skirmish.geometry.shapes import SLACK, Point, Shape, towards
from skirmish.geometry.spans import clip

LEFT, TOP, RIGHT, BOTTOM, RADIUS, FILLED, FIRST, LAST, HEIGHT = range(9)


class Areas(NamedTuple):
    """Shapes as arrays: a row for each shape, which says which rows of `edges` are its own."""

    shapes: Floats
    edges: Floats

    @classmethod
    def of(cls, shapes: Sequence[Shape], heights: Sequence[float] = ()) -> "Areas":
        """Pack the shapes. They are numbered in the order given, and are endlessly high unless heights are."""
        rows = []
        first = 0
        for shape, height in zip(shapes, heights or [math.inf] * len(shapes), strict=True):
            xs, ys = zip(*shape.points, strict=True)
            last = first + len(shape.edges)
            rows.append((min(xs), min(ys), max(xs), max(ys), shape.radius, shape.filled, first, last, height))
            first = last
        edges = [edge for shape in shapes for edge in shape.edges]
        return cls(np.array(rows, float).reshape(-1, 9), np.array(edges, float).reshape(-1, 4))

    def at(self, point: Point, reach: float) -> int:
        """The last shape nearer than `reach` to the point, or -1."""
        return _touching(self, float(point[0]), float(point[1]), float(point[0]), float(point[1]), reach)

    def clear_of(self, spots: Floats, radius: float, discs: Floats, but: int = -1) -> NDArray[np.bool_]:
        """At which spots a base overlaps none of these shapes, and none of the discs (x, y, radius) but its own."""
        return _clear_of(self, np.ascontiguousarray(spots), radius, discs, but)

    def is_open(self, start: Point, end: Point, reach: float) -> bool:
        """Whether the straight line keeps at least `reach` from every shape."""
        return _touching(self, float(start[0]), float(start[1]), float(end[0]), float(end[1]), reach) < 0

    def higher_than(self, height: float) -> "Areas":
        """Only those shapes. They are numbered afresh."""
        return Areas(self.shapes[self.shapes[:, HEIGHT] > height + SLACK], self.edges)

    def free_run(self, start: Point, end: Point, reach: float) -> float:
        """How far one can go from `start` towards `end` without coming nearer than `reach` to a shape."""
        low = 0.0
        high = math.dist(start, end)
        if self.is_open(start, end, reach):
            return high
        while high - low > 1e-4:
            middle = (low + high) / 2
            if self.is_open(start, towards(start, end, middle), reach):
                low = middle
            else:
                high = middle
        return low


@inner
def touching(areas: Areas, px: float, py: float, qx: float, qy: float, reach: float) -> int:
    """The last shape nearer than `reach` to the segment PQ, or -1."""
    shapes, edges = areas
    left = min(px, qx)
    right = max(px, qx)
    top = min(py, qy)
    bottom = max(py, qy)
    is_point = px == qx and py == qy
    for s in range(len(shapes) - 1, -1, -1):
        near = reach + shapes[s, RADIUS]
        if right < shapes[s, LEFT] - near or left > shapes[s, RIGHT] + near:
            continue
        if bottom < shapes[s, TOP] - near or top > shapes[s, BOTTOM] + near:
            continue
        inside = False
        for e in range(int(shapes[s, FIRST]), int(shapes[s, LAST])):
            ax = edges[e, 0]
            ay = edges[e, 1]
            bx = edges[e, 2]
            by = edges[e, 3]
            if is_point:
                if is_near(px, py, ax, ay, bx, by, near):
                    return s
            elif pass_near(px, py, qx, qy, ax, ay, bx, by, near):
                return s
            inside ^= is_crossed_eastward(px, py, ax, ay, bx, by)
        if inside and shapes[s, FILLED]:
            return s
    return -1


@helper
def passes_under(areas: Areas, px: float, py: float, pz: float, qx: float, qy: float, qz: float, reach: float) -> bool:
    """Whether the sloping line PQ comes nearer than `reach` to a shape, while it is below that shape's height."""
    for s in range(len(areas.shapes)):
        top = areas.shapes[s, HEIGHT] - SLACK
        start, stop = clip(0.0, 1.0, top - pz, top - qz)
        ax, ay, bx, by = px + (qx - px) * start, py + (qy - py) * start, qx, qy
        if stop < 1.0:
            bx, by = px + (qx - px) * stop, py + (qy - py) * stop
        if start <= stop and touching(Areas(areas.shapes[s : s + 1], areas.edges), ax, ay, bx, by, reach) >= 0:
            return True
    return False


@kernel
def _touching(areas: Areas, px: float, py: float, qx: float, qy: float, reach: float) -> int:
    return touching(areas, px, py, qx, qy, reach)


@kernel
def _clear_of(areas: Areas, spots: Floats, radius: float, discs: Floats, but: int) -> NDArray[np.bool_]:
    clear = np.empty(len(spots), np.bool_)
    for s in range(len(spots)):
        x, y = spots[s, 0], spots[s, 1]
        clear[s] = touching(areas, x, y, x, y, radius - SLACK) < 0
    for first in range(0, len(spots), 64):  # spots come in rows, so a run of them is far from most discs
        run = range(first, min(first + 64, len(spots)))
        left = np.inf
        right = -np.inf
        for s in run:
            left, right = min(left, spots[s, 0]), max(right, spots[s, 0])
        for d in range(len(discs)):
            x = discs[d, 0]
            y = discs[d, 1]
            apart = discs[d, 2] + radius
            if d != but and left - apart <= x <= right + apart:
                for s in run:
                    clear[s] &= (spots[s, 0] - x) ** 2 + (spots[s, 1] - y) ** 2 >= apart**2
    return clear
