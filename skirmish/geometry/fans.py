"""The fan of sight from an eye: wedges that spread through a mesh until each meets a wall."""

import numpy as np

from skirmish.geometry.grid import cell_at
from skirmish.geometry.jit import Floats, inner
from skirmish.geometry.mesh import CORNERS_KEPT, Mesh

SECTORS = 64


@inner
def recall(mesh: Mesh, x: float, y: float, slot: int, turns: Floats) -> int:
    """Count the corners of the eye's fan, and see that it is in its slot; or in the scratch, if too large."""
    eyes = mesh.kept_eyes
    if eyes[slot, 0] == x and eyes[slot, 1] == y and eyes[slot, 2] == mesh.number and eyes[slot, 3] <= CORNERS_KEPT:
        return int(eyes[slot, 3])
    count = spread(mesh, x, y)
    fill_turns(mesh.fan, count, turns)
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
def fill_turns(fan: Floats, count: int, turns: Floats) -> None:
    """Where each wedge begins, never falling back."""
    for w in range(count // 2):
        turn = turn_of(fan[2 * w, 0], fan[2 * w, 1])
        turns[w] = turns[w - 1] + max(0.0, wrapped(turn - turns[w - 1] + 1) - 1) if w else turn


@inner
def spread(mesh: Mesh, x: float, y: float) -> int:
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
def turn_of(x: float, y: float) -> float:
    """Rises with the angle, by 4 in a whole turn, and is far cheaper."""
    slope = x / (abs(x) + abs(y) + 1e-300)
    return 1.0 - slope if y >= 0.0 else 3.0 + slope


@inner
def wrapped(turn: float) -> float:
    """As `% 4`, which is slow."""
    return float(turn - 4.0 * np.floor(turn * 0.25))


@inner
def sector_of(x: float, y: float) -> int:
    """Which of the SECTORS round the eye holds that point."""
    return int(turn_of(x, y) * SECTORS / 4) % SECTORS
