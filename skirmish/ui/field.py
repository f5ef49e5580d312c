"""A text field: where each of its letters is, and how it is drawn."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, INK, PAPER, font, mix, one_line, text
from skirmish.ui.typist import Typist
from skirmish.ui.widgets import Sheet

GROUND = (246, 238, 216)
SIZE = 12


class Field(NamedTuple):
    """A box to type in, as drawn this frame. `commit` takes the words if they change."""

    label: str
    scope: str
    words: str
    commit: Callable[[str], object]
    box: pygame.Rect
    long: bool = False

    @property
    def name(self) -> tuple[str, str]:
        """What it is known by from one frame to the next."""
        return self.label, self.scope


class Lettering(NamedTuple):
    """Words as they are set in a field."""

    words: str
    size: int
    rows: list[range]
    corner: tuple[int, int]  # of the first letter, which may have scrolled out of the field

    @property
    def face(self) -> pygame.Font:
        """A font that has the letters of these words."""
        return font(Face.PLAIN, self.size, self.words)

    def caret(self, place: int) -> pygame.Rect:
        """Just before that letter."""
        number = max(n for n, row in enumerate(self.rows) if row.start <= place)
        tall = self.face.get_linesize()
        x = self.corner[0] + self.face.size(self.words[self.rows[number].start : place])[0]
        return pygame.Rect(x, self.corner[1] + number * tall, max(1, self.size // 10), tall)

    def place_at(self, pixel: tuple[int, int]) -> int:
        """Where the cursor goes for a click there."""
        number = (pixel[1] - self.corner[1]) // self.face.get_linesize()
        row = self.rows[min(max(number, 0), len(self.rows) - 1)]
        return min(range(row.start, row.stop + 1), key=lambda place: abs(self.caret(place).left - pixel[0]))

    def boxes(self, start: int, end: int) -> list[pygame.Rect]:
        """That cover those letters."""
        parts = ((max(start, row.start), min(end, row.stop)) for row in self.rows)
        return [self.caret(first).union(self.caret(last)) for first, last in parts if first < last]


@lru_cache(16)
def rows_of(words: str, size: int, width: int) -> list[range]:
    """The letters of each line, less the space or the line end that it breaks at."""
    face = font(Face.PLAIN, size, words)
    rows = []
    start = 0
    end = 0
    for word in re.finditer(r"[\u2e80-\ud7ff]|[^\s\u2e80-\ud7ff]{1,30}|\n", words):  # East Asian text breaks anywhere
        if word[0] == "\n":
            rows.append(range(start, word.start()))
            start = word.end()
        elif end > start and face.size(words[start : word.end()])[0] > width:
            rows.append(range(start, end))
            start = word.start()
        end = word.end()
    return [*rows, range(start, len(words))]


def inside(sheet: Sheet, box: pygame.Rect) -> pygame.Rect:
    """The part of a field's box that holds the letters."""
    return box.inflate(-sheet.u(10), -sheet.u(6))


def height_for(sheet: Sheet, words: str, width: int) -> int:
    """The pixels that a long field of that width needs, to show all the words."""
    rows = rows_of(words, sheet.u(SIZE), width - sheet.u(10))
    return len(rows) * font(Face.PLAIN, sheet.u(SIZE), words).get_linesize() + sheet.u(8)


def draw_field(sheet: Sheet, field: Field, typist: Typist | None) -> Lettering:
    """With a `typist`, its caret and selection too. Returns where the letters fell."""
    surface = sheet.surface
    room = inside(sheet, field.box)
    u = sheet.u
    pygame.draw.rect(surface, GROUND, field.box, 0, u(2))
    pygame.draw.rect(surface, BLOOD if typist else mix(PAPER, INK, 0.5), field.box, u(1), u(2))
    words = field.words
    cursor = 0
    if typist:
        start, end = typist.selection
        words = typist.words
        cursor = typist.cursor
        if typist.composing:
            words = words[:start] + typist.composing + words[end:]
            cursor = start + len(typist.composing)
    set_out = _set_out(words, u(SIZE), room, field.long, cursor)
    if not (typist or field.long):
        surface.blit(one_line(words, Face.PLAIN, u(SIZE), INK, room.width), set_out.corner)
        return set_out
    clip = surface.get_clip()
    surface.set_clip(room.inflate(u(4), u(4)).clip(clip))
    if typist and not typist.composing:
        for box in set_out.boxes(*typist.selection):
            surface.fill(mix(CARD, BLOOD, 0.3), box)
    for row in set_out.rows:
        surface.blit(
            text(words[row.start : row.stop], Face.PLAIN.fit_for(words), set_out.face.point_size, INK),
            set_out.caret(row.start),
        )
    if typist:
        for box in set_out.boxes(cursor - len(typist.composing), cursor):
            surface.fill(INK, (box.left, box.bottom - u(2), box.width, u(1)))
        sheet.caret = set_out.caret(cursor)
        surface.fill(BLOOD, sheet.caret)
    surface.set_clip(clip)
    return set_out


def _set_out(words: str, size: int, room: pygame.Rect, is_long: bool, cursor: int) -> Lettering:
    if is_long:
        return Lettering(words, size, rows_of(words, size, room.width), room.topleft)
    face = font(Face.PLAIN, size, words)
    hidden = max(0, min(face.size(words[: cursor + 3])[0] - room.width, face.size(words[:cursor])[0]))
    return Lettering(words, size, [range(len(words))], (room.left - hidden, room.centery - face.get_height() // 2))
