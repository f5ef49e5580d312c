"""All the sheets for a game night, as one PDF."""

import io
from itertools import chain
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from skirmish.engine.game import Game
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.behaviours import behaviour_cards
from skirmish.render.sheets.briefings import briefing, needs_briefings
from skirmish.render.sheets.cards import roster_cards
from skirmish.render.sheets.hosting import events_page, secrets_page
from skirmish.render.sheets.readers import as_known_to, has_secrets
from skirmish.render.sheets.reference import reference
from skirmish.render.sheets.setting_up import map_page, measurements, tiles
from skirmish.render.sheets.sightings import sightings
from skirmish.render.sheets.stationery import GREY, write
from skirmish.render.sheets.templates import templates

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 36


def pdf(whole: Game, paper: str = "a4", units: Units = Units.INCHES, tiled: bool = False) -> bytes:
    """First the sheets that anyone may read, then each player's, then the host's.

    Raises ValueError if the table is too large to tile.
    """
    game = as_known_to(whole, None)
    scenario = game.scenario
    size = PAPERS[paper]
    name = scenario.name
    table = scenario.table
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN

    def foot(page: Canvas, document: Any) -> None:
        middle = document.pageTemplate.pagesize[0] / 2
        write(page, (middle, MARGIN - 12), f"{name}, page {document.page}", 7, colour=GREY)

    def layout(called: str, shape: tuple[float, float]) -> PageTemplate:
        frame = Frame(MARGIN, MARGIN, shape[0] - 2 * MARGIN, shape[1] - 2 * MARGIN, 0, 0, 0, 0)
        return PageTemplate(called, [frame], onPageEnd=foot, pagesize=shape)

    sections = [measurements(game, units, width)]
    if game.models:
        sections += [sightings(game, width), chain(roster_cards(game, units, width), behaviour_cards(game, width))]
    sections += [iter([reference(game, units, width, height)]), templates(game, units, width)]
    if needs_briefings(scenario):
        sections += [briefing(whole, side, units, width) for side in scenario.players]
    if scenario.events:
        sections.append(events_page(game, width))
    if has_secrets(scenario):
        sections.append(secrets_page(whole, units, width))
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
