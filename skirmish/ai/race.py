"""How many turns each side needs to win, how many there are left, and which models that turns on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model, Stance
from skirmish.rules.core.aims import last_round
from skirmish.rules.core.victory import leading_side
from skirmish.rules.goals.estimates import NEVER, turns_to_walk

HINDERED = 1.25  # times as long as a goal would take with nobody in the way
SOON = 4.0  # turns: a win this far off counts for about a third of one that is at hand


leading = remembered(leading_side)  # if time were up now


@remembered
def turns_to_win(game: Game, side: int) -> float:
    """By the quickest way that it or an ally has, if nobody hindered them. The goals themselves say."""
    ways = ((each, way) for each in game.scenario.team(side) for way in game.scenario.sides[each].victory)
    return min([NEVER, *(way.turns_needed(game, each) for each, way in ways)])


def turns_to_lose(game: Game, side: int) -> float:
    """Those that the quickest of its opponents needs."""
    return min(turns_to_win(game, each) for each in game.scenario.opponents(side))


@remembered
def rounds_left(game: Game) -> int:
    """Counting this one, until time is up or some side has won by waiting."""
    return last_round(game) - max(1, game.state.round) + 1


def nearness(turns: float) -> float:
    """From 1 for now, down to 0 for never."""
    return math.exp(-max(0.0, turns) / SOON)


def imminence(turns: float) -> float:
    """Likewise, but only the next turn or two count for much."""
    return nearness(4 * turns)


def chance_in_time(game: Game, side: int, turns: float) -> float:
    """Roughly, that a side which needs so many turns will be done before its rivals are, or the game is."""
    return _chance_before(turns, min(turns_to_lose(game, side), rounds_left(game)))


def gains_in_the_race(game: Game, side: int, saved: float) -> list[float]:
    """From needing so many turns fewer: that number, and the rise in `chance_in_time`, `nearness` and `imminence`."""
    turns = turns_to_win(game, side)
    measures = partial(chance_in_time, game, side), nearness, imminence
    return [saved, *(measure(turns - saved) - measure(turns) for measure in measures)]


def chance_of_arriving(game: Game, model: Model, inches: float) -> float:
    """Roughly, that it could walk so far before the game is over."""
    deadline = min(turns_to_lose(game, model.side) + 1, rounds_left(game))
    return _chance_before(turns_to_walk(game, model, inches), deadline)


def _chance_before(turns: float, deadline: float) -> float:
    return (1 + math.tanh((deadline - HINDERED * turns) / (1 + turns / 2))) / 2 if turns < NEVER else 0.0


@remembered
def _lead(game: Game, side: int) -> float:
    ours, theirs = turns_to_win(game, side), turns_to_lose(game, side)
    left = rounds_left(game)
    in_time = _chance_before(ours, min(theirs, left)) - _chance_before(theirs, min(ours, left))
    return 0.8 * (nearness(ours) - nearness(theirs)) + 0.4 * in_time + 0.8 * (imminence(ours) - imminence(theirs))


def stakes_of(game: Game) -> dict[str, float]:
    """By each model's id: how far its side would fall back in the race if it were removed."""
    stakes = {}
    if any(side.victory for side in game.scenario.sides):
        for model in game.state.on_table():
            if model.side in game.scenario.players:
                lead = _lead(game, model.side)
                with supposing(game, replace(model, stance=Stance.REMOVED)):
                    stakes[model.id] = max(0.0, lead - _lead(game, model.side))
    return stakes


def turns_saved(game: Game, changed: Model) -> float:
    """By its side, up to one, if the model were like that."""
    turns = turns_to_win(game, changed.side)
    if turns >= NEVER:
        return 0.0
    with supposing(game, changed):
        return min(1.0, turns - turns_to_win(game, changed.side))


@contextmanager
def supposing(game: Game, model: Model) -> Iterator[None]:
    """For a moment, it takes the place of the real one. That is far quicker than a copy of the table."""
    real = game.models[model.id]
    game.models[model.id] = model
    try:
        with game.held_still({}):
            yield
    finally:
        game.models[model.id] = real
