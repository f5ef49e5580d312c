"""The weights, and how they are made."""

import numpy as np
import pytest

import skirmish
from skirmish.ai import signs
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.network import OTHER_SEAT, OTHER_SIGNS, WIDTH, learned, verdicts
from skirmish.ai.temper import GUESS, LEANINGS, Circumstances
from skirmish.ai.winning_chances import signs_of
from training.leaning import SHAPE, best_leanings
from training.playing import WHIMS, Trial, games_on


def test_the_weights_fit_the_figures_that_they_are_weights_of():
    assert learned()["leanings"].shape == SHAPE
    assert len(learned()["judging"]) == len(signs_of(skirmish.new_game("lane"), MatchupCache())) == WIDTH


def test_every_leaning_bends_a_real_change_and_none_multiplies_nothing():
    for leaning in LEANINGS:
        assert set(leaning.changes) <= set(GUESS if leaning.times != 1 else signs.NAMES)


def test_what_is_good_for_one_side_is_as_bad_for_the_other():
    row = signs_of(skirmish.new_game("farm"), MatchupCache())
    assert verdicts(learned(), row[OTHER_SEAT] * OTHER_SIGNS) == pytest.approx(-verdicts(learned(), row))


def test_the_best_leanings_are_found_from_noisy_scores():
    random = np.random.default_rng(1)
    darkness = Circumstances._fields.index("darkness")
    trials = []
    for _ in range(2500):
        circumstances = np.append(1, random.normal(size=SHAPE[1] - 1))
        whims = random.choice(WHIMS, (8, len(LEANINGS)))
        best = np.zeros(len(LEANINGS))
        best[:2] = 1, -circumstances[darkness]
        scores = random.random() - 0.005 * ((whims - best) ** 2).sum(axis=1) + random.normal(0, 0.05, 8)
        trials.append(Trial(circumstances, np.zeros(len(LEANINGS)), whims, scores, False))
    wanted = np.zeros(SHAPE)
    wanted[0, 0], wanted[1, darkness] = 1, -1
    assert best_leanings(trials) == pytest.approx(wanted, abs=0.35)


def test_the_games_on_a_table_differ_by_their_whims_and_repeat_exactly():
    (trial, *_), _ = games_on(100_001, np.zeros(SHAPE))
    assert len({tuple(whim) for whim in trial.whims}) == len(trial.scores)
    assert np.array_equal(games_on(100_001, np.zeros(SHAPE))[0][0].scores, trial.scores)
