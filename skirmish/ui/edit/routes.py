"""Draws patrol routes, and the spots where a model may start, over the table."""

import math
from functools import lru_cache
from itertools import pairwise

from skirmish.engine.game import Game
from skirmish.engine.scenario import Recruit
from skirmish.geometry.shapes import Point, bearing, cut, length
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BAD, CREAM, MUTED, NIGHT, mix, side_colour, text
from skirmish.rules.behaviours.cards import WALKS_ITS_ROUTE
from skirmish.rules.behaviours.walking import way_to
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import is_model
from skirmish.ui.edit.whereabouts import PATROL, Waypoint, waypoints
from skirmish.ui.play.overlay import Overlay

ARROW = 7  # pixels


@lru_cache(256)
def _walked(game: Game, model: str, start: Point, end: Point) -> tuple[Point, ...] | None:
    route = way_to(game, game.models[model], start, end)
    return route.path if route else None


def _clear_of(recruit: Recruit, path: tuple[Point, ...]) -> tuple[Point, ...]:
    """Stopping short of the model at either end, so as not to be drawn across it."""
    for _ in range(2):
        if path[-1] == recruit.at:
            path = cut(path, max(0.01, length(path) - recruit.radius * 1.4))
        path = path[::-1]
    return path


class Routes(Overlay):
    """Every model's are faint, and the selected model's are bold and numbered."""

    def draw(self, pointer: Pointer) -> None:
        """As the drag would leave them."""
        bench = pointer.bench
        scenario = pointer.gesture.scenario() if pointer.gesture else bench.scenario
        # Finding the way again for every frame is too slow while terrain is being dragged.
        is_settled = scenario.terrain is bench.scenario.terrain
        for ref in filter(is_model, [*bench.things, *bench.off_table]):
            side = scenario.sides[ref[1]]
            recruit = side.models[ref[3]]
            is_chosen = ref in bench.selected
            colour = AMBER if is_chosen else mix(side_colour(ref[1]), CREAM, 0.3)
            stops = [recruit.at, *recruit.patrol] if ref in bench.things else list(recruit.patrol)
            if (recruit.behaviour or side.behaviour) != WALKS_ITS_ROUTE and len(recruit.patrol) > 2:
                stops.append(recruit.patrol[0])
            for start, end in pairwise(stops):
                if start != end:
                    path = _walked(bench.game, recruit.id, start, end) if is_settled else (start, end)
                    self._leg(_clear_of(recruit, path or (start, end)), colour if path else BAD, is_chosen)
            for waypoint in waypoints(recruit):
                self._waypoint(recruit, waypoint, colour, is_chosen)
        for waypoint in () if pointer.gesture else pointer.waypoints():
            if waypoint.is_new:
                for ink, radius in ((NIGHT, 4.5), (MUTED, 3.2)):
                    pen.disc(self.surface, ink, self.camera.px(waypoint.at), radius * self.unit)

    def _leg(self, path: tuple[Point, ...], colour: tuple[int, int, int], is_chosen: bool) -> None:
        """With an arrow a third of the way along. One that cannot be walked is red."""
        if is_chosen:
            self.stroke(path, colour, 1.8)
        else:
            pen.dashes(self.surface, NIGHT, self.camera.all_px(path), 4 * self.unit, 3.2 * self.unit)
            self.dashed(list(path), colour, 1.5)
        size = ARROW * self.unit / self.camera.scale
        if length(path) > 4 * size:
            tail, tip = (cut(path, length(path) / 3 + more)[-1] for more in (0, size))
            back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
            head = [tip, bearing(tip, back - 0.45, 1.4 * size), bearing(tip, back + 0.45, 1.4 * size)]
            pen.polygon(self.surface, colour, self.camera.all_px(head))

    def _waypoint(self, recruit: Recruit, waypoint: Waypoint, colour: tuple[int, int, int], is_chosen: bool) -> None:
        at = self.camera.px(waypoint.at)
        if waypoint.among != PATROL:
            self.dashed(pen.circle_points(waypoint.at, recruit.radius, 24), colour, 1.6)
            if is_chosen:
                self.dashed([recruit.at, waypoint.at], MUTED, 0.8)
            pen.centred(self.surface, text("?", Face.BOLD, round(13 * self.unit), colour), at)
        elif is_chosen:
            pen.disc(self.surface, NIGHT, at, 9 * self.unit)
            pen.disc(self.surface, colour, at, 7.5 * self.unit)
            pen.centred(self.surface, text(str(waypoint.number + 1), Face.BOLD, round(10.5 * self.unit), NIGHT), at)
        else:
            pen.disc(self.surface, colour, at, 2.6 * self.unit)
