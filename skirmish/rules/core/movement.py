"""Moving: where a base can go, and the Move action."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from skirmish.engine.actions import ModelAction
from skirmish.engine.battlefield import Doors, Tolls
from skirmish.engine.dice import Check
from skirmish.engine.events import Acted, Moved
from skirmish.engine.game import Game, remembered
from skirmish.engine.hooks import Interruption, Journey
from skirmish.engine.previews import Preview, Remark, Tone, title
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model
from skirmish.engine.terrain import SOLID, Terrain, inches_high
from skirmish.engine.verbs import AimedAt, Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.paths import NO_BASES, Pathfinder, Route
from skirmish.geometry.shapes import SLACK, Point, bearing, cut, length, towards
from skirmish.rules.core import verbs
from skirmish.rules.core.checks import chance_of_failing, dexterity, passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.ledges import CLIMB, climbs_on, crossings_on, damage_of_fall, fall, tolls_within
from skirmish.rules.core.settings import LOW_WALL_COST, ROUGH_COST
from skirmish.rules.core.spots import ROSE, points
from skirmish.rules.light.survey import survey

BESIDE = 0.3  # inches from its base to a point that it cannot stand on


@dataclass(frozen=True)
class Move(ModelAction):
    """To a point by the cheapest path, which passes through any points in `via`."""

    to: Point
    via: tuple[Point, ...] = ()

    verb = verbs.MOVE
    aimed_at = AimedAt.DESTINATION
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, model.at),)

    def spread(self, game: Game) -> Iterable[Self]:
        return map(self.aimed, points(game.models[self.model].at + ROSE * self.allowance(game)))

    @classmethod
    def legal_candidates(cls, game: Game, model: Model) -> Iterable[Self]:
        """By the same two tests as `refusal`, put to all the spots at once."""
        here = cls(model.id, model.at)
        if game.forbidden(here) or here.hindrance(game):
            return ()
        allowance = here.allowance(game)
        spots = model.at + ROSE * allowance
        return [cls(model.id, spot) for spot in points(spots[reachable(game, model, spots, allowance) < math.inf])]

    def aimed(self, point: Point) -> Self:
        return replace(self, to=point)

    def hindrance(self, game: Game) -> str | None:
        """What stops this kind of move, wherever it goes."""
        return None

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if reason := self.hindrance(game):
            return reason
        if not all(math.isfinite(value) for point in (self.to, *self.via) for value in point):
            return "That is not a point on the table."
        if can_stop(game, model, np.array([self.to], float))[0] and self.route(game, self.allowance(game)):
            return None
        if reason := no_room(game, model, self.to):
            return reason
        if far := self.route(game, search_limit(model, self.to)):
            climbing = ", with the climb" if crossings_on(game, model, far.path) else ""
            return f'That takes {far.cost:.1f}" of Move{climbing}, and {model.name} has {self.allowance(game):g}".'
        return f"{model.name} has no way there within its Move."

    def allowance(self, game: Game) -> float:
        """The inches of Move that it may spend."""
        return game.models[self.model].profile.move

    def route(self, game: Game, limit: float) -> Route | None:
        """None if there is no way that costs `limit` or less."""
        model = game.models[self.model]
        whole = Route((model.at,), 0.0)
        for start, end in pairwise((model.at, *self.via, self.to)):
            if not (leg := best_route(game, model, start, end, limit - whole.cost)):
                return None
            whole = Route(whole.path + leg.path[1:], whole.cost + leg.cost)
        return whole

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        route = self.route(game.known, self.allowance(game))
        assert route
        if breaks_away(game, model):
            travel(game, model, route.path, "moves")

    def preview(self, game: Game) -> Preview:
        route = self.route(game, self.allowance(game))
        assert route
        found = preview_route(game, self, route)
        found.shows_light = True
        return found

    def preview_as_far_as_it_goes(self, game: Game) -> Preview | None:
        """For one that is refused. None unless that is only because it is too long."""
        if self.via or game.forbidden(self):
            return None
        model = game.models[self.model]
        allowance = self.allowance(game)
        whole = self.route(game, search_limit(model, self.to))
        if not whole or whole.cost <= allowance:
            return None
        spot = as_far_as(game, model, whole, allowance)
        if not spot or game.refusal(shorter := self.aimed(spot)):
            return None
        found = shorter.preview(game)
        found.beyond = whole.path
        found.lines.insert(1, Remark("As far as one Move goes", Tone.ASIDE))
        return found


def pathfinder(game: Game, model: Model, opened: Doors | None = None, tolls: Tolls | None = None) -> Pathfinder:
    """For a base of this model's size. Unless they are given, doors are as they are, and climbs those of one Move."""
    opened = game.state.open_doors if opened is None else opened
    tolls = tolls_within(game, model, model.profile.move) if tolls is None else tolls
    return game.battlefield.pathfinder(opened, model.radius, game[ROUGH_COST], game[LOW_WALL_COST], tolls)


def best_route(game: Game, model: Model, start: Point, end: Point, limit: float) -> Route | None:
    """The cheapest within the limit. It risks a climb only if there is no other way."""
    for tolls in dict.fromkeys(tolls_within(game, model, limit, ladders_only) for ladders_only in (True, False)):
        if route := pathfinder(game, model, tolls=tolls).route(start, end, enemy_bases(game, model), limit):
            return route
    return None


def bases(models: list[Model]) -> Floats:
    """One row of x, y and radius for each model."""
    return np.array([(*model.at, model.radius) for model in models], float).reshape(-1, 3)


@remembered
def enemy_bases(game: Game, model: Model) -> Floats:
    """Those that its path must go round."""
    return bases(game.state.enemies(model))


def search_limit(model: Model, point: Point) -> float:
    """How far round a way is likely to be. A search that stops there is quick, even on a huge table."""
    return likely_length(model.at, point, model.profile.move)


def likely_length(start: Point, end: Point, move: float) -> float:
    """The same, for a model with that Move."""
    return 2 * math.dist(start, end) + 8 * move


def can_stop(game: Game, model: Model, spots: Floats, charging: bool = False) -> NDArray[np.bool_]:
    """Which spots are clear of other bases and low walls. Only a charge may end touching an enemy."""
    rows, discs = _ground_taken(game, model.side, model.peace, charging)
    own = rows.get(model.id, -1)
    return game.battlefield.areas(Terrain.LOW_WALL).clear_of(spots, model.radius, discs, own)


@remembered
def _ground_taken(game: Game, side: int, peace: frozenset[int], charging: bool) -> tuple[dict[str, int], Floats]:
    """Each model's row, by its id, and the discs that a base of this side must keep out of."""
    models = game.state.on_table()
    discs = []
    for model in models:
        is_enemy = model.side != side and model.side not in peace and side not in model.peace
        margin = 2 * SLACK if is_enemy and not charging else -SLACK
        discs.append((*model.at, model.radius + margin))
    return {model.id: n for n, model in enumerate(models)}, np.array(discs, float).reshape(-1, 3)


def no_room(game: Game, model: Model, spot: Point) -> str | None:
    """Why the base cannot stand there."""
    for at, side in zip(spot, game.scenario.table, strict=True):
        if not model.radius - SLACK <= at <= side - model.radius + SLACK:
            return "The base would be off the table."
    for other in game.state.on_table():
        gap = math.dist(spot, other.at) - model.radius - other.radius
        if other is not model and gap < -SLACK:
            return f"{other.name} is standing there."
        if model.opposes(other) and gap < 2 * SLACK:
            return "Only a Charge can end in contact with an enemy."
    for piece in game.battlefield.pieces(*SOLID, Terrain.LOW_WALL, opened=game.state.open_doors):
        if any(shape.comes_within(spot, model.radius - SLACK) for shape in game.battlefield.heights.in_the_way(piece)):
            return f"The base would overlap a {piece.kind.replace('-', ' ')}."
    if game.battlefield.ledges.at(spot, model.radius - SLACK) >= 0:
        return "The base would overlap the edge of a roof."
    return None


def reachable(game: Game, model: Model, spots: Floats, move: float, charging: bool = False) -> Floats:
    """The cost of getting to each spot and stopping there; infinite where it cannot."""
    costs = np.full(len(spots), math.inf)
    free = can_stop(game, model, spots, charging)
    paths = pathfinder(game, model, tolls=tolls_within(game, model, move))
    costs[free] = paths.costs(model.at, spots[free], enemy_bases(game, model), move)
    return costs


def free_spots(game: Game, model: Model, spots: Floats) -> Floats:
    """Those where the model could be set down."""
    spots = spots[can_stop(game, model, spots)]
    return spots[game.battlefield.has_room(game.state.open_doors, spots, model.radius)]


def as_far_as(game: Game, model: Model, route: Route, move: float) -> Point | None:
    """The last spot along a route at which the model can stop, having spent no more than `move`."""
    path = back_off(game, model, pathfinder(game, model).cut(route, move))
    return path[-1] if length(path) else None


def back_off(game: Game, model: Model, path: tuple[Point, ...]) -> tuple[Point, ...]:
    """The path, shortened until the model can stop at its end."""
    marks = np.arange(length(path), 0, -0.1)
    free = can_stop(game, model, np.array([cut(path, mark)[-1] for mark in marks], float).reshape(-1, 2))
    return cut(path, float(marks[free][0]) if free.any() else 0.0)


def route_to(game: Game, model: Model, target: Model) -> Route | None:
    """A way to the target's centre, however many Moves it takes."""
    others = bases([enemy for enemy in game.state.enemies(model) if enemy.distance(target) > 2 * model.radius])
    return pathfinder(game, model).any_route(model.at, target.at, others, search_limit(model, target.at))


def route_beside(paths: Pathfinder, start: Point, end: Point, limit: float, enemies: Floats = NO_BASES) -> Route | None:
    """To the nearest of eight spots round the end that can be reached, for when the end itself cannot."""
    beside = (bearing(towards(end, start, 0.01), n * math.tau / 8, paths.radius + BESIDE) for n in range(8))
    nearest_first = sorted(beside, key=lambda at: math.dist(at, start))
    routes = (paths.any_route(start, spot, enemies, limit) for spot in nearest_first)
    return next(filter(None, routes), None)


def leaving_check(game: Game, model: Model) -> Check | None:
    """The test to get out of a fight. None if it is not in one."""
    return dexterity(game, model, "Leave a fight") if foes_in_contact(game, model) else None


def breaks_away(game: Game, model: Model) -> bool:
    """Whether it is free to move, after rolling to leave any fight that it is in."""
    check = leaving_check(game, model)
    return not check or passes(game, model, check, say("{} breaks away.", model), say("{} is held fast.", model))


def travel(
    game: Game, model: Model, path: tuple[Point, ...], verb: Words, interruption: Interruption | None = None
) -> None:
    """Take the model along the path, with all that may stop it on the way or befall it after."""
    for cuts in game.hooks.cuts_path:
        path = cuts(game, model, path)
    before = survey(game).lit(model)
    inches = length(path)
    text = say("{} {} {} inches.", model, verb, f"{inches:.1f}") if inches else ""
    if interruption and interruption.inches < inches:
        first = cut(path, interruption.inches)
        rest = cut(path[::-1], inches - interruption.inches)[::-1]
        if not _go(game, model, first, text):
            return
        interruption.happen(game)
        if not model.on_table or model.at != first[-1]:  # or it has fled
            return
        if not model.standing:
            path = first
        elif not _go(game, model, (model.at, *rest[1:]), ""):
            return
    elif not _go(game, model, path, text):
        return
    journey = Journey(path, before, survey(game).lit(model))
    for hook in game.hooks.moved:
        hook(game, model, journey)


def _go(game: Game, model: Model, path: tuple[Point, ...], text: Words) -> bool:
    """Whether it got to the end, with no slip on a climb."""
    for leg, rise in climbs_on(game, model, path):
        texts = say("{} climbs {}.", model, "up" if rise > 0 else "down"), say("{} slips.", model)
        if not passes(game, model, dexterity(game, model, CLIMB), *texts):
            _step(game, model, _to_the_foot(game, model, path, leg, rise), "")
            fall(game, model, abs(rise))
            return False
    _step(game, model, path, text)
    for _, rise, by_ladder in crossings_on(game, model, path):
        if by_ladder:
            game.tell(Acted(say("{} takes the ladder {}.", model, "up" if rise > 0 else "down"), model.id))
    return True


def _to_the_foot(game: Game, model: Model, path: tuple[Point, ...], leg: int, rise: float) -> tuple[Point, ...]:
    """The path of one who slips on that leg: to the first free spot below the climb."""
    if rise > 0:
        return back_off(game, model, path[: leg + 1])
    return path[: leg + 1] + back_off(game, model, path[:leg:-1])[-1:]


def _step(game: Game, model: Model, path: tuple[Point, ...], text: Words) -> None:
    model.at = path[-1]
    game.tell(Moved(text, model.id, path))


def risks(game: Game, model: Model, journey: Journey) -> list[Check]:
    """The tests that a move would bring."""
    climbs = [dexterity(game, model, CLIMB) for _ in climbs_on(game, model, journey.path)]
    return climbs + [check for hook in game.hooks.move_risks if (check := hook(game, model, journey))]


def preview_route(game: Game, action: ModelAction, route: Route) -> Preview:
    """Of any action that takes its model along a route: how far it is, and the tests that it brings."""
    model = game.models[action.model]
    after = game.view()
    after.models[model.id].at = route.path[-1]
    journey = Journey(route.path, survey(game).lit(model), survey(after).lit(model))
    tests = [check for check in (leaving_check(game, model), *risks(game, model, journey)) if check]
    distance = f'{journey.inches:.1f}"'
    if route.cost > journey.inches + 0.05:
        distance += f' (costs {route.cost:.1f}")'
    lines = [title(action.label(game), distance), *(chance_of_failing(check, "to fail") for check in tests)]
    for _, rise in climbs_on(game, model, route.path):
        harm = f"a hit of damage {damage}" if (damage := damage_of_fall(game, abs(rise))) else "which does no harm"
        lines.append(Remark(f"    A slip is a fall of {inches_high(abs(rise))}, {harm}", Tone.ASIDE))
    if not tests and game.hooks.move_risks:
        lines.append(Remark("No stumble test", Tone.GOOD))
    return Preview(lines, action, after, path=route.path, risky=bool(tests))
