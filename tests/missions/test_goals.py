"""Goals that name a model, come in order, need work, score points or end in a draw."""

import pytest

from skirmish.engine.state import Ending
from skirmish.rules.core.aims import points_of, round_words
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.movement import Move
from skirmish.rules.core.objectives import Carry, Search, Work
from skirmish.rules.core.shooting import Shoot
from tests.missions.tables import YARD, begin, said, wait, winner
from tests.tabletop import load, model

STORE = {"id": "store", "at": [3, 5], "work": 2}
THREE = [model("x", 20, 2), model("y", 20, 12), model("z", 20, 22)]


def kill(game, target, by="a"):
    return load(game, Shoot(by, target), rest=6)


def test_a_goal_that_names_a_model_is_met_by_no_other():
    game = begin([model("a", 2, 5, "gun")], THREE, our_side={"victory": [{"remove": "z"}]})
    kill(game, "x")
    assert winner(game) == "nobody yet"
    kill(game, "z")
    assert game.state.outcome.reason == "Us set out to remove Z, and did."


def test_a_count_makes_some_of_the_named_models_enough():
    game = begin([model("a", 2, 5, "gun")], THREE, our_side={"victory": [{"remove": ["y", "z"], "count": 1}]})
    kill(game, "y")
    assert winner(game) == "Us"


def test_the_named_model_must_be_the_one_to_escape():
    ours = [model("a", 2, 5), model("lacey", 2, 15)]
    game = begin(ours, our_side={"victory": [{"escape": "lacey", "edge": "west"}]})
    game.apply(Escape("a"))
    wait(game)
    assert winner(game) == "nobody yet"
    game.apply(Escape("lacey"))
    assert winner(game) == "Us"


def test_leaving_by_one_edge_does_not_count_for_another():
    ways = [{"escape": 2, "edge": "west"}, {"escape": 1, "edge": "north"}]
    game = begin([model("a", 2, 12), model("b", 9, 12)], our_side={"victory": ways})
    game.apply(Escape("a"))
    assert winner(game) == "nobody yet"


def test_so_many_must_stand_in_a_place_at_once():
    ours = [model("a", 8, 5), model("b", 8, 7)]
    game = begin(ours, terrain=[YARD], our_side={"victory": [{"reach": "yard", "count": 2}]})
    game.apply(Move("a", (11, 5)))
    wait(game, 2)
    game.apply(Move("b", (9.9, 7)))
    assert winner(game) == "nobody yet"
    game.apply(Move("b", (10.1, 7)))
    assert game.state.outcome.reason == "Us set out to get 2 to the yard, and did."


@pytest.mark.parametrize(("is_killed", "result"), [(False, "Us"), (True, "nobody yet")])
def test_surviving_wins_only_if_the_protected_model_lives(is_killed, result):
    ours = [model("a", 2, 2), model("lacey", 2, 20)]
    game = begin(ours, [model("z", 20, 20, "gun")], our_side={"victory": [{"survive": 2, "protect": "lacey"}]})
    wait(game)
    if is_killed:
        kill(game, "lacey", by="z")
    wait(game, 3)
    assert winner(game) == result


def test_work_takes_its_actions_and_may_be_spread_over_models_and_turns():
    ours = [model("a", 2, 5), model("b", 4, 5)]
    game = begin(ours, objectives=[STORE], our_side={"victory": [{"complete": "store"}]})
    assert said(game.apply(Work("a", "store")))[-1] == "A works at the store: 1 of 2."
    wait(game, 2)
    game.apply(Work("b", "store"))
    assert winner(game) == "Us"


def test_one_side_cannot_do_the_work_that_is_the_others_goal():
    game = begin([model("a", 2, 5)], objectives=[STORE], their_side={"victory": [{"complete": "store"}]})
    assert game.refusal(Work("a", "store")) == "That is the other side's task."


def test_work_that_needs_light_cannot_be_done_unlit_but_a_candle_will_do():
    keys = {"objectives": [STORE | {"needs_light": True}], "light": "moonlit"}
    assert begin([model("a", 2, 5)], **keys).refusal(Work("a", "store")) == "A needs light for that."
    assert begin([model("a", 2, 5, "candle")], **keys).refusal(Work("a", "store")) is None


def test_the_edge_opens_only_once_the_step_before_is_done():
    way = {"complete": "store", "then": {"escape": 1, "edge": "west"}}
    game = begin([model("a", 2, 5), model("b", 9, 9)], objectives=[STORE], our_side={"victory": [way]})
    assert game.refusal(Escape("a")) == "This side has no edge to leave by."
    game.apply(Work("a", "store"))
    assert "Next for Us: get 1 off the west edge." in said(game.apply(Work("a", "store")))
    wait(game)
    game.apply(Escape("a"))
    assert winner(game) == "Us"


def test_later_work_cannot_be_done_early():
    objectives = [STORE, {"id": "pump", "at": [2, 6], "work": 1}]
    way = {"complete": "store", "then": {"complete": "pump"}}
    game = begin([model("a", 2, 5)], objectives=objectives, our_side={"victory": [way]})
    assert game.refusal(Work("a", "pump")) == "Something else must be done first."


def test_a_later_step_counts_only_what_is_done_after_the_one_before():
    way = {"reach": "yard", "then": {"remove": 1}}
    game = begin([model("a", 8, 5, "gun")], THREE, terrain=[YARD], our_side={"victory": [way]})
    kill(game, "x")
    game.apply(Move("a", (11, 5)))
    wait(game)
    game.apply(Move("a", (8, 5)))  # a step that is taken stays taken
    assert winner(game) == "nobody yet"
    kill(game, "y")
    assert winner(game) == "Us"


def test_to_survive_after_a_step_is_for_so_many_whole_rounds_more():
    game = begin([model("a", 8, 5)], terrain=[YARD], our_side={"victory": [{"reach": "yard", "then": {"survive": 2}}]})
    assert round_words(game) == "Round 1 of 20"
    game.apply(Move("a", (11, 5)))
    assert round_words(game) == "Round 1 of 3"
    wait(game, 5)
    assert winner(game) == "nobody yet"
    wait(game)
    assert (winner(game), game.state.round) == ("Us", 3)


def test_the_deadline_shown_is_the_round_in_which_someone_wins_by_waiting():
    assert round_words(begin([model("a", 2, 5)], their_side={"victory": [{"survive": 7}]})) == "Round 1 of 7"


def test_a_wait_that_also_needs_something_done_is_no_deadline():
    game = begin([model("a", 2, 5)], their_side={"victory": [{"survive": 7, "remove": 1}]})
    assert round_words(game) == "Round 1 of 20"


def test_a_game_of_random_length_rolls_from_its_round_on():
    game = begin([model("a", 2, 5)], settings={"may_end_from": 2, "ends_on": 4}, dice={"the_end": [3, 4]})
    assert round_words(game) == "Round 1 of 2 or more"
    wait(game, 5)
    assert (winner(game), round_words(game)) == ("nobody yet", "Round 3 of 3 or more")
    wait(game)
    assert winner(game) == "a draw"


def test_points_decide_at_the_end_and_not_before():
    ours = {"points": [{"complete": "store", "worth": 3}]}
    theirs = {"points": [{"worth": 2}]}
    game = begin([model("a", 2, 5)], None, ours, theirs, objectives=[STORE], settings={"round_limit": 1})
    game.apply(Work("a", "store"))
    game.apply(Work("a", "store"))
    assert (points_of(game, 0), points_of(game, 1), winner(game)) == (3, 2, "nobody yet")
    wait(game)
    assert (game.state.outcome.reason, game.state.outcome.ending) == (
        "Time is up. Us: 3 points, against 2.",
        Ending.POINTS,
    )


def test_a_side_that_has_got_away_is_judged_on_points_and_is_not_wiped_out():
    ours = {"points": [{"escape": "each", "edge": "west", "worth": 2}]}
    game = begin([model("a", 2, 5), model("b", 2, 9)], None, ours, {"points": [{"worth": 3}]})
    game.apply(Escape("a"))
    wait(game)
    game.apply(Escape("b"))
    assert game.state.outcome.reason == "Nobody of Us is left on the table. Us: 4 points, against 3."


def test_wiping_out_the_enemy_wins_whatever_the_points():
    game = begin([model("a", 2, 5, "gun")], [model("z", 20, 5)], None, {"points": [{"worth": 9}]})
    kill(game, "z")
    assert winner(game) == "Us"


def test_points_can_be_taken_away_and_can_have_terms():
    points = [{"remove": "each", "worth": -2}, {"if": "x is standing", "worth": 5}]
    game = begin([model("a", 2, 5, "gun")], THREE, {"points": points})
    assert points_of(game, 0) == 5
    kill(game, "x")
    assert points_of(game, 0) == -2


@pytest.mark.parametrize(("doom", "result"), [(0, "Us"), (10, "a draw")])
def test_the_same_deed_can_win_early_and_only_draw_late(doom, result):
    ours = {"victory": [{"remove": "z", "if": "doom is below 10"}], "draw": [{"remove": "z"}]}
    game = begin([model("a", 2, 5, "gun")], THREE, ours, tracks={"doom": doom})
    kill(game, "z")
    assert winner(game) == result


@pytest.mark.parametrize(("start", "effect", "goal"), [(0, "add 2 to doom", 4), (5, "take 2 from doom", 1)])
def test_a_track_can_be_filled_or_run_down(start, effect, goal):
    events = [{"when": "each round ends", "then": effect}]
    game = begin(
        [model("a", 2, 5)], None, {"victory": [{"track": {"doom": goal}}]}, tracks={"doom": start}, events=events
    )
    wait(game, 3)
    assert winner(game) == "nobody yet"
    wait(game)
    assert winner(game) == "Us"


def test_what_is_to_be_found_counts_only_for_its_finder():
    aim = {"victory": [{"find": "clue"}]}
    game = begin([model("a", 2, 5)], None, aim, aim, objectives=[{"id": "clue", "at": [3, 5], "search": True}])
    game.apply(Search("a", "clue"))
    assert winner(game) == "Us"


def test_any_edge_will_do_if_the_goal_says_so():
    game = begin([model("a", 20, 22)], our_side={"victory": [{"escape": 1, "edge": "any"}]})
    game.apply(Escape("a"))
    assert game.state.outcome.reason == "Us set out to get 1 off any edge, and did."


SHARDS = [{"id": f"shard-{n}", "at": [3, 4.5 + n / 2], "carry": True} for n in range(3)]


def test_each_thing_carried_can_score_and_a_shared_word_names_them_all():
    game = begin([model("a", 2, 5)], None, {"points": [{"carry": "the shards", "count": "each"}]}, objectives=SHARDS)
    game.apply(Carry("a", "shard-0"))
    game.apply(Carry("a", "shard-2"))
    assert points_of(game, 0) == 2


def test_some_things_are_carried_one_at_a_time():
    game = begin([model("a", 2, 5)], objectives=[SHARDS[0] | {"bearer": "carries nothing else"}, SHARDS[1]])
    game.apply(Carry("a", "shard-1"))
    assert game.refusal(Carry("a", "shard-0")) == "A cannot carry both."


@pytest.mark.parametrize(("face", "result"), [(3, "nobody yet"), (4, "Us")])
def test_work_can_need_a_roll_and_a_specialist(face, result):
    ours = [model("a", 2, 5), model("b", 4, 5, profile="scholar")]
    store = STORE | {"work": 1, "roll": "4+", "only": "scholars"}
    game = begin(ours, None, {"victory": [{"complete": "store"}]}, objectives=[store])
    assert game.refusal(Work("a", "store")) == "That is only for scholars."
    load(game, Work("b", "store"), work=face)
    assert winner(game) == result


def test_the_dice_can_place_an_objective():
    store = STORE | {"at": {"one_of": [[5, 5], [30, 5]]}}
    assert begin([model("a", 2, 2)], objectives=[store], dice={"where_the_store_is": 2}).state.markers["store"].at == (
        30,
        5,
    )


def test_a_goal_with_two_tracks_keeps_both():
    events = [{"when": "each round ends", "then": "add 1 to doom, add 1 to dread"}]
    way = {"track": {"doom": 1, "dread": 2}}
    game = begin([model("a", 2, 5)], None, {"victory": [way]}, tracks=["doom", "dread"], events=events)
    assert game.scenario.sides[0].victory[0].values() == way


def test_a_zone_is_held_only_in_rounds_that_end_with_no_enemy_in_it():
    game = begin([model("a", 12, 2)], [model("z", 12, 9)], {"victory": [{"hold": "yard", "rounds": 1}]}, terrain=[YARD])
    wait(game, 3)
    assert winner(game) == "nobody yet"
    game.apply(Move("z", (12, 11)))
    wait(game)
    assert game.state.outcome.reason == "Us set out to hold the yard for 1 round, and did."
