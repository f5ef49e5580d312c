"""Pointing at the table without a mouse."""

import pygame

from skirmish.engine.game import Game
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.style import CREAM, NIGHT
from skirmish.ui.play.viewport import ARROWS, Viewport
from skirmish.ui.widgets import Sheet

STEP = 0.5  # inches
FINE_STEP = 0.1  # inches
HELD_AFTER = 0.3  # seconds before a key repeats
HELD_STEPS = 18  # to a second


class KeyPointer:
    """A cross that the arrow keys move over the table."""

    def __init__(self) -> None:
        self.spot: Point | None = None  # none while the mouse is in charge
        self.is_fine = False
        self._held: dict[int, float] = {}  # for how long

    def takes(self, event: pygame.Event, viewport: Viewport, start: Point) -> bool:
        """Whether the event was an arrow key. The cross first appears at `start`."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.spot = None
            self._held = {}
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or event.key not in ARROWS:
            return False
        self._held.pop(event.key, None)
        if event.type == pygame.KEYDOWN:
            self.spot = self.spot or start
            self._held[event.key] = 0.0
            self._step(event.key, 1, viewport)
        return True

    def update(self, seconds: float, viewport: Viewport) -> None:
        """Keep moving while a key is held."""
        for key in self._held:
            self._held[key] += seconds
            steps = HELD_STEPS * seconds if self._held[key] > HELD_AFTER else 0.0
            self._step(key, steps, viewport)

    def let_go(self) -> None:
        """Forget the held keys, whose release may go unheard."""
        self._held = {}

    def point_at(self, spot: Point, viewport: Viewport) -> None:
        """Or as near as the table's edge allows. The view follows."""
        x, y = (min(max(at, 0), side) for at, side in zip(spot, viewport.table, strict=True))
        self.spot = x, y
        viewport.show(self.spot)

    def next_enemy(self, game: Game, selected: str | None, way: int, viewport: Viewport) -> None:
        """The nearest first."""
        model = game.models.get(selected or "")
        if not model:
            return
        spots = [enemy.at for enemy in sorted(game.state.enemies(model), key=model.distance)]
        if spots:
            place = spots.index(self.spot) + way if self.spot in spots else min(way, 0)
            self.point_at(spots[place % len(spots)], viewport)

    def draw(self, sheet: Sheet, viewport: Viewport) -> None:
        """Nothing, while the mouse is in charge."""
        if not self.spot:
            return
        x, y = viewport.pixel(self.spot)
        for colour, width in ((NIGHT, 4), (CREAM, 2)):
            for across, down in ARROWS.values():
                ends = [(x + across * sheet.u(out), y + down * sheet.u(out)) for out in (5, 13)]
                pen.line(sheet.surface, colour, ends, sheet.u(width))

    def _step(self, key: int, steps: float, viewport: Viewport) -> None:
        if self.spot:
            across, down = ARROWS[key]
            inches = steps * (FINE_STEP if self.is_fine else STEP)
            self.point_at((self.spot[0] - across * inches, self.spot[1] - down * inches), viewport)
