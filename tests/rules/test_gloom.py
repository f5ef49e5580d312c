from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import skirmish
from skirmish import Charge, EndTurn, Move, Shoot
from skirmish.engine.dice import SeededDice
from skirmish.engine.light import Level
from skirmish.rules.core import checks
from skirmish.rules.darkest_outcome.defend import Defend
from skirmish.rules.darkest_outcome.flames import Light
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.exhaustion import tire
from skirmish.rules.gloom.weather import roll_weather
from tests.tabletop import HUMAN, PROFILES, Loaded, load, model, piece, read, sight, start

RULES = ["strange-aeons", "darkest-outcome", "gloom"]
FAR, HITS = model("far", 47, 23), {"to_hit": 6, "to_wound": 5, "resolve": 6}


def gloom(ours, theirs=(), weather="clear", temperature="mild", **keys):
    """Everyone has 12 Sanity."""
    profiles = PROFILES | {"wonder": HUMAN | {"traits": ["cosmic"]}} | keys.pop("profiles", {})
    settings = {"weather": weather, "temperature": temperature}
    return start(ours, [*theirs, FAR], rules=RULES, settings=settings, profiles=profiles, **keys)


def a(*gear, foible=None, **keys):
    return model("a", 10, 10, *gear) | ({"conditions": [foible]} if foible else {}) | keys


def minds(game, *names):
    return [game.models[name].counts["Sanity"] for name in names]


def edges(game, rule, name="a"):
    return [(each.amount, each.edge) for each in checks.modifiers(game, game.models[name], rule)]


def next_turn(game, **faces):
    load(game, EndTurn(), **faces)
    load(game, EndTurn(), **faces)


@pytest.mark.parametrize(
    ("facts", "total"),
    [({"class": "warlock", "level": 2, "mind": 3}, 19), ({}, 12), ({"class": "paladin", "level": 3, "mind": -1}, 24)],
)
def test_sanity_is_8_and_the_class_die_and_mind_for_each_level(facts, total):
    assert minds(gloom([a(profile="x")], profiles={"x": HUMAN | facts}), "a") == [total]


def test_the_fearless_have_no_sanity():
    assert "Sanity" not in gloom([a(profile="stoic")]).models["a"].counts


def test_noon_is_dusk():
    assert read("table: [9, 9]\nrules: [gloom]").light is Level.DUSK


def test_failing_resolve_costs_d6():
    game = gloom([a(), model("b", 2, 22)], [model("z", 12, 10, profile="fright")])
    load(game, Charge("a", "z"), resolve=1, sanity=20)
    assert minds(game, "a") == [6]


def test_a_wound_from_a_natural_6_costs_d8():
    game = gloom([a("gun")], [model("z", 20, 10, profile="hero")])
    load(game, Shoot("a", "z"), **HITS, sanity=20)
    assert minds(game, "z") == [12]
    game = gloom([a("gun")], [model("z", 20, 10, profile="hero")])
    load(game, Shoot("a", "z"), **HITS | {"to_wound": 6}, sanity=20)
    assert minds(game, "z") == [4]


def test_being_struck_by_something_hideous_costs_d8():
    game = gloom([a("gun", profile="fright")], [model("z", 20, 10)])
    load(game, Shoot("a", "z"), to_hit=6, to_wound=1, sanity=20)
    assert minds(game, "z") == [4]


def test_being_knocked_out_costs_d10_and_so_does_a_second_injury():
    game = gloom([a("gun")], [model("z", 20, 10) | {"sanity": 30}])
    load(game, Shoot("a", "z"), **HITS, injury=3, sanity=20)
    assert minds(game, "z") == [20]
    load(game, Shoot("a", "z"), **HITS, injury=1, sanity=20)
    assert minds(game, "z") == [10]


@pytest.mark.parametrize(("foible", "left"), [([], 0), (["solipsism"], 12)])
def test_seeing_a_friend_die_costs_d12_unless_nobody_else_is_real(foible, left):
    wall = [piece("wall", (40, 15), (40, 24))]
    game = gloom([a("gun")], [model("z", 20, 10), model("y", 20, 20) | {"conditions": foible}], terrain=wall)
    load(game, Shoot("a", "z"), **HITS, injury=6, sanity=20)
    assert minds(game, "y", "far") == [left, 12]


def test_the_first_sight_of_something_cosmic_costs_d12():
    game = gloom([a(sanity=30)], [model("z", 30, 10, profile="wonder")], terrain=[piece("wall", (15, 8), (15, 11))])
    load(game, Move("a", (10, 14)), sanity=20)
    load(game, Move("a", (10, 16)), sanity=20)
    assert minds(game, "a") == [18]


def test_standing_alone_against_three_costs_d10():
    game = gloom(
        [a("gun"), model("b", 2, 2), model("c", 2, 4)],
        [model("z", 20, 10)],
        terrain=[piece("wall", (40, 15), (40, 24))],
    )
    load(game, Shoot("a", "z"), **HITS, injury=6, sanity=20)
    assert minds(game, "far") == [2]


@pytest.mark.parametrize(("face", "burns", "left"), [(1, False, 6), (2, True, 12)])
def test_in_the_deepest_dark_a_torch_gutters_on_a_1_and_losing_the_last_light_costs_d6(face, burns, left):
    game = gloom([a("torch")], light="utter-blackness", dice=[20])
    next_turn(game, gutter=face, sanity=20)
    assert (any(item.lit for item in game.items.values()), *minds(game, "a")) == (burns, left)


def test_the_unlit_hit_at_disadvantage_in_the_odds_and_on_the_dice():
    game = gloom([a("gun")], [model("z", 14, 10)], light="moonlit")
    assert skirmish.odds(game, "a", "z").steps[0].passes == Fraction(1, 4)
    check, game.dice = checks.dexterity(game, game.models["a"], "To hit"), SeededDice(1)
    assert sum(checks.passes(game, game.models["a"], check, "", "") for _ in range(2000)) == pytest.approx(500, abs=60)
    assert edges(gloom([a(profile="owl")], light="moonlit"), "To hit") == []


def test_at_0_a_model_takes_one_foible_and_at_minus_half_it_dies():
    game = gloom([a(), model("b", 2, 22)])
    pawn, game.dice = game.models["a"], Loaded(foible=3)
    for loss, marks, lives in (
        (11, [], True),
        (1, ["broken down", "despair"], True),
        (5, ["broken down", "despair"], True),
        (1, None, False),
    ):
        sanity.take(game, pawn, loss)
        sanity.reckon(game)
        assert pawn.on_table == lives
        assert not lives or list(pawn.marks) == marks


def test_each_face_of_the_d20_is_its_own_foible():
    found = set()
    for face, coin in product(range(1, 21), (1, 2)):
        game = gloom([a()])
        game.dice = Loaded(foible=face, coin=coin)
        sanity.take(game, game.models["a"], 12)
        sanity.reckon(game)
        found.add((face, *game.models["a"].marks.keys() - {"broken down"}))
    assert len({name for _, name in found}) == len(found) == 21


@pytest.mark.parametrize(
    ("foible", "rule", "effect"),
    [
        ("despair", "Resolve", (0, -1)),
        ("despair", "Rally", (0, -1)),
        ("only a game", "Resolve", (0, 1)),
    ],
)
def test_a_foible_that_changes_a_roll(foible, rule, effect):
    assert edges(gloom([a(foible=foible)]), rule) == [effect]


def test_paranoia_passes_resolve_only_on_a_6():
    game = gloom([a(foible="paranoia")])
    assert [checks.resolve(game, game.models["a"], rule).need for rule in ("Resolve", "Rally")] == [6, 4]


@pytest.mark.parametrize(("foible", "amount"), [("faithless", -1), ("penitent", 1)])
def test_lost_or_found_faith_tells_on_friends_within_close(foible, amount):
    game = gloom([a(foible=foible), model("b", 12, 10), model("c", 30, 10)])
    assert (edges(game, "Resolve", "b"), edges(game, "Resolve", "c")) == ([(amount, 0)], [])


def test_the_faithless_cannot_use_a_talisman():
    assert "no faith" in gloom([a("talisman", foible="faithless")], [model("z", 15, 10)]).refusal(Weird("a", "z"))


def test_mad_bravado_fears_nothing_but_playing_safe():
    game = gloom([a(foible="mad bravado")])
    load(game, Defend("a"), sanity=20)
    assert game.models["a"].has("fearless")
    assert minds(game, "a") == [6]


def test_photophobia_attacks_at_disadvantage_while_bright():
    game = gloom([a("gun", foible="photophobia")], [model("z", 14, 10)])
    assert skirmish.odds(game, "a", "z").steps[0].passes == Fraction(1, 4)


def test_photophobia_sees_20_inches_in_the_dark():
    game = gloom([a(foible="photophobia")], [model("z", 30, 10), model("y", 33, 10)], light="total-darkness")
    assert (sight(game, "a", "z"), sight(game, "a", "y")) == ("clear", "hidden")


@pytest.mark.parametrize(
    ("foible", "gear", "friends", "light", "loss"),
    [
        ("nyctophobia", [], 0, "moonlit", 1),
        ("nyctophobia", ["torch"], 0, "moonlit", 0),
        ("compulsion", ["torch"], 0, "daylight", 1),
        ("compulsion", ["torch", "lantern"], 0, "daylight", 0),
        ("withdrawn", [], 3, "daylight", 1),
        ("withdrawn", [], 2, "daylight", 0),
        ("solipsism", [], 0, "daylight", 1),
    ],
)
def test_a_foible_that_nags_each_turn(foible, gear, friends, light, loss):
    game = gloom([a(*gear, foible=foible), *(model(f"b{n}", 12, 8 + 2 * n) for n in range(friends))], light=light)
    (before,) = minds(game, "a")
    next_turn(game)
    assert minds(game, "a") == [before - loss]


def test_bloodlust_regains_d4_from_a_kill():
    game = gloom([a("gun", foible="bloodlust", sanity=2)], [model("z", 20, 10)])
    load(game, Shoot("a", "z"), **HITS, injury=6, sanity=4)
    assert minds(game, "a") == [6]


def test_pyromania_regains_d4_from_throwing_a_flame():
    game = gloom([a("torch", foible="pyromania", sanity=2)])
    load(game, Throw("a", *game.items, (14, 10)), throw=6, sanity=20)
    assert minds(game, "a") == [6]


def test_the_valiant_regain_d4_when_they_charge():
    game = gloom([a(foible="valiant", sanity=2)], [model("z", 13, 10)])
    load(game, Charge("a", "z"), to_wound=1, sanity=20)
    assert minds(game, "a") == [6]


@pytest.mark.parametrize(
    ("foible", "cause", "left"), [("masochism", "poison", 11), ("masochism", "fright", 1), ("stoic", "fright", 5)]
)
def test_a_foible_that_softens_a_loss(foible, cause, left):
    game = gloom([a(foible=foible, sanity=6)])
    game.dice = Loaded(sanity=5)
    sanity.lose(game, game.models["a"], cause)
    assert minds(game, "a") == [left]


def test_gallows_humour_lightens_one_loss_of_a_friends():
    game = gloom([a(foible="gallows humour"), model("b", 12, 10)])
    for _ in range(2):
        sanity.take(game, game.models["b"], 4)
    assert minds(game, "b") == [5]


def test_the_weather_tables():
    def weather(*faces, modifier=0):
        return roll_weather(iter(faces).__next__, modifier)

    faces = range(1, 21)
    assert Counter(weather(n, 9, 9).temperature for n in faces) == {
        "freezing": 3,
        "cold": 6,
        "mild": 3,
        "warm": 4,
        "hot": 4,
    }
    assert Counter(weather(10, n).falls for n in faces) == {
        "downpour": 3,
        "drizzle": 4,
        "clear": 7,
        "mist": 4,
        "sunburst": 2,
    }
    assert (weather(16, 1, 9), weather(2, 4, modifier=-8).words) == (("warm", "clear"), "freezing, snow")


@pytest.mark.parametrize("weather", ["mist", "downpour"])
def test_murk_hides_everything_beyond_10_inches(weather):
    game = gloom([a()], [model("z", 21, 10), model("y", 10, 21.5)], weather)
    assert (sight(game, "a", "z"), sight(game, "a", "y")) == ("clear", "hidden")


def test_a_downpour_puts_out_flames_in_the_open_but_no_sunstick():
    lights = [{"kind": "sunstick", "at": [5, 5], "lit": True}, {"kind": "candle", "at": [30, 5]}]
    porch = {"kind": "zone", "light": "moonlit", "rect": [28, 3, 4, 4]}
    game = gloom([a("lantern", "flint-and-steel")], weather="downpour", lights=lights, terrain=[porch])
    assert {item.gear.name for item in game.items.values() if item.lit} == {"sunstick", "candle"}
    assert game.refusal(Light("a", next(name for name in game.items if "lantern" in name)))


def test_rain_jams_a_gun_on_a_1():
    game = gloom([a("gun")], [model("z", 15, 10)], "drizzle")
    load(game, Shoot("a", "z"), to_hit=1)
    assert "jam" in game.refusal(Shoot("a", "z"))


def test_a_sunburst_makes_dusk_day_and_restores_3d6():
    game = gloom([a(sanity=1)], weather="sunburst", light="dusk", dice=[1, 2, 3])
    assert (game.state.light, *minds(game, "a")) == (Level.DAYLIGHT, 7)


@pytest.mark.parametrize(("face", "level"), [(12, 1), (13, None)])
def test_a_fight_in_the_heat_needs_a_save_against_14(face, level):
    game = gloom([a()], [model("z", 13, 10)], temperature="hot")
    load(game, Charge("a", "z"), to_wound=1, heat=face)
    assert game.models["a"].marks.get("exhaustion") == level


def test_the_six_levels_of_exhaustion():
    game, seen = gloom([a(profile="hero", sanity=50), model("b", 2, 22)]), []
    pawn, game.dice = game.models["a"], Loaded(sanity=1)
    for _ in range(5):
        tire(game, pawn, 1, "")
        seen.append((bool(edges(game, "Stumble")), pawn.profile.move, bool(edges(game, "To hit")), pawn.profile.wounds))
    assert seen == [
        (True, 5, False, 2),
        (True, 2.5, False, 2),
        (True, 2.5, True, 2),
        (True, 2.5, True, 1),
        (True, 0, True, 1),
    ]
    assert minds(game, "a") == [45]
    tire(game, pawn, 1, "")
    assert not pawn.on_table
