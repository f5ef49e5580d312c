"""Sides that play themselves, alliances, civilians and captives."""

import math

import pytest

import skirmish
from skirmish.engine.actions import Begin
from skirmish.engine.events import TurnBegan
from skirmish.engine.state import Stance
from skirmish.playtest import verdict
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.movement import Move
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.core.victory import result_words
from skirmish.rules.rulebook import set_up
from tests.invariants import play_checked
from tests.missions.tables import beasts, begin, mistake, said, wait, winner, with_others
from tests.tabletop import Loaded, load, model, piece, scenario

CAPTIVE = model("lacey", 12, 5) | {"behaviour": "waits to be reached"}
HOME = {"victory": [{"escape": "lacey", "edge": "west"}]}


def after_a_round(behaviour, beast, ours=None, **keys):
    game = begin([], sides=with_others(ours or [model("a", 2, 12)], None, beasts(behaviour, beast)), **keys)
    game.log = wait(game, 2)
    return game


def test_a_side_with_a_behaviour_plays_after_the_others_wherever_it_is_listed():
    us, them, pack = with_others([model("a", 2, 2)], None, beasts("stays put", model("h", 20, 20)))
    game = set_up(scenario([], sides=[pack, us, them]), dice=Loaded(roll_off=[1, 6]))
    events = game.apply(Begin()) + wait(game, 3)
    assert [event.side for event in events if isinstance(event, TurnBegan)] == [2, 1, 0, 2, 1]


def test_it_need_not_be_beaten_and_cannot_win():
    sides = with_others([model("a", 2, 12, "gun")], [model("z", 20, 12)], beasts("stays put", model("h", 20, 20)))
    game = begin([], sides=sides)
    load(game, Shoot("a", "z"), rest=6)
    assert winner(game) == "Us"
    game = begin([], sides=sides)
    game.models["a"].stance = game.models["z"].stance = Stance.REMOVED
    wait(game)
    assert winner(game) == "a draw"


def test_a_hunter_goes_for_the_nearest_model_and_charges_when_it_can():
    game = after_a_round("hunts the nearest model", model("h", 12, 12))
    assert game.models["h"].at == pytest.approx((7, 12))
    assert "H fights A." in said(wait(game, 2))


def test_a_hunter_with_a_gun_shoots():
    assert "H shoots the gun at A." in said(after_a_round("hunts the nearest model", model("h", 12, 12, "gun")).log)


def test_a_hunter_goes_round_a_wall_and_does_not_open_a_door():
    terrain = [piece("wall", (10, 13), (10, 24)), piece("door", (10, 11), (10, 13)), piece("wall", (10, 4), (10, 11))]
    game = after_a_round("hunts the nearest model", model("h", 12, 12), terrain=terrain)
    assert game.models["h"].at[1] < 7.5
    assert not game.state.open_doors


def test_a_light_draws_a_hunter_of_lights_away_from_a_nearer_model():
    game = after_a_round(
        "hunts the nearest light", model("h", 12, 12), lights=[{"kind": "torch", "at": [30, 12]}], light="moonlit"
    )
    assert game.models["h"].at == pytest.approx((17, 12))


def test_a_guard_charges_only_those_near_its_post_and_goes_back_to_it():
    game = after_a_round("guards its spot", model("h", 12, 12))
    game.models["h"].at = 6, 12
    wait(game, 2)
    assert game.models["h"].at == pytest.approx((11, 12))
    game.apply(Move("a", (6, 12)))
    assert "H fights A." in said(wait(game, 2))


@pytest.mark.parametrize(("face", "at"), [(1, (20, 7)), (4, (20, 17))])
def test_a_wanderer_goes_where_the_die_says(face, at):
    game = after_a_round("wanders", model("h", 20, 12), dice={"wander": face})
    assert game.models["h"].at == pytest.approx(at, abs=0.001)


@pytest.mark.parametrize("behaviour", ["flees the light", "flees the enemy"])
def test_one_that_flees_goes_straight_away(behaviour):
    game = after_a_round(behaviour, model("h", 7, 12), [model("a", 2, 12, "torch")], light="moonlit")
    assert game.models["h"].at == pytest.approx((12, 12))


def test_one_that_walks_its_route_stops_at_the_end_and_is_no_sentry():
    game = after_a_round("walks its route", model("h", 20, 12) | {"patrol": [[24, 12], [24, 15]]})
    wait(game, 6)
    assert (game.models["h"].at, game.state.alarm) == (pytest.approx((24, 15)), False)


def test_a_fallen_model_that_plays_itself_gets_up_first():
    game = after_a_round("hunts the nearest model", model("h", 30, 12))
    game.models["h"].stance = Stance.FACE_UP
    at = game.models["h"].at
    wait(game, 2)
    assert (game.models["h"].stance, game.models["h"].at) == (Stance.STANDING, at)


def test_a_captive_waits_then_follows_and_leaves_after_her_rescuer():
    game = begin([model("a", 6, 5), CAPTIVE], our_side=HOME)
    wait(game, 2)
    assert game.models["lacey"].at == (12, 5)
    assert "Lacey is reached, and follows A." in said(game.apply(Move("a", (10.5, 5))))
    game.apply(Move("a", (5.5, 5)))
    assert game.models["lacey"].at == pytest.approx((7, 5), abs=0.21)
    wait(game)
    game.apply(Escape("a"))
    assert game.state.outcome.reason == "Us set out to get Lacey off the west edge, and did."


def test_a_captive_is_not_reached_through_a_door_or_by_her_captors():
    game = begin(
        [model("a", 10.5, 5), CAPTIVE],
        [model("z", 13.5, 5)],
        HOME,
        {"spares": "lacey"},
        terrain=[piece("door", (11.2, 2), (11.2, 8))],
    )
    wait(game, 2)
    assert "waits to be reached" in game.models["lacey"].marks


def test_a_captive_whose_rescuer_is_killed_waits_again_and_cannot_hold_out_alone():
    game = begin([model("a", 10.5, 5), CAPTIVE], [model("z", 10.5, 20, "gun")], HOME)
    wait(game)
    assert "Lacey has nobody to follow, and waits." in said(load(game, Shoot("z", "a"), rest=6))
    assert winner(game) == "Them"


def test_those_who_spare_a_model_cannot_attack_it_but_others_can():
    hound = beasts("hunts the nearest model", model("h", 12, 9))
    game = begin(
        [],
        sides=with_others(
            [model("a", 2, 20), CAPTIVE], [model("z", 30, 5, "gun")], hound, their_side={"spares": ["lacey"]}
        ),
    )
    wait(game)
    assert game.refusal(Shoot("z", "lacey"))
    assert "H fights Lacey." in said(wait(game))


def test_allies_cannot_attack_each_other_and_win_together():
    friends = {"name": "Friends", "allies": ["Us"], "models": [model("f", 6, 12)]}
    game = set_up(
        scenario([], sides=with_others([model("a", 2, 12, "gun")], [model("z", 20, 2)], friends)),
        dice=Loaded(roll_off=[6, 1]),
    )
    game.apply(Begin())
    assert game.refusal(Shoot("a", "f"))
    assert game.refusal(Move("a", (5, 12))) is None
    load(game, Shoot("a", "z"), rest=6)
    assert result_words(game) == "Victory for Us and Friends"


def test_no_player_can_attack_a_civilian_but_a_beast_can():
    folk = {"name": "Folk", "civilians": True, "models": [model("v", 10, 12)]}
    game = begin(
        [],
        sides=with_others([model("a", 2, 2, "gun")], None, beasts("hunts the nearest model", model("h", 14, 12)), folk),
    )
    assert game.refusal(Shoot("a", "v"))
    assert "H fights V." in said(wait(game, 2))


def solo(**our_side):
    sides = [{"name": "Us", "models": [model("a", 2, 12, "gun")], **our_side}, beasts("stays put", model("h", 20, 12))]
    return begin([], sides=sides, settings={"round_limit": 2})


def test_a_solo_player_with_no_goal_wins_by_clearing_the_table():
    game = solo()
    load(game, Shoot("a", "h"), rest=6)
    assert winner(game) == "Us"


def test_a_solo_player_with_a_goal_must_meet_it_in_time():
    game = solo(victory=[{"escape": 1, "edge": "east"}])
    load(game, Shoot("a", "h"), rest=6)
    assert winner(game) == "nobody yet"
    wait(game, 2)
    assert (winner(game), game.state.outcome.reason) == ("Beasts", "Time is up. The mission has failed.")


def test_a_solo_player_who_is_wiped_out_loses():
    game = solo()
    game.models["a"].stance = Stance.REMOVED
    wait(game)
    assert winner(game) == "Beasts"


@pytest.mark.parametrize(
    ("arrives", "dice", "due"), [("d3+3", {"late_arrives": 2}, 5), ("random", {"arrival": [3, 3, 4]}, 4)]
)
def test_the_dice_can_choose_the_round_and_the_spot_of_an_arrival(arrives, dice, due):
    late = {"id": "late", "profile": "human", "at": {"one_of": [[5, 5], [30, 5]]}, "arrives": arrives}
    game = begin([model("a", 2, 2), late], dice=dice | {"where_late_is": 2})
    while not game.models["late"].on_table:
        wait(game)
    assert (game.state.round, game.models["late"].at) == (due, (30, 5))


def test_a_model_that_starts_at_random_has_room_to_stand():
    ours = [model("a", 2, 2), {"id": "b", "profile": "human", "at": "random"}]
    table = scenario(ours, terrain=[{"kind": "wall", "rect": [10, 0, 30, 20]}])
    spots = {skirmish.new_game(table, seed=seed).models["b"].at for seed in range(20)}
    assert len(spots) > 3
    assert all(table.terrain[0].shape.distance(spot) > 0.49 for spot in spots)


@pytest.mark.parametrize("behaviour", TO_CHOOSE_FROM)
@pytest.mark.parametrize("rules", [["blind"], ["grit", "gloom"]])
def test_every_behaviour_keeps_to_the_rules_for_a_whole_game(behaviour, rules):
    pack = [model(f"h{n}", 14 + 1.5 * n, 12, "gun", "lantern") | {"patrol": [[10, 8], [24, 16]]} for n in range(2)]
    sides = with_others([model("a", 6, 12, "gun", "torch")], [model("z", 24, 12, "gun")], beasts(behaviour, *pack))
    table = scenario(
        [],
        sides=sides,
        light="moonlit",
        rules=rules,
        settings={"round_limit": 5},
        terrain=[piece("wall", (12, 9), (12, 14))],
    )
    game = skirmish.new_game(table, seed=1)
    play_checked(game, ("random", "tactician"), 1)
    assert game.state.outcome


def test_the_lab_counts_three_players_and_an_alliance():
    others = [{"name": name, "models": [model(name.lower(), x, 20, "gun")]} for name, x in (("Kin", 6), ("Foes", 30))]
    table = scenario(
        [],
        sides=with_others([model("a", 2, 12, "gun")], [model("z", 30, 2, "gun")], *others, our_side={"allies": "Kin"}),
    )
    tally = skirmish.run_playtest(table, games=12)
    assert list(tally.rivals.values()) == ["Us and Kin", "Them", "Foes"]
    assert tally.wins["Us"] == tally.wins["Kin"]
    assert math.fsum(tally.score(side).value for side in tally.rivals) == pytest.approx(1)
    assert verdict.fairness(tally)


def test_points_do_not_save_a_solo_player_who_has_failed():
    game = solo(victory=[{"escape": 1, "edge": "east"}], points=[{"worth": 3}])
    wait(game, 2)
    assert winner(game) == "Beasts"


def test_a_solo_game_ends_once_it_cannot_be_won():
    game = solo(victory=[{"survive": 2, "protect": "h"}])
    load(game, Shoot("a", "h"), rest=6)
    assert (winner(game), game.state.outcome.reason) == ("Beasts", "The mission can no longer be done.")


def test_a_wagon_leaves_at_the_end_of_its_route():
    wagon = model("wagon", 38, 12) | {"behaviour": "walks its route", "patrol": [[47, 12]]}
    game = begin([model("a", 2, 2), wagon], our_side={"victory": [{"escape": "wagon", "edge": "east"}]})
    wait(game, 4)
    assert winner(game) == "Us"


def test_an_ability_for_a_friend_can_be_used_on_a_civilian_and_the_computer_goes_to_use_it():
    question = {
        "when": "used",
        "affects": "a friend within 1",
        "if": "the target is a villager",
        "then": "add 1 to clues",
    }
    folk = {
        "name": "Folk",
        "civilians": True,
        "behaviour": "stays put",
        "models": [model("v", 20, 12, profile="villager")],
    }
    ours = [model("a", 2, 2) | {"abilities": ["question"]}]
    far = [model("far", 47, 23) | {"behaviour": "stays put"}]
    sides = with_others(ours, far, folk, our_side={"victory": [{"track": {"clues": 2}}]})
    game = skirmish.play(scenario([], sides=sides, tracks=["clues"], abilities={"question": question}))
    assert game.state.outcome.reason == "Us set out to bring the clues to 2, and did."


def test_a_player_with_nobody_left_has_no_more_turns():
    others = {"name": "Others", "models": [model("o", 20, 20)]}
    game = begin([], sides=with_others([model("a", 2, 12, "gun")], [model("z", 20, 12)], others))
    load(game, Shoot("a", "z"), rest=6)
    wait(game)
    assert game.state.turn.side == 2


def test_a_count_makes_so_many_alike_and_they_count_against_the_limit():
    crowd = scenario([model("ghoul", 9, 9, "knife") | {"count": 6}]).sides[0].models
    assert [each.name for each in crowd] == ["Ghoul", *(f"Ghoul {n}" for n in range(2, 7))]
    assert all(1 <= math.dist(each.at, (9, 9)) < 4 and each.gear == crowd[0].gear for each in crowd[1:])
    assert "the limit is 1,000" in mistake([model(f"m{n}", 9, 9) | {"count": 30} for n in range(34)])
