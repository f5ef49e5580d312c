"""Words that can be pressed, set like the words of a sentence; and whole sentences, on cards."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

import pygame

from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, mix, text, width_of
from skirmish.ui.field import GROUND, SIZE
from skirmish.ui.forms import ROW, Form
from skirmish.ui.widgets import Act, Line

DROP = "\u00d7"


class Look(Enum):
    """A chip's ground, its edge and its ink."""

    WORDS = CARD, CARD, INK  # the set words of a phrase
    GAP = GROUND, FADED, INK  # what has been chosen
    FAULTY = GROUND, BLOOD, BLOOD
    ADD = PAPER, mix(PAPER, INK, 0.4), FADED


class Chip(NamedTuple):
    """A button as wide as its words."""

    words: str
    act: Act
    look: Look = Look.GAP
    note: str = ""


def draw_chips(form: Form, label: str, chips: Iterable[Chip], drop: Act | None = None) -> None:
    """Beside a label, on as many lines as they need. With `drop`, a cross at the right takes them away."""
    sheet = form.sheet
    u = sheet.u
    room = form.beside(label)
    if drop:
        draw_cross(form, room, drop, f"Drop {label}".strip())
        room.width -= u(ROW + 3)
    left = room.left
    for chip in chips:
        face = Face.BOLD if chip.look in (Look.GAP, Look.FAULTY) else Face.PLAIN
        width = min(room.width, width_of(chip.words, face, u(SIZE)) + u(14))
        if left + width > room.right:
            left = room.left
            room.top = form.line().top
        box = pygame.Rect(left, room.top, width, room.height)
        ground, edge, ink = chip.look.value
        is_hovered = sheet.hot(chip.words, box, chip.act)
        if is_hovered and chip.note:
            sheet.note([Line(chip.note)], box)
        pygame.draw.rect(sheet.surface, ground, box, 0, u(4))
        pygame.draw.rect(sheet.surface, INK if is_hovered else edge, box, u(1), u(4))
        sheet.write(chip.words, face, SIZE, ink, box.width - u(6), center=box.center)
        left = box.right + u(3)


def draw_cross(form: Form, row: pygame.Rect, drop: Act, label: str) -> None:
    """At the right-hand end of a row, to take that row away."""
    box = pygame.Rect(row.right - form.sheet.u(ROW), row.top, form.sheet.u(ROW), row.height)
    if form.sheet.button(DROP, box, drop, size=15):
        form.sheet.note([Line("Take this out.")], box)
    form.sheet.hot(label, box, drop)


def draw_card(
    form: Form, words: str, act: Act | None, title: str = "", chosen: bool = False, is_faulty: bool = False
) -> None:
    """A sentence in a box, under any title. With no act it is only to be read, and is set larger."""
    sheet = form.sheet
    u = sheet.u
    ink = CREAM if chosen else INK
    width = form.room.width - u(14)
    lines = [text(title, Face.BOLD, u(SIZE), ink, width)] if title else []
    lines.append(text(words, Face.PLAIN, u(SIZE if act else 14), ink, width))
    box = form.line((sum(line.height for line in lines) + u(9)) / sheet.unit)
    is_hovered = bool(act) and sheet.hot(title or words, box, act)
    edge = INK if is_hovered else mix(PAPER, INK, 0.4)
    ground = CARD if act else GROUND
    pygame.draw.rect(sheet.surface, INK if chosen else ground, box, 0, u(3))
    pygame.draw.rect(sheet.surface, BLOOD if is_faulty else edge, box, u(2.5 if is_faulty else 1), u(3))
    y = box.top + u(4)
    for line in lines:
        sheet.surface.blit(line, (box.left + u(7), y))
        y += line.height
