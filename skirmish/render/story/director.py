"""A camera that follows the action: close when all of it fits, and otherwise wide."""

import math
from collections.abc import Iterable
from dataclasses import replace

from skirmish.engine.events import Ended, Moved, TurnBegan
from skirmish.engine.game import Beat
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.look import LOOK
from skirmish.rules.darkest_outcome.throwing import Thrown

CLOSE_UP = 1.8
MARGIN = 2.2
EAGERNESS = 4.0


def scene_of(beats: Iterable[Beat]) -> list[Point]:
    """Where one action happens, up to the end of its turn."""
    spots: list[Point] = []
    for event, game in beats:
        if isinstance(event, TurnBegan | Ended):
            break
        named = (getattr(event, role, None) for role in ("model", "target"))
        spots += [game.models[name].at for name in named if name]
        if isinstance(event, Moved):
            spots += event.path
        elif isinstance(event, Thrown):
            spots.append(event.end)
    return spots


class Director:
    """Glides its `camera` to wherever it was last told to look."""

    def __init__(self, table: Point, size: tuple[int, int]) -> None:
        self.table = table
        self.camera = self.whole = self._wanted = Camera.fitting(table, size)

    def look_at(self, spots: list[Point]) -> None:
        """With no spots, at the whole table."""
        before = self._wanted
        self._wanted = self.whole
        if not spots or LOOK.calm:
            return
        xs, ys = zip(*spots, strict=True)
        bounds = (min(xs), min(ys), max(xs), max(ys))
        scale = self.whole.scale * CLOSE_UP
        close = replace(self.whole, scale=scale, centre=((bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2))
        if before.scale == scale and before.frame.contains(before.box(bounds, MARGIN)):
            self._wanted = before
        elif close.frame.contains(close.box(bounds, MARGIN / 2)):
            halves = [
                min(pixels / scale / 2 - 0.2, side / 2) for pixels, side in zip(close.size, self.table, strict=True)
            ]
            x, y = (min(max(at, h), side - h) for at, h, side in zip(close.centre, halves, self.table, strict=True))
            self._wanted = replace(close, centre=(x, y))

    def update(self, seconds: float) -> None:
        """Glide on for that long, slowing as it arrives."""
        now = self.camera
        wanted = self._wanted
        share = 1 - math.exp(-EAGERNESS * seconds)
        if abs(wanted.scale / now.scale - 1) < 0.008:
            scale = wanted.scale
        else:
            scale = now.scale + (wanted.scale - now.scale) * share
        x, y = (at + (to - at) * share for at, to in zip(now.centre, wanted.centre, strict=True))
        has_arrived = scale == wanted.scale and math.dist((x, y), wanted.centre) * scale < 2
        self.camera = wanted if has_arrived else replace(now, scale=scale, centre=(x, y))
