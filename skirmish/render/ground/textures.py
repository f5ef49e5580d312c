"""Generated textures. Each is a square tile that joins itself on every side."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame

from skirmish.engine.armoury import Colour
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point, bearing
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import PAPER, mix, shade

SIZE = 512
INCHES = 8.0


@cache
def noise(seed: int, coarseness: float, stretch: float = 1.0) -> Floats:
    """Mean 0 and deviation 1. Coarseness runs from 0 (grain) to 2 (clouds); a stretch below 1 makes streaks."""
    across, down = np.meshgrid(np.fft.rfftfreq(SIZE), np.fft.fftfreq(SIZE))
    strength = (np.hypot(across, down / stretch) + 0.004) ** -coarseness
    field = np.fft.irfft2(strength * np.exp(1j * np.random.default_rng(seed).uniform(0, math.tau, strength.shape)))
    return np.asarray((field - field.mean()) / field.std())


def _blend(dark: Colour, light: Colour, field: Floats) -> pygame.Surface:
    share = np.clip(0.5 + field / 5, 0, 1)[..., None]
    return pygame.surfarray.make_surface((np.array(dark) + share * np.subtract(light, dark)).astype(np.uint8))


def _weather(tile: pygame.Surface, depth: float) -> pygame.Surface:
    worn = pygame.surfarray.array3d(tile) * (1 + depth * noise(2, 1.0))[..., None]
    return pygame.surfarray.make_surface(worn.clip(0, 255).astype(np.uint8))


def _strewn(random: Random, count: int, reach: float) -> Iterator[tuple[Point, float, float]]:
    """Spots with two random numbers each, repeated across any edge that they are near."""
    for _ in range(count):
        x = random.uniform(0, SIZE)
        y = random.uniform(0, SIZE)
        one = random.random()
        two = random.random()
        for wrapped_x in _wrapped(x, reach):
            for wrapped_y in _wrapped(y, reach):
                yield (wrapped_x, wrapped_y), one, two


def _wrapped(at: float, reach: float) -> tuple[float, ...]:
    """With its twin beyond the far edge, if it is near an edge."""
    if at > SIZE - reach:
        return at, at - SIZE
    if at < reach:
        return at, at + SIZE
    return (at,)


def _blades(dark: Colour, light: Colour, count: int, length: float) -> pygame.Surface:
    tile = _blend(shade(dark, 1.05), shade(light, 0.86), noise(1, 1.1))
    for spot, tone, lean in _strewn(Random(1), count, length):
        tip = bearing(spot, -2.2 + lean * 1.3, length * (0.5 + tone / 2))
        pygame.draw.line(tile, mix(dark, light, tone), spot, tip)
    return _weather(tile, 0.075)


def _crops() -> pygame.Surface:
    tile = _blades((150, 122, 58), (244, 216, 128), 9000, 14)
    for row in range(0, SIZE, SIZE // 16):
        tile.fill((130, 116, 104), (0, row, SIZE, 9), pygame.BLEND_RGB_MULT)
    return tile


def _pebbles(dark: Colour, light: Colour, count: int, size: float) -> pygame.Surface:
    tile = _blend(dark, mix(dark, light, 0.7), noise(3, 0.9))
    for (x, y), tone, big in _strewn(Random(2), count, size + 2):
        radius = 1 + size * big**3
        pygame.draw.circle(tile, shade(dark, 0.7), (x + 1, y + 1), radius)
        pygame.draw.circle(tile, mix(dark, light, 0.3 + 0.7 * tone), (x, y), radius)
    return _weather(tile, 0.04)


def _courses(colour: Colour, rows: int, widths: tuple[int, int]) -> pygame.Surface:
    tile = pygame.Surface((SIZE, SIZE))
    random = Random(3)
    height = SIZE / rows
    tile.fill(shade(colour, 0.5))
    for row in range(rows):
        start = x = random.randrange(SIZE)
        while x < start + SIZE:
            width = random.randint(*widths)
            if x + width + widths[0] >= start + SIZE:  # no room for another, so this one ends the row
                width = start + SIZE - x
            tone = shade(colour, random.uniform(0.86, 1.08))
            for left in (x, x - SIZE, x - 2 * SIZE):
                slab = pygame.Rect(left + 1, row * height + 1, width - 2, height - 2)
                pygame.draw.rect(tile, shade(tone, 1.13), slab, border_radius=3)
                pygame.draw.rect(tile, tone, slab.move(1, 1).inflate(-1, -1), border_radius=3)
            x += width
    return _weather(tile, 0.06)


def _veined(dark: Colour, light: Colour, stretch: float, veins: float) -> pygame.Surface:
    return _blend(dark, light, noise(2, 1.0) * 0.6 + veins * np.exp(-((noise(4, 2.2, stretch) * 9) ** 2)))


RECIPES: dict[str, Callable[[], pygame.Surface]] = {
    "grass": lambda: _blades((72, 94, 58), (156, 170, 110), 7000, 13),
    "moss": lambda: _blades((56, 96, 66), (116, 156, 92), 9000, 3),
    "crops": _crops,
    "earth": lambda: _pebbles((104, 82, 62), (160, 136, 108), 700, 2.5),
    "gravel": lambda: _pebbles((140, 130, 114), (206, 196, 176), 5000, 2.5),
    "rough": lambda: _pebbles((92, 84, 72), (180, 172, 158), 2200, 9),
    "flagstones": lambda: _courses((164, 158, 148), 10, (44, 84)),
    "planks": lambda: _courses((150, 112, 76), 22, (130, 240)),
    "masonry": lambda: _courses((190, 184, 172), 26, (20, 36)),
    "tiles": lambda: _courses((176, 118, 96), 24, (22, 26)),
    "rock": lambda: _veined((104, 100, 100), (172, 166, 158), 1, -2.2),
    "crag": lambda: _pebbles((150, 146, 140), (226, 220, 208), 900, 26),
    "snow": lambda: _blend((196, 204, 218), (240, 242, 246), noise(1, 1.1)),
    "water": lambda: _veined((30, 70, 96), (104, 160, 180), 0.3, 2.0),
    "paper": lambda: _blend(shade(PAPER, 0.92), shade(PAPER, 1.07), noise(5, 0.75)),
    "desk": lambda: _blend((22, 15, 13), (50, 34, 25), noise(6, 1.2, 0.04)),
}


@cache
def _tile(name: str) -> pygame.Surface:
    tile = pygame.Surface((SIZE, SIZE))
    tile.blit(RECIPES[name]())
    return tile


@lru_cache(16)
def _sized(name: str, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_tile(name), (side, side))


def cover(surface: pygame.Surface, name: str, origin: Point, side: float) -> None:
    """Fill the surface with tiles of that many pixels, one of which has its corner at `origin`."""
    tile = _sized(name, math.ceil(side))
    clip = surface.get_clip()
    columns = range(math.floor((clip.left - origin[0]) / side), math.ceil((clip.right - origin[0]) / side))
    rows = range(math.floor((clip.top - origin[1]) / side), math.ceil((clip.bottom - origin[1]) / side))
    surface.fblits(
        [(tile, (math.floor(origin[0] + x * side), math.floor(origin[1] + y * side))) for x in columns for y in rows]
    )


def clouds(camera: Camera, mean: int, depth: int) -> pygame.Surface:
    """Broad grey patches, fixed to the table, that hide the tiles' repeats."""
    left, top = camera.px((0, 0))
    cell = 8
    columns, rows = (
        np.arange(math.floor(-start / cell), math.ceil((side - start) / cell) + 1)
        for start, side in zip((left, top), camera.size, strict=True)
    )
    across, down = ((cells * cell * 9 / camera.scale).astype(int) % SIZE for cells in (columns, rows))
    field = noise(7, 1.9)[np.ix_(across, down)]
    small = pygame.Surface(field.shape)
    patches = pygame.Surface(camera.size)
    pygame.surfarray.blit_array(small, (mean + depth * field).clip(0, 255).astype(np.uint8)[..., None].repeat(3, 2))
    smooth = pygame.transform.smoothscale(small, ((small.width - 1) * cell, (small.height - 1) * cell))
    patches.blit(smooth, (round(left + columns[0] * cell), round(top + rows[0] * cell)))
    return patches
