"""Slow, plain answers from shapely, and the terrain to try them on."""

import heapq
import math

import numpy as np
import shapely

from skirmish.geometry.shapes import Shape

TABLE = (16.0, 12.0)


def scatter_shapes(rng, count, snapped, kinds=("line", "line", "line", "rect", "polygon", "circle")):
    """On a grid, walls meet, overlap, line up, shrink to a point and lie on the table's edge."""

    def number(low, high):
        return float(rng.randint(low, high)) if snapped else rng.uniform(low, high)

    shapes = []
    for _ in range(count):
        x, y, kind = number(0, 16), number(0, 12), rng.choice(kinds)
        near = [(x + number(-4, 4), y + number(-4, 4) * rng.randint(0, 1)) for _ in range(2)]
        if kind == "line":
            shapes.append(Shape.line([(x, y), *near[: rng.randint(1, 2)]]))
        elif kind == "rect":
            shapes.append(Shape.rect(x, y, number(1, 3), number(1, 3)))
        elif kind == "polygon":
            shapes.append(Shape.polygon([(x, y), *near]))
        else:
            shapes.append(Shape.circle(x, y, number(1, 3) / 2))
    return shapes


def free_spots(rng, shapes, count, radius, snapped):
    spots = []
    while len(spots) < count:
        x, y = (rng.uniform(radius, side - radius) for side in TABLE)
        spot = (round(x * 2) / 2, round(y * 2) / 2) if snapped else (x, y)
        on_table = all(radius <= at <= side - radius for at, side in zip(spot, TABLE, strict=True))
        if on_table and all(shape.distance(spot) >= radius for shape in shapes):
            spots.append(spot)
    return spots


def true_outline(shape):
    return shape.core.buffer(shape.radius, quad_segs=256) if shape.radius else shape.core


def seen_from(eye, walls):
    """The table, less each wall's shadow."""
    shadows = []
    for wall in walls:
        for a, b in (np.reshape(edge, (2, 2)) - eye for edge in shape_edges(wall)):
            if abs(a[0] * b[1] - a[1] * b[0]) > 1e-9:
                ua, ub = a / np.hypot(*a), b / np.hypot(*b)
                middle = (ua + ub) / np.hypot(*(ua + ub))
                shadows.append(shapely.Polygon(np.array([a, b, ub * 99, middle * 99, ua * 99]) + eye))
    return shapely.box(0, 0, *TABLE).difference(shapely.union_all(shadows, grid_size=1e-9))


def shape_edges(shape):
    return Shape.line(list(shape.outline.exterior.coords)).edges if shape.radius else shape.edges


def share_by_rays(eye, centre, radius, walls, rays=400):
    """Cast rays evenly across the base's width, and count those that reach it."""
    far, heading = math.dist(eye, centre), math.atan2(centre[1] - eye[1], centre[0] - eye[0])
    aside = ((np.arange(rays) + 0.5) / rays * 2 - 1) * radius
    angle = heading + np.arcsin(aside / far)
    reach = np.sqrt(far**2 - aside**2) - np.sqrt(radius**2 - aside**2)
    ends = np.column_stack([eye[0] + reach * np.cos(angle), eye[1] + reach * np.sin(angle)])
    lines = shapely.linestrings(np.stack([np.broadcast_to(eye, ends.shape), ends], axis=1))
    stopped = [shapely.dwithin(wall.core, lines, wall.radius + 1e-12) for wall in walls]
    return 1 - np.any(stopped, axis=0).mean()


class SlowPaths:
    """Dijkstra over every pair of corners of finely inflated walls, and of points along slow ground."""

    def __init__(self, solid, radius, slow=(), spacing=0.1):
        grown = [shape.core.buffer(shape.radius + radius, quad_segs=12) for shape in solid]
        room = shapely.box(radius, radius, TABLE[0] - radius, TABLE[1] - radius)
        floor = room.difference(shapely.union_all(grown))
        self.floor = floor.buffer(1e-7, join_style="mitre")
        shapely.prepare(self.floor)
        slow = shapely.union_all([shape.outline for shape in slow])
        self.slow = slow.buffer(-1e-7)
        border = shapely.segmentize(slow.intersection(floor), spacing)
        self.corners = np.unique(shapely.get_coordinates([floor, border]), axis=0)

    def cost(self, start, end):
        points = np.vstack([start, end, self.corners])
        rest = np.hypot(*(points - end).T)
        best, queue = np.full(len(points), math.inf), [(0.0, 0.0, 0)]
        while queue:
            _, spent, i = heapq.heappop(queue)
            if i == 1:
                return spent
            if spent > best[i]:
                continue
            apart = np.hypot(*(points - points[i]).T)
            hopeful = np.flatnonzero((spent + apart < best) & (spent + apart + rest < best[1]) & (apart > 0))
            lines = shapely.linestrings(np.stack(np.broadcast_arrays(points[i], points[hopeful]), axis=1))
            clear = shapely.covers(self.floor, lines)
            costs = spent + apart[hopeful[clear]] + shapely.length(shapely.intersection(lines[clear], self.slow))
            for j, cost in zip(hopeful[clear], costs, strict=True):
                if cost < best[j]:
                    best[j] = cost
                    heapq.heappush(queue, (cost + rest[j], cost, j))
        return math.inf
