"""A scenario's own map or photograph, laid in place of the ground."""

from functools import lru_cache

import pygame
from PIL import Image, ImageEnhance, ImageStat

from skirmish.files.disk.pictures import opened
from skirmish.geometry.shapes import Edge, Point
from skirmish.render.drawing.canvas import Canvas

BY_DAY = 118  # the brightness of our own grounds; night is laid over it, and a darker one would be lost


def surface_of(image: Image.Image) -> pygame.Surface:
    """A copy of an RGB image that pygame can draw."""
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


@lru_cache(2)
def _by_day(data: bytes) -> Image.Image:
    image = opened(data)
    gain = BY_DAY / max(1, ImageStat.Stat(image.reduce(8).convert("L")).mean[0])
    return ImageEnhance.Brightness(image).enhance(min(1.8, max(1.0, gain)))


def _cut(data: bytes, table: Point, bounds: Edge, size: tuple[int, int]) -> Image.Image:
    image = _by_day(data)
    left, top, right, bottom = (
        min(max(at / side, 0), 1) * pixels for at, side, pixels in zip(bounds, table * 2, image.size * 2, strict=True)
    )
    return image.resize(size, Image.Resampling.BILINEAR, (left, top, right, bottom))


def part_of(data: bytes, table: Point, bounds: Edge, scale: float) -> Image.Image:
    """At that many pixels to an inch, or as many as the picture has."""
    scale = min(scale, _by_day(data).width / table[0])
    across, down = (max(1, round((bounds[n + 2] - bounds[n]) * scale)) for n in (0, 1))
    return _cut(data, table, bounds, (across, down))


def lay_picture(canvas: Canvas, data: bytes, table: Point) -> None:
    """Stretch an image file over the whole table, brightened if it is dark."""
    camera = canvas.camera
    if box := camera.box((0, 0, *table)).clip(camera.frame):
        canvas.surface.blit(surface_of(_cut(data, table, camera.part(box).bounds, box.size)), box)
