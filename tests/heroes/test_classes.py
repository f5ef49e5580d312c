from pathlib import Path

import pytest
import yaml

import skirmish
from skirmish.expedition.journey import trials
from skirmish.files.bundled import SCENARIOS
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.setting_off import roll_on
from skirmish.rules.torchbearer.conditions import ORDER
from skirmish.rules.torchbearer.heroes import BENEFITS, CALLINGS, CURES, Hero
from tests.heroes.probes import RULES
from tests.invariants import play_checked
from tests.tabletop import PROFILES, Loaded, model, read, scenario

ABILITIES = bundled_stock(with_heroes=True).abilities


def table_with(hero, *gear, rules=RULES):
    return scenario([model("a", 10, 10, *gear, profile="it")], rules=rules, profiles=PROFILES | {"it": hero})


def hero(**entry):
    return table_with(entry).recruits["a"]


@pytest.mark.parametrize("at_its_last", [False, True])
@pytest.mark.parametrize("name", CALLINGS)
def test_a_game_with_each_class_keeps_every_invariant_ends_and_replays(name, at_its_last):
    """One of the pair takes the first benefit of each level, and the other the last."""
    calling, seed = CALLINGS[name], list(CALLINGS).index(name)
    level, lasts = calling.last_level if at_its_last else 1, Hero(calling)
    for n in range(1, level + 1):
        lasts = Hero(calling, n, (*lasts.chosen, *(each.name for each in lasts.choices(n)[-1:])))
    values = yaml.safe_load(SCENARIOS["ossuary"].read_text()) | {"settings": {"round_limit": 7}}
    values["profiles"] = {"firsts": {"hero": name, "level": level, "traits": ["command"]}, "lasts": lasts.values}
    values["sides"][0]["models"] = [model("a", 13, 9.5, "torch", profile="firsts"), model("b", 13, 11, profile="lasts")]
    values["rules"] += [(), ("grit", "gloom"), ("blind",)][seed % 3]
    game, again = (skirmish.new_game(read(yaml.safe_dump(values)), seed=seed) for _ in range(2))
    actions, history = play_checked(game, [("tactician", "rusher"), ("random", "tactician")][seed % 2], seed)
    assert game.state.outcome
    assert [again.apply(action) for action in actions] == history
    assert skirmish.inspect(again) == skirmish.inspect(game)


def test_there_are_sixteen():
    assert len(CALLINGS) == 16


@pytest.mark.parametrize(("name", "attacks"), [("leper", 3), ("arbalest", 2), ("jester", 1), ("occultist", 1)])
def test_a_hero_is_an_agent_with_attacks_of_half_its_fighter_rounded_up(name, attacks):
    profile = hero(hero=name).profile
    assert (profile.attacks, profile.dexterity, profile.wounds) == (attacks, 4, 1)


def test_a_hero_brings_its_kit_unless_told_not_to():
    assert [each.gear.name for each in hero(hero="crusader").gear] == ["sword", "shield", "helmet"]
    assert hero(hero="crusader", kit=False).gear == ()


def test_with_no_list_of_benefits_it_takes_the_first_that_each_level_offers():
    assert hero(hero="hellion", level=3).profile.abilities == ("iron-swan", "reject-the-gods")


def test_benefits_can_be_typed_as_the_source_has_them():
    typed = hero(hero="Antiquarian", level=4, benefits="Protect Me!, GET DOWN")
    assert typed.profile.abilities == ("protect-me", "get-down")
    assert hero(hero="abomination", level=2, benefits="Beast\u2019s Rage").profile.abilities == ("beast's-rage",)


def test_a_houndmaster_brings_its_hound_and_a_record_does_not_bring_another():
    table = table_with({"hero": "houndmaster", "level": 5, "benefits": "Great Hound"})
    hound = table.recruits["a's hound"]
    assert (hound.profile.name, skirmish.new_game(table).models["a"].distance_to(hound.at) < 1) == ("great-hound", True)
    assert list(scenario_in(values_of(table), Path("record")).recruits) == list(table.recruits)


def test_a_record_keeps_a_hero_whole():
    table = table_with({"hero": "vestal", "level": 7, "ratings": "Healer 5", "quirks": "tither", "wounds": 2}, "torch")
    was, now = table.recruits["a"], scenario_in(values_of(table), Path("record")).recruits["a"]
    assert (now.gear, now.marks, now.profile.abilities) == (was.gear, (("tither", 1000),), was.profile.abilities)
    assert (now.profile.wounds, Hero.of(now.profile).ratings["Healer"]) == (2, 5)


@pytest.mark.parametrize(
    ("entry", "gear", "words"),
    [
        ({"hero": "crusadr"}, [], "did you mean 'crusader'"),
        ({"hero": "crusader", "level": 4, "benefits": "Smite"}, [], "comes at level 5"),
        ({"hero": "crusader", "level": 5, "benefits": "Smite, Battle Standard"}, [], "one benefit a level"),
        ({"hero": "crusader", "level": 2, "benefits": "Armored"}, [], "not offered. It only points"),
        ({"hero": "crusader", "level": 9, "benefits": "Lunge"}, [], "not a benefit of the Crusader"),
        ({"hero": "crusader", "ratings": {"Health": 5}}, [], "Health may not be above its Will"),
        ({"hero": "occultist", "level": 4, "benefits": "Weakening Curse, Wyrd Reconstruction"}, [], "too many"),
        ({"hero": "houndmaster", "level": 7, "benefits": "Dog of War"}, [], "needs Great Hound"),
        ({"hero": "leper", "level": 7}, [], "no level past 6: it dies"),
        ({"hero": "leper", "level": 5, "ratings": "Health 3", "benefits": []}, [], "Health can be at most 2"),
        ({"hero": "flagellant", "level": 6}, [], "no level past 5"),
        ({"hero": "occultist"}, ["leather"], "the Occultist may not use the leather"),
        ({"hero": "arbalest"}, ["zweihander"], "may not use the zweihander"),
        ({"hero": "abomination", "level": 4, "benefits": "Slamming Horns"}, ["helmet"], "with Slamming Horns may not"),
    ],
)
def test_an_unlawful_hero_is_refused(entry, gear, words):
    with pytest.raises(skirmish.BadFile, match=words):
        table_with(entry, *gear)


def test_a_hero_needs_its_rules():
    with pytest.raises(skirmish.BadFile, match="needs 'torchbearer' among the rules"):
        table_with({"hero": "jester"}, rules=["strange-aeons"])


def test_a_benefit_is_offered_only_if_it_has_something_to_show():
    offered = [each for each in BENEFITS.values() if not each.why_not_offered]
    assert [each.title for each in offered if not set(each.abilities) <= ABILITIES.keys()] == []
    assert [each.title for each in BENEFITS.values() if each.why_not_offered and each.name in ABILITIES] == []


def rolled_on(table, **faces):
    game = trials.alone("Ada", Hero(CALLINGS["jester"]), Loaded(**faces))
    roll_on(game, game.models["hero"], table)
    return list(game.models["hero"].marks)


@pytest.mark.parametrize(
    ("table", "faces", "result"),
    [
        ("madness", {"madness": [1, 1], "quirks": 14}, ["insomnia"]),
        ("madness", {"madness": [3, 4], "upsets": 4}, ["afraid"]),
        ("madness", {"madness": [5, 6], "afflictions": 1}, ["paranoid"]),
        ("madness", {"madness": 6}, ["estranged"]),
        ("religious-fervour", {"religious_fervour": 3, "devotions": 5}, ["tither"]),
        ("religious-fervour", {"religious_fervour": 4}, ["sworn to a crusade"]),
        ("mutation", {"mutation": 3}, ["sick"]),
        ("mutation", {"mutation": [1, 2], "minor_mutations": 1}, ["strange looks", "slamming horns"]),
        ("mutation", {"mutation": [5, 6], "great_mutations": 3}, ["strange looks", "light sensitive"]),
    ],
)
def test_a_table(table, faces, result):
    assert rolled_on(table, **faces) == result


def test_the_three_tables_have_no_gaps_and_all_that_they_give_has_a_cure():
    tables = [meaning for each in ABILITIES.values() for meaning in meanings_of(each) if meaning.when == "rolled"]
    assert all(set(each.table) == set(each.roll.totals) for each in tables if each.table)
    given = {name.replace("-", " ") for each in tables for kind, name in each.mentions if kind == "ability"}
    assert given - set(ORDER) == CURES.keys()


def levelled(name, level, benefit=None, rating=None, had=(), **faces):
    hero = Hero(CALLINGS[name], level, quirks=had)
    return trials.level_up("Ada", hero, BENEFITS.get(benefit), rating, Loaded(**faces))[0]


def test_a_level_brings_a_benefit_and_a_rating():
    after = levelled("hellion", 1, "revel", "Fighter")
    assert (after.level, after.chosen, after.attacks, after.quirks) == (2, ("revel",), 3, ())


@pytest.mark.parametrize(
    ("name", "quirks"),
    [("abomination", ["bulimic"]), ("occultist", ["taxed-nature", "bulimic"]), ("vestal", ["tither"])],
)
def test_some_classes_test_nature_against_the_new_level(name, quirks):
    tables = {"madness": 1, "quirks": 5, "religious_fervour": 1, "devotions": 5}
    assert levelled(name, 2, nature=[6, 6, 6, 1], **tables).quirks == ()
    assert list(levelled(name, 2, nature=[6, 6, 1], **tables).quirks) == quirks


def test_absolution_takes_a_quirk_away_and_spares_the_test():
    assert levelled("abomination", 4, "absolution", had=("gambler",), nature=1).quirks == ()
