"""The dice that an ability rolls for itself: a test, and a table."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.phrases import match, not_understood
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.pools import MOST_DICE, RATINGS

T = TypeVar("T")
SKILLS = {name.lower(): name for name in RATINGS}


class Test(NamedTuple):
    skill: str
    against: str

    def obstacle(self, game: Game, model: Model, margin: int = 0) -> int:
        if self.against == "worst condition":
            return conditions.RECOVERY.get(conditions.worst(game, model) or "", ("", 0))[1]
        return abs(margin) if self.against == "margin" else int(self.against)


def test_in(phrase: str) -> Test:
    if not (said := match(rf"({'|'.join(SKILLS)}) (?:at )?ob (\d|margin|worst condition)", phrase)):
        raise not_understood("a test", phrase, (f"{name} Ob 2" for name in RATINGS))
    return Test(SKILLS[said[1]], said[2])


class Roll(NamedTuple):
    dice: int = 1
    sides: int = 6
    adds_margin: bool = False

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + MOST_DICE * self.adds_margin + 1)


def roll_in(phrase: str) -> Roll:
    if match("margin", phrase):
        return Roll(0, 6, True)
    if not (said := match(r"([1-4])?d([2-9]|[1-9]\d|100)( ?\+ ?margin)?", phrase or "d6")):
        raise not_understood("a roll", phrase, ("d6", "2d6", "d20", "d6 + margin", "margin"))
    return Roll(int(said[1] or 1), int(said[2]), bool(said[3]))


def rows_of(roll: Roll, typed: Iterable[tuple[str, T]]) -> dict[int, T]:
    rows: dict[int, T] = {}
    for key, row in typed:
        said = match(r"(\d{1,3})(?:(\+)| ?- ?(\d{1,3}))?", key)
        totals = range(int(said[1]), (roll.totals[-1] if said[2] else int(said[3] or said[1])) + 1) if said else ()
        if not totals or not set(totals) <= set(roll.totals) - rows.keys():
            raise ValueError(f"a table's rows are what its dice can show, as 1, 2-3 or 4+, each once; not {key[:20]!r}")
        rows |= dict.fromkeys(totals, row)
    return rows
