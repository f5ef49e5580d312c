"""Sifts a table's heights down to the few edges that lie between one eye and one model."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.geometry.jit import Floats, inner, kernel
from skirmish.geometry.relief import (
    AX,
    AY,
    BX,
    BY,
    FIRST,
    HIGHEST,
    LAST,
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

RINGS = 24  # blocks are put roughly in order of distance, which is far quicker than sorting them
RING_WIDTH = 3.0
NUMBER, NO_NEARER = 4, 5  # the columns of a nearby block, after its circle and its top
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
    unsorted: Floats
    ring_starts: Floats
    edges: Floats  # measured along the look and across it
    turning_points: Floats
    crossings: Floats
    spans: Floats


@kernel
def scratch_for(relief: Relief) -> Scratch:
    """Enough for any look over it."""
    blocks, edges = len(relief.blocks), len(relief.edges)
    return Scratch(
        np.empty((blocks, 6)),
        np.empty((blocks, 6)),
        np.empty(RINGS + 1),
        np.empty((edges, 9)),
        np.empty(6 * edges + 2),
        np.empty(2 * edges + 1),
        np.empty((edges + 1, 2)),
    )


@inner
def blocks_near(
    relief: Relief, scratch: Scratch, x: float, y: float, left: float, right: float, top: float, bottom: float
) -> int:
    """List in `scratch.nearby` those that reach into a box, which is measured from the eye. Returns their count."""
    blocks, unsorted, starts = relief.blocks, scratch.unsorted, scratch.ring_starts
    for ring in range(RINGS + 1):
        starts[ring] = 0
    count = 0
    for b in range(len(blocks)):
        dx, dy, reach = blocks[b, X] - x, blocks[b, Y] - y, blocks[b, REACH]
        if left - reach < dx < right + reach and top - reach < dy < bottom + reach:
            ring = min(RINGS - 1, int(max(0.0, math.sqrt(dx * dx + dy * dy) - reach) / RING_WIDTH))
            unsorted[count, X], unsorted[count, Y], unsorted[count, REACH] = dx, dy, reach
            unsorted[count, HIGHEST], unsorted[count, NUMBER] = blocks[b, HIGHEST], b
            unsorted[count, NO_NEARER] = ring * RING_WIDTH
            starts[ring + 1] += 1
            count += 1
    for ring in range(RINGS):
        starts[ring + 1] += starts[ring]
    for k in range(count):
        ring = int(unsorted[k, NO_NEARER] / RING_WIDTH)
        for column in range(6):
            scratch.nearby[int(starts[ring]), column] = unsorted[k, column]
        starts[ring] += 1
    return count


@inner
def edges_in_the_way(relief: Relief, scratch: Scratch, first: int, last: int, look: Look) -> int:
    """List in `scratch.edges` those of these nearby blocks that may hide any of the model. Returns their count.

    Each is turned so that x runs along the look and y across it.
    """
    nearby, edges, found = scratch.nearby, relief.edges, scratch.edges
    x, y, z, ux, uy, far, radius, foot, head = look
    count = 0
    for k in range(first, last if far > radius else first):
        if nearby[k, NO_NEARER] > far + radius:
            break
        ahead = nearby[k, X] * ux + nearby[k, Y] * uy
        aside = nearby[k, Y] * ux - nearby[k, X] * uy
        reach = nearby[k, REACH]
        is_elsewhere = (abs(aside) > reach + radius) | (ahead < -reach) | (ahead > far + radius + reach)
        if is_elsewhere or nearby[k, HIGHEST] <= min(z, foot):
            continue
        slant = far / math.sqrt(far * far - radius * radius)  # of the two rays that graze the base
        spread = slant * radius / far
        block = int(nearby[k, NUMBER])
        for e in range(int(relief.blocks[block, FIRST]), int(relief.blocks[block, LAST])):
            ax = (edges[e, AX] - x) * ux + (edges[e, AY] - y) * uy
            ay = (edges[e, AY] - y) * ux - (edges[e, AX] - x) * uy
            bx = (edges[e, BX] - x) * ux + (edges[e, BY] - y) * uy
            by = (edges[e, BY] - y) * ux - (edges[e, BX] - x) * uy
            wide = edges[e, RADIUS] * slant
            a_left, b_left = ay - ax * spread > wide, by - bx * spread > wide
            a_right, b_right = ay + ax * spread < -wide, by + bx * spread < -wide
            if (a_left & b_left) | (a_right & b_right) | (max(ax, bx) < -wide):
                continue
            if edges[e, STUFF] != WOOD:
                farthest = max(ax, bx) * slant + wide
                is_in_front = farthest < far - radius
                if is_in_front and edges[e, TOP] <= min(z, z + (foot - z) * farthest / (far - radius)):
                    continue
                if edges[e, STUFF] == THIN and min(ax, bx) > far + radius:
                    continue
                is_right_across = ((a_left & b_right) | (a_right & b_left)) and min(ax, bx) > 0.0
                if is_in_front and is_right_across and edges[e, TOP] > max(z, head):
                    return WHOLLY_HIDDEN
            found[count, AX], found[count, AY], found[count, BX], found[count, BY] = ax, ay, bx, by
            for column in range(RADIUS, STUFF + 1):
                found[count, column] = edges[e, column]
            count += 1
    return count
