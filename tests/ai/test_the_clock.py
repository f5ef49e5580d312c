"""The computer knows how long it has, and which of its ways to win is quickest."""

import math

import pytest

import skirmish
from skirmish import Move, Shoot
from skirmish.ai.agents import make_agent, play_out, seated
from skirmish.ai.destinations import chosen_victory
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.position import Position
from skirmish.ai.race import stakes_of, turns_to_win
from skirmish.engine.state import Stance
from tests.ai.test_agents import RUN_EAST, whole_turn
from tests.tabletop import HUMAN, model, piece, scenario, start


def position_of(game):
    return Position(game, MatchupCache().matchups(game), 0, stakes_of(game))


def test_a_runner_stops_to_shoot_only_while_there_is_time():
    def first_action(rounds):
        theirs = [model("z", 19, 12, "rifle", profile="captain"), model("y", 2, 2)]
        game = start([model("a", 26, 12, "tommy-gun")], theirs, RUN_EAST, settings={"round_limit": rounds})
        return type(whole_turn(game)[0][0])

    assert first_action(20) is Shoot
    assert first_action(3) is Move


def test_as_time_runs_out_the_side_that_trails_grows_impatient_and_the_one_that_leads_does_not():
    def impatience(lost):
        ours, theirs = [model("a", 5, 5), model("b", 5, 9)], [model("z", 40, 5), model("y", 40, 9)]
        game = start(ours, theirs, settings={"round_limit": 1}, profiles={"human": HUMAN | {"bp": 3}})
        game.models[lost].stance = Stance.REMOVED
        return position_of(game).clock.impatience

    assert impatience("b") == 1
    assert impatience("y") == 0


def test_a_sunstick_is_kept_until_there_is_someone_to_shoot_by_it():
    def is_spent(x):
        ours = [model("a", 10, 12, "revolver", {"kind": "sunstick", "burns": 3}, profile="captain")]
        ours += [model("b", 9, 10, "rifle"), model("c", 9, 14, "rifle")]
        theirs = [model("z", x, 12, profile="owl"), model("late", 47, 2, profile="owl") | {"arrives": 5}]
        game = start(ours, theirs, {"victory": [{"survive": 8}]}, light="total-darkness")
        whole_turn(game)
        return game.items["a/sunstick"].lit

    assert not is_spent(46)
    assert is_spent(19)


@pytest.mark.parametrize("agent", ["rusher", "tactician"])
def test_the_order_in_which_ways_to_win_are_listed_changes_nothing(agent):
    ways = [{"escape": 1, "edge": "east"}, {"reach": "well"}]

    def choices(ways):
        well = {"id": "well", "at": [10, 2]}
        table = scenario([model("a", 10, 14)], our_side={"victory": ways}, objectives=[well])
        game = skirmish.new_game(table)
        assert chosen_victory(game, 0).places == ("well",)
        return [choice for choice, _ in play_out(game, seated(table, [agent] * 2, 0))]

    assert choices(ways) == choices(ways[::-1])


def test_turns_are_counted_by_the_way_round_and_a_shut_door_costs_an_action():
    def turns(*terrain):
        return turns_to_win(start([model("a", 37.5, 12)], [model("z", 1, 1)], RUN_EAST, terrain=list(terrain)), 0)

    wall = [piece("wall", (40, 0), (40, 11)), piece("wall", (40, 13), (40, 24))]
    assert turns(*wall, piece("door", (40, 11), (40, 13))) == pytest.approx(turns() + 0.5, abs=0.02)
    assert turns(piece("wall", (40, 2), (40, 24))) > turns() + 0.7


def test_the_way_round_is_taken_when_it_is_quicker_than_opening_a_door():
    terrain = [piece("wall", (40, 0), (40, 11)), piece("door", (40, 11), (40, 13))]
    game = start([model("a", 37, 12)], [model("z", 1, 1)], RUN_EAST, terrain=terrain)
    assert [type(action) for action in whole_turn(game, "rusher")[0]] == [Move, Move]
    assert game.models["a"].at[0] > 45


def test_the_race_turns_on_the_model_that_is_about_to_get_away():
    game = start([model("runner", 44, 12), model("laggard", 4, 12)], our_side=RUN_EAST)
    stakes = stakes_of(game)
    assert stakes["runner"] > 0.4
    assert stakes["laggard"] == 0


def test_the_tactician_shoots_the_enemy_who_is_about_to_win_and_not_the_nearer_one():
    theirs = [model("runner", 44, 12), model("near", 24, 20)]
    game = start([model("a", 20, 12, "gun")], theirs, their_side=RUN_EAST)
    assert whole_turn(game)[0][0].target == "runner"


def test_different_seeds_open_in_different_ways():
    game = skirmish.new_game("lane")

    def opening(seed):
        table, player = game.copy(), make_agent("tactician", seed, 0)
        while table.state.turns_begun <= 1:
            table.apply(player.choose(table.view()).action)
        return tuple(each.at for each in table.state.on_table())

    assert len({opening(seed) for seed in range(8)}) >= 4
    assert opening(3) == opening(3)


@pytest.mark.parametrize("name", ["lane", "crypt", "farm"])
def test_no_model_is_walked_back_in_the_turn_in_which_it_came(name):
    game = skirmish.new_game(name, seed=1)
    trails = {}
    for choice, _ in play_out(game, seated(game.scenario, ["tactician"] * 2, 1)):
        for each in game.state.on_table():
            trails.setdefault((game.state.turns_begun, each.id), [each.at])
        if type(choice.action) is Move and (trail := trails.get((game.state.turns_begun, choice.action.model))):
            trail.append(game.models[choice.action.model].at)
    twice = [trail for trail in trails.values() if len(trail) == 3]
    assert twice
    assert all(math.dist(first, last) >= math.dist(first, middle) - 0.5 for first, middle, last in twice)
