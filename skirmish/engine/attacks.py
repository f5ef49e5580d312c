"""Attacks as small hashable data. The roller and the exact odds both read these."""

from fractions import Fraction
from typing import NamedTuple, Protocol

from skirmish.engine.dice import Check, Modifier, edge_of


class Step(NamedTuple):
    check: Check
    is_save: bool = False  # the target rolls it, and a pass stops the die


class Attack(NamedTuple):
    """Each die that gets through every step is a wound."""

    dice: int
    steps: tuple[Step, ...]
    traits: frozenset[str] = frozenset()
    damage: int = 0
    weapon: str = ""  # in words


class Harm(NamedTuple):
    """What an attack comes to."""

    removed: Fraction
    felled: Fraction
    scratches: Fraction  # the lesser wounds to expect, counting no more than one and a half
    is_exact: bool = True


class Toughness(Protocol):
    """All that decides what wounds will do to a model. It is hashable."""

    @property
    def spare(self) -> int:
        """About how many wounds it can take and stay up."""

    @property
    def felling_roll(self) -> str:
        """The roll that only a felling wound brings."""

    def harm(self, attack: Attack) -> Harm: ...

    def __hash__(self) -> int: ...


class Fighter(NamedTuple):
    """One side of a fight: keep the best die, add the modifiers, and strike the blow if higher."""

    dice: int
    modifiers: tuple[Modifier, ...]
    priority: int  # the higher wins a tie
    blow: Attack

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    @property
    def pool(self) -> tuple[int, int]:
        """The dice that it rolls, and the edge of each. Extra dice join the pool, which is never empty."""
        joined = max(1 - self.dice, sum(modifier.dice for modifier in self.modifiers))
        return self.dice + joined, edge_of(self.modifiers) - joined


def with_modifier(attack: Attack, number: int, modifier: Modifier) -> Attack:
    """On that step."""
    steps, (check, is_save) = list(attack.steps), attack.steps[number]
    steps[number] = Step(check._replace(modifiers=(*check.modifiers, modifier)), is_save)
    return attack._replace(steps=tuple(steps))
