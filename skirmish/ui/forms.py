"""A column of labelled controls on paper, which scrolls when it is too long."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import pygame

from skirmish.render.lettering import Face
from skirmish.render.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, font, icon, mix, text, width_of
from skirmish.ui.inputs import Field, Inputs, Option
from skirmish.ui.widgets import Act, Line, Sheet

ROW, SIZE, FIELD = 22, 12, (246, 238, 216)
Commit = Callable[[str], object]


def spoken(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


class Form:
    def __init__(self, sheet: Sheet, inputs: Inputs, room: pygame.Rect, labels: float = 0.38) -> None:
        """`labels` is their share of the width."""
        self.sheet, self.inputs, self.room, self.y, self._labels = sheet, inputs, room, room.top, labels
        self.scope = ""  # tells apart fields with the same label

    def line(self, height: float = ROW) -> pygame.Rect:
        box = pygame.Rect(self.room.left, self.y, self.room.width, self.sheet.u(height))
        self.y = box.bottom + self.sheet.u(3)
        return box

    def heading(self, words: str, figure: str = "") -> None:
        box = self.line(25)
        end = self.sheet.write(figure, Face.BOLD, SIZE, FADED, bottomright=(box.right, box.bottom - self.sheet.u(4)))
        self.sheet.write(words, Face.HEADING, 17, INK, end.left - box.left, bottomleft=box.bottomleft)
        self.sheet.rule(box.left, box.right, box.bottom - 1)

    def words(self, words: str, colour: tuple[int, int, int] = FADED, size: float = 11) -> None:
        box = self.sheet.write(words, Face.PLAIN, size, colour, self.room.width, True, topleft=(self.room.left, self.y))
        self.y = box.bottom + self.sheet.u(4)

    def buttons(self, *buttons: tuple[str, Act | None], chosen: str | None = None) -> None:
        for box, (label, act) in zip(self.sheet.row(self.line(), len(buttons), 3), buttons, strict=True):
            self.sheet.button(label, box, act, chosen=label == chosen, size=SIZE)

    def text(self, label: str, words: str, commit: Commit) -> None:
        self._field(Field(label, self.scope, words, commit, self._beside(label)))

    def long_text(self, label: str, words: str, commit: Commit) -> None:
        self._beside(label)
        shown = typing.words if (typing := self.inputs.typing) and typing.field.label == label else words
        tall = text(shown + "|", Face.PLAIN, self.sheet.u(SIZE), INK, self.room.width - self.sheet.u(10)).height
        self._field(Field(label, self.scope, words, commit, self.line(max(48, tall / self.sheet.unit + 8)), long=True))

    def number(self, label: str, words: str, commit: Commit, step: Callable[[int], object], note: str = "") -> None:
        box, side = self._beside(label, note), self.sheet.u(ROW)
        for sign, way, left in (("\u2212", -1, box.left), ("+", 1, box.right - side)):
            button = pygame.Rect(left, box.top, side, box.height)
            self.sheet.button(sign, button, partial(step, way))
            self.sheet.hot(f"{label} {'+' if way > 0 else '-'}", button, partial(step, way))
        self._field(Field(label, self.scope, words, commit, box.inflate(-2 * side - self.sheet.u(4), 0)))

    def choice(self, label: str, words: str, options: Sequence[Option], note: str = "") -> None:
        box, opens = self._beside(label, note), partial(self.inputs.offer, label, options)
        self.sheet.button(f"{words}\u2026", box, opens, size=SIZE)
        self.sheet.hot(label, box, opens)

    def switch(self, label: str, on: bool, turn: Callable[[bool], object], note: str = "") -> None:
        box, u = self.line(19), self.sheet.u
        if self.sheet.hot(label, box, partial(turn, not on)) and note:
            self.sheet.note([Line(note)], box)
        square = pygame.Rect(box.left, box.centery - u(7), u(14), u(14))
        pygame.draw.rect(self.sheet.surface, FIELD, square, 0, u(2))
        pygame.draw.rect(self.sheet.surface, FADED, square, u(1), u(2))
        pygame.draw.rect(self.sheet.surface, INK if on else FIELD, square.inflate(-u(6), -u(6)), 0, u(1))
        self.sheet.write(label, Face.PLAIN, SIZE, INK, box.width - u(20), midleft=(box.left + u(20), box.centery))

    def options(self, options: Iterable[Option], across: int, height: float = ROW) -> None:
        options, u = list(options), self.sheet.u
        for start in range(0, len(options), across):
            for box, option in zip(self.sheet.row(self.line(height), across, 3), options[start:], strict=False):
                if not box.colliderect(self.sheet.surface.get_clip()):
                    continue
                label = "" if option.icon else option.words
                if self.sheet.button(label, box, option.pick, chosen=option.chosen, size=SIZE) and option.note:
                    self.sheet.note([Line(option.note)], box.union(self.room.move_to(y=box.y, height=1)))
                if option.icon:
                    ink, side = CREAM if option.chosen else INK, box.height - u(6)
                    self.sheet.hot(option.words, box, option.pick)
                    self.sheet.surface.blit(icon(option.icon, side, ink), (box.left + u(4), box.top + u(3)))
                    left = box.left + side + u(9)
                    self.sheet.write(option.words, Face.PLAIN, SIZE, ink, box.right - left, midleft=(left, box.centery))

    def _beside(self, label: str, note: str = "") -> pygame.Rect:
        box = self.line()
        width = round(box.width * self._labels)
        self.sheet.write(label, Face.PLAIN, SIZE, INK, width - self.sheet.u(3), midleft=box.midleft)
        if note and box.collidepoint(self.sheet.mouse):
            self.sheet.note([Line(note)], box)
        return pygame.Rect(box.left + width, box.top, box.width - width, box.height)

    def _field(self, field: Field) -> None:
        sheet, box, typing, u = self.sheet, field.box, self.inputs.typing, self.sheet.u
        typing = typing if typing and typing.field.name == field.name else None
        self.inputs.fields.append(field)

        def press() -> None:
            x, y = pygame.Vector2(self.inputs.mouse) - box.topleft - (u(5), u(3))
            words = typing.words if typing else field.words
            cursor = _cursor_at(words, font(Face.PLAIN, u(SIZE), words), box.width - u(10), x, y)
            self.inputs.focus(field, cursor if field.long else None)

        sheet.hot(field.label, box, press)
        pygame.draw.rect(sheet.surface, FIELD, box, 0, u(2))
        pygame.draw.rect(sheet.surface, BLOOD if typing else mix(PAPER, INK, 0.5), box, u(1), u(2))
        words, inside = typing.words if typing else field.words, box.inflate(-u(10), -u(6))
        if typing and not typing.replacing:
            words = f"{words[: typing.cursor]}|{words[typing.cursor :]}"
            while not field.long and width_of(words[: words.find("|") + 3], Face.PLAIN, u(SIZE)) > inside.width:
                words = words[1:]
        if typing and typing.replacing:
            pygame.draw.rect(sheet.surface, mix(CARD, BLOOD, 0.22), inside)
        place = {"topleft": inside.topleft} if field.long else {"midleft": inside.midleft}
        sheet.write(words, Face.PLAIN, SIZE, INK, inside.width, field.long, **place)


def _cursor_at(words: str, type_: pygame.Font, width: int, x: float, y: float) -> int:
    """In text that is wrapped to that width."""
    start, rows = 0, int(y // type_.get_linesize())
    for word in re.finditer(r"\S+ *|\n|$", words):
        if word[0] == "\n" or not word[0] or type_.size(words[start : word.end()].rstrip())[0] > width:
            if rows <= 0 or not word[0]:
                return min(range(start, word.start() + 1), key=lambda n: abs(type_.size(words[start:n])[0] - x))
            start, rows = word.end() if word[0] == "\n" else word.start(), rows - 1
    return len(words)


@contextmanager
def scrolling(sheet: Sheet, inputs: Inputs, name: str, room: pygame.Rect, labels: float = 0.38) -> Iterator[Form]:
    first, mouse, bar = len(sheet.buttons), sheet.mouse, sheet.u(5)
    form = Form(sheet, inputs, pygame.Rect(room.topleft, (room.width - bar - sheet.u(3), room.height)), labels)
    form.y = top = room.top - inputs.scrolled[name]
    sheet.mouse = mouse if room.collidepoint(mouse) else (-1, -1)
    sheet.surface.set_clip(room)
    yield form
    sheet.surface.set_clip(None)
    sheet.mouse, length = mouse, form.y - top
    sheet.buttons[first:] = [button._replace(box=button.box.clip(room)) for button in sheet.buttons[first:]]
    inputs.scrolled[name] = done = max(0, min(inputs.scrolled[name], length - room.height))
    inputs.scrollers.append((name, room))
    if length > room.height:
        track = pygame.Rect(room.right - bar, room.top, bar, room.height)
        thumb = pygame.Rect(track.left, room.top + done * room.height / length, bar, room.height**2 / length)
        pygame.draw.rect(sheet.surface, mix(PAPER, INK, 0.15), track, 0, bar)
        pygame.draw.rect(sheet.surface, FADED, thumb, 0, bar)
        there = round((mouse[1] - room.top) / room.height * length - room.height / 2)
        sheet.hot(f"Scroll {name}", track.inflate(bar, 0), partial(inputs.scrolled.__setitem__, name, there))


def draw_listing(sheet: Sheet, inputs: Inputs) -> None:
    """The open list, over everything else."""
    if not inputs.listing:
        return
    (title, options), inputs.fields, inputs.scrollers = inputs.listing, [], []
    across = 2 if len(options) < 9 else 3 if len(options) < 25 else 5

    def pick(act: Act) -> None:
        inputs.listing = None
        act()

    room = sheet.dialog(title, 130 + 160 * across, min(660, 156 + 33 * -(-len(options) // across)))
    sheet.foot(room, ("Cancel", partial(pick, int), pygame.K_ESCAPE))
    with scrolling(sheet, inputs, "list", pygame.Rect(room.topleft, (room.width, room.height - sheet.u(44)))) as form:
        form.options((option._replace(pick=partial(pick, option.pick)) for option in options), across, 30)
