"""Mistakes in a file, gathered so that they can all be told at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

MOST_MISTAKES = 200


@dataclass(frozen=True)
class Mistake:
    """One thing wrong with a file. It prints as `file:line: cause`."""

    file: str
    line: int | None
    cause: str
    mendable: bool = False  # the table can still be drawn and edited
    at: tuple[float, float] | None = None

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}")


class BadFile(Exception):
    """A file that cannot be used. `mistakes` holds each thing wrong with it."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = sorted(dict.fromkeys(mistakes), key=lambda mistake: (mistake.file, mistake.line or 0))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def printable(text: str) -> str:
    """With escapes in place of any character that a terminal could not show, or would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(text: object) -> str:
    """In single quotes, and cut to 60 letters."""
    return f"'{text}'" if len(str(text)) <= 60 else f"'{str(text)[:57]}...'"


def nearest(given: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant. None if none is close."""
    by_word = {_as_a_word(name): name for name in sorted(known)}
    return next((by_word[word] for word in get_close_matches(_as_a_word(given[:60]), by_word, 1, 0.68)), None)


def _as_a_word(name: str) -> str:
    return name.casefold().replace(" ", "-").removeprefix("the-")


def unknown(what: str, given: str, known: Iterable[str]) -> str:
    """The complaint about an unknown word, with what was probably meant or else the choices."""
    known = sorted(known)
    if near := nearest(given, known):
        return f"unknown {what} {quoted(given)}; did you mean '{near}'?"
    if not known:
        return f"unknown {what} {quoted(given)}; there are none"
    listed = ", ".join(known[:30])
    if len(known) > 30:
        listed += ", ..."
    return f"unknown {what} {quoted(given)}; choose from {listed}"
