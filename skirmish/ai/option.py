"""An action that an agent has in mind, with what it thinks of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose

A = TypeVar("A", bound=ModelAction)
WINNING = 10.0
MOST_PROGRESS = 4.0  # more than this is a win, which needs no weighing


class Option(NamedTuple):
    """Its figures are on the scale of `worth`, where one plain model is about 1."""

    action: ModelAction
    earned: float  # harm done and ground made
    why: str
    then: float = 0.0  # what a second action could add

    @property
    def wins(self) -> bool:
        """Whether it is all but sure to win the game."""
        return self.earned > WINNING


def legal(game: Game, model: Model, kind: type[A]) -> Iterator[A]:
    """The model's options of that kind that the validator allows."""
    if kind in game.hooks.actions:
        yield from (action for action in kind.options(game, model) if not game.refusal(action))


def legal_for(
    game: Game, model: Model, purpose: Purpose, is_wanted: Callable[[ModelAction], bool] | None = None
) -> Iterator[ModelAction]:
    """Likewise, of whichever kinds have that purpose in this game."""
    for kind in game.hooks.actions_for(purpose):
        yield from (action for action in filter(is_wanted, kind.options(game, model)) if not game.refusal(action))


def having_done(game: Game, action: ModelAction) -> Game:
    """A copy of the table after an action that rolls no dice."""
    after = game.view()
    action.perform(after)
    return after
