"""The text of the field that is being typed in: its cursor, its selection, and the keys that edit it."""

import re
from dataclasses import dataclass

import pygame

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
MOST_LETTERS = 5000
WORD = re.compile(r"\w+|\W")


def is_command(event: pygame.Event) -> bool:
    """Ctrl or Command is held, and Alt is not."""
    return bool(event.mod & COMMAND and not event.mod & pygame.KMOD_ALT)  # Windows sends AltGr as Ctrl and Alt


@dataclass
class Typist:
    """The words so far. Places in them are counted in letters."""

    words: str
    is_long: bool  # it may have several lines
    cursor: int
    anchor: int  # the selection's other end
    composing: str = ""  # what an input method shows, before the user has chosen its letters

    @property
    def selection(self) -> tuple[int, int]:
        """Its start and its end, which are the same if nothing is selected."""
        return min(self.cursor, self.anchor), max(self.cursor, self.anchor)

    def go(self, cursor: int, selecting: bool = False) -> None:
        """Moves the cursor, within the words. The selection stretches to it, or is dropped."""
        self.cursor = min(max(cursor, 0), len(self.words))
        if not selecting:
            self.anchor = self.cursor

    def select_word_at(self, place: int) -> None:
        """As a double click does."""
        for word in WORD.finditer(self.words):
            if word.start() <= place:
                self.anchor, self.cursor = word.span()

    def insert(self, letters: str) -> None:
        """In place of the selection."""
        letters = letters.replace("\r\n", "\n").replace("\t", " ")
        if not self.is_long:
            letters = " ".join(letters.strip("\n").split("\n"))
        letters = "".join(letter for letter in letters if letter.isprintable() or letter.isspace())
        letters = re.sub(r"[^\S\n]", " ", letters)
        start, end = self.selection
        letters = letters[: MOST_LETTERS - len(self.words) + end - start]
        self.words = self.words[:start] + letters + self.words[end:]
        self.composing = ""
        self.go(start + len(letters))

    def edit(self, event: pygame.Event, rows: list[range]) -> None:
        """`rows` are the letters of each line, as it is shown."""
        key = event.key
        start, end = self.selection
        selecting = bool(event.mod & pygame.KMOD_SHIFT)
        by_word = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
        if key in (pygame.K_LEFT, pygame.K_RIGHT) and start < end and not selecting:
            self.go(start if key == pygame.K_LEFT else end)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and not event.mod & pygame.KMOD_META:
            self.go(self._beside(key == pygame.K_LEFT, by_word), selecting)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END, pygame.K_UP, pygame.K_DOWN):
            self.go(self._along_the_rows(key, rows, event.mod & pygame.KMOD_CTRL), selecting)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.go(self._beside(key == pygame.K_BACKSPACE, by_word), selecting=True)
            self.insert("")
        elif is_command(event):
            self._command(key)

    def _command(self, key: int) -> None:
        start, end = self.selection
        if key == pygame.K_a:
            self.anchor = 0
            self.cursor = len(self.words)
        elif key == pygame.K_v and pygame.scrap.has_text():
            self.insert(pygame.scrap.get_text())
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.words[start:end])
            if key == pygame.K_x:
                self.insert("")

    def _beside(self, is_back: bool, by_word: int) -> int:
        if not by_word:
            return self.cursor + (-1 if is_back else 1)
        spans = [word.span() for word in re.finditer(r"\w+", self.words)]
        if is_back:
            return max((start for start, _ in spans if start < self.cursor), default=0)
        return min((end for _, end in spans if end > self.cursor), default=len(self.words))

    def _along_the_rows(self, key: int, rows: list[range], is_all_the_way: int) -> int:
        number = max(n for n, row in enumerate(rows) if row.start <= self.cursor)
        is_back = key in (pygame.K_LEFT, pygame.K_HOME, pygame.K_UP)
        if key not in (pygame.K_UP, pygame.K_DOWN) and not is_all_the_way:
            return rows[number].start if is_back else rows[number].stop
        other = number - 1 if is_back else number + 1
        if is_all_the_way or not 0 <= other < len(rows):
            return 0 if is_back else len(self.words)
        return min(rows[other].start + self.cursor - rows[number].start, rows[other].stop)
