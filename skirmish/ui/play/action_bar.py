"""The selected model's actions along the bottom, and the list that opens when one has several forms."""

from collections.abc import Callable
from functools import partial

import pygame

from skirmish.engine.actions import ModelAction
from skirmish.engine.verbs import Verb
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BAD, BLOOD, BRASS, CREAM, INK, MUTED, NIGHT, icon, mix, shade, width_of
from skirmish.ui.play.orders import Orders
from skirmish.ui.play.verbs import Offer, why_greyed
from skirmish.ui.widgets import Line, Sheet, heading

LEATHER = 58, 42, 32


def key_button(
    sheet: Sheet,
    box: pygame.Rect,
    label: str,
    key: str,
    emblem: str,
    act: Callable[[], object] | None,
    ground: tuple[int, int, int] = LEATHER,
) -> bool:
    """An icon, a label and a key; greyed if there is no `act`. Returns whether it is hovered."""
    hovered = sheet.hot(label, box, act, *map(ord, key.lower()))
    u = sheet.u
    if act:
        if hovered:
            ground = shade(ground, 1.25)
        ink = INK if sum(ground) > 500 else CREAM
    else:
        ground = shade(LEATHER, 0.62)
        ink = mix(ground, CREAM, 0.33)
    pygame.draw.rect(sheet.surface, ground, box, 0, u(4))
    pygame.draw.rect(sheet.surface, shade(BRASS, 0.75 if act else 0.3), box, u(1), u(4))
    sheet.surface.blit(icon(emblem, u(26), ink), (box.centerx - u(13), box.top + u(5)))
    size = min(11.5, 11 * (box.width - u(2)) / max(1, width_of(label, Face.PLAIN, u(11.5))))
    sheet.write(label, Face.PLAIN, size, ink, box.width, midbottom=(box.centerx, box.bottom - u(3)))
    sheet.write(key, Face.BOLD, 10.5, AMBER if ink == CREAM else ink, topleft=(box.left + u(5), box.top + u(3)))
    return hovered


def draw_action_bar(
    sheet: Sheet,
    box: pygame.Rect,
    verbs: list[Verb],
    orders: Orders | None,
    idle: str,
    choose: Callable[[Verb], None],
    take: Callable[[ModelAction], None],
    end_turn: Callable[[], None] | None,
) -> ModelAction | None:
    """`idle` says why nothing can be ordered. Returns the listed action that the mouse is over."""
    sheet.desk(box)
    room = box.inflate(-sheet.u(12), -sheet.u(10))
    pointed = None
    end = pygame.Rect(room.right - sheet.u(112), room.top, sheet.u(112), room.height)
    room.width -= end.width + sheet.u(12)
    for cell, verb in zip(sheet.row(room, len(verbs), 4), verbs, strict=True):
        reason = why_greyed(verb, orders.offers[verb]) if orders else idle
        active = orders and verb in (orders.verb, orders.listing)
        act = None if reason else partial(choose, verb)
        if key_button(sheet, cell, verb.name, verb.key, verb.icon, act, AMBER if active else LEATHER) and not active:
            lines = [heading(verb.name, verb.key), Line(verb.help)]
            if reason:
                lines.append(Line(reason, BAD))
            elif orders and (action := orders.only_form_of(verb)):
                lines += orders.card(action).lines[1:]
            sheet.note(lines, _above(cell, sheet))
        if orders and orders.listing is verb:
            most_rows = (cell.top - sheet.u(16)) // sheet.u(26)
            pointed = _draw_list(sheet, cell, orders, orders.offers[verb][:most_rows], take)
    key_button(sheet, end, "End turn", "E", "hourglass", end_turn, BLOOD)
    return pointed


def _above(cell: pygame.Rect, sheet: Sheet) -> pygame.Rect:
    """A box so wide that a note can only go over it."""
    return cell.inflate(sheet.surface.width * 2, sheet.u(8))


def _draw_list(
    sheet: Sheet, cell: pygame.Rect, orders: Orders, offers: list[Offer], take: Callable[[ModelAction], None]
) -> ModelAction | None:
    u = sheet.u
    pointed = None
    box = pygame.Rect(0, 0, u(290), u(26) * len(offers) + u(8))
    box.midbottom = cell.centerx, cell.top - u(8)
    box.clamp_ip(sheet.surface.get_rect())
    pygame.draw.rect(sheet.surface, NIGHT, box, 0, u(4))
    pygame.draw.rect(sheet.surface, BRASS, box, u(1), u(4))
    for n, (action, refusal) in enumerate(offers):
        row = pygame.Rect(box.left + u(4), box.top + u(4) + n * u(26), box.width - u(8), u(26))
        label = action.label(orders.game)
        keys = [pygame.K_1 + n] if n < 9 else []
        if sheet.hot(label, row, None if refusal else partial(take, action), *keys):
            pygame.draw.rect(sheet.surface, LEATHER, row, 0, u(3))
            sheet.note(orders.card(action).lines, box)
            pointed = action
        digit = str(n + 1) if keys else ""
        sheet.write(digit, Face.BOLD, 13, MUTED if refusal else AMBER, midleft=(row.left + u(6), row.centery))
        sheet.write(label, Face.PLAIN, 13, MUTED if refusal else CREAM, u(250), midleft=(row.left + u(24), row.centery))
    return pointed
