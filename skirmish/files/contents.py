"""What the menu says of each bundled scenario. Loading them all would hold up its first frame."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from skirmish.engine.light import Level
from skirmish.files.bundled import SCENARIOS
from skirmish.files.typed import words
from skirmish.files.typed.document import read_bytes, read_document


class Listed(NamedTuple):
    """One scenario's line in the menu."""

    path: Path
    name: str
    light: Level | None  # none if it is rolled
    models: tuple[int, ...]  # of each side


@cache
def contents() -> list[Listed]:
    """Every bundled scenario, in the menu's order. The files are read only once."""
    return [_listed(path) for path in SCENARIOS.values()]


def _listed(path: Path) -> Listed:
    typed, _ = read_document(path, read_bytes(path))
    models = tuple(len(side["models"]) for side in typed["sides"])
    return Listed(path, typed["name"], words.level_or_roll(typed["light"]), models)
