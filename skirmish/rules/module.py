"""A rule module: a name, its settings and the function that attaches it to the hooks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting


@dataclass(frozen=True)
class Module:
    name: str
    settings: tuple[Setting[Any], ...]
    install: Callable[[Hooks, Scenario], None]
