"""One self-contained HTML page for a playtest, an audit, a comparison or a sweep."""

from collections.abc import Sequence

import pygame

from skirmish.playtest import audit_words, reasons, verdict
from skirmish.playtest.advice import advice
from skirmish.playtest.auditing import Audit
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.endings import endings_of
from skirmish.playtest.observer import HEAT, heat_lattice
from skirmish.playtest.questions import Variant
from skirmish.playtest.replaying import Replay
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.camera import Camera
from skirmish.render.overlays.heat import draw_heat
from skirmish.render.pages import embedded, page
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up

PICTURE = 760  # pixels on its longer side


def playtest_page(tally: Tally, replay: Replay) -> str:
    """The HTML for a playtest."""
    return page(
        "playtest.html",
        tally=tally,
        verdict=verdict,
        endings=endings_of(tally),
        reasons=reasons,
        advice=advice(tally),
        maps=_heat_maps(tally),
        rules=rules_of(tally.scenario),
        replay=replay,
    )


def _heat_maps(tally: Tally) -> dict[str, dict[str, str]]:
    """By title, and then by side."""
    scenario = tally.scenario
    width, height = (max(200, round(PICTURE * inches / max(scenario.table))) for inches in scenario.table)
    camera = Camera.fitting(scenario.table, (width, height))
    table = pygame.Surface(camera.size)
    Board(scenario, camera).draw(table, set_up(scenario), camera)
    maps: dict[str, dict[str, str]] = {title: {} for title in HEAT.values()}
    for name, title in HEAT.items():
        for number, side in enumerate(scenario.sides):
            picture = table.copy()
            draw_heat(picture, camera, heat_lattice(scenario), tally.heat_map(name, number))
            maps[title][side.name] = embedded(picture)
    return maps


def audit_page(audit: Audit, replay: Replay) -> str:
    """The HTML for an audit."""
    return page("audit.html", audit=audit, tally=audit.playtest, words=audit_words, verdict=verdict, replay=replay)


def variants_page(title: str, findings: Sequence[str], variants: Sequence[Variant]) -> str:
    """The HTML for a comparison or a sweep."""
    return page("variants.html", title=title, findings=findings, variants=variants, tally=variants[0].tally)
