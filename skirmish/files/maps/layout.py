"""A map's walls, doors and windows at one scale: cut to the table, and with their joints closed."""

import math
from itertools import pairwise

import shapely

from skirmish.files.maps.doors import Line, Portal, one_for_each_leaf, with_doorways_cut
from skirmish.files.maps.report import Report
from skirmish.files.maps.vtt import Corner, Map
from skirmish.files.scenario.loading import MOST_SEGMENTS
from skirmish.geometry.joints import near_misses
from skirmish.geometry.shapes import Point, length

NEAR_MISS = 0.05  # squares
LARGEST_OBJECT = 25  # squares of floor within an object's outline
LARGEST_PLINTH = 2.25  # the same, for one that is drawn as a wall


class Layout:
    """What stands on the table, in inches, and a `report` of what was repaired or dropped."""

    def __init__(self, source: Map, scale: float, open_doors: bool) -> None:
        """`scale` is inches to a square. Raises ValueError if there are too many walls."""
        self.source = source
        self.scale = scale
        self.near = NEAR_MISS * scale
        self.report = Report()
        size = source.resolution.map_size
        self.table = round(size.x * scale, 4), round(size.y * scale, 4)
        self.edge = shapely.box(0, 0, *self.table)
        segments = self._segments()
        portals = self._portals(open_doors)
        if (count := len(segments) + len(portals)) > MOST_SEGMENTS:
            raise ValueError(f"there are {count:,} wall segments, and the limit is {MOST_SEGMENTS:,}")
        segments, cut = with_doorways_cut(segments, portals, self.near)
        self.report.tell("Cut", cut, "wall", "that ran on through a door or a window")
        self.portals, jambs = one_for_each_leaf(portals, segments, self.near, scale)
        self.report.tell("Joined", len(portals) - len(self.portals), "portal", "to others of the same door or window")
        merged = shapely.get_parts(shapely.line_merge(shapely.MultiLineString([*segments, *jambs])))
        self.walls: list[Line] = [list(line.coords) for line in merged]
        self.furniture = self._take_out_lit_furniture()
        self._seal()

    def inches(self, corner: Corner) -> Point:
        """Where a point of the map falls on the table."""
        origin = self.source.resolution.map_origin
        return round((corner.x - origin.x) * self.scale, 4), round((corner.y - origin.y) * self.scale, 4)

    def _clipped(self, lines: list[Line], noun: str) -> list[Line | None]:
        """Each two-point line, cut to the table; none where nothing is left."""
        kept: list[Line | None] = []
        empty = outside = cut = 0
        for a, b in lines:
            is_whole = all(0 <= at <= side for end in (a, b) for at, side in zip(end, self.table, strict=True))
            if is_whole:
                part = [a, b]
            else:
                part = shapely.get_coordinates(shapely.LineString([a, b]) & self.edge).round(4).tolist()
            kept.append([(x, y) for x, y in part] if length(part) else None)
            empty += a == b
            outside += a != b and not kept[-1]
            cut += bool(kept[-1]) and not is_whole
        self.report.tell("Dropped", empty, noun, "of no length")
        self.report.tell("Dropped", outside, noun, "outside the picture")
        self.report.tell("Clipped", cut, noun, "at the map's edge")
        return kept

    def _segments(self) -> list[Line]:
        outlines = [*self.source.line_of_sight, *self.source.objects_line_of_sight]
        self.report.tell("Dropped", sum(len(line) == 1 for line in outlines), "wall", "of only one point")
        segments = [list(pair) for line in outlines for pair in pairwise(map(self.inches, line))]
        once = dict.fromkeys(tuple(sorted(line)) for line in self._clipped(segments, "wall segment") if line)
        return [list(line) for line in once]

    def _portals(self, open_doors: bool) -> list[Portal]:
        placed = [portal for portal in self.source.portals if portal.bounds]
        found = []
        self.report.tell("Dropped", len(self.source.portals) - len(placed), "portal", "with no place on the map")
        lines = [[self.inches(portal.bounds[0]), self.inches(portal.bounds[-1])] for portal in placed]
        for portal, whole, line in zip(placed, lines, self._clipped(lines, "portal"), strict=True):
            if line:
                kind = "door" if portal.closed or open_doors else "window"
                found.append(Portal(line, kind, open_doors and not portal.closed, line == whole))
        return found

    def _take_out_lit_furniture(self) -> list[Line]:
        """A table with a candle on it is low, or the light would be shut in."""
        lights = shapely.MultiPoint([self.inches(light.position) for light in self.source.lights if light.range > 0])
        portals = shapely.MultiLineString([portal.line for portal in self.portals])
        objects = {self.inches(corner) for line in self.source.objects_line_of_sight for corner in line}

        def is_lit_furniture(wall: Line) -> bool:
            if len(wall) < 4 or math.dist(wall[0], wall[-1]) > self.near:
                return False
            top = shapely.make_valid(shapely.Polygon(wall))
            is_object = objects.issuperset(wall)
            is_small = top.area <= (LARGEST_OBJECT if is_object else LARGEST_PLINTH) * self.scale**2
            if not (is_small and top.buffer(-self.near / 5).intersects(lights)) or top.dwithin(portals, self.near):
                return False
            # A ring that other walls run into is a length of thick wall.
            others = shapely.MultiLineString([other for other in self.walls if other is not wall])
            return is_object or not top.dwithin(others, self.near)

        furniture = [wall for wall in self.walls if is_lit_furniture(wall)]
        self.walls = [wall for wall in self.walls if wall not in furniture]
        self.report.tell("Made a low wall of", len(furniture), "object", "with a light on it")
        return furniture

    def _seal(self) -> None:
        """Close each gap where a line just misses another, so that no light leaks through."""
        walls = self.walls
        wall_count = len(walls)
        lines = [[*line] for line in (*walls, *(portal.line for portal in self.portals))]
        grown = set[tuple[int, int]]()
        corners = [(n, corner) for n, line in enumerate(lines) for corner in (0, -1)]
        corners += [(n, corner) for n, line in enumerate(lines) for corner in range(1, len(line) - 1)]
        joints = near_misses(lines, self.table, self.near, corners)
        for line, corner, to, _ in joints:
            start = lines[line][corner]
            if self._widen_a_door(start, to) or self._widen_a_door(to, start):
                continue
            if line < wall_count and corner < 1 and (line, corner) not in grown:
                walls[line].insert(0 if corner == 0 else len(walls[line]), to)
            else:  # a window or a bend keeps its shape, and a sliver of wall fills the gap
                walls.append([start, to])
            grown.add((line, corner))
        widest = max((joint.gap for joint in joints), default=0)
        self.report.tell(
            "Repaired", len(joints), "joint", f'where a wall just missed another, by at most {widest:.3f}"'
        )

    def _widen_a_door(self, end: Point, to: Point) -> bool:
        """If one ends there. Filling that gap with wall would narrow the doorway."""
        for door in (portal for portal in self.portals if portal.kind == "door" and end in portal.line):
            if end == door.line[0]:
                door.line.insert(0, to)
            elif end == door.line[-1]:
                door.line.append(to)
            else:
                continue
            door.line = [(x, y) for x, y in door.shape.simplify(0).coords]
            return True
        return False
