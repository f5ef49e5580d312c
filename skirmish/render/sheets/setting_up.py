"""The set-up map, each piece's measurements, and the table at full size."""

import math
from collections.abc import Iterator
from functools import partial

import shapely
from reportlab.lib.colors import black
from reportlab.lib.units import inch
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, PageBreak

from skirmish.engine.battlefield import Piece, Terrain
from skirmish.engine.game import Game
from skirmish.engine.scenario import MM
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import Edge, Point, Shape
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.labels import model_labels
from skirmish.render.sheets.line_drawing import (
    BRIGHT,
    DIM,
    STROKES,
    LineDrawing,
    Stroke,
    numbered,
    numbered_lights,
    use,
)
from skirmish.render.sheets.stationery import FAINT, GREY, Drawing, font, heading, ruled, title, words, write

MOST_CORNERS = 12
MOST_TILES = 200
EDGES = "West", "North", "East", "South"


def map_page(game: Game, units: Units) -> Iterator[Flowable]:
    """The scenario's name, and the whole table with a grid and a key."""
    yield title(game.scenario.name)
    yield Drawing(partial(_draw_map, game, units))


def _draw_map(game: Game, units: Units, page: Canvas, width: float, height: float) -> None:
    across, down = game.scenario.table
    margin = 16
    scale = min((width - 2 * margin) / across, (height - 2 * margin - 8) / down)
    plan = LineDrawing(page, game, (0, 0, across, down), scale, ((width - across * scale) / 2, height - margin))
    plan.lay_picture(0.35)
    steps = (1, 2, 3, 6, 12, 24, 48, 96, 192) if units is Units.INCHES else (2, 5, 10, 20, 50, 100, 200, 500)
    step = next((each for each in steps if each * scale / units.per_inch > 48), steps[-1]) / units.per_inch
    for mark in (n * step for n in range(int(max(across, down) / step) + 1)):
        for side, ends, (dx, dy) in (
            (across, [(mark, 0), (mark, down)], (0, 7)),
            (down, [(0, mark), (across, mark)], (-10, 0)),
        ):
            if mark <= side:
                plan.trace(shapely.LineString(ends), Stroke(FAINT, 0.25))
                write(page, (plan.at(ends[0])[0] + dx, plan.at(ends[0])[1] + dy), units.figure(mark), 7, colour=GREY)
    plan.trace(shapely.box(0, 0, across, down), Stroke(black, 0.6))
    plan.draw()
    kinds = {piece.kind for piece in game.scenario.terrain}
    key = [(kind.replace("-", " "), stroke) for kind, stroke in STROKES.items() if kind in kinds]
    x, y = 0.0, plan.at((0, down))[1] - 16
    for name, stroke in (
        *key,
        ("bright", BRIGHT),
        ("dim", DIM),
        (f"North is at the top; figures are {units.name.lower()}.", None),
    ):
        length = page.stringWidth(name, font(Face.PLAIN), 7.5)
        if x + length + 19 >= width:
            x = 0
            y -= 11
        if stroke:
            use(page, stroke)
            page.line(x, y, x + 16, y)
        write(page, (x + 19 + length / 2, y), name, 7.5)
        x += length + 27


def measurements(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    """The briefing, and how far everything is from each edge of the table."""
    scenario = game.scenario

    def from_edges(bounds: Edge) -> list[str]:
        left, top, right, bottom = bounds
        return [units.figure(inches) for inches in (left, top, scenario.table[0] - right, scenario.table[1] - bottom)]

    yield title("Setting up")
    if scenario.briefing:
        yield words(scenario.briefing, 9.5, Face.TYPED, spaceAfter=8)
    yield words(
        f"The table is {units(scenario.table[0])} west to east and {units(scenario.table[1])} north to south. "
        f"Each figure is in {units.name.lower()} from that edge: to the middle of a model, light or objective, "
        "and to the nearest part of a piece of terrain. A corner is given from the west edge, then the north."
    )
    labels = model_labels(scenario)
    spots: list[tuple[str, str, Point, str]] = []
    for side in scenario.sides:
        for recruit in side.models:
            note = f"{2 * recruit.radius / MM:.0f} mm base"
            if recruit.arrives:
                note += f", arrives in round {recruit.arrives}"
            spots.append((labels[recruit.id], f"{recruit.name} ({side.name})", recruit.at, note))
    for label, item in numbered_lights(game):
        note = "lit" if item.lit else "unlit"
        if game.hooks.reaches[item.gear.name].spread < math.pi:
            note += f", facing {(math.degrees(item.heading) + 90) % 360:.0f} degrees from north"
        spots.append((label, item.gear.words.capitalize(), item.at, note))
    spots += [(f"O{n}", each.name, each.at, "objective") for n, each in enumerate(scenario.objectives, 1)]
    shapes = [(label, _name(piece), piece.shape) for label, piece in numbered(game)]
    shapes += [("", f"Deployment: {side.name}", side.deploy) for side in scenario.sides if side.deploy]
    spot_rows = [(label, what, *from_edges((*at, *at)), note) for label, what, at, note in spots]
    shape_rows = [(label, what, *from_edges(shape.bounds), _form(shape, units)) for label, what, shape in shapes]
    for name, rows in (("Models, lights and objectives", spot_rows), ("Terrain", shape_rows)):
        if rows:
            yield from (CondPageBreak(80), heading(name))
            yield ruled(["No.", "What", *EDGES, ""], rows, [24, 122, 34, 34, 34, 34, width - 282])


def _name(piece: Piece) -> str:
    facts = [piece.kind.replace("-", " ").capitalize()]
    if piece.look:
        facts.append(piece.look)
    if piece.light is not None:
        facts.append(piece.light.words)
    if piece.raised:
        facts.append("raised")
    if piece.kind is Terrain.DOOR:
        facts.append("open" if piece.open else "shut")
    return ", ".join(facts)


def _form(shape: Shape, units: Units) -> str:
    left, top, right, bottom = shape.bounds
    if shape.radius:
        return f"round, {units(2 * shape.radius)} across"
    if shape.is_rect:
        return f"{units(right - left)} by {units(bottom - top)}"
    corners = " to ".join(f"({units.figure(x)},\u00a0{units.figure(y)})" for x, y in shape.points[:MOST_CORNERS])
    rest = len(shape.points) - MOST_CORNERS
    if rest > 0:
        corners += f", and {counted(rest, 'more corner')} as on the map"
    return f"outline: {corners}" if shape.filled else corners


def tiles(game: Game, width: float, height: float) -> Iterator[Flowable]:
    """Raises ValueError if there would be too many."""
    across, down = game.scenario.table
    size = (int(width / inch * 2) / 2, int((height - 30) / inch * 2) / 2)
    columns = math.ceil(across / size[0])
    rows = math.ceil(down / size[1])
    if columns * rows > MOST_TILES:
        raise ValueError(f"at full size this table takes {columns * rows:,} sheets, and the limit is {MOST_TILES}")

    def draw(bounds: Edge, page: Canvas, width: float, height: float) -> None:
        plan = LineDrawing(page, game, bounds, inch, (0, height - 4))
        plan.lay_picture(1)
        plan.trace(shapely.box(*bounds), Stroke(GREY, 0.4, (2, 2)))
        frame = page.beginPath()
        frame.rect(*plan.at((bounds[0], bounds[3])), (bounds[2] - bounds[0]) * inch, (bounds[3] - bounds[1]) * inch)
        page.clipPath(frame, stroke=False)
        plan.draw()

    for row in range(rows):
        for column in range(columns):
            left, top = column * size[0], row * size[1]
            yield PageBreak()
            yield words(
                f"Row {row + 1} of {rows} from the north, sheet {column + 1} of {columns} from the west. "
                f'Print at actual size and cut on the dashes. A whole tile is {size[0]:g} by {size[1]:g}".'
            )
            yield Drawing(partial(draw, (left, top, min(across, left + size[0]), min(down, top + size[1]))))
