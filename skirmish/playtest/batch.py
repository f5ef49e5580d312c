"""Plays a batch of games, on as many cores as are asked for."""

import math
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from skirmish.ai.agents import make_agent, play_out
from skirmish.engine.actions import Begin
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Outcome
from skirmish.rules.rulebook import set_up


class Played(NamedTuple):
    seed: int
    outcome: Outcome | None
    decisions: int
    rounds: int
    error: str | None = None


@dataclass
class Tally:
    wins: dict[str, int]  # by side name, in file order
    games: int = 0
    draws: int = 0
    errors: int = 0
    at_round_limit: int = 0
    rounds: int = 0
    decisions: int = 0
    seconds: float = 0.0
    failures: dict[int, str] = field(default_factory=dict)  # by the game's seed

    def add(self, game: Played) -> None:
        self.games, self.decisions, self.rounds = (
            self.games + 1,
            self.decisions + game.decisions,
            self.rounds + game.rounds,
        )
        if not game.outcome:
            self.errors, self.failures[game.seed] = self.errors + 1, game.error or ""
        elif game.outcome.winner is None:
            self.draws += 1
        else:
            self.wins[list(self.wins)[game.outcome.winner]] += 1
        self.at_round_limit += bool(game.outcome and game.outcome.at_round_limit)


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    if not games:
        return 0.0, 1.0
    share, z2 = score / games, 1.96**2 / games
    middle, half = share + z2 / 2, math.sqrt(z2 * share * (1 - share) + z2**2 / 4)
    return max(0.0, (middle - half) / (1 + z2)), min(1.0, (middle + half) / (1 + z2))


def game_seed(seed: int, number: int) -> int:
    """Game k depends only on the batch's seed and k."""
    return seed * 1_000_000 + number


def play_one(scenario: Scenario, agents: Sequence[str], seed: int) -> Played:
    game, decisions = set_up(scenario, seed), 0
    try:
        game.apply(Begin())
        for _ in play_out(game, [make_agent(name, seed, side) for side, name in enumerate(agents)]):
            decisions += 1
    except Exception as error:  # one broken game must not lose the batch
        return Played(seed, None, decisions, game.state.round, f"{type(error).__name__}: {error}")
    return Played(seed, game.state.outcome, decisions, game.state.round)


_worker: Callable[[int], Played]


def _start_worker(scenario: Scenario, agents: Sequence[str]) -> None:
    """The scenario is sent once, so that a worker keeps its geometry from game to game."""
    global _worker
    _worker = partial(play_one, scenario, agents)


def _work(seed: int) -> Played:
    return _worker(seed)


def _played(scenario: Scenario, agents: Sequence[str], seeds: list[int], jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from (play_one(scenario, agents, seed) for seed in seeds)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (scenario, agents))
    try:
        yield from pool.map(_work, seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def run_batch(
    scenario: Scenario,
    agents: Sequence[str],
    games: int,
    seed: int,
    jobs: int | None,
    each: Callable[[], object] = lambda: None,
) -> Tally:
    tally, began = Tally(dict.fromkeys((side.name for side in scenario.sides), 0)), time.perf_counter()
    seeds = [game_seed(seed, number) for number in range(games)]
    for game in _played(scenario, agents, seeds, min(games, jobs or os.cpu_count() or 1)):
        tally.add(game)
        each()
    tally.seconds = time.perf_counter() - began
    return tally
