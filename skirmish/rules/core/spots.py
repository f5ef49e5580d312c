"""The spread of points at which moves and throws are tried."""

import math

import numpy as np

from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point

RINGS = (0.25, 5), (0.58, 9), (0.995, 14)  # each ring's share of the reach, and its number of points
ROSE = np.array(
    [
        (share * math.cos(angle), share * math.sin(angle))
        for share, count in RINGS
        for angle in (np.arange(count) + share) * math.tau / count
    ]
)
RIM = ROSE[-RINGS[-1][1] :]


def points(spots: Floats) -> list[Point]:
    """The rows of an array, as plain points."""
    return [(x, y) for x, y in spots.tolist()]
