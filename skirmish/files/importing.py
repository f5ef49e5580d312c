"""Turns a Universal VTT map into a scenario, and says what had to be repaired, clipped or dropped."""

import base64
import math
from itertools import pairwise
from pathlib import Path
from typing import Any

import shapely

from skirmish.engine.scenario import MM
from skirmish.engine.wording import counted
from skirmish.files import pictures
from skirmish.files.drafts import Draft
from skirmish.files.mistakes import BadFile, Mistake, printable, quoted
from skirmish.files.own_numbers import numbers_file, with_own_numbers
from skirmish.files.retyping import retyped
from skirmish.files.scenarios import MOST_LIGHTS, MOST_SEGMENTS
from skirmish.files.typing_out import typed_out
from skirmish.files.vtt import Corner, Map, read_map
from skirmish.geometry.joints import near_misses
from skirmish.geometry.shapes import Point, bearing, length

SCALES = 1.0, 1.5, 2.0  # inches to a square
NEAR_MISS = 0.05  # squares
Line = list[Point]


def import_map(path: Path, inches_per_square: float | None = None, open_doors: bool = False) -> tuple[Draft, list[str]]:
    """With `open_doors`, a see-through portal is an open door and not a window. Writes nothing. Raises BadFile."""
    importer = _Importer(path, read_map(path), inches_per_square, open_doors)
    draft = Draft(importer.text(), path.absolute().with_suffix(".yaml"), importer.pictures)
    if numbers_file().exists():
        draft = Draft(retyped(draft.now.text, with_own_numbers(draft.values())), draft.source, draft.pictures)
        importer.report.append(f"It has your own numbers, from {numbers_file()}.")
    return draft, importer.report


class _Importer:
    def __init__(self, path: Path, source: Map, scale: float | None, open_doors: bool) -> None:
        self.path, self.source, self.open_doors = path, source, open_doors
        self.pictures: dict[str, bytes] = {}
        self.report: list[str] = []
        self.scale, size = scale or self._least_scale(), source.resolution.map_size
        self.table = round(size.x * self.scale, 4), round(size.y * self.scale, 4)
        if not all(1 <= side <= 1000 for side in self.table):
            raise self._refused('the table would be {:g} x {:g}", and a side must be 1 to 1,000"'.format(*self.table))
        self.edge = shapely.box(0, 0, *self.table)

    def text(self) -> str:
        walls, portals = self._walls(), self._portals()
        segments = sum(len(wall) - 1 for wall in walls) + len(portals)
        for count, most, what in (
            (segments, MOST_SEGMENTS, "wall segments"),
            (len(self.source.lights), MOST_LIGHTS, "lights"),
        ):
            if count > most:
                raise self._refused(f"there are {count:,} {what}, and the limit is {most:,}")
        self._seal(walls, [portal["line"] for portal in portals])
        kinds, lights = self._lights([*walls, *(portal["line"] for portal in portals)])
        terrain = [*({"kind": "wall", "line": wall} for wall in walls), *portals]
        name = printable(" ".join(self.path.stem.replace("_", " ").replace("-", " ").split()))[:120]
        values = {"name": name[:1].upper() + name[1:], "table": self.table, "light": "moonlit", "ground": "flagstones"}
        text = typed_out(
            values | {"picture": self._picture(), "gear": kinds or None, "terrain": terrain, "lights": lights}
        )
        doors = sum(portal["kind"] == "door" for portal in portals)
        found = (segments - len(portals), "wall segment"), (doors, "door"), (len(portals) - doors, "window")
        self.report[:0] = [
            f'At {self.scale:g}" to a square, the table is {self.table[0]:g} x {self.table[1]:g}".',
            "It has " + ", ".join(counted(*each) for each in found) + f" and {counted(len(lights), 'light')}.",
        ]
        return text

    def _refused(self, cause: str) -> BadFile:
        return BadFile([Mistake(str(self.path), None, cause)])

    def _tell(self, verb: str, count: int, noun: str, rest: str) -> None:
        self.report += [f"{verb} {counted(count, noun)} {rest}."] * bool(count)

    def _least_scale(self) -> float:
        doors = (door.bounds for door in self.source.portals if door.closed or self.open_doors)
        widths = [width for ends in doors if (width := length([(end.x, end.y) for end in ends]))]
        scale = next((scale for scale in SCALES if min(widths, default=1) * scale > 25 * MM), SCALES[-1])
        self._tell("Kept", sum(width * scale <= 25 * MM for width in widths), "door", "too narrow for a 25 mm base")
        return scale

    def _inches(self, corner: Corner) -> Point:
        origin = self.source.resolution.map_origin
        return round((corner.x - origin.x) * self.scale, 4), round((corner.y - origin.y) * self.scale, 4)

    def _clipped(self, lines: list[Line], noun: str) -> list[Line | None]:
        """Each two-point line, cut to the table; none where nothing is left."""
        kept: list[Line | None] = []
        empty = outside = cut = 0
        for a, b in lines:
            whole = all(0 <= at <= side for end in (a, b) for at, side in zip(end, self.table, strict=True))
            part = (
                [a, b] if whole else shapely.get_coordinates(shapely.LineString([a, b]) & self.edge).round(4).tolist()
            )
            kept.append([(x, y) for x, y in part] if length(part) else None)
            empty, outside, cut = (
                empty + (a == b),
                outside + (a != b and not kept[-1]),
                cut + bool(kept[-1] and not whole),
            )
        self._tell("Dropped", empty, noun, "of no length")
        self._tell("Dropped", outside, noun, "outside the picture")
        self._tell("Clipped", cut, noun, "at the map's edge")
        return kept

    def _walls(self) -> list[Line]:
        outlines = [*self.source.line_of_sight, *self.source.objects_line_of_sight]
        segments = [list(pair) for line in outlines for pair in pairwise(map(self._inches, line))]
        once = dict.fromkeys(tuple(sorted(line)) for line in self._clipped(segments, "wall segment") if line)
        merged = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(list(once))))
        return [list(line.coords) for line in merged]

    def _portals(self) -> list[dict[str, Any]]:
        portals, found = [portal for portal in self.source.portals if portal.bounds], list[dict[str, Any]]()
        lines = [[self._inches(portal.bounds[0]), self._inches(portal.bounds[-1])] for portal in portals]
        for portal, line in zip(portals, self._clipped(lines, "portal"), strict=True):
            if line:
                is_door = portal.closed or self.open_doors
                found.append({"kind": "door" if is_door else "window", "line": line})
                found[-1]["open"] = True if is_door and not portal.closed else None
        return found

    def _seal(self, walls: list[Line], portals: list[Line]) -> None:
        lines, grown = [[*line] for line in (*walls, *portals)], set[tuple[int, int]]()
        corners = [(n, corner) for n, line in enumerate(lines) for corner in (0, -1)]
        corners += [(n, corner) for n, line in enumerate(lines) for corner in range(1, len(line) - 1)]
        count, joints = len(walls), near_misses(lines, self.table, NEAR_MISS * self.scale, corners)
        for line, corner, to, _ in joints:
            if line < count and corner < 1 and (line, corner) not in grown:
                walls[line].insert(corner and len(walls[line]), to)
            else:  # a door or a bend keeps its shape, and a sliver of wall fills the gap
                walls.append([lines[line][corner], to])
            grown.add((line, corner))
        widest = max((joint.gap for joint in joints), default=0)
        self._tell("Repaired", len(joints), "joint", f'where a wall just missed another, by at most {widest:.3f}"')

    def _lights(self, walls: list[Line]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        solid, names, lights = shapely.MultiLineString(walls), dict[tuple[float, str], str](), []
        shapely.prepare(solid)
        shining, moved = [light for light in self.source.lights if light.range > 0], 0
        for light in shining:
            if self.edge.intersects(shapely.Point(at := self._inches(light.position))):
                around = (bearing(at, n * 2.4, 0.02 * math.sqrt(n)) for n in range(200))
                free = (
                    s for s in around if self.edge.intersects(p := shapely.Point(s)) and not solid.dwithin(p, 0.001)
                )
                spot, kind = next(free, at), (min(light.range * self.scale, 10_000), light.color[-6:].lower())
                lights.append({"kind": names.setdefault(kind, f"map-light-{len(names) + 1}"), "at": spot})
                moved += spot != at
        self._tell("Dropped", len(self.source.lights) - len(shining), "light", "of no range")
        self._tell("Dropped", len(shining) - len(lights), "light", "outside the picture")
        self._tell("Moved", moved, "light", "a hair, out of a wall")
        kinds = {
            name: {
                "traits": ["flame", "fixed"],
                "light": {"bright": reach / 2, "dim": reach, "colour": [*bytes.fromhex(rgb)]},
            }
            for (reach, rgb), name in names.items()
        }
        return kinds, lights

    def _picture(self) -> dict[str, Any] | None:
        image = self.source.image
        if not image:
            self.report.append("The map has no picture, so the walls are drawn on flagstones.")
            return None
        try:
            is_name = image.lower().endswith(pictures.SUFFIXES)
            data = pictures.read_picture(self.path.parent, image) if is_name else base64.b64decode(image.split(",")[-1])
            name, self.pictures[name] = pictures.as_file(pictures.opened(data))
        except ValueError as error:
            why = f"{quoted(printable(image))} {error}" if is_name else "it is damaged"
            self.report.append(f"Dropped the picture: {why}.")
            return None
        if self.source.environment.baked_lighting and self.source.lights:
            self.report.append("The picture has light painted into it, which stays when a light is put out.")
        return {"file": name, "shows_walls": True}
