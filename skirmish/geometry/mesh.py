"""The open part of a table, cut into triangles that sight can spread through."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.geometry.grid import Grid
from skirmish.geometry.jit import Floats, Ints
from skirmish.geometry.shapes import SLACK, Point, Shape

EYES_KEPT = 8192
CORNERS_KEPT = 128
# Eyes come back to the same spots. All meshes share one store of what they saw, so that it can be a large one.
_KEPT = np.zeros((EYES_KEPT, 8)), np.empty((EYES_KEPT, CORNERS_KEPT, 2)), np.empty((EYES_KEPT, CORNERS_KEPT // 2))
_NUMBERS = count(1)


class Mesh(NamedTuple):
    """Triangle t has edges 3t to 3t + 2. Each starts at its corner and keeps the inside on its left."""

    corners: Floats
    onward: Ints  # the two far edges of the triangle beyond each edge, right then left; -1 at a wall
    pillars: Floats  # round walls (x, y, radius), whose true outline the triangles cannot hold
    grid: Grid
    fan: Floats  # scratch
    stack: Ints  # scratch
    number: int
    kept_eyes: Floats  # x, y, the mesh's number, a count of corners, and the box round them
    kept_fans: Floats
    kept_turns: Floats


def build_mesh(table: Point, walls: Sequence[Shape]) -> Mesh:
    """Cut the table into triangles round these walls."""
    # Triangulation drops a wall of no thickness. Thickening also seals every joint.
    lines = [edge for wall in walls if not wall.radius for edge in wall.edges if edge[:2] != edge[2:]]
    thin = shapely.buffer(np.asarray(shapely.linestrings(np.reshape(lines, (-1, 2, 2)))), SLACK, cap_style="square")
    solid = [wall.outline for wall in walls if wall.outline.area]
    # The margin keeps an eye on the table's very edge inside a triangle.
    ground = shapely.box(-SLACK / 2, -SLACK / 2, table[0] + SLACK / 2, table[1] + SLACK / 2)
    floor = ground.difference(
        shapely.disjoint_subset_union_all([*thin, *shapely.buffer(solid, SLACK / 2, join_style="mitre")])
    )
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(floor))
    corners = shapely.get_coordinates(shapely.orient_polygons(triangles)).reshape(-1, 4, 2)[:, :3]
    pillars = [(*wall.points[0], wall.radius + SLACK) for wall in walls if wall.radius]
    return Mesh(
        corners=np.ascontiguousarray(corners).reshape(-1, 2),
        onward=_onward(corners),
        pillars=np.array(pillars, float).reshape(-1, 3),
        grid=Grid.of(shapely.bounds(triangles).reshape(-1, 4), table),
        fan=np.empty((6 * len(corners) + 6, 2)),
        stack=np.empty((3 * len(corners) + 3, 3), np.int64),
        number=next(_NUMBERS),
        kept_eyes=_KEPT[0],
        kept_fans=_KEPT[1],
        kept_turns=_KEPT[2],
    )


def _onward(corners: Floats) -> Ints:
    """`Mesh.onward`, found by pairing the edges that join the same two corners."""
    _, numbered = np.unique(corners[..., 0] + 1j * corners[..., 1], return_inverse=True)
    start = numbered.reshape(-1, 3)
    end = np.roll(start, -1, axis=1)
    names = (np.minimum(start, end) * start.size + np.maximum(start, end)).ravel()
    order = np.argsort(names)
    paired = np.flatnonzero(np.diff(names[order]) == 0)
    twins = np.full(len(names), -1, np.int64)
    twins[order[paired]], twins[order[paired + 1]] = order[paired + 1], order[paired]
    far_edges = twins[:, None] // 3 * 3 + (twins[:, None] + (1, 2)) % 3
    return np.where(twins[:, None] < 0, -1, far_edges)
