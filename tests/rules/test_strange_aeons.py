import pytest

from skirmish import Charge, EndTurn, Move
from skirmish.engine.state import Stance
from skirmish.rules.darkest_outcome.hands import SetDown, Take
from skirmish.rules.strange_aeons.flashlight import Switch
from tests.tabletop import do, grades, model, piece, rolls, start

A = [model("a", 10, 10), model("b", 2, 22)]


@pytest.mark.parametrize(("die", "stance"), [(4, "standing"), (3, "face-up"), (1, "face-down")])
def test_the_action_that_takes_a_model_past_the_effective_range_ends_in_a_dexterity_test(die, stance):
    game = start(A, light="moonlit")
    do(game, Move("a", (15, 10)))
    assert rolls(do(game, Move("a", (16.1, 10)), die)) == [("Stumble", 4)]
    assert game.models["a"].stance == stance


def test_exactly_the_effective_range_is_safe_and_the_count_starts_again_each_turn():
    game = start(A, light="moonlit")
    for action in (Move("a", (15, 10)), Move("a", (16, 10)), EndTurn(), Move("a", (21, 10))):
        assert not rolls(do(game, action))


def test_a_model_tests_for_a_stumble_only_once_a_turn():
    game = start(A, light="total-darkness")
    do(game, Move("a", (14, 10)), 6)
    assert not rolls(do(game, Move("a", (19, 10))))


def test_an_action_that_starts_and_ends_lit_does_not_count():
    game = start(A, light="utter-blackness", lights=[{"kind": "campfire", "at": [9, 10]}])
    assert not rolls(do(game, Move("a", (15, 10))))
    assert not rolls(do(game, Move("a", (18, 10))))


def test_the_darker_end_of_a_move_sets_its_effective_range():
    game = start(A, terrain=[piece("zone", rect=[13, 0, 9, 24], light="utter-blackness")])
    assert rolls(do(game, Move("a", (13.5, 10)), 6)) == [("Stumble", 4)]


def test_a_charger_that_stumbles_makes_no_attack():
    game = start(A, [model("z", 15, 10)], light="utter-blackness")
    assert rolls(do(game, Charge("a", "z"), 2)) == [("Stumble", 4)]
    assert game.models["a"].stance is Stance.FACE_UP


def test_darkvision_never_stumbles_and_nobody_does_without_the_module():
    for game in (
        start([model("a", 10, 10, profile="owl")], light="total-darkness"),
        start(A, light="total-darkness", rules=["darkest-outcome"]),
    ):
        assert not rolls(do(game, Move("a", (15, 10))))


def test_a_flashlight_dies_for_good_on_a_1_at_the_start_of_its_sides_turn():
    game = start([model("a", 10, 10, "flashlight")], light="moonlit", dice=[2])
    do(game, EndTurn())
    assert grades(game)["a"] == "bright"
    do(game, EndTurn(), 1)
    assert grades(game)["a"] == "dark"
    assert "dead" in game.refusal(Switch("a", "a/flashlight"))


def test_switching_a_flashlight_off_takes_an_action_and_spares_its_battery():
    game = start([model("a", 10, 10, "flashlight")], light="moonlit", dice=[2])
    do(game, Switch("a", "a/flashlight"))
    assert (game.state.turn.actions_left["a"], grades(game)["a"]) == (1, "dark")
    assert not rolls(do(game, EndTurn()) + do(game, EndTurn()))


def test_batteries_can_be_checked_every_turn():
    game = start([model("a", 10, 10, "flashlight")], dice=[2], settings={"battery_checks": "every-turn"})
    assert rolls(do(game, EndTurn(), 5)) == [("Battery", 2)]


def test_an_action_that_is_lit_at_only_one_end_counts_in_full():
    for start_x, end_x in ((15, 19), (19, 15)):
        game = start([model("a", start_x, 10)], light="utter-blackness", lights=[{"kind": "campfire", "at": [9, 10]}])
        assert rolls(do(game, Move("a", (end_x, 10)), 6)) == [("Stumble", 4)]


def test_a_model_that_flees_can_stumble():
    game = start(
        [model("a", 10, 10, profile="fright")], [model("z", 13, 10), model("y", 40, 20)], light="utter-blackness"
    )
    assert rolls(do(game, Charge("a", "z"), 1, 4, 2))[-1] == ("Stumble", 4)
    assert game.models["z"].stance is Stance.FACE_UP


def test_stowing_or_dropping_a_flashlight_switches_it_off():
    for action in (Take("a", "a/rifle", ("a/flashlight",)), SetDown("a", "a/flashlight")):
        game = start([model("a", 10, 10, "flashlight", "rifle")], light="moonlit", dice=[2])
        do(game, action)
        assert not game.items["a/flashlight"].lit
