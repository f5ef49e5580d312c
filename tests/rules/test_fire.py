import pytest

from skirmish import Charge, EndTurn, Shoot
from skirmish.rules.core.fire import BeatFlames
from tests.tabletop import UNLIT_TORCH, do, grades, model, rolls, start

Z = [model("z", 15, 10, profile="hero")]


def set_alight():
    game = start([model("a", 10, 10, "torch")], Z, light="moonlit")
    do(game, Charge("a", "z"), 6, 1, 1, 1, 5)
    game.models["a"].at = (40, 20)
    return game


@pytest.mark.parametrize(("die", "alight"), [(4, False), (5, True)])
def test_a_torch_fights_as_a_club_and_a_model_that_it_hits_catches_fire_on_5(die, alight):
    game = start([model("a", 10, 10, "torch")], Z)
    assert rolls(do(game, Charge("a", "z"), 6, 1, 1, 1, die))[2:] == [("To wound", 4), ("Catch fire", 5)]
    assert ("on fire" in game.models["z"].marks) == alight


def test_an_unlit_torch_is_only_a_club():
    game = start([model("a", 10, 10, UNLIT_TORCH)], Z)
    assert rolls(do(game, Charge("a", "z"), 6, 1, 1, 1))[2:] == [("To wound", 4)]


def test_a_burning_model_is_bright_and_takes_a_damage_1_hit_as_its_turn_starts():
    game = set_alight()
    assert grades(game)["z"] == "bright"
    assert rolls(do(game, EndTurn(), 4)) == [("To wound", 4)]
    assert game.models["z"].wounds == 1


def test_a_model_puts_itself_out_with_an_action_on_4():
    game = set_alight()
    do(game, EndTurn(), 1)
    do(game, BeatFlames("z"), 3)
    assert grades(game)["z"] == "bright"
    do(game, BeatFlames("z"), 4)
    assert grades(game)["z"] == "dark"


def test_a_model_burns_only_as_its_own_sides_turn_starts():
    game = set_alight()
    do(game, EndTurn(), 1)
    assert not rolls(do(game, EndTurn()))


def test_only_a_burning_model_can_beat_out_flames():
    assert start([model("a", 10, 10)]).refusal(BeatFlames("a")) == "A is not on fire."


@pytest.mark.parametrize(("dice", "alight"), [((1,), False), ((6, 1, 5), True)])
def test_a_fire_weapon_must_hit_to_set_a_model_alight_but_need_not_wound(dice, alight):
    game = start([model("a", 10, 10, "flare")], Z, weapons={"flare": {"range": 9, "damage": 1, "traits": ["fire"]}})
    do(game, Shoot("a", "z"), *dice)
    assert ("on fire" in game.models["z"].marks) == alight
