"""What one straight stride costs a base of one size."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.geometry.grid import Grid, cell_at
from skirmish.geometry.jit import Floats, inner
from skirmish.geometry.segments import is_crossed_eastward, pass_near
from skirmish.geometry.shapes import SLACK, Point, Shape

CLEARANCE = 4  # the column after an edge's ends: how far the base's centre must keep from it
HURDLE_WIDTH = 1e-5


class Going(NamedTuple):
    """The terrain as a mover meets it. Slow ground and hurdles are judged at the base's centre."""

    table: Point
    solid: Sequence[Shape]
    slow: Sequence[Shape] = ()
    hurdles: Sequence[Shape] = ()
    slow_cost: float = 2.0  # for each inch
    hurdle_cost: float = 1.0  # for each crossing
    ledges: Sequence[Shape] = ()  # solid, but for the climbs
    climbs: Sequence[tuple[Point, Point, float]] = ()  # the two ends of each, and what it costs besides its length

    def slow_ground(self) -> BaseGeometry:
        """All of it as one area, so that an overlap is paid for only once."""
        return shapely.union_all([shape.outline for shape in self.slow if shape.outline.area])

    def hurdle_ground(self) -> BaseGeometry:
        """Hurdles as one thin area, so that a joint or a doubled line is crossed only once."""
        outlines = [shape.outline for shape in self.hurdles if shape.outline.length]
        return shapely.union_all(shapely.buffer(outlines, HURDLE_WIDTH, cap_style="square", join_style="mitre"))


class Footing(NamedTuple):
    """The going for one size of base, packed for kernels."""

    edges: Floats  # solid edges first, then those of slow ground, then those of hurdles
    first_slow: int
    first_hurdle: int
    slow_extra: float
    hurdle_half: float
    width: float
    height: float
    grid: Grid


def build_footing(going: Going, radius: float) -> Footing:
    """Pack the going for a base of that radius. The table's rim counts as solid."""
    rim = Shape.rect(0, 0, *going.table)
    solid = [(*edge, shape.radius + radius) for shape in (*going.solid, *going.ledges, rim) for edge in shape.edges]
    # Shrunk a little, so that no point of a grid lies exactly on the border.
    slow = _border(going.slow_ground().buffer(-SLACK, join_style="mitre"))
    edges = np.vstack([np.array(solid, float), slow, _border(going.hurdle_ground())])
    margin = edges[:, CLEARANCE:] + SLACK
    ends = edges[:, :2], edges[:, 2:4]
    grid = Grid.of(np.hstack([np.minimum(*ends) - margin, np.maximum(*ends) + margin]), going.table)
    extra = float(going.slow_cost - 1)
    half = going.hurdle_cost / 2
    width, height = map(float, going.table)
    return Footing(edges, len(solid), len(solid) + len(slow), extra, half, width, height, grid)


def _border(area: BaseGeometry) -> Floats:
    """An area's edges, each with the inside on its left."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    edges = np.hstack([points[:-1], points[1:], np.zeros((max(len(points) - 1, 0), 1))])
    return np.asarray(edges[ring[:-1] == ring[1:]])


@inner
def is_slow(footing: Footing, x: float, y: float) -> bool:
    """Whether the point is on slow ground."""
    edges = footing.edges
    inside = False
    for e in range(footing.first_slow, footing.first_hurdle):
        inside ^= is_crossed_eastward(x, y, edges[e, 0], edges[e, 1], edges[e, 2], edges[e, 3])
    return inside


@inner
def stride(footing: Footing, px: float, py: float, qx: float, qy: float, starts_slow: float) -> float:
    """The cost of going straight from P to Q: infinite if the base does not fit all along it."""
    edges, grid = footing.edges, footing.grid
    dx, dy = qx - px, qy - py
    column, row = cell_at(grid, px, py)
    slow_share = starts_slow
    hurdles = 0
    entered = 0.0
    while entered < 1.0:
        to_column = ((column + (dx > 0.0)) * grid.cell - px) / dx if dx else math.inf
        to_row = ((row + (dy > 0.0)) * grid.cell - py) / dy if dy else math.inf
        left = max(entered, min(to_column, to_row, 1.0))
        cell = row * grid.columns + column
        for k in range(grid.starts[cell], grid.starts[cell + 1]):
            e = grid.members[k]
            ax = edges[e, 0]
            ay = edges[e, 1]
            bx = edges[e, 2]
            by = edges[e, 3]
            if e < footing.first_slow:
                if pass_near(px, py, qx, qy, ax, ay, bx, by, edges[e, CLEARANCE] - SLACK):
                    return math.inf
                continue
            side_a = dx * (ay - py) - dy * (ax - px)
            side_b = dx * (by - py) - dy * (bx - px)
            if (side_a > 0.0) == (side_b > 0.0):
                continue
            part = side_a / (side_a - side_b)
            t = ((ax + (bx - ax) * part - px) * dx + (ay + (by - ay) * part - py) * dy) / (dx * dx + dy * dy)
            if entered <= t < left:  # an edge is listed in many cells, but crossed in one
                if e >= footing.first_hurdle:
                    hurdles += 1
                else:
                    slow_share += 1.0 - t if side_a > 0.0 else t - 1.0
        entered = left
        if to_column < to_row:
            column += 1 if dx > 0.0 else -1
        else:
            row += 1 if dy > 0.0 else -1
        if entered < 1.0 and not (0 <= column < grid.columns and 0 <= row < grid.rows):
            return math.inf
    inches = math.sqrt(dx * dx + dy * dy)
    return inches * (1.0 + footing.slow_extra * slow_share) + hurdles * footing.hurdle_half
