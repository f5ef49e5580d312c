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
    """A skill to roll, against a number, the margin or the worst condition."""

    skill: str
    against: str

    def obstacle(self, game: Game, model: Model, margin: int = 0) -> int:
        """The successes needed. `model` is the one whose worst condition may set it."""
        if self.against == "worst condition":
            return conditions.RECOVERY.get(conditions.worst(game, model) or "", ("", 0))[1]
        return abs(margin) if self.against == "margin" else int(self.against)


def test_in(phrase: str) -> Test:
    """From a phrase such as `Will Ob 2`. Raises ValueError."""
    if not (said := match(rf"({'|'.join(SKILLS)}) (?:at )?ob (\d|margin|worst condition)", phrase)):
        raise not_understood("a test", phrase, (f"{name} Ob 2" for name in RATINGS))
    return Test(SKILLS[said[1]], said[2])


class Roll(NamedTuple):
    """The dice for a table, and whether a test's margin is added to them."""

    dice: int = 1
    sides: int = 6
    adds_margin: bool = False

    @property
    def totals(self) -> range:
        """Every total that a row of its table can be for."""
        most = self.dice * self.sides
        if self.adds_margin:
            most += MOST_DICE
        return range(self.dice, most + 1)


def roll_in(phrase: str) -> Roll:
    """From a phrase such as `2d6` or `d6 + margin`; an empty one is a d6. Raises ValueError."""
    if match("margin", phrase):
        return Roll(0, 6, True)
    if not (said := match(r"([1-4])?d([2-9]|[1-9]\d|100)( ?\+ ?margin)?", phrase or "d6")):
        raise not_understood("a roll", phrase, ("d6", "2d6", "d20", "d6 + margin", "margin"))
    return Roll(int(said[1] or 1), int(said[2]), bool(said[3]))


def rows_of(roll: Roll, typed: Iterable[tuple[str, T]]) -> dict[int, T]:
    """A table's rows by total. Raises ValueError if they overlap, or cannot be rolled."""
    rows: dict[int, T] = {}
    for key, row in typed:
        totals = _totals_in(key, roll)
        if not totals or not set(totals) <= set(roll.totals) - rows.keys():
            raise ValueError(f"a table's rows are what its dice can show, as 1, 2-3 or 4+, each once; not {key[:20]!r}")
        rows |= dict.fromkeys(totals, row)
    return rows


def _totals_in(key: str, roll: Roll) -> range:
    """From `1`, `2-3` or `4+`. Empty for anything else."""
    if not (said := match(r"(\d{1,3})(?:(\+)| ?- ?(\d{1,3}))?", key)):
        return range(0)
    first, and_above, last = said.groups()
    highest = roll.totals[-1] if and_above else int(last or first)
    return range(int(first), highest + 1)
