"""Whether a model can go wherever a figure could go on the map itself."""

import numpy as np
import shapely

from skirmish.engine.scenario import MM
from skirmish.files.maps.layout import Layout
from skirmish.geometry.shapes import Point

BASE = 25 * MM / 2 + 0.002  # inches of radius, and a hair to walk by
SLIMMEST = 0.245  # squares of radius: a figure on the map is taken to squeeze through half a square
LEAST_ROOM = 3  # squares; a smaller place is a nook
MOST_SQUARES = 40_000  # past this, only doors and whole rooms are checked


class Passages:
    """Of a layout at an inch to a square. Its doors are taken as open."""

    def __init__(self, layout: Layout) -> None:
        windows = [portal.line for portal in layout.portals if portal.kind == "window"]
        self._lines = [shapely.LineString(line) for line in (*layout.walls, *windows)]
        self._edge = layout.edge
        self._blocked = dict[float, shapely.Geometry]()
        self._doors = [portal.shape for portal in layout.portals if portal.kind == "door" and portal.is_whole]
        gaps = self._between_squares(layout.table)
        in_play = self._in_play(layout)
        walls = shapely.MultiLineString(self._lines)
        shapely.prepare(walls)
        walled_up = [door for door in self._doors if _is_walled_up(door, walls)]
        self._doors = [door for door in self._doors if door not in walled_up]
        self.walled_up = [(door.centroid.x, door.centroid.y) for door in walled_up]
        self._gaps = gaps[shapely.intersects(in_play, gaps) & ~shapely.covers(self._too_near(SLIMMEST), gaps)]
        rooms = [floor for floor in self._floors(BASE) if floor.buffer(BASE).area >= LEAST_ROOM]
        self._rooms = [spot for floor in rooms if shapely.intersects(in_play, spot := floor.representative_point())]

    def _in_play(self, layout: Layout) -> shapely.Geometry:
        """Solid rock has an outline just as a room has. But a room has a door or a light, if the map has any."""
        lights = [shapely.Point(layout.inches(light.position)) for light in layout.source.lights]
        signs = shapely.GeometryCollection([*self._doors, *lights])
        floors = self._floors(SLIMMEST)
        in_play = shapely.union_all([floor for floor in floors if floor.dwithin(signs, SLIMMEST)] or floors)
        shapely.prepare(in_play)
        return in_play

    def too_narrow(self, scale: float) -> list[Point]:
        """Where a 25 mm base would stick, in squares: doors, gaps, and rooms that it could not get into."""
        radius = BASE / scale
        ways = np.array([*self._doors, *self._gaps], dtype=object)
        is_too_narrow = shapely.covers(self._too_near(radius), ways) | (shapely.length(ways) < 2 * radius)
        stuck = shapely.centroid(ways[is_too_narrow])
        return [(spot.x, spot.y) for spot in (*stuck, *self._cut_off(radius))]

    def _too_near(self, radius: float) -> shapely.Geometry:
        """The ground on which a base's centre cannot be."""
        if radius not in self._blocked:
            self._blocked[radius] = shapely.union_all(shapely.buffer(self._lines, radius, quad_segs=8))
            shapely.prepare(self._blocked[radius])
        return self._blocked[radius]

    def _floors(self, radius: float) -> list[shapely.Polygon]:
        """Each is ground that a base can cross."""
        free = self._edge.buffer(-radius) - self._too_near(radius)
        return [part for part in shapely.get_parts(free) if not part.is_empty]

    def _cut_off(self, radius: float) -> list[shapely.Point]:
        """One spot for each floor, past the first, that a figure's floor falls apart into."""
        if radius <= SLIMMEST or not self._rooms:
            return []
        figures_floor, bases_floor = (
            dict(shapely.STRtree(self._floors(each)).query(self._rooms, "intersects").T.tolist())
            for each in (SLIMMEST, radius)
        )
        parts: dict[int, dict[int | None, shapely.Point]] = {}
        for number, room in enumerate(self._rooms):
            parts.setdefault(figures_floor[number], {}).setdefault(bases_floor.get(number), room)
        return [room for found in parts.values() for room in list(found.values())[1:]]

    def _between_squares(self, table: Point) -> np.ndarray:
        """A line across each step that a figure could take, from one clear square to the next."""
        if table[0] * table[1] > MOST_SQUARES:
            return np.array([], dtype=object)
        walls = shapely.MultiLineString(self._lines)
        taken = self._too_near(BASE)
        found = []
        shapely.prepare(walls)
        centres = np.mgrid[0.5 : table[0], 0.5 : table[1]].reshape(2, -1).T
        centres = centres[~shapely.intersects_xy(taken, centres)]
        for step in np.eye(2):
            starts = centres[~shapely.intersects_xy(taken, centres + step) & (centres + step < table).all(axis=1)]
            steps = shapely.linestrings(np.stack([starts, starts + step], axis=1))
            middles = starts[~shapely.intersects(walls, steps)] + step / 2
            across = step[::-1]  # two squares long, since a gap need not keep to the grid
            found += [shapely.LineString([middle - across, middle + across]) for middle in middles]
        return np.array(found, dtype=object)


def _is_walled_up(door: shapely.LineString, walls: shapely.MultiLineString) -> bool:
    """On the map itself, a wall is in the way of every step through it."""
    start, end = np.array(door.coords)[[0, -1]]
    step = (end - start)[::-1] * (1, -1) / door.length * 2 * SLIMMEST
    spots = np.linspace(start, end, 7)[1:-1]
    return bool(shapely.intersects(walls, shapely.linestrings(np.stack([spots - step, spots + step], axis=1))).all())
