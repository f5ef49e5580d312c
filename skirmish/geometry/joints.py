"""Closes the hairline gaps where a wall's end just misses its neighbour."""

import math
from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.geometry.shapes import SLACK, Point, Shape, towards

OVERSHOOT = 0.002  # so that a joint in the middle of a wall still meets it after rounding


class Joint(NamedTuple):
    """A short stretch, from one corner of a line `to` a point, that would close a gap."""

    line: int
    corner: int
    to: Point
    gap: float


def near_misses(
    lines: Sequence[Sequence[Point]], table: Point, within: float, of: Iterable[tuple[int, int]]
) -> list[Joint]:
    """For each line and corner in `of`, the short stretches that would close its gaps. No point moves."""
    rim = [((ax, ay), (bx, by)) for ax, ay, bx, by in Shape.rect(0, 0, *table).edges]
    ends = [*(pair for line in lines for pair in pairwise(line)), *rim]
    segments = np.asarray(shapely.linestrings(np.array(ends)))
    tree = shapely.STRtree(segments)
    joints = list[Joint]()
    stretches = list[shapely.LineString]()
    for number, corner in of:
        at = lines[number][corner]
        spot = shapely.Point(at)
        found = tree.query(spot, "dwithin", within)
        gaps = shapely.distance(spot, segments[found])
        if not gaps.max(initial=0) > SLACK:
            continue
        near = [*segments[found], *compress(stretches, shapely.dwithin(stretches, spot, within))]
        for index in found[np.argsort(gaps)]:
            if not _joined(spot, near, within).dwithin(segments[index], SLACK):
                to = _landing(at, ends[int(index)], overshoot=index < len(ends) - len(rim))
                joints.append(Joint(number, corner, to, float(spot.distance(segments[index]))))
                stretches.append(shapely.LineString([at, to]))
                near.append(stretches[-1])
    return joints


def _joined(spot: shapely.Point, near: list[shapely.LineString], within: float) -> shapely.GeometryCollection:
    """All that already touches the spot, directly or through others, close by."""
    rest = list(shapely.intersection(near, spot.buffer(1.5 * within)))
    joined = shapely.GeometryCollection([spot])
    while touching := [part for part in rest if part.dwithin(joined, SLACK)]:
        joined = shapely.GeometryCollection([*joined.geoms, *touching])
        rest = [part for part in rest if part not in touching]
    return joined


def _landing(at: Point, segment: tuple[Point, Point], overshoot: bool) -> Point:
    a, b = segment
    along = shapely.LineString([a, b]).project(shapely.Point(at))
    if min(along, math.dist(a, b) - along) < 2 * OVERSHOOT:
        return min(a, b, key=lambda corner: math.dist(at, corner))
    foot = towards(a, b, along)
    inches = math.dist(at, foot)
    if overshoot:
        inches += OVERSHOOT
    x, y = towards(at, foot, inches)
    return round(x, 4), round(y, 4)
