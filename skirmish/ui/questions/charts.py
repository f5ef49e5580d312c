"""Bars and lines, drawn as rows of a form."""

from collections.abc import Sequence

import pygame

from skirmish.engine.armoury import Colour
from skirmish.playtest.statistics import Estimate
from skirmish.playtest.workings import Climb
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import FADED, INK, MUTED, PAPER, mix, shade, side_colour
from skirmish.ui.forms import Form

TRACK = mix(PAPER, INK, 0.12)
LABELS = 0.36  # of a row's width
FIGURES = 0.24


def ink_of(side: int | None) -> Colour:
    """For a side's bars. None is nobody's."""
    return MUTED if side is None else shade(side_colour(side), 0.85)


def draw_bar(form: Form, box: pygame.Rect, share: float | Estimate, side: int | None) -> None:
    """An estimate has a whisker for its interval, over the marks of 40% and 60%."""
    surface, u = form.sheet.surface, form.sheet.u
    value = share.value if isinstance(share, Estimate) else share
    pygame.draw.rect(surface, TRACK, box)
    pygame.draw.rect(surface, ink_of(side), (box.topleft, (box.width * value, box.height)))
    if isinstance(share, Estimate):
        for mark in (0.4, 0.6):
            pygame.draw.rect(surface, FADED, (box.left + box.width * mark, box.top - u(2), u(0.8), box.height + u(4)))
        whisker = box.left + box.width * share.low, box.centery - u(1), box.width * (share.high - share.low), u(2)
        pygame.draw.rect(surface, INK, whisker)


def draw_row(form: Form, label: str, share: float | Estimate, figure: str, side: int | None) -> None:
    """A label, a bar and a figure."""
    row = form.line(19)
    sheet = form.sheet
    left = row.left + round(row.width * LABELS)
    sheet.write(label, Face.PLAIN, 13, INK, left - row.left - sheet.u(8), midleft=row.midleft)
    bar = pygame.Rect(left, row.top + sheet.u(3), row.width * (1 - LABELS - FIGURES), row.height - sheet.u(6))
    draw_bar(form, bar, share, side)
    sheet.write(figure, Face.PLAIN, 13, INK, row.right - bar.right - sheet.u(6), midright=row.midright)


def draw_pair(form: Form, label: str, figure: str) -> None:
    """A row with no bar."""
    row = form.line(17)
    left = round(row.width * LABELS)
    form.sheet.write(label, Face.PLAIN, 13, INK, left, midleft=row.midleft)
    form.sheet.write(figure, Face.PLAIN, 13, INK, row.width - left, midleft=(row.left + left, row.centery))


def draw_climbs(form: Form, climbs: Sequence[Climb]) -> None:
    """A row for each, with a column for each round."""
    sheet = form.sheet
    for climb in climbs:
        row = form.line(34)
        width = round(row.width * LABELS)
        aim = climb.aim[0].upper() + climb.aim[1:]
        sheet.write(aim, Face.PLAIN, 12, INK, width - sheet.u(8), midleft=row.midleft)
        rounds = climb.by_round[1:]
        top = 1.0 if climb.is_a_share else max(1.0, *rounds)
        for cell, value in zip(_columns(form, row, len(rounds)), rounds, strict=True):
            pygame.draw.rect(sheet.surface, TRACK, cell)
            height = round(cell.height * max(0.0, value) / top)
            pygame.draw.rect(sheet.surface, ink_of(climb.side), (cell.left, cell.bottom - height, cell.width, height))
        sheet.write(climb.figure(len(rounds)), Face.PLAIN, 13, INK, midright=row.midright)
    row = form.line(13)
    sheet.write("By the end of round", Face.PLAIN, 11, FADED, midleft=row.midleft)
    for number, cell in enumerate(_columns(form, row, len(climbs[0].by_round) - 1), 1):
        sheet.write(str(number), Face.PLAIN, 10, FADED, center=cell.center)


def _columns(form: Form, row: pygame.Rect, count: int) -> list[pygame.Rect]:
    left = row.left + round(row.width * LABELS)
    return form.sheet.row(pygame.Rect(left, row.top, row.right - left - form.sheet.u(48), row.height), count, 2)
