"""Draws patrol routes, and the spots where a model may start, over the table."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from skirmish.engine.game import Game
from skirmish.engine.scenario import Recruit, Scenario
from skirmish.geometry.shapes import Point, bearing, cut, length
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BAD, CREAM, GOOD, MUTED, NIGHT, mix, side_colour, text
from skirmish.rules.behaviours.cards import WALKS_ITS_ROUTE
from skirmish.rules.behaviours.walking import way_to
from skirmish.rules.overlays.patrols import patrol_of
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.gestures import MovingWaypoint
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import MARKER, Ref, is_model, is_placed, placed_at
from skirmish.ui.edit.whereabouts import PATROL, Placed, Waypoint, waypoints
from skirmish.ui.play.overlay import Overlay

ARROW = 7  # pixels


@lru_cache(256)
def _walked(game: Game, model: str, start: Point, end: Point) -> tuple[Point, ...] | None:
    route = way_to(game, game.models[model], start, end)
    return route.path if route else None


def _legs(bench: Bench, scenario: Scenario, ref: Ref, recruit: Recruit) -> Iterator[tuple[tuple[Point, ...], bool]]:
    """The way from each point to the next, and whether it can be walked."""
    stops = [recruit.at, *recruit.patrol] if ref in bench.things else list(recruit.patrol)
    if (recruit.behaviour or scenario.sides[ref[1]].behaviour) != WALKS_ITS_ROUTE and len(recruit.patrol) > 2:
        stops.append(recruit.patrol[0])
    is_settled = scenario.terrain is bench.scenario.terrain  # or finding the way for every frame would be too slow
    for start, end in pairwise(stops):
        if start != end:
            path = _walked(bench.game, recruit.id, start, end) if is_settled else (start, end)
            yield _clear_of(recruit, path or (start, end)), bool(path)


def _clear_of(recruit: Recruit, path: tuple[Point, ...]) -> tuple[Point, ...]:
    """Stopping short of the model at either end, so as not to be drawn across it."""
    for _ in range(2):
        if path[-1] == recruit.at:
            path = cut(path, max(0.01, length(path) - recruit.radius * 1.4))
        path = path[::-1]
    return path


class Routes(Overlay):
    """The board has drawn those that are being walked. This adds the rest, and makes the selected one bold."""

    def draw(self, pointer: Pointer) -> None:
        """As the drag would leave them. A leg that cannot be walked is red."""
        bench = pointer.bench
        gesture = pointer.gesture
        scenario = gesture.scenario() if gesture else bench.scenario
        for ref in filter(is_placed, [*bench.things, *bench.off_table]):
            thing = placed_at(scenario, ref)
            if isinstance(gesture, MovingWaypoint) and gesture.ref == ref:
                thing = gesture.moved
            is_chosen = ref in bench.selected
            colour = mix(side_colour(ref[1]), CREAM, 0.3) if is_model(ref) else GOOD
            colour = AMBER if is_chosen else colour
            if isinstance(thing, Recruit) and thing.patrol:
                is_drawn = bool(patrol_of(bench.game, bench.game.models[thing.id])) and not thing.arrives
                for path, is_walked in _legs(bench, scenario, ref, thing):
                    if is_chosen or not is_walked:
                        self.stroke(path, colour if is_walked else BAD, 1.8)
                    elif not is_drawn:
                        self.dashed(list(path), colour, 1.4)
                    self._arrow(path, colour if is_walked else BAD)
            for waypoint in waypoints(thing):
                self._waypoint(thing, waypoint, colour, is_chosen)
        for waypoint in () if pointer.gesture else pointer.waypoints():
            if waypoint.is_new:
                for ink, radius in ((NIGHT, 4.5), (MUTED, 3.2)):
                    pen.disc(self.surface, ink, self.camera.px(waypoint.at), radius * self.unit)

    def _arrow(self, path: tuple[Point, ...], colour: tuple[int, int, int]) -> None:
        """A third of the way along."""
        size = ARROW * self.unit / self.camera.scale
        if length(path) > 4 * size:
            tail, tip = (cut(path, length(path) / 3 + more)[-1] for more in (0, size))
            back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
            head = [tip, bearing(tip, back - 0.45, 1.4 * size), bearing(tip, back + 0.45, 1.4 * size)]
            pen.polygon(self.surface, colour, self.camera.all_px(head))

    def _waypoint(self, thing: Placed, waypoint: Waypoint, colour: tuple[int, int, int], is_chosen: bool) -> None:
        at = self.camera.px(waypoint.at)
        if waypoint.among != PATROL:
            self.dashed(
                pen.circle_points(waypoint.at, thing.radius if isinstance(thing, Recruit) else MARKER, 24), colour, 1.6
            )
            if is_chosen:
                self.dashed([thing.at, waypoint.at], MUTED, 0.8)
            pen.centred(self.surface, text("?", Face.BOLD, round(13 * self.unit), colour), at)
        elif is_chosen:
            pen.disc(self.surface, NIGHT, at, 9 * self.unit)
            pen.disc(self.surface, colour, at, 7.5 * self.unit)
            pen.centred(self.surface, text(str(waypoint.number + 1), Face.BOLD, round(10.5 * self.unit), NIGHT), at)
