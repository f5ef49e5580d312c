"""Fits doors and windows into walls, and keeps walls that meet from letting light through."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import shapely

from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.joints import near_misses
from skirmish.geometry.shapes import Point, Shape, length, towards
from skirmish.ui.edit.things import WALLS

ON_THE_WALL = 0.35
NEAR_MISS = 0.06
USUAL_WIDTH = 1.5


def opening(terrain: Sequence[Piece], a: Point, b: Point) -> tuple[Shape, int, list[Shape]] | None:
    """A gap from a to b in one stretch of wall: its line, the wall's number, and what is left of the wall.

    If a and b are the same, the gap is of the usual width.
    """
    stretches: list[tuple[float, int, int]] = []  # how far off, the wall's number and the edge's
    for number, piece in enumerate(terrain):
        is_wall = piece.kind in (Terrain.WALL, Terrain.LOW_WALL) and not piece.shape.outline.area
        if not is_wall or not piece.shape.comes_within(a, ON_THE_WALL):
            continue
        for index, edge in enumerate(piece.shape.edges):
            if edge[:2] != edge[2:]:
                side = shapely.LineString([edge[:2], edge[2:]])
                stretches.append((max(map(side.distance, shapely.points([a, b]))), number, index))
    if not stretches or min(stretches)[0] > ON_THE_WALL:
        return None
    _, number, index = min(stretches)
    points = terrain[number].shape.points
    start, end = points[index : index + 2]
    whole = math.dist(start, end)
    stretch = shapely.LineString([start, end])
    near, far = sorted(stretch.project(shapely.Point(each)) for each in (a, b))
    if far - near < 0.2:
        near = max(0.0, min(near - USUAL_WIDTH / 2, whole - USUAL_WIDTH))
        far = min(whole, near + USUAL_WIDTH)
    p, q = ((round(x, 4), round(y, 4)) for x, y in (towards(start, end, near), towards(start, end, far)))
    before = list(points[: index + 1])
    if p != start:
        before.append(p)
    after = list(points[index + 1 :])
    if q != end:
        after.insert(0, q)
    rest = [after[:-1] + before] if points[0] == points[-1] else [before, after]
    return Shape.line([p, q]), number, [Shape.line(line) for line in rest if length(line)]


def sealed(terrain: Sequence[Piece], table: Point, numbers: Collection[int]) -> dict[int, Shape]:
    """Those walls, of the ones numbered, whose ends must stretch a hair to meet a neighbour."""
    walls = {n: p.shape for n, p in enumerate(terrain) if p.kind in WALLS and not p.shape.radius}
    order = list(walls)
    lines = [[*shape.points, shape.points[0]] if shape.filled else list(shape.points) for shape in walls.values()]
    loose: list[tuple[int, int]] = []  # a line, and its first or last corner
    for line, number in enumerate(order):
        if number in numbers and not walls[number].filled:
            loose += [(line, 0), (line, -1)]
    if not loose:
        return {}
    shapes = dict[int, Shape]()
    done = set[tuple[int, int]]()
    for line, end, to, _ in near_misses(lines, table, NEAR_MISS, loose):
        if (line, end) in done:
            continue
        done.add((line, end))
        number = order[line]
        old = shapes.get(number, walls[number])
        kept = old.points
        if terrain[number].kind is not Terrain.WALL:  # a wall gains a corner, but a door or a window moves its end
            kept = kept[:-1] if end else kept[1:]
        shapes[number] = replace(old, points=(*kept, to) if end else (to, *kept))
    return shapes
