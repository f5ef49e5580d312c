from fractions import Fraction
from itertools import product

import pytest

import skirmish
from skirmish import Charge, Move, Shoot
from skirmish.ai.agents import make_agent
from skirmish.engine.light import Grade
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.odds import fight_odds
from skirmish.rules.light.survey import survey
from tests.heroes import probes as p
from tests.tabletop import load, rolls

DARK = {"light": "total-darkness"}
FIRE = {"lights": [{"kind": "campfire", "at": [6, 10]}], **DARK}  # so that the hero is dim


def game_of(calling, *benefits, level=10, **scene):
    return p.table({"hero": calling, "level": level, "benefits": list(benefits)}, lambda game: game, **scene)


def light(game, name="a"):
    return survey(game).grade(game.models[name]), survey(game).felt(game.models[name])


def test_a_shift_of_light_changes_what_a_model_sees_and_suffers_but_never_how_it_is_seen():
    game = game_of("arbalest", "rallying-flare", **DARK)
    assert (p.sees(game), p.passes("Resolve", "b")(game)) == (False, Fraction(1, 3))
    load(game, Invoke("a", "rallying-flare"))
    assert (light(game), light(game, "b"), light(game, "z")) == (*[(Grade.DARK, Grade.DIM)] * 2, (Grade.DARK,) * 2)
    assert (p.sees(game), p.passes("Resolve", "b")(game)) == (True, Fraction(1, 2))
    assert skirmish.inspect(game).sight["z", "a"].result == "hidden"
    assert "to its eyes the light is dim" in skirmish.inspect(game).models["a"].why


def test_it_reaches_only_to_close_and_lasts_a_round():
    game = game_of("arbalest", "rallying-flare", do=p.puts("b", at=(10, 17.1)), **DARK)
    load(game, Invoke("a", "rallying-flare"))
    assert (light(game)[1], light(game, "b")[1]) == (Grade.DIM, Grade.DARK)
    p.a_round_passes(game)
    assert light(game)[1] is Grade.DARK


@pytest.mark.parametrize(
    ("successes", "is_destroyed", "felt"), [(2, False, 0), (3, True, 0), (4, True, 1), (5, True, 2)]
)
def test_hand_of_light_shifts_the_light_by_its_margin(successes, is_destroyed, felt):
    fire = {"lights": [{"kind": "campfire", "at": [19, 10]}], **DARK}
    game = game_of("vestal", "hand-of-light", is_=["holy water"], foe="undead", **fire)
    load(game, Invoke("a", "hand-of-light", "z"), ritualist=[6] * successes + [1])
    assert (game.models["z"].on_table, light(game, "b")[1]) == (not is_destroyed, felt)
    assert "holy water" not in game.models["a"].marks


def test_a_warrior_of_light_needs_full_light_which_a_shift_can_give():
    dim, lifted = (game_of("crusader", "warrior-of-light", is_=marks, **FIRE) for marks in ([], ["better light"]))
    assert [fighter(game, game.models["a"], game.models["z"]).pool[0] for game in (dim, lifted)] == [2, 3]


@pytest.mark.parametrize("scene", [{"level": 1, "is_": ["light sensitive"]}, {}])
def test_night_eyes_are_a_grade_better_off_but_suffer_by_day(scene):
    night, fire, day = (
        game_of("abomination", *["night-stalker"] * (not scene), **scene, **where) for where in (DARK, FIRE, {})
    )
    assert (light(night), light(fire)) == ((Grade.DARK, Grade.DIM), (Grade.DIM, Grade.BRIGHT))
    assert rolls(load(night, Move("a", (10, 5.1)))) == []  # no stumble
    assert (p.passes("Throw")(fire), p.passes("Throw")(day)) == (Fraction(1, 2), Fraction(1, 3))


def test_abandon_hope_needs_the_dark():
    assert "I am dark" in game_of("occultist", "abandon-hope", is_=["afraid"], **FIRE).refusal(
        InvokeAtWill("a", "abandon-hope")
    )


@pytest.mark.parametrize(("marks", "chance"), [(["hacking"], Fraction(7, 8)), (["sick", "injured"], Fraction(1, 8))])
def test_extra_dice_add_up_and_the_best_or_the_worst_is_kept(marks, chance):
    game = game_of("arbalest", is_=marks)
    assert skirmish.odds(game, "a", "z").wound == chance * Fraction(5, 6)
    hits = [each for each in load(game, Shoot("a", "z"), to_hit=[1, 6, 3]) if getattr(each, "rule", "") == "To hit"]
    assert hits[0].faces == (6 if chance > 0.5 else 1,)


def test_a_fighter_with_no_dice_to_lose_keeps_the_worse_of_two():
    game = game_of("occultist", is_=["sick"])
    ours, theirs = fighter(game, game.models["a"], game.models["z"]), fighter(game, game.models["z"], game.models["a"])
    wins = sum(min(a, b) > c for a, b, c in product(range(6), repeat=3))
    assert fight_odds(ours, theirs).wins == Fraction(wins, 216)


def test_a_feint_is_an_attack_on_a_charge_or_from_the_dark():
    lit, dark = (game_of("vestal", "judgement", light=level) for level in ("daylight", "moonlit"))
    tries = (lit, False), (lit, True), (dark, False)
    assert [fighter(game, game.models["a"], game.models["z"], charge).pool[0] for game, charge in tries] == [1, 2, 2]


@pytest.mark.parametrize(("armour", "marks"), [(1, []), (0, ["injured"])])
def test_a_wound_that_armour_does_not_take_leaves_a_hero_injured(armour, marks):
    game = game_of("jester", do=p.puts("a", armour=armour))
    load(game, Charge("a", "z"), fight=[1, 6], to_wound=6, injury=1)
    assert list(game.models["a"].marks) == marks


@pytest.mark.parametrize(("horror", "condition"), [(2, "afraid"), (6, "angry")])
def test_horror_leaves_a_condition_that_outlasts_it(horror, condition):
    game = game_of("jester", foe="fright")
    load(game, Charge("a", "z"), resolve=1, horror=horror)
    assert game.models["a"].marks[condition] == 1000


def test_spending_disposition_takes_no_action_but_the_next_condition():
    game = game_of("hellion", "wicked-hack", is_=["hungry"])
    load(game, hack := InvokeAtWill("a", "wicked-hack"))
    assert (game.state.turn.actions_left["a"], "exhausted" in game.models["a"].marks, p.moves(game)) == (2, True, 4)
    assert game.refusal(hack) == "Wicked hack works once a round."


@pytest.mark.parametrize(
    ("weapon", "measure", "than"),
    [
        ("hand-scythe", p.strikes, "dagger"),
        ("chain-sickle", p.passes("Stumble"), "dagger"),
        ("bola", p.passes("Throw"), "sling"),
    ],
)
def test_a_weapon_of_the_sources_has_its_edge_and_is_worse_to_defend_with(weapon, measure, than):
    armed, plain = (
        p.table({"hero": "hellion", "kit": False}, lambda game: game, gear=[each]) for each in (weapon, than)
    )
    assert measure(armed) != measure(plain)
    assert p.passes("Defend")(armed) < p.passes("Defend")(plain)


def test_the_tactician_enters_a_trance_before_it_charges():
    game = game_of("hellion", "battle-trance", friend=None)
    assert make_agent("tactician", 0, 0).choose(game.view()).action == InvokeAtWill("a", "battle-trance")


def test_the_tactician_lifts_the_light_when_that_lets_it_see():
    game = game_of("arbalest", "rallying-flare", friend=None, gap=5.5, **DARK)
    assert make_agent("tactician", 0, 0).choose(game.view()).action == Invoke("a", "rallying-flare")
