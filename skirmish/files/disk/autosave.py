"""A file that is saved after every step of a game. Two windows may have taken up the same one."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from skirmish.files.disk.saving import add_to, write_whole


def unused(path: Path) -> Path:
    """That name, or else the first of 'name 2', 'name 3' and so on that is free."""
    numbered = (path.with_stem(f"{path.stem} {number}") if number > 1 else path for number in count(1))
    return next(each for each in numbered if not os.path.exists(each))  # noqa: PTH110 - never raises


class Autosave:
    """One window's hold on a saved game. If another has changed the file, this one saves elsewhere."""

    def __init__(self, path: Path, checksum: int | None = None, elsewhere: Callable[[Path], Path] = unused) -> None:
        """`checksum` is of the file as it was read. `elsewhere` names another, if this one is no longer ours."""
        self.path = path
        self._checksum = checksum
        self._elsewhere = elsewhere
        self.news = ""  # for the player, until it has been told

    @classmethod
    def as_it_is(cls, path: Path, elsewhere: Callable[[Path], Path] = unused) -> Self:
        """Make it before reading the file, so that a change in between is noticed."""
        with suppress(OSError):
            if path.is_file():
                return cls(path, zlib.crc32(path.read_bytes()), elsewhere)
        return cls(path, None, elsewhere)

    def keep(self, data: bytes) -> None:
        """Never over anything that another window has written. Raises OSError."""
        there = self.path.read_bytes() if self.path.exists() else b""
        if there and data.startswith(there):
            add_to(self.path, data[len(there) :])
        else:
            if there and zlib.crc32(there) != self._checksum:
                self.move_aside()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, data)
        self._checksum = zlib.crc32(data)

    def move_aside(self) -> None:
        """Save under another name from now on, and leave word of it for the player."""
        self.path = self._elsewhere(self.path)
        self.news = f"Another window has played on from here. Both games are kept; this one is now '{self.path.stem}'."

    def take_news(self) -> str:
        """What the player has yet to be told, or nothing. It is given only once."""
        news = self.news
        self.news = ""
        return news
