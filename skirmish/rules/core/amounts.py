"""A number that may be left to the dice, as `2`, `d3` or `2d6+1`."""

import re
from typing import NamedTuple

from skirmish.engine.events import Rolled
from skirmish.engine.game import Game

AMOUNT = r"\d{1,3}|[1-9]?d(?:[2-9]|[1-9]\d|100)(?: ?[-+] ?\d{1,3})?"


class Amount(NamedTuple):
    """So many dice, and what is added to them."""

    dice: int
    sides: int
    plus: int

    @classmethod
    def of(cls, typed: str) -> "Amount":
        """From text that matches AMOUNT."""
        if said := re.fullmatch(r"(\d?)d(\d+)([-+]\d+)?", typed.replace(" ", "")):
            return cls(int(said[1] or 1), int(said[2]), int(said[3] or 0))
        return cls(0, 0, int(typed))

    @property
    def mean(self) -> float:
        """Of all that it could come to."""
        return self.dice * (self.sides + 1) / 2 + self.plus


def roll_amount(game: Game, typed: str, purpose: str) -> int:
    """Never below 0. Any dice are told of."""
    dice, sides, plus = Amount.of(typed)
    faces = game.roll(purpose, None, dice, sides)
    total = max(0, sum(faces) + plus)
    if faces:
        game.tell(Rolled(f"{typed} comes to {total}.", None, purpose, faces, typed, sides=sides))
    return total
