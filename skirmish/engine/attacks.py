"""Attacks as small hashable data. The roller and the exact odds both read these."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, Protocol

from skirmish.engine.dice import Check, Modifier, edge_of

if TYPE_CHECKING:
    from skirmish.engine.state import Model


class Step(NamedTuple):
    """One roll that each die of an attack must get through, such as to hit."""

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

    @property
    def felled_words(self) -> str | None:
        """What to call being felled, where that is worth a line of its own beside being removed."""

    def harm(self, attack: Attack) -> Harm:
        """The exact odds of what the attack does to it."""

    def scratched(self, model: "Model") -> "Model":
        """A copy of the model, after one wound that it can spare."""

    def __hash__(self) -> int: ...


class Fighter(NamedTuple):
    """One side of a fight: keep the best die, add the modifiers, and strike the blow if higher."""

    dice: int
    modifiers: tuple[Modifier, ...]
    priority: int  # the higher wins a tie
    blow: Attack
    is_blind: bool = False  # it can use no skill of its own

    @property
    def bonus(self) -> int:
        """What its modifiers add to its best die."""
        return sum(modifier.amount for modifier in self.modifiers)

    @property
    def pool(self) -> tuple[int, int]:
        """The dice that it rolls, and the edge of each. Extra dice join the pool, which is never empty."""
        extra = max(1 - self.dice, sum(modifier.dice for modifier in self.modifiers))
        return self.dice + extra, edge_of(self.modifiers) - extra


def with_modifier(attack: Attack, number: int, modifier: Modifier) -> Attack:
    """The same attack, with one more modifier on the step of that number."""
    steps = list(attack.steps)
    check, is_save = attack.steps[number]
    steps[number] = Step(check._replace(modifiers=(*check.modifiers, modifier)), is_save)
    return attack._replace(steps=tuple(steps))
