"""Whatever changes, nothing that is remembered goes stale. A new field of the state must be given a change here."""

from dataclasses import fields

import numpy as np
import pytest

from skirmish.ai.matchup_cache import MatchupCache
from skirmish.engine.light import Level
from skirmish.engine.state import Item, Marker, Model, Outcome, Stance, State, Turn
from skirmish.rules.light.survey import survey
from tests.tabletop import model, piece, start

# By field, the values to try. The model is A, and the items are its torch and its gun.
CHANGES = {
    Model: {
        "side": [1],
        "at": [(3, 3)],
        "wounds": [1],
        "armour": [2],
        "stance": [Stance.FACE_UP, Stance.REMOVED],
        "marks": [{"staggered": 1}, {"sneaking": 1}, {"on fire": 1}, {"stupor": 1}],
        "counts": [{"Grit": 1}],
    },
    Item: {
        "bearer": ["z", None],
        "at": [(20, 10)],
        "held": [False],
        "lit": [False, True],
        "burns": [1],
        "ammo": [1],
        "fault": ["jammed"],
        "holds": [("z",)],
        "heading": [1.0],
    },
    State: {
        "light": [Level.DUSK, Level.TOTAL_DARKNESS],
        "markers": [{"book": Marker((1, 1), True, "a")}],
        "open_doors": [frozenset({0})],
        "to_deploy": [(1,)],
        "turns_begun": [4],
        "tally": [{("a", "photographed"): 1}],
        "memories": [{}],
        "locked_doors": [frozenset({0})],
        "secret_doors": [frozenset({0})],
        "tracks": [{"doom": 3}],
        "fog": [2.0],
        "alarm": [True],
        "outcome": [Outcome(0, "")],
    },
    Turn: {
        "side": [1],
        "actions_left": [{"a": 1}],
        "may_join": [("b",)],
        "joins_left": [1],
        "advancing": [True],
        "over": [True],
        "tally": [{("a", "aiming"): 1}],
    },
}
NEVER_CHANGE_ALONE = {
    Model: {"id", "name", "radius", "profile", "peace"},  # a profile follows from the marks, and peace from the side
    Item: {"id", "gear"},
    State: {"models", "items", "turn", "turns_a_round", "grades", "pending"},  # grades are told, and decide nothing
    Turn: set(),
}
CASES = [(kind, name, value) for kind, tried in CHANGES.items() for name, values in tried.items() for value in values]


def table(*rules):
    ours = [model("a", 10, 10, "torch", "gun", profile="hero"), model("b", 12, 12, "gun")]
    keys = {"terrain": [piece("door", (14, 8), (14, 12))], "objectives": [{"id": "book", "at": [1, 1], "carry": True}]}
    return start(
        ours, [model("z", 16, 10, "gun"), model("y", 13, 15)], light="utter-blackness", rules=[*rules, "blind"], **keys
    )


def changed(game, kind, name, value):
    """One copy for each thing of that kind whose field the value would change."""
    for number in range(2 if kind is Item else 1):
        other = game.copy()
        other.surveyed = game.surveyed
        things = {
            Model: [other.models["a"]],
            Item: [other.items["a/torch"], other.items["a/gun"]],
            State: [other.state],
        }
        thing = things.get(kind, [other.state.turn])[number]
        if getattr(thing, name) != value and not (name == "lit" and not thing.gear.light):
            setattr(thing, name, value)
            yield other


@pytest.mark.parametrize("kind", CHANGES)
def test_every_field_is_tried(kind):
    assert {each.name for each in fields(kind)} == CHANGES[kind].keys() | NEVER_CHANGE_ALONE[kind]


@pytest.mark.parametrize(("kind", "name", "value"), CASES)
def test_every_field_changes_the_key_of_a_decision(kind, name, value):
    game = table()
    for other in changed(game, kind, name, value):
        assert (other.state.key, other.state.turn.key) != (game.state.key, game.state.turn.key)


@pytest.mark.parametrize("rules", [(), ("grit",)])
@pytest.mark.parametrize(("kind", "name", "value"), CASES)
def test_the_light_and_the_odds_that_are_kept_are_those_that_would_be_worked_out_afresh(kind, name, value, rules):
    game, cache = table(*rules), MatchupCache()
    cache.matchups(game)
    for other in changed(game, kind, name, value):
        afresh = other.copy()
        assert np.array_equal(survey(other).now.lit, survey(afresh).now.lit)
        assert np.array_equal(survey(other).now.sights, survey(afresh).now.sights)
        assert all(map(np.array_equal, cache.matchups(other), MatchupCache().matchups(afresh)))
