"""The terrain, and the geometry that is worked out from it once and then kept."""

from functools import cache, cached_property, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from skirmish.engine.heights import Heights
from skirmish.engine.terrain import LANDMARKS, OPAQUE, SLOW, SOLID, Piece, Terrain
from skirmish.geometry.areas import Areas
from skirmish.geometry.footing import Going
from skirmish.geometry.jit import Floats, Ints
from skirmish.geometry.ledges import Crossing, crossings_of
from skirmish.geometry.mesh import Mesh, build_mesh
from skirmish.geometry.paths import NO_BASES, Pathfinder
from skirmish.geometry.relief import Block, Relief, Statures, with_tops
from skirmish.geometry.shapes import Point, Shape

Doors = frozenset[int]  # the open ones, by their place in the terrain
Tolls = frozenset[tuple[float, bool, float]]  # a ledge's rise, whether by a ladder, and the Move that it takes


class Battlefield:
    """A table and its terrain. Walls, solids, meshes and paths depend on the open doors."""

    def __init__(self, table: Point, terrain: tuple[Piece, ...]) -> None:
        self.table = table
        self.terrain = terrain
        self.doors = [number for number, piece in enumerate(terrain) if piece.kind is Terrain.DOOR]
        self.open_at_first: Doors = frozenset(number for number in self.doors if terrain[number].open)
        self.barred: Doors = frozenset(number for number in self.doors if terrain[number].barred)
        self.heights = Heights(terrain)
        self.areas = cache(self._areas)
        self.walls = lru_cache(64)(self._walls)
        self.solids = lru_cache(64)(self._solids)
        self.mesh = lru_cache(64)(self._mesh)
        self.mesh_on_foot = lru_cache(64)(self._mesh_on_foot)
        self.blocks = lru_cache(64)(self._blocks)
        self.relief = lru_cache(64)(self._relief)
        self.skyline = lru_cache(64)(self._skyline)
        self.crossings = cache(self._crossings)
        self.pathfinder = lru_cache(64)(self._pathfinder)

    def pieces(self, *kinds: Terrain, opened: Doors = frozenset()) -> list[Piece]:
        """Those of these kinds, leaving out the doors that are open."""
        return [piece for number, piece in enumerate(self.terrain) if piece.kind in kinds and number not in opened]

    def shapes(self, *kinds: Terrain, opened: Doors = frozenset()) -> list[Shape]:
        """Of the pieces of these kinds, leaving out the doors that are open and whatever is under a roof."""
        return [shape for piece in self.pieces(*kinds, opened=opened) for shape in self.heights.in_the_way(piece)]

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

    @cached_property
    def ledges(self) -> Areas:
        """The edges of roofs, packed for kernels. The height of each is its rise."""
        return Areas.of(self.heights.edges, [ledge.rise for ledge in self.heights.ledges])

    def _areas(self, *kinds: Terrain) -> Areas:
        return Areas.of(self.shapes(*kinds))

    def _walls(self, opened: Doors) -> Areas:
        return Areas.of(self.shapes(*OPAQUE, opened=opened | self.barred))

    def _solids(self, opened: Doors) -> Areas:
        return Areas.of([*self.shapes(*SOLID, opened=opened), *self.heights.edges])

    def _mesh(self, opened: Doors) -> Mesh:
        """Of the walls that break every line."""
        walls = self.pieces(*OPAQUE, opened=opened | self.barred)
        return build_mesh(self.table, [wall.shape for wall in walls if wall.height is None])

    def _mesh_on_foot(self, opened: Doors) -> Mesh:
        """As if no wall or roof could be seen over."""
        if self.heights.are_absent:
            return self.mesh(opened)
        return build_mesh(self.table, [*self.shapes(*OPAQUE, opened=opened | self.barred), *self.heights.edges])

    def _blocks(self, opened: Doors) -> list[tuple[Piece, Block]]:
        """All that breaks some lines and not others."""
        pieces = self.pieces(*LANDMARKS, *OPAQUE, opened=opened | self.barred)
        return self.heights.blocks([piece for piece in pieces if piece.height is not None])

    def _relief(self, opened: Doors, statures: Statures) -> Relief:
        return Relief.of(self.heights.surfaces, [block for _, block in self.blocks(opened)], statures)

    def _skyline(self, opened: Doors) -> Areas:
        """All that could stop a throw, each with the height of its top."""
        pieces = self.pieces(Terrain.HILL, Terrain.ROOF, *OPAQUE, opened=opened | self.barred)
        return with_tops([part for piece in pieces for part in self.heights.parts_of(piece)])

    def _crossings(self, radius: float) -> dict[tuple[Point, Point], Crossing]:
        """By the foot and head of each, and again by its head and foot."""
        fits = partial(self.has_room, frozenset(self.doors), radius=radius)
        found = crossings_of(self.heights.ledges, self.shapes(Terrain.LADDER), radius, fits)
        return {ends: each for each in found for ends in ((each.foot, each.head), (each.head, each.foot))}

    def _pathfinder(
        self, opened: Doors, radius: float, slow_cost: float, hurdle_cost: float, tolls: Tolls = frozenset()
    ) -> Pathfinder:
        """It crosses only the ledges that have a toll."""
        ground = self.shapes(*SOLID, opened=opened), self.shapes(*SLOW), self.shapes(Terrain.LOW_WALL)
        toll_of = {(rise, by_ladder): toll for rise, by_ladder, toll in tolls}
        climbs = [
            (each.foot, each.head, toll_of[each.rise, each.by_ladder])
            for each in dict.fromkeys(self.crossings(radius).values())
            if (each.rise, each.by_ladder) in toll_of
        ]
        return Pathfinder(Going(self.table, *ground, slow_cost, hurdle_cost, self.heights.edges, climbs), radius)
