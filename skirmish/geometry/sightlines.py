"""What can be seen from a point: the visibility polygon, and how much of a base shows."""

import math

import numpy as np

from skirmish.geometry.grid import cell_at
from skirmish.geometry.jit import Floats, Ints, Records, inner, kernel
from skirmish.geometry.mesh import CORNERS_KEPT, EYES_KEPT, Mesh
from skirmish.geometry.scanning import INSIDE, ON_AN_EDGE, scan, window_round
from skirmish.geometry.shapes import Point

# Walls are thickened by a millionth of an inch, and a far shadow magnifies that. A share this
# close to a half or the whole is taken to be exactly so.
SHADOW_SLACK = 2e-4
ROUNDING = 1e-10


def visibility_polygon(mesh: Mesh, eye: Point) -> Floats:
    """The outline of all that the eye can see; empty from inside a wall."""
    return _polygon(mesh, float(eye[0]), float(eye[1]))


@kernel
def _polygon(mesh: Mesh, x: float, y: float) -> Floats:
    outline = np.empty((_spread(mesh, x, y), 2))
    for i in range(len(outline)):
        outline[i, 0], outline[i, 1] = mesh.fan[i, 0] + x, mesh.fan[i, 1] + y
    return outline


@kernel
def shares(mesh: Mesh, eyes: Floats, bases: Floats) -> Floats:
    """For each eye (x, y) and base (x, y, radius), the share of the base's width that shows.

    Zero means that there is no line. No base may overlap a wall.
    """
    shown = np.empty((len(eyes), len(bases)))
    shades = np.empty((len(mesh.pillars), 2))
    scratch = np.empty(len(mesh.fan) // 2)
    for e in range(len(eyes)):
        x, y = eyes[e, 0], eyes[e, 1]
        slot = int(x * 7919.1 + y * 104729.3 + 613 * mesh.number) & (EYES_KEPT - 1)
        count = _recall(mesh, x, y, slot, scratch)
        fan, turns = (mesh.kept_fans[slot], mesh.kept_turns[slot]) if count <= CORNERS_KEPT else (mesh.fan, scratch)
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
                shown[e, b] = _share(fan, turns[: count // 2], mesh.pillars, shades, x, y, dx, dy, radius)
            else:
                shown[e, b] = 0.0
    return shown


@kernel
def shares_on_lattice(
    mesh: Mesh, x: float, y: float, reach: float, radius: float, step: float, room: Records, roughly: bool
) -> tuple[Ints, Floats]:
    """The cells with room, within reach, at whose middle a base shows to the eye; and how much of it, as `shares`.

    Only a base that a shadow's edge crosses needs working out. `roughly` spares that too, and gives it as a half.
    """
    count = _spread(mesh, x, y)
    fan = mesh.fan
    turns = np.empty(len(mesh.fan) // 2)
    _fill_turns(fan, count, turns)
    window = window_round(x, y, reach, step, room.shape)
    marks = scan(fan[:count], x, y, radius, step, window)
    shades = np.empty((len(mesh.pillars), 2))
    cells = np.empty(marks.size, np.int64)
    shown = np.empty(marks.size)
    found = 0
    for column in range(window[0], window[1] if count else 0):
        dx = (column + 0.5) * step - x
        for row in range(window[2], window[3]):
            mark = marks[column - window[0], row - window[2]]
            dy = (row + 0.5) * step - y
            if not mark or not room[column, row] or dx * dx + dy * dy > reach * reach:
                continue
            share = 1.0 if mark == INSIDE else 0.5
            if len(shades) or (mark != INSIDE and not (roughly and mark & (INSIDE | ON_AN_EDGE))):
                share = _share(fan, turns[: count // 2], mesh.pillars, shades, x, y, dx, dy, radius)
            cells[found] = column * room.shape[1] + row
            shown[found] = share
            found += share > 0.0
    return cells[:found], shown[:found]


@inner
def _recall(mesh: Mesh, x: float, y: float, slot: int, turns: Floats) -> int:
    """Count the corners of the eye's fan, and see that it is in its slot; or in the scratch, if too large."""
    eyes = mesh.kept_eyes
    if eyes[slot, 0] == x and eyes[slot, 1] == y and eyes[slot, 2] == mesh.number and eyes[slot, 3] <= CORNERS_KEPT:
        return int(eyes[slot, 3])
    count = _spread(mesh, x, y)
    _fill_turns(mesh.fan, count, turns)
    left = right = top = bottom = 0.0
    for i in range(count):
        left, right = min(left, mesh.fan[i, 0]), max(right, mesh.fan[i, 0])
        top, bottom = min(top, mesh.fan[i, 1]), max(bottom, mesh.fan[i, 1])
    eyes[slot, 0] = x
    eyes[slot, 1] = y
    eyes[slot, 2] = mesh.number
    eyes[slot, 3] = count
    eyes[slot, 4] = left
    eyes[slot, 5] = right
    eyes[slot, 6] = top
    eyes[slot, 7] = bottom
    if count <= CORNERS_KEPT:
        for i in range(count):
            mesh.kept_fans[slot, i, 0], mesh.kept_fans[slot, i, 1] = mesh.fan[i, 0], mesh.fan[i, 1]
            mesh.kept_turns[slot, i // 2] = turns[i // 2]
    return count


@inner
def _fill_turns(fan: Floats, count: int, turns: Floats) -> None:
    """Where each wedge begins, never falling back."""
    for w in range(count // 2):
        turn = _turn(fan[2 * w, 0], fan[2 * w, 1])
        turns[w] = turns[w - 1] + max(0.0, _wrapped(turn - turns[w - 1] + 1) - 1) if w else turn


@inner
def _triangle_at(mesh: Mesh, x: float, y: float) -> int:
    """The triangle that holds the point, or -1."""
    corners, grid = mesh.corners, mesh.grid
    column, row = cell_at(grid, x, y)
    cell = row * grid.columns + column
    found, deepest = -1, -1e-11  # an eye on an edge may round to just outside both triangles
    for k in range(grid.starts[cell], grid.starts[cell + 1]):
        t = grid.members[k]
        ax, ay = corners[3 * t, 0] - x, corners[3 * t, 1] - y
        bx, by = corners[3 * t + 1, 0] - x, corners[3 * t + 1, 1] - y
        cx, cy = corners[3 * t + 2, 0] - x, corners[3 * t + 2, 1] - y
        depth = min(ax * by - ay * bx, bx * cy - by * cx, cx * ay - cy * ax)
        if depth > deepest:
            found, deepest = t, depth
            if depth > 0.0:
                break
    return found


@inner
def _after(edge: int) -> int:
    """The next edge round the same triangle."""
    return edge - 2 if edge % 3 == 2 else edge + 1


@inner
def _spread(mesh: Mesh, x: float, y: float) -> int:
    """Spread wedges of sight from triangle to triangle until each meets a wall.

    Writes the two far corners of each wedge into `mesh.fan`, relative to the eye, and counts them.
    """
    corners = mesh.corners
    onward = mesh.onward
    fan = mesh.fan
    stack = mesh.stack
    home = _triangle_at(mesh, x, y)
    if home < 0:
        return 0
    for i in range(3):
        stack[i, 0] = stack[i, 1] = 3 * home + 2 - i
        stack[i, 2] = _after(stack[i, 0])
    waiting, count = 3, 0
    while waiting and count < len(fan) - 1:
        waiting -= 1
        # Unsigned, so that no lookup checks for an index from the end.
        edge = np.uint64(stack[waiting, 0])
        right = np.uint64(stack[waiting, 1])
        left = np.uint64(stack[waiting, 2])
        rx, ry = corners[right, 0] - x, corners[right, 1] - y
        lx, ly = corners[left, 0] - x, corners[left, 1] - y
        while onward[edge, 0] >= 0:
            right_edge = np.uint64(onward[edge, 0])
            apex = np.uint64(onward[edge, 1])
            vx, vy = corners[apex, 0] - x, corners[apex, 1] - y
            if rx * vy - ry * vx <= 0.0:
                edge = apex
                continue
            if lx * vy - ly * vx < 0.0 and waiting < len(stack):
                stack[waiting, 0] = apex
                stack[waiting, 1] = apex
                stack[waiting, 2] = left
                waiting += 1
                left = apex
                lx = vx
                ly = vy
            edge = right_edge
        ax, ay = corners[edge, 0] - x, corners[edge, 1] - y
        end = _after(int(np.int64(edge)))
        wx, wy = corners[end, 0] - x - ax, corners[end, 1] - y - ay
        facing = ax * wy - ay * wx
        across_right = rx * wy - ry * wx
        across_left = lx * wy - ly * wx
        if across_right > 0.0 and across_left > 0.0:
            fan[count, 0] = rx * facing / across_right
            fan[count, 1] = ry * facing / across_right
            fan[count + 1, 0] = lx * facing / across_left
            fan[count + 1, 1] = ly * facing / across_left
            count += 2
    return count


@inner
def _share(
    fan: Floats, turns: Floats, pillars: Floats, shades: Floats, x: float, y: float, dx: float, dy: float, r: float
) -> float:
    """Add up the wedges that reach the base, as spans of its width from -r to r."""
    far = math.sqrt(dx * dx + dy * dy)
    if far <= r:
        return 1.0
    ux = dx / far
    uy = dy / far
    tangent = math.sqrt(far * far - r * r)
    rx, ry = ux * tangent + uy * r, uy * tangent - ux * r  # the two rays that graze the base
    lx, ly = ux * tangent - uy * r, uy * tangent + ux * r
    shown = 0.0
    shaded = -1
    right_turn = _turn(rx, ry)
    first = turns[0] + _wrapped(right_turn - turns[0] - 1e-9)
    last = first + _wrapped(_turn(lx, ly) - right_turn) + 2e-9
    low_wedge = 0
    high_wedge = len(turns)
    while high_wedge - low_wedge > 1:
        middle = (low_wedge + high_wedge) // 2
        low_wedge, high_wedge = (middle, high_wedge) if turns[middle] <= first else (low_wedge, middle)
    for wedge in range(low_wedge, low_wedge + len(turns)):
        laps = int(wedge >= len(turns))
        i = 2 * (wedge - laps * len(turns))
        if turns[i // 2] + 4 * laps > last:
            break
        px = fan[i, 0]
        py = fan[i, 1]
        qx = fan[i + 1, 0]
        qy = fan[i + 1, 1]
        p_right, q_right = rx * py - ry * px, rx * qy - ry * qx
        p_left, q_left = ly * px - lx * py, ly * qx - lx * qy
        if (max(p_right, q_right) <= 0.0) | (max(p_left, q_left) <= 0.0):
            continue
        start, stop = _clip(0.0, 1.0, p_right, q_right)
        start, stop = _clip(start, stop, p_left, q_left)
        if start >= stop:
            continue
        ax, ay = px + (qx - px) * start, py + (qy - py) * start
        bx, by = px + (qx - px) * stop, py + (qy - py) * stop
        mx, my = (ax + bx) / 2, (ay + by) / 2
        if mx * mx + my * my < mx * dx + my * dy:
            continue  # this wall stands in front of the base
        if shaded < 0:
            shaded = _shade(pillars, shades, x, y, ux, uy, far, r)
        low = far * (ux * ay - uy * ax) / math.sqrt(ax * ax + ay * ay)
        high = far * (ux * by - uy * bx) / math.sqrt(bx * bx + by * by)
        shown += _unshaded(low, high, shades, shaded)
    share = shown / (2 * r)
    if share > 1.0 - SHADOW_SLACK:
        return 1.0
    return 0.5 if abs(share - 0.5) < SHADOW_SLACK else share if share > ROUNDING else 0.0


@inner
def _turn(x: float, y: float) -> float:
    """Rises with the angle, by 4 in a whole turn, and is far cheaper."""
    slope = x / (abs(x) + abs(y) + 1e-300)
    return 1.0 - slope if y >= 0.0 else 3.0 + slope


@inner
def _wrapped(turn: float) -> float:
    """As `% 4`, which is slow."""
    return float(turn - 4.0 * np.floor(turn * 0.25))


@inner
def _clip(start: float, stop: float, at_0: float, at_1: float) -> tuple[float, float]:
    """Narrow a span to where a value that runs evenly from `at_0` to `at_1` is not negative."""
    if at_0 < 0.0:
        return max(start, at_0 / (at_0 - at_1)), stop
    if at_1 < 0.0:
        return start, min(stop, at_0 / (at_0 - at_1))
    return start, stop


@inner
def _shade(pillars: Floats, shades: Floats, x: float, y: float, ux: float, uy: float, far: float, r: float) -> int:
    """List the spans of the base's width that round walls hide."""
    count = 0
    for p in range(len(pillars)):
        px = pillars[p, 0] - x
        py = pillars[p, 1] - y
        radius = pillars[p, 2]
        ahead = px * ux + py * uy
        aside = ux * py - uy * px
        if abs(aside) > radius + r or ahead < -radius or ahead > far + radius:
            continue
        middle = math.atan2(aside, ahead)
        half = math.asin(min(1.0, radius / math.sqrt(px * px + py * py)))
        low = max(middle - half, -math.asin(r / far))
        high = min(middle + half, math.asin(r / far))
        ray = (low + high) / 2
        if low < high and (ahead - far) * math.cos(ray) + aside * math.sin(ray) < 0.0:
            shades[count, 0], shades[count, 1] = far * math.sin(low), far * math.sin(high)
            count += 1
    return count


@inner
def _unshaded(low: float, high: float, shades: Floats, count: int) -> float:
    """How much of the span from low to high lies outside the first `count` shades."""
    total = 0.0
    while low < high:
        shade_begins, shade_ends = high, low
        for s in range(count):
            if shades[s, 0] <= low:
                shade_ends = max(shade_ends, shades[s, 1])
            else:
                shade_begins = min(shade_begins, shades[s, 0])
        if shade_ends > low:
            low = shade_ends
        else:
            total += shade_begins - low
            low = shade_begins
    return total
