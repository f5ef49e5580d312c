"""One self-contained HTML page for a playtest, or for a comparison or a sweep."""

import base64
import io
from collections.abc import Callable, Sequence

import pygame
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from skirmish.files.bundled import ASSETS
from skirmish.playtest import verdict
from skirmish.playtest.coverage import RULES
from skirmish.playtest.observer import HEAT, heat_lattice
from skirmish.playtest.questions import Variant
from skirmish.playtest.tally import Tally
from skirmish.render.board import Board
from skirmish.render.camera import Camera
from skirmish.render.heat import draw_heat
from skirmish.render.style import Face
from skirmish.rules.rulebook import set_up

PICTURE = 1100  # pixels on its longer side


def playtest_page(tally: Tally, replay: Callable[[int], str]) -> str:
    """`replay` gives the command for a game's seed."""
    game, table = set_up(tally.scenario), tally.scenario.table
    camera = Camera.fitting(
        table, (max(200, round(PICTURE * table[0] / max(table))), max(200, round(PICTURE * table[1] / max(table))))
    )
    board, maps = Board(tally.scenario, camera), {}
    for name, title in HEAT.items():
        board.draw(picture := pygame.Surface(camera.size), game, camera)
        draw_heat(picture, camera, heat_lattice(tally.scenario), tally.heat_map(name))
        pygame.image.save(picture, file := io.BytesIO(), "jpg")
        maps[title] = base64.b64encode(file.getvalue()).decode()
    return _page("playtest.html", tally=tally, verdict=verdict, maps=maps, rules=RULES, replay=replay)


def variants_page(title: str, findings: Sequence[str], variants: Sequence[Variant]) -> str:
    return _page("variants.html", title=title, findings=findings, variants=variants, tally=variants[0].tally)


def _page(template: str, **given: object) -> str:
    pages = Environment(loader=FileSystemLoader(ASSETS / "pages"), autoescape=True, undefined=StrictUndefined)
    pages.filters["percent"] = "{:.0%}".format
    fonts = {
        face.name: base64.b64encode((ASSETS / face.path).read_bytes()).decode() for face in (Face.HEADING, Face.PLAIN)
    }
    return pages.get_template(template).render(fonts=fonts, **given)
