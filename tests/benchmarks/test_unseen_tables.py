"""Agents against each other on made scenarios, from both seats. A draw counts half.

Tune on seeds below 100,000. Those from KEPT_BACK on are only for reporting, so never read their games.
"""

import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean, stdev

import pytest

import skirmish
from skirmish.ai.agents import AGENTS, play_out
from skirmish.ai.blinkers import BlindToLight
from skirmish.engine.light import Level
from skirmish.files.invented.inventing import invent
from tests.benchmarks.scripts import SCRIPTS

KEPT_BACK = 1_000_000
FIRST = int(os.environ.get("FIRST", KEPT_BACK))
LEAST_IN_A_FAMILY = 0.6
PLAYERS = AGENTS | SCRIPTS | {"blind to light": BlindToLight}


def on_one_table(seed, agent, rival, games):
    """The kinds that the table is of, and the agent's score over so many games from each seat."""
    made = invent(seed)
    points = []
    for side in (0, 1):
        for number in range(games):
            game = skirmish.new_game(made.scenario, seed=number)
            names = (rival, agent) if side else (agent, rival)
            list(play_out(game, [PLAYERS[name](Random(f"{number}/{seat}")) for seat, name in enumerate(names)]))
            winner = game.state.outcome.winner
            points.append(0.5 if winner is None else winner == side)
    kinds = ["all", made.family]
    if made.is_mirrored:
        kinds.append("mirrored")
    if made.scenario.light is not None and made.scenario.light >= Level.MOONLIT:
        kinds.append("night")
    return kinds, fmean(points)


@cache
def scores(agent, rival, tables, games):
    """By kind of table. TABLES and GAMES in the environment take the place of those numbers."""
    tables, games = int(os.environ.get("TABLES", tables)), int(os.environ.get("GAMES", games))
    found = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        play = partial(on_one_table, agent=agent, rival=rival, games=games)
        for kinds, score in pool.map(play, range(FIRST, FIRST + tables)):
            for kind in kinds:
                found[kind].append(score)
    for kind, each in found.items():
        # Games on one table are alike, so the interval is taken over tables.
        margin = 1.96 * stdev(each) / len(each) ** 0.5 if len(each) > 1 else 1
        print(f"\n{agent} v {rival}, {kind}: {fmean(each):.1%} +- {margin:.0%}, on {len(each)} tables", end="")
    return {kind: fmean(each) for kind, each in found.items()}


def test_the_tactician_beats_the_rusher_on_every_kind_of_table():
    found = scores("tactician", "rusher", 200, 3)
    assert found["all"] >= 0.75
    assert min(found.values()) >= LEAST_IN_A_FAMILY


def test_the_tactician_beats_the_random_player():
    assert scores("tactician", "random", 100, 1)["all"] >= 0.95


def test_the_planner_beats_the_tactician():
    assert scores("planner", "tactician", 50, 1)["all"] >= 0.65


def test_at_night_the_tactician_beats_itself_blind_to_light():
    assert scores("tactician", "blind to light", 150, 2)["night"] >= 0.65


@pytest.mark.parametrize("script", SCRIPTS)
def test_no_script_does_better_against_the_planner_than_the_tactician_does(script):
    assert scores("planner", script, 30, 1)["all"] >= scores("planner", "tactician", 30, 1)["all"]
