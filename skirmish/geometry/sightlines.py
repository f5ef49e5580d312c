"""What can be seen from a point: the visibility polygon, and how much of a model shows."""

import math

import numpy as np

from skirmish.geometry.crests import depth_of_ray, hidden_strips
from skirmish.geometry.fans import fill_turns, recall, spread
from skirmish.geometry.in_the_way import (
    WHOLLY_HIDDEN,
    Look,
    Scratch,
    add_edges,
    edges_in_the_way,
    scratch_for,
    sort_blocks,
)
from skirmish.geometry.jit import Floats, Ints, Records, helper, inner, kernel
from skirmish.geometry.mesh import CORNERS_KEPT, EYES_KEPT, Mesh
from skirmish.geometry.relief import Relief, ground_at, grounds_at, stature_of
from skirmish.geometry.scanning import INSIDE, ON_AN_EDGE, scan, window_round
from skirmish.geometry.shapes import SLACK, Disc, Point
from skirmish.geometry.spans import outside
from skirmish.geometry.widths import share_of_width, snapped

# The rules ask only whether all of a model's height shows, or half. These stand for the shares between.
OVER_HALF = 0.75
UNDER_HALF = 0.25
MOST_STRIPS = 64
EVERYWHERE = -math.inf, -math.inf, math.inf, math.inf
Walls = tuple[Floats, Floats, Floats, Floats]  # the first four things that `share_of_width` takes


def visibility_polygon(mesh: Mesh, eye: Point) -> Floats:
    """The outline of all that the mesh's walls let the eye see; empty from inside one."""
    return _polygon(mesh, float(eye[0]), float(eye[1]))


@kernel
def _polygon(mesh: Mesh, x: float, y: float) -> Floats:
    outline = np.empty((spread(mesh, x, y), 2))
    for i in range(len(outline)):
        outline[i, 0], outline[i, 1] = mesh.fan[i, 0] + x, mesh.fan[i, 1] + y
    return outline


@kernel
def shares(mesh: Mesh, relief: Relief, eyes: Floats, bases: Floats) -> Floats:
    """For each eye and each base, the share of that model that shows: of its width or its height, whichever is less.

    Both are rows of x, y and radius, and an eye with no radius is a loose light.
    Zero means that there is no line. No base may overlap a wall.
    """
    shown = np.empty((len(eyes), len(bases)))
    shades = np.empty((len(mesh.pillars) + MOST_STRIPS, 2))
    spare_turns = np.empty(len(mesh.fan) // 2)
    scratch = scratch_for(relief)
    feet = grounds_at(relief.surfaces, bases)
    widest = 0.0
    for b in range(len(bases)):
        widest = max(widest, bases[b, 2])
    for e in range(len(eyes)):
        x, y = eyes[e, 0], eyes[e, 1]
        slot = int(x * 7919.1 + y * 104729.3 + 613 * mesh.number) & (EYES_KEPT - 1)
        count = recall(mesh, x, y, slot, spare_turns)
        is_kept = count <= CORNERS_KEPT
        fan = mesh.kept_fans[slot] if is_kept else mesh.fan
        turns = (mesh.kept_turns[slot] if is_kept else spare_turns)[: count // 2]
        kept = mesh.kept_eyes
        left = kept[slot, 4]
        right = kept[slot, 5]
        top = kept[slot, 6]
        bottom = kept[slot, 7]
        for b in range(len(bases)):
            dx = bases[b, 0] - x
            dy = bases[b, 1] - y
            radius = bases[b, 2]
            if count and left - radius < dx < right + radius and top - radius < dy < bottom + radius:
                shown[e, b] = share_of_width(fan, turns, mesh.pillars, shades, 0, x, y, dx, dy, radius)
            else:
                shown[e, b] = 0.0
        if len(relief.blocks) and sort_blocks(relief, scratch, x, y, (left, top, right, bottom), widest):
            z = _height_of_eye(relief, x, y, eyes[e, 2])
            walls = fan, turns, mesh.pillars, shades
            for b in range(len(bases)):
                if shown[e, b]:
                    look = _look(relief, x, y, z, bases[b, 0] - x, bases[b, 1] - y, bases[b, 2], feet[b])
                    shown[e, b] = _past_heights(relief, scratch, look, shown[e, b], walls, False)
    return shown


@kernel
def shares_on_lattice(
    mesh: Mesh, relief: Relief, eye: Disc, reach: float, radius: float, step: float, room: Records, feet: Floats,
    roughly: bool,
) -> tuple[Ints, Floats]:  # fmt: skip
    """The cells with room, within reach, at whose middle a model shows to the eye; and how much of it, as `shares`.

    Only a base that a shadow's edge crosses needs working out. `roughly` spares that too, and gives it as a half.
    """
    x, y, base = eye
    count = spread(mesh, x, y)
    fan = mesh.fan
    turns = np.empty(count // 2)
    fill_turns(fan, count, turns)
    window = window_round(x, y, reach, step, room.shape)
    marks = scan(fan[:count], x, y, radius, step, window)
    shades = np.empty((len(mesh.pillars) + MOST_STRIPS, 2))
    cells = np.empty(marks.size, np.int64)
    shown = np.empty(marks.size)
    scratch = scratch_for(relief)
    has_heights = sort_blocks(
        relief, scratch, x, y, (-reach - radius, -reach - radius, reach + radius, reach + radius), radius
    )
    z = _height_of_eye(relief, x, y, base)
    walls = fan, turns, mesh.pillars, shades
    found = 0
    for column in range(window[0], window[1] if count else 0):
        dx = (column + 0.5) * step - x
        before = found
        for row in range(window[2], window[3]):
            mark = marks[column - window[0], row - window[2]]
            dy = (row + 0.5) * step - y
            if not mark or not room[column, row] or dx * dx + dy * dy > reach * reach:
                continue
            share = 1.0 if mark == INSIDE else 0.5
            if len(mesh.pillars) or (mark != INSIDE and not (roughly and mark & (INSIDE | ON_AN_EDGE))):
                share = share_of_width(fan, turns, mesh.pillars, shades, 0, x, y, dx, dy, radius)
            cells[found] = column * room.shape[1] + row
            shown[found] = share
            found += share > 0.0
        if has_heights:
            past_walls, found = range(before, found), before
            for k in past_walls:
                row = cells[k] - column * room.shape[1]
                look = _look(relief, x, y, z, dx, (row + 0.5) * step - y, radius, feet[column, row])
                cells[found], shown[found] = cells[k], _past_heights(relief, scratch, look, shown[k], walls, roughly)
                found += shown[found] > 0.0
    return cells[:found], shown[:found]


@kernel
def heads_in_view(relief: Relief, eye: Disc, spots: Floats) -> Records:
    """At which spots no height hides the middle of an ordinary model's top. Walls with no height are left out."""
    x, y, base = eye
    scratch = scratch_for(relief)
    sort_blocks(relief, scratch, x, y, EVERYWHERE, SLACK)
    z = _height_of_eye(relief, x, y, base)
    feet = grounds_at(relief.surfaces, spots)
    in_view = np.empty(len(spots), np.bool_)
    for s in range(len(spots)):
        look = _look(relief, x, y, z, spots[s, 0] - x, spots[s, 1] - y, SLACK, feet[s])
        edges = edges_in_the_way(relief, scratch, look) if look.far > SLACK else 0
        in_view[s] = edges == 0 or (
            edges != WHOLLY_HIDDEN and depth_of_ray(scratch, edges, look, look.head, 0.0) <= relief.statures.wood_depth
        )
    return in_view


@kernel
def shares_past_each(relief: Relief, eye: Disc, base: Disc) -> Floats:
    """For each block, the share of the model that would show if nothing else were in the way."""
    x, y = eye[:2]
    scratch = scratch_for(relief)
    z = _height_of_eye(relief, x, y, eye[2])
    look = _look(relief, x, y, z, base[0] - x, base[1] - y, base[2], ground_at(relief.surfaces, base[0], base[1]))
    shown = np.ones(len(relief.blocks))
    no_walls = np.empty((0, 2)), np.empty(0), np.empty((0, 3)), np.empty((MOST_STRIPS, 2))
    for block in range(len(shown)):
        edges = add_edges(relief, block, look, scratch.edges, 0)
        if edges:
            shown[block] = 0.0 if edges < 0 else _over_edges(relief, scratch, edges, look, 1.0, no_walls, False)
    return shown


@inner
def _height_of_eye(relief: Relief, x: float, y: float, radius: float) -> float:
    return ground_at(relief.surfaces, x, y) + stature_of(relief.statures, radius)


@inner
def _look(relief: Relief, x: float, y: float, z: float, dx: float, dy: float, radius: float, foot: float) -> Look:
    far = math.sqrt(dx * dx + dy * dy)
    return Look(x, y, z, dx / far, dy / far, far, radius, foot, foot + stature_of(relief.statures, radius))


@inner
def _past_heights(
    relief: Relief, scratch: Scratch, look: Look, past_walls: float, walls: Walls, top_only: bool
) -> float:
    """The share of the model that shows, given the share that shows past the walls with no height."""
    edges = edges_in_the_way(relief, scratch, look) if look.far > look.radius else 0
    if edges == WHOLLY_HIDDEN:
        return 0.0
    return _over_edges(relief, scratch, edges, look, past_walls, walls, top_only) if edges else past_walls


@helper
def _over_edges(
    relief: Relief, scratch: Scratch, edges: int, look: Look, past_walls: float, walls: Walls, top_only: bool
) -> float:
    x, y, _, ux, uy, far, radius, foot, head = look
    fan, turns, pillars, shades = walls
    width = 0.0
    for level in (head, foot, (head + foot) / 2):
        hidden = hidden_strips(scratch, edges, look, level, relief.statures.wood_depth, shades[:MOST_STRIPS])
        shown = past_walls * snapped(outside(-radius, radius, shades, hidden) / (2 * radius))
        if 0.0 < shown < past_walls < 1.0:
            shown = share_of_width(fan, turns, pillars, shades, hidden, x, y, ux * far, uy * far, radius)
        if level == head:
            width = shown
            if top_only or width < 0.5:
                return width
        elif level == foot and shown == past_walls:
            return width
    return min(width, OVER_HALF if shown else UNDER_HALF)
