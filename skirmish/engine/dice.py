"""Where dice come from, and what a roll needs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple, Protocol

from skirmish.engine.sayings import Mention, Words, in_words, listed, say


class Dice(Protocol):
    """Where a game gets its rolls from."""

    def roll(self, purpose: str, model: str, sides: int) -> int | None:
        """One die, or None to make the game wait for a real one."""

    def copy(self) -> "Dice":
        """Dice that will go on to roll as these would, without using these up."""


@dataclass
class SeededDice:
    """Each purpose and model has its own stream, so two variants of a scenario share their luck."""

    seed: int | str
    rolled: dict[tuple[str, str], int] = field(default_factory=dict)

    def roll(self, purpose: str, model: str, sides: int) -> int:
        """The next of that stream. The same seed always gives the same faces."""
        count = self.rolled.get((purpose, model), 0) + 1
        self.rolled[purpose, model] = count
        digest = blake2b(f"{self.seed}\n{purpose}\n{model}\n{count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1

    def copy(self) -> "SeededDice":
        """With each stream at the point that it has reached here."""
        return SeededDice(self.seed, self.rolled.copy())


class ScriptedDice:
    """The faces given, in order. When they run out, the game asks for each die."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = list(faces)

    def roll(self, purpose: str, model: str, sides: int) -> int | None:
        """The next face, whatever it is for. None once they have run out."""
        return self.faces.pop(0) if self.faces else None

    def copy(self) -> "ScriptedDice":
        """With its own list of the faces still to come."""
        return ScriptedDice(self.faces)


class Modifier(NamedTuple):
    """A change to a roll, which knows where it comes from."""

    amount: int
    source: str  # the id of a rule, a weapon or an ability
    edge: int = 0  # 1: each die is the better of two; -1: the worse
    dice: int = 0  # more to keep the best of or, below zero, the worst
    owner: Mention | None = None  # of that ability, if it is another model's

    def __str__(self) -> str:
        return in_words(self.said)

    @property
    def said(self) -> Words:
        """As "+1 Aim", or "-1 Grub's Dread"."""
        before, after = "", ""
        if self.edge:
            before = "advantage (" if self.edge > 0 else "disadvantage ("
            after = ")"
        elif self.dice:
            before = f"{self.dice:+}D "
        elif self.amount:
            before = f"{self.amount:+} "
        if self.owner:
            return say("{}{}'s {}{}", before, self.owner, self.source, after)
        return before + self.source + after


def edge_of(modifiers: tuple[Modifier, ...]) -> int:
    """How many more dice each is the best of. Any advantage cancels any disadvantage; extra dice add up."""
    if not modifiers:
        return 0
    return sum({each.edge for each in modifiers}) + sum(each.dice for each in modifiers)


class Check(NamedTuple):
    """A d6 that must meet a target. A natural 1 always fails and a natural 6 always passes."""

    rule: str
    basis: str  # where the target comes from
    target: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def need(self) -> int:
        """The lowest face that passes, after the modifiers: from 2 to 6."""
        return min(6, max(2, self.target - sum(modifier.amount for modifier in self.modifiers)))

    @property
    def working(self) -> str:
        """Why it needs what it does."""
        return in_words(self.said)

    @property
    def said(self) -> Words:
        """Its working, before that is put into words."""
        return listed([self.basis, *(modifier.said for modifier in self.modifiers)])
