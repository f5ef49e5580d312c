"""The parts of a table that a base cannot get between."""

import numpy as np
import shapely
from numpy.typing import NDArray

from skirmish.geometry.footing import Going
from skirmish.geometry.shapes import Point

SQUEEZE = 0.01  # inches off the base, so that a gap which it only just fits never counts as shut
TO_SPARE = 0.1  # inches


class Regions:
    """For one size of base. They rule a way out quickly; only a search can show that there is one."""

    def __init__(self, going: Going, radius: float) -> None:
        slim = max(radius - SQUEEZE, radius / 2)
        width, depth = going.table
        solid, ledges = (
            shapely.union_all(shapely.buffer([shape.outline for shape in shapes], slim, quad_segs=4))
            for shapes in (going.solid, going.ledges)
        )
        if going.ledges:
            climbs = shapely.MultiLineString([(foot, head) for foot, head, _ in going.climbs])
            solid = solid.union(ledges.difference(climbs.buffer(SQUEEZE, quad_segs=1)))
        self._parts = shapely.get_parts(shapely.box(slim, slim, width - slim, depth - slim).difference(solid))
        self._tree = shapely.STRtree(self._parts)
        shapely.prepare(self._parts)

    def are_joined(self, start: Point, end: Point, within: float = 0.0) -> bool:
        """Whether a base at the start might bring its centre that near to the end."""
        return bool(shapely.dwithin(self._homes(start), shapely.Point(end), within).any())

    def nearest(self, start: Point, end: Point) -> Point | None:
        """The spot nearest the end, of those that a base at the start might get to with a little room to spare."""
        room = shapely.union_all(self._homes(start)).buffer(-TO_SPARE)
        if room.is_empty:
            return None
        x, y = shapely.shortest_line(room, shapely.Point(end)).coords[0]
        return x, y

    def _homes(self, start: Point) -> NDArray[np.object_]:
        return np.asarray(self._parts[self._tree.query(shapely.Point(start), "intersects")])
