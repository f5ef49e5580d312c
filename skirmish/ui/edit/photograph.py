"""Marking the four corners of the real table on a photograph of it."""

import math
from collections.abc import Callable
from functools import partial

import pygame
import shapely
from PIL import Image

from skirmish.files.disk.pictures import straightened
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BLOOD, CREAM, FADED, INK, NIGHT, tag
from skirmish.render.ground.underlay import surface_of
from skirmish.ui.app import App, Scene
from skirmish.ui.widgets import Sheet

STEPS = "far left", "far right", "near right", "near left"


class Corners(Scene):
    """The screen for marking them. `done` is given the photograph, straightened."""

    def __init__(
        self, app: App, image: Image.Image, table: Point, size: str, done: Callable[[Image.Image], object]
    ) -> None:
        self.app = app
        self.image = image
        self.table = table
        self.size = size
        self.done = done
        self.corners: list[Point] = []  # in the photograph's pixels
        self.picture = surface_of(image)
        self.trouble = ""
        self.camera = Camera.fitting(image.size, (1, 1))
        self._held: int | None = None
        self._fitted = pygame.Surface((0, 0))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and self.camera.frame.collidepoint(event.pos):
            near = [n for n, at in enumerate(self.corners) if math.dist(self.camera.px(at), event.pos) < 24]
            if not near and len(self.corners) < 4:
                near = [len(self.corners)]
                self.corners = [*self.corners, self.camera.inches(event.pos)]
            self._held = next(iter(near), None)
            self.trouble = ""
        elif event.type == pygame.MOUSEMOTION and self._held is not None:
            self.corners[self._held] = self.camera.inches(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held = None
            if len(self.corners) == 4 and not shapely.LinearRing(self.corners).is_ccw:  # they went the other way round
                self.corners[1:] = self.corners[:0:-1]

    def _use(self, corners: list[Point]) -> None:
        try:
            flat = straightened(self.image, corners, self.table)
        except ValueError as error:
            self.trouble = str(error)
            return
        self.app.go_home()
        self.done(flat)

    def _restart(self) -> None:
        self.corners = []
        self._held = None

    def draw(self, sheet: Sheet) -> None:
        u = sheet.u
        window = sheet.surface.get_rect()
        surface = sheet.surface
        bar = pygame.Rect(0, window.bottom - u(112), window.width, u(112))
        self.camera = camera = Camera.fitting(self.image.size, (window.width, bar.top), 0.04)
        box = camera.box((0, 0, *self.image.size))
        if self._fitted.size != box.size:
            self._fitted = pygame.transform.smoothscale(self.picture, box.size)
        sheet.desk(window)
        surface.blit(self._fitted, box)
        points = camera.all_px(self.corners)
        outline = [*points, points[0]] if len(points) == 4 else points
        for colour, width in ((NIGHT, 4), (AMBER, 2)):
            pen.line(surface, colour, outline, u(width))
        for step, (x, y) in zip(STEPS, points, strict=False):
            pen.ring(surface, CREAM, (x, y), u(9), u(2))
            pen.centred(surface, tag(step, u(12)), (x, y - u(22)))
        if box.collidepoint(sheet.mouse):
            self._draw_magnifier(sheet)
        sheet.paper(bar)
        room = bar.inflate(-u(400), -u(20))
        width, height = self.image.size
        words = (
            f"Click the table's {STEPS[len(points)]} corner." if len(points) < 4 else "Drag a corner to put it right."
        )
        sheet.write(self.trouble or words, Face.HEADING, 22, BLOOD if self.trouble else INK, midtop=room.midtop)
        shape = f"The table is set to {self.size}. The edge from the first corner to the second becomes its north edge."
        sheet.write(shape, Face.PLAIN, 12.5, FADED, midtop=(room.centerx, room.top + u(30)))
        sheet.foot(
            room,
            ("Lay it on the table", partial(self._use, self.corners) if len(points) == 4 else None, pygame.K_RETURN),
            ("It is square already", partial(self._use, [(0, 0), (width, 0), (width, height), (0, height)]), 0),
            ("Start again", self._restart, 0),
            ("Cancel", self.app.go_home, pygame.K_ESCAPE),
        )

    def _draw_magnifier(self, sheet: Sheet) -> None:
        side = sheet.u(130)
        x, y = self.camera.inches(sheet.mouse)
        part = pygame.Surface([max(2, round(side / self.camera.scale / 4))] * 2)
        part.blit(self.picture, (part.width / 2 - x, part.height / 2 - y))
        box = pygame.Rect(sheet.mouse[0] + sheet.u(24), sheet.mouse[1] + sheet.u(24), side, side)
        box = box.clamp(self.camera.frame)
        sheet.surface.blit(pygame.transform.smoothscale(part, box.size), box)
        pygame.draw.rect(sheet.surface, AMBER, box, sheet.u(1))
        for ends in ((box.midleft, box.midright), (box.midtop, box.midbottom)):
            pygame.draw.line(sheet.surface, AMBER, *ends)
