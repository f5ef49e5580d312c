"""The ground and terrain, painted as they would look by day. Light is laid over this."""

import math
from dataclasses import replace
from random import Random

import pygame
from shapely.geometry.base import BaseGeometry

from skirmish.engine.battlefield import Doors
from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import GROUND, LANDMARKS, Piece, Terrain
from skirmish.geometry.shapes import bearing, length
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.canvas import Canvas, outlines, scatter
from skirmish.render.drawing.style import mix, shade
from skirmish.render.ground import masonry, textures
from skirmish.render.ground.disguise import disguised
from skirmish.render.ground.high_ground import paint_height, paint_high_ground, paint_ladder, shadow_length
from skirmish.render.ground.underlay import lay_picture

LEAF_SHADE = (30, 54, 40)
LEAF_LIGHT = (128, 164, 96)
FIR = (74, 126, 92)
SHADOW_LENGTHS = {Terrain.WALL: 0.2, Terrain.FOLIAGE: 0.26, Terrain.LOW_WALL: 0.08}
TRACED = {Terrain.WALL: masonry.STONE, Terrain.WINDOW: masonry.GLASS}  # over a picture that shows them already
BUILDERS = {Terrain.LOW_WALL: masonry.low_wall, Terrain.WINDOW: masonry.window, Terrain.WALL: masonry.wall}


def paint_scenery(scenario: Scenario, whole: Camera, box: pygame.Rect, secret: Doors = frozenset()) -> pygame.Surface:
    """That part of the camera's view: everything but the doors, which move. Off the table it is black.

    The `secret` doors are painted as wall.
    """
    camera = whole.part(box)
    fine = camera.enlarged(2 if whole.size[0] * whole.size[1] < 2_500_000 else 1)  # to smooth the edges
    canvas = Canvas(pygame.Surface(fine.size), fine)
    canvas.surface.set_clip(fine.box((0, 0, *scenario.table)))
    terrain = disguised(scenario, secret)
    pieces = [piece for piece in terrain if fine.box(piece.shape.bounds, spill(piece)).colliderect(fine.frame)]
    if picture := scenario.picture:
        lay_picture(canvas, picture.data, scenario.table)
        if picture.shows_walls:
            _trace_walls(canvas, pieces)
            pieces = [piece for piece in pieces if piece.kind not in TRACED or piece.shape.outline.area]
    else:
        textures.cover(canvas.surface, scenario.ground, fine.px((0, 0)), textures.INCHES * fine.scale)
    for piece in sorted(pieces, key=lambda piece: piece.kind is not Terrain.FLOOR):
        _lay_ground(canvas, piece)
    if not picture:
        canvas.surface.blit(textures.clouds(fine, 200, 22), special_flags=pygame.BLEND_RGB_MULT)
    heights = scenario.battlefield.heights
    paint_high_ground(canvas, pieces, heights)
    for piece in pieces:
        if piece.kind in GROUND and any(roof.outline.covers(piece.shape.outline) for roof, _ in heights.roofs):
            _lay_ground(canvas, piece)
    labelled = [piece for piece in pieces if not heights.is_under_a_roof(piece)]
    pieces = [replace(piece, shape=shape) for piece in pieces for shape in heights.in_the_way(piece)]
    _cast_shadows(canvas, pieces)
    for kind, build in (*BUILDERS.items(), (Terrain.FOLIAGE, _foliage), (Terrain.WOOD, _wood)):
        for piece in pieces:
            if piece.kind is kind:
                build(canvas, piece, Random(round(100 * length(piece.shape.points) + 77 * piece.shape.radius)))
    for piece in labelled:
        if piece.kind is Terrain.LADDER:
            paint_ladder(canvas, piece)
        elif piece.height and piece.kind in (*LANDMARKS, Terrain.WALL):
            paint_height(canvas, piece)
    return pygame.transform.smoothscale(canvas.surface, camera.size)


def spill(piece: Piece) -> float:
    """How far beyond its shape a piece is painted, in inches."""
    return 1.5 if piece.look == "grave" else 0.8 + shadow_length(piece.height or 0.0)


def _trace_walls(canvas: Canvas, pieces: list[Piece]) -> None:
    for piece in pieces:
        if piece.kind in TRACED:
            for ax, ay, bx, by in piece.shape.edges:
                canvas.line(TRACED[piece.kind], [(ax, ay), (bx, by)], 0.07)


def _lay_ground(canvas: Canvas, piece: Piece) -> None:
    if piece.look == "grave" and not piece.shape.outline.area:
        masonry.grave_mound(canvas, piece)
    if piece.kind in BUILDERS:
        return
    area = masonry.footprint(piece.shape, 0.3)
    texture = piece.look if piece.look in textures.RECIPES else None
    match piece.kind:
        case Terrain.FLOOR:
            canvas.texture(texture or "flagstones", area, 0 if texture in (None, "flagstones", "planks") else 0.14)
        case Terrain.ROUGH | Terrain.MOSS:
            canvas.texture(texture or piece.kind, area, feather=0.1)
        case Terrain.WATER:
            canvas.wash((78, 68, 50), area.buffer(0.14), feather=0.1)
            canvas.area((150, 170, 160), area.buffer(0.03))
            canvas.texture("water", area, feather=0.04)
        case Terrain.PIT:
            canvas.wash((150, 126, 96), area.buffer(0.13), feather=0.06)
            for depth in range(6):
                canvas.area(mix((70, 54, 44), (4, 4, 8), depth / 5), area.buffer(-0.055 * depth))
        case Terrain.ZONE if piece.raised:
            for inset, colour in ((0.0, (60, 54, 44)), (0.07, (204, 196, 164))):
                for edge in outlines(area.buffer(-inset)):
                    canvas.line(colour, edge, 0.07)


def _cast_shadows(canvas: Canvas, pieces: list[Piece]) -> None:
    camera = canvas.camera
    shrink = max(2, round(camera.scale / 14))
    size = math.ceil(camera.size[0] / shrink), math.ceil(camera.size[1] / shrink)
    layer = Canvas(pygame.Surface(size), Camera(size, camera.scale * size[0] / camera.size[0], camera.centre))
    layer.surface.fill((255, 255, 255))
    for piece in pieces:
        if (reach := SHADOW_LENGTHS.get(piece.kind)) and piece.look != "crops":
            area = masonry.footprint(piece.shape, masonry.LOW_WIDTH + reach)
            for shift in (reach / 3, reach):
                layer.area((116, 116, 128), area, shift)
    blurred = pygame.transform.smoothscale(pygame.transform.box_blur(layer.surface, 1), camera.size)
    canvas.surface.blit(blurred, special_flags=pygame.BLEND_RGB_MULT)


def _foliage(canvas: Canvas, piece: Piece, random: Random) -> None:
    area: BaseGeometry = masonry.footprint(piece.shape, 0.7)
    if piece.look == "crops":
        canvas.texture("crops", area, feather=0.08)
        return
    crown = area.buffer(-0.2)
    canvas.area(LEAF_SHADE, area.buffer(-0.1))
    if not crown.area:
        return
    left, top, right, bottom = area.bounds
    peak = left + (right - left) * 0.4, top + (bottom - top) * 0.38
    reach = max(right - left, bottom - top) * (0.66 if piece.shape.radius else 2)
    leaves = 9 if canvas.camera.scale > 24 else 0
    for spot in sorted(scatter(crown, 13, random), key=lambda spot: -math.dist(spot, peak)):
        height = max(0.1, 1 - math.dist(spot, peak) / reach) * random.uniform(0.6, 1.0)
        tone = mix(LEAF_SHADE, LEAF_LIGHT, 0.14 + 0.8 * height)
        radius = random.uniform(0.18, 0.27)
        canvas.disc(shade(tone, 0.66), (spot[0] + 0.04, spot[1] + 0.05), radius)
        canvas.disc(tone, spot, radius * 0.9)
        for _ in range(leaves):
            leaf = bearing(spot, random.uniform(0, math.tau), radius * random.uniform(0.3, 1))
            canvas.disc(shade(tone, random.uniform(0.85, 1.3)), leaf, random.uniform(0.035, 0.07))


def _wood(canvas: Canvas, piece: Piece, random: Random) -> None:
    """Firs, so that it is not taken for bushes, on a dark floor that shows where it ends."""
    area = piece.shape.outline
    canvas.area(shade(LEAF_SHADE, 0.8), area)
    if (inside := area.buffer(-0.4)).is_empty:
        return
    for x, y in scatter(inside, 1.7, random):
        size = random.uniform(0.5, 0.72)
        turn = random.uniform(0, math.tau)
        tone = mix(LEAF_SHADE, FIR, random.uniform(0.55, 1))
        for tier, (share, light) in enumerate(((1.06, 0.35), (1, 0.7), (0.72, 1), (0.45, 1.3), (0.2, 1.65))):
            centre = x + 0.09 - 0.045 * tier, y + 0.09 - 0.045 * tier
            tips = (size * share * (0.68 if n % 2 else 1) for n in range(20))
            star = [bearing(centre, turn + tier + n * math.tau / 20, out) for n, out in enumerate(tips)]
            canvas.polygon(shade(tone, light), star)
