"""How an action can turn out: each possibility, with its chance."""

from __future__ import annotations

from collections import defaultdict, deque
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from skirmish.engine.attacks import Attack
from skirmish.engine.dice import Check, Dice, SeededDice
from skirmish.engine.events import Event, Rolled
from skirmish.engine.state import Model

if TYPE_CHECKING:
    from skirmish.engine.actions import Action
    from skirmish.engine.game import Game

MOST_ROLLS = 216  # past so many falls of the dice, a sample stands in for them all
SAMPLES = 36
MOST_ROLLS_SHOWN = 6**4  # a preview can take longer than the computer, which tries every target
SAMPLES_SHOWN = 2000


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
    is_exact: bool = True  # otherwise its chance is from a sample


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
    alike: dict[object, Possibility] = {}
    for run in _every_run(game, action, MOST_ROLLS) or _sampled_runs(game, action, SAMPLES):
        key = run.table.state.key
        if key in alike:
            alike[key] = alike[key]._replace(chance=alike[key].chance + run.chance)
        else:
            alike[key] = run
    return sorted(alike.values(), key=lambda each: -each.chance)


def headlines(game: Game, action: Action) -> tuple[dict[str, Fraction], bool]:
    """The chance of each thing that it could do first, in the log's words, and whether those chances are exact."""
    runs = _every_run(game, action, MOST_ROLLS_SHOWN, to_first_deed=True) or _sampled_runs(game, action, SAMPLES_SHOWN)
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for run in runs:
        last_roll = next((event.text for event in reversed(run.events) if event.text), "")
        chances[_first_deed(run.events) or last_roll] += run.chance
    return dict(sorted(chances.items(), key=lambda each: -each[1])), runs[0].is_exact


def _first_deed(events: tuple[Event, ...]) -> str:
    return next((event.text for event in events if event.text and not isinstance(event, Rolled)), "")


def _every_run(game: Game, action: Action, most: int, to_first_deed: bool = False) -> list[Possibility]:
    """Empty if there are too many."""
    runs: list[Possibility] = []
    waiting: deque[tuple[tuple[int, ...], Fraction]] = deque([((), Fraction(1))])
    while waiting:
        faces, chance = waiting.popleft()
        run, sides_wanted = _run(game, action, _TheseDice(faces), chance)
        if not sides_wanted or (to_first_deed and _first_deed(run.events)):
            runs.append(run)
        else:
            waiting += [((*faces, face), chance / sides_wanted) for face in range(1, sides_wanted + 1)]
        if len(runs) + len(waiting) > most:
            return []
    return runs


def _sampled_runs(game: Game, action: Action, samples: int) -> list[Possibility]:
    runs = (_run(game, action, SeededDice(seed), Fraction(1, samples))[0] for seed in range(samples))
    return [run._replace(is_exact=False) for run in runs]


def _run(game: Game, action: Action, dice: Dice, chance: Fraction) -> tuple[Possibility, int]:
    """As far as the dice go. With it, the sides of the next die if they ran out, and otherwise 0."""
    trial = game.trial(dice)
    sides_wanted = 0
    try:
        action.perform(trial)
    except _OutOfDice as wanted:
        sides_wanted = wanted.sides
    return Possibility(chance, trial, events=tuple(trial.news())), sides_wanted
