"""Points and the shapes that terrain takes. Inches; x runs right and y down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Disc = tuple[float, float, float]  # x, y and radius
Edge = tuple[float, float, float, float]

SLACK = 1e-6  # every limit is inclusive by this much


@dataclass(frozen=True)
class Shape:
    """A line, a polygon or a circle. A circle is one point and a radius, so it stays truly round."""

    points: tuple[Point, ...]
    filled: bool = False
    radius: float = 0.0

    @classmethod
    def line(cls, points: Sequence[Point]) -> "Shape":
        """Through the points in order, with no thickness and no inside."""
        return cls(tuple(points))

    @classmethod
    def polygon(cls, points: Sequence[Point]) -> "Shape":
        """Filled, and closed from the last point back to the first."""
        return cls(tuple(points), filled=True)

    @classmethod
    def rect(cls, left: float, top: float, width: float, height: float) -> "Shape":
        """A polygon whose sides run along the table's."""
        right, bottom = left + width, top + height
        return cls.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])

    @classmethod
    def circle(cls, x: float, y: float, radius: float) -> "Shape":
        """A disc with its centre at x, y."""
        return cls(((x, y),), radius=radius)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Each as the x and y of both its ends. A circle has one, of no length."""
        corners = self.points
        if self.filled or len(corners) == 1:
            corners = corners + corners[:1]
        return tuple((*a, *b) for a, b in pairwise(corners))

    @cached_property
    def core(self) -> BaseGeometry:
        """The shape is everything within `radius` of this."""
        if len(set(self.points)) == 1:
            return shapely.Point(self.points[0])
        if self.filled:
            return shapely.make_valid(shapely.Polygon(self.points))
        return shapely.LineString(self.points)

    @cached_property
    def outline(self) -> BaseGeometry:
        """The shape with straight edges only: a circle becomes a polygon just inside it."""
        return self.core.buffer(self.radius, quad_segs=12) if self.radius else self.core

    @cached_property
    def bounds(self) -> Edge:
        """The left, top, right and bottom of the box round it."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs) - self.radius, min(ys) - self.radius, max(xs) + self.radius, max(ys) + self.radius

    @property
    def is_area(self) -> bool:
        """Whether it has an inside, as a line has not."""
        return self.filled or bool(self.radius)

    @property
    def is_rect(self) -> bool:
        """Whether it is a filled rectangle whose sides run along the table's."""
        left, top, right, bottom = self.bounds
        upright = all(ax == bx or ay == by for ax, ay, bx, by in self.edges)
        has_four_corners = len(set(self.points)) == len(self.points) == 4
        return self.filled and has_four_corners and upright and left < right and top < bottom

    def comes_within(self, point: Point, reach: float) -> bool:
        """Whether any of it is nearer than `reach` to the point."""
        left, top, right, bottom = self.bounds
        near = left - reach < point[0] < right + reach and top - reach < point[1] < bottom + reach
        return near and self.distance(point) < reach

    def distance(self, point: Point) -> float:
        """From the point to the nearest part of it. It is 0 inside."""
        return max(0.0, float(self.core.distance(shapely.Point(point))) - self.radius)


def shapes_in(geometry: BaseGeometry) -> list[Shape]:
    """Its polygons, with any holes filled, and its lines."""
    parts = [part for part in shapely.get_parts(shapely.get_parts(geometry)) if part.length]
    return [Shape.polygon(part.exterior.coords[:-1]) if part.area else Shape.line(part.coords[:]) for part in parts]


def towards(start: Point, end: Point, inches: float) -> Point:
    """The point that far from `start` in the direction of `end`."""
    share = inches / (math.dist(start, end) or 1.0)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Point, angle: float, inches: float) -> Point:
    """The point that far from `start` at an angle, in radians clockwise from east."""
    return start[0] + math.cos(angle) * inches, start[1] + math.sin(angle) * inches


def length(path: Sequence[Point]) -> float:
    """In inches, along all its legs."""
    return sum(map(math.dist, path, path[1:]))


def cut(path: Sequence[Point], inches: float) -> tuple[Point, ...]:
    """The first so many inches of a path."""
    for index, (a, b) in enumerate(pairwise(path), 1):
        if inches <= math.dist(a, b):
            return (*path[:index], towards(a, b, inches))
        inches -= math.dist(a, b)
    return tuple(path)
