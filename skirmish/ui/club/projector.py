"""A second window with only the table and its light, to be thrown on to the real table."""

import math
from functools import lru_cache

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.files.disk.preferences import prefer, preferences
from skirmish.geometry.perspective import perspective, through
from skirmish.geometry.shapes import Point, Shape, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import AMBER, CREAM, side_colour, tag
from skirmish.render.ground.lit_ground import LitGround
from skirmish.render.table.projection import Warp
from skirmish.rules.light.survey import shown_grades
from skirmish.ui.app import App
from skirmish.ui.club.calibration import Calibration, is_table_shaped
from skirmish.ui.play.viewport import ARROWS

CORNERS = "north-west", "north-east", "south-east", "south-west"
GRID = 6  # inches
HINT_LASTS = 6.0  # seconds
DISPLAY = "projector display"


class Projector:
    """Shows whatever table the main window shows, bent to fit four corners that can be dragged."""

    def __init__(self, app: App, display: int | None) -> None:
        """It fills that display. With none, it is an ordinary window."""
        self.app = app
        self.calibration = Calibration.remembered()
        self._opened_at = app.now
        self.is_calibrating = self.calibration is None
        self.is_bare = False
        self.corner = 0
        self.display = display
        self._is_held = False
        self.is_full_screen = display is not None
        place = pygame.WINDOWPOS_CENTERED | (display or 0)  # the low bits choose the display
        self.window = pygame.Window(
            "Skirmish: projector",
            (1280, 720),
            (place, place),
            resizable=True,
            fullscreen_desktop=self.is_full_screen,
            allow_high_dpi=True,
        )
        pygame.key.stop_text_input()
        self._table: Point = (36.0, 24.0)
        self._ground: LitGround | None = None
        self._warp: tuple[object, Warp] | None = None

    @classmethod
    def toggle(cls, app: App) -> None:
        """Open it on the usual display, or close it if it is open."""
        if app.companion:
            cls.close(app)
        else:
            app.companion = cls(app, _usual_display())

    @classmethod
    def close(cls, app: App) -> None:
        """It need not be open."""
        if isinstance(app.companion, Projector):
            app.companion.window.destroy()
        app.companion = None

    @classmethod
    def open_on(cls, app: App, display: int | None) -> None:
        """Open it afresh on that display, or with None in a window, and remember the choice."""
        cls.close(app)
        prefer(DISPLAY, display)
        app.companion = cls(app, display)

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self.window.get_surface().size

    @property
    def corners(self) -> list[Point]:
        """The table's, in pixels, from the north-west. Until it is calibrated, the table is centred."""
        size = self.size
        found = self.calibration.corners_of(self._table, size) if self.calibration else []
        if found and is_table_shaped(found):
            return found
        return Camera.fitting(self._table, size, 0.08).all_px(Shape.rect(0, 0, *self._table).points)

    def takes(self, event: pygame.Event) -> bool:
        """Whether the event was this window's, and so is not for the main one."""
        if getattr(event, "window", None) is not self.window:
            if event.type == pygame.WINDOWCLOSE:  # with two windows open, SDL sends no QUIT
                pygame.event.post(pygame.Event(pygame.QUIT))
            return False
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type == pygame.WINDOWCLOSE:
            self.toggle(self.app)
        elif event.type == pygame.MOUSEBUTTONDOWN and self.is_calibrating:
            self.corner = min(range(4), key=lambda n: math.dist(self.corners[n], event.pos))
            self._is_held = True
            self._move_corner(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._is_held:
            self._move_corner(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_held = False
            self._remember()
        return True

    def _key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_c or (self.is_calibrating and event.key in (pygame.K_RETURN, pygame.K_ESCAPE)):
            self.is_calibrating = not self.is_calibrating
            self._is_held = False
        elif event.key == pygame.K_ESCAPE:
            self.toggle(self.app)
        elif event.key == pygame.K_g:
            self.is_bare = not self.is_bare
        elif event.key in (pygame.K_f, pygame.K_F11):
            self.is_full_screen = not self.is_full_screen
            if self.is_full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        elif not self.is_calibrating or event.key in self.app.anywhere:
            return event.key not in self.app.anywhere
        elif event.key == pygame.K_TAB:
            self.corner = (self.corner + 1) % 4
        elif event.key == pygame.K_r:
            self.calibration = Calibration.of(self._table, [*self.corners[1:], self.corners[0]], self.size)
            self._remember()
        elif event.key == pygame.K_BACKSPACE:
            self.calibration = None
        elif event.key in ARROWS:
            x, y = self.corners[self.corner]
            across, down = ARROWS[event.key]
            step = 10 if event.mod & pygame.KMOD_SHIFT else 1
            self._move_corner((x - across * step, y - down * step))
            self._remember()
        return True

    def _move_corner(self, pixel: Point) -> None:
        corners = self.corners
        corners[self.corner] = pixel
        if is_table_shaped(corners):
            self.calibration = Calibration.of(self._table, corners, self.size)

    def _remember(self) -> None:
        if self.calibration and self.is_calibrating:
            self.calibration.remember()

    def frame(self) -> None:
        """Draw the window once, and show it."""
        surface = self.window.get_surface()
        showing = self.app.scene.showing()
        if showing:
            self._table = showing[0].scenario.table
        if showing and not self._is_held:  # bending it anew for each step of a drag would be slow
            self._draw_table(surface, *showing)
        else:
            surface.fill((0, 0, 0))
        if self.is_calibrating:
            self._draw_calibration(surface)
        elif self.app.now - self._opened_at < HINT_LASTS:
            _say(surface, "C calibrates. G shows only the light. F fills the screen.")
        self.window.flip()

    def _draw_table(self, surface: pygame.Surface, game: Game, moving: tuple[str, ...]) -> None:
        table = game.scenario.table
        corners = self.corners
        ground = self._ground
        scale = math.sqrt(surface.width * surface.height / (table[0] * table[1]))
        camera = Camera((math.ceil(table[0] * scale), math.ceil(table[1] * scale)), scale, (table[0] / 2, table[1] / 2))
        if not ground or (ground.camera, ground.bare) != (camera, self.is_bare):
            ground = self._ground = LitGround(game.scenario, camera, self.is_bare)
            self._picture = pygame.Surface(camera.size, depth=32)
        if not self._warp or self._warp[0] != (camera.size, surface.size, corners):
            self._warp = (camera.size, surface.size, corners), Warp(camera.size, surface.size, corners)
        ground.show(self._picture, game, moving, self.app.now)
        grades = shown_grades(game)
        for model in game.state.on_table():
            ring = _ring(round((model.radius + 0.2) * scale), side_colour(model.side), bool(grades.get(model.id)))
            pen.centred(self._picture, ring, camera.px(model.at))
        self._warp[1].draw(surface, self._picture)

    def _draw_calibration(self, surface: pygame.Surface) -> None:
        width, depth = self._table
        corners = self.corners
        unit = surface.height / 720
        to_pixels = perspective(Shape.rect(0, 0, width, depth).points, corners)
        step = GRID * math.ceil(max(width, depth) / 120)
        down = [((x, 0.0), (x, depth)) for x in range(step, math.ceil(width), step)]
        across = [((0.0, y), (width, y)) for y in range(step, math.ceil(depth), step)]
        for line in (*down, *across):
            pen.line(surface, CREAM, [through(to_pixels, *end) for end in line], unit)
        pen.line(surface, AMBER, [*corners, corners[0]], 2 * unit)
        for n, corner in enumerate(corners):
            colour, thickness = (AMBER, 4) if n == self.corner else (CREAM, 2)
            pen.ring(surface, colour, corner, 16 * unit, thickness * unit)
            pen.centred(surface, tag(CORNERS[n], round(16 * unit)), towards(corner, corners[n - 2], 80 * unit))
        _say(
            surface,
            f'Drag the corners on to those of a {width:g} x {depth:g}" table. The squares are {step}".',
            "Tab and the arrows nudge a corner. R turns the table round. C when done.",
        )


def _usual_display() -> int | None:
    """The one last chosen, if it is still there; or else the second, if there is one."""
    count = len(pygame.display.get_desktop_sizes())
    chosen = preferences().get(DISPLAY, 1)
    if chosen is None or (isinstance(chosen, int) and 0 <= chosen < count):
        return chosen
    return 1 if count > 1 else None


@lru_cache(32)
def _ring(radius: int, colour: Colour, is_lit: bool) -> pygame.Surface:
    ring = pygame.Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    middle = (radius + 2, radius + 2)
    if is_lit:
        pen.ring(ring, colour, middle, radius, radius / 7)
    else:
        pen.dashes(ring, colour, pen.circle_points(middle, radius * 0.93, 32), max(1.5, radius / 6), radius / 12)
    return ring


def _say(surface: pygame.Surface, *lines: str) -> None:
    for n, words in enumerate(lines):
        pen.centred(
            surface,
            tag(words, surface.height // 32, AMBER, 235),
            (surface.width / 2, surface.height * (0.46 + 0.06 * n)),
        )
