import itertools
from fractions import Fraction

import pytest

import skirmish
from skirmish import Aim, EndTurn, Move, ScriptedDice, Shoot
from skirmish.engine.state import Stance
from skirmish.rules.core.shooting import Ready
from skirmish.rules.core.wounding import GetUp
from tests.tabletop import do, load, model, piece, rolls, scenario, start

A, Z = [model("a", 10, 10, "gun")], [model("z", 20, 10), model("far", 47, 23)]
SHOT = Shoot("a", "z")


def cover(*terrain):
    return skirmish.inspect(scenario(A, Z, terrain=list(terrain))).sight["a", "z"].cover


def test_a_shot_hits_on_dexterity_wounds_on_constitution_then_meets_cover_and_darkness():
    game = start(A, Z, light="moonlit", terrain=[piece("low-wall", (15, 0), (15, 24))])
    events = do(game, SHOT, 4, 4, 4, 3, 1)
    assert rolls(events)[:4] == [("To hit", 4), ("To wound", 4), ("Cover save", 5), ("Darkness save", 4)]
    assert game.models["z"].wounds == 0


@pytest.mark.parametrize("dice", [(3,), (4, 3), (4, 4, 5), (4, 4, 4, 4)])
def test_any_step_stops_a_shot(dice):
    game = start(A, Z, light="moonlit", terrain=[piece("low-wall", (15, 0), (15, 24))])
    do(game, SHOT, *dice)
    assert game.models["z"].wounds == 1


@pytest.mark.parametrize(("damage", "need"), [(9, 2), (-4, 6)])
def test_a_natural_1_never_wounds_and_a_natural_6_always_does(damage, need):
    table = scenario(A, Z, weapons={"gun": {"range": 20, "damage": damage}})
    assert skirmish.odds(table, "a", "z").steps[1].need == need


def test_cover_is_4_under_half_5_behind_a_screen_and_6_when_any_is_hidden():
    assert cover() is None
    assert cover(piece("wall", (19, 0), (19, 10.1))) == 4
    assert cover(piece("wall", (19, 0), (19, 10))) == 6
    assert cover(piece("wall", (19, 0), (19, 9.6))) == 6
    assert cover(piece("foliage", circle=[21, 10, 1])) == 5
    assert cover(piece("foliage", circle=[15, 10.9, 1])) == 5
    assert cover(piece("window", (15, 0), (15, 24)), piece("wall", (19, 0), (19, 9.6))) == 5


def test_a_screen_within_an_inch_of_the_shooter_gives_no_cover():
    assert cover(piece("low-wall", (11.5, 0), (11.5, 24))) is None
    assert cover(piece("low-wall", (11.51, 0), (11.51, 24))) == 5
    assert cover(piece("foliage", circle=[10, 10, 1.4])) is None


def test_from_a_raised_zone_low_walls_and_foliage_give_no_cover_but_windows_do():
    hill = piece("zone", circle=[10, 10, 2], raised=True)
    assert cover(hill, piece("low-wall", (15, 0), (15, 24)), piece("foliage", circle=[20, 10, 2])) is None
    assert cover(hill, piece("window", (15, 0), (15, 24))) == 5


def test_nothing_blocked_hidden_or_out_of_range_can_be_shot():
    assert "Blocked" in start(A, Z, terrain=[piece("wall", (15, 0), (15, 24))]).refusal(SHOT)
    assert "Hidden" in start([model("a", 10, 10, "gun", "torch")], Z, light="total-darkness").refusal(SHOT)
    assert "Out of range" in start([model("a", 10, 10, "derringer")], Z).refusal(SHOT)
    assert not start([model("a", 10, 10, "shotgun")], Z).refusal(SHOT)


def test_nobody_shoots_from_or_into_a_fight():
    assert start([*A, model("b", 19, 10)], Z, dice=[3, 3]).refusal(SHOT) == "Z is in a fight."
    assert start(A, [*Z, model("y", 9, 10)], dice=[3, 3]).refusal(SHOT) == "A is in a fight."


def test_aiming_gives_plus_1_to_the_next_shot_this_turn_only():
    game = start(A, Z, settings={"actions": 4})
    do(game, Aim("a"))
    assert rolls(do(game, SHOT, 1)) == [("To hit", 3)]
    assert rolls(do(game, SHOT, 1)) == [("To hit", 4)]
    do(game, Aim("a"))
    do(game, EndTurn())
    assert rolls(do(game, SHOT, 1)) == [("To hit", 4)]


@pytest.mark.parametrize(("die", "stance"), [(2, "face-up"), (3, "face-down"), (4, "face-down"), (5, "removed")])
def test_a_model_that_loses_its_last_wound_rolls_for_injury(die, stance):
    game = start(A, [model("z", 20, 10, profile="hero"), Z[1]])
    do(game, SHOT, 6, 6)
    assert game.models["z"].standing
    do(game, SHOT, 6, 6, die)
    assert game.models["z"].stance == stance


def test_each_later_wound_rolls_again_and_never_helps_a_model_up():
    game = start(A, Z)
    do(game, SHOT, 6, 6, 3)
    do(game, SHOT, 6, 6, 1)
    assert game.models["z"].stance is Stance.FACE_DOWN


def test_a_fallen_model_can_only_get_up_one_step_an_action_and_regains_no_wound():
    game = start(A, Z)
    do(game, SHOT, 6, 6, 3)
    do(game, EndTurn())
    assert "can only get up" in game.refusal(Move("z", (21, 10)))
    do(game, GetUp("z"))
    assert game.models["z"].stance is Stance.FACE_UP
    do(game, GetUp("z"))
    assert (game.models["z"].stance, game.models["z"].wounds) == (Stance.STANDING, 0)


def test_a_fallen_model_keeps_its_light_and_a_removed_one_drops_it_still_burning():
    game = start(A, [model("z", 20, 10, "lantern"), Z[1]])
    do(game, SHOT, 6, 6, 3)
    assert game.items["z/lantern"].bearer == "z"
    do(game, SHOT, 6, 6, 6)
    lantern = game.items["z/lantern"]
    assert (lantern.bearer, lantern.at, lantern.lit) == (None, (20, 10), True)


def test_armour_cancels_one_wound_for_each_point_and_is_spent():
    game = start(A, [model("z", 20, 10, "vest"), Z[1]])
    do(game, SHOT, 6, 6)
    assert (game.models["z"].wounds, game.models["z"].armour) == (1, 0)
    do(game, SHOT, 6, 6, 1)
    assert game.models["z"].wounds == 0


def test_a_bow_carries_six_shots():
    game = start([model("a", 10, 10, "bow")], Z, settings={"actions": 7})
    for _ in range(6):
        do(game, SHOT, 1)
    assert "out of shots" in game.refusal(SHOT)


def test_a_weapon_jams_when_all_its_dice_show_1_until_it_is_cleared():
    game = start([model("a", 10, 10, "tommy-gun")], Z, settings={"actions": 4})
    do(game, SHOT, 1, 1, 2)
    do(game, SHOT, 1, 1, 1)
    assert "jammed" in game.refusal(SHOT)
    do(game, Ready("a", "a/tommy-gun"))
    assert not game.refusal(SHOT)


def test_a_slow_weapon_must_be_readied_after_each_shot():
    game = start([model("a", 10, 10, "crossbow")], Z, settings={"actions": 3})
    do(game, SHOT, 2)
    assert "not ready" in game.refusal(SHOT)
    do(game, Ready("a", "a/crossbow"))
    assert not game.refusal(SHOT)


def test_the_exact_odds_are_what_every_possible_roll_adds_up_to():
    opening = start([model("a", 10, 10, "revolver")], Z, light="moonlit")
    wound = removed = Fraction(0)
    scripts = [((), Fraction(1))]
    while scripts:
        faces, chance = scripts.pop()
        game = opening.copy()
        game.dice = ScriptedDice(faces)
        game.apply(SHOT)
        if game.state.pending:  # only 4+ and 5+ matter here, so three faces stand for the six
            scripts += [((*faces, face), chance * Fraction(n, 6)) for face, n in zip((3, 4, 5), (3, 1, 2), strict=True)]
        else:
            wound += chance * (game.models["z"].wounds == 0)
            removed += chance * (game.models["z"].stance is Stance.REMOVED)
    odds = skirmish.odds(opening, "a", "z")
    assert (odds.wound, odds.removed) == (wound, removed)
    assert wound == 1 - Fraction(7, 8) ** 2
    assert sum(itertools.islice(odds.wounds, 1, None)) == wound


@pytest.mark.parametrize(("bonus", "die", "wounds"), [(4, 1, 1), (-4, 6, 0)])
def test_a_natural_1_always_misses_and_a_natural_6_always_hits(bonus, die, wounds):
    game = start(A, Z, weapons={"gun": {"range": 20, "damage": 1, "bonus": bonus}})
    load(game, SHOT, to_hit=die, to_wound=6)
    assert game.models["z"].wounds == wounds


def test_aiming_twice_adds_nothing_and_is_refused():
    game = start(A, Z)
    do(game, Aim("a"))
    assert game.refusal(Aim("a")) == "A is already aiming."


def test_a_model_cannot_aim_without_a_gun_in_hand_or_from_a_fight():
    assert "nothing in hand" in start([model("a", 10, 10, "torch", "rifle")], Z).refusal(Aim("a"))
    assert start(A, [model("y", 9, 10)], dice=[3, 3]).refusal(Aim("a")) == "A is in a fight."


def test_only_a_weapon_that_jams_does_so():
    game = start([model("a", 10, 10, "revolver")], Z)
    do(game, SHOT, 1, 1)
    assert not game.refusal(SHOT)


def test_only_a_jammed_or_unready_weapon_can_be_readied():
    game = start([model("a", 10, 10, "bow")], Z, weapons={"bow": {"ammo": 1}})
    assert "Only a jammed or unready" in game.refusal(Ready("a", "a/bow"))
    do(game, SHOT, 1)
    assert "Only a jammed or unready" in game.refusal(Ready("a", "a/bow"))


def test_only_a_fallen_model_can_get_up():
    assert start(A, Z).refusal(GetUp("a")) == "A is already standing."


def test_a_face_up_model_cannot_shoot():
    game = start(A, Z)
    game.models["a"].stance = Stance.FACE_UP
    assert "can only get up" in game.refusal(SHOT)


def test_a_removed_model_drops_only_what_it_held():
    game = start(A, [model("z", 20, 10, "lantern", "rifle"), Z[1]])
    do(game, SHOT, 6, 6, 6)
    assert [item.id for item in game.state.loose()] == ["z/lantern"]


@pytest.mark.parametrize(("y", "save"), [(16, 5), (11.2, None)])
def test_a_screen_gives_cover_along_a_slanting_line_too_only_beyond_an_inch(y, save):
    wall = piece("low-wall", (10 + 0.75 * (y - 10) - 0.2, y), (10 + 0.75 * (y - 10) + 0.2, y))
    assert skirmish.inspect(scenario(A, [model("z", 16, 18)], terrain=[wall])).sight["a", "z"].cover == save


def test_a_screen_beyond_the_target_gives_no_cover_even_at_arms_length():
    small = model("z", 10.8, 10) | {"base": 12.7}
    table = scenario(A, [small], terrain=[piece("low-wall", (11.3, 0), (11.3, 24))])
    assert skirmish.inspect(table).sight["a", "z"].cover is None


@pytest.mark.parametrize(
    ("keys", "rule"),
    [({"fog": 6}, "Fog save"), ({"light": "moonlit", "lights": [{"kind": "torch", "at": [24, 10]}]}, "Darkness save")],
)
def test_a_save_is_for_fog_only_in_fog(keys, rule):
    assert rolls(do(start(A, Z, **keys), SHOT, 6, 6, 6))[-1] == (rule, 4)


def test_armour_counts_in_the_odds_of_removing_a_model():
    table = scenario([model("a", 10, 10, "tommy-gun")], [model("z", 20, 10, "vest", profile="hero")])
    assert skirmish.odds(table, "a", "z").removed == Fraction(1, 4) ** 3 * Fraction(1, 3)
