"""The board's part of the window: panning and zooming."""

import math
from dataclasses import dataclass, replace
from functools import partial

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BRASS, CREAM, NIGHT, shade
from skirmish.render.table.board import Board
from skirmish.ui.widgets import Line, Sheet, heading

ARROWS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
ZOOM_KEYS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
FEWEST_INCHES = 7  # from top to bottom, at the closest zoom
BY_A_KEY = 1.25  # times closer
BY_A_NOTCH = 1.1  # times closer
MOST_NOTCHES = 4  # in one event, since some wheels speed up
A_CLICK = 1 / 80  # of the board's height: how far a hand may slip


@dataclass
class Grip:
    """A mouse button held on the table. It is a click until it slips far enough to be a drag."""

    button: int
    slipped: Point = (0.0, 0.0)
    is_drag: bool = False


class Viewport:
    """The board, its `box` in the window, and the camera that the person moves."""

    def __init__(self, scenario: Scenario, box: pygame.Rect) -> None:
        self.table = scenario.table
        self.box = box
        self.camera = self.whole = Camera.fitting(scenario.table, box.size)
        self.board = Board(scenario, self.whole)
        self._held: set[int] = set()
        self._grip: Grip | None = None

    def spot(self, pixel: tuple[int, int]) -> Point | None:
        """The inches under a pixel of the window. None outside the board's box."""
        inside = self.box.collidepoint(pixel)
        return self.camera.inches((pixel[0] - self.box.left, pixel[1] - self.box.top)) if inside else None

    def pixel(self, spot: Point) -> tuple[int, int]:
        """Where a spot on the table is in the window."""
        x, y = self.camera.px(spot)
        return round(x) + self.box.left, round(y) + self.box.top

    def take_hold(self, press: pygame.Event) -> None:
        """Until that button comes up, the table follows the mouse."""
        self._grip = Grip(press.button)

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Returns whether the event was for the camera. A click with no drag is not."""
        grip = self._grip
        if event.type == pygame.MOUSEWHEEL and self.box.collidepoint(mouse):
            self._scroll(event, (mouse[0] - self.box.left, mouse[1] - self.box.top))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
            self.take_hold(event)
        elif event.type == pygame.MOUSEMOTION and grip:
            self._drag(grip, event.rel)
        elif event.type == pygame.MOUSEBUTTONUP and grip and event.button == grip.button:
            self._grip = None
            return grip.is_drag
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP and event.key in ARROWS:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key in ZOOM_KEYS:
            self._zoom(BY_A_KEY ** ZOOM_KEYS[event.key])
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_0):
            self.camera = self.whole
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        """Pan for as long as an arrow key is held."""
        for key in self._held:
            step = self.box.height * seconds
            self._look(self.camera.panned((ARROWS[key][0] * step, ARROWS[key][1] * step)))

    def show(self, spot: Point) -> None:
        """Pan to a spot, unless it is well in view already."""
        if not self.camera.frame.scale_by(0.9).collidepoint(self.camera.px(spot)):
            self._look(replace(self.camera, centre=spot))

    def draw_buttons(self, sheet: Sheet) -> None:
        """The two for zooming, in the bottom right corner."""
        side = sheet.u(22)
        gap = sheet.u(5)
        buttons = ("Zoom out", "\u2212", 1 / BY_A_KEY**2), ("Zoom in", "+", BY_A_KEY**2)
        for number, (label, sign, times) in enumerate(buttons):
            box = pygame.Rect(self.box.right - side - gap, self.box.bottom - (number + 1) * (side + gap), side, side)
            if hovered := sheet.hot(label, box, partial(self._zoom, times)):
                sheet.note([heading(label, sign), Line("Drag the table, or use two fingers, to move it.")], box)
            pygame.draw.rect(sheet.surface, NIGHT, box, 0, sheet.u(4))
            pygame.draw.rect(sheet.surface, shade(BRASS, 1 if hovered else 0.6), box, sheet.u(1), sheet.u(4))
            sheet.write(sign, Face.BOLD, 17, CREAM if hovered else BRASS, center=box.center)

    def _drag(self, grip: Grip, by: Point) -> None:
        if not grip.is_drag:
            by = grip.slipped = grip.slipped[0] + by[0], grip.slipped[1] + by[1]
            grip.is_drag = math.hypot(*by) > A_CLICK * self.box.height
        if grip.is_drag:
            self._look(self.camera.panned(by))

    def _scroll(self, event: pygame.Event, about: Point) -> None:
        if event.swipe:
            self._look(self.camera.panned(event.swipe))
        else:
            self._zoom(BY_A_NOTCH ** min(max(event.y, -MOST_NOTCHES), MOST_NOTCHES), about)

    def _zoom(self, times: float, about: Point | None = None) -> None:
        scale = min(self.camera.scale * times, self.box.height / FEWEST_INCHES)
        self._look(self.camera.zoomed(scale, about or self.camera.frame.center))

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
