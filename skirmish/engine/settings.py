"""Every number and reading in the rules is a setting that a scenario can change."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T", int, float, bool, str)


@dataclass(frozen=True)
class Setting(Generic[T]):
    name: str
    default: T
    meaning: str
    ours: bool = True  # no source gives it
    least: float = 0
    most: float = 1000
    choices: tuple[str, ...] = ()


def die_face(name: str, default: int, meaning: str, ours: bool = True, least: int = 2) -> Setting[int]:
    return Setting(name, default, meaning, ours, least=least, most=6)


def settings_in(namespace: dict[str, Any]) -> tuple[Setting[Any], ...]:
    return tuple(value for value in namespace.values() if isinstance(value, Setting))
