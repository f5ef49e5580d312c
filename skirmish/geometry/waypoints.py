"""The points at which a cheapest path can bend."""

import math

import numpy as np
import shapely

from skirmish.geometry.footing import CLEARANCE, HURDLE_WIDTH, Footing, Going, build_footing, is_slow, stride
from skirmish.geometry.jit import Floats, inner, kernel
from skirmish.geometry.segments import offset_to
from skirmish.geometry.shapes import SLACK

# A waypoint is x, y, whether it is on slow ground, and the two directions that its corner faces.
# The ends of climbs come first, in pairs, and hold the cost of going from one to the other.
X = 0
Y = 1
SLOW = 2
FACE_A = 3
FACE_B = 5
CLIMB = 7
COLUMNS = 8
FACES = 20  # a path round a corner follows this polygon, at most 0.83% longer than the arc
BULGE = 1 / math.cos(math.pi / FACES)
MOST_FACES = 64
BORDER_SPACING = 0.75


def fixed_waypoints(going: Going, footing: Footing, radius: float) -> Floats:
    """Those that the terrain gives: at climbs, round solid corners, and along slow ground and hurdles."""
    solid = footing.edges[: footing.first_slow]
    corners = np.unique(np.vstack([solid[:, [0, 1, CLEARANCE]], solid[:, [2, 3, CLEARANCE]]]), axis=0)
    border = shapely.segmentize(going.slow_ground(), BORDER_SPACING)
    ends = going.hurdle_ground().buffer(HURDLE_WIDTH, join_style="mitre")
    spots = np.unique(shapely.get_coordinates([border, ends]), axis=0)
    waypoints = _place_all(footing, np.ascontiguousarray(corners), np.ascontiguousarray(spots))
    if not going.climbs:
        return waypoints
    climbs = np.array([(*foot, *head, toll) for foot, head, toll in going.climbs], float)
    return np.vstack([_place_climbs(build_footing(going._replace(ledges=()), radius), climbs), waypoints])


@kernel
def _place_climbs(level: Footing, climbs: Floats) -> Floats:
    """Those that nothing but their ledge is in the way of. `level` has no ledges."""
    waypoints = np.empty((2 * len(climbs), COLUMNS))
    count = np.int64(0)
    for c in range(len(climbs)):
        ax, ay, bx, by = climbs[c, 0], climbs[c, 1], climbs[c, 2], climbs[c, 3]
        if place(level, bx, by, waypoints, place(level, ax, ay, waypoints, count)) == count + 2:
            cost = stride(level, ax, ay, bx, by, waypoints[count, SLOW]) + climbs[c, 4]
            waypoints[count, CLIMB] = waypoints[count + 1, CLIMB] = cost
            count += 2 * (cost < math.inf)
    return waypoints[:count]


@kernel
def _place_all(footing: Footing, corners: Floats, spots: Floats) -> Floats:
    waypoints = np.empty((len(corners) * MOST_FACES + len(spots), COLUMNS))
    angles, count = np.empty(MOST_FACES), np.int64(0)
    for c in range(len(corners)):
        count = ring(footing, corners[:0], corners[c, 0], corners[c, 1], corners[c, 2], angles, waypoints, count)
    for s in range(len(spots)):
        count = place(footing, spots[s, 0], spots[s, 1], waypoints, count)
    return waypoints[:count]


@inner
def place(footing: Footing, x: float, y: float, waypoints: Floats, count: np.int64) -> np.int64:
    """Add a waypoint at which a path may turn in any direction, if the base fits there."""
    on_table = 0.0 < x < footing.width and 0.0 < y < footing.height
    if count == len(waypoints) or not on_table or stride(footing, x, y, x, y, 0.0) > 0.0:
        return count
    waypoints[count, X], waypoints[count, Y], waypoints[count, SLOW] = x, y, is_slow(footing, x, y)
    for column in range(FACE_A, COLUMNS):
        waypoints[count, column] = 0.0
    return count + 1


@inner
def ring(
    footing: Footing, discs: Floats, x: float, y: float, radius: float, angles: Floats, waypoints: Floats,
    count: np.int64,
) -> np.int64:  # fmt: skip
    """Add the corners of a polygon round a circle.

    It has a face along each wall that ends here and one across each tight gap, so that a base
    slides along a wall and passes a gap of exactly its own width.
    """
    edges = footing.edges
    faces = np.int64(0)
    for i in range(FACES):
        faces = _insert(angles, faces, i * math.tau / FACES)
    for e in range(footing.first_slow):
        dx, dy = offset_to(x, y, edges[e, 0], edges[e, 1], edges[e, 2], edges[e, 3])
        if dx * dx + dy * dy < SLACK * SLACK:
            along = math.atan2(edges[e, 3] - edges[e, 1], edges[e, 2] - edges[e, 0])
            faces = _insert(angles, _insert(angles, faces, along + math.pi / 2), along - math.pi / 2)
        elif _is_tight(dx, dy, radius + edges[e, CLEARANCE]):
            faces = _insert(angles, faces, math.atan2(dy, dx))
    for d in range(len(discs)):
        if _is_tight(discs[d, 0] - x, discs[d, 1] - y, radius + discs[d, 2]):
            faces = _insert(angles, faces, math.atan2(discs[d, 1] - y, discs[d, 0] - x))
    for i in range(faces):
        a = angles[i]
        b = angles[i + 1] if i + 1 < faces else angles[0] + math.tau
        out = radius / math.cos((b - a) / 2)
        new = count
        count = place(footing, x + out * math.cos((a + b) / 2), y + out * math.sin((a + b) / 2), waypoints, new)
        if count > new:
            waypoints[new, FACE_A], waypoints[new, FACE_A + 1] = math.cos(a), math.sin(a)
            waypoints[new, FACE_B], waypoints[new, FACE_B + 1] = math.cos(b), math.sin(b)
    return count


@inner
def _is_tight(dx: float, dy: float, needed: float) -> bool:
    """Whether the base fits through a gap that the corners of its polygon would close."""
    return (needed - 2 * SLACK) ** 2 <= dx * dx + dy * dy < (needed * BULGE) ** 2


@inner
def _insert(angles: Floats, count: np.int64, angle: float) -> np.int64:
    """Add an angle to those kept in order, unless it is there already. Returns their count."""
    angle %= math.tau
    at = 0
    while at < count and angles[at] < angle - 1e-9:
        at += 1
    if count == len(angles) or angle > math.tau - 1e-9 or (at < count and angles[at] < angle + 1e-9):
        return count
    for i in range(count, at, -1):
        angles[i] = angles[i - 1]
    angles[at] = angle
    return count + 1


@inner
def ways_out(footing: Footing, discs: Floats, x: float, y: float, waypoints: Floats, count: np.int64) -> np.int64:
    """Add what a path needs to start or end well here: the fixed waypoints are too coarse close by."""
    edges, grid = footing.edges, footing.grid
    cell = int(y / grid.cell) * grid.columns + int(x / grid.cell)
    for k in range(grid.starts[cell], grid.starts[cell + 1]):
        e = grid.members[k]
        if e < footing.first_slow:
            count = _slide(footing, x, y, edges[e, 0], edges[e, 1], edges[e, CLEARANCE], waypoints, count)
            count = _slide(footing, x, y, edges[e, 2], edges[e, 3], edges[e, CLEARANCE], waypoints, count)
    for d in range(len(discs)):
        count = _slide(footing, x, y, discs[d, 0], discs[d, 1], discs[d, 2], waypoints, count)
    # Like light in water, the cheapest path out of slow ground meets its border at a fixed angle.
    lean = 1 / math.sqrt(max((1 + footing.slow_extra) ** 2 - 1, 0.01))
    for e in range(footing.first_slow, footing.first_hurdle):
        dx, dy = offset_to(x, y, edges[e, 0], edges[e, 1], edges[e, 2], edges[e, 3])
        if 0.0 < dx * dx + dy * dy < BORDER_SPACING**2:
            over = 1 + 2 * SLACK / math.sqrt(dx * dx + dy * dy)
            for turn in (-lean, lean):
                count = place(footing, x + dx * over - dy * turn, y + dy * over + dx * turn, waypoints, count)
    return count


@inner
def _slide(
    footing: Footing, x: float, y: float, cx: float, cy: float, radius: float, waypoints: Floats, count: np.int64
) -> np.int64:
    """From inside a corner's polygon, a short step in either direction along the tangent gets out of it."""
    dx, dy = x - cx, y - cy
    if dx * dx + dy * dy < (radius * BULGE) ** 2:
        for turn in (-math.tan(math.pi / FACES), math.tan(math.pi / FACES)):
            count = place(footing, x - dy * turn, y + dx * turn, waypoints, count)
    return count


@inner
def can_link(waypoints: Floats, i: int, j: int) -> bool:
    """A taut path only grazes a corner, so most pairs need no closer look."""
    dx = waypoints[j, X] - waypoints[i, X]
    dy = waypoints[j, Y] - waypoints[i, Y]
    return (_grazes(waypoints, j, dx, dy) and _grazes(waypoints, i, dx, dy)) or dx * dx + dy * dy < 0.04


@inner
def _grazes(waypoints: Floats, i: int, dx: float, dy: float) -> bool:
    into_a = dx * waypoints[i, FACE_A] + dy * waypoints[i, FACE_A + 1]
    into_b = dx * waypoints[i, FACE_B] + dy * waypoints[i, FACE_B + 1]
    return bool(min(into_a, into_b) <= 2 * SLACK and max(into_a, into_b) >= -2 * SLACK)
