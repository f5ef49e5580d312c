"""Checks that bases, lights and objectives stand where they can."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.engine.heights import Heights
from skirmish.engine.terrain import OPAQUE, SOLID, Piece, Terrain
from skirmish.geometry.ledges import leans_at
from skirmish.geometry.shapes import SLACK, Point, Shape


class Placed(NamedTuple):
    """A base, a light or an objective, with the words and the line by which a mistake names it."""

    what: str
    line: int
    at: Point
    radius: float = 0.0  # none for a light or an objective
    later: bool = False  # a reinforcement, which finds its own room among the other bases


class Ground:
    """The table's solid terrain, and the bases that have been put on it so far."""

    def __init__(
        self, table: Point, terrain: Sequence[tuple[Piece, int]], note: Callable[[int, str, Point], None]
    ) -> None:
        self._table = table
        self._note = note
        self.whole_table = Shape.rect(0, 0, *table)
        self._heights = Heights([piece for piece, _ in terrain])
        solid = [(piece, line) for piece, line in terrain if piece.kind in SOLID and not piece.open]
        self._solid = [
            (replace(each, shape=shape), line) for each, line in solid for shape in self._heights.in_the_way(each)
        ]
        self._roofs = [(piece, line) for piece, line in terrain if piece.kind is Terrain.ROOF]
        for piece, line in terrain:
            if piece.kind is Terrain.LADDER and not leans_at(piece.shape, self._heights.ledges):
                note(line, "this ladder leans on nothing: draw it across the edge of a roof", piece.shape.points[0])
        self._tree = shapely.STRtree([shapely.box(*piece.shape.bounds) for piece, _ in self._solid])
        self._bases: list[Placed] = []
        self._discs = np.empty((0, 3))  # the x, y and radius of each base

    def put(self, thing: Placed) -> None:
        """If it cannot stand there, that is noted. A base takes up its room either way."""
        if fault := self._fault(thing):
            self._note(thing.line, f"{thing.what} {fault}", thing.at)
        if thing.radius and not thing.later:
            self._bases.append(thing)
            self._discs = np.vstack([self._discs, (*thing.at, thing.radius)])

    def room_in(self, zone: Shape, radius: float) -> Point | None:
        """A free spot, as near as may be to the middle of the zone."""
        left, top, right, bottom = np.clip(zone.bounds, 0, self._table * 2)
        step = max(2 * radius + 0.4, math.sqrt((right - left) * (bottom - top) / 2500))
        grid = np.meshgrid(np.arange(left + step / 2, right, step), np.arange(top + step / 2, bottom, step))
        xs, ys = grid[0].ravel(), grid[1].ravel()
        spots = np.column_stack([xs, ys])[shapely.contains_xy(zone.outline, xs, ys)]
        apart = np.hypot(spots[:, :1] - self._discs[:, 0], spots[:, 1:] - self._discs[:, 1])
        taken = apart < self._discs[:, 2] + radius
        middle = (left + right) / 2, (top + bottom) / 2
        free = sorted(spots[~taken.any(axis=1)].tolist(), key=lambda spot: math.dist(spot, middle))
        return next(((x, y) for x, y in free if not self._fault(Placed("", 0, (x, y), radius))), None)

    def _fault(self, thing: Placed) -> str | None:
        at, radius = thing.at, thing.radius
        if not all(
            radius - SLACK <= value <= side - radius + SLACK for value, side in zip(at, self._table, strict=True)
        ):
            return f"{'overlaps or is past' if radius else 'is past'} the table's edge"
        reach = radius - SLACK if radius else 10 * SLACK
        for index in sorted(self._tree.query(shapely.Point(at), "dwithin", reach)):
            piece, line = self._solid[index]
            if (radius or piece.kind in OPAQUE) and piece.shape.comes_within(at, reach):
                return f"{'overlaps' if radius else 'is in'} the {piece.kind} on line {line}"
        if radius and any(ledge.shape.comes_within(at, reach) for ledge in self._heights.ledges):
            _, line = min(self._roofs, key=lambda roof: roof[0].shape.outline.boundary.distance(shapely.Point(at)))
            return f"overlaps the edge of the roof on line {line}"
        depths = self._discs[:, 2] + radius - np.hypot(*(self._discs[:, :2] - at).T)
        if radius and not thing.later and depths.max(initial=0) > SLACK:
            other = self._bases[depths.argmax()]
            return f'overlaps {other.what} (line {other.line}) by {depths.max():.3g}"'
        return None
