"""All the sheets for a game night, as one PDF."""

import io
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from skirmish.engine.game import Game
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.cards import roster_cards
from skirmish.render.sheets.reference import reference
from skirmish.render.sheets.setting_up import map_page, measurements, tiles
from skirmish.render.sheets.sightings import sightings
from skirmish.render.sheets.stationery import GREY, write
from skirmish.render.sheets.templates import templates

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 36


def pdf(game: Game, paper: str = "a4", units: Units = Units.INCHES, tiled: bool = False) -> bytes:
    """Raises ValueError if the table is too large to tile."""
    size = PAPERS[paper]
    name = game.scenario.name
    table = game.scenario.table
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN

    def foot(page: Canvas, document: Any) -> None:
        middle = document.pageTemplate.pagesize[0] / 2
        write(page, (middle, MARGIN - 12), f"{name}, page {document.page}", 7, colour=GREY)

    def layout(called: str, shape: tuple[float, float]) -> PageTemplate:
        frame = Frame(MARGIN, MARGIN, shape[0] - 2 * MARGIN, shape[1] - 2 * MARGIN, 0, 0, 0, 0)
        return PageTemplate(called, [frame], onPageEnd=foot, pagesize=shape)

    sections = [measurements(game, units, width)]
    if game.models:
        sections += [sightings(game, width), roster_cards(game, units, width)]
    sections += [iter([reference(game, units, width, height)]), templates(game, units, width)]
    story: list[Flowable] = [NextPageTemplate("upright"), *map_page(game, units)]
    for section in sections:
        story += [PageBreak(), *section]
    if tiled:
        story += tiles(game, width, height)
    layouts = [layout("map", landscape(size) if table[0] > table[1] else size), layout("upright", size)]
    about: dict[str, Any] = {"title": name, "author": "", "creator": "Skirmish", "printScaling": "None"}  # true size
    file = io.BytesIO()
    BaseDocTemplate(file, pageTemplates=layouts, **about).build(story)
    return file.getvalue()
