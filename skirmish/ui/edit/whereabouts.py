"""Where models and objectives are when that is not simply a spot: off the table, left to the dice, or on a route."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from skirmish.engine.game import Game
from skirmish.engine.scenario import Arrival, Objective, Recruit, Scenario
from skirmish.files.editing.drafts import Values
from skirmish.geometry.shapes import Point
from skirmish.rules.rulebook import set_up

Placed = Recruit | Objective
P = TypeVar("P", bound=Placed)
PATROL, ONE_OF = "patrol", "one_of"  # the two lists of points; only a model has the first


class Waypoint(NamedTuple):
    """One point of a model's route, or one of the spots where something may start."""

    among: str  # PATROL or ONE_OF
    number: int
    at: Point
    is_new: bool = False  # halfway along a leg: dragging it adds a point, with that number


def route_of(thing: Placed) -> tuple[Point, ...]:
    """An objective has none."""
    return thing.patrol if isinstance(thing, Recruit) else ()


def _with_list(thing: P, among: str, points: tuple[Point | str, ...]) -> P:
    changes: Values = {among: points}
    return replace(thing, **changes) if points != getattr(thing, among, ()) else thing


def has_no_spot(thing: Placed, entry: Values) -> bool:
    """The reader has put it wherever there was room, which means nothing."""
    if thing.hidden_in or (isinstance(thing, Objective) and thing.carried_by):
        return True
    if thing.one_of or isinstance(thing, Objective):
        return bool(thing.one_of) and all(isinstance(each, str) for each in thing.one_of)
    return thing.arrives == Arrival.FOUND or (thing.arrives == Arrival.EVENT and "at" not in entry)


def laid_out(scenario: Scenario, off_table: list[Placed]) -> Game:
    """As the editor shows it: no event has happened, no die has moved anything, and those things are not there."""

    def waiting(recruit: Recruit) -> Recruit:
        arrives = recruit.arrives or (Arrival.EVENT if recruit in off_table else None)
        return replace(recruit, one_of=(), arrives=arrives)

    def lying(objective: Objective) -> Objective:
        return replace(objective, one_of=(), glows=None if objective.id in unplaced else objective.glows)

    unplaced = [each.id for each in off_table if isinstance(each, Objective) and not each.carried_by]
    placed: list[Placed] = [*scenario.recruits.values(), *scenario.objectives]
    if scenario.events or any(each.one_of for each in placed):
        sides = tuple(replace(side, models=tuple(map(waiting, side.models))) for side in scenario.sides)
        objectives = tuple(map(lying, scenario.objectives))
        scenario = replace(scenario, sides=sides, objectives=objectives, events=()).after(scenario)
    game = set_up(scenario)
    for name in unplaced:
        game.state.markers[name] = replace(game.state.markers[name], hidden=True)
    return game


def with_points_moved(thing: P, move: Callable[[Point], Point]) -> P:
    """Its spot, any route, and the other spots where it may start."""

    def moved(point: Point) -> Point:
        x, y = move(point)
        return round(x, 4), round(y, 4)

    one_of = tuple(each if isinstance(each, str) else moved(each) for each in thing.one_of)
    thing = _with_list(thing, PATROL, tuple(map(moved, route_of(thing))))
    return replace(thing, at=moved(thing.at), one_of=one_of)


def write_points(entry: Values, thing: Placed) -> None:
    """Into its entry in the file."""
    choices = thing.one_of or (thing.at,)
    entry["at"] = {"one-of": choices} if len(choices) > 1 else choices[0]
    entry["patrol"] = route_of(thing) or None


def waypoints(thing: Placed) -> list[Waypoint]:
    """All but those at its own spot, which are moved with it."""
    listed = [(PATROL, route_of(thing)), (ONE_OF, thing.one_of)]
    return [
        Waypoint(among, number, at)
        for among, points in listed
        for number, at in enumerate(points)
        if not isinstance(at, str) and at != thing.at
    ]


def with_waypoint(thing: P, waypoint: Waypoint, at: Point | None) -> P:
    """That point moved, added or, with None, taken out. A list with nothing but its own spot is no list."""
    points = list(getattr(thing, waypoint.among))
    after = waypoint.number if waypoint.is_new else waypoint.number + 1
    points[waypoint.number : after] = [at] if at else []
    return _with_list(thing, waypoint.among, () if set(points) == {thing.at} else tuple(points))


def with_another_point(thing: P, among: str, at: Point) -> P:
    """A new list begins at its own spot."""
    return _with_list(thing, among, (*(getattr(thing, among) or [thing.at]), at))
