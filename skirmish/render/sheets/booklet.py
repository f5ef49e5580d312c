"""All the sheets for a game night, as one PDF."""

import io
from collections.abc import Iterator
from itertools import chain
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from skirmish.engine.game import Game
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.behaviours import behaviour_cards
from skirmish.render.sheets.briefings import briefing, needs_briefings
from skirmish.render.sheets.cards import roster_cards
from skirmish.render.sheets.hosting import events_page, secrets_page
from skirmish.render.sheets.readers import as_known_to, has_secrets
from skirmish.render.sheets.reference import reference
from skirmish.render.sheets.setting_up import map_page, measurements, tiles
from skirmish.render.sheets.sightings import sightings
from skirmish.render.sheets.stationery import GREY, WARNING, write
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

    def layout(called: str, shape: tuple[float, float], reader: str = "") -> PageTemplate:
        def foot(page: Canvas, document: Any) -> None:
            write(page, (shape[0] / 2, MARGIN - 12), f"{name}, page {document.page}", 7, colour=GREY)
            if reader:  # on every page, in case a section runs on to a second
                write(page, (shape[0] / 2, shape[1] - MARGIN + 14), reader, 11, Face.BOLD, WARNING)

        frame = Frame(MARGIN, MARGIN, shape[0] - 2 * MARGIN, shape[1] - 2 * MARGIN, 0, 0, 0, 0)
        return PageTemplate(called, [frame], onPageEnd=foot, pagesize=shape)

    sections = [measurements(game, units, width)]
    if game.models:
        sections += [sightings(game, width), chain(roster_cards(game, units, width), behaviour_cards(game, width))]
    sections += [iter([reference(game, units, width, height)]), templates(game, units, width)]
    layouts = [layout("map", landscape(size) if table[0] > table[1] else size), layout("upright", size)]
    story: list[Flowable] = [NextPageTemplate("upright"), *map_page(game, units)]
    for section in sections:
        story += [PageBreak(), *section]
    for reader, section in _private_sections(whole, units, width):
        layouts.append(layout(reader, size, reader))
        story += [NextPageTemplate(reader), PageBreak(), *section]
    if tiled:
        story += [NextPageTemplate("upright"), *tiles(game, width, height)]
    about: dict[str, Any] = {"title": name, "author": "", "creator": "Skirmish", "printScaling": "None"}  # true size
    file = io.BytesIO()
    BaseDocTemplate(file, pageTemplates=layouts, **about).build(story)
    return file.getvalue()


def _private_sections(game: Game, units: Units, width: float) -> Iterator[tuple[str, Iterator[Flowable]]]:
    """Each with the words that say who may read it."""
    scenario = game.scenario
    for side in scenario.players if needs_briefings(scenario) else ():
        yield f"For the player of {scenario.sides[side].name} only", briefing(game, side, units, width)
    if scenario.events:
        yield "For the host or referee. With no host, read each event as it happens", events_page(game, width)
    if has_secrets(scenario):
        yield "For the host or referee only. Players should not read this", secrets_page(game, units, width)
