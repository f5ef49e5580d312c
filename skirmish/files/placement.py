"""Checks that bases, lights and objectives stand where they can."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.engine.battlefield import OPAQUE, SOLID, Piece
from skirmish.geometry.shapes import SLACK, Point


class Placed(NamedTuple):
    what: str
    line: int
    at: Point
    radius: float = 0.0  # none for a light or an objective


def misplaced(table: Point, terrain: Sequence[tuple[Piece, int]], things: list[Placed]) -> Iterator[tuple[int, str]]:
    solid = [(piece, line) for piece, line in terrain if piece.kind in SOLID and not piece.open]
    tree = shapely.STRtree([shapely.box(*piece.shape.bounds) for piece, _ in solid])
    bases = [thing for thing in things if thing.radius]
    centres, radii = (np.reshape([base.at for base in bases], (-1, 2)), np.array([base.radius for base in bases]))
    for what, line, at, radius in things:
        if not all(radius - SLACK <= value <= side - radius + SLACK for value, side in zip(at, table, strict=True)):
            yield line, f"{what} {'overlaps or is past' if radius else 'is past'} the table's edge"
        reach = radius - SLACK if radius else 10 * SLACK
        for index in sorted(tree.query(shapely.Point(at), "dwithin", reach)):
            piece, piece_line = solid[index]
            if (radius or piece.kind in OPAQUE) and piece.shape.comes_within(at, reach):
                yield (line, f"{what} {'overlaps' if radius else 'is in'} the {piece.kind} on line {piece_line}")
                break
    for n, base in enumerate(bases):
        overlaps = np.flatnonzero(np.hypot(*(centres[:n] - base.at).T) < radii[:n] + base.radius - SLACK)
        for other in (bases[index] for index in overlaps[:1]):
            depth = base.radius + other.radius - math.dist(base.at, other.at)
            yield base.line, f'{base.what} overlaps {other.what} (line {other.line}) by {depth:.3g}"'
