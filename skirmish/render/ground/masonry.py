"""Things that are built: walls, windows, doors, fences, tombs and headstones."""

import math
from collections.abc import Iterator
from random import Random

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.engine.terrain import Piece
from skirmish.geometry.shapes import Point, Shape, bearing, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.canvas import Canvas
from skirmish.render.drawing.style import shade

STONE = (206, 198, 184)
MORTAR = (44, 40, 42)
TIMBER = (158, 108, 62)
IRON = (196, 204, 216)
GLASS = (168, 216, 236)
WALL_WIDTH = 0.32
LOW_WIDTH = 0.22


def footprint(shape: Shape, width: float) -> BaseGeometry:
    """The ground that a shape covers. A mere line is given that width."""
    return shape.outline if shape.outline.area else shape.core.buffer(width / 2, cap_style="square", quad_segs=2)


def _lengths(shape: Shape, size: float, random: Random) -> Iterator[tuple[Point, Point]]:
    """The shape's edges, cut into uneven pieces of about that size."""
    for ax, ay, bx, by in shape.edges:
        whole = math.dist((ax, ay), (bx, by))
        count = max(1, min(round(whole / size), 2000))
        cuts = [0, *((n + random.uniform(-0.25, 0.25)) * whole / count for n in range(1, count)), whole]
        for n in range(count):
            yield towards((ax, ay), (bx, by), cuts[n]), towards((ax, ay), (bx, by), cuts[n + 1])


def _slab(canvas: Canvas, area: BaseGeometry, colour: tuple[int, int, int]) -> None:
    canvas.area(MORTAR, area.buffer(0.035, quad_segs=2))
    canvas.area(shade(colour, 0.66), area)
    canvas.area(shade(colour, 1.16), area.buffer(-0.025), -0.025)
    canvas.area(colour, area.buffer(-0.05))


def wall(canvas: Canvas, piece: Piece, random: Random) -> None:
    """A solid block, or a run of stones or planks with a post at each corner."""
    solid = piece.shape.outline
    if solid.area:
        _slab(canvas, solid, STONE)
        canvas.texture({"rock": "crag", "planks": "planks"}.get(piece.look or "", "masonry"), solid.buffer(-0.07))
        return
    colour = TIMBER if piece.look == "planks" else STONE
    for a, b in _lengths(piece.shape, math.inf, random):
        canvas.polygon(MORTAR, pen.strip(a, b, WALL_WIDTH + 0.07, WALL_WIDTH / 2))
    for a, b in _lengths(piece.shape, 2.0 if piece.look == "planks" else 0.55, random):
        tone = shade(colour, random.uniform(0.84, 1.06))
        canvas.polygon(shade(tone, 0.8), pen.strip(a, b, WALL_WIDTH - 0.02, -0.015))
        canvas.polygon(tone, [(x - 0.015, y - 0.015) for x, y in pen.strip(a, b, WALL_WIDTH - 0.09, -0.04)])
    for corner in piece.shape.points:
        _slab(canvas, shapely.Point(corner).buffer(WALL_WIDTH / 2, cap_style="square"), colour)


def window(canvas: Canvas, piece: Piece, random: Random) -> None:
    """A row of leaded panes."""
    canvas.area(GLASS, piece.shape.outline)
    for a, b in _lengths(piece.shape, 0.4, random):
        canvas.polygon(MORTAR, pen.strip(a, b, 0.2))
        canvas.polygon(shade(GLASS, random.uniform(0.85, 1.1)), pen.strip(a, b, 0.11, -0.025))


def low_wall(canvas: Canvas, piece: Piece, random: Random) -> None:
    """A slab, tomb, headstone, fence or row of loose stones, as its shape and look have it."""
    solid = piece.shape.outline
    if solid.area:
        _slab(canvas, solid, TIMBER if piece.look in ("planks", "fence") else shade(STONE, 0.92))
        if piece.look == "tomb":
            _carve(canvas, solid)
        elif piece.look in ("planks", "crops"):
            canvas.texture(piece.look, solid.buffer(-0.07))
    elif piece.look == "grave":
        _slab(canvas, piece.shape.core.buffer(0.1, cap_style="square"), shade(STONE, random.uniform(0.9, 1.08)))
    elif piece.look == "fence":
        for a, b in _lengths(piece.shape, 1.1, random):
            canvas.polygon(MORTAR, pen.strip(a, b, 0.14))
            canvas.polygon(shade(TIMBER, random.uniform(0.9, 1.2)), pen.strip(a, b, 0.08))
            for post in (a, b):
                canvas.disc(MORTAR, post, 0.12)
                canvas.disc(shade(TIMBER, 1.2), post, 0.085)
    else:
        for a, b in _lengths(piece.shape, 0.22, random):
            x = (a[0] + b[0]) / 2 + random.uniform(-0.03, 0.03)
            y = (a[1] + b[1]) / 2 + random.uniform(-0.03, 0.03)
            radius = random.uniform(0.105, 0.14)
            tone = shade(STONE, random.uniform(0.68, 0.92))
            canvas.disc(MORTAR, (x, y), radius + 0.025)
            canvas.disc(tone, (x, y), radius)
            canvas.disc(shade(tone, 1.14), (x - 0.025, y - 0.025), radius * 0.6)


def _carve(canvas: Canvas, lid: BaseGeometry) -> None:
    left, top, right, bottom = lid.bounds
    centre = (left + right) / 2, (top + bottom) / 2
    short, long = sorted((right - left, bottom - top))
    along = math.pi / 2 if bottom - top > right - left else 0.0
    arms = bearing(centre, along, -long * 0.13)
    for middle, angle, reach in ((centre, along, long * 0.3), (arms, along + math.pi / 2, short * 0.24)):
        groove = pen.strip(bearing(middle, angle, -reach), bearing(middle, angle, reach), 0.09)
        canvas.polygon(shade(STONE, 0.58), groove)


def grave_mound(canvas: Canvas, piece: Piece) -> None:
    """The plot that lies before a headstone, with a cross on it."""
    ax, ay = piece.shape.points[0]
    bx, by = piece.shape.points[-1]
    middle = ((ax + bx) / 2, (ay + by) / 2)
    foot = math.atan2(by - ay, bx - ax) + math.pi / 2
    head = bearing(middle, foot, 0.1)
    width = math.dist((ax, ay), (bx, by)) + 0.1
    plot = shapely.Polygon(pen.strip(head, bearing(middle, foot, 1.35), width))
    canvas.area((52, 52, 44), plot.buffer(0.025), 0.02)
    canvas.area(shade(STONE, 0.72), plot)
    canvas.texture("moss" if round(ax * 10) % 3 else "earth", plot.buffer(-0.07))
    cross = (bearing(middle, foot, 0.4), bearing(middle, foot, 1.08))
    arms = bearing(middle, foot, 0.62)
    for ends in (cross, (bearing(arms, foot + math.pi / 2, 0.19), bearing(arms, foot - math.pi / 2, 0.19))):
        canvas.polygon(shade(STONE, 0.85), pen.strip(*ends, 0.075))


def door(surface: pygame.Surface, camera: Camera, piece: Piece, is_open: bool) -> None:
    """An open door is two leaves, swung back from the ends. A barred one is iron, with gaps to see through."""
    for ax, ay, bx, by in piece.shape.edges:
        a = (ax, ay)
        b = (bx, by)
        middle = ((ax + bx) / 2, (ay + by) / 2)
        angle = math.atan2(by - ay, bx - ax)
        half = min(math.dist(a, b) / 2, 0.7)
        tips = (bearing(a, angle - 1.9, half), bearing(b, angle - 1.24, half)) if is_open else (middle, middle)
        for hinge, tip in zip((a, b), tips, strict=True):
            if piece.barred:
                _bars(surface, camera, hinge, tip)
                continue
            outline = pen.strip(hinge, tip, 0.15 if is_open else 0.24)
            leaf = pen.strip(hinge, tip, 0.06 if is_open else 0.14, -0.05)
            pen.polygon(surface, MORTAR, camera.all_px(outline))
            pen.polygon(surface, shade(TIMBER, 1.25), camera.all_px(leaf))


def _bars(surface: pygame.Surface, camera: Camera, start: Point, end: Point) -> None:
    whole = math.dist(start, end)
    count = max(1, round(whole / 0.28))
    pen.line(surface, MORTAR, camera.all_px((start, end)), camera.scale * 0.05)
    for colour, radius in ((MORTAR, 0.1), (IRON, 0.065)):
        for bar in range(count + 1):
            pen.disc(surface, colour, camera.px(towards(start, end, whole * bar / count)), radius * camera.scale)
