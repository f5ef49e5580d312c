"""A game at the window: who decides for each side, the log, undo and redo."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from skirmish.ai.agents import make_agent
from skirmish.ai.choice import Choice
from skirmish.engine.actions import Action, Begin
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.rules.rulebook import set_up

_THINKER = ThreadPoolExecutor(1)


class Beat(NamedTuple):
    """An event, and the table just after it."""

    event: Event
    game: Game


class Moment(NamedTuple):
    game: Game
    log: tuple[Event, ...]


class Session:
    def __init__(self, scenario: Scenario, seed: int, players: Sequence[str | None]) -> None:
        """A player is an agent's name, or None for a person."""
        self.seed, self.players = seed, tuple(players)
        self.agents = [make_agent(name, seed, side) if name else None for side, name in enumerate(players)]
        self.game, self.log = set_up(scenario, seed), tuple[Event, ...]()
        self.past: list[Moment] = []
        self.future: list[Moment] = []
        self._thought: Future[Choice] | None = None

    @property
    def awaits_person(self) -> bool:
        state = self.game.state
        return state.to_deploy is not None and not state.outcome and not self.agents[self.game.side_to_act]

    def act(self, action: Action) -> list[Beat]:
        if self.awaits_person:
            self.past.append(Moment(self.game, self.log))
            self.future.clear()
        game, beats = self.game.copy(), []
        game.watcher = lambda event: beats.append(Beat(event, game.view()))
        self.log += tuple(game.apply(action))
        self.game, game.watcher = game, None
        return beats

    def poll(self) -> Choice | None:
        """The computer's choice, once it has one. It thinks in another thread."""
        if self.game.state.to_deploy is None:
            return Choice(Begin())
        if self.game.state.outcome or not (agent := self.agents[self.game.side_to_act]):
            return None
        self._thought = self._thought or _THINKER.submit(agent.choose, self.game.view())
        if not self._thought.done():
            return None
        thought, self._thought = self._thought, None
        return thought.result()

    def undo(self) -> None:
        """Back to a person's last decision. The dice go back too, so undoing rolls nothing anew."""
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Moment], other: list[Moment]) -> None:
        if source:
            other.append(Moment(self.game, self.log))
            (self.game, self.log), self._thought = source.pop(), None
