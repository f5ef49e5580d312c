"""How an action can turn out: each possibility, with its chance."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from skirmish.engine.attacks import Attack
from skirmish.engine.dice import Check, Dice, SeededDice
from skirmish.engine.events import Event
from skirmish.engine.state import Model

if TYPE_CHECKING:
    from skirmish.engine.actions import Action
    from skirmish.engine.game import Game

MOST_ROLLS = 216  # past so many falls of the dice, a sample stands in for them all
SAMPLES = 36


class Blow(NamedTuple):
    """An attack that would be rolled against a model."""

    target: Model
    attack: Attack


class Hazard(NamedTuple):
    """A test that a model would have to pass."""

    model: Model
    check: Check


class Possibility(NamedTuple):
    """One result that an action can have. What is left to roll is listed, and is not yet on its table."""

    chance: Fraction
    table: Game
    blows: tuple[Blow, ...] = ()
    frights: tuple[Hazard, ...] = ()  # on a failure, the model is shaken
    fires: tuple[Hazard, ...] = ()  # on a failure, it catches fire
    events: tuple[Event, ...] = ()  # of one run of the dice that ends like this


class _OutOfDice(Exception):
    def __init__(self, sides: int) -> None:
        self.sides = sides


class _TheseDice:
    def __init__(self, faces: tuple[int, ...]) -> None:
        self.faces = list(faces)

    def roll(self, purpose: str, model: str, sides: int) -> int:
        if not self.faces:
            raise _OutOfDice(sides)
        return self.faces.pop(0)

    def copy(self) -> _TheseDice:
        return _TheseDice(tuple(self.faces))


def rolled_out(game: Game, action: Action) -> list[Possibility]:
    """Found by performing it on every fall of the dice, or on a sample of them. The likeliest comes first."""
    runs = _every_run(game, action)
    if runs is None:
        runs = [_run(game, action, SeededDice(seed), Fraction(1, SAMPLES)) for seed in range(SAMPLES)]
    alike: dict[object, Possibility] = {}
    for run in runs:
        key = run.table.state.key
        if key in alike:
            alike[key] = alike[key]._replace(chance=alike[key].chance + run.chance)
        else:
            alike[key] = run
    return sorted(alike.values(), key=lambda each: -each.chance)


def _every_run(game: Game, action: Action) -> list[Possibility] | None:
    runs: list[Possibility] = []
    waiting: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop(0)
        try:
            runs.append(_run(game, action, _TheseDice(faces), chance))
        except _OutOfDice as wanted:
            waiting += [((*faces, face), chance / wanted.sides) for face in range(1, wanted.sides + 1)]
        if len(runs) + len(waiting) > MOST_ROLLS:
            return None
    return runs


def _run(game: Game, action: Action, dice: Dice, chance: Fraction) -> Possibility:
    trial = game.trial(dice)
    action.perform(trial)
    return Possibility(chance, trial, events=tuple(trial.news()))
