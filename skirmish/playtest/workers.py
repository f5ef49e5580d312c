"""Where games are played: this machine's processes, or a dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
CONNECTING = 10  # seconds
MOST_PROCESSES = 61  # Windows allows no more


def every_core() -> int:
    """How many processes to use when nobody says."""
    return min(os.cpu_count() or 1, MOST_PROCESSES)


class Workers:
    """Whatever plays games outside this process."""

    count: int
    failure: type[Exception]  # what they raise when the games in hand are lost
    _executor: Executor | None = None

    def start(self) -> None:
        """Wait until they are ready. It does nothing if they have started already."""
        raise NotImplementedError

    def close(self) -> None:
        """Let them go, and give up any games in hand."""
        raise NotImplementedError

    def result(self, game: Future[T], seconds: float) -> T:
        """Raises TimeoutError if it is not ready by then."""
        return game.result(seconds)

    def successor(self) -> "Workers":
        """Those that carry on after a failure."""
        return self

    def submit(self, work: Callable[..., T], *given: object) -> Future[T]:
        """Hand out one piece of work. They must have been started."""
        assert self._executor
        return self._executor.submit(work, *given)


class Processes(Workers):
    """A pool of processes on this computer."""

    failure = BrokenExecutor

    def __init__(self, count: int) -> None:
        self.count = count
        self._others = set(multiprocessing.active_children())

    def start(self) -> None:
        if not self._executor:
            self._executor = ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _settle_in)
            with suppress(BrokenExecutor):  # the first game will find that out
                with _deaf_to_ctrl_c():
                    starting = [self.submit(int) for _ in range(self.count)]
                for ready in starting:
                    ready.result()

    def close(self) -> None:
        for child in set(multiprocessing.active_children()) - self._others:
            child.kill()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
        self._executor = None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process begun meanwhile inherits this, and so is safe while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    """Ctrl-C is for the parent to deal with, and a worker does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


class Cluster(Workers):
    """The scheduler plays a game again if its worker is lost. If the scheduler is lost, this machine plays on."""

    failure = Exception  # a game's own errors come back as its result; dask's are of many kinds

    def __init__(self, address: str) -> None:
        self.address = address
        self._client: Any = None

    def start(self) -> None:
        if self._client:
            return
        try:
            from distributed import Client
        except ImportError:
            raise ValueError("a cluster needs the extra: pip install 'skirmish[cluster]'") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs a traceback for each thing that we mend
        try:
            self._client = Client(self.address, timeout=CONNECTING, set_as_default=False)  # type: ignore[no-untyped-call]
            self._client.wait_for_workers(1, timeout=CONNECTING)
        except (OSError, ValueError) as error:
            raise ValueError(f"there is no dask scheduler with a worker at {self.address}: {error}") from None
        threads = self._client.nthreads().values()
        if max(threads) > 1:  # games share scratch arrays and caches
            raise ValueError("start each dask worker with --nthreads 1, and use --nworkers for more cores")
        self.count = len(threads)
        self._executor = self._client.get_executor(pure=False)

    def result(self, game: Future[T], seconds: float) -> T:
        if not game.done() and self._client.status != "running":  # dask may leave it waiting for ever
            raise ConnectionError
        return super().result(game, seconds)

    def successor(self) -> Workers:
        print(f"The cluster at {self.address} has been lost, so this computer plays the rest.", file=sys.stderr)
        return Processes(every_core())

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
