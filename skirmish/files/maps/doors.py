"""A map's portals as doors and windows. Some programs draw one door as several portals, round its leaf."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from skirmish.geometry.shapes import Point, length

Line = list[Point]
THICKEST_LEAF = 0.35  # squares


@dataclass
class Portal:
    """A door or a window, in inches on the table."""

    line: Line
    kind: str  # door or window
    is_open: bool
    is_whole: bool  # the map's edge has not cut it

    @property
    def shape(self) -> shapely.LineString:
        """Its line as it now is, for Shapely."""
        return shapely.LineString(self.line)


def one_for_each_leaf(
    portals: list[Portal], walls: list[Line], near: float, square: float
) -> tuple[list[Portal], list[Line]]:
    """And the jambs that a thick leaf needs, to meet its walls once it is a single line."""
    leaves, jambs = _joined(portals, near, walls, near, square)
    leaves, more = _joined(leaves, THICKEST_LEAF * square, [*walls, *jambs], near, square)  # one on each face of a wall
    return leaves, jambs + more


def _joined(
    portals: list[Portal], apart: float, walls: list[Line], near: float, square: float
) -> tuple[list[Portal], list[Line]]:
    solid = shapely.MultiLineString(walls)
    joined = []
    jambs = []
    for group in _touching(portals, apart):
        line = _across_the_leaf(group, solid, near, square) if len(group) > 1 else None
        if not line:
            joined += group
            continue
        ends = []
        for jamb in line:
            end, is_met = _where_it_hangs(jamb, solid, near)
            ends.append(end)
            if not is_met and length(jamb) > near:
                jambs.append(jamb)
        joined.append(Portal(ends, group[0].kind, group[0].is_open, all(each.is_whole for each in group)))
    return joined, jambs


def _touching(portals: list[Portal], near: float) -> list[list[Portal]]:
    """In groups of one kind, each in the map's order."""
    shapes = [portal.shape for portal in portals]
    tree = shapely.STRtree(shapes)
    groups = []
    left = dict(enumerate(portals))
    while left:
        group = [next(iter(left))]
        first = left.pop(group[0])
        for number in group:
            for other in tree.query(shapes[number], "dwithin", near).tolist():
                if other in left and (left[other].kind, left[other].is_open) == (first.kind, first.is_open):
                    group.append(other)
                    del left[other]
        groups.append([portals[number] for number in sorted(group)])
    return groups


def _across_the_leaf(
    group: list[Portal], walls: shapely.MultiLineString, near: float, square: float
) -> tuple[Line, Line] | None:
    """Its two short ends. None if these are several doors: they turn a corner, or a wall ends between them."""
    start, end = np.array(max((portal.line for portal in group), key=length))
    along = (end - start) / math.dist(start, end)
    axes = np.array([along, (-along[1], along[0])])
    corners = np.array([point for portal in group for point in portal.line]) @ axes.T
    first, left = corners.min(axis=0)
    last, right = corners.max(axis=0)
    if right - left > THICKEST_LEAF * square or last - first < 4 * near:
        return None
    middle = np.array([(first + 2 * near, (left + right) / 2), (last - 2 * near, (left + right) / 2)]) @ axes
    if walls.intersects(shapely.LineString(middle).buffer((right - left) / 2 + near, cap_style="flat")):
        return None
    ends = [(np.array([(at, left), (at, right)]) @ axes).round(4).tolist() for at in (first, last)]
    return [(x, y) for x, y in ends[0]], [(x, y) for x, y in ends[1]]


def _where_it_hangs(jamb: Line, walls: shapely.MultiLineString, near: float) -> tuple[Point, bool]:
    """And whether that is the only wall there."""
    middle = shapely.MultiPoint(jamb).centroid
    beside = walls & shapely.MultiPoint(jamb).convex_hull.buffer(near)
    if beside.is_empty or shapely.minimum_bounding_radius(beside) > near:
        return (middle.x, middle.y), False
    x, y = shapely.shortest_line(beside, middle).coords[0]
    return (x, y), True


def with_doorways_cut(walls: list[Line], portals: list[Portal], near: float) -> tuple[list[Line], int]:
    """The two-point walls, less what runs on along a portal and would keep it shut. And how many were cut."""
    strips = [portal.shape.buffer(near, cap_style="flat") for portal in portals]
    tree = shapely.STRtree(strips)
    kept = []
    cut = 0
    for wall in walls:
        whole = rest = shapely.LineString(wall)
        for number in tree.query(whole, "intersects"):
            if (whole & strips[number]).length > max(4 * near, portals[number].shape.length / 4):
                rest -= strips[number]
        cut += rest is not whole
        for part in shapely.get_parts(rest):
            kept.append([(x, y) for x, y in shapely.get_coordinates(part).round(4).tolist()])
    return [wall for wall in kept if length(wall)], cut
