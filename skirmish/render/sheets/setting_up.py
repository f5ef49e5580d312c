"""The set-up map, each piece's measurements, and the table at full size."""

import math
from collections.abc import Iterator
from functools import partial

import shapely
from reportlab.lib.colors import black
from reportlab.lib.units import inch
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, PageBreak

from skirmish.engine.game import Game
from skirmish.engine.scenario import MM, Arrival, Objective, Recruit
from skirmish.engine.state import Stance
from skirmish.engine.terrain import Piece, Terrain
from skirmish.engine.wording import counted, joined
from skirmish.geometry.shapes import Edge, Point, Shape
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.labels import model_labels
from skirmish.render.sheets.line_drawing import (
    BRIGHT,
    DIM,
    PATROL,
    SECRET_DOOR,
    STROKES,
    LineDrawing,
    Stroke,
    numbered,
    numbered_lights,
    numbered_objectives,
    secret_doors_shown,
    use,
)
from skirmish.render.sheets.readers import recruits_known
from skirmish.render.sheets.stationery import FAINT, GREY, Drawing, font, heading, ruled, title, words, write
from skirmish.render.story.standings import capitalised, lock_words
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.rules.core.changes import called
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.overlays.patrols import patrol_of

MOST_CORNERS = 12
MOST_TILES = 200
EDGES = "West", "North", "East", "South"
Row = tuple[str, ...]


def map_page(game: Game, units: Units) -> Iterator[Flowable]:
    """The scenario's name, and the whole table with a grid and a key."""
    yield title(game.scenario.name)
    yield Drawing(partial(draw_map, game, units))


def draw_map(game: Game, units: Units, page: Canvas, width: float, height: float) -> None:
    """The whole table, as large as fits in that many points."""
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
    kinds = {piece.kind for _, piece in numbered(game)}
    key = [(kind.replace("-", " "), stroke) for kind, stroke in STROKES.items() if kind in kinds]
    if secret_doors_shown(game):
        key.append(("secret door", SECRET_DOOR))
    if any(patrol_of(game, model) for model in game.state.on_table()):
        key.append(("patrol", PATROL))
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
    yield title("Setting up")
    if scenario.briefing:
        yield words(scenario.briefing, 9.5, Face.TYPED, spaceAfter=8)
    yield words(
        f"The table is {units(scenario.table[0])} west to east and {units(scenario.table[1])} north to south. "
        f"Each figure is in {units.name.lower()} from that edge: to the middle of a model, light or objective, "
        "and to the nearest part of a piece of terrain. A corner is given from the west edge, then the north."
    )
    spot_rows = [
        model_row(game, recruit, units) for side in range(len(scenario.sides)) for recruit in recruits_known(game, side)
    ]
    for label, item in numbered_lights(game):
        note = "lit" if item.lit else "unlit"
        name = called(game, item).removeprefix("the ")
        if name != item.gear.words:
            note = f"{item.gear.words}, {note}"
        if game.hooks.reaches[item.gear.name].spread < math.pi:
            note += f", facing {(math.degrees(item.heading) + 90) % 360:.0f} degrees from north"
        spot_rows.append(_row(game, label, capitalised(name), (*item.at, *item.at), note, units))
    for label, each in numbered_objectives(game):
        bounds = None if each.carried_by else (*each.at, *each.at)
        spot_rows.append(_row(game, label, each.name, bounds, objective_words(game, each), units))
    shape_rows = [terrain_row(game, label, piece, units) for label, piece in numbered(game)]
    for side in scenario.sides:
        if side.deploy:
            form = _form(side.deploy, units)
            shape_rows.append(_row(game, "", f"Deployment: {side.name}", side.deploy.bounds, form, units))
    yield from measured("Models, lights and objectives", spot_rows, width)
    yield from measured("Terrain", shape_rows, width)


def measured(name: str, rows: list[Row], width: float) -> Iterator[Flowable]:
    """A heading, and a table of distances from each edge. Nothing, if there are no rows."""
    if rows:
        yield from (CondPageBreak(80), heading(name))
        yield ruled(["No.", "What", *EDGES, ""], rows, [24, 122, 34, 34, 34, 34, width - 282])


def _row(game: Game, label: str, what: str, bounds: Edge | None, note: str, units: Units) -> Row:
    if not bounds:
        return label, what, "", "", "", "", note
    left, top, right, bottom = bounds
    across, down = game.scenario.table
    return label, what, *(units.figure(inches) for inches in (left, top, across - right, down - bottom)), note


def model_row(game: Game, recruit: Recruit, units: Units) -> Row:
    """Where it starts or comes on, and any route that it walks."""
    model = game.models[recruit.id]
    facts = [f"{2 * recruit.radius / MM:.0f} mm base", *(mark for mark in (SENTRY, ASLEEP) if mark in model.marks)]
    if recruit.hidden:
        facts.append("starts hidden")
    if recruit.arrives:
        facts.append(f"arrives {when_it_comes(recruit.arrives)}")
    if recruit.one_of:
        choices = [each if isinstance(each, str) else _corner(each, units) for each in recruit.one_of]
        facts.append(f"roll for its place: {joined(choices, 'or')}")
    if recruit.patrol:
        facts.append(f"walks {' to '.join(_corner(point, units) for point in recruit.patrol)}")
    has_no_spot = recruit.one_of or (recruit.arrives in (Arrival.EVENT, Arrival.FOUND) and not any(recruit.at))
    what = f"{recruit.name} ({game.scenario.sides[model.side].name})"
    bounds = None if has_no_spot else (*recruit.at, *recruit.at)
    return _row(game, model_labels(game.scenario)[recruit.id], what, bounds, ", ".join(facts), units)


def objective_words(game: Game, objective: Objective) -> str:
    """What can be done with it, and what it does."""
    facts = ["objective"]
    if objective.carried_by:
        is_known = game.models[objective.carried_by].stance is not Stance.UNSEEN
        facts.append(f"carried by {game.models[objective.carried_by].name if is_known else 'someone unseen'}")
    elif objective.carry:
        facts.append("can be carried")
    if objective.search:
        facts.append("to be searched")
    if objective.work:
        facts.append(f"takes {counted(objective.work, 'action')} of work")
    if objective.needs_light:
        facts.append("needs light")
    if objective.glows:
        facts.append(f"glows like a {objective.glows}")
    if objective.bearer:
        facts.append(f"its bearer: {joined(objective.bearer)}")
    return ", ".join(facts)


def terrain_row(game: Game, label: str, piece: Piece, units: Units) -> Row:
    """What it is, where and of what shape, and how any lock opens."""
    note = _form(piece.shape, units)
    if piece.height:
        note += f"; {units(piece.height)} high"
    if piece.locked:
        note += f". {lock_words(game, piece)}"
    return _row(game, label, _name(piece), piece.shape.bounds, note, units)


def _name(piece: Piece) -> str:
    kind = piece.kind.replace("-", " ")
    facts = [f"{capitalised(piece.called)}: {kind}" if piece.name or piece.id else kind.capitalize()]
    if piece.look:
        facts.append(piece.look)
    if piece.light is not None:
        facts.append(piece.light.words)
    states = {"raised": piece.raised, "barred": piece.barred, "secret": piece.secret, "locked": piece.locked}
    facts += [word for word, is_so in states.items() if is_so]
    if piece.kind is Terrain.DOOR and not piece.locked:
        facts.append("open" if piece.open else "shut")
    return ", ".join(facts)


def _corner(point: Point, units: Units) -> str:
    return f"({units.figure(point[0])},\u00a0{units.figure(point[1])})"


def _form(shape: Shape, units: Units) -> str:
    left, top, right, bottom = shape.bounds
    if shape.radius:
        return f"round, {units(2 * shape.radius)} across"
    if shape.is_rect:
        return f"{units(right - left)} by {units(bottom - top)}"
    corners = " to ".join(_corner(point, units) for point in shape.points[:MOST_CORNERS])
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
