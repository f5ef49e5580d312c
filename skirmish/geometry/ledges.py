"""The edges of roofs, and the places where a base can be taken up or down them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.geometry.jit import Floats, Records
from skirmish.geometry.relief import Part
from skirmish.geometry.shapes import Point, Shape, shapes_in

HAIR = 1e-4  # inches to each side of an edge, at which its levels are read
LADDER_REACH = 0.5  # a ladder drawn this near a ledge leans on it
CLIMB_SPACING = 0.5
SIDESTEPS = 0.0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75  # from a ladder by a corner, until the base fits
ROOM_IN_A_CURVE = 1.02  # times the base's radius


class Ledge(NamedTuple):
    """A stretch of a roof's edge, with the roof on its left, and how far it is above the surface on its right."""

    shape: Shape
    rise: float


class Crossing(NamedTuple):
    """From a spot at which a base touches a ledge from below, to one at which it does from above."""

    foot: Point
    head: Point
    rise: float
    by_ladder: bool


HasRoom = Callable[[Floats], Records]  # for the base, at each of some spots


def ledges_of(hills: Sequence[Part], roofs: Sequence[Part]) -> list[Ledge]:
    """Wherever a roof stands above what is beside it. A hill has none, since it is walked up."""
    if not roofs:
        return []
    rims = shapely.union_all([shapely.boundary(piece) for part in (*hills, *roofs) for piece in _polygons(part)])
    corners, line = shapely.get_coordinates(shapely.get_parts(rims), return_index=True)
    edges = np.stack([corners[:-1], corners[1:]], axis=1)[line[:-1] == line[1:]]
    edges = np.vstack([edges, edges[:, ::-1]])
    middles, leftward = edges.mean(axis=1), HAIR * _leftward(edges[:, 1] - edges[:, 0])
    above = _levels(roofs, middles + leftward)
    rises = above - _levels([*hills, *roofs], middles - leftward)
    is_ledge = (rises > HAIR) & (above >= _levels(hills, middles + leftward))
    by_rise = defaultdict(list)
    for edge, rise in zip(edges[is_ledge], rises[is_ledge].tolist(), strict=True):
        by_rise[round(rise, 6)].append(edge)
    joined = {rise: shapely.line_merge(shapely.MultiLineString(each), directed=True) for rise, each in by_rise.items()}
    return [Ledge(shape, rise) for rise, lines in joined.items() for shape in shapes_in(lines)]


def leans_at(ladder: Shape, ledges: Sequence[Ledge]) -> list[tuple[Ledge, float]]:
    """Each ledge that it crosses or, failing that, the one that it is drawn beside; and how far along that."""
    crossed = [(ledge, ledge.shape.core.intersection(ladder.core)) for ledge in ledges]
    spots = [(ledge, part.centroid) for ledge, met in crossed for part in shapely.get_parts(met) if not part.is_empty]
    if not spots and (beside := [each for each in ledges if each.shape.core.dwithin(ladder.core, LADDER_REACH)]):
        spots = [(min(beside, key=lambda each: each.shape.core.distance(ladder.core.centroid)), ladder.core.centroid)]
    return [(ledge, ledge.shape.core.project(spot)) for ledge, spot in spots]


def crossings_of(ledges: Sequence[Ledge], ladders: Sequence[Shape], radius: float, fits: HasRoom) -> list[Crossing]:
    """For a base of that radius: one at each ladder, and a row of them along every ledge for those who climb."""
    found = dict[tuple[Point, Point], Crossing]()
    for ledge in ledges:
        marks = np.arange(CLIMB_SPACING / 2, ledge.shape.core.length, CLIMB_SPACING)
        found |= {ends: Crossing(*ends, ledge.rise, False) for ends in _across(ledge, marks, radius, fits)}
    for ladder in ladders:
        for ledge, mark in leans_at(ladder, ledges):
            if ends := next(_across(ledge, mark + np.array(SIDESTEPS), radius, fits), None):
                found[ends] = Crossing(*ends, ledge.rise, True)
    return list(found.values())


def _across(ledge: Ledge, marks: Floats, radius: float, fits: HasRoom) -> Iterator[tuple[Point, Point]]:
    """The foot and head at each mark along it, where the base has room at both."""
    line = shapely.LineString(ledge.shape.points)
    marks = marks % line.length if line.is_closed else marks.clip(0, line.length)
    before, spots, after = (
        shapely.get_coordinates(shapely.line_interpolate_point(line, np.maximum(0, marks + by)))
        for by in (-HAIR, 0, HAIR)
    )
    out = radius * _leftward(after - before)
    feet, heads = (
        np.where(fits(spots + way)[:, None], spots + way, spots + way * ROOM_IN_A_CURVE) for way in (-out, out)
    )
    for foot, head in np.stack([feet, heads], axis=1)[fits(feet) & fits(heads)].tolist():
        yield (foot[0], foot[1]), (head[0], head[1])


def _leftward(ways: Floats) -> Floats:
    return np.asarray(ways[:, ::-1] * (1, -1) / np.hypot(ways[:, :1], ways[:, 1:]))


def _polygons(part: Part) -> list[shapely.Polygon]:
    return [each for each in shapely.get_parts(shapely.get_parts(part.shape.outline)) if each.area]


def _levels(surfaces: Sequence[Part], spots: Floats) -> Floats:
    """By their outlines, which the edges were taken from."""
    levels = np.zeros(len(spots))
    for shape, top in surfaces:
        levels = np.maximum(levels, top * shapely.contains_xy(shape.outline, spots[:, 0], spots[:, 1]))
    return levels
