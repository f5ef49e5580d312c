"""A question that the lab works on in the background."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from skirmish.playtest.lab import Lab

T = TypeVar("T")


class Inquiry(Generic[T]):
    """It starts at once, on every core. Only one should run at a time."""

    def __init__(self, work: Callable[[Lab], T]) -> None:
        self.played = 0
        self._lab = Lab(None, apart=True)
        self._lab.each = self._count
        self._answer = ThreadPoolExecutor(1).submit(self._work, work)

    @property
    def is_running(self) -> bool:
        """Until it has its answer, or has been stopped."""
        return not self._answer.done()

    @property
    def was_stopped(self) -> bool:
        """Before it had finished."""
        return self._lab.stopped

    @property
    def answer(self) -> T | None:
        """None while it is running."""
        return None if self.is_running else self._answer.result()

    def stop(self) -> None:
        """Waits for it to end with what it has."""
        if self.is_running:
            self._lab.stop()
        self._answer.result()

    def _work(self, work: Callable[[Lab], T]) -> T:
        with self._lab:
            return work(self._lab)

    def _count(self, game: object) -> None:
        self.played += 1
