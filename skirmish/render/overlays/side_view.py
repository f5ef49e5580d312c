"""The small picture of a line from the side: the ground, what stands on it, and the dead ground behind."""

import math
from collections.abc import Iterator

import pygame

from skirmish.engine.terrain import Terrain, inches_high
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BAD, GOOD, MUTED, in_palette, shade, side_colour, text
from skirmish.rules.overlays.side_view import MARGIN, SideView, Slab, Stander

SIZE = 250, 84  # at the window's designed size
SKY = (52, 64, 100)
DEAD_GROUND = (20, 24, 42)
COLOURS = {
    Terrain.WOOD: (52, 104, 66),
    Terrain.ROOF: (170, 150, 132),
    Terrain.WALL: (206, 198, 184),
    Terrain.DOOR: (206, 198, 184),  # as a wall, since it may be a secret
    Terrain.HILL: (120, 130, 80),
}
FINENESS = 2  # it is drawn so much larger, to smooth its edges


def draw_side_view(view: SideView, unit: float) -> pygame.Surface:
    """Heights are stretched to fill it, so a scale is given."""
    size = round(SIZE[0] * unit), round(SIZE[1] * unit)
    fine = unit * FINENESS
    picture = pygame.Surface((size[0] * FINENESS, size[1] * FINENESS))
    picture.fill(SKY)
    looker, target = view.looker, view.target
    highest = max(looker.head, target.head, *(slab.top for slab in view.slabs if slab.top < math.inf))
    ceiling = highest * 1.2
    floor = picture.height - 5 * fine
    end = target.along + MARGIN

    def px(along: float, height: float) -> Point:
        return (along + MARGIN) / (end + MARGIN) * picture.width, floor * (1 - height / ceiling)

    for slab in view.slabs:
        if slab.kind is not Terrain.WOOD:
            for shadow in _shadows(slab, looker, end, ceiling):
                pygame.draw.polygon(picture, DEAD_GROUND, [px(*point) for point in shadow])
    for slab in sorted(view.slabs, key=lambda slab: list(COLOURS).index(slab.kind)):
        (left, top), (right, _) = px(slab.start, min(slab.top, ceiling)), px(slab.end, 0)
        box = pygame.Rect(left, top, right - left, floor - top + 1).inflate(max(0, 3 * fine - (right - left)), 0)
        curve = round(7 * fine) if slab.kind is Terrain.WOOD else 0
        pygame.draw.rect(picture, COLOURS[slab.kind], box, 0, 0, curve, curve)
    picture.fill(COLOURS[Terrain.HILL], (0, floor, picture.width, picture.height))
    for model in (looker, target):
        _draw_model(picture, px(model.along, model.head), px(model.along, model.foot)[1], model, fine)
    ends = [px(looker.along, looker.head), px(target.along, target.head)]
    if view.has_line:
        pen.line(picture, in_palette(GOOD), ends, 1.4 * fine)
    else:
        pen.dashes(picture, in_palette(BAD), ends, 4 * fine, 1.4 * fine)
    scale = text(f"up to {inches_high(highest)}", Face.PLAIN, round(9 * fine), MUTED)
    is_left_free = looker.head < target.head
    picture.blit(scale, (3 * fine if is_left_free else picture.width - scale.width - 3 * fine, 0))
    return pygame.transform.smoothscale(picture, size)


def _shadows(slab: Slab, looker: Stander, end: float, ceiling: float) -> Iterator[list[Point]]:
    """What is in the picture, below the line from the eye over each of its top corners."""
    top = min(slab.top, ceiling)
    for along in (each for each in (slab.start, slab.end) if each > 0):
        slope = (top - looker.head) / along
        leaves_at = min(end, along + ((ceiling if slope > 0 else 0) - top) / slope) if slope else end
        height = top + slope * (leaves_at - along)
        yield [(along, 0), (along, top), (leaves_at, height), (end, height), (end, 0)]


def _draw_model(picture: pygame.Surface, top: Point, feet: float, model: Stander, fine: float) -> None:
    x, y = top
    tall = feet - y
    head = min(tall / 5, 4.5 * fine)
    colour = side_colour(model.side)
    pygame.draw.polygon(picture, colour, [(x - 1.5 * head, feet), (x, y + head / 2), (x + 1.5 * head, feet)])
    pygame.draw.circle(picture, shade(colour, 1.2), (x, y + head), head)
