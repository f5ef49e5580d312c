"""Fits the planner's weights to games between tacticians: python -m tests.benchmarks.fit_winning_chances [GAMES]

The tables on which strength is checked afresh are left out.
"""

import math
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random

import numpy as np

import skirmish
from skirmish.ai.agents import play_out
from skirmish.ai.appraisal import Temper
from skirmish.ai.tactician import Tactician
from skirmish.ai.winning_chances import WEIGHTS, signs
from tests.benchmarks.test_strength import TUNED_ON, mirrored

OTHERS = "batteries", "chasm", "last-stand"
TABLES = [(mirrored, name) for name in (*TUNED_ON * 3, *OTHERS)]
TABLES += [(skirmish.load, name) for name in (*TUNED_ON, *OTHERS, "crypt")]
HINDSIGHT = 0.6  # how much of a turn's target is the later result, and not the next turn's estimate


@cache
def table(make, name):
    return make(name)


def one_game(number):
    """For each turn: its signs, as the first side sees them, and which table it is; then that side's score."""
    random, kind, rows, turn = Random(number), TABLES[number % len(TABLES)], [], 0
    game = skirmish.new_game(table(*kind), seed=50_000 + number)
    agents = [Tactician(random, Temper(*(w * math.exp(random.gauss(0, 0.35)) for w in Temper()))) for _ in range(2)]
    for _ in play_out(game, agents):
        if game.state.turns_begun > turn and not game.state.outcome:
            turn, seen = game.state.turns_begun, signs(game, agents[0].cache).ravel() * (1 - 2 * game.state.turn.side)
            rows.append([*seen, *(3 * (kind == each) for each in dict.fromkeys(TABLES))])
    return rows, {0: 1.0, 1: 0.0, None: 0.5}[game.state.outcome.winner]


def fit(games):
    """Logistic regression, with a term for each table so that an unfair one teaches nothing false."""
    rows = np.array([row for turns, _ in games for row in turns])
    scores = np.array([score for turns, score in games for _ in turns])
    ends = set(np.cumsum([len(turns) for turns, _ in games]) - 1)
    weights, targets = np.zeros(rows.shape[1]), scores.copy()
    for step in range(30):
        chances = 1 / (1 + np.exp(-rows @ weights))
        for n in reversed(range(len(rows))) if step > 4 else ():
            targets[n] = scores[n] if n in ends else (1 - HINDSIGHT) * chances[n + 1] + HINDSIGHT * targets[n + 1]
        curve = (rows.T * chances * (1 - chances)) @ rows + 3 * np.eye(len(weights))
        weights -= np.linalg.solve(curve, rows.T @ (chances - targets) + 3 * weights)
    return dict(zip(WEIGHTS, weights.round(2)[: 2 * len(WEIGHTS)].reshape(-1, 2).tolist(), strict=True))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(fit(list(pool.map(one_game, range(int(sys.argv[1]) if sys.argv[1:] else 1900), chunksize=10))))
