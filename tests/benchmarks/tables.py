"""The two benchmark tables, as turned boxes so that every peer can read them."""

import math
import random
from dataclasses import dataclass
from functools import cache

import shapely
from shapely import affinity

from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.shapes import Shape, bearing

RADIUS = 25 / 25.4 / 2


@dataclass(frozen=True)
class Table:
    size: tuple
    walls: list
    models: list
    lights: list


@cache
def table(name, seed=1):
    size, segments, models, lights = {"S": ((36, 24), 120, 20, 20), "L": ((144, 96), 2000, 200, 100)}[name]
    rng, boxes, spots = random.Random(seed), [], []
    while len(boxes) < segments // 4:
        box = affinity.rotate(shapely.box(0, 0, rng.uniform(1, 4), rng.uniform(0.3, 1.5)), rng.uniform(0, 180))
        box = affinity.translate(box, rng.uniform(0, size[0]), rng.uniform(0, size[1]))
        if shapely.box(0, 0, *size).contains_properly(box) and not shapely.dwithin(box, boxes, 0.2).any():
            boxes.append(box)
    while len(spots) < models + lights:
        spot = rng.uniform(1, size[0] - 1), rng.uniform(1, size[1] - 1)
        crowded = any(math.dist(spot, other) < 1.1 for other in spots)
        if not crowded and not shapely.dwithin(shapely.Point(spot), boxes, 0.5).any():
            spots.append(spot)
    walls = [Shape.polygon(box.exterior.coords[:-1]) for box in boxes]
    return Table(size, walls, spots[:models], spots[models:])


@cache
def with_heights(name, walls_seen_over):
    """That share of its walls have a height, and it has a hill and a wood to every three square feet."""
    ground, rng = table(name), random.Random(2)
    heights = [rng.uniform(0.5, 3) if rng.random() < walls_seen_over else None for _ in ground.walls]
    pieces = [Piece(Terrain.WALL, wall, height=height) for wall, height in zip(ground.walls, heights, strict=True)]
    for kind in (Terrain.HILL, Terrain.WOOD) * (ground.size[0] * ground.size[1] // 432):
        middle, reach = [rng.uniform(0, side) for side in ground.size], rng.uniform(2, 4)
        outline = [bearing(middle, n * math.tau / 8, reach * rng.uniform(0.8, 1.2)) for n in range(8)]
        pieces.append(Piece(kind, Shape.polygon(outline), height=4 if kind is Terrain.WOOD else rng.choice((1, 2))))
    return tuple(pieces)
