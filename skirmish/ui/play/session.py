"""A game at the window: who decides for each side, what each may see, the log, its record, undo and redo."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from skirmish.ai.agents import AGENTS, make_agent
from skirmish.ai.choice import Agent, Choice
from skirmish.ai.game_plans import GamePlan
from skirmish.ai.tactician import Tactician
from skirmish.engine.actions import Begin
from skirmish.engine.dice import ScriptedDice
from skirmish.engine.events import Event, Reasoned
from skirmish.engine.game import Beat, Game
from skirmish.engine.scenario import Scenario
from skirmish.files.records.reading import Record
from skirmish.files.records.writing import Recorder, action_line, heading_line, new_path
from skirmish.playtest.sitting import sit_down
from skirmish.render.story.playback import without_empty_turns
from skirmish.rules.core.changes import refit
from skirmish.rules.rulebook import set_up

_THINKER = ThreadPoolExecutor(1)
MOMENTS_RECALLED = 40  # by a hint, so that it does not walk a model back
Players = Sequence[str | None]


class Moment(NamedTuple):
    """All that undo and redo must put back."""

    game: Game
    logs: tuple[tuple[Event, ...], ...]  # as each side has heard it
    lines: tuple[str, ...]  # of its record


class Session:
    """One game from start to finish. `now` is the truth, and `game` what the viewer may see."""

    def __init__(
        self, scenario: Scenario, seed: int, players: Players, folder: Path | None = None, real_dice: bool = False
    ) -> None:
        """Each side that is played has an agent's name, or None for a person. It is recorded in any `folder`."""
        opening = set_up(scenario, seed, ScriptedDice() if real_dice else None)
        self.seed = seed
        self.now = Moment(opening, ((),) * len(scenario.sides), (heading_line(opening, seed, players),))
        self.recorder = Recorder(new_path(folder, scenario.name)) if folder else None
        self._shown: tuple[Game, int, Game] | None = None
        self._public: tuple[Game, Game] | None = None
        self.has_played = False
        self.seat(players)

    @classmethod
    def of_a_playtest(
        cls, scenario: Scenario, seed: int, agents: Sequence[str], plans: Sequence[GamePlan], folder: Path | None = None
    ) -> "Session":
        """The very game that the lab plays with that seed and those plans."""
        sitting = sit_down(scenario, agents, seed, plans)
        session = cls(sitting.scenario, seed, agents, folder)
        session.agents = dict(zip(scenario.players, sitting.agents, strict=True))
        return session

    @classmethod
    def taken_up(cls, record: Record, steps: int, players: Players, folder: Path | None) -> "Session":
        """A new game that has been the same as the record's for so many actions."""
        opening = record.opening
        steps = record.playable_from(steps)
        session = cls(opening.scenario, record.seed, players, folder)
        logs = session.now.logs
        lines = [step.line for step in record.steps[:steps]]
        for step in record.steps[:steps]:
            logs = _extended(logs, session._as_heard(step.beats))
        game = record.game_after(steps).copy()
        for model in game.models.values():
            refit(game, model)
        game.is_recorded = False
        session.now = Moment(game, logs, (heading_line(opening, record.seed, players), *lines))
        return session

    @classmethod
    def continued(cls, record: Record, folder: Path) -> "Session":
        """In the same file, unless that would write over lines that could not be read."""
        players = [name if name is None or name in AGENTS else "tactician" for name in record.players]
        session = cls.taken_up(record, len(record.steps), players, folder)
        if not record.damage or record.damage.mendable:
            session.recorder = Recorder(record.path, record.checksum)
        return session

    def seat(self, players: Players) -> None:
        """Say who decides for each side from here on. There is then nothing to undo or redo."""
        self.players = tuple(players)
        sides = self.now.game.scenario.players
        self.agents: dict[int, Agent | None] = {
            side: make_agent(name, self.seed, side) if name else None for side, name in zip(sides, players, strict=True)
        }
        self.is_blind = bool(self.now.game.hooks.conceal) and None in self.players  # an onlooker sees everything
        self.viewer = sides[self.players.index(None) if None in self.players else 0]
        scenario = self.now.game.scenario
        starts_with_secrets = any(each.hidden for each in scenario.recruits.values()) or any(
            piece.known_to for piece in scenario.terrain
        )
        # Everyone is looking as the game opens, so even the first player must be handed the window.
        self._all_are_looking = self.is_blind and len(self.people) > 1 and starts_with_secrets
        self.past: list[Moment] = []
        self.future: list[Moment] = []
        self._thought: Future[Choice] | None = None

    @property
    def is_saved(self) -> bool:
        """Whether it is being recorded, with no trouble in writing."""
        return bool(self.recorder and not self.recorder.trouble)

    @property
    def game(self) -> Game:
        """The game as the person at the window may see it."""
        real = self.now.game
        if self._all_are_looking and (public := self.public):
            return public
        if not self._shown or self._shown[:2] != (real, self.viewer):
            self._shown = real, self.viewer, real if real.state.outcome else self._seen(real, self.viewer)
        return self._shown[2]

    @property
    def public(self) -> Game | None:
        """What every person may see, if they have secrets from each other."""
        real = self.now.game
        if not self.is_blind or len(self.people) < 2 or real.state.outcome:
            return None
        if not self._public or self._public[0] is not real:
            self._public = real, real.public_view()
        return self._public[1]

    @property
    def people(self) -> list[int]:
        """The sides that a person plays."""
        return [side for side, agent in self.agents.items() if not agent]

    @property
    def reader(self) -> int | None:
        """The side whose secrets may be shown now. None to onlookers, or while it is nobody's turn at the window."""
        if self._all_are_looking:
            return None
        if self.is_blind or len(self.people) == 1:
            return self.viewer
        return self.now.game.side_to_act if self.awaits_person else None

    @property
    def log(self) -> tuple[Event, ...]:
        """All that has happened, as the viewer's side heard it."""
        return self.now.logs[self.viewer]

    @property
    def awaits_person(self) -> bool:
        """Whether the game is under way and the next decision is a person's."""
        game = self.now.game
        return game.state.to_deploy is not None and not game.state.outcome and not self.agents[game.side_to_act]

    @property
    def needs_handing_over(self) -> bool:
        """Whether another person must take the window, since each has secrets."""
        is_anothers = self._all_are_looking or self.viewer != self.now.game.side_to_act
        return self.is_blind and self.awaits_person and is_anothers

    def hand_over(self) -> None:
        """From now on, show what the side to act may see."""
        self.viewer = self.now.game.side_to_act
        self._all_are_looking = False

    def _seen(self, game: Game, side: int) -> Game:
        seen = game.view(side=side) if self.is_blind else game.copy()
        seen.is_view = True
        if game.has_real_dice:  # they hold no secret, and a referee's rulings depend on them
            seen.dice = game.dice.copy()
        return seen

    def act(self, choice: Choice) -> list[Beat]:
        """Apply a choice and record it. Returns what happened, as the viewer heard it."""
        before = self.now
        game = self.now.game.copy()
        beats = [Beat(Reasoned(choice.why), before.game)]
        game.watcher = lambda event: beats.append(Beat(event, game.copy()))
        game.apply(choice.action)
        game.watcher = None
        heard = self._as_heard(beats)
        self.has_played |= self.awaits_person
        if self.awaits_person and not self._could_scout(before.game):
            self.past.append(before)
            self.future.clear()
        line = action_line(len(before.lines), choice.action, before.game, beats, game)
        self._go(Moment(game, _extended(before.logs, heard), (*before.lines, line)))
        return [] if self._all_are_looking else heard[self.viewer]

    def _could_scout(self, game: Game) -> bool:
        """By undoing a move that had shown where an unseen enemy is."""
        return self.is_blind and (
            "blind" in game.scenario.rules or not all(memory.in_sight for memory in game.state.memories.values())
        )

    def _as_heard(self, beats: Sequence[Beat]) -> list[list[Beat]]:
        """By side. One that plays itself has nobody to hear anything."""
        if not self.is_blind:
            return [without_empty_turns(beats)] * len(self.now.logs)
        heard: list[list[Beat]] = [[] for _ in self.now.logs]
        for side in self.agents:
            so_far = [Beat(Reasoned(""), self._seen(beats[0].game, side))]
            for event, game in beats[1:]:
                seen = self._seen(game, side)
                so_far.append(Beat(game.hooks.as_heard(event, so_far[-1].game, seen), seen))
            heard[side] = without_empty_turns(so_far)
        return heard

    def _go(self, moment: Moment) -> None:
        self.now = moment
        self._thought = None
        if self.recorder:
            self.recorder.record(moment.lines)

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
        thought = self._thought
        self._thought = None
        return thought.result()

    def play_out(self, agents: Sequence[str]) -> None:
        """To the end at once, and recorded in one write."""
        recorder = self.recorder
        self.recorder = None
        self.seat(agents)
        if self.now.game.state.to_deploy is None:
            self.act(Choice(Begin()))
        while not (game := self.now.game).state.outcome and (agent := self.agents[game.side_to_act]):
            self.act(agent.choose(game.view()))
        self.recorder = recorder
        self._go(self.now)

    def advise(self) -> Future[Choice]:
        """What the tactician would do now, worked out in another thread."""
        adviser = Tactician(Random(self.seed))
        adviser.variety = 0
        for moment in self.past[-MOMENTS_RECALLED:]:
            adviser.recollection.watch(moment.game)
        return _THINKER.submit(adviser.choose, self.now.game.view())

    def undo(self) -> None:
        """Back to a person's last decision. The dice go back too, so undoing rolls nothing anew."""
        self._step(self.past, self.future)

    def redo(self) -> None:
        """Forward again, if anything has been undone."""
        self._step(self.future, self.past)

    def _step(self, source: list[Moment], other: list[Moment]) -> None:
        if source:
            other.append(self.now)
            self._go(source.pop())


def _extended(logs: tuple[tuple[Event, ...], ...], heard: list[list[Beat]]) -> tuple[tuple[Event, ...], ...]:
    return tuple(log + tuple(beat.event for beat in beats) for log, beats in zip(logs, heard, strict=True))
