"""Small missions for tests."""

import pytest

from skirmish.engine.actions import Begin, EndTurn
from skirmish.files.typed.mistakes import BadFile
from skirmish.rules.rulebook import set_up
from tests.tabletop import Loaded, model, scenario

YARD = {"kind": "zone", "id": "yard", "rect": [10, 0, 4, 10]}


def begin(*args, dice=None, **keys):
    """A game in which we go first. Any die that is not given by its purpose comes up 3."""
    game = set_up(scenario(*args, **keys), dice=Loaded(roll_off=[6, 1], **dice or {}))
    game.log = game.apply(Begin())
    return game


def with_others(ours, theirs, *others, our_side=None, their_side=None):
    """The `sides` of a table with more than two."""
    return [
        {"name": "Us", "models": ours, **(our_side or {})},
        {"name": "Them", "models": theirs or [model("far", 47, 23)], **(their_side or {})},
        *others,
    ]


def beasts(behaviour, *models, **keys):
    return {"name": "Beasts", "behaviour": behaviour, "models": list(models), **keys}


def wait(game, turns=1):
    """End so many turns, and return what happened."""
    return [event for _ in range(turns) for event in game.apply(EndTurn())]


def said(events):
    return [event.text for event in events if event.text]


def winner(game):
    outcome = game.state.outcome
    if outcome is None:
        return "nobody yet"
    return "a draw" if outcome.winner is None else game.scenario.sides[outcome.winner].name


def mistake(*args, **keys):
    """The one that the file has."""
    with pytest.raises(BadFile) as bad:
        scenario(*args, **keys)
    (found,) = bad.value.mistakes
    assert found.line
    return found.cause
