"""The other two activation orders, and the rout test."""

import pytest

import skirmish
from skirmish.engine.actions import EndTurn
from skirmish.engine.state import Stance
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import Advance
from tests.missions.tables import beasts, begin, said, wait, winner, with_others
from tests.tabletop import load, model, rolls, scenario

OURS = [model("a", 2, 2), model("b", 2, 12), model("c", 2, 22)]
THEIRS = [model("y", 40, 2), model("z", 40, 22)]


def spend(game, name):
    for _ in range(2):
        x, y = game.models[name].at
        game.apply(Move(name, (x + 1, y)))
    return game.state.round, game.state.turn.side


def test_under_whole_side_every_model_has_its_actions_in_any_order():
    game = begin(OURS, THEIRS, settings={"activation": "whole-side"})
    assert game.refusal(Advance("a"))
    for name in "abcabc":
        assert game.state.turn.side == 0
        game.apply(Move(name, (game.models[name].at[0] + 1, game.models[name].at[1])))
    assert game.state.turn.side == 1


def test_under_alternating_the_sides_take_one_model_each_until_all_have_acted():
    game = begin(OURS, THEIRS, settings={"activation": "alternating"})
    assert [spend(game, name) for name in "ay"] == [(1, 1), (1, 0)]
    assert game.refusal(Move("a", (9, 2))) == "A has acted in this round."
    assert [spend(game, name) for name in "bzca"] == [(1, 1), (1, 0), (2, 0), (2, 1)]


def test_a_side_that_passes_is_done_for_the_round():
    game = begin(OURS, THEIRS, settings={"activation": "alternating"})
    spend(game, "a")
    wait(game)
    assert [spend(game, name) for name in "bc"] == [(1, 0), (2, 0)]


def test_what_happens_once_a_round_still_happens_once_and_the_beasts_go_last():
    events = [{"when": "each round ends", "then": "add 1 to rounds"}]
    sides = with_others(OURS, THEIRS, beasts("hunts the nearest model", model("h", 22, 12)))
    game = begin([], sides=sides, settings={"activation": "alternating"}, tracks=["rounds"], events=events)
    for name in "aybz":
        spend(game, name)
    assert (game.state.tracks["rounds"], game.models["h"].at) == (0, (22, 12))
    assert spend(game, "c") == (2, 0)
    assert (game.state.tracks["rounds"], game.models["h"].at) == (1, pytest.approx((17, 12)))


def halved(rout, profile="human"):
    game = begin(OURS, [model("x", 40, 12, profile=profile), THEIRS[0]], settings={"rout": rout})
    game.models["y"].stance = Stance.REMOVED
    return game


@pytest.mark.parametrize(("face", "result"), [(3, "Us"), (4, "nobody yet")])
def test_a_side_that_has_lost_its_share_tests_resolve_and_loses_on_a_failure(face, result):
    game = halved(50)
    assert rolls(load(game, EndTurn(), rout=face)) == [("Rout", 4)]
    assert winner(game) == result


@pytest.mark.parametrize(("rout", "profile"), [(51, "human"), (0, "human"), (50, "stoic")])
def test_there_is_no_test_below_the_share_or_for_the_fearless(rout, profile):
    assert not rolls(wait(halved(rout, profile)))


def test_the_best_resolve_is_used():
    theirs = [model("x", 40, 12), model("w", 44, 12, profile="investigator"), *THEIRS]
    game = begin(OURS, theirs, settings={"rout": 25})
    game.models["y"].stance = Stance.REMOVED
    assert "W keeps Them in the fight." in said(wait(game))


@pytest.mark.parametrize("activation", ["whole-side", "alternating"])
def test_eleven_against_thirteen_all_take_part_and_come_to_a_result(activation):
    ours = [model(f"a{n}", 8, 1.5 + 2 * n, "revolver") for n in range(11)]
    theirs = [model(f"z{n}", 30, 1.5 + 1.7 * n, "revolver") for n in range(13)]
    game = skirmish.play(scenario(ours, theirs, light="moonlit", settings={"activation": activation, "rout": 50}))
    recruits = game.scenario.recruits
    assert not game.state.outcome.at_round_limit
    assert sum(each.at != recruits[each.id].at for each in game.models.values()) >= 20
