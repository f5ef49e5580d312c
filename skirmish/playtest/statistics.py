"""Intervals for shares and for differences, all at 95%."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    """A value, and the ends of its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Of a difference: its interval leaves out zero."""
        return self.low > 0 or self.high < 0

    def stretched(self, times: float) -> "Estimate":
        """With an interval so many times as wide."""
        return Estimate(*(self.value + times * (each - self.value) for each in self))

    def __str__(self) -> str:
        return "unknown" if self == (0, 0, 1) else f"{self.value:.0%} ({self.low:.0%} to {self.high:.0%})"

    @property
    def points(self) -> str:
        """A difference in percentage points, as `+5 points (-2 to +12)`."""
        value, low, high = (round(100 * each) for each in self)
        noun = "point" if abs(value) == 1 else "points"
        return f"{value:+} {noun} ({low:+} to {high:+})"


def share(score: float, games: int) -> Estimate:
    """With Wilson's interval."""
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    value = score / games
    z2 = Z**2 / games
    middle = value + z2 / 2
    half = math.sqrt(z2 * value * (1 - value) + z2**2 / 4)
    return Estimate(value, max(0.0, (middle - half) / (1 + z2)), min(1.0, (middle + half) / (1 + z2)))


def widened(found: Estimate, down: float, up: float) -> Estimate:
    """For a lean that may be so much each way. Unlike luck, it does not cancel out, so it is added whole."""
    return Estimate(found.value, max(0.0, found.low - down), min(1.0, found.high + up))


def difference(changes: Sequence[float]) -> Estimate:
    """Of paired scores from 0 to 1. One change is added each way, so that a few alike never look certain."""
    padded = [*changes, 1.0, -1.0]
    mean = sum(padded) / len(padded)
    half = Z * math.sqrt(sum((each - mean) ** 2 for each in padded) / (len(padded) - 1) / len(padded))
    return Estimate(sum(changes) / max(1, len(changes)), max(-1.0, mean - half), min(1.0, mean + half))
