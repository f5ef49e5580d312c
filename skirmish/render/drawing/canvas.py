"""A surface that is painted in inches."""

from collections.abc import Iterable, Iterator
from random import Random

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.engine.armoury import Colour
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.camera import Camera
from skirmish.render.ground import textures

Tint = Colour | tuple[int, int, int, int]


def outlines(area: BaseGeometry) -> Iterator[list[Point]]:
    """The outer edge of each polygon in an area. Holes are left out."""
    for part in shapely.get_parts(shapely.get_parts(area)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            yield [(x, y) for x, y in part.exterior.coords]


def scatter(area: BaseGeometry, per_square_inch: float, random: Random) -> list[Point]:
    """Evenly but untidily spread points inside an area."""
    left, top, right, bottom = area.bounds
    step = max(per_square_inch**-0.5, ((right - left) * (bottom - top) / 4000) ** 0.5)
    cells = [(x, y) for x in range(int((right - left) / step) + 1) for y in range(int((bottom - top) / step) + 1)]
    spots = [(left + (x + random.random()) * step, top + (y + random.random()) * step) for x, y in cells]
    inside = shapely.contains_xy(area, *zip(*spots, strict=True))
    return [spot for spot, is_in in zip(spots, inside, strict=True) if is_in]


class Canvas:
    """A surface, and the camera that says where the table is on it."""

    def __init__(self, surface: pygame.Surface, camera: Camera) -> None:
        self.surface = surface
        self.camera = camera

    def polygon(self, colour: Tint, points: Iterable[Point]) -> None:
        """Filled, with hard edges."""
        pygame.draw.polygon(self.surface, colour, self.camera.all_px(points))

    def area(self, colour: Tint, area: BaseGeometry, shift: float = 0.0) -> None:
        """Fill it, holes and all, moved `shift` inches right and down."""
        for outline in outlines(area):
            self.polygon(colour, [(x + shift, y + shift) for x, y in outline])

    def disc(self, colour: Tint, centre: Point, radius: float) -> None:
        """Filled, and never less than a pixel in radius."""
        pygame.draw.circle(self.surface, colour, self.camera.px(centre), max(1, radius * self.camera.scale))

    def line(self, colour: Tint, points: Iterable[Point], width: float) -> None:
        """Through the points in turn, and never thinner than a pixel."""
        thickness = max(1, round(width * self.camera.scale))
        pygame.draw.lines(self.surface, colour, False, self.camera.all_px(points), thickness)

    def box(self, area: BaseGeometry, margin: float = 0.0) -> pygame.Rect:
        """The paintable pixels round an area. Empty if it is out of view, or only a line."""
        return self.camera.box(area.bounds, margin).clip(self.surface.get_clip()) if area.area else pygame.Rect()

    def through(self, area: BaseGeometry, picture: pygame.Surface, box: pygame.Rect, feather: float = 0.0) -> None:
        """Lay a picture the size of `box` on the canvas, only where the area is."""
        coarse = max(1, int(feather * self.camera.scale / 2))  # a soft edge needs few pixels
        mask = pygame.Surface((max(1, box.width // coarse), max(1, box.height // coarse)), pygame.SRCALPHA)
        mask.fill((255, 255, 255, 0))
        across, down = mask.width / box.width, mask.height / box.height
        for outline in outlines(area):
            points = [((x - box.left) * across, (y - box.top) * down) for x, y in self.camera.all_px(outline)]
            pygame.draw.polygon(mask, (255, 255, 255, 255), points)
        if feather:
            mask = pygame.transform.smoothscale(pygame.transform.box_blur(mask, 1), box.size)
        mask.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        self.surface.blit(mask, box)

    def texture(self, name: str, area: BaseGeometry, feather: float = 0.0) -> None:
        """Fill an area with one of the textures, its edge softened over `feather` inches."""
        if box := self.box(area, 2 * feather):
            picture = pygame.Surface(box.size)
            x, y = self.camera.px((0, 0))
            textures.cover(picture, name, (x - box.left, y - box.top), textures.INCHES * self.camera.scale)
            self.through(area, picture, box, feather)

    def wash(self, colour: Colour, area: BaseGeometry, feather: float) -> None:
        """Fill an area with a colour, its edge softened over `feather` inches."""
        if box := self.box(area, 2 * feather):
            picture = pygame.Surface(box.size)
            picture.fill(colour)
            self.through(area, picture, box, feather)
