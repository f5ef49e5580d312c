"""Sifts a table's heights down to the few edges that lie between one eye and one model."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.geometry.fans import SECTORS, sector_of
from skirmish.geometry.jit import Floats, Ints, helper, inner, kernel
from skirmish.geometry.relief import (
    AX,
    AY,
    BX,
    BY,
    FIRST,
    HIGHEST,
    LAST,
    PART,
    RADIUS,
    REACH,
    STUFF,
    THIN,
    TOP,
    WOOD,
    Relief,
    X,
    Y,
)
from skirmish.geometry.shapes import Edge

RINGS = 24  # blocks are put roughly in order of distance, which is far quicker than sorting them
RING_WIDTH = 3.0
NO_NEARER = 2  # the column of a nearby block, after its x and y
WHOLLY_HIDDEN = -1


class Look(NamedTuple):
    """From an eye to a model, which is an upright drum. `ux` and `uy` are one inch of the way there."""

    x: float
    y: float
    z: float
    ux: float
    uy: float
    far: float  # to the drum's centre, on the flat
    radius: float
    foot: float
    head: float


class Scratch(NamedTuple):
    """Room to work in."""

    nearby: Floats  # blocks, measured from the eye
    first_in_ring: Ints
    next_in_ring: Ints
    sectors: Ints
    counts: Ints  # of blocks in each sector
    edges: Floats  # measured along the look and across it
    turning_points: Floats
    crossings: Floats
    spans: Floats


@kernel
def scratch_for(relief: Relief) -> Scratch:
    """Enough for any look over it."""
    blocks, edges = len(relief.blocks), len(relief.edges)
    return Scratch(
        np.empty((blocks, 3)),
        np.empty(RINGS, np.int64),
        np.empty(blocks, np.int64),
        np.empty((SECTORS, blocks), np.int64),
        np.empty(SECTORS, np.int64),
        np.empty((edges, 9)),
        np.empty(6 * edges + 2),
        np.empty(2 * edges + 1),
        np.empty((edges + 1, 2)),
    )


@helper
def sort_blocks(relief: Relief, scratch: Scratch, x: float, y: float, box: Edge, widest: float) -> bool:
    """By sector round the eye, list the blocks that reach into a box, nearest first. Returns whether there are any.

    The box is measured from the eye, and `widest` is the radius of the largest base that will be looked at.
    """
    blocks, nearby = relief.blocks, scratch.nearby
    left, top, right, bottom = box
    first_in_ring, next_in_ring = scratch.first_in_ring, scratch.next_in_ring
    for ring in range(RINGS):
        first_in_ring[ring] = -1
    has_any = False
    for b in range(len(blocks)):
        dx, dy, reach = blocks[b, X] - x, blocks[b, Y] - y, blocks[b, REACH]
        if left - reach < dx < right + reach and top - reach < dy < bottom + reach:
            ring = min(RINGS - 1, int(max(0.0, math.sqrt(dx * dx + dy * dy) - reach) / RING_WIDTH))
            nearby[b, X], nearby[b, Y], nearby[b, NO_NEARER] = dx, dy, ring * RING_WIDTH
            next_in_ring[b], first_in_ring[ring] = first_in_ring[ring], b
            has_any = True
    for sector in range(SECTORS):
        scratch.counts[sector] = 0
    for ring in range(RINGS):
        b = first_in_ring[ring]
        while b >= 0:
            _list_in_its_sectors(scratch, b, nearby[b, X], nearby[b, Y], blocks[b, REACH] + widest)
            b = next_in_ring[b]
    return has_any


@inner
def _list_in_its_sectors(scratch: Scratch, block: int, dx: float, dy: float, reach: float) -> None:
    first, last = 0, SECTORS - 1
    if dx * dx + dy * dy > reach * reach:
        tangent = math.sqrt(dx * dx + dy * dy - reach * reach)
        first = sector_of(dx * tangent + dy * reach, dy * tangent - dx * reach)
        last = sector_of(dx * tangent - dy * reach, dy * tangent + dx * reach)
    for step in range((last - first) % SECTORS + 1):
        sector = (first + step) % SECTORS
        scratch.sectors[sector, scratch.counts[sector]] = block
        scratch.counts[sector] += 1


@inner
def edges_in_the_way(relief: Relief, scratch: Scratch, look: Look) -> int:
    """List in `scratch.edges` all that may hide any of the model. Returns their count, or WHOLLY_HIDDEN."""
    nearby, blocks = scratch.nearby, relief.blocks
    sector = sector_of(look.ux, look.uy)
    count = 0
    for k in range(scratch.counts[sector]):
        b = scratch.sectors[sector, k]
        if nearby[b, NO_NEARER] > look.far + look.radius:
            break
        ahead = nearby[b, X] * look.ux + nearby[b, Y] * look.uy
        aside = nearby[b, Y] * look.ux - nearby[b, X] * look.uy
        reach = blocks[b, REACH] + look.radius
        if (abs(aside) < reach) & (ahead < look.far + reach) & (blocks[b, HIGHEST] > min(look.z, look.foot)):
            count = add_edges(relief, b, look, scratch.edges, count)
            if count == WHOLLY_HIDDEN:
                break
    return count


@inner
def add_edges(relief: Relief, block: int, look: Look, found: Floats, count: int) -> int:
    """The same for one block. Each edge is turned so that x runs along the look and y across it."""
    edges = relief.edges
    x, y, z, ux, uy, far, radius, foot, head = look
    spread = radius / math.sqrt(far * far - radius * radius)  # of the two rays that graze the base
    before = count
    bars_from = 0  # the side on which a run of edges began that hide all behind them
    for e in range(int(relief.blocks[block, FIRST]), int(relief.blocks[block, LAST])):
        ax = (edges[e, AX] - x) * ux + (edges[e, AY] - y) * uy
        ay = (edges[e, AY] - y) * ux - (edges[e, AX] - x) * uy
        bx = (edges[e, BX] - x) * ux + (edges[e, BY] - y) * uy
        by = (edges[e, BY] - y) * ux - (edges[e, BX] - x) * uy
        wide = edges[e, RADIUS] * (1 + spread)
        a_side = int(ay - ax * spread > wide) - int(ay + ax * spread < -wide)
        b_side = int(by - bx * spread > wide) - int(by + bx * spread < -wide)
        run_began, bars_from = bars_from, 0
        if max(ax, bx) < -wide or a_side * b_side > 0:
            continue
        if edges[e, STUFF] != WOOD:
            nearest, farthest = min(ax, bx) - wide, max(ax, bx) + wide
            if edges[e, STUFF] == THIN and nearest > far + radius:
                continue
            if is_passed_over(look, foot, edges[e, TOP], nearest, farthest):
                continue
            lift = edges[e, TOP] - z
            is_between = (nearest > 0.0) & (farthest < far - radius)
            if (
                is_between
                & (lift * (far - radius) > (head - z) * farthest)
                & (lift * (far + radius) > (head - z) * nearest)
            ):
                is_joined = count > before and found[count - 1, PART] == edges[e, PART]
                bars_from = a_side or run_began * is_joined
                if bars_from * b_side < 0:
                    return WHOLLY_HIDDEN
        found[count, AX], found[count, AY], found[count, BX], found[count, BY] = ax, ay, bx, by
        for column in range(RADIUS, STUFF + 1):
            found[count, column] = edges[e, column]
        count += 1
    return count


@inner
def is_passed_over(look: Look, level: float, top: float, nearest: float, farthest: float) -> bool:
    """Whether every line to that level of the model clears an edge that lies between those distances along the look."""
    lift, rise = top - look.z, level - look.z
    if farthest >= look.far - look.radius:
        return False
    if rise < 0.0:
        return lift * (look.far - look.radius) <= rise * farthest
    return lift * (look.far + look.radius) <= rise * max(0.0, nearest)
