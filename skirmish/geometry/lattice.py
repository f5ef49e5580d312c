"""Evenly spaced spots that cover a part of the table."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Edge, Point


@dataclass(frozen=True)
class Lattice:
    """Each spot is the middle of a square cell. They are numbered down each column in turn."""

    corner: Point
    step: float
    shape: tuple[int, int]  # columns, rows

    @classmethod
    def over(cls, bounds: Edge, step: float, most: float) -> "Lattice":
        """The step grows, by halves of itself, until there are no more than about `most` spots."""
        left, top, right, bottom = bounds
        step *= max(2, math.ceil(2 * math.sqrt((right - left) * (bottom - top) / most) / step)) / 2
        return cls((left, top), step, (math.ceil((right - left) / step), math.ceil((bottom - top) / step)))

    def __len__(self) -> int:
        return self.shape[0] * self.shape[1]

    @cached_property
    def spots(self) -> Floats:
        """A row of x and y for each, in the order that they are numbered."""
        return np.ascontiguousarray((np.indices(self.shape).reshape(2, -1).T + 0.5) * self.step + self.corner)

    @property
    def bounds(self) -> Edge:
        """The left, top, right and bottom of all its cells."""
        left, top = self.corner
        return left, top, left + self.shape[0] * self.step, top + self.shape[1] * self.step

    def spot(self, number: int) -> Point:
        """The middle of the cell with that number."""
        return float(self.spots[number, 0]), float(self.spots[number, 1])

    def cell_at(self, point: Point) -> int | None:
        """The number of the cell that holds the point, or None outside the lattice."""
        left, top = self.corner
        columns, rows = self.shape
        column = math.floor((point[0] - left) / self.step)
        row = math.floor((point[1] - top) / self.step)
        return column * rows + row if 0 <= column < columns and 0 <= row < rows else None
