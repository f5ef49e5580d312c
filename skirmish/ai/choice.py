"""What every agent is, and what it answers with."""

from typing import NamedTuple, Protocol

from skirmish.engine.actions import Action, Answer
from skirmish.engine.game import Game


class Choice(NamedTuple):
    """What an agent has decided to do, and its reason in words for the log."""

    action: Action
    why: str = ""


class Agent(Protocol):
    """A computer player: anything that can choose an action."""

    def choose(self, view: Game) -> Choice:
        """An action for the side to act. The view is the agent's own copy, without the real dice."""


def first_answer(view: Game) -> Choice | None:
    """A question lists its best answer first."""
    return Choice(Answer(view.state.pending.question.answers[0])) if view.state.pending else None
