"""Which way to lean, in which circumstances, from how whims have fared.

A score is taken to rise to a peak along each leaning and fall again. Slopes and bends are fitted to all games so far.
"""

from collections.abc import Sequence

import numpy as np

from skirmish.ai.temper import LEANINGS, Circumstances
from skirmish.geometry.jit import Floats
from training.playing import Trial

# About how large each is, in score, before any game is seen. It keeps luck from being learned.
A_SLOPE = 0.0055
A_SLOPE_BY_CIRCUMSTANCE = 0.0016
A_BEND = 0.0025
DOUBT_OF_A_BEND = 0.002
LEAST_BEND = 0.0045  # so that no leaning runs far beyond what has been tried
SURELY = 3.0  # times as large as luck would usually make it. Of so many slopes, some pass any lower mark
SHAPE = len(LEANINGS), len(Circumstances._fields)


def best_leanings(trials: Sequence[Trial]) -> Floats:
    """Steps of each leaning, by circumstance."""
    slopes, bends = slopes_and_bends(trials)
    return np.asarray(slopes / (2 * np.maximum(bends, LEAST_BEND))[:, None])


def slopes_and_bends(trials: Sequence[Trial]) -> tuple[Floats, Floats]:
    """A ridge regression, of each game against the others in its trial. A slope that may be luck is taken as none."""
    causes = np.concatenate([_causes(trial) for trial in trials])
    effects = np.concatenate([trial.scores - trial.scores.mean() for trial in trials])
    noise = effects @ effects / (len(effects) - len(trials))
    of_slopes = np.full(SHAPE, A_SLOPE_BY_CIRCUMSTANCE)
    of_slopes[:, 0] = A_SLOPE
    doubts = np.append(of_slopes, np.full(len(LEANINGS), DOUBT_OF_A_BEND))
    guess = np.append(np.zeros(SHAPE), np.full(len(LEANINGS), A_BEND))
    evidence = causes.T @ causes + np.diag(noise / doubts**2)
    changes = np.linalg.solve(evidence, causes.T @ (effects - causes @ guess))
    luck = np.sqrt(noise * np.diag(np.linalg.inv(evidence)))
    found = guess + changes * (np.abs(changes) > SURELY * luck)
    return found[: -len(LEANINGS)].reshape(SHAPE), found[-len(LEANINGS) :]


def _causes(trial: Trial) -> Floats:
    steps = trial.leanings + trial.whims
    causes = np.hstack([(steps[:, :, None] * trial.circumstances).reshape(len(steps), -1), -(steps**2)])
    return np.asarray(causes - causes.mean(axis=0))
