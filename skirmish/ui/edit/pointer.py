"""Turns presses, drags and clicks on the table into gestures and changes."""

import math
from itertools import pairwise

from skirmish.engine.game import Game
from skirmish.geometry.shapes import Point
from skirmish.render.table.pieces import badge_spot
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.buildings import building
from skirmish.ui.edit.gestures import (
    Boxing,
    Drawing,
    Gesture,
    Handle,
    Moving,
    MovingWaypoint,
    Reshaping,
    Turning,
    handles,
)
from skirmish.ui.edit.naming import new_name
from skirmish.ui.edit.snapping import on_grid
from skirmish.ui.edit.things import (
    WALLS,
    Ref,
    is_backdrop,
    is_model,
    is_placed,
    is_spot,
    middle_of,
    placed_at,
    things_at,
    turned,
)
from skirmish.ui.edit.tools import DEPLOY, LIGHT, MODEL, OBJECTIVE, ROUTE, SELECT, SPOTS, STAMPS, Kit, Tool
from skirmish.ui.edit.whereabouts import (
    ONE_OF,
    PATROL,
    Waypoint,
    laid_out,
    route_of,
    waypoints,
    with_another_point,
    with_waypoint,
)

MOST_HANDLES = 150
LONG_LEG = 3  # inches of a route, which then has a handle to add a point


class Pointer:
    """The mouse on the table, with the tool in hand. Spots are in inches."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.kit = Kit()
        self.gesture: Gesture | None = None
        self.reach = 0.25  # a few pixels, in inches
        self._pressed: tuple[Point, bool] | None = None  # where, and whether it adds to the selection
        self._imagined: tuple[object, Game] | None = None

    @property
    def game(self) -> Game:
        """With whatever is being dragged where it is now."""
        gesture = self.gesture
        if not gesture or not gesture.shapes:
            return self.bench.game
        key = gesture, gesture.shapes, gesture.degrees
        if not self._imagined or self._imagined[0] != key:
            self._imagined = key, laid_out(gesture.scenario(), self.bench.reading.waiting)
        return self._imagined[1]

    @property
    def is_busy(self) -> bool:
        """A button is down, or something is half drawn."""
        return bool(self.gesture or self._pressed)

    def take(self, tool: Tool) -> None:
        """Changes tool, keeping what has been drawn so far."""
        self.finish()
        self.kit.take(tool)

    def cancel(self) -> bool:
        """Abandons the gesture. Returns whether there was one."""
        was_busy = bool(self.gesture)
        self.gesture = None
        self._pressed = None
        return was_busy

    def finish(self) -> bool:
        """Keep what has been drawn so far."""
        if isinstance(self.gesture, Drawing):
            self.gesture.finish()
        return self.cancel()

    def handles(self) -> list[Handle]:
        """Only with the Select tool, and one thing selected that has a shape of its own."""
        selected = self.bench.selected
        shaped = self.kit.tool is SELECT and len(selected) == 1 and not is_spot(selected[0])
        return handles(self.bench.things[selected[0]])[:MOST_HANDLES] if shaped else []

    @property
    def chosen(self) -> Ref | None:
        """The model or the objective that is selected, if nothing else is."""
        selected = self.bench.selected
        return selected[0] if len(selected) == 1 and is_placed(selected[0]) else None

    def waypoints(self) -> list[Waypoint]:
        """Those of the chosen one that can be dragged."""
        if not self.chosen or self.kit.tool not in (SELECT, ROUTE, SPOTS):
            return []
        thing = placed_at(self.bench.scenario, self.chosen)
        found = waypoints(thing)
        for number, (a, b) in enumerate(pairwise(route_of(thing)), 1):
            if math.dist(a, b) > LONG_LEG and self.kit.tool is SELECT:
                found.append(Waypoint(PATROL, number, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), is_new=True))
        return found

    def waypoint_at(self, spot: Point) -> Waypoint | None:
        """The nearest of them, if it is within reach."""
        near = [each for each in self.waypoints() if math.dist(each.at, spot) < self.reach * 1.2]
        return min(near, key=lambda each: math.dist(each.at, spot), default=None)

    def drop_waypoint(self, spot: Point) -> bool:
        """Takes out the one at that spot. Returns whether there was one."""
        waypoint = self.waypoint_at(spot)
        if not (self.chosen and waypoint) or waypoint.is_new:
            return False
        self.bench.set_points(self.chosen, with_waypoint(placed_at(self.bench.scenario, self.chosen), waypoint, None))
        return True

    def _add_waypoint(self, spot: Point) -> None:
        """A click on a model chooses it instead, and a press on a point may begin to drag that."""
        bench = self.bench
        is_a_route = self.kit.tool is ROUTE
        clicked = next(filter(is_model if is_a_route else is_placed, self.under(spot)), None)
        if self.waypoint_at(spot):
            self._pressed = spot, False
        elif clicked:
            bench.selected = [clicked]
        elif not self.chosen or (is_a_route and not is_model(self.chosen)):
            bench.notice = "Click the model first."
        else:
            thing = placed_at(bench.scenario, self.chosen)
            at = on_grid(bench, spot, fine=True)
            if is_a_route and self.chosen in bench.off_table and not route_of(thing):  # it has no spot to begin at
                bench.put((*self.chosen, "patrol"), [at])
            else:
                bench.set_points(self.chosen, with_another_point(thing, PATROL if is_a_route else ONE_OF, at))

    def knob(self) -> tuple[Point, Point] | None:
        """The top of the selection, and the knob above it that turns it."""
        bench = self.bench
        shapes = [bench.things[ref] for ref in bench.held]
        is_beam = any(bench.scenario.lights[ref[1]].gear.is_beam for ref in bench.selected if ref[0] == "lights")
        is_round = len(shapes) == 1 and shapes[0].radius and not is_beam
        if self.kit.tool is not SELECT or not shapes or is_round:
            return None
        x = middle_of(shapes)[0]
        top = min(shape.bounds[1] for shape in shapes)
        return (x, top), (x, top - 3.5 * self.reach if top > 3 * self.reach else top + 3.5 * self.reach)

    def turn(self, degrees: float) -> None:
        """Clockwise: the stamp in hand, or else the selection about its middle."""
        bench = self.bench
        if self.kit.tool in STAMPS:
            self.kit.turn += degrees
        elif bench.held:
            about = middle_of([bench.things[ref] for ref in bench.held])
            bench.arrange({ref: turned(bench.things[ref], about, degrees) for ref in bench.held}, degrees)

    def under(self, spot: Point) -> list[Ref]:
        """What is within reach of the spot, the likeliest meant first."""
        return things_at(self.bench.things, spot, self.reach * 0.7)

    def press(self, spot: Point, adding: bool) -> None:
        """The button goes down. `adding` keeps what is selected already."""
        bench = self.bench
        kit = self.kit
        tool = kit.tool
        if self.gesture:
            self.gesture.move(spot)
        elif tool is SELECT:
            self._pressed = spot, adding
        elif tool in (ROUTE, SPOTS):
            self._add_waypoint(spot)
        elif tool in (MODEL, DEPLOY) and kit.side >= len(bench.scenario.sides):
            if bench.add_sides():
                self.press(spot, adding)
        elif tool.kind or tool.forms:
            self.gesture = Drawing(bench, spot, self.reach, kit)
        elif tool in STAMPS:
            bench.add_terrain(kit.stamped(on_grid(bench, spot)))
        else:
            self._put_down(spot)

    def _put_down(self, spot: Point) -> None:
        bench = self.bench
        kit = self.kit
        at = on_grid(bench, spot, fine=True)
        armoury = bench.scenario.armoury
        there = next(filter(is_spot, self.under(spot)), None)
        if there and kit.tool is LIGHT and is_model(there):
            bench.selected = [there]
            bench.set_gear(there, [*bench.gear_of(there), {"kind": kit.light}])
        elif there:  # nothing is put on top of another, so it is picked up
            self._pressed = spot, False
        elif kit.tool is MODEL:
            bench.add_model(kit.side, kit.profile if kit.profile in armoury.profiles else "agent", at)
        elif kit.tool is OBJECTIVE:
            bench.add(("objectives",), new_name(bench.scenario, "objective") | {"at": at})
        else:
            bench.add(("lights",), {"kind": kit.light, "at": at})

    def move(self, spot: Point) -> None:
        """A press becomes a drag once it has gone far enough."""
        if not self.gesture and self._pressed and math.dist(spot, self._pressed[0]) > self.reach / 2:
            self.gesture = self._drag(*self._pressed)
            self._pressed = None
        if self.gesture:
            self.gesture.move(spot)

    def release(self) -> None:
        """A press that never became a drag is a click."""
        pressed = self._pressed
        self._pressed = None
        if pressed:
            self._click(*pressed)
        elif self.gesture and self.gesture.release():
            self.gesture = None

    def _drag(self, start: Point, adding: bool) -> Gesture:
        bench = self.bench
        knob = self.knob()
        under = self.under(start)
        if self.chosen and (waypoint := self.waypoint_at(start)):
            return MovingWaypoint(bench, self.reach, self.chosen, waypoint)
        if knob and math.dist(start, knob[1]) < self.reach * 1.2:
            return Turning(bench, start, self.reach)
        if near := [handle for handle in self.handles() if math.dist(handle.at, start) < self.reach]:
            return Reshaping(bench, self.reach, bench.selected[0], min(near, key=lambda h: math.dist(h.at, start)))
        held = self._picked_up(under)
        kept = bench.held if adding else []
        if not held:
            bench.selected = kept
            return Boxing(bench, start, self.reach)
        if held not in bench.selected:
            bench.selected = list(dict.fromkeys([*kept, *building(bench.scenario, held)]))
        return Moving(bench, start, self.reach, held)

    def _picked_up(self, under: list[Ref]) -> Ref | None:
        """Which of them a drag takes. A floor or a zone comes only if it is selected already."""
        if under and is_spot(under[0]):
            return under[0]
        for ref in under:
            if ref in self.bench.selected:
                return ref
        return next((ref for ref in under if not is_backdrop(self.bench.scenario, ref)), None)

    def _click(self, spot: Point, adding: bool) -> None:
        """Another click on the same spot goes from a building to the piece, and on to what lies beneath."""
        bench = self.bench
        under = self.under(spot)
        if self.waypoint_at(spot) and not any(map(is_spot, under)):
            return
        if adding:
            if under and under[0] in bench.selected:
                bench.selected = [ref for ref in bench.selected if ref != under[0]]
            else:
                bench.selected = bench.held + under[:1]
        elif carried := self.carried_light_at(spot):
            bench.selected = [carried[0]]
            bench.switch_light(*carried)
        elif under and under[0][0] == "lights":
            bench.selected = under[:1]
            bench.switch_light(under[0])
        elif under and not is_spot(under[0]):
            singles = [[ref] for ref in under]
            whole = building(bench.scenario, under[0])
            is_opening = under[0][0] == "terrain" and bench.scenario.terrain[under[0][1]].kind in WALLS[1:]
            turns = [whole, *singles] if len(whole) > 1 and not is_opening else singles
            last = next((n for n, each in enumerate(turns) if set(each) == set(bench.selected)), -1)
            bench.selected = turns[(last + 1) % len(turns)]
        else:
            bench.selected = under[:1]

    def carried_light_at(self, spot: Point) -> tuple[Ref, int] | None:
        """The model whose light's badge is there, and that light's number in its gear."""
        for side_number, side in enumerate(self.bench.scenario.sides):
            for number, model in enumerate(side.listed):
                ref = "sides", side_number, "models", number
                if math.dist(spot, badge_spot(model.at, model.radius)) < 0.27 and ref in self.bench.things:
                    gear = self.bench.gear_of(ref)
                    lights = [n for n, each in enumerate(gear) if each["lit"] is not None]
                    lit = [n for n in lights if gear[n]["lit"]]
                    if lights:
                        return ref, lit[0] if lit else lights[0]
        return None
