"""The page that shows where on the table a playtest's games were fought."""

from functools import partial

import pygame

from skirmish.playtest.observer import HEAT, heat_lattice
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.camera import Camera
from skirmish.render.overlays.heat import draw_heat
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up
from skirmish.ui.widgets import Sheet


class HeatMaps:
    """One at a time, of one side or of all."""

    def __init__(self) -> None:
        self.map = "walked"
        self.side: int | None = None
        self._board: Board | None = None
        self._picture: tuple[object, pygame.Surface] | None = None

    def draw(self, sheet: Sheet, box: pygame.Rect, tally: Tally, moment: int) -> None:
        """The picture is made afresh only for a new `moment`."""
        scenario = tally.scenario
        u = sheet.u
        foot = pygame.Rect(box.left, box.bottom - u(26), box.width, u(26))
        for cell, (name, label) in zip(sheet.row(foot.move(0, -u(30)), len(HEAT), 4), HEAT.items(), strict=True):
            sheet.button(label, cell, partial(setattr, self, "map", name), chosen=name == self.map)
        sides = [(None, "Every side"), *enumerate(side.name for side in scenario.sides)]
        for cell, (side, label) in zip(sheet.row(foot, len(sides), 4), sides, strict=True):
            sheet.button(label, cell, partial(setattr, self, "side", side), chosen=side == self.side)
        stage = pygame.Rect(box.topleft, (box.width, box.height - u(62)))
        camera = Camera.fitting(scenario.table, stage.size)
        if not self._board or self._board.overview.camera != camera:
            self._board = Board(scenario, camera)
        key = camera, self.map, self.side, moment
        if not self._picture or self._picture[0] != key:
            self._picture = key, pygame.Surface(camera.size)
            self._board.draw(self._picture[1], set_up(scenario), camera)
            draw_heat(self._picture[1], camera, heat_lattice(scenario), tally.heat_map(self.map, self.side))
        table = camera.box((0, 0, *scenario.table)).inflate(u(4), u(4))
        sheet.surface.blit(self._picture[1], table.move(stage.topleft), table)
