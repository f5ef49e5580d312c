"""Marks the cells of a lattice that a fan of sight covers, and those by the edge of a shadow."""

import math

import numpy as np

from skirmish.geometry.jit import Floats, Records, inner, kernel
from skirmish.geometry.segments import offset_to

INSIDE = 1
ON_AN_EDGE = 2
BY_AN_EDGE = 4
DOUBT = 1e-3  # inches either side of just touching an edge
Window = tuple[int, int, int, int]  # from and to: columns, then rows


@inner
def window_round(x: float, y: float, reach: float, step: float, shape: tuple[int, ...]) -> Window:
    """The cells of a lattice that are in the square reaching that far from the point."""
    reach = min(reach, step * (shape[0] + shape[1]))
    columns = max(0, _cell(x - reach, step)), min(shape[0], _cell(x + reach, step))
    return columns[0], columns[1], max(0, _cell(y - reach, step)), min(shape[1], _cell(y + reach, step))


@kernel
def scan(fan: Floats, x: float, y: float, radius: float, step: float, window: Window) -> Records:
    """`fan` is the two far corners of each wedge, from the eye at x, y. A base of that radius is at each cell."""
    first, last, top, bottom = window
    marks = np.zeros((max(0, last - first), max(0, bottom - top) + 1), np.uint8)
    for i in range(len(fan)):  # each side of the outline flips inside and outside below it
        ax = fan[i - 1, 0] + x
        ay = fan[i - 1, 1] + y
        bx = fan[i, 0] + x
        by = fan[i, 1] + y
        slope = (by - ay) / (bx - ax)
        for column in range(max(first, _cell(min(ax, bx), step)), min(last, _cell(max(ax, bx), step))):
            row = _cell(ay + slope * ((column + 0.5) * step - ax), step)
            marks[column - first, min(max(row - top, 0), marks.shape[1] - 1)] ^= INSIDE
    for column in range(len(marks)):
        for row in range(1, marks.shape[1]):
            marks[column, row] ^= marks[column, row - 1]
    for i in range(0, len(fan), 2):  # between two wedges is the edge of a shadow, or nothing
        ax = fan[i - 1, 0] + x
        ay = fan[i - 1, 1] + y
        bx = fan[i, 0] + x
        by = fan[i, 1] + y
        if abs(bx - ax) + abs(by - ay) > 1e-9:
            _mark_edge(marks, ax, ay, bx, by, radius, step, window)
    return marks


@inner
def _mark_edge(
    marks: Records, ax: float, ay: float, bx: float, by: float, radius: float, step: float, window: Window
) -> None:
    first, last, top, bottom = window
    out = radius + DOUBT
    slope = (by - ay) / (bx - ax) if abs(bx - ax) > 1e-6 else 1e9
    half = out * math.sqrt(1 + slope * slope)
    for column in range(max(first, _cell(min(ax, bx) - out, step)), min(last, _cell(max(ax, bx) + out, step))):
        px = (column + 0.5) * step
        middle = ay + slope * (px - ax) * (slope < 1e9)
        low = max(middle - half, min(ay, by) - out)
        high = min(middle + half, max(ay, by) + out)
        for row in range(max(top, _cell(low, step)), min(bottom, _cell(high, step))):
            dx, dy = offset_to(px, (row + 0.5) * step, ax, ay, bx, by)
            if dx * dx + dy * dy < out * out:
                marks[column - first, row - top] |= (
                    ON_AN_EDGE if dx * dx + dy * dy < (radius - DOUBT) ** 2 else BY_AN_EDGE
                )


@inner
def _cell(at: float, step: float) -> int:
    """The first whose middle is not before that."""
    return int(np.ceil(at / step - 0.5))
