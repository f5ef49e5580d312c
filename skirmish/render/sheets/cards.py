"""A card for each model, to cut out."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import zip_longest
from typing import Any

import pygame
from PIL import Image
from reportlab.lib.colors import black
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Table

from skirmish.engine.game import Game
from skirmish.engine.scenario import Issued, Recruit
from skirmish.engine.wording import counted
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import icon
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.readers import recruits_known
from skirmish.render.sheets.stationery import GREY, Drawing, heading, side_ink, title, words, write
from skirmish.rules.abilities.book import abilities_of
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.rules.rulebook import CONDITIONS

ACROSS = 3


def roster_cards(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    """Three to a row, under a heading for each side. The width is in points."""
    yield title("Roster cards")
    for number, side in enumerate(game.scenario.sides):
        recruits = recruits_known(game, number)
        yield from cards_of(game, f"{side.name}: {sum(model.bp for model in recruits)} BP", recruits, units, width)


def cards_of(game: Game, name: str, recruits: list[Recruit], units: Units, width: float) -> Iterator[Flowable]:
    """Under that heading. Nothing, if there are none."""
    if recruits:
        sides = [game.models[model.id].side for model in recruits]
        yield CondPageBreak(130)
        yield heading(name, side_ink(sides[0]) if len(set(sides)) == 1 else black)
        cards = [
            _card(game, model, side, units, width / ACROSS - 14) for model, side in zip(recruits, sides, strict=True)
        ]
        yield to_cut_out(cards, ACROSS, width)


def to_cut_out(cards: list[list[Flowable]], across: int, width: float) -> Table:
    """So many to a row, each in a dashed box."""
    rows = list(zip_longest(*[iter(cards)] * across, fillvalue=""))
    cells = [(n % across, n // across) for n in range(len(cards))]
    boxes: list[Any] = [("BOX", cell, cell, 0.4, GREY, None, (2, 2)) for cell in cells]
    return Table(rows, [width / across] * across, style=[("VALIGN", (0, 0), (-1, -1), "TOP"), *boxes])


def _card(game: Game, model: Recruit, side: int, units: Units, width: float) -> list[Flowable]:
    piece = game.models[model.id]
    profile = piece.profile
    health, *others = game.hooks.gauges_of(game, piece)
    figures = {
        "Move": units(profile.move).replace("\u00a0cm", ""),
        "Dex": f"{profile.dexterity}+",
        "Con": profile.constitution,
        "Attacks": profile.attacks,
        health.name: health.most,
        "Resolve": f"{profile.resolve}+",
    }
    stats = Table(
        [
            [words(name, 6, colour=GREY, alignment=1) for name in figures],
            [words(str(figure), 10.5, Face.BOLD, alignment=1) for figure in figures.values()],
        ],
        [width / len(figures)] * len(figures),
        style=[(f"{edge}PADDING", (0, 0), (-1, -1), 0) for edge in ("TOP", "BOTTOM", "LEFT", "RIGHT")],
        spaceBefore=4,
        spaceAfter=3,
    )
    hero = profile.fact("hero", "")
    kind = f"{hero} {profile.fact('level', 1)}" if hero else profile.name
    facts = [f"{kind.replace('-', ' ')}, {model.bp} BP", *sorted(profile.traits)]
    if model.arrives:
        facts += [f"arrives {when_it_comes(model.arrives)}"]
    card: list[Flowable] = [
        Drawing(partial(_draw_icon, model.icon), 1),
        words(model.name, 13, Face.HEADING, side_ink(side), rightIndent=26),
        words(", ".join(facts), 7.5, colour=GREY, rightIndent=26),
        stats,
    ]
    if ratings := profile.fact("ratings", ""):
        card.append(words(ratings, 7.5))
    for name, now, most in others:
        card.append(words(f"{name}: {now} of {most}", 7.5, Face.BOLD))
    for mark in piece.marks:
        if mark in CONDITIONS:
            card.append(words(f"{mark.capitalize()}: {CONDITIONS[mark]}", 7, colour=GREY))
    for ability in abilities_of(game, piece):
        rule = f"{ability.title}. {ability.meaning}"
        card.append(words(rule, 7, spaceBefore=2, spaceAfter=2, firstLineIndent=-5, leftIndent=5))
    for issued in model.gear:
        card.append(words(_gear(issued, units), 7.5))
    card.append(Drawing(partial(_draw_boxes, health.now, piece.armour), 15))
    return card


def _gear(issued: Issued, units: Units) -> str:
    gear = issued.gear
    facts = []
    if weapon := gear.weapon:
        facts += [units(weapon.range), f"{weapon.shots} x damage {weapon.damage}"] if weapon.range else [gear.figures]
        if weapon.bonus:
            facts.append(f"{weapon.bonus:+}")
        if weapon.ammo:
            facts.append(counted(weapon.ammo, "shot"))
    facts += sorted(gear.traits & {"jams", "slow", "cone", "fire"})
    if gear.hands > 1:
        facts.append(f"{gear.hands} hands")
    if gear.light:
        facts.append("lit" if issued.lit else "unlit")
    if issued.burns:
        facts.append(counted(issued.burns, "round"))
    name = gear.words.capitalize()
    return f"{name}: {', '.join(facts)}" if facts else name


@cache
def _picture(name: str) -> ImageReader:
    shape = pygame.image.tobytes(icon(name, 160, (0, 0, 0)), "RGBA")
    return ImageReader(Image.frombytes("RGBA", (160, 160), shape).getchannel("A").point(lambda ink: 255 - ink * 0.7))


def _draw_icon(name: str, page: Canvas, width: float, height: float) -> None:
    page.drawImage(_picture(name), width - 23, -24, 23, 23)


def _draw_boxes(wounds: int, armour: int, page: Canvas, width: float, height: float) -> None:
    """A square to tick for each Wound, and a ring for each point of armour."""
    step = min(11, (width - 70) / (wounds + armour or 1))
    x = (wounds + armour) * step + 12
    if armour:
        write(page, (x + 16, 7), "wounds and armour", 6, colour=GREY)
    else:
        write(page, (x, 7), "wounds", 6, colour=GREY)
    page.setStrokeColor(black)
    page.setLineWidth(0.5)
    for n in range(wounds + armour):
        rounding = step * 0.36 if n >= wounds else 0.0
        page.roundRect(n * step, 3, step * 0.72, step * 0.72, rounding)
