import pytest

from skirmish import Charge, EndTurn, Move, Shoot
from skirmish.engine.state import Stance
from skirmish.rules.core.resolve import Rally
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
