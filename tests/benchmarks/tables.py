"""The two benchmark tables, as turned boxes so that every peer can read them."""

import math
import random
from dataclasses import dataclass
from functools import cache

import shapely
from shapely import affinity

from skirmish.geometry.shapes import Shape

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
