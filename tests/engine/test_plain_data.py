"""Actions and events are data, and their words are made last."""

import gc
import json
from dataclasses import replace
from functools import cache

import pytest

import skirmish
from skirmish.ai.agents import make_agent, play_out
from skirmish.engine.actions import ACTION_KINDS
from skirmish.engine.events import Ended, Rolled
from skirmish.engine.light import Level
from skirmish.engine.sayings import in_words, say
from skirmish.engine.state import Stance
from skirmish.files.bundled import SCENARIOS
from skirmish.files.records.plain_data import action_in, action_values, event_in, event_values
from skirmish.rules.core import rulings
from tests.tabletop import model, start

TELLTALE = "Qx"  # begins every model's name, and is in no rule's words


@cache
def played(name):
    """Each action of two games with every module on, with its events and the table before it."""
    table = skirmish.load(name)
    sides = [replace(side, models=tuple(replace(m, name=TELLTALE + m.id) for m in side.models)) for side in table.sides]
    steps = []
    for agents, more in ((("tactician", "rusher"), ()), (("random", "tactician"), ("grit", "gloom"))):
        changed = replace(table, sides=tuple(sides), rules=(*table.rules, *more), settings={"round_limit": 6})
        game = skirmish.new_game(changed, seed=3)
        before = game.state.copy()
        for choice, events in play_out(game, [make_agent(agent, 3, side) for side, agent in enumerate(agents)]):
            steps.append((choice.action, events, before))
            before = game.state.copy()
    return steps


def through_json(values):
    return json.loads(json.dumps(values))


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_action_and_event_comes_back_whole_from_json(name):
    for action, events, table in played(name):
        assert action_in(through_json(action_values(action))) == action
        assert [event_in(through_json(event_values(event)), table) for event in events] == events


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_event_has_a_name_in_its_words_until_a_viewer_is_given(name):
    for _, events, table in played(name):
        for event in events:
            is_a_goal = isinstance(event, Ended) and "set out to" in event.text  # which everyone has always known
            assert is_a_goal or TELLTALE not in in_words(event.said, table.models)
            assert not isinstance(event, Rolled) or TELLTALE not in in_words(event.sums, table.models)


def test_a_referees_rulings_are_data_too():
    for ruling in (rulings.SetStance("a", Stance.FACE_UP), rulings.PutItem("a/torch"), rulings.SetLevel(Level.DUSK)):
        assert action_in(through_json(action_values(ruling))) == ruling


def test_an_action_of_a_kind_that_the_program_lacks_is_passed_over():
    assert "Juggle" not in ACTION_KINDS and action_in({"kind": "Juggle", "model": "a"}) is None


def test_only_the_unseen_model_loses_its_name_though_others_share_it():
    game = start([model("a", 2, 2) | {"name": "Torch"}], [model("z", 9, 9) | {"name": "Torch"}])
    said = say("{} hits {} with the {}.", game.models["z"], game.models["a"], "Torch {}")
    assert in_words(said, {"z"}) == "Someone hits Torch with the Torch {}."


def test_nothing_that_an_agents_view_can_reach_holds_the_seed():
    seed, seen = 918_273_645, set()
    waiting = [skirmish.new_game("marsh", seed=seed).view()]
    while waiting:
        thing = waiting.pop()
        assert not (isinstance(thing, int | str) and str(seed) in str(thing))
        if id(thing) not in seen and not isinstance(thing, type | type(gc)):
            seen.add(id(thing))
            waiting += (
                (thing.__closure__ or ()) if isinstance(thing, type(played.__wrapped__)) else gc.get_referents(thing)
            )


def test_a_game_a_scenario_and_an_event_say_what_they_are():
    game = skirmish.new_game("lane", dice=skirmish.ScriptedDice([6, 1]))
    assert repr(game) == "<Game of 'A Light in the Lane', round 1, Threshold to act>"
    assert (
        repr(game.scenario) == "<Scenario 'A Light in the Lane': 24 x 16\", moonlit, Threshold (3) against Lurkers (3)>"
    )
    assert repr(game.apply(skirmish.Aim("ada"))[-1]) == "Acted(said='Ada takes aim.', model='ada')"
