"""Distances between points and segments, for kernels."""

from skirmish.geometry.jit import inner


@inner
def offset_to(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> tuple[float, float]:
    """From a point to the nearest point of a segment."""
    dx, dy = bx - ax, by - ay
    along = (x - ax) * dx + (y - ay) * dy
    whole = dx * dx + dy * dy
    t = 0.0 if along <= 0.0 else 1.0 if along >= whole else along / whole
    return ax + t * dx - x, ay + t * dy - y


@inner
def is_near(x: float, y: float, ax: float, ay: float, bx: float, by: float, reach: float) -> bool:
    """Is the point nearer than `reach` to the segment AB?"""
    dx, dy = offset_to(x, y, ax, ay, bx, by)
    return dx * dx + dy * dy < reach * reach


@inner
def pass_near(
    px: float, py: float, qx: float, qy: float, ax: float, ay: float, bx: float, by: float, reach: float
) -> bool:
    """Do the segments PQ and AB come nearer than `reach`?"""
    side_a = (qx - px) * (ay - py) - (qy - py) * (ax - px)
    side_b = (qx - px) * (by - py) - (qy - py) * (bx - px)
    if side_a * side_b > 0.0:
        if min(side_a * side_a, side_b * side_b) > reach * reach * ((qx - px) ** 2 + (qy - py) ** 2):
            return False
    elif abs(side_a - side_b) > 1e-12:  # for segments in one line the signs are only rounding
        side_p = (bx - ax) * (py - ay) - (by - ay) * (px - ax)
        side_q = (bx - ax) * (qy - ay) - (by - ay) * (qx - ax)
        if side_p * side_q < 0.0:
            return True
    return (
        is_near(ax, ay, px, py, qx, qy, reach)
        or is_near(bx, by, px, py, qx, qy, reach)
        or is_near(px, py, ax, ay, bx, by, reach)
        or is_near(qx, qy, ax, ay, bx, by, reach)
    )


@inner
def is_crossed_eastward(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> bool:
    """Does a ray due east of the point cross AB? An odd count of these means inside."""
    return (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
