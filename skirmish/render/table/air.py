"""What hangs over the table: embers above flames, drifting fog, rain and snow. All follow from the clock alone."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame

from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import mix
from skirmish.render.ground import textures
from skirmish.render.ground.lamps import Lamp

MOST_FLAMES = 24
EMBERS = 6
EMBER_LIFE = 2.3
# How many drops; heights a second; how far across for each height down; the length of a streak, or 0 for a flake.
FALLS = {
    "drizzle": (170, 0.9, 0.04, 9),
    "downpour": (620, 1.7, 0.14, 19),
    "snow": (200, 0.09, 0.1, 0),
    "snowstorm": (650, 0.24, 0.8, 0),
}
_DROPS = np.random.default_rng(5).random((650, 3)).tolist()


def draw_embers(surface: pygame.Surface, camera: Camera, lamps: Iterable[Lamp], seconds: float) -> None:
    """Sparks that rise from the flames in view."""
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
    """Wisps that drift with the clock, kept within the table's box."""
    bank = _bank(surface.height)
    clip = surface.get_clip()
    x, y = camera.px((0, 0))
    left = (x + seconds * bank.width / 70) % bank.width
    top = (y + seconds * bank.width / 260) % bank.height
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


def draw_weather(surface: pygame.Surface, table: pygame.Rect, sky: str, seconds: float) -> None:
    """Rain and snow. With the clock stopped, they hang in the air."""
    if not (fall := FALLS.get(sky.rpartition(" ")[2])):
        return
    count, speed, slant, length = fall
    clip = surface.get_clip()
    unit = surface.height / 660
    surface.set_clip(table.clip(clip))
    for across, down, near in _DROPS[:count]:
        fallen = down + seconds * speed * (0.6 + 0.4 * near)
        sway = 0 if length else 0.008 * math.sin(seconds * 1.7 + 40 * across)
        x = (across + slant * fallen + sway) % 1 * surface.width
        y = fallen % 1 * surface.height
        if length:
            tail = x - slant * length * unit * surface.width / surface.height, y - length * unit
            pygame.draw.aaline(surface, mix((96, 116, 160), (186, 204, 236), round(near, 1)), (x, y), tail)
        else:
            pen.disc(surface, mix((170, 184, 214), (250, 252, 255), round(near, 1)), (x, y), unit * (0.8 + 1.3 * near))
    surface.set_clip(clip)
