"""No agent gives up on a way that a person would find."""

import math
from random import Random

import pytest

import skirmish
from skirmish.ai.agents import play_out, seated
from skirmish.engine.events import Moved, Rolled
from skirmish.geometry.footing import Going
from skirmish.geometry.paths import Pathfinder
from skirmish.geometry.shapes import Shape
from skirmish.rules.darkest_outcome.burning_oil import DODGE
from tests.tabletop import model, scenario

AGENTS = pytest.mark.parametrize("agent", ["rusher", "tactician"])
PEN = {"kind": "wall", "line": [[0, 21], [3, 21], [3, 24]]}
PENNED = model("penned", 1, 23)
RUN_EAST = {"victory": [{"escape": 1, "edge": "east"}]}


def wall(*points):
    return {"kind": "wall", "line": [list(point) for point in points]}


def played(agent, ours, our_side, terrain=(), theirs=(PENNED,), seed=1, **keys):
    sides = [{"name": "Us", "models": [ours], **our_side}, {"name": "Them", "models": list(theirs)}]
    table = scenario([], sides=sides, terrain=[PEN, *terrain], light="daylight", **keys)
    game = skirmish.new_game(table, seed=seed)
    log = [event for _, events in play_out(game, seated(table, [agent, "rusher"], seed)) for event in events]
    return game.state, log


@AGENTS
def test_it_takes_a_way_round_that_is_many_times_the_straight_line(agent):
    hold = {"victory": [{"hold": "box", "rounds": 1}]}
    fence = wall((0, 10), (44, 10))
    state, _ = played(agent, model("a", 2, 8), hold, [fence], objectives=[{"id": "box", "at": [2, 12]}])
    assert state.outcome.winner == 0


@AGENTS
@pytest.mark.parametrize("walls", [[(48, 6), (42, 6), (42, 18), (48, 18)], [(44, 0), (44, 21)]])
def test_it_leaves_by_the_part_of_an_edge_that_it_can_get_to(agent, walls):
    state, _ = played(agent, model("a", 30, 10), RUN_EAST, [wall(*walls)])
    assert (state.outcome.winner, state.round <= 4) == (0, True)


@AGENTS
def test_it_goes_for_an_enemy_that_it_can_reach_and_not_a_nearer_one_behind_walls(agent):
    asleep = model("far", 40, 12) | {"conditions": ["asleep"]}
    _, log = played(agent, model("a", 6, 20), {}, theirs=[PENNED, asleep])
    assert any(math.dist(event.path[-1], (40, 12)) < 2 for event in log if isinstance(event, Moved))


@AGENTS
def test_it_walks_round_burning_oil(agent):
    fires = [{"kind": "burning-oil", "at": [x, 12]} for x in (27, 33.5, 41)]
    state, log = played(agent, model("a", 20, 12), RUN_EAST, lights=fires)
    assert state.outcome.winner == 0
    assert not [event for event in log if isinstance(event, Rolled) and event.rule == DODGE]


def test_the_tactician_does_not_deploy_into_a_sealed_room():
    side = {"deploy": {"rect": [0, 0, 8, 20]}, "victory": [{"hold": "box", "rounds": 1}]}
    room = wall((3, 6), (9, 6), (9, 14), (3, 14), (3, 6))
    state, _ = played("tactician", model("a", 2, 2), side, [room], objectives=[{"id": "box", "at": [25, 10]}])
    assert state.outcome.winner == 0


@pytest.mark.parametrize("seed", range(12))
def test_regions_never_rule_out_a_way_that_exists(seed):
    random = Random(seed)

    def spot():
        return random.uniform(0, 20), random.uniform(0, 20)

    paths = Pathfinder(Going((20, 20), [Shape.line([spot(), spot()]) for _ in range(9)]), random.choice([0.5, 0.8]))
    pairs = [(spot(), spot()) for _ in range(150)]
    found = [(bool(paths.route(*pair)), paths.regions.are_joined(*pair)) for pair in pairs]
    assert (True, False) not in found
    assert {(True, True), (False, False)} <= set(found)


@AGENTS
def test_it_walks_to_the_brink_to_shoot_across_a_chasm(agent):
    chasm = {"kind": "pit", "rect": [10, 0, 8, 24]}
    table = scenario([model("a", 46, 12, "rifle")], [model("z", 2, 12)], terrain=[chasm])
    assert skirmish.play(table, [agent, agent]).state.outcome.winner == 0


@AGENTS
def test_it_holds_an_objective_from_the_edge_of_the_pit_that_it_lies_in(agent):
    keys = {"terrain": [PEN, {"kind": "pit", "circle": [24, 12, 2]}], "objectives": [{"id": "well", "at": [24, 12]}]}
    table = scenario([model("a", 40, 12)], [PENNED], our_side={"victory": [{"hold": "well", "rounds": 1}]}, **keys)
    assert skirmish.play(table, [agent, agent]).state.round < 5
