"""A scenario's own map or photograph, laid in place of the ground."""

from functools import lru_cache

import pygame
from PIL import Image, ImageEnhance, ImageStat

from skirmish.files.pictures import opened
from skirmish.geometry.shapes import Point
from skirmish.render.canvas import Canvas

BY_DAY = 118  # the brightness of our own grounds; night is laid over it, and a darker one would be lost


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


@lru_cache(2)
def _by_day(data: bytes) -> Image.Image:
    image = opened(data)
    gain = BY_DAY / max(1, ImageStat.Stat(image.reduce(8).convert("L")).mean[0])
    return ImageEnhance.Brightness(image).enhance(min(1.8, max(1.0, gain)))


def lay_picture(canvas: Canvas, data: bytes, table: Point) -> None:
    image, camera = _by_day(data), canvas.camera
    if box := camera.box((0, 0, *table)).clip(camera.frame):
        left, top, right, bottom = (
            min(max(at / side, 0), 1) * pixels
            for at, side, pixels in zip(camera.part(box).bounds, table * 2, image.size * 2, strict=True)
        )
        canvas.surface.blit(
            surface_of(image.resize(box.size, Image.Resampling.BILINEAR, (left, top, right, bottom))), box
        )
