"""A column of labelled controls on paper, which scrolls when it is too long."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby

import pygame

from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, FADED, INK, PAPER, icon, mix
from skirmish.ui.field import GROUND, SIZE, Field, draw_field, height_for
from skirmish.ui.inputs import Inputs, Option
from skirmish.ui.widgets import Act, Line, Sheet

ROW = 22
WIDEST_NUMBER = 260
LONG_OPTION = 26  # letters
Commit = Callable[[str], object]


def spoken(name: str) -> str:
    """'low-wall' as 'Low wall'."""
    return name.replace("-", " ").replace("_", " ").capitalize()


class Form:
    """Draws each row below the last."""

    def __init__(self, sheet: Sheet, inputs: Inputs, room: pygame.Rect, labels: float = 0.38) -> None:
        """`labels` is their share of the width."""
        self.sheet = sheet
        self.inputs = inputs
        self.room = room
        self.y = room.top
        self._labels = labels
        self.scope = ""  # tells apart fields with the same label

    def line(self, height: float = ROW) -> pygame.Rect:
        """Takes the next row, and returns its box."""
        box = pygame.Rect(self.room.left, self.y, self.room.width, self.sheet.u(height))
        self.y = box.bottom + self.sheet.u(3)
        return box

    def heading(self, words: str, figure: str = "") -> None:
        """A ruled title, with any `figure` at the right."""
        box = self.line(25)
        end = self.sheet.write(figure, Face.BOLD, SIZE, FADED, bottomright=(box.right, box.bottom - self.sheet.u(4)))
        self.sheet.write(words, Face.HEADING, 17, INK, end.left - box.left, bottomleft=box.bottomleft)
        self.sheet.rule(box.left, box.right, box.bottom - 1)

    def words(self, words: str, colour: tuple[int, int, int] = FADED, size: float = 11) -> None:
        """A wrapped paragraph."""
        box = self.sheet.write(words, Face.PLAIN, size, colour, self.room.width, True, topleft=(self.room.left, self.y))
        self.y = box.bottom + self.sheet.u(4)

    def buttons(self, *buttons: tuple[str, Act | None], chosen: str | None = None) -> None:
        """Side by side in one row. One with no act is greyed out."""
        for box, (label, act) in zip(self.sheet.row(self.line(), len(buttons), 3), buttons, strict=True):
            self.sheet.button(label, box, act, chosen=label == chosen, size=SIZE)

    def text(self, label: str, words: str, commit: Commit, note: str = "") -> None:
        """A field of one line, beside its label."""
        self.field(Field(label, self.scope, words, commit, self.beside(label, note)))

    def long_text(self, label: str, words: str, commit: Commit) -> None:
        """A field under its label, which grows with its words."""
        self.beside(label)
        field = Field(label, self.scope, words, commit, pygame.Rect(), long=True)
        typist = self.inputs.typist_in(field)
        shown = typist.words + typist.composing if typist else words
        tall = height_for(self.sheet, shown, self.room.width) / self.sheet.unit
        self.field(field._replace(box=self.line(max(48, tall))))

    def number(self, label: str, words: str, commit: Commit, step: Callable[[int], object], note: str = "") -> None:
        """A field between a minus and a plus, which call `step` with -1 or 1."""
        box = self.beside(label, note)
        box.width = min(box.width, self.sheet.u(WIDEST_NUMBER))
        side = self.sheet.u(ROW)
        for sign, way, left in (("\u2212", -1, box.left), ("+", 1, box.right - side)):
            button = pygame.Rect(left, box.top, side, box.height)
            self.sheet.button(sign, button, partial(step, way))
            self.sheet.hot(f"{label} {'+' if way > 0 else '-'}", button, partial(step, way))
        self.field(Field(label, self.scope, words, commit, box.inflate(-2 * side - self.sheet.u(4), 0)))

    def choice(
        self, label: str, words: str, options: Sequence[Option], note: str = "", typed: Commit | None = None
    ) -> None:
        """A button that opens a list of the options. With `typed`, another answer can be typed there."""
        box = self.beside(label, note)
        opens = partial(self.inputs.offer, label, options, typed)
        self.sheet.button(f"{words}\u2026", box, opens, size=SIZE)
        self.sheet.hot(label, box, opens)

    def switch(self, label: str, on: bool, turn: Callable[[bool], object], note: str = "") -> None:
        """A tick box. `turn` is given its new state."""
        box = self.line(19)
        u = self.sheet.u
        if self.sheet.hot(label, box, partial(turn, not on)) and note:
            self.sheet.note([Line(note)], box)
        square = pygame.Rect(box.left, box.centery - u(7), u(14), u(14))
        pygame.draw.rect(self.sheet.surface, GROUND, square, 0, u(2))
        pygame.draw.rect(self.sheet.surface, FADED, square, u(1), u(2))
        pygame.draw.rect(self.sheet.surface, INK if on else GROUND, square.inflate(-u(6), -u(6)), 0, u(1))
        self.sheet.write(label, Face.PLAIN, SIZE, INK, box.width - u(20), midleft=(box.left + u(20), box.centery))

    def options(self, options: Iterable[Option], across: int, height: float = ROW) -> None:
        """A grid of buttons, so many across. Those scrolled out of sight are not drawn."""
        options = list(options)
        u = self.sheet.u
        for start in range(0, len(options), across):
            for box, option in zip(self.sheet.row(self.line(height), across, 3), options[start:], strict=False):
                if not box.colliderect(self.sheet.surface.get_clip()):
                    continue
                label = "" if option.icon else option.words
                if self.sheet.button(label, box, option.pick, chosen=option.chosen, size=SIZE) and option.note:
                    self.sheet.note([Line(option.note)], box.union(self.room.move_to(y=box.y, height=1)))
                if option.icon:
                    ink = CREAM if option.chosen else INK
                    side = box.height - u(6)
                    self.sheet.hot(option.words, box, option.pick)
                    self.sheet.surface.blit(icon(option.icon, side, ink), (box.left + u(4), box.top + u(3)))
                    left = box.left + side + u(9)
                    self.sheet.write(option.words, Face.PLAIN, SIZE, ink, box.right - left, midleft=(left, box.centery))

    def beside(self, label: str, note: str = "") -> pygame.Rect:
        """Takes the next row and writes its label. Returns the rest of it."""
        box = self.line()
        width = round(box.width * self._labels)
        self.sheet.write(label, Face.PLAIN, SIZE, INK, width - self.sheet.u(3), midleft=box.midleft)
        if note and box.collidepoint(self.sheet.mouse):
            self.sheet.note([Line(note)], box)
        return pygame.Rect(box.left + width, box.top, box.width - width, box.height)

    def field(self, field: Field) -> None:
        """Draws one in its own box."""
        inputs = self.inputs
        if field.words == inputs.placeholder:
            inputs.placeholder = None
            inputs.focus(field)
        typist = inputs.typist_in(field)
        lettering = draw_field(self.sheet, field, typist)
        inputs.fields.append(field)
        if typist:
            inputs.lettering = lettering
        self.sheet.hot(field.label, field.box, partial(inputs.press, field, lettering))


@contextmanager
def scrolling(sheet: Sheet, inputs: Inputs, name: str, room: pygame.Rect, labels: float = 0.38) -> Iterator[Form]:
    """A form clipped to the room, with a bar if it overflows. Its place is kept under `name`."""
    first = len(sheet.buttons)
    mouse = sheet.mouse
    bar = sheet.u(5)
    form = Form(sheet, inputs, pygame.Rect(room.topleft, (room.width - bar - sheet.u(3), room.height)), labels)
    form.y = top = room.top - inputs.scrolled[name]
    sheet.mouse = mouse if room.collidepoint(mouse) else (-1, -1)
    sheet.surface.set_clip(room)
    yield form
    sheet.surface.set_clip(None)
    sheet.mouse = mouse
    length = form.y - top
    sheet.buttons[first:] = [button._replace(box=button.box.clip(room)) for button in sheet.buttons[first:]]
    offset = max(0, min(inputs.scrolled[name], length - room.height))
    inputs.scrolled[name] = offset
    inputs.scrollers.append((name, room))
    if length > room.height:
        track = pygame.Rect(room.right - bar, room.top, bar, room.height)
        thumb = pygame.Rect(track.left, room.top + offset * room.height / length, bar, room.height**2 / length)
        pygame.draw.rect(sheet.surface, mix(PAPER, INK, 0.15), track, 0, bar)
        pygame.draw.rect(sheet.surface, FADED, thumb, 0, bar)
        there = round((mouse[1] - room.top) / room.height * length - room.height / 2)
        sheet.hot(f"Scroll {name}", track.inflate(bar, 0), partial(inputs.scrolled.__setitem__, name, there))


def draw_listing(sheet: Sheet, inputs: Inputs) -> None:
    """The open list, over everything else."""
    if not inputs.listing:
        return
    title, options, typed = inputs.listing
    inputs.fields = []
    inputs.scrollers = []
    across, width = _columns(options)
    groups = [(heading, list(group)) for heading, group in groupby(options, lambda option: option.heading)]
    row_height = 24 if len(groups) > 1 else 30
    height = sum(math.ceil(len(group) / across) * (row_height + 3) + (28 if name else 0) for name, group in groups)

    def pick(act: Act) -> None:
        inputs.listing = None
        act()

    room = sheet.dialog(title, 130 + width * across, min(680, height + (186 if typed else 156)))
    sheet.foot(room, ("Cancel", partial(pick, lambda: None), pygame.K_ESCAPE))
    with scrolling(sheet, inputs, "list", pygame.Rect(room.topleft, (room.width, room.height - sheet.u(44)))) as form:
        for heading, group in groups:
            if heading:
                form.heading(heading)
            closing = (each._replace(pick=partial(pick, each.pick) if each.pick else None) for each in group)
            form.options(closing, across, row_height)
        if typed:
            form.text("Or type another", "", lambda words: pick(partial(typed, words)))


def _columns(options: Sequence[Option]) -> tuple[int, int]:
    """How many, and how wide. Whole phrases need wider ones than names do."""
    if any(len(option.words) > LONG_OPTION for option in options):
        return (2 if len(options) < 17 else 3), 350
    if len(options) < 9:
        return 2, 160
    return (3 if len(options) < 25 else 5), 160
