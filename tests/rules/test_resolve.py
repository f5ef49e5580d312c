import pytest

from skirmish import Charge, EndTurn, Move, Shoot
from skirmish.engine.state import Stance
from skirmish.rules.core.resolve import Rally
from skirmish.rules.core.wounding import GetUp
from tests.tabletop import do, model, piece, rolls, start

FRIGHT = [model("z", 15, 10, profile="fright")]


def shaken_by(die, z_at=15):
    """A sees a friend shot down, fails its test and rolls this for horror."""
    game = start([model("a", 10, 10), model("b", 10, 12), model("c", 2, 22)], [model("z", z_at, 10, "gun")])
    do(game, EndTurn())
    do(game, Shoot("z", "b"), 6, 6, 6, 3, die)
    return game


def test_charging_something_hideous_takes_a_resolve_test():
    game = start([model("a", 10, 10)], FRIGHT)
    assert rolls(do(game, Charge("a", "z"), 4, 3, 3, 1))[0] == ("Resolve", 4)


def test_a_charger_that_fails_stays_put_even_in_revulsion():
    game = start([model("a", 10, 10)], FRIGHT)
    do(game, Charge("a", "z"), 3, 4)
    assert (game.models["a"].at, list(game.models["a"].marks)) == ((10, 10), ["revulsion"])


def test_a_model_that_flees_a_hideous_charge_is_not_fought():
    game = start([model("a", 10, 10, profile="fright")], [model("z", 15, 10)])
    do(game, Charge("a", "z"), 3, 5)
    assert game.models["z"].at == pytest.approx((20, 10))


def test_the_fearless_never_test():
    game = start([model("a", 10, 10, profile="stoic")], FRIGHT)
    assert rolls(do(game, Charge("a", "z"), 3, 3, 1))[0] == ("Fight", None)


def test_only_friends_within_close_who_can_see_it_test_when_a_model_is_removed():
    theirs = [model("z", 20, 10), model("near", 27, 10), model("beyond", 20, 17.1), model("walled", 20, 6)]
    game = start([model("a", 10, 10, "gun")], theirs, terrain=[piece("wall", (18, 8), (22, 8))])
    tests = [e.model for e in do(game, Shoot("a", "z"), 6, 6, 6, 4) if getattr(e, "rule", "") == "Resolve"]
    assert tests == ["near"]


@pytest.mark.parametrize(
    ("die", "horror"),
    [(1, "catatonia"), (2, "stupor"), (3, "stupor"), (4, "revulsion"), (5, "revulsion"), (6, "frenzy")],
)
def test_a_failed_test_rolls_for_horror(die, horror):
    a = shaken_by(die).models["a"]
    assert list(a.marks) == [horror]
    assert a.stance is (Stance.FACE_DOWN if horror == "catatonia" else Stance.STANDING)
    assert a.at == pytest.approx((5, 10) if horror == "revulsion" else (10, 10))


def test_a_shaken_model_tries_to_rally_once_free_and_can_do_nothing_else_until_it_passes():
    game = shaken_by(2)
    assert rolls(do(game, EndTurn(), 3)) == [("Rally", 4)]
    assert "can only Rally" in game.refusal(Move("a", (9, 10)))
    do(game, Rally("a"), 4)
    assert not game.refusal(Move("a", (9, 10)))


def test_a_frenzied_model_charges_the_nearest_enemy_at_the_start_of_its_turn():
    game = shaken_by(6)
    do(game, EndTurn(), 6, 1, 6, 6, 1)
    assert game.models["z"].stance is Stance.REMOVED


def test_a_frenzied_model_that_cannot_charge_moves_at_the_enemy():
    game = shaken_by(6, z_at=30)
    do(game, EndTurn(), 1)
    assert game.models["a"].at == pytest.approx((15, 10))


@pytest.mark.parametrize(
    ("stance", "profile", "marks", "tests"),
    [
        ("standing", "human", {}, True),
        ("face-up", "human", {}, True),
        ("face-down", "human", {}, False),
        ("standing", "stoic", {}, False),
        ("standing", "human", {"stupor": 1}, False),
    ],
)
def test_a_friend_that_is_face_down_fearless_or_already_shaken_does_not_test_at_a_death(stance, profile, marks, tests):
    theirs = [model("z", 20, 10), model("y", 22, 10, profile=profile), model("far", 47, 23)]
    game = start([model("a", 10, 10, "gun")], theirs)
    game.models["y"].stance, game.models["y"].marks = Stance(stance), dict(marks)
    assert rolls(do(game, Shoot("a", "z"), 6, 6, 6, *[4] * tests))[3:] == [("Resolve", 4)] * tests


def test_nobody_tests_at_a_death_that_the_dark_hides():
    theirs = [model("z", 20, 10), model("y", 22, 10)]
    game = start([model("a", 10, 10, "gun", profile="owl")], theirs, light="total-darkness")
    assert rolls(do(game, Shoot("a", "z"), 6, 6, 6))[-1] == ("Injury", None)


def test_nobody_tests_when_an_enemy_is_removed_or_a_friend_only_falls():
    game = start([model("a", 10, 10, "gun")], [model("z", 12, 10), model("y", 14, 10)])
    assert "Resolve" not in dict(rolls(do(game, Shoot("a", "z"), 6, 6, 3)))
    game.models["y"].at = (40, 10)
    assert "Resolve" not in dict(rolls(do(game, Shoot("a", "z"), 6, 6, 6)))


def test_a_shaken_model_does_not_test_again_when_something_hideous_charges_it():
    game = start([model("a", 10, 10, profile="fright")], [model("z", 15, 10)])
    game.models["z"].marks["stupor"] = 1
    assert rolls(do(game, Charge("a", "z"), 3, 3, 1))[0] == ("Fight", None)


def test_only_a_shaken_model_can_rally():
    assert "not lost its nerve" in start([model("a", 10, 10)]).refusal(Rally("a"))


def test_a_model_in_catatonia_can_rally_where_it_lies_but_not_get_up_until_it_has():
    game = shaken_by(1)
    do(game, EndTurn(), 3)
    assert "can only Rally" in game.refusal(GetUp("a"))
    do(game, Rally("a"), 4)
    assert (game.models["a"].stance, game.refusal(GetUp("a"))) == (Stance.FACE_DOWN, None)


def test_the_free_rally_comes_only_in_the_models_own_turn():
    game = shaken_by(2)
    do(game, EndTurn(), 3)
    assert not rolls(do(game, EndTurn()))


def test_a_fallen_model_neither_flees_nor_charges_in_a_frenzy():
    for horror in (4, 6):
        game = start([model("a", 10, 10), model("b", 10, 12)], [model("z", 15, 10, "gun")])
        game.models["a"].stance = Stance.FACE_UP
        do(game, EndTurn())
        do(game, Shoot("z", "b"), 6, 6, 6, 3, horror)
        do(game, EndTurn(), 1)
        assert game.models["a"].at == (10, 10)


def test_a_frenzied_model_that_is_in_a_fight_stays_in_it_and_fights_once():
    game = shaken_by(6)
    game.models["z"].at = (11, 10)
    assert rolls(do(game, EndTurn(), 1, 3, 3)) == [("Rally", 4), ("Fight", None), ("Fight", None)]
    assert game.models["a"].at == (10, 10)


def test_a_model_in_revulsion_that_can_get_no_farther_away_stays_where_it_is():
    game = start([model("a", 0.5, 0.5), model("b", 0.5, 5)], [model("z", 15, 15, "gun")])
    do(game, EndTurn())
    do(game, Shoot("z", "b"), 6, 6, 6, 3, 4)
    assert (game.models["a"].at, list(game.models["a"].marks)) == ((0.5, 0.5), ["revulsion"])


def test_a_frenzied_model_goes_the_long_way_round_a_wall():
    wall = piece("window", (11, 0), (11, 20))
    game = start([model("a", 10, 5)], [model("z", 12, 5)], terrain=[wall])
    game.models["a"].marks["frenzy"] = 1
    do(game, EndTurn())
    do(game, EndTurn(), 1)
    assert game.models["a"].at == pytest.approx((10.2, 10), abs=0.1)
