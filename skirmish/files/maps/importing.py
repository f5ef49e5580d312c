"""Turns a Universal VTT map into a scenario, and says what had to be repaired, clipped or dropped."""

import base64
from pathlib import Path
from typing import Any

from skirmish.engine.wording import counted, joined
from skirmish.files.disk import pictures
from skirmish.files.editing.drafts import Draft
from skirmish.files.editing.own_numbers import numbers_file, with_own_numbers
from skirmish.files.editing.retyping import retyped
from skirmish.files.editing.typing_out import typed_out
from skirmish.files.maps.layout import Layout
from skirmish.files.maps.lights import lights_of
from skirmish.files.maps.passages import Passages
from skirmish.files.maps.vtt import Map, read_map
from skirmish.files.scenario.loading import MOST_LIGHTS
from skirmish.files.typed.mistakes import BadFile, Mistake, printable, quoted
from skirmish.geometry.shapes import Point

SCALES = 1.0, 1.5, 2.0, 3.0  # inches to a square
LONGEST_SIDE = 1000
MOST_PLACES_NAMED = 4


def import_map(path: Path, inches_per_square: float | None = None, open_doors: bool = False) -> tuple[Draft, list[str]]:
    """With `open_doors`, a see-through portal is an open door and not a window. Writes nothing. Raises BadFile."""
    try:
        importer = _Importer(path, read_map(path), inches_per_square, open_doors)
    except ValueError as error:
        raise BadFile([Mistake(str(path), None, str(error))]) from None
    draft = Draft(importer.text(), path.absolute().with_suffix(".yaml"), importer.pictures)
    if numbers_file().exists():
        draft = Draft(retyped(draft.now.text, with_own_numbers(draft.values())), draft.source, draft.pictures)
        importer.report.append(f"It has your own numbers, from {numbers_file()}.")
    return draft, importer.report


class _Importer:
    def __init__(self, path: Path, source: Map, scale: float | None, open_doors: bool) -> None:
        """Raises ValueError."""
        self.path = path
        self.source = source
        size = source.resolution.map_size
        self.pictures: dict[str, bytes] = {}
        if len(source.lights) > MOST_LIGHTS:
            raise ValueError(f"there are {len(source.lights):,} lights, and the limit is {MOST_LIGHTS:,}")
        wanted = [scale] if scale else SCALES
        scales = [each for each in wanted if all(1 <= side * each <= LONGEST_SIDE for side in (size.x, size.y))]
        if not scales:
            table = f'{size.x * wanted[0]:g} x {size.y * wanted[0]:g}"'
            raise ValueError(f'the table would be {table}, and a side must be 1 to {LONGEST_SIDE:,}"')
        in_squares = Layout(source, 1.0, open_doors)
        self.passages = Passages(in_squares)
        scale = self._least_scale(scales)
        self.layout = in_squares if scale == 1 else Layout(source, scale, open_doors)
        self.report = self.layout.report

    def _least_scale(self, scales: list[float]) -> float:
        """At which a base passes all that it ever will."""
        fewest = len(self.passages.too_narrow(scales[-1]))
        return next(scale for scale in scales if len(self.passages.too_narrow(scale)) <= fewest)

    def text(self) -> str:
        layout = self.layout
        kinds, lights = lights_of(layout)
        terrain: list[dict[str, Any]] = [{"kind": "wall", "line": wall} for wall in layout.walls]
        terrain += [{"kind": "low-wall", "line": outline} for outline in layout.furniture]
        terrain += [{"kind": each.kind, "line": each.line, "open": each.is_open or None} for each in layout.portals]
        name = printable(" ".join(self.path.stem.replace("_", " ").replace("-", " ").split()))[:120]
        values = {
            "name": name[:1].upper() + name[1:],
            "table": layout.table,
            "light": "moonlit",
            "ground": "flagstones",
        }
        text = typed_out(
            values | {"picture": self._picture(), "gear": kinds or None, "terrain": terrain, "lights": lights}
        )
        doors = sum(portal.kind == "door" for portal in layout.portals)
        segments = sum(len(wall) - 1 for wall in layout.walls)
        found = (
            (segments, "wall segment"),
            (doors, "door"),
            (len(layout.portals) - doors, "window"),
            (len(lights), "light"),
        )
        self.report[:0] = [
            f'At {layout.scale:g}" to a square, the table is {layout.table[0]:g} x {layout.table[1]:g}".',
            f"It has {joined([counted(*each) for each in found])}.",
        ]
        self._point_out("Some doors or gaps are too narrow for a 25 mm base", self.passages.too_narrow(layout.scale))
        self._point_out("Some doors open straight on to a wall, as they do on the map", self.passages.walled_up)
        return text

    def _point_out(self, trouble: str, squares: list[Point]) -> None:
        scale = self.layout.scale
        if places := [f"{x * scale:.0f}, {y * scale:.0f}" for x, y in squares]:
            named = "; ".join(list(dict.fromkeys(places))[:MOST_PLACES_NAMED])
            self.report.append(f"{trouble}. Look near these spots: {named}.")

    def _picture(self) -> dict[str, Any] | None:
        image = self.source.image
        if not image:
            self.report.append("The map has no picture, so the walls are drawn on flagstones.")
            return None
        try:
            is_name = image.lower().endswith(pictures.SUFFIXES)
            data = pictures.read_picture(self.path.parent, image) if is_name else base64.b64decode(image.split(",")[-1])
            name, jpeg = pictures.as_file(pictures.opened(data))
            self.pictures[name] = jpeg
        except ValueError as error:
            why = f"{quoted(printable(image))} {error}" if is_name else "it is damaged"
            self.report.append(f"Dropped the picture: {why}.")
            return None
        if self.source.environment.baked_lighting and self.source.lights:
            self.report.append("The picture has light painted into it, which stays when a light is put out.")
        return {"file": name, "shows_walls": True}
