"""Every number and reading in the rules is a setting that a scenario can change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

T = TypeVar("T", int, float, bool, str)


class Measure(StrEnum):
    """What a setting's number is, which decides how it may be typed."""

    PLAIN = "plain"
    LENGTH = "length"
    ANGLE = "angle"
    ROLL = "roll"
    BONUS = "bonus"
    PERCENT = "percent"


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One number or choice in the rules, with its default and its limits."""

    name: str
    default: T
    meaning: str
    ours: bool = True  # no source gives it
    least: float = 0
    most: float = 1000
    choices: tuple[str, ...] = ()
    measure: Measure = Measure.PLAIN


def length(
    name: str, default: float, meaning: str, ours: bool = True, least: float = 0, most: float = 1000
) -> Setting[float]:
    """A setting in inches. The unit is added to its meaning."""
    return Setting(name, default, f"{meaning}, in inches", ours, least, most, measure=Measure.LENGTH)


def bonus(name: str, default: int, meaning: str, ours: bool = True) -> Setting[int]:
    """A setting that modifies a roll, from 0 to 6."""
    return Setting(name, default, meaning, ours, most=6, measure=Measure.BONUS)


def die_face(name: str, default: int, meaning: str, ours: bool = True, least: int = 2) -> Setting[int]:
    """A setting that is a face of a d6, such as the roll needed."""
    return Setting(name, default, meaning, ours, least=least, most=6, measure=Measure.ROLL)


def settings_in(namespace: dict[str, Any]) -> tuple[Setting[Any], ...]:
    """Those that a module defines, in order, given its `vars()`."""
    return tuple(value for value in namespace.values() if isinstance(value, Setting))
