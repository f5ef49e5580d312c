"""Between inches on the table and pixels on the board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import pygame

from skirmish.geometry.shapes import Edge, Point


@dataclass(frozen=True)
class Camera:
    """A view of the table, `size` pixels large. Moving it makes a new one."""

    size: tuple[int, int]
    scale: float  # pixels to an inch
    centre: Point  # the spot on the table that is in the middle

    @classmethod
    def fitting(cls, table: Point, size: tuple[int, int], margin: float = 0.012) -> "Camera":
        """One that sees the whole table. The margin is a share of the view's shorter side."""
        spare = 2 * margin * min(size)
        scale = min((size[0] - spare) / table[0], (size[1] - spare) / table[1])
        return cls(size, scale, (table[0] / 2, table[1] / 2))

    def px(self, point: Point) -> Point:
        """Where a spot on the table is on the board."""
        return (
            (point[0] - self.centre[0]) * self.scale + self.size[0] / 2,
            (point[1] - self.centre[1]) * self.scale + self.size[1] / 2,
        )

    def all_px(self, points: Iterable[Point]) -> list[Point]:
        """Where each of these spots is on the board."""
        return [self.px(point) for point in points]

    def inches(self, pixel: Point) -> Point:
        """The spot on the table that is under a pixel."""
        return (
            (pixel[0] - self.size[0] / 2) / self.scale + self.centre[0],
            (pixel[1] - self.size[1] / 2) / self.scale + self.centre[1],
        )

    def box(self, bounds: Edge, margin: float = 0.0) -> pygame.Rect:
        """The pixels that cover these bounds."""
        left, top = self.px((bounds[0] - margin, bounds[1] - margin))
        right, bottom = self.px((bounds[2] + margin, bounds[3] + margin))
        return pygame.Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))

    @property
    def frame(self) -> pygame.Rect:
        """The whole view, in pixels."""
        return pygame.Rect((0, 0), self.size)

    @property
    def bounds(self) -> Edge:
        """The left, top, right and bottom of what it sees, in inches."""
        return *self.inches((0, 0)), *self.inches(self.size)

    def enlarged(self, times: float) -> "Camera":
        """The same view, with that many times the pixels each way."""
        return Camera((round(self.size[0] * times), round(self.size[1] * times)), self.scale * times, self.centre)

    def part(self, box: pygame.Rect) -> "Camera":
        """The one that sees just those pixels."""
        return Camera(box.size, self.scale, self.inches((box.left + box.width / 2, box.top + box.height / 2)))

    def panned(self, pixels: Point) -> "Camera":
        """With the table dragged that far."""
        return replace(self, centre=(self.centre[0] - pixels[0] / self.scale, self.centre[1] - pixels[1] / self.scale))

    def zoomed(self, scale: float, about: Point) -> "Camera":
        """The spot under that pixel stays under it."""
        closer = replace(self, scale=scale)
        x, y = closer.px(self.inches(about))
        return closer.panned((about[0] - x, about[1] - y))
