from collections import Counter
from fractions import Fraction

import pytest

import skirmish
from skirmish import EndTurn, Move, Shoot
from skirmish.engine.actions import Answer
from skirmish.engine.dice import SeededDice
from skirmish.engine.state import Stance
from skirmish.rules.grit.bleeding import Bandage
from skirmish.rules.grit.points import buy_downs, compulsory, sleep_it_off
from tests.tabletop import HUMAN, PROFILES, do, load, model, start

RULES = {"rules": ["strange-aeons", "darkest-outcome", "grit"]}


def range_of(*gear, damage=2, **victim):
    """`a` shoots at `z`, who has a friend beside it."""
    theirs = [model("z", 20, 10, *gear) | victim, model("y", 21.2, 10), model("far", 47, 23)]
    game = start(
        [model("a", 10, 10, "gun")], theirs, weapons={"gun": {"range": 40, "shots": 1, "damage": damage}}, **RULES
    )
    return game, game.models["z"]


def shot(damage, *gear, grit=0, limb=3, dying=3):
    game, _ = range_of(*gear, grit=grit)
    load(game, Shoot("a", "z"), to_hit=6, to_wound=6, damage=damage, limb=limb, dying=dying, resolve=6)
    return game, game.models["z"]


def pass_rounds(game, rounds):
    for _ in range(2 * rounds):
        load(game, EndTurn())
    return game.models["z"]


@pytest.mark.parametrize(("wounds", "grit"), [(1, 4), (3, 6), (6, 9), (10, 9)])
def test_a_model_has_4_grit_and_1_for_each_further_wound_up_to_9(wounds, grit):
    game = start([model("a", 10, 10, profile="x")], profiles=PROFILES | {"x": HUMAN | {"wounds": wounds}}, **RULES)
    assert game.models["a"].counts["Grit"] == grit


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"), [(0, [3, 1, 2], 1), (1, [3, 2], 2), (2, [2], 2), (3, [1, 2], 2), (5, [1, 3, 2], 3)]
)
def test_a_light_weapon_keeps_the_worst_of_its_dice_and_a_heavy_one_the_best(weapon, dice, damage):
    game, _ = range_of(damage=weapon, grit=0)
    assert f"Z takes {damage} damage." in [event.text for event in do(game, Shoot("a", "z"), 6, 6, *dice)]


def test_half_the_damage_rounded_up_is_lost_or_all_that_there_is():
    assert [compulsory(damage, 9) for damage in range(1, 7)] == [1, 1, 2, 2, 3, 3]
    assert compulsory(6, 2) == 2


def test_never_more_than_three_steps_are_bought_down():
    assert [max(buy_downs(damage, 9)) for damage in range(1, 7)] == [0, 1, 1, 2, 2, 3]
    assert (sorted(buy_downs(6, 4)), buy_downs(6, 3)) == ([0, 1], [0])


@pytest.mark.parametrize(
    ("steps", "left", "worst"), [(0, 2, "crippled arm"), (1, 1, "bleeding"), (2, 0, "flesh wound")]
)
def test_the_wounded_side_chooses_how_far_to_buy_down(steps, left, worst):
    game, _ = shot(4, grit=4)
    question = game.state.pending.question
    assert (question.side, sorted(question.answers)) == (1, [0, 1, 2])
    game.apply(Answer(steps))
    assert (game.models["z"].counts["Grit"], list(game.models["z"].marks)[-1]) == (left, worst)


@pytest.mark.parametrize("severity", range(1, 6))
def test_a_wound_has_every_effect_up_to_its_severity(severity):
    assert list(shot(severity)[1].marks) == ["reeling", "flesh wound", "bleeding", "crippled arm", "dying"][:severity]


def test_severity_6_is_death():
    assert shot(6)[1].stance is Stance.REMOVED


def test_a_glancing_blow_costs_the_next_action_only():
    game, _ = shot(1)
    load(game, EndTurn())
    load(game, Move("z", (20, 14)))
    assert game.refusal(Move("z", (20, 16)))
    assert "reeling" not in game.models["z"].marks


def test_bleeding_takes_1_grit_a_minute_and_then_the_model_passes_out():
    game, _ = range_of(grit=2, conditions=["bleeding"])
    assert [(z.counts["Grit"], z.standing) for z in (pass_rounds(game, 2) for _ in range(3))] == [
        (1, True),
        (0, True),
        (0, False),
    ]


def test_a_friend_in_reach_can_bandage_and_one_farther_off_cannot():
    game, _ = range_of(grit=2, conditions=["bleeding"])
    load(game, EndTurn())
    assert game.refusal(Bandage("far", "z"))
    load(game, Bandage("y", "z"))
    assert pass_rounds(game, 4).counts["Grit"] == 2


def test_a_crippled_arm_drops_its_lantern_before_its_weapon():
    game, z = shot(4, "knife", "lantern", limb=3)
    assert [item.gear.name for item in game.state.held(z)] == ["knife"]
    assert [(item.gear.name, item.lit) for item in game.state.loose()] == [("lantern", True)]


def test_a_crippled_leg_halves_move():
    assert shot(4, limb=4)[1].profile.move == 2.5


def test_the_mortally_wounded_die_in_d6_minutes():
    game, _ = shot(5, dying=2)
    assert (pass_rounds(game, 3).on_table, pass_rounds(game, 1).on_table) == (True, False)


def test_the_dying_can_only_crawl_and_it_costs_them_a_minute():
    game, _ = shot(5, "gun", dying=3, limb=6)
    load(game, EndTurn())
    assert "can only crawl" in game.refusal(Shoot("z", "a"))
    assert game.refusal(Move("z", (20, 12)))
    load(game, Move("z", (20, 10.9)))
    assert game.models["z"].marks["dying"] == 6 - 1 - 2


def test_a_nights_sleep_restores_half_of_the_full_grit():
    game, z = range_of(grit=0, profile="hero")
    sleep_it_off(game, z)
    assert z.counts["Grit"] == 3


def test_the_odds_are_what_happens_when_the_advice_is_taken():
    game, _ = range_of(damage=3, grit=3)
    odds, seen = skirmish.odds(game, "a", "z"), Counter()
    for seed in range(1500):
        trial = game.copy()
        trial.dice = SeededDice(seed)
        trial.apply(Shoot("a", "z"))
        if trial.state.pending:
            trial.apply(Answer(trial.state.pending.question.answers[0]))
        z = trial.models["z"]
        seen["removed" if not z.on_table else "felled" if any("crippled" in each for each in z.marks) else "up"] += 1
    assert odds.removed == Fraction(1, 2) * Fraction(5, 6) * Fraction(11, 36)
    assert (seen["removed"] / 1500, seen["felled"] / 1500) == pytest.approx((odds.removed, odds.felled), abs=0.025)
