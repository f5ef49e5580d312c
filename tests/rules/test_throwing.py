import pytest

from skirmish import EndTurn, Move, Throw
from tests.tabletop import do, grades, model, piece, rolls, start

Z = [model("z", 17, 10)]


def thrown(kind, *dice, at=(16, 10), **keys):
    game = start([model("a", 10, 10, kind)], Z, light="total-darkness", **keys)
    do(game, Throw("a", f"a/{game.state.carried(game.models['a'])[0].gear.name}", at), *dice)
    return game


def test_a_thrown_torch_does_no_damage_and_burns_where_it_lies():
    game = thrown("torch", 4, at=(17, 10))
    assert (game.items["a/torch"].at, game.models["z"].wounds) == ((17, 10), 1)
    assert grades(game) == {"a": "dark", "z": "bright"}


def test_a_throw_reaches_8_inches_and_is_not_made_from_a_fight():
    game = start([model("a", 10, 10, "torch")])
    assert not game.refusal(Throw("a", "a/torch", (18.5, 10)))
    assert "reaches 8" in game.refusal(Throw("a", "a/torch", (18.6, 10)))
    fighting = start([model("a", 16, 10, "torch")], Z, dice=[3, 3])
    assert "in a fight" in fighting.refusal(Throw("a", "a/torch", (18, 12)))


@pytest.mark.parametrize(("hour", "spot"), [(12, (16, 7)), (3, (19, 10)), (6, (16, 13))])
def test_a_failed_dexterity_test_scatters_it_d6_inches(hour, spot):
    assert thrown("torch", 3, 3, hour).items["a/torch"].at == pytest.approx(spot)


def test_a_scatter_stops_at_the_edge_of_the_table():
    assert thrown("torch", 1, 6, 12, at=(10, 2)).items["a/torch"].at == pytest.approx((10, 0.1))


@pytest.mark.parametrize(("kind", "x"), [("wall", 12.9), ("door", 12.9), ("low-wall", 16), ("window", 16)])
def test_walls_and_shut_doors_stop_a_throw_but_it_clears_low_walls_and_passes_windows(kind, x):
    game = thrown("torch", 6, terrain=[piece(kind, (13, 0), (13, 24))])
    assert game.items["a/torch"].at == pytest.approx((x, 10), abs=0.001)


@pytest.mark.parametrize("kind", ["pit", "foliage", "moss"])
def test_a_torch_in_a_pit_foliage_or_moss_goes_out_1_time_in_3(kind):
    terrain = [piece(kind, circle=[16, 10, 0.4])]
    burning = [thrown("torch", 6, die, terrain=terrain).items["a/torch"].lit for die in range(1, 7)]
    assert burning.count(False) == 2


def test_water_always_puts_out_a_torch_but_never_a_sunstick():
    pond = [piece("water", circle=[16, 10, 2])]
    assert grades(thrown("torch", 6, terrain=pond))["z"] == "dark"
    assert grades(thrown("sunstick", 6, terrain=pond))["z"] == "bright"


def test_an_unlit_lantern_only_breaks():
    assert not thrown({"kind": "lantern", "lit": False}, 6).items


@pytest.mark.parametrize(("die", "alight"), [(4, False), (3, True)])
def test_a_model_caught_in_a_broken_lanterns_patch_catches_fire_unless_it_passes_dexterity(die, alight):
    assert ("on fire" in thrown("lantern", 6, 1, die).models["z"].marks) == alight


def test_the_patch_lights_as_a_campfire_for_d3_plus_1_rounds():
    game = thrown("lantern", 6, 2, at=(13, 10))
    for _ in range(6):
        assert grades(game) == {"a": "dim", "z": "dim"}
        do(game, EndTurn())
    assert (grades(game)["z"], game.items) == ("dark", {})


def test_a_model_that_passes_through_the_patch_tests_too():
    game = thrown("lantern", 6, 2, at=(12.5, 10))
    assert rolls(do(game, Move("a", (15, 10)), 4)) == [("Dodge the flames", 4)]


def test_a_lit_lantern_that_lands_in_water_breaks_and_leaves_no_fire():
    assert not thrown("lantern", 6, terrain=[piece("water", circle=[16, 10, 2])]).items


def test_an_open_door_does_not_stop_a_throw():
    assert thrown("torch", 6, terrain=[piece("door", (13, 0), (13, 24), open=True)]).items["a/torch"].at == (16, 10)


@pytest.mark.parametrize(("x", "dice"), [(15.5, (4,)), (15.4, ())])
def test_the_patch_is_2_inches_across_and_catches_only_a_base_that_touches_it(x, dice):
    game = start([model("a", 10, 10, "lantern")], Z)
    tests = rolls(do(game, Throw("a", "a/lantern", (x, 10)), 6, 1, *dice))[2:]
    assert tests == [("Dodge the flames", 4)] * len(dice)


def test_a_model_that_leaves_the_patch_does_not_test_again():
    game = thrown("lantern", 6, 1, 4)
    do(game, EndTurn())
    assert not rolls(do(game, Move("z", (19, 10))))
