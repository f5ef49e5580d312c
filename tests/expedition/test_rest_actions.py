import pytest

from skirmish import Charge, EndTurn
from skirmish.ai.agents import make_agent
from skirmish.engine.actions import Begin
from skirmish.engine.events import Shot
from skirmish.expedition.battles.staging import stage
from skirmish.expedition.files.itinerary import ROLES
from skirmish.expedition.long_mission.rest_actions import USES
from skirmish.rules.core import checks
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.rulebook import set_up
from tests.expedition.parties import battle, marks, mission, offered, order, pawn, stress
from tests.tabletop import load, model, rolls, start


def camp(role, *gear, strain=(2, 2, 2), outfit=None, **mate):
    """Three pawns with 18 Supply."""
    party = (
        pawn("a", *gear, role=role, stress=strain[0]),
        pawn("b", stress=strain[1]) | mate,
        pawn("c", stress=strain[2]),
    )
    return order(mission(*party, route=[{"days": 3, "ambush": 1}], outfit={"mules": 1} | (outfit or {})), "march")


def test_nine_roles_have_two_each_and_anyone_can_scavenge():
    assert sorted(map(len, ROLES.values())) == [1, *[2] * 9]
    assert {name for role in ROLES.values() for name in role} == set(USES)


def test_a_pawn_has_one_a_night_and_pays_for_it():
    trek = order(camp("jester"), "Put On a Play")
    assert trek.has("supply") == 16
    assert offered(trek, "Gallows Humour")[0].refusal


@pytest.mark.parametrize(
    ("role", "action", "faces", "after"),
    [
        ("brigand", "Tough It Out", 2, [3, 2, 2]),
        ("jester", "Gallows Humour", 3, [2, 1, 2]),
        ("jester", "Gallows Humour", 2, [2, 2, 2]),
        ("jester", "Gallows Humour", 1, [2, 3, 2]),
        ("jester", "Put On a Play", [5, 4], [2, 1, 2]),
        ("jester", "Put On a Play", 4, [3, 2, 2]),
        ("meddler", "Dipsomania", 3, [1, 2, 2]),
        ("meddler", "Dipsomania", 2, [3, 2, 2]),
        ("squire", "Toast the Hero", 1, [2, 0, 2]),
        ("squire", "Water It Down", 1, [1, 1, 2]),
        ("veteran", "Horror Story", 2, [1, 1, 2]),
        ("veteran", "Horror Story", 1, [1, 1, 3]),
        ("anyone", "Scavenge", 1, [3, 2, 2]),
    ],
)
def test_what_each_does_to_stress(role, action, faces, after):
    trek = order(camp(role, outfit={"gin": 1}), action, rest_action=faces)
    assert stress(trek) == after
    assert any("gains 1 Stress" in words for _, words, _ in trek.now.journal) == (3 in after)


@pytest.mark.parametrize(
    ("role", "action", "face", "left"),
    [("brigand", "Tough It Out", 3, 16), ("anyone", "Scavenge", 4, 17), ("anyone", "Scavenge", 3, 14)],
)
def test_what_each_does_to_the_days_supply(role, action, face, left):
    assert order(order(camp(role), action, rest_action=face), "sleep").has("supply") == left


def test_a_prepared_camp_saves_1_supply_on_the_way_back():
    trek = order(order(camp("brigand"), "Prepare Camp Ground"), "sleep")
    for kind in ("march", "sleep", "turn back", "march", "sleep"):
        order(trek, kind)
    assert trek.has("supply") == 18 - 1 - 3 - 3 - 2


def test_scavenging_hurts_one_who_is_near_breaking():
    assert list(marks(order(camp("anyone", strain=(4, 0, 0)), "Scavenge", rest_action=1))) == ["light wound"]


def test_the_hero_is_toasted_once_a_mission():
    trek = order(order(order(camp("squire"), "Toast the Hero"), "sleep"), "march")
    assert all(each.refusal for each in offered(trek, "Toast the Hero"))


def test_a_backup_dagger_is_there_in_the_next_fight():
    game = battle(order(order(camp("knave"), "Backup Dagger", "b"), "sleep", encounter=1))
    assert [item.gear.name for item in game.state.carried(game.models["b"])] == ["knife"]


@pytest.mark.parametrize(("conditions", "striker"), [([], "a"), (["dirty surprise"], "z")])
def test_a_dirty_surprise_wins_the_tie_against_a_charge(conditions, striker):
    assert "dirty surprise" in marks(order(camp("knave"), "Dirty Surprise"))
    game = start([model("a", 10, 10)], [model("z", 13, 10) | {"conditions": conditions}])
    events = load(game, Charge("a", "z"), to_wound=1)
    assert [event.model for event in events if getattr(event, "rule", "") == "To wound"] == [striker]
    assert "dirty surprise" not in game.models["z"].marks


@pytest.mark.parametrize(("face", "strain"), [(3, 2), (2, 3)])
def test_the_leech_makes_a_serious_wound_light(face, strain):
    trek = order(camp("leech", conditions=["serious wound"]), "Bite Down on This", rest_action=face)
    assert (list(marks(trek, "b")), stress(trek)[1]) == (["light wound"], strain)


@pytest.mark.parametrize(
    ("store", "face", "left"),
    [("weapon-coats", 2, 2), ("weapon-coats", 1, 0), ("sunsticks", 3, 2), ("sunsticks", 2, 0)],
)
def test_a_diluted_mixture_is_doubled_or_spoilt(store, face, left):
    assert order(camp("leech", outfit={store: 1}), "Dilute Mixture", rest_action=face).has(store) == left


def test_a_weapon_coat_gives_1_to_wound():
    game = battle(order(order(camp("anyone", outfit={"weapon-coats": 1}), "coat", "a"), "sleep", encounter=1))
    assert [each.amount for each in checks.modifiers(game, game.models["a"], "To wound")] == [1]


def test_fed_devils_steady_friends_against_the_next_weird():
    assert "fed devils" in marks(order(camp("meddler", "talisman"), "Feed the Devils"))
    game = start(
        [model("a", 10, 10, "talisman") | {"conditions": ["fed devils"]}, model("b", 8, 10)], [model("z", 15, 10)]
    )
    assert rolls(load(game, Weird("a", "z"), weird=6, resolve=6))[1:] == [("Resolve", 4), ("Resolve", 3)]
    assert not game.models["a"].marks


def test_the_perfect_spot_gives_a_free_shot_at_an_ambush():
    trek = order(order(camp("sharpshooter", "rifle"), "The Perfect Spot"), "sleep", encounter=1)
    events = set_up(stage(trek), 1).apply(Begin())
    assert [event.model for event in events if isinstance(event, Shot)] == ["a"]


def test_firewood_makes_three_arrows():
    trek = order(camp("sharpshooter", {"kind": "bow", "ammo": 1}), "Firewood into Ammo")
    assert [item.ammo for item in trek.band.items.values()] == [4]


def test_alarms_give_three_rounds_of_warning():
    game = battle(order(order(camp("thief", "revolver"), "Set Alarms"), "sleep", encounter=1, empty_handed=1))
    assert game.state.held(game.models["a"])
    while not game.state.on_table(1):
        load(game, EndTurn())
    assert game.state.round == 4


def test_the_thief_had_a_small_item_all_along():
    trek = order(camp("thief"), "Here All Along", "Here All Along: Medicine Bags")
    assert (trek.has("medicine"), trek.has("supply")) == (1, 15)


def test_the_veteran_restores_a_point_of_armour():
    assert order(camp("veteran", gear=["vest"], armour=0), "Maintain Equipment").band.models["b"].armour == 1


@pytest.mark.parametrize("agent", ["tactician", "rusher", "planner", "random"])
def test_in_blind_play_foes_who_have_not_yet_arrived_wait(agent):
    trek = mission(pawn("a", role="thief"), route=[{"days": 3, "ambush": 1}], rules=["blind"], outfit={"mules": 1})
    game = battle(order(order(order(trek, "march"), "Set Alarms"), "sleep", encounter=1))
    load(game, EndTurn())
    assert (game.side_to_act, make_agent(agent, 0, 1).choose(game.view()).action) == (1, EndTurn())


def test_the_pawn_on_watch_is_never_empty_handed():
    game = battle(order(order(camp("sharpshooter", "rifle"), "The Perfect Spot"), "sleep", encounter=1, empty_handed=1))
    assert game.state.held(game.models["a"])


def test_a_camp_in_which_a_medicine_bag_has_been_stretched_is_already_made():
    trek = order(camp("anyone", outfit={"medicine": 1}, conditions=["light wound"]), "stretch")
    assert "already made" in offered(trek, "press on")[0].refusal
