"""The agents by name, and playing a game out between them."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from skirmish.ai.choice import Agent, Choice
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.planner import Planner
from skirmish.ai.random_agent import RandomAgent
from skirmish.ai.rusher import Rusher
from skirmish.ai.tactician import Tactician
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.files.typed.words import choose

__all__ = ["AGENTS", "DIFFICULTIES", "Agent", "check_agents", "make_agent", "play_out", "seated"]

AGENTS: dict[str, Callable[[Random], Agent]] = {
    "random": RandomAgent,
    "rusher": Rusher,
    "tactician": Tactician,
    "planner": Planner,
}
DIFFICULTIES = {"harmless": "random", "easy": "rusher", "hard": "tactician", "hardest": "planner"}
NEEDED = {
    1: "one agent, for the side that does not play itself",
    **{count: f"{word} agents, one for each side" for count, word in ((2, "two"), (3, "three"), (4, "four"))},
}


def make_agent(name: str, seed: int | str, side: int, cache: MatchupCache | None = None) -> Agent:
    """A `cache` from earlier games of the same scenario spares working out the same odds again."""
    random = Random(f"{seed}/{side}")
    kind = choose("agent", name, AGENTS)
    return Tactician(random, cache) if kind is Tactician else kind(random)


def check_agents(names: Sequence[object], sides: int = 2) -> None:
    """Raises ValueError unless there is a known agent for each of so many sides that are played."""
    if isinstance(names, str) or len(names) != sides:
        raise ValueError(f"a game needs {NEEDED[sides]}")
    for name in names:
        if isinstance(name, str):
            choose("agent", name, AGENTS)


def seated(
    scenario: Scenario, agents: Sequence[str | Agent], seed: int | str, cache: MatchupCache | None = None
) -> list[Agent]:
    """One for each side that is played, from their names or ready made."""
    seats = zip(scenario.players, agents, strict=True)
    return [make_agent(agent, seed, side, cache) if isinstance(agent, str) else agent for side, agent in seats]


def play_out(game: Game, agents: Sequence[Agent]) -> Iterator[tuple[Choice, list[Event]]]:
    """Play the game to its end, yielding each choice with the events that it caused.

    There is an agent for each side that does not play itself.
    """
    while not game.state.outcome:
        choice = agents[game.scenario.players.index(game.side_to_act)].choose(game.view())
        yield choice, game.apply(choice.action)
