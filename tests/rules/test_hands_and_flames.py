import pytest

from skirmish import EndTurn, Move, Shoot
from skirmish.rules.darkest_outcome.flames import Crack, Douse, Light, Strike
from skirmish.rules.darkest_outcome.hands import Pass, SetDown, Take
from tests.tabletop import UNLIT_TORCH, do, grades, model, piece, start

Z = [model("z", 20, 10)]


def test_a_lit_lantern_takes_a_hand_so_a_rifle_starts_stowed():
    game = start([model("a", 10, 10, "rifle", "lantern")], Z)
    assert "not in hand" in game.refusal(Shoot("a", "z"))


def test_without_the_module_hands_do_not_matter():
    game = start([model("a", 10, 10, "rifle", "lantern")], Z, rules=["strange-aeons"])
    assert not game.refusal(Shoot("a", "z"))
    assert "no SetDown" in game.refusal(SetDown("a", "a/lantern"))


def test_a_lit_lantern_cannot_hang_from_a_belt_so_a_swap_sets_it_down():
    game = start([model("a", 10, 10, "rifle", "lantern")], Z)
    assert "free just enough hands" in game.refusal(Take("a", "a/rifle"))
    do(game, Take("a", "a/rifle", ("a/lantern",)))
    assert (game.items["a/lantern"].bearer, game.items["a/lantern"].lit) == (None, True)
    assert not game.refusal(Shoot("a", "z"))


def test_a_light_is_set_down_safely_and_picked_up_from_within_an_inch():
    game = start([model("a", 10, 10, "lantern")], settings={"actions": 5})
    do(game, SetDown("a", "a/lantern"))
    do(game, Move("a", (13, 10)))
    assert game.refusal(Take("a", "a/lantern"))
    do(game, Move("a", (11.5, 10)))
    do(game, Take("a", "a/lantern"))
    assert (game.items["a/lantern"].bearer, game.items["a/lantern"].lit) == ("a", True)


def test_nothing_is_picked_up_from_a_pit_or_through_a_wall_and_nobody_carries_a_campfire():
    lights = [
        {"kind": "torch", "at": [11, 10]},
        {"kind": "lantern", "at": [9, 10]},
        {"kind": "campfire", "at": [10, 11]},
    ]
    terrain = [piece("pit", rect=[10.6, 9, 2, 2]), piece("wall", (9.3, 0), (9.3, 24))]
    game = start([model("a", 10, 10)], lights=lights, terrain=terrain)
    assert all(game.refusal(Take("a", f"loose/{kind}")) for kind in ("torch", "lantern", "campfire"))


def test_a_light_is_passed_to_a_friend_in_reach_with_a_hand_free():
    game = start([model("a", 10, 10, "torch"), model("b", 12, 10), model("c", 8, 10, "rifle"), model("d", 10, 12.1)])
    assert game.refusal(Pass("a", "a/torch", "c")) == "C has no hand free."
    assert game.refusal(Pass("a", "a/torch", "d"))
    do(game, Pass("a", "a/torch", "b"))
    assert game.items["a/torch"].bearer == "b"


def test_lighting_is_one_action_from_a_flame_within_an_inch():
    game = start([model("a", 10, 10, UNLIT_TORCH), model("b", 12.1, 10, "candle")])
    assert "no flame" in game.refusal(Light("a", "a/torch"))
    do(game, Move("a", (10.1, 10)))
    do(game, Light("a", "a/torch"))
    assert game.items["a/torch"].lit


def test_flint_and_steel_takes_two_whole_nominations():
    game, strike = start([model("a", 10, 10, UNLIT_TORCH, "flint-and-steel")]), Strike("a", "a/torch")
    do(game, strike)
    assert (game.items["a/torch"].lit, game.state.turn.side) == (False, 1)
    do(game, EndTurn())
    do(game, strike)
    assert game.items["a/torch"].lit


def test_doing_anything_else_loses_the_spark():
    game, strike = start([model("a", 10, 10, UNLIT_TORCH, "flint-and-steel")]), Strike("a", "a/torch")
    for action in (strike, EndTurn(), Move("a", (11, 10))):
        do(game, action)
    assert "whole nomination" in game.refusal(strike)
    for action in (EndTurn(), EndTurn(), strike):
        do(game, action)
    assert not game.items["a/torch"].lit


def test_dousing_is_one_action():
    game = start([model("a", 10, 10, "torch")], light="moonlit")
    do(game, Douse("a", "a/torch"))
    assert (grades(game)["a"], game.state.turn.actions_left["a"]) == ("dark", 1)


def test_a_sunstick_is_dark_until_cracked_and_then_cannot_be_held_or_put_out():
    game = start([model("a", 10, 10, "sunstick")], Z, light="total-darkness")
    assert grades(game) == {"a": "dark", "z": "dark"}
    do(game, Crack("a", "a/sunstick"))
    assert grades(game) == {"a": "bright", "z": "bright"}
    assert game.refusal(Take("a", "a/sunstick"))
    assert game.refusal(Douse("a", "a/sunstick"))


def test_an_unlit_flame_can_be_stowed():
    game = start([model("a", 10, 10, UNLIT_TORCH, "rifle")])
    do(game, Take("a", "a/rifle", ("a/torch",)))
    assert (game.items["a/torch"].bearer, game.items["a/torch"].held) == ("a", False)


def test_only_a_light_can_be_set_down():
    assert "not a light" in start([model("a", 10, 10, "gun")]).refusal(SetDown("a", "a/gun"))


def test_nothing_is_passed_to_an_enemy():
    game = start([model("a", 10, 10, "torch")], [model("z", 11.5, 10)])
    assert "only to a standing friend" in game.refusal(Pass("a", "a/torch", "z"))


def test_only_a_burning_flame_lights_another():
    for other, dice in ((UNLIT_TORCH, []), ("flashlight", [6])):
        game = start([model("a", 10, 10, UNLIT_TORCH), model("b", 11.5, 10, other)], dice=dice)
        assert "no flame" in game.refusal(Light("a", "a/torch"))


def test_nobody_strikes_a_light_without_flint_and_steel():
    assert "no flint and steel" in start([model("a", 10, 10, UNLIT_TORCH)]).refusal(Strike("a", "a/torch"))


@pytest.mark.parametrize("kind", ["blaze", "burning-oil"])
def test_blazes_and_burning_oil_cannot_be_put_out(kind):
    game = start([model("a", 10, 10)], lights=[{"id": "fire", "kind": kind, "at": [11.5, 10]}])
    assert "cannot be put out" in game.refusal(Douse("a", "fire"))
