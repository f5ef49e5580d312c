"""The board's part of the window: panning and zooming."""

import math
from dataclasses import replace

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.geometry.shapes import Point
from skirmish.render.board import Board
from skirmish.render.camera import Camera

ARROWS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
ZOOM_KEYS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
FEWEST_INCHES = 9  # from top to bottom, at the closest zoom


class Viewport:
    def __init__(self, scenario: Scenario, box: pygame.Rect) -> None:
        self.table, self.box = scenario.table, box
        self.camera = self.whole = Camera.fitting(scenario.table, box.size)
        self.board = Board(scenario, self.whole)
        self._held: set[int] = set()
        self._dragged: float | None = None  # how far, while a button is down

    def spot(self, pixel: tuple[int, int]) -> Point | None:
        inside = self.box.collidepoint(pixel)
        return self.camera.inches((pixel[0] - self.box.left, pixel[1] - self.box.top)) if inside else None

    def pixel(self, spot: Point) -> tuple[int, int]:
        x, y = self.camera.px(spot)
        return round(x) + self.box.left, round(y) + self.box.top

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Returns whether the event was for the camera. A right click with no drag is not."""
        if event.type == pygame.MOUSEWHEEL and self.box.collidepoint(mouse):
            self._zoom(event.y, (mouse[0] - self.box.left, mouse[1] - self.box.top))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (2, 3):
            self._dragged = 0.0
        elif event.type == pygame.MOUSEMOTION and self._dragged is not None:
            self._dragged += math.hypot(*event.rel)
            self._look(self.camera.panned(event.rel))
        elif event.type == pygame.MOUSEBUTTONUP and event.button in (2, 3):
            dragged, self._dragged = self._dragged, None
            return (dragged or 0) > 4
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP and event.key in ARROWS:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key in ZOOM_KEYS:
            self._zoom(ZOOM_KEYS[event.key], self.camera.frame.center)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_0):
            self.camera = self.whole
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        for key in self._held:
            step = self.box.height * seconds
            self._look(self.camera.panned((ARROWS[key][0] * step, ARROWS[key][1] * step)))

    def show(self, spot: Point) -> None:
        if not self.camera.frame.scale_by(0.9).collidepoint(self.camera.px(spot)):
            self._look(replace(self.camera, centre=spot))

    def _zoom(self, steps: float, about: Point) -> None:
        scale = min(self.camera.scale * 1.25**steps, self.box.height / FEWEST_INCHES)
        self._look(self.camera.zoomed(scale, about))

    def _look(self, camera: Camera) -> None:
        """The table never slides out of sight."""
        if camera.scale <= self.whole.scale * 1.001:
            self.camera = self.whole
            return
        margins = (
            min(pixels / camera.scale * 0.4, side / 2) for pixels, side in zip(camera.size, self.table, strict=True)
        )
        x, y = (min(max(at, m), side - m) for at, m, side in zip(camera.centre, margins, self.table, strict=True))
        self.camera = replace(camera, centre=(x, y))
