"""How much of a base's width a fan of sight reaches."""

import math

from skirmish.geometry.fans import turn_of, wrapped
from skirmish.geometry.jit import Floats, inner
from skirmish.geometry.spans import clip, outside

# Walls are thickened by a millionth of an inch, and a far shadow magnifies that. A share this
# close to a half or the whole is taken to be exactly so.
SHADOW_SLACK = 2e-4
ROUNDING = 1e-10


@inner
def share_of_width(
    fan: Floats, turns: Floats, pillars: Floats, shades: Floats, hidden: int, x: float, y: float, dx: float, dy: float,
    r: float,
) -> float:  # fmt: skip
    """Add up the wedges that reach the base, as spans of its width from -r to r.

    So many of `shades` are spans that are known to be `hidden` already.
    """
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
    right_turn = turn_of(rx, ry)
    first = turns[0] + wrapped(right_turn - turns[0] - 1e-9)
    last = first + wrapped(turn_of(lx, ly) - right_turn) + 2e-9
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
        start, stop = clip(0.0, 1.0, p_right, q_right)
        start, stop = clip(start, stop, p_left, q_left)
        if start >= stop:
            continue
        ax, ay = px + (qx - px) * start, py + (qy - py) * start
        bx, by = px + (qx - px) * stop, py + (qy - py) * stop
        mx, my = (ax + bx) / 2, (ay + by) / 2
        if mx * mx + my * my < mx * dx + my * dy:
            continue  # this wall stands in front of the base
        if shaded < 0:
            shaded = hidden + _shade(pillars, shades[hidden:], x, y, ux, uy, far, r)
        low = far * (ux * ay - uy * ax) / math.sqrt(ax * ax + ay * ay)
        high = far * (ux * by - uy * bx) / math.sqrt(bx * bx + by * by)
        shown += outside(low, high, shades, shaded)
    return snapped(shown / (2 * r))


@inner
def snapped(share: float) -> float:
    """To nothing, a half or the whole, if it differs only by slack."""
    if share > 1.0 - SHADOW_SLACK:
        return 1.0
    return 0.5 if abs(share - 0.5) < SHADOW_SLACK else share if share > ROUNDING else 0.0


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
