import pytest

from skirmish.engine.light import Level
from skirmish.engine.state import Ending, Outcome, Stance
from skirmish.expedition import course
from skirmish.expedition.battles.staging import stage
from skirmish.rules.core import checks
from tests.expedition.parties import battle, day, marks, mission, offered, order, outfitting, pawn, stress
from tests.tabletop import Loaded

MULE = {"outfit": {"mules": 1}}


def shop(days):
    return outfitting([pawn("a"), pawn("b")], travel="long-mission", route=[{"name": "road", "days": days}])


def end(trek, game, winner, **faces):
    game.state.outcome, trek.band.dice = Outcome(winner, Ending.DEFEAT, ""), Loaded(**{"encounter": 6} | faces)
    course.after_battle(trek, game)


def met(*party, **keys):
    return order(mission(*party, **MULE | keys), "march", encounter=1)


def test_two_pawns_on_a_mission_of_three_days_have_6_free_supply():
    assert shop(1.5).has("supply") == 6


def test_each_pawn_brings_1_gp_or_2_for_more_than_four_days():
    assert (shop(2).has("gp"), shop(2.5).has("gp")) == (2, 4)


def test_1_gp_buys_a_days_supply_for_the_band_and_free_supply_cannot_be_sold():
    trek = shop(1.5)
    assert offered(trek, "return", "supply")[0].refusal
    order(order(trek, "buy", "supply"), "buy", "supply")
    assert (trek.has("supply"), trek.has("gp"), offered(trek, "buy", "supply")[0].refusal) == (
        10,
        0,
        "That costs 1 gp.",
    )


def test_more_than_3_supply_each_burdens_and_halves_the_march_unless_there_is_a_mule():
    heavy, helped = order(mission(), "march"), order(mission(**MULE), "march")
    assert ("burdened" in marks(heavy), heavy.now.along, heavy.pawns[0].profile.move) == (True, 1, 2.5)
    assert (marks(helped), helped.now.along) == ({}, 2)


@pytest.mark.parametrize(
    ("outfit", "half_days"), [({"horses": 2}, 4), ({"horses": 1}, 2), ({"horses": 1, "carts": 1}, 4)]
)
def test_a_wholly_mounted_band_goes_twice_as_fast(outfit, half_days):
    assert order(mission(outfit=outfit), "march").now.along == half_days


@pytest.mark.parametrize(("ground", "left"), [("rough", [0, 1, 1]), ("crags", [0, 0, 1])])
def test_horses_stop_at_rough_ground_and_war_horses_at_crags(ground, left):
    beasts = {"horses": 1, "war-horses": 1, "mules": 1}
    trek = day(mission(route=[{"days": 3, "ground": ground}], outfit=beasts))
    assert [trek.has(beast) for beast in beasts] == left


def test_horses_are_picked_up_on_the_way_home():
    trek = day(mission(route=[{"days": 0.5}, {"days": 3, "ground": "rough"}], outfit={"horses": 1, "mules": 1}))
    assert not trek.has("horses")
    assert order(order(trek, "turn back"), "march").has("horses") == 1


def test_there_are_three_encounter_checks_a_day():
    assert order(mission(**MULE), "march", encounter=[6, 6, 1]).now.meeting
    assert not order(mission(**MULE), "march", encounter=[6, 6, 6, 1]).now.meeting


def test_each_day_without_supply_is_lasting_stress_and_two_leave_a_pawn_haggard():
    trek = mission(outfit={"gin": 1})
    trek.gain("supply", -100, "test")
    assert (stress(day(trek)), marks(trek)) == ([1, 1], {})
    assert (stress(order(order(trek, "march"), "sleep")), list(marks(trek))) == ([2, 2], ["haggard"])
    assert not trek.can_be_eased(trek.pawns[0])


def test_a_night_march_gains_half_a_day_and_costs_the_rest():
    trek = order(order(mission(**MULE), "march"), "press on")
    assert (trek.now.along, stress(trek)) == (3, [1, 1])


def test_at_6_stress_a_pawn_leaves_for_good():
    trek = order(order(mission(pawn("a", stress=5), pawn("b", stress=4), **MULE), "march"), "press on")
    assert ([each.id for each in trek.pawns], trek.now.fates) == (["b"], {"a": "Stress, for want of Rest"})


def test_a_medicine_bag_treats_one_wound_or_two_with_1_supply():
    hurt = pawn("a", conditions=["serious wound"]), pawn("b", conditions=["light wound"])
    trek = order(order(mission(*hurt, outfit={"medicine": 1, "mules": 1}), "march"), "stretch")
    order(order(trek, "treat", "a"), "treat", "b")
    assert (list(marks(trek)), marks(trek, "b"), trek.has("supply"), offered(trek, "treat")) == (
        ["light wound"],
        {},
        11,
        [],
    )


def test_an_ambush_begins_at_close_range_and_a_1_wakes_empty_handed():
    trek = order(
        mission(pawn("a", "revolver"), pawn("b", "revolver"), route=[{"days": 3, "ambush": 2}], **MULE), "march"
    )
    game = battle(order(trek, "sleep", encounter=2, empty_handed=[1, 2]))
    a, b, hound = game.models.values()
    assert [len(game.state.held(each)) for each in (a, b)] == [0, 1]
    assert min(hound.distance(a), hound.distance(b)) <= 6
    assert game.state.light is Level.MOONLIT


def test_the_road_reaches_the_table():
    party = pawn("a", stress=3), pawn("b", conditions=["light wound"])
    game = battle(met(*party, route=[{"days": 3, "light": "dusk"}], outfit={"torches": 1, "mules": 1}))
    assert game.state.light is Level.DUSK
    assert checks.resolve(game, game.models["a"], "Resolve").need == 5
    assert [each.amount for each in checks.modifiers(game, game.models["b"], "Fight")] == [-1]
    assert sorted(item.lit for item in game.items.values() if item.gear.name == "torch") == [False, True]


def test_only_the_torches_that_were_lit_are_spent():
    trek = met(route=[{"days": 3, "light": "dusk"}], outfit={"torches": 1, "mules": 1})
    end(trek, battle(trek), 0)
    assert trek.has("torches") == 2


@pytest.mark.parametrize(("winner", "face", "lives"), [(0, 3, True), (0, 2, False), (1, 5, True), (1, 4, False)])
def test_a_removed_pawn_lives_on_3_if_the_field_is_held_and_on_5_if_not(winner, face, lives):
    game = battle(trek := met())
    game.models["a"].stance = Stance.REMOVED
    end(trek, game, winner, survival=face)
    assert (trek.band.models["a"].on_table, "serious wound" in marks(trek), stress(trek)[1]) == (
        lives,
        lives,
        not lives,
    )


def test_spent_ammunition_stays_spent():
    game = battle(trek := met(pawn("a", {"kind": "rifle", "ammo": 5})))
    game.state.carried(game.models["a"])[0].ammo = 2
    end(trek, game, 0)
    order(order(trek, "sleep"), "march", encounter=1)
    assert stage(trek).recruits["a"].gear[0].ammo == 2


def test_falling_back_costs_supply_and_stress_and_horses_rule_it_out():
    trek = order(met(), "fall back")
    assert (trek.has("supply"), stress(trek)) == (11, [1, 1])
    assert offered(met(outfit={"horses": 1}), "fall back")[0].refusal


@pytest.mark.parametrize(("winner", "ending"), [(0, "home with the prize"), (1, "home empty-handed")])
def test_the_prize_must_be_won_and_brought_home(winner, ending):
    trek = order(mission(route=[{"days": 1}]), "march")
    end(trek, battle(trek), winner)
    assert not trek.ending
    assert order(order(trek, "sleep"), "march").ending == ending


def test_the_way_home_meets_each_leg_in_turn():
    trek = day(day(mission(route=[{"name": name} for name in ("lane", "fen", "moor")], **MULE)))
    assert order(order(trek, "turn back"), "march").place.name == "fen"
