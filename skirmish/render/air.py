"""What hangs over the table: embers above flames, and drifting fog. Both follow from the clock alone."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame

from skirmish.render import pen, textures
from skirmish.render.camera import Camera
from skirmish.render.lamps import Lamp
from skirmish.render.style import mix

MOST_FLAMES, EMBERS, EMBER_LIFE = 24, 6, 2.3


def draw_embers(surface: pygame.Surface, camera: Camera, lamps: Iterable[Lamp], seconds: float) -> None:
    flames = [
        lamp for lamp in lamps if lamp.flickers and not lamp.soft and camera.frame.collidepoint(camera.px(lamp.at))
    ]
    for number, lamp in enumerate(flames[:MOST_FLAMES]):
        size = max(1.0, lamp.bright / 5)
        for n in range(round(EMBERS * size)):
            lives, age = divmod(seconds / EMBER_LIFE + n * 0.618 + number * 0.37, 1)
            lean = math.sin(lives * 12.9 + n * 78.2)
            x = lamp.at[0] + size * (0.25 * lean + age * (0.5 + 0.7 * lean) + 0.1 * math.sin(age * 9 + n))
            y = lamp.at[1] - 0.4 - size * age * (1.7 + 0.4 * math.cos(lives + n))
            colour = mix((255, 244, 190), (226, 84, 20), round(age, 1))
            pen.disc(surface, colour, camera.px((x, y)), camera.scale * 0.05 * (1 - age**2))


def draw_fog(surface: pygame.Surface, camera: Camera, table: pygame.Rect, seconds: float) -> None:
    bank, clip, (x, y) = _bank(surface.height), surface.get_clip(), camera.px((0, 0))
    left, top = (x + seconds * bank.width / 70) % bank.width, (y + seconds * bank.width / 260) % bank.height
    surface.set_clip(table.clip(clip))
    across = range(-1, surface.width // bank.width + 1)
    surface.fblits([(bank, (int(left) + n * bank.width, int(top) + m * bank.height)) for n in across for m in (-1, 0)])
    surface.set_clip(clip)


@lru_cache(2)
def _bank(side: int) -> pygame.Surface:
    wisps = pygame.Surface((textures.SIZE, textures.SIZE), pygame.SRCALPHA)
    wisps.fill((196, 206, 226))
    pygame.surfarray.pixels_alpha(wisps)[:] = np.clip(8 + 30 * textures.noise(8, 1.7, 0.45), 0, 95)
    return pygame.transform.smoothscale(wisps, (side * 2, side))
