"""Agents against each other, with the same force on both sides and sides swapped. A draw counts half."""

import os
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest

import skirmish
from skirmish.playtest.statistics import share

MIRRORED = ("churchyard", "lane", "farm"), ("beacons", "fog", "vigil")


def mirrored(name):
    """The first side's models, at both sides' places. An objective stays only if both sides have it."""
    table = skirmish.load(name)
    first, second = table.sides
    places = [model.at for model in second.models if not model.arrives]
    force = first.models[: len(places)]
    twins = tuple(replace(m, id=f"{m.id}-2", name=f"{m.name} II", at=at) for m, at in zip(force, places, strict=False))
    shared = [each.values() | {"edge": None} for each in first.victory] == [
        each.values() | {"edge": None} for each in second.victory
    ]
    sides = replace(first, models=force), replace(second, models=twins)
    return replace(table, sides=sides if shared else tuple(replace(side, victory=()) for side in sides))


def score(agent, rival, names, games):
    """`games` on each table from each side."""
    points = played = 0
    for name in names:
        for side, agents in enumerate([(agent, rival), (rival, agent)]):
            tally = skirmish.run_playtest(mirrored(name), agents, games=games, seed=7, jobs=None)
            assert not tally.errors, tally.failures
            points, played = points + list(tally.wins.values())[side] + tally.draws / 2, played + tally.games
    _, low, high = share(points, played)
    print(f"\n{agent} v {rival}, {', '.join(names)}: {points / played:.1%} ({low:.0%} to {high:.0%}), {played} games")
    return points / played


@pytest.mark.parametrize("names", MIRRORED, ids=", ".join)
@pytest.mark.parametrize(
    ("agent", "rival", "goal", "games"),
    [("tactician", "random", 0.95, 30), ("tactician", "rusher", 0.75, 60), ("planner", "tactician", 0.6, 18)],
)
def test_strength(agent, rival, goal, games, names):
    assert score(agent, rival, names, int(os.environ.get("GAMES", games))) >= goal


@pytest.mark.parametrize(
    ("name", "pairs", "goal"),
    [
        ("four-a-side", [("tactician", "rusher"), ("rusher", "tactician")], 0.6),
        ("braziers", [("tactician", "random")], 0.9),
    ],
)
def test_a_plain_table_that_is_not_bundled(name, pairs, goal):
    table = Path(__file__).with_name("plain_tables") / f"{name}.yaml"
    tallies = [skirmish.run_playtest(table, pair, games=100, seed=7, jobs=None) for pair in pairs]
    found = fmean(tally.score(side).value for side, tally in enumerate(tallies))
    print(f"\n{name}: {found:.0%}")
    assert found >= goal
