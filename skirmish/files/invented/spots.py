"""Where things can stand on a made table, and how far each spot is from either side."""

import math
from random import Random

import numpy as np

from skirmish.engine.battlefield import Battlefield
from skirmish.engine.terrain import Terrain
from skirmish.files.invented.layout import MARGIN, rounded
from skirmish.geometry.jit import Floats

RADIUS = 0.8  # of the largest base, which must be able to get to every spot
FAR = 200.0  # inches
SITES_APART = 5.0
LONGEST_WAY_ROUND = 1.5  # by way of a site, beside the shortest walk from side to side


class NoRoom(Exception):
    """The table has nowhere for something that is wanted."""


class Spots:
    """Each is given out once. `walks` are the inches to each from the west start and the east, with the doors open."""

    def __init__(self, random: Random, battlefield: Battlefield) -> None:
        self.random = random
        width, depth = battlefield.table
        doors = frozenset(battlefield.doors)
        grid = np.array([(x / 2, y / 2) for x in range(2, int(2 * width) - 1) for y in range(2, int(2 * depth) - 1)])
        is_clear = battlefield.areas(Terrain.LOW_WALL, Terrain.WATER).clear_of(grid, RADIUS, np.empty((0, 3)))
        grid = grid[is_clear & battlefield.has_room(frozenset(), grid, RADIUS)]
        self.starts = [(MARGIN / 2, depth / 2), (width - MARGIN / 2, depth / 2)]
        ladders = frozenset((rise, True, rise) for _, rise in battlefield.heights.ledges)
        paths = battlefield.pathfinder(doors, RADIUS, 2.0, 1.0, ladders)
        walks = np.array([paths.costs(start, grid, np.empty((0, 3)), FAR) for start in self.starts])
        is_reached = (walks < math.inf).all(axis=0)
        self.spots: Floats = grid[is_reached]
        self.walks: Floats = walks[:, is_reached]
        self._is_free = np.ones(len(self.spots), np.bool_)
        self._sites: list[list[float]] = []

    def start(self, side: int) -> list[float]:
        """The nearest free spot to where that side starts."""
        return self._take(self.walks[side])

    def between(self, share: float) -> list[float]:
        """Somewhere about that share of the walk from the west side to the east, well away from any other such."""
        whole = self.walks.sum(axis=0)
        suits = (np.abs(self.walks[0] / whole - share) < 0.02) & (whole < LONGEST_WAY_ROUND * whole.min(initial=FAR))
        for site in self._sites:
            suits &= np.hypot(*(self.spots - site).T) >= SITES_APART
        luck = np.array([self.random.random() for _ in self.spots])
        self._sites.append(self._take(np.where(suits, luck, math.inf)))
        return self._sites[-1]

    def beside(self, point: list[float]) -> list[float]:
        """The nearest free spot to it."""
        return self._take(np.hypot(*(self.spots - point).T))

    def _take(self, ranks: Floats) -> list[float]:
        ranks = np.where(self._is_free, ranks, math.inf)
        if ranks.min(initial=math.inf) == math.inf:
            raise NoRoom
        x, y = self.spots[ranks.argmin()]
        self._is_free &= np.hypot(*(self.spots - (x, y)).T) >= 2 * RADIUS + 0.2
        return rounded((x, y))
