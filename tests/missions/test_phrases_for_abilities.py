"""Push, disarm, has not moved, in cover, on a miss and carrying; and an ability that works on the mission."""

import pytest

import skirmish
from skirmish.rules.abilities.invoking import Invoke
from skirmish.rules.core.movement import Move
from skirmish.rules.core.objectives import Carry
from skirmish.rules.core.shooting import Shoot
from tests.missions.tables import begin, wait
from tests.tabletop import load, model, piece


def having(ability, *gear, theirs=None, **keys):
    ours = [model("a", 5, 12, "gun", *gear) | {"abilities": ["trick"]}]
    return begin(ours, theirs or [model("z", 10, 12, "gun", "knife")], abilities={"trick": ability}, **keys)


def on_an_enemy(then):
    return {"when": "used", "affects": "an enemy within Close", "then": then}


def to_hit(game, shooter="a", target="z"):
    return skirmish.odds(game, shooter, target).steps[0].need


@pytest.mark.parametrize("phrase", ['push the target 3"', "the target is pushed back 3", "be pushed 7.62cm"])
def test_a_push_is_straight_away_from_the_pusher(phrase):
    game = having(on_an_enemy(phrase))
    game.apply(Invoke("a", "trick", "z"))
    assert game.models["z"].at == pytest.approx((13, 12))


@pytest.mark.parametrize("kind", ["wall", "low-wall", "window"])
def test_a_push_stops_at_what_is_in_the_way(kind):
    game = having(on_an_enemy("push the target 3"), terrain=[piece(kind, (11.5, 2), (11.5, 22))])
    game.apply(Invoke("a", "trick", "z"))
    assert 10.9 < game.models["z"].at[0] <= 11.00001


def test_a_model_that_is_pushed_over_the_edge_of_a_roof_falls_to_its_foot():
    game = having(on_an_enemy("push the target 3"), terrain=[piece("roof", rect=[2, 8, 9, 8], height=2)])
    events = game.apply(Invoke("a", "trick", "z"))
    assert game.models["z"].at == pytest.approx((11.5, 12), abs=0.06)
    assert 'Z falls 2", and is unhurt.' in [event.text for event in events]


def test_a_disarmed_model_drops_one_weapon_at_its_feet():
    game = having(on_an_enemy("disarm the target"))
    game.apply(Invoke("a", "trick", "z"))
    assert ([item.id for item in game.state.loose()], len(game.state.held(game.models["z"]))) == (["z/gun"], 1)


def test_not_having_moved_lasts_until_it_moves_and_begins_again_with_its_next_turn():
    game = having({"when": "shooting", "if": "I have not moved", "then": "+1 to hit"})
    needs = [to_hit(game)]
    game.apply(Move("a", (5, 13)))
    for _ in range(2):
        needs.append(to_hit(game))
        wait(game)
    assert [*needs, to_hit(game)] == [3, 4, 4, 3]


@pytest.mark.parametrize(("terrain", "need"), [([], 4), ([piece("low-wall", (8.5, 2), (8.5, 22))], 3)])
def test_in_cover_is_from_the_other_model(terrain, need):
    assert (
        to_hit(having({"when": "shooting", "if": "the target is in cover", "then": "+1 to hit"}, terrain=terrain))
        == need
    )


@pytest.mark.parametrize(("face", "is_staggered"), [(1, True), (6, False)])
def test_on_a_miss_is_a_shot_with_no_hit(face, is_staggered):
    game = having({"when": "on a miss", "then": "the target becomes Staggered"})
    load(game, Shoot("a", "z"), to_hit=face, to_wound=1)
    assert ("staggered" in game.models["z"].marks) == is_staggered


@pytest.mark.parametrize("what", ["an objective", "the idol"])
def test_an_ability_can_ask_what_is_carried(what):
    ability = {"when": "shooting", "if": f"I am carrying {what}", "then": "-1 to hit"}
    game = having(ability, objectives=[{"id": "idol", "at": [5, 13], "carry": True}])
    before = to_hit(game)
    game.apply(Carry("a", "idol"))
    assert (before, to_hit(game)) == (4, 5)


def test_an_ability_can_use_the_phrases_of_events():
    ability = {"when": "used", "if": "I am at the bell", "then": "raise the alarm, add 2 to panic"}
    game = having(ability, objectives=[{"id": "bell", "at": [5, 14]}], tracks=["panic"])
    game.apply(Invoke("a", "trick"))
    assert (game.state.alarm, game.state.tracks) == (True, {"panic": 2})


def test_an_ability_can_win_its_target_over():
    game = having(on_an_enemy("the target joins Us"), theirs=[model("z", 10, 12), model("far", 47, 23)])
    game.apply(Invoke("a", "trick", "z"))
    assert game.models["z"].side == 0


def test_an_ability_that_does_nothing_is_a_label_for_others_to_ask_about():
    trick = on_an_enemy("gain questioned") | {"if": "the target is not questioned"}
    abilities = {"trick": trick, "questioned": {"when": "always", "then": "nothing"}}
    game = begin([model("a", 5, 12) | {"abilities": ["trick"]}], [model("z", 10, 12)], abilities=abilities)
    game.apply(Invoke("a", "trick", "z"))
    assert game.refusal(Invoke("a", "trick", "z")) == "Trick works only if the target is not questioned."
