"""What every agent is, and what it answers with."""

from typing import NamedTuple, Protocol

from skirmish.engine.actions import Action
from skirmish.engine.game import Game


class Choice(NamedTuple):
    action: Action
    why: str = ""


class Agent(Protocol):
    def choose(self, view: Game) -> Choice:
        """An action for the side to act. The view is the agent's own copy, without the real dice."""
