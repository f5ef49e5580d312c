"""The whole board: lit table and pieces, smooth while the camera moves."""

import math
from collections.abc import Collection

import pygame

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.look import LOOK
from skirmish.render.ground.lamps import lamps_in
from skirmish.render.ground.lit_ground import LitGround
from skirmish.render.overlays.shading import Shading
from skirmish.render.table.air import draw_embers, draw_fog, draw_weather
from skirmish.render.table.pieces import draw_pieces

SETTLE = 0.2  # seconds that the camera must rest before the table is painted afresh


class Board:
    """Draws a game through any camera, keeping the painted ground from frame to frame."""

    def __init__(self, scenario: Scenario, whole_table: Camera, close_up: float | None = None) -> None:
        """A camera that is always on the move needs the whole table painted once, `close_up` times as large."""
        self.close_up = LitGround(scenario, whole_table.enlarged(close_up)) if close_up else None
        self.overview = self.ground = LitGround(scenario, whole_table)
        self._camera = whole_table
        self._moved_at = 0.0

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
        knows: Doors = frozenset(),
    ) -> None:
        """`moving` names the models and items in motion. The `ghost` is only imagined where it is.

        The `shading` lies beneath the pieces. A `level` is painted in place of the game's own.
        A secret door looks like wall, and is marked only if it is one that the viewer `knows`.
        """
        ground = self._ground_for(game, camera, seconds)
        ticking = 0.0 if LOOK.calm else seconds
        seen = ground.camera.box(camera.bounds)
        if camera == ground.camera or (camera.scale == ground.camera.scale and ground.camera.frame.contains(seen)):
            ground.show(surface, game, moving, seconds, level, (-seen.left, -seen.top))
        else:
            surface.fill((30, 21, 17))
            if part := seen.inflate(2, 2).clip(ground.camera.frame):
                picture = pygame.Surface(part.size)
                ground.show(picture, game, moving, seconds, level, (-part.left, -part.top))
                target = camera.box(ground.camera.part(part).bounds)
                surface.blit(pygame.transform.scale(picture, target.size), target)
        if (ticking or game.hooks.sky or game.state.fog) and min(game.optics.fog, game.optics.visibility) < math.inf:
            draw_fog(surface, camera, camera.box((0, 0, *game.scenario.table)), ticking)
        if shading:
            shading.draw(surface, camera, game)
        draw_pieces(surface, game, camera, ghost, knows, is_charted=bool(shading))
        draw_weather(surface, camera.box((0, 0, *game.scenario.table)), game.hooks.sky, ticking)
        if ticking:
            draw_embers(surface, camera, lamps_in(game).values(), ticking)

    def _ground_for(self, game: Game, camera: Camera, seconds: float) -> LitGround:
        if camera != self._camera:
            self._camera = camera
            self._moved_at = seconds
        if camera == self.overview.camera:
            self.ground = self.overview
        elif self.close_up:
            return self.close_up
        elif camera != self.ground.camera and seconds - self._moved_at >= SETTLE:
            self.ground = LitGround(game.scenario, camera)
        return self.ground if camera == self.ground.camera else self.overview
