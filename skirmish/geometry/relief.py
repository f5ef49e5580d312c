"""All on a table that has a height, packed for kernels. Heights here are above the table top."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from skirmish.geometry.areas import HEIGHT, Areas, touching
from skirmish.geometry.jit import Floats, inner, kernel
from skirmish.geometry.shapes import SLACK, Edge, Shape, towards

X, Y, REACH, HIGHEST, FIRST, LAST = range(6)  # a block: the circle round it, its top, and its rows of edges
AX, AY, BX, BY, RADIUS, TOP, PART, BLOCK, STUFF = range(9)  # an edge
THIN, FILLED, WOOD = range(3)  # its stuff


class Part(NamedTuple):
    """A shape with upright sides and a flat top."""

    shape: Shape
    top: float


class Block(NamedTuple):
    """One thing that can break a line. It has a part for each level of ground that it stands on."""

    parts: Sequence[Part]
    is_wood: bool = False


class Statures(NamedTuple):
    """The inches that the rules of height go by."""

    model: float = 1.25  # unless its base is wider
    light: float = 0.25  # of a loose one, above its ground
    wood_depth: float = 2.0  # the most that a line can pass through
    screen: float = 1.0  # of a low wall or foliage


class Relief(NamedTuple):
    """The surfaces that can be stood on, lowest first, and the blocks with their edges."""

    surfaces: Areas
    blocks: Floats
    edges: Floats
    statures: Statures

    @classmethod
    def of(cls, surfaces: Sequence[Part], blocks: Sequence[Block], statures: Statures) -> "Relief":
        """Blocks are numbered in the order given."""
        rows = []
        edges: list[tuple[float, ...]] = []
        for number, block in enumerate(blocks):
            first = len(edges)
            for shape, top in block.parts:
                stuff = WOOD if block.is_wood else FILLED if shape.is_area else THIN
                part = len(edges)
                # A line that only grazes a top is not broken.
                edges += [(*edge, shape.radius, top - SLACK, part, number, stuff) for edge in _sealed(shape)]
            rows.append((*_circle_round(block), max(top for _, top in block.parts) - SLACK, first, len(edges)))
        packed = np.array(rows, float).reshape(-1, 6), np.array(edges, float).reshape(-1, 9)
        return cls(with_tops(sorted(surfaces, key=lambda part: part.top)), *packed, statures)


def with_tops(parts: Sequence[Part]) -> Areas:
    """Packed in the order given."""
    return Areas.of([shape for shape, _ in parts], [top for _, top in parts])


def _sealed(shape: Shape) -> Sequence[Edge]:
    """A line's edges are made a hair longer, so that a joint lets nothing through."""
    if shape.is_area:
        return shape.edges
    ends = (((ax, ay), (bx, by)) for ax, ay, bx, by in shape.edges)
    return [(*towards(a, b, -SLACK), *towards(b, a, -SLACK)) for a, b in ends]


def _circle_round(block: Block) -> tuple[float, float, float]:
    lefts, tops, rights, bottoms = zip(*(shape.bounds for shape, _ in block.parts), strict=True)
    middle = (min(lefts) + max(rights)) / 2, (min(tops) + max(bottoms)) / 2
    reach = max(math.dist(middle, point) + shape.radius for shape, _ in block.parts for point in shape.points)
    return *middle, reach + 2 * SLACK


FLAT = Relief.of((), (), Statures())


@inner
def ground_at(surfaces: Areas, x: float, y: float) -> float:
    """The height of the surface there."""
    highest = touching(surfaces, x, y, x, y, SLACK)
    return surfaces.shapes[highest, HEIGHT] if highest >= 0 else 0.0


@kernel
def grounds_at(surfaces: Areas, spots: Floats) -> Floats:
    """The same, for each row that begins with an x and a y."""
    grounds = np.empty(len(spots))
    for s in range(len(spots)):
        grounds[s] = ground_at(surfaces, spots[s, 0], spots[s, 1])
    return grounds


def stature(statures: Statures, radius: float) -> float:
    """How far above its ground is the top of a model on that base. What has no base is a loose light."""
    return max(statures.model, 2 * radius) if radius else statures.light


stature_of = inner(stature)  # the same, for kernels
