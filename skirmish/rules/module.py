"""A rule module: a name, its settings and the function that attaches it to the hooks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting


@dataclass(frozen=True)
class Module:
    name: str
    settings: tuple[Setting[Any], ...]
    install: Callable[[Hooks, Scenario], None]
    conditions: Mapping[str, str] = field(default_factory=dict)  # what each of its marks means
    counts: tuple[str, ...] = ()
    coverage: Mapping[str, str] = field(default_factory=dict)  # rolls and marks that the lab counts, and as what
    reference: Callable[[Game], list[str]] | None = None  # for the printed page
