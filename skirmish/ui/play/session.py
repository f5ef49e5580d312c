"""A game at the window: who decides for each side, what each may see, the log, undo and redo."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from skirmish.ai.agents import make_agent
from skirmish.ai.choice import Choice
from skirmish.engine.actions import Begin
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.rules.blind.hearsay import hearsay
from skirmish.rules.rulebook import set_up

_THINKER = ThreadPoolExecutor(1)


@dataclass(frozen=True, slots=True)
class Reasoned(Event):
    """Why the computer chose what follows."""


class Beat(NamedTuple):
    """An event, and the table just after it."""

    event: Event
    game: Game


class Moment(NamedTuple):
    game: Game
    logs: tuple[tuple[Event, ...], ...]  # as each side has heard it


class Session:
    def __init__(self, scenario: Scenario, seed: int, players: Sequence[str | None]) -> None:
        """A player is an agent's name, or None for a person."""
        self.seed, self.players = seed, tuple(players)
        self.agents = [make_agent(name, seed, side) if name else None for side, name in enumerate(players)]
        self.now = Moment(set_up(scenario, seed), ((), ()))
        self.is_blind = bool(self.now.game.hooks.conceal) and None in self.players  # an onlooker sees everything
        self.viewer = self.players.index(None) if None in self.players else 0
        self.past: list[Moment] = []
        self.future: list[Moment] = []
        self.has_played = False
        self._thought: Future[Choice] | None = None
        self._shown: tuple[Game, int, Game] | None = None

    @property
    def game(self) -> Game:
        """The game as the person at the window may see it."""
        real = self.now.game
        if not self._shown or self._shown[:2] != (real, self.viewer):
            self._shown = real, self.viewer, real if real.state.outcome else self._seen(real, self.viewer)
        return self._shown[2]

    @property
    def log(self) -> tuple[Event, ...]:
        return self.now.logs[self.viewer]

    @property
    def awaits_person(self) -> bool:
        game = self.now.game
        return game.state.to_deploy is not None and not game.state.outcome and not self.agents[game.side_to_act]

    @property
    def needs_handing_over(self) -> bool:
        return self.is_blind and self.awaits_person and self.viewer != self.now.game.side_to_act

    def hand_over(self) -> None:
        self.viewer = self.now.game.side_to_act

    def _seen(self, game: Game, side: int) -> Game:
        seen = game.view(side=side) if self.is_blind else game.copy()
        seen.is_view = True
        return seen

    def act(self, choice: Choice) -> list[Beat]:
        self.has_played |= self.awaits_person
        if self.awaits_person and not self.is_blind:  # undoing would let a player scout for free
            self.past.append(self.now)
            self.future.clear()
        game, sides = self.now.game.copy(), (0, 1) if self.is_blind else (self.viewer,)
        opening = Reasoned("" if self.is_blind else choice.why)
        beats = {side: [Beat(opening, self._seen(game, side))] for side in sides}

        def watch(event: Event) -> None:
            for side, heard in beats.items():
                seen = self._seen(game, side)
                heard.append(Beat(hearsay(event, heard[-1].game, seen) if self.is_blind else event, seen))

        game.watcher = watch
        game.apply(choice.action)
        game.watcher = None
        logs = (log + tuple(beat.event for beat in beats.get(side, ())) for side, log in enumerate(self.now.logs))
        self.now = Moment(game, tuple(logs))
        return beats[self.viewer]

    def poll(self) -> Choice | None:
        """The computer's choice, once it has one. It thinks in another thread."""
        game = self.now.game
        if game.state.to_deploy is None:
            return Choice(Begin())
        if game.state.outcome or not (agent := self.agents[game.side_to_act]):
            return None
        self._thought = self._thought or _THINKER.submit(agent.choose, game.view())
        if not self._thought.done():
            return None
        thought, self._thought = self._thought, None
        return thought.result()

    def advise(self) -> Future[Choice]:
        return _THINKER.submit(make_agent("tactician", self.seed, self.viewer).choose, self.now.game.view())

    def undo(self) -> None:
        """Back to a person's last decision. The dice go back too, so undoing rolls nothing anew."""
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Moment], other: list[Moment]) -> None:
        if source:
            other.append(self.now)
            self.now, self._thought = source.pop(), None
