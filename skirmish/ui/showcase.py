"""The layout that the menu and the set-up share: a case file beside the scenario's table."""

import pygame

from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Stance
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, MUTED
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up
from skirmish.ui.app import App
from skirmish.ui.widgets import Sheet


class Showcase:
    """Keeps the table's picture from frame to frame. `head` is the room left above it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._game: Game | None = None
        self._board: Board | None = None
        self._shown = False
        self.head = pygame.Rect()

    def draw(self, sheet: Sheet, scenario: Scenario, seed: int = 0, headroom: float = 0) -> pygame.Rect:
        """Returns the room on the file's page. `headroom` is left free above the table."""
        window = sheet.surface.get_rect()
        u = sheet.u
        page = pygame.Rect(u(22), u(22), u(380), window.height - u(44))
        sheet.desk(window)
        sheet.paper(page)
        right = pygame.Rect(page.right + u(22), page.top, window.right - page.right - u(44), page.height)
        self.head = pygame.Rect(right.topleft, (right.width, round(headroom * sheet.unit)))
        stage = pygame.Rect(self.head.bottomleft, (right.width, right.height - self.head.height - u(128)))
        if self._shown:  # the very first frame goes up without it, so that the window opens at once
            self._draw_table(sheet, stage, scenario, seed)
        self._shown = True
        left = right.left + u(8)
        width = right.width - u(16)
        name = sheet.write(scenario.name, Face.HEADING, 28, AMBER, width, topleft=(left, stage.bottom + u(6)))
        sheet.surface.set_clip(right.inflate(0, u(24)))
        sheet.write(scenario.briefing, Face.TYPED, 14, CREAM, width, wrap=True, topleft=(left, name.bottom + u(8)))
        sheet.surface.set_clip(None)
        return page.inflate(-u(48), -u(44))

    def _draw_table(self, sheet: Sheet, stage: pygame.Rect, scenario: Scenario, seed: int) -> None:
        camera = Camera.fitting(scenario.table, stage.size)
        surface = sheet.surface.subsurface(stage)
        surface.set_clip(camera.box((0, 0, *scenario.table)).inflate(sheet.u(4), sheet.u(4)))
        if (
            not self._board
            or self._board.overview.camera != camera
            or self._board.overview.scenario.terrain is not scenario.terrain
        ):
            self._board = Board(scenario, camera)
        if not self._game or self._game.scenario is not scenario or scenario.light is None:
            self._game = _as_all_may_see(scenario, seed)
        if self.app.is_warm:
            self._board.draw(surface, self._game, camera, self.app.now)
            return
        self._board.overview.draw(surface, self._game.state.light, self._game.state.open_doors, [])
        draw_waiting(sheet, stage, self.app.now)


def _as_all_may_see(scenario: Scenario, seed: int) -> Game:
    """The opening table, without the models that start hidden."""
    game = set_up(scenario, seed)
    for recruit in scenario.recruits.values():
        if recruit.hidden:
            game.models[recruit.id].stance = Stance.RESERVE
    return game


def draw_waiting(sheet: Sheet, box: pygame.Rect, seconds: float) -> None:
    """'Lighting the lamps', for while the kernels compile."""
    waiting = sheet.write("Lighting the lamps", Face.HEADING, 26, CREAM, center=box.center)
    sheet.write("." * (int(seconds * 3) % 4), Face.HEADING, 26, CREAM, topleft=waiting.topright)
    if seconds > 3:
        sheet.write("This is slow only the first time.", Face.PLAIN, 14, MUTED, midtop=waiting.midbottom)
