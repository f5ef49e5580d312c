"""Agents against each other on made scenarios, from both seats. A draw counts half.

Tune on seeds below 100,000. Those from KEPT_BACK on are only for reporting, so never read their games.
"""

import os
from collections import defaultdict
from statistics import fmean, stdev

import pytest

from skirmish.files.invented.inventing import invent
from skirmish.playtest.lab import Lab
from skirmish.playtest.tally import Tally

KEPT_BACK = 1_000_000
FIRST = int(os.environ.get("FIRST", KEPT_BACK))
TABLES = int(os.environ.get("TABLES", "60"))
LEAST_IN_A_FAMILY = 0.6


def scores(agent, rival, games):
    """By family of table: the agent's score on each, with so many games from each seat."""
    found = defaultdict(list)
    with Lab(None) as lab:
        for made in map(invent, range(FIRST, FIRST + TABLES)):
            seats = [lab.run(Tally(made.scenario, pair, games), 7) for pair in ((agent, rival), (rival, agent))]
            assert not any(tally.errors for tally in seats), [tally.failures for tally in seats]
            score = fmean(tally.score(side).value for side, tally in enumerate(seats))
            for family in ("all", made.family, *(["mirrored"] if made.is_mirrored else [])):
                found[family].append(score)
    for family, each in found.items():
        # Games on one table are alike, so the interval is taken over tables.
        margin = 1.96 * stdev(each) / len(each) ** 0.5
        print(f"\n{agent} v {rival}, {family}: {fmean(each):.0%} +- {margin:.0%}, on {len(each)} tables", end="")
    return {family: fmean(each) for family, each in found.items()}


def test_the_tactician_beats_the_rusher_on_every_kind_of_table():
    found = scores("tactician", "rusher", int(os.environ.get("GAMES", "10")))
    assert found["all"] >= 0.75
    assert min(found.values()) >= LEAST_IN_A_FAMILY


@pytest.mark.parametrize(("agent", "rival", "goal"), [("tactician", "random", 0.95), ("planner", "tactician", 0.65)])
def test_each_agent_beats_a_weaker_one(agent, rival, goal):
    assert scores(agent, rival, int(os.environ.get("GAMES", "2")))["all"] >= goal
