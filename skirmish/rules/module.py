"""A rule module: everything that the rest of the program needs to know of a set of rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.state import Model
from skirmish.rules.coverage import Row

Measure = Callable[[float], str]  # inches, in the reader's own units


class Scene(NamedTuple):
    """What a phrase of an ability is given, as it takes effect on one model."""

    game: Game
    model: Model
    owner: Model  # of the ability
    why: str
    margin: int  # of the test, if there was one
    roll_on: Callable[[Model, str, int], None]
    is_an_event: bool = False  # of the scenario, so that the owner is only the model itself


class Phrase(NamedTuple):
    """An effect that abilities can be written with."""

    pattern: str
    do: Callable[..., None]  # given a `Scene`, and then each of the pattern's groups
    needs: tuple[str, str] | None = None  # a kind of name, and one that exists only while the module is on


@dataclass(frozen=True)
class Module:
    """Only its name is needed. A scenario turns it on by listing that among its `rules`."""

    name: str
    title: str = ""  # over its part of the printed reference; by default, its name
    actions: tuple[type[ModelAction], ...] = ()
    settings: tuple[Setting[Any], ...] = ()
    install: Callable[[Hooks, Scenario], None] | None = None  # attaches whatever is not an action
    roll_for_the_night: Callable[[Hooks, Scenario, int | str], None] | None = None  # likewise, given the game's seed
    conditions: Mapping[str, str] = field(default_factory=dict)  # what each of its marks means
    numbered_conditions: tuple[str, ...] = ()  # those that are shown with their number
    counts: tuple[str, ...] = ()  # the points that it keeps for each model
    phrases: Mapping[str, Phrase] = field(default_factory=dict)  # each by an example
    coverage: tuple[Row, ...] = ()  # what the lab counts
    reference: Callable[[Game, Measure], Iterable[str]] | None = None  # paragraphs for the printed page
