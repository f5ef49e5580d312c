"""Taking an action with no player, and finding the way."""

import math

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.turns import react
from skirmish.geometry.paths import Route
from skirmish.geometry.shapes import Point, cut, length
from skirmish.rules.core.beams import beams_of, point
from skirmish.rules.core.movement import (
    back_off,
    bases,
    breaks_away,
    pathfinder,
    route_beside,
    search_limit,
    travel,
)

LEG = "next point of its route"
WORTH_A_STEP = 0.1  # inches


def take(game: Game, action: ModelAction) -> bool:
    """Whether its own rules allow it, in which case it is done, with all that follows."""
    if action.refusal(game):
        return False
    turn = game.state.turn
    nominated = turn.actions_left
    turn.actions_left = {action.model: action.cost}
    for before in game.hooks.before_action:
        before(game, game.models[action.model], action)
    action.perform(game)
    turn.actions_left = nominated
    react(game)
    return True


def way_to(game: Game, model: Model, start: Point, end: Point) -> Route | None:
    """Round its enemies and through no shut door, to that point or as near as there is room."""
    clear = [each for each in game.state.enemies(model) if each.distance_to(end) > 2 * model.radius]
    paths = pathfinder(game, model)
    limit = search_limit(model, end)
    return paths.any_route(start, end, bases(clear), limit) or route_beside(paths, start, end, limit, bases(clear))


def walk(game: Game, model: Model, path: tuple[Point, ...], verb: str) -> bool:
    """As far along it as there is room to stop, with any beam pointing ahead. False if that is nowhere."""
    path = back_off(game, model, _short_of_enemies(game, model, path))
    if length(path) < WORTH_A_STEP:
        return False
    if breaks_away(game, model):
        for beam in beams_of(game, model):
            point(game, beam, cut(path, length(path) - WORTH_A_STEP / 2)[-1], path[-1])
        travel(game, model, path, verb)
    return True


def _short_of_enemies(game: Game, model: Model, path: tuple[Point, ...]) -> tuple[Point, ...]:
    enemies = [enemy for enemy in game.state.enemies(model) if model.distance(enemy) <= length(path)]
    for step in range(1, math.ceil(length(path) / WORTH_A_STEP) if enemies else 0):
        spot = cut(path, step * WORTH_A_STEP)[-1]
        if any(enemy.distance_to(spot) < model.radius - WORTH_A_STEP / 10 for enemy in enemies):
            return cut(path, (step - 1) * WORTH_A_STEP)
    return path


def walk_towards(game: Game, model: Model, end: Point, verb: str, short: float = 0.0) -> bool:
    """One Move, stopping so far `short` of the point. False if there is no way there."""
    route = way_to(game, model, model.at, end)
    if route:
        walk(
            game, model, pathfinder(game, model).cut(route, max(0.0, min(model.profile.move, route.cost - short))), verb
        )
    return bool(route)


def walk_its_route(game: Game, model: Model, goes_round: bool = True) -> None:
    """One Move from point to point. After the last comes the first again, if it `goes_round`."""
    points = game.scenario.recruits[model.id].patrol
    leg = game.state.tally.get((model.id, LEG), 0)
    path: tuple[Point, ...] = (model.at,)
    left = model.profile.move
    for _ in range(2 * len(points)):
        if leg >= len(points) and not goes_round:
            break
        route = way_to(game, model, path[-1], points[leg % len(points)])
        if route and route.cost > left:
            path += pathfinder(game, model).cut(route, left)[1:]
            break
        if route:
            path += route.path[1:]
            left -= route.cost
        elif not goes_round:
            break
        leg = (leg + 1) % len(points) if goes_round else leg + 1
    if points:
        game.state.tally[model.id, LEG] = leg
        walk(game, model, path, "walks on,")


def nearest_first(model: Model, others: list[Model]) -> list[Model]:
    """Of two as near, the one that the scenario lists first."""
    return sorted(others, key=model.distance)


def note_spot(game: Game, model: Model, why: str, spot: Point | None) -> None:
    """Keep a spot for the model to make for, to a hundredth of an inch; or forget it."""
    for axis, name in enumerate("xy"):
        if spot:
            game.state.tally[model.id, f"{why} {name}"] = max(0, round(100 * spot[axis]))
        else:
            game.state.tally.pop((model.id, f"{why} {name}"), None)


def noted_spot(game: Game, model: Model, why: str) -> Point | None:
    """The one that is kept for that reason, if any is."""
    x, y = (game.state.tally.get((model.id, f"{why} {name}")) for name in "xy")
    return None if x is None or y is None else (x / 100, y / 100)
