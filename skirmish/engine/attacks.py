"""Attacks as small hashable data. The roller and the exact odds both read these."""

from typing import NamedTuple

from skirmish.engine.dice import Check, Modifier


class Step(NamedTuple):
    check: Check
    is_save: bool = False  # the target rolls it, and a pass stops the die


class Attack(NamedTuple):
    """Each die that gets through every step is a wound."""

    dice: int
    steps: tuple[Step, ...]
    traits: frozenset[str] = frozenset()


class Fighter(NamedTuple):
    """One side of a fight: keep the best die, add the modifiers, and strike the blow if higher."""

    dice: int
    modifiers: tuple[Modifier, ...]
    priority: bool
    blow: Attack

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)
