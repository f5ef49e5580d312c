"""How high each piece of terrain stands. A hill is measured from the table, and all else from the hill under it."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.engine.terrain import GROUND, LANDMARKS, Piece, Terrain
from skirmish.geometry.areas import Areas
from skirmish.geometry.jit import Floats
from skirmish.geometry.ledges import Ledge, ledges_of
from skirmish.geometry.relief import Block, Part, grounds_at, with_tops
from skirmish.geometry.shapes import SLACK, Point, Shape, shapes_in

FLUSH = 0.05  # inches from a roof's edge, within which a wall is taken to be the roof's own


class Heights:
    """Of one table's terrain."""

    def __init__(self, terrain: Sequence[Piece]) -> None:
        self.hills = [Part(piece.shape, piece.height or 0.0) for piece in terrain if piece.kind is Terrain.HILL]
        self.roofs = [Part(piece.shape, self.top_of(piece)) for piece in terrain if piece.kind is Terrain.ROOF]
        self.surfaces = sorted(self.hills + self.roofs, key=lambda part: part.top)
        self.are_absent = all(piece.height is None for piece in terrain)

    def at(self, point: Point) -> float:
        """The height of the surface there."""
        return self.at_each(np.array([point], float)).item() if self.surfaces else 0.0

    def at_each(self, spots: Floats) -> Floats:
        """The same, for many."""
        return grounds_at(self.packed, np.ascontiguousarray(spots))

    def climbs_between(self, spots: Floats, others: Floats) -> Floats:
        """From each of the spots to each of the others: how far it is up or down, if either is on a roof."""
        if not self.roofs:
            return np.zeros((len(spots), len(others)))
        (here, there), tops = map(self.at_each, (spots, others)), [top for _, top in self.roofs]
        return np.asarray(np.abs(here[:, None] - there) * (np.isin(here, tops)[:, None] | np.isin(there, tops)))

    @cached_property
    def packed(self) -> Areas:
        """The surfaces, for kernels."""
        return with_tops(self.surfaces)

    @cached_property
    def ledges(self) -> list[Ledge]:
        """The edges of roofs, which a base cannot stand across."""
        return ledges_of(self.hills, self.roofs)

    @property
    def edges(self) -> list[Shape]:
        """Just their shapes."""
        return [ledge.shape for ledge in self.ledges]

    def top_of(self, piece: Piece) -> float:
        """Above the table, at its middle. It is endless for a piece with no height."""
        if piece.height is None:
            return math.inf
        if piece.kind is Terrain.HILL:
            return piece.height
        x, y = piece.shape.core.centroid.coords[0]
        return piece.height + max((top for hill, top in self.hills if hill.comes_within((x, y), SLACK)), default=0.0)

    def parts_of(self, piece: Piece) -> list[Part]:
        """A roof is level, but a wall or a wood follows the ground."""
        if piece.height is None or piece.kind in (Terrain.HILL, Terrain.ROOF):
            return [Part(piece.shape, self.top_of(piece))]
        return [part for shape in self.uncovered(piece) for part in standing_on(self.hills, shape, piece.height)]

    def uncovered(self, piece: Piece) -> list[Shape]:
        """Ground, such as a river, stops at the edge of a roof or a bridge, unless all of it is up there."""
        over = [roof for roof, _ in self.roofs if piece.kind in GROUND and roof.outline.intersects(piece.shape.outline)]
        if not over or _is_on(piece, *over):
            return [piece.shape]
        return _without_holes(_finely(piece.shape).difference(shapely.union_all([_finely(roof) for roof in over])))

    def buried_under(self, piece: Piece) -> float | None:
        """The height of the surface that hides all of it, if one is higher than its top."""
        higher = (top for shape, top in self.surfaces if top > self.top_of(piece) + SLACK and _is_on(piece, shape))
        return max(higher, default=None)

    def is_under_a_roof(self, piece: Piece) -> bool:
        """Whether it is a wall that only holds a roof up, and so is in nobody's way."""
        if piece.height is None or piece.kind in LANDMARKS or not self.roofs:
            return False
        return _is_on(piece, *(roof for roof, top in self.roofs if top >= self.top_of(piece) - SLACK))

    def in_the_way(self, piece: Piece) -> list[Shape]:
        """What a model could meet of it."""
        return [] if self.is_under_a_roof(piece) else self.uncovered(piece)

    def blocks(self, pieces: Sequence[Piece]) -> list[tuple[Piece, Block]]:
        """Each of these pieces as it breaks lines. Woods that touch are one, and go by the first of them."""
        woods = [piece for piece in pieces if piece.kind is Terrain.WOOD]
        found = [(piece, Block(self.parts_of(piece))) for piece in pieces if piece.kind is not Terrain.WOOD]
        for forest in shapely.get_parts(shapely.union_all([wood.shape.outline.buffer(FLUSH) for wood in woods])):
            if its := [wood for wood in woods if forest.intersects(wood.shape.outline)]:
                found.append((its[0], Block([part for wood in its for part in self.parts_of(wood)], is_wood=True)))
        return [(piece, block) for piece, block in found if block.parts]


def standing_on(surfaces: Sequence[Part], shape: Shape, height: float) -> list[Part]:
    """The whole shape on the table, and again whatever of it is on each surface. The lower parts are buried."""
    parts = [Part(shape, height)]
    outline = _finely(shape) if surfaces else shape.core
    for surface, top in sorted(surfaces, key=lambda part: part.top):
        ground = _finely(surface).buffer(SLACK, join_style="mitre")
        if ground.covers(outline):
            parts = [Part(shape, top + height)]
        else:
            parts += [Part(each, top + height) for each in shapes_in(ground.intersection(outline))]
    return parts


def _finely(shape: Shape) -> BaseGeometry:
    """Its outline, true to a three-thousandth of any radius."""
    return shape.core.buffer(shape.radius, quad_segs=32) if shape.radius else shape.core


def _is_on(piece: Piece, *surfaces: Shape) -> bool:
    whole = shapely.union_all([surface.outline for surface in surfaces])
    return bool(whole.buffer(FLUSH, join_style="mitre").covers(piece.shape.outline))


def _without_holes(area: BaseGeometry) -> list[Shape]:
    """A shape cannot have one, so a polygon that does is cut in two through it."""
    found = []
    for part in shapely.get_parts(area):
        if isinstance(part, shapely.Polygon) and part.interiors:
            left, top, _, bottom = part.bounds
            west = shapely.box(left, top, part.interiors[0].centroid.x, bottom)
            found += _without_holes(part.intersection(west)) + _without_holes(part.difference(west))
        else:
            found += shapes_in(part)
    return found
