"""A mission that cannot work as typed is refused, with its line, its cause and the nearest phrase."""

import pytest

from tests.missions.tables import YARD, beasts, mistake, with_others
from tests.tabletop import model, piece, scenario

A = model("priest", 5, 5)
URN = {"id": "urn", "at": [9, 9], "search": True}


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"when": "each rund begins", "then": "nothing"}, "the nearest are 'each round begins'"),
        ({"when": "round 2", "then": "rase the alarm"}, "the nearest are 'raise the alarm'"),
        ({"when": "preist falls", "then": "nothing"}, "did you mean 'priest'?"),
        ({"when": "priest enters the yrad", "then": "nothing"}, "did you mean 'yard'?"),
        ({"when": "round 2", "then": "add 1 to dom"}, "did you mean 'doom'?"),
        ({"when": "round 2", "then": "open the gate"}, "unknown door 'gate'"),
        ({"when": "round 2", "then": "put out the braziers"}, "unknown light 'braziers'"),
        ({"when": "round 2", "then": "Thme wins"}, "did you mean 'Them'?"),
        ({"when": "round 2", "then": "roll on omens"}, "a table is an event with 'when: rolled'"),
        ({"when": "round 2", "then": "priest gains wings"}, "unknown ability 'wings'"),
        ({"when": "round 2", "if": "priest is stnading", "then": "nothing"}, "did you mean 'standing'?"),
        ({"when": "round 2", "if": "I am lit", "then": "nothing"}, "is for a model's own ability"),
        ({"when": "round 2", "then": "test Resolve"}, "say whom it is about"),
        ({"when": "round 2", "then": "+1 to hit"}, "is a lasting bonus"),
        ({"when": "round 2", "then": "priest acts again"}, "can do nothing in an event"),
        ({"when": "round 2"}, "an event needs 'then'"),
        ({"when": "round 2", "table": {"7": "nothing"}}, "a table's rows are what its dice can show"),
        ({"when": "round 2", "then": "nothing", "else": "nothing"}, "'else' needs an 'if'"),
    ],
)
def test_a_faulty_event_is_named(event, cause):
    assert cause in mistake([A], terrain=[YARD], tracks=["doom"], events=[event])


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ({"victory": [{"remove": "farr"}]}, "did you mean 'far'?"),
        ({"victory": [{"reach": "yrad"}]}, "did you mean 'yard'?"),
        ({"victory": [{"complete": "urn"}]}, "cannot be completed without 'work'"),
        ({"victory": [{"protect": "priest"}]}, "a way to win needs"),
        ({"victory": [{"track": {"doom": 5}}]}, "no event or ability moves the track 'doom'"),
        ({"victory": [{"survive": 2, "then": {"escape": 1}}]}, "need an 'edge'"),
        ({"victory": [{"escape": "each", "edge": "west"}]}, "unknown model 'each'"),
        ({"points": [{"if": "that model is lit"}]}, "is about no model here"),
        ({"allies": ["Thme"]}, "did you mean 'them'?"),
        ({"spares": ["nobody"]}, "unknown model 'nobody'"),
        ({"behaviour": "hunts the nearest lihgt"}, "did you mean 'hunts the nearest light'?"),
        ({"behaviour": "wanders", "victory": [{"survive": 2}]}, "a side that plays itself has no way to win"),
    ],
)
def test_a_faulty_side_is_named(side, cause):
    assert cause in mistake([A], our_side=side, terrain=[YARD], tracks=["doom"], objectives=[URN])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"arrives": "event"}, "no event brings 'b' on"),
        ({"arrives": "d3+"}, "is not a roll"),
        ({"arrives": "alram"}, "did you mean 'alarm'?"),
        ({"at": "the yrad"}, "did you mean 'yard'?"),
        ({"at": {"one_of": [[5, 9], [99, 9]]}}, "past the table's edge"),
        ({"patrol": [[5, 9], [99, 9]]}, "point 2 of the route of 'b' is past the table's edge"),
        ({"behaviour": "patrols"}, "needs a route"),
        ({"hidden_in": ["vase"]}, "unknown objective 'vase'"),
    ],
)
def test_a_faulty_model_is_named(keys, cause):
    assert cause in mistake([A, model("b", 7, 7) | keys], terrain=[YARD], objectives=[URN])


@pytest.mark.parametrize(
    ("objectives", "cause"),
    [
        ([URN, {"id": "x", "hidden_in": "urn"}, {"id": "y", "hidden_in": "urn"}], "too few for all that is hidden"),
        ([URN | {"search": False}, {"id": "x", "hidden_in": "urn"}], "it needs an 'at' and 'search: true'"),
        ([{"id": "x"}], "'at' is missing"),
        ([{"id": "x", "carried_by": "preist"}], "did you mean 'priest'?"),
        ([URN | {"bearer": "half Move"}], "can do nothing without 'carry: true'"),
    ],
)
def test_a_faulty_objective_is_named(objectives, cause):
    assert cause in mistake([A], objectives=objectives)


@pytest.mark.parametrize(
    ("door", "cause"),
    [
        ({"locked": True, "open": True}, "cannot start both open and locked"),
        ({"key": "urn"}, "cannot be picked up without 'carry: true'"),
        ({"known_to": "Thme"}, "did you mean 'them'?"),
        ({"force": 9}, "a roll from 2+ to 6+, or 'never'"),
    ],
)
def test_a_faulty_door_is_named(door, cause):
    assert cause in mistake([A], objectives=[URN], terrain=[piece("door", (20, 2), (20, 4), **door)])


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ({"when": "always", "then": "raises an alarm"}, "write 'raise the alarm'"),
        ({"when": "always", "then": "pays half at the inn"}, "can do nothing in a battle"),
        ({"when": "resting", "then": "regain 1 Wound"}, "can do nothing in a battle"),
        ({"when": "used", "if": "I am in camp", "then": "regain 1 Wound"}, "can do nothing in a battle"),
        ({"when": "used", "then": "add 1 to doom"}, "unknown track 'doom'"),
    ],
)
def test_an_ability_that_can_do_nothing_here_is_a_mistake(ability, cause):
    assert cause in mistake([A | {"abilities": ["trick"]}], abilities={"trick": ability})


def test_a_side_is_held_to_its_budget_with_its_gear_and_its_reinforcements():
    ours = [model("a", 5, 5, "rifle", profile="agent"), model("b", 7, 5, profile="agent") | {"arrives": 3}]
    assert scenario(ours, our_side={"budget": 6}).sides[0].bp == 6
    assert mistake(ours, our_side={"budget": 5}) == "Us costs 6 BP, which is 1 over its budget of 5"


def test_a_game_needs_a_player_with_an_enemy():
    assert "needs an enemy" in scenario([A], our_side={"allies": "Them"}).unplayable
    assert "no behaviour" in scenario([A], None, {"behaviour": "wanders"}, {"behaviour": "wanders"}).unplayable


def test_a_fifth_side_is_too_many_to_play():
    others = [beasts("wanders", model(f"h{n}", 20, 2 + 2 * n)) | {"name": f"Pack {n}"} for n in range(3)]
    assert "at most 4 sides" in mistake([], sides=with_others([A], None, *others))


def test_a_faulty_model_or_objective_is_one_mistake_however_often_it_is_named():
    side = {"victory": [{"escape": "b", "complete": "urn", "edge": "west"}]}
    assert "unknown key" in mistake([A, model("b", 7, 7) | {"colour": 3}], None, side, objectives=[URN | {"work": 1}])
    assert "work" in mistake([A, model("b", 7, 7)], None, side, objectives=[URN | {"work": "lots"}])
