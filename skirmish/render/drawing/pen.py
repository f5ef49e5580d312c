"""Smooth lines and shapes, in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from skirmish.engine.armoury import Colour
from skirmish.geometry.shapes import Point, bearing, towards


def centred(surface: pygame.Surface, picture: pygame.Surface, at: Point) -> pygame.Rect:
    """Lay a picture with its middle at a point. Returns the box that it covers."""
    return surface.blit(picture, (round(at[0] - picture.width / 2), round(at[1] - picture.height / 2)))


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    """Filled, with a smooth edge."""
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])
    pygame.draw.aalines(surface, colour, True, points)


def strip(a: Point, b: Point, width: float, overhang: float = 0.0) -> list[Point]:
    """The corners of a band from a to b."""
    angle = math.atan2(b[1] - a[1], b[0] - a[0])
    a, b = bearing(a, angle, -overhang), bearing(b, angle, overhang)
    return [bearing(end, angle + math.pi / 2, way * width / 2) for end, way in ((a, 1), (b, 1), (b, -1), (a, -1))]


def line(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
    """Through the points in turn. Fewer than two draw nothing."""
    for a, b in pairwise(points):
        if width < 1.6:
            pygame.draw.aaline(surface, colour, a, b)
        else:
            polygon(surface, colour, strip(a, b, width - 1))


def dashes(surface: pygame.Surface, colour: Colour, points: Sequence[Point], dash: float, width: float = 1) -> None:
    """A broken line that repeats every two `dash` lengths, and keeps its step round corners."""
    for ends in _dashes_along(tuple(points), dash):
        line(surface, colour, ends, width)


@lru_cache(64)  # most broken lines lie still from frame to frame
def _dashes_along(points: tuple[Point, ...], dash: float) -> list[tuple[Point, Point]]:
    found = []
    done = 0.0
    for a, b in pairwise(points):
        whole = math.dist(a, b)
        for step in range(int(done / dash / 2), int((done + whole) / dash / 2) + 1):
            start = max(0.0, step * 2 * dash - done)
            stop = min(whole, (step * 2 + 1.2) * dash - done)
            if start < stop:
                found.append((towards(a, b, start), towards(a, b, stop)))
        done += whole
    return found


def circle_points(centre: Point, radius: float, count: int = 96) -> list[Point]:
    """A circle as `count` straight sides. The last point comes back to the first."""
    return [bearing(centre, step * math.tau / count, radius) for step in range(count + 1)]


def ring(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, width: float = 1) -> None:
    """A circle's edge, never thinner than a pixel."""
    pygame.draw.aacircle(surface, colour, (round(centre[0]), round(centre[1])), round(radius), max(1, round(width)))


def disc(surface: pygame.Surface, colour: Colour, centre: Point, radius: float) -> None:
    """A filled circle, never less than a pixel in radius."""
    pygame.draw.aacircle(surface, colour, (round(centre[0]), round(centre[1])), max(1, round(radius)))
