"""The agents by name, and playing a game out between them."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from skirmish.ai.choice import Agent, Choice
from skirmish.ai.planner import Planner
from skirmish.ai.random_agent import RandomAgent
from skirmish.ai.rusher import Rusher
from skirmish.ai.tactician import Tactician
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.files.words import choose

__all__ = ["AGENTS", "Agent", "make_agent", "play_out"]

AGENTS: dict[str, Callable[[Random], Agent]] = {
    "random": RandomAgent,
    "rusher": Rusher,
    "tactician": Tactician,
    "planner": Planner,
}


def make_agent(name: str, seed: int | str, side: int) -> Agent:
    return choose("agent", name, AGENTS)(Random(f"{seed}/{side}"))


def play_out(game: Game, agents: Sequence[Agent]) -> Iterator[tuple[Choice, list[Event]]]:
    while not game.state.outcome:
        choice = agents[game.side_to_act].choose(game.view())
        yield choice, game.apply(choice.action)
