import pytest

import skirmish
from skirmish.engine.state import Outcome, Stance
from skirmish.expedition import course
from skirmish.expedition.battles.staging import stage
from skirmish.expedition.files import saves
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.guide import advise
from skirmish.expedition.journey import efforts
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from tests.expedition.parties import battle, cross, journey, marks, offered, order, pawn
from tests.heroes.probes import found, takes
from tests.tabletop import Loaded

TICKETS = {"Attack": 1, "Defend": 3, "Feint": 4, "Maneuver": 5}  # with a weapon that favours none
TOWN = {"town": "Saltgate", "facilities": ["guild", "brothel", "sanatorium"]}


def under_way(**keys):
    """The party has 3 of 9, and the season 10 of 20, with a Nature of 4."""
    trek = order(journey(route=[{"length": "round the world"}], **keys), "march")
    trek.now.conflict.most, trek.now.conflict.now, trek.now.conflict.weapons = (9, 20), (3, 10), ["Indian summer"] * 3
    return trek


@pytest.mark.parametrize(
    ("leg", "might", "nature"),
    [
        ({}, 1, 1),
        ({"length": "intermediate", "season": "winter"}, 2, 5),
        ({"country": "mountains, magical", "season": "spring"}, 3, 5),
        ({"country": "desert", "season": "summer"}, 2, 5),
        ({"country": "desert", "season": "spring"}, 2, 2),
    ],
)
def test_the_seasons_nature_is_the_journeys_might_and_its_own_number(leg, might, nature):
    [read] = journey(route=[leg]).plan.route
    assert (read.might, read.nature) == (might, nature)


def test_disposition_is_health_and_successes_less_hunger_and_exhaustion():
    trek = journey()
    marks(trek, "a")["hungry"] = marks(trek, "b")["hungry"] = marks(trek, "b")["exhausted"] = 1000
    order(trek, "march", pathfinder=[6, 5, 1], the_season=4)
    assert trek.now.conflict.most == (4 + 2 - 2, 1 + 1)


def test_the_season_wields_three_different_weapons_of_its_time_and_place():
    trek = order(journey(route=[{"by": "sea", "season": "winter"}]), "march", **{"the_season's_weapon": 1})
    assert trek.now.conflict.weapons == ["Calm", "Monster waves", "Blizzard"]
    pool = efforts.seasons_pool(trek.place, "Feint", "Blizzard"), efforts.seasons_pool(trek.place, "Attack", "Blizzard")
    assert [(each.dice, each.bonus) for each in pool] == [(4, 2), (6, 0)]


@pytest.mark.parametrize(
    ("ours", "theirs", "result"),
    [
        ("Attack", "Attack", "Fall loses 3. The party loses 1."),
        ("Attack", "Defend", "Fall loses 2."),
        ("Attack", "Feint", "Fall loses 3."),
        ("Attack", "Maneuver", "Fall loses 2."),
        ("Feint", "Attack", "The party loses 1."),
        ("Feint", "Defend", "Fall loses 3."),
        ("Feint", "Feint", "Fall loses 2."),
        ("Feint", "Maneuver", "Fall loses 3. Fall gains the upper hand."),
        ("Defend", "Attack", "The party regains 2."),
        ("Defend", "Defend", "Nothing comes of it."),
        ("Defend", "Feint", "The party loses 1."),
        ("Maneuver", "Attack", "The party gains the upper hand."),
        ("Maneuver", "Feint", "The party gains the upper hand. The party loses 1."),
    ],
)
def test_two_actions_meet(ours, theirs, result):
    """The party rolls three successes, and the season one."""
    trek = under_way(profiles={"houndmaster": {"ratings": "Survivalist 3"}})
    luck = {"rest": 6, "the_season": [6, 1], "the_season's_action": TICKETS[theirs]}
    for action in (ours, "Maneuver", "Maneuver"):
        order(trek, "script", action, **luck)
    assert trek.now.conflict.last[0] == (ours, theirs, result)


def test_a_maneuver_gives_dice_to_the_next_action_only():
    trek = under_way(profiles={"houndmaster": {"ratings": "Survivalist 3"}})
    for action in ("Feint", "Feint", "Maneuver"):
        order(trek, "script", action, rest=6, pathfinder=1, the_season=1, **{"the_season's_action": 1})
    assert (trek.now.conflict.edges, offered(trek, "script", "Attack")[0].label) == ((2, -1), "Attack: 5D")


@pytest.mark.parametrize(
    ("leg", "outfit", "party", "dice", "factors"),
    [
        ({}, {}, "vestal", 3, 0),
        ({}, {}, "hellion", 4, 0),  # it helps, as a Hunter
        ({}, {"maps": 1}, "occultist", 5, 0),  # a Cartographer helps only with maps
        ({"road": True}, {"mules": 1}, "vestal", 5, 0),
        ({"country": "mountains"}, {"mules": 1, "nails": 1}, "vestal", 5, 2),
        ({"country": "mountains"}, {"ropes": 1}, "vestal", 3, 0),
        ({"by": "sea"}, {}, "vestal", 2, 0),  # half of Health, with no Sailor
    ],
)
def test_help_supplies_and_factors(leg, outfit, party, dice, factors):
    trek = order(
        journey(pawn("a", profile="houndmaster"), pawn("b", profile=party), route=[leg], outfit=outfit), "march"
    )
    pool = efforts.best_for(trek, "Attack")[1]
    assert (pool.dice, pool.factors) == (dice, factors)


def test_the_afraid_cannot_help_and_a_shield_is_a_factor():
    trek = order(journey(pawn("a", profile="man-at-arms"), pawn("b", profile="hellion")), "march")
    marks(trek, "b")["afraid"] = 1000
    pool = efforts.best_for(trek, "Attack", busy=["b"])[1]
    assert (pool.dice, pool.factors) == (2, 1)


def test_food_is_a_die_each_to_defend_and_no_more_than_one_a_hero():
    trek = under_way(outfit={"food": 3})
    assert offered(trek, "eat")[0].label == "Defend, eating 2: 5D"  # 2 for half of Health, 1 from a hunter
    for kind in ("eat", "script", "script"):
        order(trek, kind, "Defend", the_season=1, **{"the_season's_action": 1})
    assert trek.has("food") == 4


@pytest.mark.parametrize(("left", "taken"), [(9, 1), (5, 2), (4, 3)])
def test_a_journey_costs_a_condition_and_a_compromise_more(left, taken):
    trek = under_way()
    trek.now.conflict.now = left, 1
    for _ in range(3):
        order(trek, "script", "Attack", rest=6, the_season=1, **{"the_season's_action": 1})
    assert (list(marks(trek)), trek.now.along) == (["hungry", "exhausted", "angry"][:taken], 2)


def test_a_party_that_loses_is_driven_back_and_after_afraid_comes_dead():
    trek = cross(journey(route=[{"length": "round the world"}]), rest=1, the_season=6)
    assert (trek.now.along, trek.now.phase, list(marks(trek))) == (0, "camp", ["hungry", "exhausted", "angry"])
    cross(order(trek, "sleep"), rest=1, the_season=6)
    assert (trek.ending, trek.now.fates) == (
        "never came home",
        {"a": "the fall weather", "b": "the fall weather", "a's hound": "the wild"},
    )


def halted(*conditions, leg=None, **keys):
    trek = cross(journey(route=[leg or {}, {}], **keys))
    marks(trek).update(dict.fromkeys(conditions, 1000))
    return trek


@pytest.mark.parametrize(
    ("condition", "test"),
    [
        ("angry", "Will 4, at Ob 2"),
        ("afraid", "Will 4, at Ob 3"),
        ("exhausted", "Health 4, at Ob 3"),
        ("injured", "Health 4, at Ob 4"),
        ("sick", "Will 4, at Ob 3"),
    ],
)
def test_a_recovery_is_tried_once_at_a_halt_and_takes_a_check(condition, test):
    passing, failing = halted(condition), halted(condition)
    assert found(passing, "Recover", "")[0].note == f"{test}."
    takes("", "Recover")(passing), takes("", "Recover", rest=1)(failing)
    assert (condition in marks(passing), condition in marks(failing)) == (False, True)
    assert (found(failing, "Recover", "")[0].refusal, failing.band.state.turn.actions_left["a"]) == (
        "That has been tried here.",
        1,
    )


def test_after_a_failed_recovery_an_injury_needs_a_healer():
    trek = halted("injured", profiles={"vestal": {"ratings": "Healer 3"}})
    takes("", "Recover", rest=1)(trek)
    trek.now.tonight.clear()
    assert "too few dice" in found(trek, "Recover", "")[0].refusal
    takes("", "Treat", "b")(trek)
    assert list(marks(trek)) == ["hungry"]


def test_the_hungry_eat_as_the_camp_breaks_and_a_cook_makes_one_ration_do():
    plain, cooked = halted(outfit={"food": 1}), halted(outfit={"food": 1})
    takes("", "Cook", "b")(cooked)
    assert [(order(trek, "sleep").has("food"), list(marks(trek))) for trek in (plain, cooked)] == [(0, []), (1, [])]


def test_a_night_out_costs_gp_and_helps_a_recovery_until_the_party_leaves():
    trek = halted("afraid", leg=TOWN)
    before = trek.has("gp")
    takes("brothel", "Visit")(trek)
    assert (before - trek.has("gp"), found(trek, "Recover", "")[0].note) == (2, "Will 4, +2D Caroused, at Ob 3.")
    assert "caroused" not in marks(order(trek, "sleep"))


@pytest.mark.parametrize(("season", "left"), [("fall", ["hungry", "gambler"]), ("winter", ["hungry"])])
def test_the_sanatorium_treats_one_thing_or_two_in_winter(season, left):
    trek = halted("sick", "gambler", leg=TOWN | {"season": season})
    assert [each.label for each in found(trek, "Sanatorium", "")] == ["Sick, 2 gp", "Gambler, 4 gp"]
    takes("", "Sanatorium")(trek), takes("", "Sanatorium")(trek)
    assert list(marks(trek)) == left


def test_a_mentor_is_found_by_circles_against_the_rating():
    trek = halted(leg=TOWN)
    assert "too few dice" in found(trek, "Mentor", "Pathfinder")[0].refusal
    takes("Survivalist", "Mentor")(trek)
    assert efforts.best_for(order(order(trek, "sleep"), "march"), "Defend")[1].dice == 3


def test_a_leper_is_let_in_nowhere():
    trek = cross(journey(pawn("a", profile="leper"), pawn("b", profile="houndmaster"), route=[TOWN, {}]))
    assert [bool(each.refusal) for each in found(trek, "Visit", "")] == [True] * 3


def test_a_horror_on_the_way_tests_nature_against_madness():
    trek = journey(route=[{}, {}], encounters={"wild": [{"text": "A face.", "stress": 2}]})
    assert list(marks(cross(trek, encounter=1, nature=1, madness=1, quirks=3))) == ["hungry", "anxiety"]


def test_conditions_reach_the_table_and_come_back_from_it():
    trek = cross(journey(outfit={"torches": 1}))
    game = battle(trek)
    assert list(game.models["a"].marks) == ["hungry"]
    game.models["a"].marks |= {"afraid": 1000, "blessed": 3, "trance": 999}
    game.models["b"].stance, game.state.outcome = Stance.REMOVED, Outcome(0, "")
    trek.band.dice = Loaded(survival=6)
    course.after_battle(trek, game)
    assert (list(marks(trek)), list(marks(trek, "b")), trek.now.has_prize) == (
        ["hungry", "afraid"],
        ["hungry", "injured"],
        True,
    )


def test_a_battles_record_keeps_a_hero_that_has_lost_its_kit(tmp_path):
    trek = cross(journey())
    del trek.band.items["a/club"]
    staged = stage(trek)
    again = scenario_in(values_of(staged), tmp_path)
    assert [(each.gear, each.marks) for each in again.recruits.values()] == [
        (each.gear, each.marks) for each in staged.recruits.values()
    ]


def test_a_save_goes_on_exactly_as_the_journey_would_have(tmp_path):
    trek, path = course.begin(load_expedition("midwinter"), 4), tmp_path / "trip.expedition"
    for number in range(45):
        if number % 11 == 4:
            path.write_bytes(saves.as_file(trek))
            twin = saves.take_up(path)
            course.give(twin, advise(twin, course.orders(twin)))
        course.give(trek, advise(trek, course.orders(trek)))
        if number % 11 == 4:
            assert (twin.now, twin.band.state.models) == (trek.now, trek.band.state.models)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"route": [{"by": "air"}]}, "unknown way to go 'air'"),
        ({"route": [{"by": "sea", "country": "mountains"}]}, "no mountains"),
        ({"route": [{"facilities": "guild"}]}, "need a 'town'"),
        ({"route": [{"days": 2}]}, "unknown key 'days'"),
        ({"outfit": {"horses": 1}}, "not sold for a journey"),
    ],
)
def test_a_journey_that_makes_no_sense_is_refused(keys, words):
    with pytest.raises(skirmish.BadFile, match=words):
        journey(**keys)


def test_only_heroes_go_on_a_journey():
    with pytest.raises(skirmish.BadFile, match="is a hero"):
        journey(pawn("a"))
