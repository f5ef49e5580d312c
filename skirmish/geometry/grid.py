"""A square grid over the table that lists what lies in each cell, for kernels."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from skirmish.geometry.jit import Floats, Ints, inner
from skirmish.geometry.shapes import Point


class Grid(NamedTuple):
    """Which boxes touch each cell. Cells are `cell` inches square, and numbered row by row."""

    cell: float
    columns: int
    rows: int
    starts: Ints  # cell c holds members[starts[c] : starts[c + 1]]
    members: Ints

    @classmethod
    def of(cls, boxes: Floats, table: Point) -> "Grid":
        """Index boxes (left, top, right, bottom), at about one cell for each."""
        cell = max(math.sqrt(table[0] * table[1] / max(len(boxes), 1)), max(table) / 256)
        columns, rows = int(table[0] / cell) + 1, int(table[1] / cell) + 1
        y, x = np.divmod(np.arange(columns * rows), columns)
        squares = shapely.box(x * cell, y * cell, (x + 1) * cell, (y + 1) * cell)
        cells, members = shapely.STRtree(shapely.box(boxes[:, 0], boxes[:, 1], boxes[:, 2], boxes[:, 3])).query(squares)
        starts = np.searchsorted(cells, np.arange(columns * rows + 1))
        return cls(cell, columns, rows, starts.astype(np.int64), members.astype(np.int64))


@inner
def cell_at(grid: Grid, x: float, y: float) -> tuple[int, int]:
    """The column and the row. A point off the grid gets the nearest cell."""
    return min(max(int(x / grid.cell), 0), grid.columns - 1), min(max(int(y / grid.cell), 0), grid.rows - 1)
