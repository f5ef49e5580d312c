"""Plays batches of games: here, on every core, or on a cluster. The results are the same."""

import pickle
import signal
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from threading import Event, current_thread, main_thread
from typing import Any, Protocol, Self, TypeVar

from skirmish.ai.agents import check_agents
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.engine.scenario import Scenario
from skirmish.playtest.observer import Played, play_one
from skirmish.playtest.tally import Tally
from skirmish.playtest.workers import Cluster, Processes, Workers, every_core

AHEAD = 6  # games in hand for each worker
MOST_TRIES = 3  # of a game alone, when it keeps killing its worker
SEEDS_APART = 1_000_000


class Counting(Protocol):
    """Any tally that the lab can fill."""

    asked: int
    games: int
    seconds: float

    def add(self, result: Any, /) -> None:
        """Count one more game, whether it finished or failed."""


T = TypeVar("T", bound=Counting)
R = TypeVar("R")


def game_seed(seed: int, number: int) -> int:
    """Game k depends only on the batch's seed and k."""
    return seed * SEEDS_APART + number


@lru_cache(8)
def _unpacked(job: bytes) -> tuple[Scenario, Sequence[str], MatchupCache]:
    """So that a worker keeps a scenario's geometry and odds from game to game."""
    scenario, agents = pickle.loads(job)
    return scenario, agents, MatchupCache()


def _play(job: bytes, seed: int) -> Played:
    scenario, agents, cache = _unpacked(job)
    return play_one(scenario, agents, seed, cache)


class Lab:
    """Use it in a `with`, which leaves no process behind. After Ctrl-C or `stop`, batches end with what they have."""

    def __init__(self, jobs: int | None = 1, cluster: str | None = None, apart: bool = False) -> None:
        """`jobs` of None is every core. One job plays in this process, unless it must be `apart`."""
        jobs = jobs or every_core()
        self._stopping = Event()
        self.workers: Workers | None = None
        if cluster:
            self.workers = Cluster(cluster)
        elif jobs > 1 or apart:
            self.workers = Processes(jobs)
        self._handler: Any = None
        self.each: Callable[[Any], object] = id  # hears every game of every batch

    def __enter__(self) -> Self:
        """Ctrl-C only asks it to stop, so that no game is half counted."""
        if current_thread() is main_thread():
            self._handler = signal.signal(signal.SIGINT, lambda *given: self.stop())
        return self

    def __exit__(self, *error: object) -> None:
        if self.workers:
            self.workers.close()
        if self._handler is not None:
            signal.signal(signal.SIGINT, self._handler)

    def stop(self) -> None:
        """End this batch with what it has, and play no more. Any thread may call it."""
        self._stopping.set()

    @property
    def stopped(self) -> bool:
        """Whether Ctrl-C or `stop` has asked it to end."""
        return self._stopping.is_set()

    def run(self, tally: Tally, seed: int = 0, each: Callable[[Played], object] = id) -> Tally:
        """Play on until the tally has as many games as it asks for."""
        if reason := tally.scenario.unplayable:
            raise ValueError(reason)
        if tally.asked < 1:
            raise ValueError("a playtest needs at least one game")
        check_agents(tally.agents, len(tally.scenario.players))
        job = pickle.dumps((replace(tally.scenario, picture=None), tally.agents))
        return self.fill(tally, _play, job, seed, Played, each)

    def fill(
        self,
        tally: T,
        work: Callable[[bytes, int], R],
        job: bytes,
        seed: int,
        failed: Callable[..., R],
        each: Callable[[R], object] = id,
    ) -> T:
        """The same for any work. `failed` makes a result from a seed and an `error`."""
        if self.workers and not self.stopped:
            self.workers.start()
        began = time.perf_counter() - tally.seconds
        seeds = range(game_seed(seed, tally.games), game_seed(seed, tally.asked))
        for result in self._results(work, job, seeds, failed):
            tally.add(result)
            tally.seconds = time.perf_counter() - began
            each(result)
            self.each(result)
        return tally

    def _results(
        self, work: Callable[[bytes, int], R], job: bytes, seeds: range, failed: Callable[..., R]
    ) -> Iterator[R]:
        """In order, so that stopping early favours neither short games nor long ones."""
        workers = self.workers
        waiting = deque[Future[R]]()
        tries = Counter[int]()
        for seed in seeds:
            while not self.stopped:
                if not workers:
                    yield work(job, seed)
                    break
                try:
                    ahead = 1 if tries[seed] else workers.count * AHEAD
                    for later in range(seed + len(waiting), min(seeds.stop, seed + ahead)):
                        waiting.append(workers.submit(work, job, later))
                    with suppress(TimeoutError):
                        game = workers.result(waiting[0], 0.1)
                        waiting.popleft()
                        yield game
                        break
                except workers.failure:
                    waiting.clear()
                    workers.close()
                    self.workers = workers = workers.successor()
                    if not self.stopped:
                        workers.start()
                    tries[seed] += 1
                    if tries[seed] > MOST_TRIES:
                        yield failed(seed, error="it stopped its worker each time that it was played")
                        break
            if self.stopped:
                return
