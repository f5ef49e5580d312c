import itertools
from fractions import Fraction

import pytest

from skirmish import Charge, EndTurn, Fight, Move
from skirmish.engine.state import Stance
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.odds import fight_odds
from tests.tabletop import do, model, piece, rolls, start

A, Z = [model("a", 10, 10)], [model("z", 16, 10), model("far", 47, 23)]
CHARGE = Charge("a", "z")


def locked(ours=A):
    game = start(ours, [model("z", 11, 10), Z[1]], dice=[3] * 2)
    assert not game.models["z"].marks
    return game


def test_a_charge_moves_into_contact_and_its_priority_wins_a_tie():
    game = start(A, Z)
    do(game, CHARGE, 3, 3, 5, 1)
    assert (game.models["a"].at, game.models["z"].stance) == (pytest.approx((15, 10)), Stance.FACE_UP)


def test_a_charge_needs_a_line_and_must_be_within_a_move():
    assert "5.1" in start(A, [model("z", 16.1, 10)]).refusal(CHARGE)
    assert "no line" in start(A, [model("z", 13, 10)], terrain=[piece("wall", (12, 9), (12, 11))]).refusal(CHARGE)
    assert "No way" in start(A, Z, terrain=[piece("window", (12, 0), (12, 24))]).refusal(CHARGE)


def test_a_charge_goes_round_to_a_free_side_of_its_target():
    game = start([model("a", 11, 10), model("b", 15, 10)], Z, dice=[3, 3])
    do(game, CHARGE, 3, 3, 1)
    assert game.models["a"].distance(game.models["z"]) == pytest.approx(0)
    assert game.models["a"].at[1] != pytest.approx(10)


def test_without_priority_a_tie_does_nothing():
    game = locked()
    assert rolls(do(game, Fight("a", "z"), 4, 4)) == [("Fight", None)] * 2


def test_each_side_keeps_its_best_die_and_the_higher_rolls_to_wound_with_its_weapon():
    game = start([model("a", 10, 10, "club", "claws", profile="hero")], Z)
    assert rolls(do(game, CHARGE, 1, 5, 4, 3, 1))[2] == ("To wound", 3)


def test_a_loser_who_is_not_wounded_is_staggered_and_its_foe_has_plus_1_in_its_next_fight():
    game = start(A, Z, settings={"actions": 3})
    do(game, CHARGE, 5, 3, 1)
    assert "staggered" in game.models["z"].marks
    do(game, Fight("a", "z"), 3, 4)
    assert not game.models["z"].marks


def test_a_face_up_model_rolls_one_die_at_minus_1():
    game = start(A, [model("z", 16, 10, profile="hero"), Z[1]])
    game.models["z"].stance = Stance.FACE_UP
    do(game, CHARGE, 3, 4, 1)
    assert "staggered" in game.models["z"].marks


def test_a_face_down_model_in_a_fight_is_removed():
    game = start(A, Z)
    game.models["z"].stance = Stance.FACE_DOWN
    do(game, CHARGE)
    assert game.models["z"].stance is Stance.REMOVED


def test_each_turn_opens_with_a_fight_for_each_pair_still_in_contact():
    game = start([*A, model("b", 12, 10)], [model("z", 11, 10), Z[1]], dice=[3] * 4)
    assert rolls(do(game, EndTurn(), 2, 2, 2, 2)) == [("Fight", None)] * 4


def test_leaving_a_fight_takes_an_action_and_a_dexterity_test():
    game = locked()
    do(game, Move("a", (6, 10)), 3)
    assert game.models["a"].at == (10, 10)
    do(game, Move("a", (6, 10)), 4)
    assert game.models["a"].at == (6, 10)


def test_bases_that_touch_the_two_sides_of_a_wall_are_not_in_a_fight():
    game = start(A, [model("z", 11, 10)], terrain=[piece("wall", (10.5, 0), (10.5, 24))])
    assert "not in contact" in game.refusal(Fight("a", "z"))


def test_the_odds_of_a_fight_count_every_roll():
    game = start([model("a", 10, 10, "sabre", profile="hero")], Z)
    a, z = game.models["a"], game.models["z"]
    wins = sum(max(x, y) + 1 >= foe for x, y, foe in itertools.product(range(6), repeat=3))
    assert fight_odds(fighter(game, a, z, True), fighter(game, z, a)) == (
        Fraction(wins, 216),
        Fraction(216 - wins, 216),
    )


def test_a_model_cannot_charge_from_a_fight():
    game = start(A, [model("z", 10, 14), model("y", 11, 10)], dice=[3, 3])
    assert game.refusal(CHARGE) == "A is already in a fight."


@pytest.mark.parametrize(
    ("ours", "theirs", "dice"),
    [
        ("standing", "face-up", (2, 3)),
        ("face-up", "standing", (3, 2)),
        ("face-up", "face-up", ()),
        ("face-up", "face-down", ()),
        ("face-down", "face-up", ()),
    ],
)
def test_a_pair_in_contact_fights_only_if_one_of_the_two_is_standing(ours, theirs, dice):
    game = locked([*A, model("b", 2, 22)])
    game.models["a"].stance, game.models["z"].stance = Stance(ours), Stance(theirs)
    assert rolls(do(game, EndTurn(), *dice[::-1])) == [("Fight", None)] * len(dice)
    assert (game.models["a"].stance, game.models["z"].stance) == (ours, theirs)


def test_a_loser_who_is_wounded_is_not_staggered():
    game = start(A, [model("z", 16, 10, profile="hero")])
    do(game, CHARGE, 6, 1, 1, 6)
    assert (game.models["z"].wounds, game.models["z"].marks) == (1, {})


@pytest.mark.parametrize(("gear", "need"), [((), 5), (("rifle",), 5), (("spade",), 3), (("rifle", "spade"), 5)])
def test_only_a_fighting_weapon_that_is_in_hand_adds_its_damage(gear, need):
    game = start([model("a", 10, 10, *gear)], Z)
    assert rolls(do(game, CHARGE, 6, 1, 1))[2] == ("To wound", need)


@pytest.mark.parametrize("base", [25.4, 50.8])
def test_a_charge_ends_at_the_nearest_point_of_contact_whatever_the_size_of_the_base(base):
    game = start([model("a", 20, 10)], [model("z", 23, 14) | {"base": base}])
    do(game, CHARGE, 3, 3, 1)
    apart = 0.5 + base / 50.8
    assert game.models["a"].at == pytest.approx((23 - 0.6 * apart, 14 - 0.8 * apart))
