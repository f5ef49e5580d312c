from fractions import Fraction
from pathlib import Path

import pytest
import yaml

import skirmish
from skirmish import Charge, EndTurn, Move, Shoot
from skirmish.ai.agents import make_agent
from skirmish.engine.state import Stance
from skirmish.files.bundled import SCENARIOS
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from skirmish.playtest.observer import play_one
from skirmish.rules.abilities.invoking import Invoke
from skirmish.rules.core import checks
from skirmish.rules.core.fighting import fighter
from skirmish.rules.rulebook import set_up
from tests.tabletop import load, model, piece, read, rolls, scenario, start

FAR, HITS = model("far", 47, 23), {"to_hit": 6, "to_wound": 6, "resolve": 6}
HUNTER = {"when": "Shooting", "if": "the target is lit and I am not lit", "then": "+1 to hit", "limit": "once a battle"}


def duel(ours=None, theirs=None, gap=10, others=None, z_gear=("gun",), **keys):
    """`a` and `z` each have a gun, two Wounds and perhaps an ability."""
    abilities = {name: each for name, each in (("knack", ours), ("ward", theirs)) if each} | (others or {})
    a = model("a", 10, 10, "gun", profile="hero") | {"abilities": ["knack"] * bool(ours)}
    z = model("z", 11 + gap, 10, *z_gear, profile="hero") | {"abilities": ["ward"] * bool(theirs)}
    return start([a, model("b", 8, 10)], [z, FAR], abilities=abilities, **keys)


def needs(game, shooter="a", target="z"):
    return [step.need for step in skirmish.odds(game, shooter, target).steps]


def next_round(game):
    load(game, EndTurn())
    load(game, EndTurn())


def test_an_effect_can_fall_on_the_target_and_another_on_the_owner():
    game = duel({"when": "wounding", "then": "the target falls and become Staggered"})
    load(game, Shoot("a", "z"), **HITS)
    assert (game.models["z"].stance, list(game.models["a"].marks)) == (Stance.FACE_UP, ["staggered"])


def test_a_model_is_outnumbered_only_by_more_enemies_within_close_than_it_has_friends_and_itself():
    def is_outnumbered(*enemies):
        ours = [model("a", 10, 10, "gun") | {"abilities": "grim"}, model("b", 8, 10)]
        grim = {"when": "shooting", "if": "I am outnumbered", "then": "+1 to hit"}
        game = start(ours, [model(f"z{n}", x, 8 + 2 * n) for n, x in enumerate(enemies)], abilities={"grim": grim})
        return needs(game, "a", "z0")[0] == 3

    assert [is_outnumbered(14, 14, 14), is_outnumbered(14, 14), is_outnumbered(14, 14, 20)] == [True, False, False]


def test_a_bonus_shows_by_name_in_the_odds_and_the_log_until_it_is_spent():
    game = duel(HUNTER, z_gear=["torch"], light="moonlit")
    assert skirmish.odds(game, "a", "z").steps[0].why == "Dexterity 4+, +1 Knack"
    assert "+1 Knack" in next(
        each.working for each in load(game, Shoot("a", "z"), to_hit=1) if hasattr(each, "working")
    )
    assert needs(game)[0] == 4


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("I am bright", True),
        ("the target is not lit", False),
        ("I am dark", False),
        ("I am alone", False),
        ("I am outnumbered", False),
        ("the target is alone", True),
        ("The target is within Medium.", True),
        ('the target is within 9.5"', False),
        ("I am holding a gun", True),
        ("I am wounded", False),
        ("the target is a hero", True),
        ("the target is hideous", False),
        ("I am not on fire", True),
        ("I am in a fight", False),
        ("it is round 2 or later", False),
    ],
)
def test_a_condition(condition, holds):
    assert needs(duel({"when": "shooting", "if": condition, "then": "+1 to hit"}))[0] == 4 - holds


def test_once_a_round_comes_back():
    game = duel({"when": "shooting", "then": "+2 to wound", "limit": "once a round"})
    load(game, Shoot("a", "z"), to_hit=6, to_wound=1)
    assert needs(game)[1] == 4
    next_round(game)
    assert needs(game)[1] == 2


def test_one_who_is_shot_at_changes_the_shooters_odds_and_pays_for_it():
    game = duel(theirs={"when": "shot at", "then": "-1 to be hit, a 5+ save", "cost": "fall"})
    assert skirmish.odds(game, "a", "z").wound == Fraction(1, 3) * Fraction(1, 2) * Fraction(2, 3)
    assert needs(game, "z", "a") == [4, 4]
    assert rolls(load(game, Shoot("a", "z"), **HITS, save=5))[-1] == ("Save", 5)
    assert (game.models["z"].wounds, game.models["z"].stance) == (2, Stance.FACE_UP)


def test_extra_shots_and_attacks():
    game = duel({"when": "always", "then": "+1 shot, +1 Attack, +2 to fight, +2 Move, darkvision"})
    a, side = game.models["a"], fighter(game, game.models["a"], game.models["z"])
    assert (skirmish.odds(game, "a", "z").shots, side.dice, side.bonus, side.blow.dice) == (2, 3, 2, 1)
    assert (a.profile.move, a.has("darkvision")) == (7, True)


def test_an_aura_helps_friends_in_reach_but_not_through_a_wall():
    aura = {"when": "always", "affects": "friends within Close", "then": "+1 to Resolve"}
    open_, walled = duel(aura), duel(aura, terrain=[piece("wall", (9, 5), (9, 15))])
    tests = (open_, "b"), (open_, "a"), (walled, "b")
    assert [checks.resolve(game, game.models[name], "Resolve").need for game, name in tests] == [3, 4, 4]


def test_gear_gives_its_ability_only_in_hand():
    scope = {"gear": {"scope": {"abilities": "keen"}}, "others": {"keen": {"when": "shooting", "then": "+1 to hit"}}}
    game = duel(z_gear=["gun", "scope"], **scope)
    assert needs(game, "z", "a")[0] == 3
    game.items["z/scope"].held = False
    assert needs(game, "z", "a")[0] == 4


def test_a_weapons_ability_helps_only_attacks_made_with_it():
    sharp = {"sharp": {"when": "always", "then": "+2 to wound"}}
    weapons = {"gun": {"range": 40, "shots": 1, "damage": 1}, "club": {"abilities": "sharp"}}
    game = duel(others=sharp, weapons=weapons, z_gear=["gun", "club"])
    blow = fighter(game, game.models["z"], game.models["a"]).blow
    assert (needs(game, "z", "a")[1], blow.steps[0].check.need) == (4, 2)


def test_the_lab_counts_an_ability_that_only_changes_a_profile():
    fast = "abilities: {fast: {when: always, then: +6 Move}}\nprofiles: {cultist: {abilities: fast}}"
    assert skirmish.run_playtest(read(SCENARIOS["lane"].read_text() + fast), ["rusher"] * 2, games=1).fired["Fast"] >= 2


def test_a_used_ability_takes_an_action_and_what_it_gives_wears_off():
    hex_ = {
        "when": "used",
        "affects": "an enemy within Medium",
        "then": "gain blurred for a round",
        "limit": "once a battle",
    }
    game = duel(hex_, others={"blurred": {"when": "shooting", "then": "-2 to hit"}})
    assert "Medium" in game.refusal(Invoke("a", "knack", "far"))
    load(game, Invoke("a", "knack", "z"))
    assert (game.state.turn.actions_left["a"], game.refusal(Invoke("a", "knack", "z"))) == (
        1,
        "Knack works once a battle.",
    )
    load(game, EndTurn())
    assert needs(game, "z", "a")[0] == 6
    load(game, EndTurn())
    assert needs(game, "z", "a")[0] == 4


@pytest.mark.parametrize(("face", "standing", "lit"), [(1, False, True), (3, True, True), (5, True, False)])
def test_a_table(face, standing, lit):
    gust = {"when": "used", "affects": "enemies within 12", "table": {"1-2": "fall", "5+": "go dark"}}
    game = duel(gust, z_gear=["lantern"])
    load(game, Invoke("a", "knack"), knack=face)
    assert (game.models["z"].standing, game.items["z/lantern"].lit) == (standing, lit)


def test_charging_goes_off_before_the_fight():
    game = duel({"when": "charging", "affects": "the target", "then": "test Resolve"}, gap=2)
    assert [rule for rule, _ in rolls(load(game, Charge("a", "z"), resolve=6))][:2] == ["Resolve", "Fight"]


def test_a_kill_heals_the_killer_and_shakes_the_friends_of_the_fallen():
    game = duel(
        {"when": "killing", "then": "regain 1 Wound"}, others={"grief": {"when": "a friend falls", "then": "fall"}}
    )
    game.models["a"].wounds = game.models["z"].wounds = game.models["far"].marks["grief"] = 1
    load(game, Shoot("a", "z"), **HITS, injury=6)
    assert (game.models["a"].wounds, game.models["far"].standing) == (2, False)


def test_sanity_is_a_cost_under_gloom():
    calm = {"rules": ["gloom"], "settings": {"weather": "clear", "temperature": "mild"}}
    game = duel({"when": "shooting", "then": "+1 to hit", "cost": "lose d4 Sanity"}, **calm)
    load(game, Shoot("a", "z"), to_hit=1, sanity=20)
    assert game.models["a"].counts["Sanity"] == 8


def test_a_turn_begins():
    game = duel({"when": "my turn begins", "then": "stand up"})
    game.models["a"].stance = Stance.FACE_UP
    load(game, EndTurn())
    assert not game.models["a"].standing
    load(game, EndTurn())
    assert game.models["a"].standing


def test_abilities_that_set_each_other_off_do_so_once_an_action():
    thorns = {"when": "wounded", "affects": "the target", "then": "regain 9 Wounds and suffer a hit of damage 9"}
    game = duel(thorns, thorns)
    for _ in range(2):
        game.models["z"].wounds = 2
        assert [rule for rule, _ in rolls(load(game, Shoot("a", "z"), **HITS))].count("To wound") == 3


@pytest.mark.parametrize(("effect", "is_used"), [("suffer a hit of damage 4", True), ("regain 1 Wound", False)])
def test_the_tactician_uses_an_ability_only_if_it_gains_by_it(effect, is_used):
    game = duel({"when": "used", "affects": "an enemy within Long", "then": effect})
    load(game, Move("a", (10, 10.1)))
    assert isinstance(make_agent("tactician", 0, 0).choose(game.view()).action, Invoke) == is_used


def test_the_tactician_shoots_the_target_that_its_bonus_is_for():
    for x, y, name in ((20, 4, "z"), (20, 16, "y")):
        theirs = [model("z", 20, 4), model("y", 20, 16)]
        theirs = [each | {"conditions": ["burdened"] * (each["at"] == [x, y])} for each in theirs]
        bane = {"when": "shooting", "if": "the target is burdened", "then": "+2 to hit, +2 to wound"}
        game = start([model("a", 10, 10, "gun") | {"abilities": "bane"}], theirs, abilities={"bane": bane})
        assert make_agent("tactician", 0, 0).choose(game.view()).action == Shoot("a", name)


def test_a_scenario_without_abilities_has_none_of_their_hooks():
    hooks = set_up(scenario([model("a", 5, 5)])).hooks
    assert (hooks.shots, hooks.situations, hooks.reacts, hooks.profiles) == ([], [], [], [])


EVERYTHING = {
    "hunter": HUNTER,
    "dodge": {"when": "always", "if": "I am alone", "then": "a 6+ save, +1 Attack", "limit": "once a round"},
    "banner": {"when": "fighting", "affects": "friends within 4", "then": "+1 to wound"},
    "haste": {"when": "always", "then": "+2 Move, darkvision"},
    "thorns": {
        "when": "wounded",
        "affects": "the target",
        "table": {"4+": "suffer a hit of damage 1", "1": "test Resolve"},
    },
    "crash": {
        "when": "charging",
        "affects": "enemies within 3",
        "then": "suffer a hit of damage 0",
        "cost": "suffer a hit of damage 0",
    },
    "mend": {
        "when": "used",
        "affects": "a friend within 3",
        "then": "stand up, rally, regain 1 Wound, gain haste for 2 rounds",
    },
    "howl": {"when": "a friend falls", "affects": "enemies within Close", "then": "go dark, become Staggered"},
}


def with_everything(*rules):
    values = yaml.safe_load(SCENARIOS["lane"].read_text())
    for each in (each for side in values["sides"] for each in side["models"]):
        each["abilities"] = sorted(EVERYTHING.keys() - {"haste"})
    return read(
        yaml.safe_dump(values | {"abilities": EVERYTHING, "rules": ["strange-aeons", "darkest-outcome", *rules]})
    )


@pytest.mark.parametrize("rules", [(), ("grit", "gloom"), ("blind",)])
@pytest.mark.parametrize("agents", [("tactician", "random"), ("rusher", "tactician")])
def test_games_full_of_abilities_finish(rules, agents):
    found = skirmish.run_playtest(with_everything(*rules), agents, games=20)
    assert (found.failures, found.fired["Crash"] + found.fired["Dodge"] > 0) == ({}, True)


def test_a_game_in_a_batch_is_the_game_that_its_seed_gives_alone():
    table = with_everything()
    alone = [play_one(table, ["tactician"] * 2, seed).decisions for seed in range(5)]
    assert skirmish.run_playtest(table, games=5).decisions == sum(alone)


def test_a_record_keeps_them():
    table = with_everything()
    again = scenario_in(values_of(table), Path("record"))
    assert (again.armoury, again.sides[0].models[0].profile) == (table.armoury, table.sides[0].models[0].profile)


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ({"when": "shoting", "then": "+1 to hit"}, "did you mean 'shooting'"),
        ({"when": "shooting", "then": "+1 to hitt"}, "nearest are '.1 to hit'"),
        ({"when": "shooting"}, "needs 'then'"),
        ({"when": "shooting", "then": "+1 to fight"}, "suits fighting"),
        ({"when": "shooting", "then": "fall"}, "needs a moment"),
        ({"when": "used", "then": "+1 to hit"}, "lasting bonus"),
        ({"when": "used", "then": "gain knack"}, "itself"),
        ({"when": "used", "then": "fall", "cost": "lose 2 Sanity"}, "without 'gloom'"),
        ({"when": "used", "then": "fall", "if": "I am not lit or dim"}, "could mean two things"),
        ({"when": "used", "then": "gain wings"}, "unknown ability 'wings'"),
        ({"when": "shooting", "if": "I am litt", "then": "+1 to hit"}, "did you mean 'lit'"),
        ({"when": "shooting", "if": "__import__('os')", "then": "+1 to hit"}, "not a condition"),
        ({"when": "always", "if": "the target is lit", "then": "+1 to hit"}, "no target"),
        ({"when": "always", "if": "I am lit", "then": "+1 Move"}, "take no 'if'"),
        ({"when": "used", "table": {"1-4": "fall", "4+": "rally"}}, "each once"),
        ({"when": "used", "then": "fall", "limit": "sometimes"}, "not a limit"),
        ({"when": "used", "then": "the target falls"}, "no target"),
        ({"when": "used", "then": "gain ward for 2 turns"}, "counted in rounds"),
        ({"when": "used", "then": "gain +1 to hit for a round"}, "an ability of its own"),
        ({"when": "a friend dies", "then": "rally"}, "did you mean 'a-friend-falls'"),
        ({"when": "used", "if": "my hat is on", "then": "dance"}, "(?s)not a condition.*not an effect"),
    ],
)
def test_an_ability_that_makes_no_sense_is_refused(ability, words):
    with pytest.raises(skirmish.BadFile, match=words):
        duel(ability)
