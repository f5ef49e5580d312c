"""The intervals are tested against made-up games whose true rates are known."""

from random import Random

import pytest

from skirmish.playtest.questions import second_opinion
from skirmish.playtest.statistics import Estimate, difference, share

TRIALS = 2000


def scores(random, games, wins, draws=0.0):
    return [1.0 if (roll := random.random()) < wins else 0.5 * (roll < wins + draws) for _ in range(games)]


@pytest.mark.parametrize("games", [20, 100, 400])
@pytest.mark.parametrize("rate", [0.1, 0.35, 0.5])
def test_an_interval_covers_the_true_rate_about_95_times_in_100(rate, games):
    random = Random(1)
    found = (share(sum(scores(random, games, rate)), games) for _ in range(TRIALS))
    assert 0.93 <= sum(each.low <= rate <= each.high for each in found) / TRIALS <= 0.975


@pytest.mark.parametrize("games", [4, 20, 200])
@pytest.mark.parametrize(("wins", "draws"), [(0.5, 0), (0.85, 0), (0.4, 0.2)])
def test_a_against_a_on_independent_dice_raises_a_false_alarm_at_most_about_5_times_in_100(wins, draws, games):
    random, alarms = Random(2), 0
    for _ in range(TRIALS):
        one, other = (scores(random, games, wins, draws) for _ in range(2))
        alarms += difference([a - b for a, b in zip(one, other, strict=True)]).is_clear
    assert alarms / TRIALS <= 0.06


def test_a_real_difference_is_covered_and_nearly_always_found():
    random, found = Random(3), []
    for _ in range(500):
        luck = [random.random() for _ in range(200)]
        found.append(difference([(roll < 0.6) - (roll < 0.5) for roll in luck]))
    assert sum(each.low <= 0.1 <= each.high for each in found) / 500 >= 0.93
    assert sum(each.is_clear for each in found) / 500 > 0.95


def test_a_finding_that_reverses_is_flagged():
    up, down, unclear = Estimate(0.2, 0.1, 0.3), Estimate(-0.2, -0.3, -0.1), Estimate(-0.05, -0.2, 0.1)
    assert ["REVERSES" in second_opinion(up, other, "rusher") for other in (up, down, unclear)] == [False, True, False]
