"""What the lab makes of each bundled scenario. GAMES in the environment says how many games each figure rests on."""

import os
from functools import cache

import pytest

import skirmish
from skirmish.ai.game_plans import Handicap
from skirmish.files.bundled import SCENARIOS
from skirmish.playtest import audit_words
from skirmish.playtest.auditing import Audit
from skirmish.playtest.lab import Lab
from skirmish.playtest.matches import Matches, with_plan
from skirmish.playtest.statistics import difference

GAMES = int(os.environ.get("GAMES", 200))
SEED = 2027
FLOORS = {
    "churchyard": {"Darkness save": 5, "Throw": 0.7},
    "lane": {"Darkness save": 2, "Stumble": 0.5},
    "crypt": {"No place": 5},
    "chasm": {"Throw": 2},
}


@cache
def playtested(name):
    return skirmish.run_playtest(name, games=GAMES, seed=SEED, jobs=None)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_is_even_and_is_decided_before_the_round_limit(name):
    tally = playtested(name)
    endings, rounds = tally.as_json()["endings"], tally.rounds / tally.games
    print(f"\n{name}: {tally.score()}, {rounds:.1f} rounds, {endings}")
    assert not tally.errors
    assert tally.at_round_limit <= 0.15 * tally.games
    assert 0.4 <= tally.score().value <= 0.6


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_first_turn_does_not_decide_it(name):
    print(f"\n{name}: the first turn scores {playtested(name).first_turn}")
    assert playtested(name).first_turn.value <= 0.6


@pytest.mark.parametrize("name", FLOORS)
def test_a_scenario_is_about_its_problem_of_light(name):
    found = {rule: playtested(name).fired[rule] / GAMES for rule in FLOORS[name]}
    print(f"\n{name}: {found}")
    assert all(found[rule] >= floor for rule, floor in FLOORS[name].items())


@pytest.mark.parametrize("name", SCENARIOS)
def test_ignoring_the_light_costs_ten_points(name):
    """On average over the two sides. Their usual scores add up to 1, so the usual games need not be played."""
    table, usual = playtested(name).scenario, playtested(name).habits.favourites
    blind = [with_plan(usual, seat, plan._replace(handicap=Handicap.IGNORE_LIGHT)) for seat, plan in enumerate(usual)]
    with Lab(None) as lab:
        matches = Matches(lab, table, SEED + 1)
        matches.play(blind, GAMES // 2)
    first, second = (matches.scores(plans, side) for plans, side in zip(blind, table.players, strict=True))
    cost = difference([(1 - first[seed] - second[seed]) / 2 for seed in first])
    print(f"\n{name}: ignoring the light costs {cost.points}")
    assert cost.value >= 0.1


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_plan_breaks_it(name):
    audit = Audit.of(skirmish.load(name), GAMES)
    audit.shortcomings = ()
    with Lab(None) as lab:
        audit.run(lab, SEED)
    print(f"\n{name}:", *(audit_words.plan_words(audit, each) for each in audit.best_plans), sep="\n")
    assert audit.best_plans
    assert not audit.broken_by
