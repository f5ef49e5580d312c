"""Where a point lands: on a wall's corner, on a wall, or on the grid."""

import math
from collections.abc import Collection

import shapely

from skirmish.geometry.shapes import Point
from skirmish.render.drawing.units import Units
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.things import WALLS, Ref

GRIDS = {Units.INCHES: 0.5, Units.CENTIMETRES: 1 / 2.54}


def on_grid(bench: Bench, spot: Point, fine: bool = False) -> Point:
    """Always on the table."""
    if not bench.snapping:
        step = 0.01
    elif fine:
        step = GRIDS[bench.units] / 2
    else:
        step = GRIDS[bench.units]
    x, y = (
        round(min(max(round(at / step) * step, 0), side), 4)
        for at, side in zip(spot, bench.scenario.table, strict=True)
    )
    return x, y


def snapped(bench: Bench, spot: Point, reach: float, ignoring: Collection[Ref] = ()) -> Point:
    """To a wall's corner within reach, or else onto a wall within reach, or else the grid."""
    grid = on_grid(bench, spot)
    if not bench.snapping:
        return grid
    walls = [
        piece.shape
        for n, piece in enumerate(bench.scenario.terrain)
        if piece.kind in WALLS
        and ("terrain", n) not in ignoring
        and not piece.shape.radius
        and piece.shape.comes_within(spot, reach)
    ]
    corners = [corner for wall in walls for corner in wall.points if math.dist(corner, spot) <= reach]
    if corners or not walls:
        return min(corners, key=lambda corner: math.dist(corner, spot), default=grid)
    lines = shapely.MultiLineString([[edge[:2], edge[2:]] for wall in walls for edge in wall.edges])
    x, y = shapely.shortest_line(lines, shapely.Point(grid)).coords[0]
    return round(x, 4), round(y, 4)
