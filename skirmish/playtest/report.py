"""One self-contained HTML page for a playtest, or for a comparison or a sweep."""

from collections.abc import Callable, Sequence

import pygame

from skirmish.playtest import verdict
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.observer import HEAT, heat_lattice
from skirmish.playtest.questions import Variant
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.camera import Camera
from skirmish.render.overlays.heat import draw_heat
from skirmish.render.pages import embedded, page
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up

PICTURE = 1100  # pixels on its longer side


def playtest_page(tally: Tally, replay: Callable[[int], str]) -> str:
    """`replay` gives the command for a game's seed."""
    game = set_up(tally.scenario)
    table = tally.scenario.table
    width, height = (max(200, round(PICTURE * inches / max(table))) for inches in table)
    camera = Camera.fitting(table, (width, height))
    board = Board(tally.scenario, camera)
    maps = {}
    for name, title in HEAT.items():
        picture = pygame.Surface(camera.size)
        board.draw(picture, game, camera)
        draw_heat(picture, camera, heat_lattice(tally.scenario), tally.heat_map(name))
        maps[title] = embedded(picture)
    return page("playtest.html", tally=tally, verdict=verdict, maps=maps, rules=rules_of(tally.scenario), replay=replay)


def variants_page(title: str, findings: Sequence[str], variants: Sequence[Variant]) -> str:
    """The HTML for a comparison or a sweep."""
    return page("variants.html", title=title, findings=findings, variants=variants, tally=variants[0].tally)
