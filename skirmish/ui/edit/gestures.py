"""What the mouse is doing between a press and its end: moving, turning, reshaping, boxing or drawing."""

import math
from dataclasses import replace
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.shapes import Point, Shape, length
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.naming import new_name
from skirmish.ui.edit.snapping import on_grid, snapped
from skirmish.ui.edit.things import Ref, is_spot, middle_of, placed_at, rearranged, shifted, things_within, turned
from skirmish.ui.edit.tools import DEPLOY, OPENINGS, Kit, ShapeKind
from skirmish.ui.edit.whereabouts import Waypoint, with_waypoint

TURN_STEP = 15


class Gesture:
    """`reach` is a few pixels, in inches."""

    def __init__(self, bench: Bench, start: Point, reach: float) -> None:
        self.bench = bench
        self.start = start
        self.spot = start
        self.reach = reach
        self.shapes: dict[Ref, Shape] = {}
        self.degrees = 0.0

    def move(self, spot: Point) -> None:
        """The mouse is now at that spot on the table."""
        self.spot = spot

    def release(self) -> bool:
        """Returns whether that is the end of it."""
        if any(shape != self.bench.things[ref] for ref, shape in self.shapes.items()) or self.degrees:
            self.bench.arrange(self.shapes, self.degrees)
        return True

    def scenario(self) -> Scenario:
        """As it would be if the mouse let go here. The draft is not changed."""
        return rearranged(self.bench.scenario, self.shapes, self.degrees) if self.shapes else self.bench.scenario

    def outline(self) -> Shape | None:
        """Of what is being drawn."""
        return None

    def words(self) -> str:
        """A measurement to show by the mouse, or nothing."""
        return ""


class Moving(Gesture):
    """Drags the selection. It is the `held` thing's nearest corner that snaps."""

    def __init__(self, bench: Bench, start: Point, reach: float, held: Ref) -> None:
        super().__init__(bench, start, reach)
        self.held = held
        self.anchor = self.landing = min(bench.things[held].points, key=lambda point: math.dist(point, start))

    def move(self, spot: Point) -> None:
        bench = self.bench
        to = (self.anchor[0] + spot[0] - self.start[0], self.anchor[1] + spot[1] - self.start[1])
        if is_spot(self.held):
            self.landing = on_grid(bench, to, fine=True)
        else:
            self.landing = snapped(bench, to, self.reach, bench.selected)
        by = self.landing[0] - self.anchor[0], self.landing[1] - self.anchor[1]
        self.shapes = {ref: shifted(bench.things[ref], by) for ref in bench.held}

    def words(self) -> str:
        x, y = self.landing
        return f"{self.bench.units(x)} from the west, {self.bench.units(y)} from the north"


class Turning(Gesture):
    """Swings the selection about its middle, in steps if snapping is on."""

    def move(self, spot: Point) -> None:
        bench = self.bench
        x, y = about = middle_of([bench.things[ref] for ref in bench.held])
        angle = math.degrees(math.atan2(spot[1] - y, spot[0] - x) - math.atan2(self.start[1] - y, self.start[0] - x))
        step = TURN_STEP if bench.snapping else 1
        self.degrees = round(angle / step) * step % 360
        self.shapes = {ref: turned(bench.things[ref], about, self.degrees) for ref in bench.held}

    def words(self) -> str:
        return f"{self.degrees:g}\u00b0"


class MovingWaypoint(Gesture):
    """Drags a point of a route, or a spot where something may start. Dropped on its neighbour, it is taken out."""

    def __init__(self, bench: Bench, reach: float, ref: Ref, waypoint: Waypoint) -> None:
        super().__init__(bench, waypoint.at, reach)
        self.ref = ref
        self.waypoint = waypoint
        self.moved = placed_at(bench.scenario, ref)

    def move(self, spot: Point) -> None:
        old = placed_at(self.bench.scenario, self.ref)
        waypoint = self.waypoint
        points = getattr(old, waypoint.among)
        beside = [each for n, each in enumerate(points) if abs(n - waypoint.number) == 1 and not isinstance(each, str)]
        is_dropped = not waypoint.is_new and any(math.dist(each, spot) < self.reach for each in beside)
        self.moved = with_waypoint(old, waypoint, None if is_dropped else on_grid(self.bench, spot, fine=True))

    def release(self) -> bool:
        self.bench.set_points(self.ref, self.moved)
        return True


class Handle(NamedTuple):
    """A dot to drag, to change a shape."""

    at: Point
    corner: int
    is_new: bool = False  # dragging it adds a corner after that one


def handles(shape: Shape) -> list[Handle]:
    """On a circle's rim; or at each corner and, but for a rectangle, halfway along long edges."""
    if shape.radius:
        return [Handle((shape.points[0][0] + shape.radius, shape.points[0][1]), 0)]
    found = [Handle(point, n) for n, point in enumerate(shape.points)]
    if not shape.is_rect:
        for n, (ax, ay, bx, by) in enumerate(shape.edges):
            if math.hypot(bx - ax, by - ay) > 2:
                found.append(Handle(((ax + bx) / 2, (ay + by) / 2), n, is_new=True))
    return found


class Reshaping(Gesture):
    """A corner dropped on its neighbour is taken out."""

    def __init__(self, bench: Bench, reach: float, ref: Ref, handle: Handle) -> None:
        super().__init__(bench, handle.at, reach)
        self.ref = ref
        self.handle = handle

    def move(self, spot: Point) -> None:
        old = self.bench.things[self.ref]
        at, n, is_new = self.handle
        self.spot = to = snapped(self.bench, spot, self.reach, [self.ref])
        if old.radius:
            new = replace(old, radius=max(0.1, round(math.dist(old.points[0], to), 2)))
        elif old.is_rect:
            new = boxed(old.points[(n + 2) % 4], to)
        else:
            to = next((point for point in old.points if point != at and math.dist(point, spot) < self.reach), to)
            if is_new:
                points = [*old.points[: n + 1], to, *old.points[n + 1 :]]
            else:
                points = [to if p == at else p for p in old.points]
            # Repeats go, but a line may end where it begins.
            kept = tuple(p for k, p in enumerate(points) if p != points[k - 1] or (k == 0 and not old.filled))
            new = replace(old, points=kept)
        fewest = 1 if new.radius else 2
        if new.filled:
            fewest += 1
        if len(new.points) >= fewest and (new.outline.area or not old.outline.area):
            self.shapes = {self.ref: new}

    def words(self) -> str:
        return size_of(self.shapes.get(self.ref), self.bench)


class Boxing(Gesture):
    """Drags a box, and adds what lies within it to the selection."""

    def outline(self) -> Shape:
        return boxed(self.start, self.spot)

    def release(self) -> bool:
        within = things_within(self.bench.things, self.start, self.spot)
        self.bench.selected = list(dict.fromkeys([*self.bench.held, *within]))
        return True


class Drawing(Gesture):
    """Makes terrain or a deployment zone with the tool in hand, by a drag or by clicks."""

    def __init__(self, bench: Bench, start: Point, reach: float, kit: Kit) -> None:
        super().__init__(bench, snapped(bench, start, reach), reach)
        self.kit = kit
        self.corners = [self.start]
        self._clicks = 0

    def move(self, spot: Point) -> None:
        ends = (end for end in (self.corners[-1], self.start) if math.dist(end, spot) < self.reach)
        self.spot = next(ends, None) or snapped(self.bench, spot, self.reach)

    def outline(self) -> Shape:
        if self.kit.form is ShapeKind.BOX:
            return boxed(self.start, self.spot)
        if self.kit.form is ShapeKind.ROUND:
            return Shape.circle(*self.start, round(math.dist(self.start, self.spot), 2))
        return Shape.line([*self.corners, self.spot])

    def release(self) -> bool:
        kit = self.kit
        is_first = not self._clicks
        self._clicks += 1
        if kit.tool in OPENINGS and kit.tool.kind:
            self.bench.add_opening(kit.tool.kind, self.start, self.spot)
        elif kit.form in (ShapeKind.BOX, ShapeKind.ROUND):
            if is_first and self.spot == self.start:
                return False  # a click begins it, and the next ends it
            self._make(self.outline())
        else:
            if is_first:
                ends = self.spot != self.start and kit.form is ShapeKind.LINE  # one stretch was dragged
            else:
                ends = self.spot in (self.corners[-1], self.start)
            if self.spot != self.corners[-1]:
                self.corners.append(self.spot)
            if not ends:
                return False
            self.finish()
        return True

    def finish(self) -> None:
        """With the corners so far."""
        corners = self.corners
        if self.kit.form is ShapeKind.LINE:
            self._make(Shape.line(corners))
            return
        ring = corners[:-1] if corners[-1] == self.start else corners
        if len(ring) > 2:
            self._make(Shape.polygon(ring))

    def _make(self, shape: Shape) -> None:
        if not (length(shape.points) if self.kit.form is ShapeKind.LINE else shape.outline.area):
            return
        if self.kit.tool is DEPLOY:
            self.bench.set_deployment(self.kit.side, shape)
        else:
            self.bench.add_terrain([self._named(piece) for piece in self.kit.pieces(shape)])

    def _named(self, piece: Piece) -> Piece:
        """A zone that changes nothing is there to be named."""
        if piece.kind is not Terrain.ZONE or piece.light is not None or piece.raised:
            return piece
        return replace(piece, **new_name(self.bench.scenario, "place"))

    def words(self) -> str:
        by_corners = self.kit.form in (ShapeKind.LINE, ShapeKind.OUTLINE)
        return size_of(Shape.line([self.corners[-1], self.spot]) if by_corners else self.outline(), self.bench)


def boxed(a: Point, b: Point) -> Shape:
    """The rectangle with those opposite corners."""
    left, right = sorted((a[0], b[0]))
    top, bottom = sorted((a[1], b[1]))
    return Shape.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def size_of(shape: Shape | None, bench: Bench) -> str:
    """In words, in the chosen units: so much across, one by another, or so long."""
    if not shape:
        return ""
    left, top, right, bottom = shape.bounds
    units = bench.units
    if shape.radius:
        return f"{units(2 * shape.radius)} across"
    return f"{units(right - left)} by {units(bottom - top)}" if shape.filled else f"{units(length(shape.points))} long"
