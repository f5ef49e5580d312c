"""The roster: a card for each model."""

from collections.abc import Callable
from functools import partial

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model, Stance
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import (
    BLOOD,
    CARD,
    CREAM,
    FADED,
    GAUGES,
    INK,
    MOSS,
    PAPER,
    icon,
    mix,
    shade,
    side_ink,
)
from skirmish.render.story.standings import is_a_secret
from skirmish.render.table.pieces import token_of
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.light.survey import shown_grades
from skirmish.ui.play.dossier import arrival_words, conditions
from skirmish.ui.widgets import Sheet

HEADER = 27
TALLEST = 46
SHORTEST = 33
MOST_PIPS = 5
MOST_ICONS = 4


def listed(game: Game, side: int) -> list[Model]:
    """The models that are now of that side, less any that the viewer has yet to learn of."""
    return [model for model in game.models.values() if model.side == side and not is_a_secret(game, model)]


class Roster:
    """The left-hand page, which scrolls if the cards do not fit."""

    def __init__(self) -> None:
        self.scroll = 0.0

    def draw(
        self, sheet: Sheet, box: pygame.Rect, game: Game, selected: str | None, pick: Callable[[str], None] | None
    ) -> tuple[Model, pygame.Rect] | None:
        """Returns the card under the mouse."""
        u = sheet.u
        sides = game.scenario.sides
        sheet.paper(box)
        room = box.inflate(-u(12), -u(8))
        hovered = None
        grades = shown_grades(game)
        bands = {number: models for number in range(len(sides)) if (models := listed(game, number))}
        cards = sum(map(len, bands.values()))
        height = max(u(SHORTEST), min(u(TALLEST), (room.height - len(bands) * u(HEADER)) // max(1, cards)))
        overflow = max(0, len(bands) * u(HEADER) + cards * height - room.height)
        self.scroll = min(max(self.scroll, 0), overflow / sheet.unit)
        y = room.top - round(self.scroll * sheet.unit)
        gap = u(3)
        sheet.surface.set_clip(room)
        for number, models in bands.items():
            side = sides[number]
            ink = side_ink(number)
            sheet.write(side.name, Face.HEADING, 18, ink, room.width, midleft=(room.left + u(2), y + u(HEADER / 2)))
            y += u(HEADER)
            for model in models:
                card = pygame.Rect(room.left, y, room.width, height - gap)
                y += height
                if card.colliderect(room):
                    if sheet.hot(model.name, card.clip(room), pick and partial(pick, model.id)):
                        hovered = model, card
                    _draw_card(sheet, card, game, model, Grade(grades.get(model.id, 0)), model.id == selected)
        sheet.surface.set_clip(None)
        if overflow:
            bar = room.height * room.height // (room.height + overflow)
            top = room.top + (room.height - bar) * self.scroll * sheet.unit / overflow
            pygame.draw.rect(sheet.surface, FADED, (box.right - u(5), top, u(3), bar), 0, u(1))
        return hovered


def _draw_card(sheet: Sheet, card: pygame.Rect, game: Game, model: Model, grade: Grade, selected: bool) -> None:
    u = sheet.u
    surface = sheet.surface
    here = model.on_table
    if selected:
        ground, ink = INK, CREAM
    elif here:
        ground, ink = CARD, INK
    else:
        ground, ink = mix(PAPER, INK, 0.1), FADED
    faint = mix(ink, ground, 0.3)
    pygame.draw.rect(surface, ground, card, 0, u(3))
    pygame.draw.rect(surface, mix(PAPER, INK, 0.35), card, u(0.7), u(3))
    pen.centred(
        surface, token_of(game, model, grade, min(u(12.5), card.height * 0.34)), (card.left + u(19), card.centery)
    )
    left = card.left + u(39)
    right = card.right - u(5)
    upper = card.centery - u(7)
    lower = card.centery + u(8)
    if here:
        health, *others = game.hooks.gauges_of(game, model)
        red = mix(BLOOD, CREAM, 0.4 if selected else 0.0)
        pips = health.most + model.armour
        if pips > MOST_PIPS:
            figure = f"{health.now}/{health.most}"
            if model.armour:
                figure += f" +{model.armour}"
            right = sheet.write(figure, Face.BOLD, 10.5, red, midright=(right, upper)).left
        else:
            for n in range(pips):
                at = (right - u(4) - n * u(8), upper)
                if n >= health.most:  # armour
                    pen.disc(surface, faint, at, u(3.2))
                elif n < health.now:
                    pen.disc(surface, red, at, u(3.2))
                else:
                    pen.ring(surface, red, at, u(3.2))
            right -= pips * u(8)
        bars = pygame.Rect(left, card.bottom - u(4), card.right - u(5) - left, u(2.4))
        for bar, gauge in zip(sheet.row(bars, len(others) or 1), others, strict=False):
            surface.fill(mix(ground, ink, 0.2), bar)
            share = min(1, max(0, gauge.now / gauge.most))
            surface.fill(GAUGES.get(gauge.name, red), (bar.topleft, (bar.width * share, bar.height)))
    sheet.write(model.name, Face.BOLD, 12.5, ink, right - left, midleft=(left, upper))
    noted = conditions(model)
    right = card.right - u(4)
    if model.stance is Stance.RESERVE:
        noted = [arrival_words(game, model)]
    shown = [item for item in game.state.carried(model) if item.lit or not noted]
    for item in reversed(shown[:MOST_ICONS]):
        if item.lit:
            colour = (226, 120, 20)
        elif item.held and not item.fault:
            colour = ink
        else:
            colour = mix(ink, ground, 0.6)
        right = surface.blit(icon(item.gear.icon, u(14), colour), (right - u(14), lower - u(7))).left - u(1)
    if here:
        left = sheet.write(grade.word, Face.PLAIN, 10.5, faint, right - left, midleft=(left, lower)).right + u(4)
    if noted:
        colour = mix(BLOOD, CREAM, 0.6 if selected else 0.0) if here else faint
        how_many_more = f"+{len(noted) - 1}" if len(noted) > 1 else ""
        more = sheet.write(how_many_more, Face.BOLD, 10.5, colour, midright=(right, lower))
        sheet.write(noted[0], Face.PLAIN, 10.5, colour, more.left - left, midleft=(left, lower))
    if game.state.turn.actions_left and not game.state.outcome and actions_left(game, model):
        pygame.draw.rect(surface, shade(MOSS, 1.5), (card.left, card.top, u(3), card.height), 0, u(2))
