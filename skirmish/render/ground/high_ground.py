"""Hills, roofs and ladders as they look by day. The higher a thing is, the paler its top and the longer its shadow."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.engine.heights import Heights
from skirmish.engine.terrain import LANDMARKS, Piece, Terrain
from skirmish.geometry.shapes import Point, bearing, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.canvas import Canvas, outlines
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, mix, shade, text
from skirmish.render.ground import textures
from skirmish.render.ground.masonry import MORTAR, STONE, TIMBER, WALL_WIDTH, footprint

SHADOW_TO_AN_INCH = 0.24
LONGEST_SHADOW = 1.6
SHADOW_STEPS = 12
BLUR = 2  # pixels
SLOPE = 0.42  # inches of a hill's rim that are shaded as its side
RAIL = 0.22  # inches from the middle of a ladder
SUNLIT = (236, 226, 170)
SHADED = (22, 22, 26)
FIGURE_SIZE = 0.5  # inches


def shadow_length(height: float) -> float:
    """Of a thing so high, in inches right and down."""
    return min(LONGEST_SHADOW, SHADOW_TO_AN_INCH * height)


def paint_high_ground(canvas: Canvas, pieces: Sequence[Piece], heights: Heights) -> None:
    """The hills and roofs among these, from the lowest up."""
    for piece in sorted((each for each in pieces if each.kind in (Terrain.HILL, Terrain.ROOF)), key=heights.top_of):
        area = piece.shape.outline
        if not (box := canvas.box(area)):
            continue
        if piece.kind is Terrain.ROOF:
            _roof(canvas, piece)
            continue
        if piece.look in textures.RECIPES:
            canvas.texture(piece.look, area)
        paler = canvas.surface.subsurface(box).copy()
        paler.fill((20, 19, 10), special_flags=pygame.BLEND_RGB_ADD)
        canvas.through(area, paler, box)
        _slope(canvas, area)


def cast_long_shadows(canvas: Canvas, terrain: Sequence[Piece], heights: Heights) -> None:
    """Those of the sky's light. They are laid only on unlit ground, so that none is taken for a lamp's."""
    camera = canvas.camera
    tall = [piece for piece in terrain if piece.height and piece.kind in (*LANDMARKS, Terrain.WALL)]
    near = [piece for piece in tall if camera.box(piece.shape.bounds, 2 * LONGEST_SHADOW).colliderect(camera.frame)]
    if not near:
        return
    wider = camera.frame.inflate(2 * BLUR, 2 * BLUR)
    layer = Canvas(pygame.Surface(wider.size), camera.part(wider))
    layer.surface.fill((255, 255, 255))
    for piece in sorted(near, key=heights.top_of):
        area = footprint(piece.shape, WALL_WIDTH)
        reach = shadow_length(_rise(piece, heights))
        for step in range(1, SHADOW_STEPS + 1):
            layer.area((122, 122, 138), area, reach * step / SHADOW_STEPS)
        layer.area((255, 255, 255), area)
    for ladder in (piece for piece in terrain if piece.kind is Terrain.LADDER):  # which must be easy to find
        layer.area((255, 255, 255), footprint(ladder.shape, 2 * RAIL))
    canvas.surface.blit(pygame.transform.box_blur(layer.surface, BLUR), wider, special_flags=pygame.BLEND_RGB_MULT)


def _rise(piece: Piece, heights: Heights) -> float:
    top = heights.top_of(piece)
    under = (its for shape, its in heights.surfaces if its < top and shape.outline.covers(piece.shape.outline))
    return top - max(under, default=0.0)


def _slope(canvas: Canvas, area: BaseGeometry) -> None:
    """A band inside the rim, lit from the north-west and hatched as on a map."""
    box = canvas.box(area, 0.1)
    side = Canvas(pygame.Surface(box.size, pygame.SRCALPHA), canvas.camera.part(box))
    top = area.buffer(-SLOPE)
    for rim in outlines(shapely.orient_polygons(shapely.segmentize(area, 0.16))):
        for a, b in pairwise(rim):
            inward = math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 2
            sun = math.cos(inward - math.pi / 4)
            tone = mix(SHADED, SUNLIT, (1 + sun) / 2)
            side.polygon((*tone, 120), [a, b, bearing(b, inward, SLOPE), bearing(a, inward, SLOPE)])
            side.line((*SHADED, 130), [a, bearing(a, inward, SLOPE)], 0.03)
    side.area((0, 0, 0, 0), top)
    canvas.surface.blit(side.surface, box)
    for outline, colour in ((area, shade(SHADED, 1.6)), (top, SUNLIT)):
        for rim in outlines(outline):
            canvas.line(colour, rim, 0.04)


def _roof(canvas: Canvas, roof: Piece) -> None:
    area = roof.shape.outline
    canvas.area(MORTAR, area.buffer(0.04, join_style="mitre"))
    canvas.area(shade(STONE, 0.6), area)
    canvas.area(shade(STONE, 1.18), area.buffer(-0.035, join_style="mitre"), -0.03)
    canvas.area(STONE, area.buffer(-0.07, join_style="mitre"))
    canvas.area(MORTAR, area.buffer(-0.19, join_style="mitre"))
    canvas.texture(roof.look if roof.look in textures.RECIPES else "tiles", area.buffer(-0.23, join_style="mitre"))


def paint_ladder(canvas: Canvas, ladder: Piece) -> None:
    """Two rails and their rungs."""
    for ax, ay, bx, by in ladder.shape.edges:
        a, b = (ax, ay), (bx, by)
        across = math.atan2(by - ay, bx - ax) + math.pi / 2
        count = min(200, max(2, round(math.dist(a, b) / 0.22)))
        middles = [towards(a, b, math.dist(a, b) * (n + 0.5) / count) for n in range(count)]
        bars = [(bearing(each, across, -RAIL), bearing(each, across, RAIL)) for each in middles]
        bars += [(bearing(a, across, aside), bearing(b, across, aside)) for aside in (-RAIL, RAIL)]
        for colour, width in ((MORTAR, 0.13), (shade(TIMBER, 1.45), 0.07)):
            for start, end in bars:
                canvas.polygon(colour, pen.strip(start, end, width))


def paint_height(canvas: Canvas, piece: Piece) -> None:
    """Its height in figures, just inside its north-west edge, where a model is least likely to stand on it."""
    size = round(FIGURE_SIZE * canvas.camera.scale)
    if not 6 <= size <= 600:
        return
    x, y = canvas.camera.px(_spot_for_figures(piece))
    words = piece.high
    for turn in range(8):
        pen.centred(
            canvas.surface, text(words, Face.BOLD, size, SHADED), bearing((x, y), turn * math.pi / 4, size / 12)
        )
    pen.centred(canvas.surface, text(words, Face.BOLD, size, CREAM), (x, y))


def _spot_for_figures(piece: Piece) -> Point:
    outline = piece.shape.outline
    inside = outline.buffer(-0.7)
    if inside.is_empty:
        middle = outline.point_on_surface() if outline.area else outline.interpolate(0.5, normalized=True)
    else:
        middle = shapely.get_point(shapely.shortest_line(inside, shapely.Point(outline.bounds[:2])), 0)
    return middle.x, middle.y
