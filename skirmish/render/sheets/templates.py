"""Measuring aids at true scale, and the ruler that shows whether the printer kept it."""

import math
from collections.abc import Iterator
from functools import partial

from reportlab.lib.colors import black
from reportlab.lib.units import cm, inch
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepTogether, PageBreak

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import MM
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.line_drawing import Stroke, use
from skirmish.render.sheets.stationery import FAINT, FLAME, GREY, Drawing, heading, title, words, write
from skirmish.rules.core.nightfall import levels_in_play
from skirmish.rules.core.settings import CLOSE, LONG, MEDIUM

BASE = 25 * MM / 2  # inches: the radius of a usual base
STRIP = 6  # inches to a strip
LONGEST = 48  # inches, past which no strip is printed
CUT = Stroke(black, 0.6)
Bands = list[tuple[float, str]]  # each ends that far out


def templates(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    """Rings for the halo and Close, then strips for the ranges and the darkness saves."""
    optics = game.hooks.optics
    ranges: Bands = sorted((game[each], each.name.capitalize()) for each in (CLOSE, MEDIUM, LONG))
    strips = {"Ranges": ranges}
    reaches = {
        level.words.capitalize(): optics.effective_ranges[optics.counts_as[level]]
        for level in levels_in_play(game)
        if optics.counts_as[level] != Level.TOTAL_DARKNESS
    }
    for name, reach in (reaches | {"Fog": optics.fog}).items():
        if 0 < reach < math.inf:
            strips[name] = [(reach * n, f"{save}+ save") for n, save in enumerate(optics.band_saves, 1)]
    rings = [(optics.halo, "Halo"), (optics.close, "Close")]
    whole = [ring for ring in rings if ring[0] > 0 and 2 * (ring[0] + BASE) * inch <= width]
    parts = [ring for ring in rings if ring[0] > 0 and ring not in whole and (ring[0] + BASE) * inch <= width]
    if whole:
        yield from _head("Templates")
        for ring in whole:
            yield Drawing(partial(_draw_ring, *ring, units), 2 * (ring[0] + BASE) * inch + 16)
        yield PageBreak()
    for ring in parts:
        yield from _head(f"Template: {ring[1]}")
        yield Drawing(partial(_draw_fan, [*whole, ring], units), (ring[0] + BASE) * inch + 16)
        yield PageBreak()
    yield from _head("Measuring strips")
    yield words("Glue each strip over the tab of the one before. Put the 0 against the shooter's base.")
    for name, bands in strips.items():
        starts = range(0, math.ceil(min(bands[-1][0], LONGEST)), STRIP)
        rows = (Drawing(partial(_draw_strip, name, bands, start, units), 0.62 * inch) for start in starts)
        yield KeepTogether([heading(name), *rows])


def _head(name: str) -> Iterator[Flowable]:
    yield title(name)
    yield words("Print at actual size, not 'fit to page'. This ruler must measure 6 inches above and 15 cm below.")
    yield Drawing(_draw_ruler, 0.72 * inch)


def _draw_ruler(page: Canvas, width: float, height: float) -> None:
    use(page, Stroke(black, 0.5))
    left = 4
    y = height / 2
    page.line(left, y, left + 6 * inch, y)
    for unit, count, parts, way in ((inch, 6, 4, 1), (cm, 15, 2, -1)):
        for n in range(count * parts + 1):
            x = left + n * unit / parts
            page.line(x, y, x, y + way * (4 if n % parts else 9))
            if not n % parts:
                write(page, (x, y + way * 14), str(n // parts), 7)


def _draw_ring(reach: float, name: str, units: Units, page: Canvas, width: float, height: float) -> None:
    x, y = width / 2, height / 2
    for radius, stroke in ((BASE, CUT), (reach, Stroke(FLAME, 0.6, (3, 3))), (reach + BASE, CUT)):
        use(page, stroke)
        page.circle(x, y, radius * inch)
    page.lines([(x - 4, y, x + 4, y), (x, y - 4, x, y + 4)])
    write(page, (x, y + (BASE + reach * 0.35) * inch), f"{name}, {units(reach)}", 15, Face.BOLD)
    for n, line in enumerate(
        ("Outer ring: from a 25 mm base in the middle.", "Dashed ring: from a loose light on the cross.")
    ):
        write(page, (x, y - (BASE + 0.3) * inch - 11 * n), line, 8, colour=GREY)


def _draw_fan(rings: Bands, units: Units, page: Canvas, width: float, height: float) -> None:
    x = 2
    y = 4
    outer = (rings[-1][0] + BASE) * inch
    use(page, CUT)
    page.lines([(x, y, x + outer, y), (x, y, x, y + outer)])
    for reach, name in ((0, ""), *rings):
        for radius, stroke in ((reach * inch, Stroke(FLAME, 0.6, (3, 3))), ((reach + BASE) * inch, CUT)):
            use(page, stroke)
            page.arc(x - radius, y - radius, x + radius, y + radius, 0, 90)
        if name:
            write(page, (x + reach * inch * 0.55, y + reach * inch * 0.55), f"{name}, {units(reach)}", 13, Face.BOLD)
    for n, line in enumerate(
        ("Cut out the corner, and fit it round a 25 mm base.", "Dashed lines are from a loose light at the corner.")
    ):
        write(page, (width - 100, height - 14 - 11 * n), line, 8, colour=GREY)


def _draw_strip(name: str, bands: Bands, start: int, units: Units, page: Canvas, width: float, height: float) -> None:
    end = min(start + STRIP, bands[-1][0])
    high = 0.5 * inch

    def x(inches: float) -> float:
        return 2 + (inches - start) * inch

    use(page, CUT)
    page.rect(x(start), 2, (end - start) * inch, high)
    for whole in range(math.ceil(start * units.per_inch), math.floor(end * units.per_inch) + 1):
        at = x(whole / units.per_inch)
        page.line(at, 2 + high, at, high - 4)
        write(page, (min(max(at, x(start) + 6), x(end) - 6), high - 9), str(whole), 6.5, colour=GREY)
    for (near, _), (far, label) in zip([(0, ""), *bands], bands, strict=False):
        if min(far, end) - max(near, start) > 0.9:
            middle = (max(near, start) + min(far, end)) / 2
            write(page, (x(middle), 13), label if name == "Ranges" else f"{name}: {label}", 10, Face.BOLD)
        if start < far <= end:
            use(page, Stroke(black, 1.6))
            page.line(x(far), 2, x(far), 2 + high)
    if end < bands[-1][0]:
        use(page, Stroke(FAINT, 0.6))
        page.rect(x(end), 2, 0.5 * inch, high)
        write(page, (x(end) + 0.25 * inch, 2 + high / 2), "glue", 7, colour=GREY)
    elif name != "Ranges":
        write(page, (x(end) + 34, 13), "then hidden", 8, colour=GREY)
