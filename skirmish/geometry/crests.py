"""Which strips of a model's width are hidden, at one level, by the edges in the way.

A ray is named by how far to one side of the model's centre it passes. What a ray meets changes only at a few turning
points, which are solved for, so one ray between each two tells all. Only the depth of a wood must be closed in on.
"""

import math

from skirmish.geometry.in_the_way import Look, Scratch, is_passed_over
from skirmish.geometry.jit import Floats, helper, inner
from skirmish.geometry.relief import AX, AY, BLOCK, BX, BY, FILLED, PART, RADIUS, STUFF, TOP, WOOD
from skirmish.geometry.segments import is_near
from skirmish.geometry.shapes import SLACK
from skirmish.geometry.spans import clip, insert_in_order, outside

BROKEN = 1e6  # in place of a depth of wood, for a ray that meets something solid
NO_CROSSING = -1.0
FINEST_STRIP = 2e-3  # inches
INSET = 1e-7  # from a turning point, at which a ray could go either way


@helper
def hidden_strips(scratch: Scratch, count: int, look: Look, level: float, wood_depth: float, strips: Floats) -> int:
    """List them in `strips`, and count them. Any part of the model's top will do; lower down, its near side must."""
    points = scratch.turning_points
    turns, is_curved = _turning_points(scratch.edges, count, look, level, points)
    limit = wood_depth + SLACK
    found = 0
    for turn in range(turns - 1):
        low, end = points[turn], points[turn + 1]
        step = end - low
        while low < end:
            high = min(end, low + step)
            depth = depth_of_ray(scratch, count, look, level, (low + high) / 2)
            if is_curved and high - low > FINEST_STRIP:
                at_low = depth_of_ray(scratch, count, look, level, low + INSET)
                at_high = depth_of_ray(scratch, count, look, level, high - INSET)
                # A curve that bends one way strays no farther from its middle than its ends do.
                if max(abs(at_low - depth), abs(at_high - depth)) >= abs(depth - limit):
                    step = (high - low) / 2
                    continue
            if depth > limit:
                if not found or (strips[found - 1, 1] < low and found < len(strips)):
                    strips[found, 0] = low
                    found += 1
                strips[found - 1, 1] = high
            low = high
            step *= 2
    return found


@inner
def depth_of_ray(scratch: Scratch, count: int, look: Look, level: float, aside: float) -> float:
    """The inches of wood through which that ray reaches the model at that level, or BROKEN."""
    edges = scratch.edges
    sine = aside / look.far
    cosine = math.sqrt(1.0 - sine * sine)
    half_chord = math.sqrt(max(0.0, look.radius**2 - aside * aside))
    near = look.far * cosine - half_chord
    end = near + 2 * half_chord if level == look.head else near
    steepest = -BROKEN
    has_wood = False
    crossed_later = 0
    first_later = math.inf
    for e in range(count):
        if edges[e, STUFF] == WOOD:
            has_wood = True
            continue
        lift = edges[e, TOP] - look.z
        for along in _crossings(edges, e, cosine, sine):
            if along >= near:
                crossed_later += 1
                first_later = min(first_later, along)
            elif along > 0.0:
                steepest = max(steepest, lift / along)
        if _ends_its(PART, edges, e, count):
            if edges[e, TOP] > level:  # a base may overlap the foot of a hill
                if edges[e, STUFF] == FILLED and crossed_later % 2:
                    steepest = max(steepest, lift / first_later)
                else:
                    end = min(end, first_later)
            crossed_later = 0
            first_later = math.inf
    rise = level - look.z
    start, stop = clip(0.0, 1.0, rise - steepest * near, rise - steepest * end)
    if start > stop:
        return BROKEN
    if not has_wood:
        return 0.0
    depth = _wood_crossed(scratch, count, cosine, sine, look.z, level, near + (end - near) * start)
    if depth and rise < 0.0 and end > near:  # from above, the line to the far side clears more of the trees
        depth = min(depth, _wood_crossed(scratch, count, cosine, sine, look.z, level, near + (end - near) * stop))
    return depth


@inner
def _wood_crossed(
    scratch: Scratch, count: int, cosine: float, sine: float, z: float, level: float, reach: float
) -> float:
    """The most of any one wood, below its top, on the line that ends so far along the ray."""
    edges, crossings, spans = scratch.edges, scratch.crossings, scratch.spans
    deepest = 0.0
    crossed = inside = 0
    for e in range(count):
        if edges[e, STUFF] != WOOD:
            continue
        for along in _crossings(edges, e, cosine, sine):
            if along > 0.0:
                crossed = insert_in_order(crossings, crossed, along)
        if _ends_its(PART, edges, e, count):
            start, stop = clip(0.0, 1.0, edges[e, TOP] - z, edges[e, TOP] - level)
            for way_out in range(crossed - 1, -1, -2):
                spans[inside, 0] = max(start * reach, crossings[way_out - 1] if way_out else 0.0)
                spans[inside, 1] = min(stop * reach, crossings[way_out])
                inside += spans[inside, 0] < spans[inside, 1]
            crossed = 0
        if inside and _ends_its(BLOCK, edges, e, count):
            deepest = max(deepest, reach - outside(0.0, reach, spans, inside))
            inside = 0
    return deepest


@inner
def _ends_its(column: int, edges: Floats, e: int, count: int) -> bool:
    return bool(e + 1 == count or edges[e + 1, column] != edges[e, column])


@inner
def _crossings(edges: Floats, e: int, cosine: float, sine: float) -> tuple[float, float]:
    """How far along the ray it crosses the edge. Only a circle is crossed twice."""
    a_along = edges[e, AX] * cosine + edges[e, AY] * sine
    a_aside = edges[e, AY] * cosine - edges[e, AX] * sine
    if edges[e, RADIUS]:
        if abs(a_aside) >= edges[e, RADIUS]:
            return NO_CROSSING, NO_CROSSING
        half_chord = math.sqrt(edges[e, RADIUS] ** 2 - a_aside * a_aside)
        return a_along - half_chord, a_along + half_chord
    b_aside = edges[e, BY] * cosine - edges[e, BX] * sine
    if (a_aside > 0.0) == (b_aside > 0.0):
        return NO_CROSSING, NO_CROSSING
    b_along = edges[e, BX] * cosine + edges[e, BY] * sine
    return a_along + (b_along - a_along) * a_aside / (a_aside - b_aside), NO_CROSSING


@inner
def _turning_points(edges: Floats, count: int, look: Look, level: float, points: Floats) -> tuple[int, bool]:
    """The rays past the ends of each edge, and those where the edge or its shadow meets the model's rim, in order.

    Returns their count, which is 0 if nothing is high enough to matter, and whether something can change between them.
    """
    points[0], points[1] = -look.radius, look.radius
    turns = 2
    is_curved = hides_any = False
    for e in range(count):
        ax, ay, bx, by, wide = edges[e, AX], edges[e, AY], edges[e, BX], edges[e, BY], edges[e, RADIUS]
        if edges[e, STUFF] != WOOD and is_passed_over(
            look, level, edges[e, TOP], min(ax, bx) - wide, max(ax, bx) + wide
        ):
            continue
        hides_any = True
        if wide:
            tangent = math.sqrt(max(0.0, ax * ax + ay * ay - wide * wide))
            turns = _add_where_circles_meet(points, turns, look, 0.0, tangent, ax, ay, wide)
        else:
            turns = _add_ray(points, _add_ray(points, turns, look, ax, ay), look, bx, by)
        overlaps = is_near(look.far, 0.0, ax, ay, bx, by, look.radius + wide)
        is_curved |= edges[e, STUFF] == WOOD or (overlaps and edges[e, TOP] > level)
        # Seen from the eye, a shadow's end meets the rim just where the edge would meet a nearer, smaller model.
        for scale in (1.0 if overlaps else 0.0, (edges[e, TOP] - look.z) / (level - look.z)):
            if 0.0 < scale <= 1.0:
                turns = _add_meetings(points, turns, look, edges, e, scale)
    return turns * hides_any, is_curved


@inner
def _add_meetings(points: Floats, turns: int, look: Look, edges: Floats, e: int, scale: float) -> int:
    """Of an edge with the model's rim, brought nearer the eye and made smaller by that scale."""
    centre, radius = look.far * scale, look.radius * scale
    if edges[e, RADIUS]:
        x, y = edges[e, AX], edges[e, AY]
        return _add_where_circles_meet(points, turns, look, centre, radius, x, y, edges[e, RADIUS])
    ax, ay = edges[e, AX] - centre, edges[e, AY]
    dx, dy = edges[e, BX] - edges[e, AX], edges[e, BY] - edges[e, AY]
    whole = dx * dx + dy * dy
    nearest = -(ax * dx + ay * dy) / whole
    half_squared = nearest * nearest - (ax * ax + ay * ay - radius * radius) / whole
    if half_squared > 0.0:
        for part in (nearest - math.sqrt(half_squared), nearest + math.sqrt(half_squared)):
            turns = _add_ray(points, turns, look, centre + ax + dx * part, ay + dy * part)
    return turns


@inner
def _add_where_circles_meet(
    points: Floats, turns: int, look: Look, centre: float, radius: float, x: float, y: float, wide: float
) -> int:
    """The first circle's centre is so far along the look. The second is at x, y."""
    dx = x - centre
    apart_squared = dx * dx + y * y
    along = (radius * radius - wide * wide + apart_squared) / (2 * apart_squared)
    across_squared = radius * radius / apart_squared - along * along
    if across_squared > 0.0:
        for across in (math.sqrt(across_squared), -math.sqrt(across_squared)):
            turns = _add_ray(points, turns, look, centre + dx * along - y * across, y * along + dx * across)
    return turns


@inner
def _add_ray(points: Floats, turns: int, look: Look, x: float, y: float) -> int:
    """The one through that point, if it meets the model."""
    if x <= 0.0 or (look.far * y) ** 2 >= look.radius**2 * (x * x + y * y):
        return turns
    return insert_in_order(points, turns, look.far * y / math.sqrt(x * x + y * y))
