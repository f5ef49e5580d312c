"""The whole board: lit table and pieces, smooth while the camera moves."""

from collections.abc import Collection

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.render.camera import Camera
from skirmish.render.lamps import lamps_in
from skirmish.render.pieces import draw_pieces
from skirmish.render.plate import Plate
from skirmish.render.shading import Shading

SETTLE = 0.2  # seconds that the camera must rest before the table is painted afresh


class Board:
    def __init__(self, scenario: Scenario, whole_table: Camera) -> None:
        self.overview = self.plate = Plate(scenario, whole_table)
        self._camera, self._moved_at = whole_table, 0.0

    def draw(
        self,
        surface: pygame.Surface,
        game: Game,
        camera: Camera,
        seconds: float = 0.0,
        moving: Collection[str] = (),
        ghost: str | None = None,
        shading: Shading | None = None,
        level: Level | None = None,
    ) -> None:
        """`moving` names the models and items in motion. The `ghost` is only imagined where it is.

        The `shading` lies beneath the pieces. A `level` is painted in place of the game's own.
        """
        if camera != self._camera:
            self._camera, self._moved_at = camera, seconds
        if camera == self.overview.camera:
            self.plate = self.overview
        elif camera != self.plate.camera and seconds - self._moved_at >= SETTLE:
            self.plate = Plate(game.scenario, camera)
        plate = self.plate if camera == self.plate.camera else self.overview
        plate.retouch(game.scenario)
        lamps = lamps_in(game)
        astir = [name for name in lamps if name in moving or game.items[name].bearer in moving]
        lights = [lamp for name, lamp in lamps.items() if name not in astir], [lamps[name] for name in astir]
        setting = game.state.light if level is None else level, game.state.open_doors
        if camera == plate.camera:
            plate.draw(surface, *setting, *lights, seconds)
        else:
            whole = pygame.Surface(self.overview.camera.size)
            self.overview.draw(whole, *setting, *lights, seconds)
            _stretch(whole, self.overview.camera, surface, camera)
        if shading:
            shading.draw(surface, camera, game)
        draw_pieces(surface, game, camera, ghost)


def _stretch(picture: pygame.Surface, taken_by: Camera, surface: pygame.Surface, camera: Camera) -> None:
    surface.fill((30, 21, 17))
    if part := taken_by.box(camera.bounds, 1 / taken_by.scale).clip(picture.get_rect()):
        target = camera.box((*taken_by.inches(part.topleft), *taken_by.inches(part.bottomright)))
        surface.blit(pygame.transform.scale(picture.subsurface(part), target.size), target)
