"""A table's terrain as the values of a file, before anyone is put on it."""

import math
from dataclasses import dataclass, field
from random import Random
from typing import Any

from skirmish.geometry.shapes import Point, bearing

Values = dict[str, Any]
MARGIN = 6.0  # inches at the west and east edges that are left for the sides to start in


@dataclass
class Layout:
    """On a mirrored table, all that is added to the west half is also turned about the middle onto the east."""

    random: Random
    width: float
    depth: float
    is_mirrored: bool
    ground: str = "grass"
    levels: tuple[str, ...] = ("dusk", "moonlit", "moonlit", "moonlit", "utter-blackness", "roll")
    names: tuple[str, ...] = ()  # for the place, as in "the Drove"
    terrain: list[Values] = field(default_factory=list)
    lights: list[Values] = field(default_factory=list)

    def turned(self, point: Point) -> Point:
        """Half a turn about the middle of the table."""
        return self.width - point[0], self.depth - point[1]

    def ways_round(self, is_east: bool) -> list[bool]:
        """Whether to turn each copy of something that was made for the west half."""
        return [False, True] if self.is_mirrored else [is_east]

    def halves(self) -> list[bool]:
        """Whether each half that needs making is the east one."""
        return [False] if self.is_mirrored else [False, True]

    def add(self, kind: str, shape: str, points: list[Point], is_turned: bool = False, **keys: object) -> None:
        """A `line` or a `polygon`."""
        points = [self.turned(point) if is_turned else point for point in points]
        self.terrain.append({"kind": kind, **keys, shape: [rounded(point) for point in points]})

    def add_disc(self, kind: str, at: Point, radius: float, is_turned: bool = False, **keys: object) -> None:
        """A `circle`."""
        self.terrain.append(
            {"kind": kind, **keys, "circle": [*rounded(self.turned(at) if is_turned else at), round(radius, 1)]}
        )

    def add_light(self, kind: str, at: Point, is_turned: bool = False) -> None:
        """A loose one."""
        self.lights.append({"kind": kind, "at": rounded(self.turned(at) if is_turned else at)})

    def blob(self, at: Point, radius: float, corners: int) -> list[Point]:
        """A rough round outline that keeps within that radius."""
        start = self.random.uniform(0, math.tau)
        angles = (start + number * math.tau / corners for number in range(corners))
        return [bearing(at, angle, radius * self.random.uniform(0.72, 1)) for angle in angles]


def rounded(point: Point) -> list[float]:
    """To a tenth of an inch, as a person would write it."""
    return [round(float(point[0]), 1), round(float(point[1]), 1)]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """Its corners, clockwise from the top left."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
