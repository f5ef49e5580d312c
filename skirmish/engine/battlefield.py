"""The terrain, and the geometry that is worked out from it once and then kept."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from skirmish.engine.light import Level
from skirmish.geometry.areas import Areas
from skirmish.geometry.footing import Going
from skirmish.geometry.jit import Floats, Ints
from skirmish.geometry.mesh import Mesh, build_mesh
from skirmish.geometry.paths import NO_BASES, Pathfinder
from skirmish.geometry.shapes import Point, Shape

Doors = frozenset[int]  # the open ones, by their place in the terrain


class Terrain(StrEnum):
    """The kinds of piece, as a scenario file spells them."""

    WALL = "wall"
    DOOR = "door"
    WINDOW = "window"
    LOW_WALL = "low-wall"
    FOLIAGE = "foliage"
    ROUGH = "rough"
    MOSS = "moss"
    WATER = "water"
    PIT = "pit"
    ZONE = "zone"
    FLOOR = "floor"  # only for the picture


OPAQUE = (Terrain.WALL, Terrain.DOOR)
SOLID = (*OPAQUE, Terrain.WINDOW, Terrain.PIT)
SLOW = (Terrain.ROUGH, Terrain.FOLIAGE, Terrain.WATER)
NEVER_FORCED = 7  # on a d6


@dataclass(frozen=True)
class Piece:
    """One piece of terrain. A door's `open`, `locked` and `secret` are only how it starts the game."""

    kind: Terrain
    shape: Shape
    open: bool = False
    light: Level | None = None
    raised: bool = False
    look: str | None = None
    id: str | None = None
    name: str | None = None
    locked: bool = False
    key: str | None = None  # the objective that unlocks it
    force: int | None = None  # the roll that forces it, if not the usual; NEVER_FORCED if none does
    secret: bool = False
    known_to: str | None = None  # the side that knows of a secret door from the start
    barred: bool = False  # shut, it stops a model but not a line

    @property
    def called(self) -> str:
        """What players call it, as "the north gate"."""
        return self.name or "the " + (self.id or self.kind).replace("-", " ")


class Battlefield:
    """A table and its terrain. Walls, solids, meshes and paths depend on the open doors."""

    def __init__(self, table: Point, terrain: tuple[Piece, ...]) -> None:
        self.table = table
        self.terrain = terrain
        self.doors = [number for number, piece in enumerate(terrain) if piece.kind is Terrain.DOOR]
        self.open_at_first: Doors = frozenset(number for number in self.doors if terrain[number].open)
        self.barred: Doors = frozenset(number for number in self.doors if terrain[number].barred)
        self.areas = cache(self._areas)
        self.walls = lru_cache(64)(self._walls)
        self.solids = lru_cache(64)(self._solids)
        self.mesh = lru_cache(64)(self._mesh)
        self.pathfinder = lru_cache(64)(self._pathfinder)

    def pieces(self, *kinds: Terrain, opened: Doors = frozenset()) -> list[Piece]:
        """Those of these kinds, leaving out the doors that are open."""
        return [piece for number, piece in enumerate(self.terrain) if piece.kind in kinds and number not in opened]

    def shapes(self, *kinds: Terrain, opened: Doors = frozenset()) -> list[Shape]:
        """Of the pieces of these kinds, leaving out the doors that are open."""
        return [piece.shape for piece in self.pieces(*kinds, opened=opened)]

    def has_room(self, opened: Doors, spots: Floats, radius: float) -> NDArray[np.bool_]:
        """At which spots a base is on the table, and clear of all that it cannot cross."""
        x, y = spots.T
        width, depth = self.table
        on_table = (x >= radius) & (y >= radius) & (x <= width - radius) & (y <= depth - radius)
        return np.asarray(on_table & self.solids(opened).clear_of(spots, radius, NO_BASES))

    @cached_property
    def zones(self) -> tuple[Areas, Ints]:
        """The zones that set a light level, and those levels."""
        zones = [piece for piece in self.terrain if piece.light is not None]
        return Areas.of([zone.shape for zone in zones]), np.array([zone.light for zone in zones], np.int64)

    @cached_property
    def raised(self) -> Areas:
        """The high ground, packed for kernels."""
        return Areas.of([piece.shape for piece in self.terrain if piece.raised])

    def _areas(self, *kinds: Terrain) -> Areas:
        return Areas.of(self.shapes(*kinds))

    def _walls(self, opened: Doors) -> Areas:
        return Areas.of(self.shapes(*OPAQUE, opened=opened | self.barred))

    def _solids(self, opened: Doors) -> Areas:
        return Areas.of(self.shapes(*SOLID, opened=opened))

    def _mesh(self, opened: Doors) -> Mesh:
        return build_mesh(self.table, self.shapes(*OPAQUE, opened=opened | self.barred))

    def _pathfinder(self, opened: Doors, radius: float, slow_cost: float, hurdle_cost: float) -> Pathfinder:
        ground = self.shapes(*SOLID, opened=opened), self.shapes(*SLOW), self.shapes(Terrain.LOW_WALL)
        return Pathfinder(Going(self.table, *ground, slow_cost, hurdle_cost), radius)
