"""Bends the table's picture so that, thrown from a projector, it lands on the real table."""

from collections.abc import Sequence

import numpy as np
import pygame

from skirmish.geometry.jit import Records, kernel
from skirmish.geometry.perspective import perspective, through
from skirmish.geometry.shapes import Point


class Warp:
    """`corners` are where the picture's own go, in pixels, clockwise from its top left."""

    def __init__(self, picture: tuple[int, int], screen: tuple[int, int], corners: Sequence[Point]) -> None:
        width, height = picture
        back = perspective(corners, [(0, 0), (width, 0), (width, height), (0, height)])
        x, y = through(back, np.arange(screen[0]) + 0.5, np.arange(screen[1])[:, None] + 0.5)
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        self._from = np.where(inside, np.floor(y) * width + np.floor(x), -1).astype(np.int32).ravel()
        self._bent = pygame.Surface(screen, depth=32)

    def draw(self, surface: pygame.Surface, picture: pygame.Surface) -> None:
        """Cover the surface with the bent picture, and black all round it."""
        pixels, bent = (pygame.surfarray.pixels2d(each).T.ravel() for each in (picture, self._bent))
        _gather(pixels, self._from, bent)
        del pixels, bent  # they lock their surfaces
        surface.blit(self._bent)


@kernel
def _gather(pixels: Records, chosen: Records, into: Records) -> None:
    for n in range(len(chosen)):
        into[n] = pixels[chosen[n]] if chosen[n] >= 0 else 0
