"""A flat table seen at a slant, as by a camera or a projector."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point


def perspective(these: Sequence[Point], those: Sequence[Point]) -> Floats:
    """The eight numbers that take these four points to those."""
    rows = []
    for (x, y), (u, v) in zip(these, those, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.asarray(np.linalg.lstsq(np.array(rows, float), np.ravel(those), rcond=1e-15)[0], float)


def through(numbers: Floats, x: Any, y: Any) -> tuple[Any, Any]:
    """Where those eight numbers take one point, or arrays of points."""
    a, b, c, d, e, f, g, h = numbers
    with np.errstate(divide="ignore", invalid="ignore"):
        depth = g * x + h * y + 1
        return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth
