"""Stretches of a line, each from a low number to a high one, for kernels."""

from skirmish.geometry.jit import Floats, inner


@inner
def clip(start: float, stop: float, at_0: float, at_1: float) -> tuple[float, float]:
    """Narrow a span to where a value that runs evenly from `at_0` to `at_1` is not negative."""
    if at_0 < 0.0:
        return (max(start, at_0 / (at_0 - at_1)), stop) if at_1 >= 0.0 else (1.0, 0.0)
    if at_1 < 0.0:
        return start, min(stop, at_0 / (at_0 - at_1))
    return start, stop


@inner
def outside(low: float, high: float, spans: Floats, count: int) -> float:
    """How much of the span from low to high lies outside the first `count` of those, which may overlap."""
    total = 0.0
    while low < high:
        next_begins, covered_to = high, low
        for s in range(count):
            if spans[s, 0] <= low:
                covered_to = max(covered_to, spans[s, 1])
            else:
                next_begins = min(next_begins, spans[s, 0])
        if covered_to > low:
            low = covered_to
        else:
            total += next_begins - low
            low = next_begins
    return total


@inner
def insert_in_order(values: Floats, count: int, value: float) -> int:
    """Add a value to the first `count`, which are in order. Returns their new count."""
    at = count
    while at and values[at - 1] > value:
        values[at] = values[at - 1]
        at -= 1
    values[at] = value
    return count + 1
