"""Plays batches of games: here, on every core, or on a cluster. The results are the same."""

import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from threading import Event, current_thread, main_thread
from typing import Any, Generic, Protocol, Self, TypeVar

from skirmish.ai.agents import check_agents
from skirmish.ai.game_plans import GamePlan
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.engine.scenario import Scenario
from skirmish.playtest.habits import plans_drawn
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


@dataclass
class Task(Generic[R]):
    """One game or run to be played."""

    work: Callable[[], R]
    failed: Callable[..., R]  # makes a result from an `error`
    future: Future[R] | None = None
    tries: int = 0


def game_seed(seed: int, number: int) -> int:
    """Game k depends only on the batch's seed and k."""
    return seed * SEEDS_APART + number


@lru_cache(8)
def _unpacked(table: bytes) -> tuple[Scenario, MatchupCache]:
    """So that a worker keeps a scenario's geometry and odds from game to game."""
    return pickle.loads(table), MatchupCache()


@lru_cache(8)
def _packed(scenario: Scenario) -> bytes:
    return pickle.dumps(replace(scenario, picture=None))


def _play(table: bytes, agents: Sequence[str], plans: tuple[GamePlan, ...], seed: int) -> Played:
    scenario, cache = _unpacked(table)
    return play_one(scenario, agents, seed, plans, cache)


def _games(tally: Tally, seeds: range) -> Iterator[Task[Played]]:
    for seed in seeds:
        plans = plans_drawn(tally.habits.favour, seed)
        work = partial(_play, _packed(tally.scenario), tally.agents, plans, seed)
        yield Task(work, partial(Played, seed, plans=plans))


def _remember(tally: Tally, game: Played) -> None:
    if game.outcome:
        tally.habits.note(game.plans, [game.score(tally.scenario, side) for side in tally.scenario.players])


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
        self.run_together([tally], seed, lambda tally, game: each(game))
        return tally

    def run_together(
        self, tallies: Sequence[Tally], seed: int, each: Callable[[Tally, Played], object] = lambda *given: None
    ) -> None:
        """The same for several, on the same seeds. The workers need not wait between them."""
        for tally in tallies:
            if reason := tally.scenario.unplayable:
                raise ValueError(reason)
            if tally.asked < 1:
                raise ValueError("a playtest needs at least one game")
            check_agents(tally.agents, len(tally.scenario.players))
        self._start()
        for tally in tallies:
            self._practise(tally, seed)
        while not self.stopped and (unfinished := [tally for tally in tallies if tally.games < tally.asked]):
            self._play_a_stint(unfinished, seed, each)

    def _play_a_stint(self, tallies: list[Tally], seed: int, each: Callable[[Tally, Played], object]) -> None:
        """No farther than to where the sides think again, so that no game depends on how many are played at once."""
        lessons = [tally.habits.next_lesson(tally.games) for tally in tallies]
        stints = [
            (tally, range(game_seed(seed, tally.games), game_seed(seed, min(tally.asked, lesson))), lesson)
            for tally, lesson in zip(tallies, lessons, strict=True)
        ]
        games = self._results(task for tally, seeds, _ in stints for task in _games(tally, seeds))
        for tally, seeds, lesson in stints:
            began = time.perf_counter() - tally.seconds
            for game in islice(games, len(seeds)):
                tally.add(game)
                _remember(tally, game)
                if tally.games == lesson:
                    tally.habits.learn()
                tally.seconds = time.perf_counter() - began
                each(tally, game)
                self.each(game)

    def _practise(self, tally: Tally, seed: int) -> None:
        """These games are not counted. They take the batch's last seeds."""
        habits = tally.habits
        if habits.practised == habits.practice:
            return
        last = game_seed(seed + 1, 0)
        for game in self._results(_games(tally, range(last - habits.practice + habits.practised, last))):
            _remember(tally, game)
            habits.practised += 1
        if habits.practised == habits.practice:
            habits.learn()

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
        self._start()
        began = time.perf_counter() - tally.seconds
        seeds = range(game_seed(seed, tally.games), game_seed(seed, tally.asked))
        for result in self._results(Task(partial(work, job, each), partial(failed, each)) for each in seeds):
            tally.add(result)
            tally.seconds = time.perf_counter() - began
            each(result)
            self.each(result)
        return tally

    def _start(self) -> None:
        if self.workers and not self.stopped:
            self.workers.start()

    def _results(self, tasks: Iterator[Task[R]]) -> Iterator[R]:
        """In order, so that stopping early favours neither short games nor long ones."""
        waiting = deque[Task[R]]()
        while not self.stopped:
            ahead = self.workers.count * AHEAD if self.workers else 1
            waiting.extend(islice(tasks, max(0, ahead - len(waiting))))
            if not waiting:
                return
            if not self.workers:
                yield waiting.popleft().work()
            elif waiting[0].tries > MOST_TRIES:
                yield waiting.popleft().failed(error="it stopped its worker each time that it was played")
            else:
                yield from self._first_if_ready(self.workers, waiting)

    def _first_if_ready(self, workers: Workers, waiting: deque[Task[R]]) -> list[R]:
        """One that has stopped a worker is played alone, so that no other is blamed."""
        first = waiting[0]
        try:
            for task in [first] if first.tries else waiting:
                task.future = task.future or workers.submit(task.work)
            assert first.future
            result = workers.result(first.future, 0.1)
        except TimeoutError:
            return []
        except workers.failure:
            for task in waiting:
                task.future = None
            first.tries += 1
            workers.close()
            self.workers = workers.successor()
            self._start()
            return []
        waiting.popleft()
        return [result]
