"""The table as a line drawing, at any scale."""

import io
import math
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image
from reportlab.lib.colors import Color, black, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from shapely.geometry.base import BaseGeometry

from skirmish.engine.game import Game
from skirmish.engine.scenario import Objective
from skirmish.engine.state import Item, Model
from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Edge, Point, Shape, bearing
from skirmish.geometry.sightlines import visibility_polygon
from skirmish.render.drawing.lettering import Face
from skirmish.render.ground.disguise import disguised, secret_at_first
from skirmish.render.ground.lamps import Lamp, lamps_in, reaches_over
from skirmish.render.ground.underlay import part_of
from skirmish.render.sheets.labels import model_labels
from skirmish.render.sheets.stationery import FLAME, ink, side_ink, write
from skirmish.render.table.markers import glows_in
from skirmish.rules.core.changes import called
from skirmish.rules.overlays.patrols import patrol_of


class Stroke(NamedTuple):
    """A kind of line. Its width and dashes are in points."""

    colour: Color
    width: float
    dashes: tuple[float, ...] = ()


STROKES = {
    Terrain.WALL: Stroke(black, 1.9),
    Terrain.DOOR: Stroke(ink((150, 80, 20)), 3, (1, 1)),
    Terrain.WINDOW: Stroke(ink((30, 120, 200)), 1.9, (3, 1.2)),
    Terrain.LOW_WALL: Stroke(ink((130, 130, 130)), 1.3),
    Terrain.LADDER: Stroke(ink((150, 80, 20)), 7, (1, 1.6)),
    Terrain.ROOF: Stroke(ink((170, 50, 40)), 1.9),
    Terrain.HILL: Stroke(ink((150, 110, 40)), 1.3),
    Terrain.WOOD: Stroke(ink((20, 90, 40)), 1.9, (4, 1.5)),
    Terrain.FOLIAGE: Stroke(ink((30, 120, 50)), 0.9, (4, 1.5)),
    Terrain.ROUGH: Stroke(ink((120, 90, 50)), 0.9, (4, 1.5, 1, 1.5)),
    Terrain.MOSS: Stroke(ink((90, 140, 50)), 0.9, (1, 1.5)),
    Terrain.WATER: Stroke(ink((30, 120, 200)), 0.7),
    Terrain.PIT: Stroke(black, 1.1, (2, 1.5)),
    Terrain.ZONE: Stroke(ink((110, 70, 170)), 0.7, (7, 3)),
}
MOST_AVOIDED = 300  # labels
DOTS_TO_A_POINT = 2
BRIGHT = Stroke(FLAME, 0.6)
DIM = Stroke(FLAME, 0.5, (1, 2))
SECRET_DOOR = Stroke(ink((150, 60, 200)), 4.5, (2, 1))
PATROL = Stroke(black, 0.8, (5, 2))


def numbered(game: Game) -> list[tuple[str, Piece]]:
    """The terrain that the map shows, each piece with its number there. A secret door is a part of its wall."""
    pieces = (piece for piece in disguised(game.scenario, secret_at_first(game.scenario)) if piece.kind in STROKES)
    return [(str(number), piece) for number, piece in enumerate(pieces, 1)]


def secret_doors_shown(game: Game) -> list[Piece]:
    """Those that began as secrets, and that the reader knows of."""
    return [game.scenario.terrain[door] for door in sorted(secret_at_first(game.scenario) - game.state.secret_doors)]


def numbered_objectives(game: Game) -> list[tuple[str, Objective]]:
    """Those that are not hidden in another, each with its label: O1, O2 and so on."""
    shown = (objective for objective in game.scenario.objectives if not objective.hidden_in)
    return [(f"O{number}", objective) for number, objective in enumerate(shown, 1)]


def numbered_lights(game: Game) -> list[tuple[str, Item]]:
    """Whatever lies loose on the table, each with its label: L1, L2 and so on."""
    loose = (item for item in game.state.loose() if item.id not in glows_in(game))
    return [(f"L{number}", item) for number, item in enumerate(loose, 1)]


def use(page: Canvas, stroke: Stroke) -> None:
    """Draw the page's lines with this stroke from now on."""
    page.setStrokeColor(stroke.colour)
    page.setLineWidth(stroke.width)
    page.setDash(list(stroke.dashes))


class LineDrawing:
    """The table, or a part of it, on a printed page."""

    def __init__(self, page: Canvas, game: Game, bounds: Edge, scale: float, corner: Point) -> None:
        """That part of the table, at `scale` points to an inch, with its top left at `corner` on the page."""
        self.page = page
        self.game = game
        self.bounds = bounds
        self.scale = scale
        self.corner = corner
        self.size = min(10, 4.8 + scale / 11)
        self._view = shapely.box(*bounds)
        self._taken = [shapely.Polygon()]
        edges = (edge for _, piece in numbered(game) for edge in piece.shape.edges if not piece.shape.radius)
        self._lines = shapely.MultiLineString([[self.at(edge[:2]), self.at(edge[2:])] for edge in edges])
        shapely.prepare(self._lines)

    def at(self, point: Point) -> Point:
        """Where a spot on the table is on the page."""
        left, top, _, _ = self.bounds
        x, y = self.corner
        return x + (point[0] - left) * self.scale, y - (point[1] - top) * self.scale

    def trace(self, shape: BaseGeometry, stroke: Stroke) -> None:
        """Draw as much of a shape's outline as is in view."""
        use(self.page, stroke)
        for part in shapely.get_parts(shapely.get_parts(shape)):
            line = part.boundary if part.area else part
            for piece in shapely.get_parts(shapely.clip_by_rect(line, *self._view.buffer(1e-4).bounds)):
                path = self.page.beginPath()
                for number, point in enumerate(piece.coords):
                    if number == 0:
                        path.moveTo(*self.at(point))
                    else:
                        path.lineTo(*self.at(point))
                self.page.drawPath(path)

    def lay_picture(self, strength: float) -> None:
        """The table's own map or photograph, if it has one, faded towards white."""
        scenario = self.game.scenario
        left, top, right, bottom = self.bounds
        if scenario.picture:
            part = part_of(scenario.picture.data, scenario.table, self.bounds, self.scale * DOTS_TO_A_POINT)
            faded = Image.blend(Image.new("RGB", part.size, "white"), part, strength)
            file = io.BytesIO()
            faded.save(file, "JPEG", quality=85)
            self.page.drawImage(
                ImageReader(file), *self.at((left, bottom)), (right - left) * self.scale, (bottom - top) * self.scale
            )

    def draw(self) -> None:
        """Light, terrain, deployment zones, models and objectives, and then their labels."""
        game = self.game
        scenario = self.game.scenario
        self._draw_light()
        for _, piece in sorted(numbered(game), key=lambda each: -list(STROKES).index(each[1].kind)):
            outline = piece.shape.outline
            if piece.kind is Terrain.ZONE:
                outline = outline.buffer(-4 / self.scale) or outline  # clear of walls, if there is room
            self.trace(outline, STROKES[piece.kind])
        for number, side in enumerate(scenario.sides):
            if side.deploy:
                self.trace(side.deploy.outline, Stroke(side_ink(number), 0.9, (9, 3, 2, 3)))
        for door in secret_doors_shown(game):
            self.trace(door.shape.outline, SECRET_DOOR)
        labels = model_labels(scenario)
        for model in game.state.on_table():
            self._draw_patrol(model, labels[model.id])
        for model in game.state.on_table():
            self._token(
                model.at, model.radius * self.scale, side_ink(model.side), labels[model.id], model.side % 2 == 1
            )
        for label, item in numbered_lights(game):
            self._token(item.at, self.size * 0.9, FLAME, label, False)
        lying = [(label, objective) for label, objective in numbered_objectives(game) if not objective.carried_by]
        for label, objective in lying:
            self._token(objective.at, self.size * 0.9, black, label, False)
        for model in game.state.on_table():
            self._label(model.name[:16], [model.at], model.radius * self.scale, side_ink(model.side))
        for number, side in enumerate(scenario.sides):
            if side.deploy:
                self._label(f"{side.name[:20]}: deployment", _handles(side.deploy), 1.2, side_ink(number))
        for _, objective in lying:
            self._label(objective.name[:30], [objective.at], self.size * 0.9, black)
        for _, item in numbered_lights(game):
            if (name := called(game, item)) != f"the {item.gear.words}":
                self._label(name[:30], [item.at], self.size * 0.9, FLAME)
        for door in secret_doors_shown(game):
            self._label(f"{door.called[:30]}, secret", _handles(door.shape), 3, SECRET_DOOR.colour)
        for label, piece in numbered(game):
            if piece.name or piece.id:
                label += f": {piece.called[:30]}"
            if piece.locked:
                label += ", locked"
            if piece.barred:
                label += ", barred"
            if piece.height:
                label += f" ({piece.high} high)"
            if piece.light is not None:
                label += f": {piece.light.words}"
            anchors = _along_the_rim(piece.shape) if piece.kind is Terrain.HILL else _handles(piece.shape)
            self._label(label, anchors, 1.2, STROKES[piece.kind].colour)

    def _draw_patrol(self, model: Model, label: str) -> None:
        """Its route, with each point numbered in the order that it is walked."""
        if len(path := patrol_of(self.game, model)) < 2:
            return
        colour = side_ink(model.side)
        self.trace(shapely.LineString(path), PATROL._replace(colour=colour))
        for number, point in enumerate(self.game.scenario.recruits[model.id].patrol, 1):
            if model.distance_to(point):
                self.trace(shapely.Point(point).buffer(1.6 / self.scale), Stroke(colour, 1.6))
                self._label(f"{label} {number}", [point], 2.5, colour)

    def _draw_light(self) -> None:
        mesh = self.game.battlefield.mesh(self.game.state.open_doors)
        for lamp in lamps_in(self.game).values():
            reach = max(lamp.bright, lamp.dim)
            if lamp.soft or not self._view.dwithin(shapely.Point(lamp.at), reach):
                continue
            outline = visibility_polygon(mesh, lamp.at)
            if len(outline) > 2:
                seen = shapely.Polygon(outline).buffer(1e-4) - _dead_ground(self.game, lamp)
                for radius, stroke in ((lamp.bright, BRIGHT), (lamp.dim, DIM)):
                    rim = [bearing(lamp.at, lamp.heading + lamp.spread * n / 48, radius) for n in range(-48, 49)]
                    pool = shapely.Polygon(rim[:-1] if lamp.spread >= math.pi else [lamp.at, *rim])
                    self.trace(seen & pool.buffer(0), stroke)

    def _token(self, at: Point, radius: float, colour: Color, label: str, doubled: bool) -> None:
        if self._view.dwithin(shapely.Point(at), radius / self.scale):
            x, y = self.at(at)
            use(self.page, Stroke(colour, 1))
            self.page.setFillColor(white)
            self.page.circle(x, y, radius, fill=True)
            if doubled:
                self.page.circle(x, y, radius - 1.7, fill=True)
            write(self.page, (x, y), label, min(radius * min(0.95, 2.85 / len(label)), 18), Face.BOLD, colour)
            self._taken.append(shapely.box(x - radius, y - radius, x + radius, y + radius))

    def _label(self, text: str, anchors: list[Point], clear: float, colour: Color) -> None:
        """Beside the first anchor where it covers no line and no other label, or failing that the fewest."""
        wide = len(text) * self.size * 0.29
        high = self.size * 0.45
        sides = (0, -1), (0, 1), (1, 0), (-1, 0)
        spots = [
            (x + across * (clear + wide + 1), y + up * (clear + high + 1))
            for x, y in (self.at(anchor) for anchor in anchors if self._view.intersects(shapely.Point(anchor)))
            for across, up in sides
        ]
        if spots:
            boxes = shapely.box(*np.transpose([(x - wide, y - high, x + wide, y + high) for x, y in spots]))
            labels = shapely.intersects(boxes[:, None], self._taken[-MOST_AVOIDED:]).sum(axis=1)
            best = int((2 * labels + shapely.intersects(self._lines, boxes)).argmin())
            write(self.page, spots[best], text, self.size, Face.PLAIN, colour)
            self._taken.append(boxes[best])


def _dead_ground(game: Game, lamp: Lamp) -> BaseGeometry:
    """Where, within its reach, something with a height keeps its light from a model."""
    relief = game.battlefield.relief(game.state.open_doors, game.hooks.statures)
    if not len(relief.blocks):
        return shapely.Polygon()
    lattice = Lattice.over(Shape.circle(*lamp.at, max(lamp.bright, lamp.dim)).bounds, 0.02, 250_000)
    changes = np.diff(np.pad(~reaches_over(lamp, relief, lattice), ((0, 0), (1, 1))))
    columns, rows = np.nonzero(changes)  # in pairs: where a run of dark cells begins, and where it ends
    runs = shapely.union_all(shapely.box(columns[::2], rows[::2], columns[::2] + 1, rows[1::2]))
    return shapely.transform(runs.simplify(1.0), lambda cells: cells * lattice.step + lattice.corner).buffer(0)


def _handles(shape: Shape) -> list[Point]:
    """Spots that plainly belong to it: its inside, then the middles of its longest edges."""
    inside = [shape.outline.point_on_surface().coords[0]] if shape.outline.area > 2 or shape.radius else []
    edges = sorted(shape.edges, key=lambda edge: -math.dist(edge[:2], edge[2:]))[:6]
    along = [
        (ax + (bx - ax) * share, ay + (by - ay) * share) for share in (0.5, 0.25, 0.75) for ax, ay, bx, by in edges
    ]
    return [*((x, y) for x, y in inside), *(_along_the_rim(shape) if shape.radius else along)]


def _along_the_rim(shape: Shape) -> list[Point]:
    """For a hill, whose middle may be under another."""
    spots = (shape.outline.boundary.interpolate(n / 12, normalized=True) for n in range(12))
    return [(spot.x, spot.y) for spot in spots]
