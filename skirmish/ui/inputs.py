"""What forms remember from frame to frame: the field being typed in, an open list, and scrolling."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
MOST_LETTERS = 5000
LAST_FIELD = "File name"  # Enter in it also answers the page


class Field(NamedTuple):
    label: str
    scope: str
    words: str
    commit: Callable[[str], object]
    box: pygame.Rect
    long: bool = False

    @property
    def name(self) -> tuple[str, str]:
        return self.label, self.scope


class Option(NamedTuple):
    words: str
    pick: Callable[[], object]
    icon: str | None = None
    chosen: bool = False
    note: str = ""


@dataclass
class Typing:
    field: Field
    words: str
    cursor: int
    replacing: bool  # all of it is selected

    def insert(self, letters: str) -> None:
        self.delete(0, 0)
        letters = "".join(letter for letter in letters if letter.isprintable() or (letter == "\n" and self.field.long))
        self.words = (self.words[: self.cursor] + letters + self.words[self.cursor :])[:MOST_LETTERS]
        self.go(self.cursor + len(letters))

    def delete(self, before: int, after: int) -> None:
        start, end = (0, len(self.words)) if self.replacing else (max(0, self.cursor - before), self.cursor + after)
        self.words = self.words[:start] + self.words[end:]
        self.go(start)

    def go(self, cursor: int) -> None:
        self.cursor, self.replacing = min(max(cursor, 0), len(self.words)), False


class Inputs:
    def __init__(self) -> None:
        self.typing: Typing | None = None
        self.listing: tuple[str, Sequence[Option]] | None = None
        self.mouse = 0, 0
        self.scrolled = defaultdict[str, int](int)
        self.fields: list[Field] = []  # these two are as last drawn
        self.scrollers: list[tuple[str, pygame.Rect]] = []

    def begin_frame(self) -> None:
        self.fields, self.scrollers = [], []

    def focus(self, field: Field, cursor: int | None = None) -> None:
        """A short field is all selected at first."""
        if not self.typing or self.typing.field.name != field.name:
            self.commit()
            self.typing = Typing(field, field.words, len(field.words), replacing=not field.long)
            pygame.key.set_repeat(400, 35)
        if self.typing and cursor is not None and not self.typing.replacing:
            self.typing.go(cursor)

    def commit(self) -> None:
        typing, self.typing = self.typing, None
        if typing:
            pygame.key.set_repeat()
            if typing.words != typing.field.words:
                typing.field.commit(typing.words.strip())

    def offer(self, title: str, options: Sequence[Option]) -> None:
        self.listing, self.scrolled["list"] = (title, options), 0

    def takes(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        self.mouse = mouse
        if event.type == pygame.MOUSEWHEEL:
            for name, box in self.scrollers[::-1]:
                if box.collidepoint(mouse):
                    self.scrolled[name] -= round(event.y * box.height / 8)
                    return True
        if not (typing := self.typing):
            return False
        if event.type == pygame.TEXTINPUT:
            typing.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            return self._key(typing, event)
        elif event.type in (pygame.QUIT, pygame.DROPFILE) or (
            event.type == pygame.MOUSEBUTTONDOWN and event.button < 4 and not typing.field.box.collidepoint(event.pos)
        ):
            self.commit()
        return event.type == pygame.TEXTINPUT

    def _key(self, typing: Typing, event: pygame.Event) -> bool:
        key, shift = event.key, event.mod & pygame.KMOD_SHIFT
        command = event.mod & COMMAND and not event.mod & pygame.KMOD_ALT  # AltGr types letters
        moves = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -MOST_LETTERS, pygame.K_END: MOST_LETTERS}
        moves |= {pygame.K_UP: -35, pygame.K_DOWN: 35}
        if key in moves:
            typing.go(typing.cursor + moves[key])
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            typing.delete(key == pygame.K_BACKSPACE, key == pygame.K_DELETE)
        elif command and key == pygame.K_v:
            typing.insert(pygame.scrap.get_text())
        elif command and key == pygame.K_a:
            typing.replacing = True
        elif key == pygame.K_ESCAPE or (command and key == pygame.K_z):
            typing.words = typing.field.words
            self.commit()
        elif key == pygame.K_TAB:
            names = [field.name for field in self.fields]
            here = names.index(typing.field.name) if typing.field.name in names else -1
            self.commit()
            if self.fields:
                self.focus(self.fields[(here + (-1 if shift else 1)) % len(names)])
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and shift:
            typing.insert("\n")
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) or (command and key in (pygame.K_s, pygame.K_o, pygame.K_p)):
            self.commit()
            return key in (pygame.K_RETURN, pygame.K_KP_ENTER) and typing.field.label != LAST_FIELD
        return True
