"""A map's lights, each put where it lights the room that it was meant for."""

from typing import Any

import shapely

from skirmish.files.maps.layout import Layout
from skirmish.geometry.shapes import Point

Values = dict[str, Any]
ON_A_WALL, BESIDE, ELBOW_ROOM = 0.01, 0.02, 0.3  # squares
REACHES = 0.05, 0.1, 0.2, 0.4, 0.8  # squares from a light in a wall, at which to look for floor
HAIR = 0.001  # inches


def lights_of(layout: Layout) -> tuple[Values, list[Values]]:
    """The kinds of light, and the lights, as a scenario has them."""
    source = layout.source
    report = layout.report
    floor = _Floor(layout)
    shining = [light for light in source.lights if light.range > 0]
    inside = [light for light in shining if layout.edge.intersects(shapely.Point(layout.inches(light.position)))]
    names = dict[tuple[float, str], str]()
    lights = []
    moved = 0
    doubled = 0
    shut_in = 0
    for light in inside:
        at = layout.inches(light.position)
        kind = (min(light.range * layout.scale, 10_000), light.color[-6:].lower())
        spots = floor.spots_for(at)
        moved += len(spots) == 1 and spots != [at]
        doubled += len(spots) > 1
        shut_in += not spots
        for spot in spots:
            name = names.setdefault(kind, f"map-light-{len(names) + 1}")
            lights.append({"kind": name, "at": spot})
    report.tell("Dropped", len(source.lights) - len(shining), "light", "of no range")
    report.tell("Dropped", len(shining) - len(inside), "light", "outside the picture")
    report.tell("Dropped", shut_in, "light", "shut up inside solid wall")
    report.tell("Moved", moved, "light", "out of a wall, into the room")
    report.tell("Doubled", doubled, "light", "on a wall, to light both its sides")
    report.tell("Gave shadows to", sum(not light.shadows for light in inside), "light", "that shone through walls")
    kinds = {
        name: {
            "traits": ["flame", "fixed"],
            "light": {"bright": reach / 2, "dim": reach, "colour": [*bytes.fromhex(rgb)]},
        }
        for (reach, rgb), name in names.items()
    }
    return kinds, lights


class _Floor:
    """The table, parted into spaces by its walls, doors and windows."""

    def __init__(self, layout: Layout) -> None:
        self.edge = layout.edge
        self.square = layout.scale
        lines = [shapely.LineString(line) for line in (*layout.walls, *(portal.line for portal in layout.portals))]
        self.solid = shapely.union_all(shapely.buffer(lines if layout.source.lights else [], 2 * HAIR, quad_segs=1))
        self.spaces = shapely.get_parts(self.edge - self.solid)
        self.tree = shapely.STRtree(self.spaces)
        self._has_room = dict[int, bool]()

    def spots_for(self, at: Point) -> list[Point]:
        """Where it is, unless that is on or in a wall. Then beside it: indoors, or else on each side."""
        spot = shapely.Point(at)
        is_on_a_wall = self.solid.dwithin(spot, ON_A_WALL * self.square)
        if not is_on_a_wall and self._is_a_room(spot):
            return [at]
        sides = next(filter(None, (self._sides(spot, reach * self.square) for reach in REACHES)), [])
        indoors = [side for side in sides if not self.spaces[self._space(side)].intersects(self.edge.exterior)]
        return [(round(side.x, 4), round(side.y, 4)) for side in indoors or sides]

    def _sides(self, spot: shapely.Point, reach: float) -> list[shapely.Point]:
        """The nearest clear spot in each piece of floor within reach."""
        around = (spot.buffer(reach) & self.edge) - self.solid
        parts = (part for part in shapely.get_parts(around) if not part.is_empty)
        clear = (part.buffer(-BESIDE * self.square) or part.representative_point() for part in parts)
        nearest = [shapely.Point(shapely.shortest_line(part, spot).coords[0]) for part in clear]
        return [side for side in nearest if self._is_a_room(side)]

    def _space(self, spot: shapely.Point) -> int:
        return int(self.tree.nearest(spot))

    def _is_a_room(self, spot: shapely.Point) -> bool:
        """And not the hollow of a thick wall."""
        if (space := self._space(spot)) not in self._has_room:
            floor = self.spaces[space]
            room = ELBOW_ROOM * self.square
            is_broad = 2 * floor.area / floor.length > 2 * room  # then it surely has, and shrinking it would be slow
            self._has_room[space] = is_broad or not floor.buffer(-room).is_empty
        return self._has_room[space]
