"""An action that an agent has in mind, with what it thinks of it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose

A = TypeVar("A", bound=ModelAction)


class Option(NamedTuple):
    """Its figures are on the scale of `worth`, where one plain model is about 1."""

    action: ModelAction
    earned: float  # harm done and ground made
    why: str
    then: float = 0.0  # what a second action could add
    shift: float = 0.0  # how much better the table then stands

    @property
    def gain(self) -> float:
        """From this action alone."""
        return self.earned + self.shift


def legal(game: Game, model: Model, kind: type[A]) -> Iterator[A]:
    """The model's options of that kind that the validator allows."""
    if kind in game.hooks.actions:
        yield from (action for action in kind.options(game, model) if not game.refusal(action))


def legal_for(game: Game, model: Model, purpose: Purpose) -> Iterator[ModelAction]:
    """Likewise, of whichever kinds have that purpose in this game."""
    for kind in game.hooks.actions_for(purpose):
        yield from (action for action in kind.options(game, model) if not game.refusal(action))


def having_done(game: Game, action: ModelAction) -> Game:
    """A copy of the table after an action that rolls no dice."""
    after = game.view()
    action.perform(after)
    return after
