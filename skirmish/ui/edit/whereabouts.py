"""Where models and objectives are when that is not simply a spot: off the table, left to the dice, or on a route."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from skirmish.engine.scenario import Arrival, Recruit, Scenario
from skirmish.files.editing.drafts import Values
from skirmish.geometry.shapes import Point

PATROL, ONE_OF = "patrol", "one_of"  # a model's two lists of points


class Waypoint(NamedTuple):
    """One point of a model's route, or one of the spots where it may start."""

    among: str  # PATROL or ONE_OF
    number: int
    at: Point
    is_new: bool = False  # halfway along a leg: dragging it adds a point, with that number


def has_no_spot(recruit: Recruit, entry: Values) -> bool:
    """The reader has put it wherever there was room, which means nothing."""
    if recruit.one_of and not recruit.hidden_in:
        return all(isinstance(each, str) for each in recruit.one_of)
    return recruit.arrives == Arrival.FOUND or (recruit.arrives == Arrival.EVENT and "at" not in entry)


def laid_out(scenario: Scenario, off_table: list[str]) -> Scenario:
    """As the editor shows it: no event has happened, no die has moved anyone, and those models are in reserve."""

    def waiting(recruit: Recruit) -> Recruit:
        arrives = recruit.arrives or (Arrival.EVENT if recruit.id in off_table else None)
        return replace(recruit, one_of=(), arrives=arrives)

    if not (scenario.events or any(recruit.one_of for recruit in scenario.recruits.values())):
        return scenario
    sides = tuple(replace(side, models=tuple(map(waiting, side.models))) for side in scenario.sides)
    return replace(scenario, sides=sides, events=()).after(scenario)


def with_points_moved(recruit: Recruit, move: Callable[[Point], Point]) -> Recruit:
    """Its spot, its route and the other spots where it may start."""

    def moved(point: Point) -> Point:
        x, y = move(point)
        return round(x, 4), round(y, 4)

    one_of = tuple(each if isinstance(each, str) else moved(each) for each in recruit.one_of)
    return replace(recruit, at=moved(recruit.at), patrol=tuple(map(moved, recruit.patrol)), one_of=one_of)


def write_points(entry: Values, recruit: Recruit) -> None:
    """Into its entry in the file."""
    choices = recruit.one_of or (recruit.at,)
    entry["at"] = {"one-of": choices} if len(choices) > 1 else choices[0]
    entry["patrol"] = recruit.patrol or None


def waypoints(recruit: Recruit) -> list[Waypoint]:
    """All but those at its own feet, which are moved with it."""
    listed = [(PATROL, recruit.patrol), (ONE_OF, recruit.one_of)]
    return [
        Waypoint(among, number, at)
        for among, points in listed
        for number, at in enumerate(points)
        if not isinstance(at, str) and at != recruit.at
    ]


def with_waypoint(recruit: Recruit, waypoint: Waypoint, at: Point | None) -> Recruit:
    """That point moved, added or, with None, taken out. A route that goes nowhere is no route."""
    points = list(getattr(recruit, waypoint.among))
    after = waypoint.number if waypoint.is_new else waypoint.number + 1
    points[waypoint.number : after] = [at] if at else []
    if waypoint.among == ONE_OF:
        return replace(recruit, one_of=tuple(points))
    return replace(recruit, patrol=() if set(points) == {recruit.at} else tuple(points))


def with_another_point(recruit: Recruit, among: str, at: Point) -> Recruit:
    """A new list begins where the model stands."""
    if among == ONE_OF:
        return replace(recruit, one_of=(*(recruit.one_of or [recruit.at]), at))
    return replace(recruit, patrol=(*(recruit.patrol or [recruit.at]), at))
