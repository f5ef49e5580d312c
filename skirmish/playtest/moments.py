"""What felled each model that was lost, and the turn on which a game swung to its winner."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from skirmish.engine.events import (
    AlarmRaised,
    Completed,
    Event,
    Fired,
    Fought,
    LightChanged,
    MarkerChanged,
    Moved,
    Shot,
    StanceChanged,
    TrackMoved,
    TurnBegan,
)
from skirmish.engine.game import Game
from skirmish.engine.state import Ending, Stance
from skirmish.engine.wording import first_few

A_SWING = 0.1  # in the chance of winning; a game with none so large never turned
SHOTS = "shots from"
STANCES = {
    Stance.REMOVED: (5, "{} is removed"),
    Stance.ESCAPED: (5, "{} gets away"),
    Stance.FACE_DOWN: (3, "{} is knocked down"),
    Stance.FACE_UP: (2, "{} is knocked down"),
}


class Fall(NamedTuple):
    """How a model came to be removed, or to be left face-down as its side was defeated."""

    side: int
    cause: str  # as "shots from Pike"
    was_lit: bool


@dataclass
class Moments:
    """Of one game."""

    falls: Counter[Fall] = field(default_factory=Counter)
    turning: tuple[int, str] | None = None  # the round, and what happened in it


class Chronicler:
    """Watches one game, and keeps the chief thing that happened in each turn."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.moments = Moments()
        self._turns: list[tuple[int, int, str]] = []  # the round, how much it matters, and what it was
        self._falls: dict[str, Fall] = {}  # the last of each model
        self._causes: dict[str | None, str] = {}  # by the model under attack; None is anyone

    def watch(self, event: Event) -> None:
        """Call it as each event happens."""
        match event:
            case TurnBegan(round=number) if number:
                self._turns.append((number, 0, ""))
                self._causes = {}
            case Moved():
                self._causes = {}
            case Shot(model=model) | Fired(model=model):
                self._causes = {None: f"{SHOTS} {self._called(model)}"}
            case Fought(model=model, target=target):
                self._causes = {model: f"fighting {self._called(target)}", target: f"fighting {self._called(model)}"}
            case StanceChanged(model=model, stance=stance, was=was):
                self._note_stance(model, stance, was)
            case MarkerChanged(marker=marker, bearer=bearer) if bearer:
                self._note(4, f"{self.game.scenario.objective_names[marker]} is picked up")
            case Completed(objective=objective):
                self._note(4, f"the work at {self.game.scenario.objective_names[objective]} is done")
            case AlarmRaised():
                self._note(4, "the alarm is raised")
            case LightChanged():
                self._note(1, "the light changes")
            case TrackMoved(track=track):
                self._note(1, f"the count of {track} moves")

    def finish(self, prospects: list[float]) -> Moments:
        """`prospects` are the winner's, as each turn began. The last turn only ends what was already decided."""
        chances = [1 / (1 + math.exp(-each)) for each in prospects]
        turns = zip(pairwise(chances), self._turns, strict=False)
        swings = [(after - before, number, what) for (before, after), (number, _, what) in turns if what]
        swing, number, what = max(swings, default=(0.0, 0, ""))
        if swing >= A_SWING:
            self.moments.turning = number, what
        outcome = self.game.state.outcome
        winners = self.game.scenario.team(outcome.winner) if outcome and outcome.winner is not None else ()
        for name, fall in self._falls.items():
            model = self.game.models[name]
            is_left_lying = outcome and outcome.ending is Ending.DEFEAT and model.side not in winners
            if model.stance is Stance.FACE_DOWN and is_left_lying:
                self.moments.falls[fall] += 1
        return self.moments

    def _called(self, model: str) -> str:
        """Models that are alike in the file are counted as one."""
        return first_few([each.name for each in self.game.scenario.copies_of(model)], 2)

    def _note_stance(self, name: str, stance: Stance, was: Stance | None) -> None:
        model = self.game.models[name]
        if stance in (Stance.REMOVED, Stance.FACE_DOWN):
            cause = self._causes.get(name) or self._causes.get(None, "fire, falls and events")
            self._falls[name] = Fall(model.side, cause, bool(self.game.state.grades.get(name)))
        if stance is Stance.REMOVED:
            self.moments.falls[self._falls[name]] += 1
        if was is Stance.RESERVE:
            self._note(2, f"{model.name} arrives")
        elif stance in STANCES and not (was is Stance.FACE_DOWN and stance is Stance.FACE_UP):
            weight, words = STANCES[stance]
            self._note(weight, words.format(model.name))

    def _note(self, weight: int, what: str) -> None:
        if self._turns and weight > self._turns[-1][1]:
            self._turns[-1] = self._turns[-1][0], weight, what
