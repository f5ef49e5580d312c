"""Models, loose things and dice, as small pictures."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.geometry.shapes import bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, INK, NIGHT, icon, shade, side_colour, text

FINE = 3  # drawn this many times too large, then shrunk
FACES = {Grade.BRIGHT: (255, 240, 200), Grade.DIM: (196, 166, 122), Grade.DARK: (26, 32, 58)}
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def _blank(side: float) -> tuple[pygame.Surface, tuple[int, int]]:
    half = math.ceil(side / 2) * FINE
    return pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA), (half, half)


def _shrunk(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.smoothscale_by(picture, 1 / FINE)


def token(radius: int, side: int, emblem: str, grade: Grade, stance: Stance, asleep: bool = False) -> pygame.Surface:
    """A model's base, showing its side, its light and its stance. The radius is in pixels."""
    return _token(radius, side, side_colour(side), emblem, grade, stance, asleep)


@lru_cache(256)
def _token(
    radius: int, side: int, rim: Colour, emblem: str, grade: Grade, stance: Stance, asleep: bool
) -> pygame.Surface:
    """Bright has rays, dim a ring of dots, dark neither. Face-up lies on its side; face-down is crossed."""
    picture, middle = _blank(radius * 2.8)
    r = radius * FINE
    pygame.draw.circle(picture, (0, 0, 0, 110), (middle[0] + r * 0.1, middle[1] + r * 0.14), r * 1.02)
    for step in range(12):
        angle = step * math.tau / 12
        if grade is Grade.BRIGHT:
            ray = (bearing(middle, angle - 0.17, r), bearing(middle, angle, r * 1.38), bearing(middle, angle + 0.17, r))
            pygame.draw.polygon(picture, (255, 250, 226), ray)
            pygame.draw.polygon(picture, (96, 56, 16), ray, max(1, r // 22))
        elif grade is not Grade.DARK:
            pygame.draw.circle(picture, AMBER, bearing(middle, angle, r * 1.17), r * 0.075)
    pygame.draw.circle(picture, NIGHT, middle, r)
    pygame.draw.circle(picture, shade(rim, 0.68), middle, r * 0.95)
    pygame.draw.circle(picture, rim, (middle[0] - r * 0.02, middle[1] - r * 0.03), r * 0.91)
    if side % 2:  # notches, so that sides differ in shape too
        for step in range(8):
            pygame.draw.circle(picture, NIGHT, bearing(middle, (step + 0.5) * math.tau / 8, r * 0.92), r * 0.08)
    pygame.draw.circle(picture, NIGHT, middle, r * 0.77)
    pygame.draw.circle(picture, FACES[grade], middle, r * 0.73)
    figure = icon(emblem, round(r * 1.16), (176, 192, 228) if grade is Grade.DARK else INK)
    turn = {Stance.FACE_UP: 90, Stance.FACE_DOWN: 180}.get(stance, 0)
    pen.centred(picture, pygame.transform.rotate(figure, 90 if asleep else turn), middle)
    if asleep:
        _snore(picture, middle, r)
        return _shrunk(picture)
    strokes = {Stance.FACE_UP: (-1,), Stance.FACE_DOWN: (-1, 1), Stance.REMOVED: (-1, 1)}.get(stance, ())
    for colour, width in ((NIGHT, 0.3), (CREAM, 0.15)):
        for way in strokes:
            ends = bearing(middle, way * math.pi / 4, -r), bearing(middle, way * math.pi / 4, r)
            pygame.draw.polygon(picture, colour, pen.strip(*ends, r * width))
    return _shrunk(picture)


def _snore(picture: pygame.Surface, middle: tuple[int, int], r: int) -> None:
    for across, up, half in ((0.3, 0.5, 0.2), (0.92, 0.92, 0.3)):
        x, y = middle[0] + r * across, middle[1] - r * up
        zed = [(x + r * half * right, y + r * half * down) for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1))]
        for colour, width in ((NIGHT, 0.32), (CREAM, 0.15)):
            for start, end in pairwise(zed):
                pygame.draw.polygon(picture, colour, pen.strip(start, end, r * width, r * width / 2))


@lru_cache(8)
def padlock(radius: int) -> pygame.Surface:
    """For a locked door. The radius is in pixels."""
    picture, (x, y) = _blank(radius * 2)
    r = radius * FINE
    body = pygame.Rect(x - r * 0.55, y - r * 0.15, r * 1.1, r * 0.8)
    pygame.draw.circle(picture, NIGHT, (x, y), r)
    pygame.draw.circle(picture, CREAM, (x, y - r * 0.28), r * 0.42, max(1, round(r * 0.16)))
    pygame.draw.rect(picture, AMBER, body, border_radius=r // 8)
    pygame.draw.circle(picture, NIGHT, body.center, r * 0.14)
    return _shrunk(picture)


@lru_cache(256)
def badge(radius: int, emblem: str, colour: Colour, ground: Colour = NIGHT) -> pygame.Surface:
    """An icon on a small rimmed disc. The radius is in pixels."""
    picture, middle = _blank(radius * 2)
    pygame.draw.circle(picture, shade(colour, 0.7), middle, radius * FINE)
    pygame.draw.circle(picture, ground, middle, radius * FINE * 0.9)
    pen.centred(picture, icon(emblem, round(radius * FINE * 1.4), colour), middle)
    return _shrunk(picture)


@lru_cache(256)
def die(size: int, face: int, sides: int, colour: Colour, pips: Colour) -> pygame.Surface:
    """With pips if it has six sides, and otherwise a number."""
    picture, (x, y) = _blank(size)
    whole = picture.get_rect()
    corner = size * FINE // 5
    pygame.draw.rect(picture, shade(colour, 0.45), whole, border_radius=corner)
    pygame.draw.rect(picture, colour, whole.inflate(-2 * FINE, -2 * FINE), border_radius=corner)
    if sides == 6:
        for across, down in PIPS[face]:
            pygame.draw.circle(picture, pips, (x + across * x * 0.47, y + down * y * 0.47), x * 0.19)
    else:
        pen.centred(picture, text(str(face), Face.BOLD, round(size * FINE * 0.68), pips), (x, y))
    return _shrunk(picture)
