"""Where each model should be heading, read from the scenario's ways to win."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from skirmish.ai.stakes import is_courier
from skirmish.ai.ways import Goal, Way, way_to
from skirmish.engine.game import Game, remembered
from skirmish.engine.scenario import Victory
from skirmish.engine.state import Marker, Model
from skirmish.geometry.shapes import Point
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.escape import along_edge
from skirmish.rules.core.movement import free_spots
from skirmish.rules.core.settings import HOLD_RANGE, REACH
from skirmish.rules.core.victory import holding, photographs, progress
from skirmish.rules.strange_aeons.camera import camera_in_hand, is_wanted_on_film

NO_WAY = Victory()


@remembered
def chosen_way(game: Game, side: int) -> Victory:
    ways = game.scenario.sides[side].victory or (NO_WAY,)
    return ways[0] if len(ways) == 1 else max(ways, key=lambda way: progress(game, side, way))


@remembered
def goal_of(game: Game, model: Model) -> Goal | None:
    ours, theirs = chosen_way(game, model.side), chosen_way(game, 1 - model.side)
    errands = [*_errands(game, model, ours), *_spoiling(game, model, theirs)]
    if errands:
        return max(errands, key=lambda goal: (goal.errand, -math.dist(model.at, goal.at)))
    return None if ours.survive else _quarry(model, game.state.enemies(model)) or _search(game, model)


def way_of(game: Game, model: Model) -> Way | None:
    return way_to(game, model, goal) if model.standing and (goal := goal_of(game, model)) else None


def should_leave(game: Game, model: Model, way: Victory) -> bool:
    bearers = [game.state.markers[name].bearer for name in way.retrieve]
    if len(photographs(game, model.side)) < way.photograph:
        return False
    if way.photograph and any(item.holds for item in game.state.carried(model)):
        return True
    fetched = sum(bearer is not None and game.models[bearer].side == model.side for bearer in bearers)
    return model.id in bearers or (bool(way.escape) and fetched >= min(len(bearers), way.count or len(bearers)))


def holding_values(game: Game, model: Model, spots: list[Point]) -> list[float]:
    """What it is worth to have this model at each spot, as ground to hold or to deny. It rises as a win nears."""
    values, reach = [0.0] * len(spots), game[HOLD_RANGE] + model.radius
    for at in _ground_to_hold(game) if model.standing else ():
        for k, spot in enumerate(spots):
            if math.dist(spot, at) <= reach and is_open_between(game, spot, at):
                values[k] += _prize(game, model, at)
    return values


@remembered
def holding_now(game: Game, model: Model) -> float:
    return holding_values(game, model, [model.at])[0]


def holding_within_a_move(game: Game, model: Model) -> float:
    gaps = ((at, model.distance_to(at) - game[HOLD_RANGE]) for at in _ground_to_hold(game))
    return max((_prize(game, model, at) for at, gap in gaps if 0 < gap <= model.profile.move), default=0.0)


@remembered
def _ground_to_hold(game: Game) -> list[Point]:
    names = (name for side in game.scenario.sides for way in side.victory for name in way.hold)
    return list(dict.fromkeys(game.state.where(game.state.markers[name]) for name in names))


@remembered
def _prize(game: Game, model: Model, at: Point) -> float:
    there, prize = holding(game, at), 0.0
    friends = sum(other.side == model.side and other.id != model.id for other in there)
    rivals = sum(other.side != model.side for other in there)
    for side, spot, urgency, count in _holds(game):
        matters = 0.5**rivals if side == model.side else 1.0 if rivals else 0.4
        prize += urgency * matters * 0.35**friends / count * (spot == at)
    return prize


@remembered
def _holds(game: Game) -> list[tuple[int, Point, float, int]]:
    """Each spot that a side must hold, how pressing that is, and how many it must hold in all."""
    ways = [next((way for way in party.victory if way.hold), NO_WAY) for party in game.scenario.sides]
    return [
        (
            side,
            game.state.where(game.state.markers[name]),
            0.3 / max(1 - progress(game, side, way), 1 / way.rounds) ** 1.5,
            len(way.hold),
        )
        for side, way in enumerate(ways)
        for name in way.hold
    ]


def _errands(game: Game, model: Model, way: Victory) -> Iterator[Goal]:
    state, arm = game.state, model.radius + 0.7 * game[REACH]
    if way.edge and should_leave(game, model, way):
        spots = free_spots(game, model, along_edge(game, model, way.edge, np.linspace(-30, 30, 81)))
        for x, y in sorted(spots.tolist(), key=lambda spot: math.dist(spot, model.at))[:1]:
            carrying = is_courier(game, model)
            yield Goal((x, y), 0, f"the {way.edge} edge", 2.0 if carrying else 1.1)
    if len(photographs(game, model.side)) < way.photograph and camera_in_hand(game, model):
        subjects = [enemy for enemy in state.enemies(model) if is_wanted_on_film(game, enemy)]
        if subject := _quarry(model, subjects):
            yield subject._replace(near_enough=5.0, errand=1.0)
    for name in way.retrieve:
        marker = state.markers[name]
        if marker.bearer is None:
            yield _shared(game, model, marker.at, arm, game.scenario.objective_names[name])
        yield from _chase(game, model, marker)
    yield from _holding(game, model, way.hold, 1.0)
    has_flame = bool(way.light) and _has_flame(game, model)
    for name in (*way.light * has_flame, *way.douse):
        if (light := state.items.get(name)) and light.lit == (name in way.douse):
            at, title = state.where(light), f"the {light.gear.words}"
            yield _shared(game, model, at, arm, title) if light.lit else Goal(at, arm, title, 1.2)


def _spoiling(game: Game, model: Model, way: Victory) -> Iterator[Goal]:
    state = game.state
    yield from _holding(game, model, way.hold, 0.85)
    for name in way.retrieve:
        yield from _chase(game, model, state.markers[name])
    has_flame = bool(way.douse) and _has_flame(game, model)
    for light in (state.items[name] for name in (*way.light, *way.douse * has_flame) if name in state.items):
        if (
            light.lit == (light.id in way.light)
            and light.bearer is None
            and model.distance_to(light.at) < 1.5 * model.profile.move
        ):
            yield Goal(light.at, model.radius + 0.7 * game[REACH], f"the {light.gear.words}", 0.8)


def _holding(game: Game, model: Model, names: tuple[str, ...], errand: float) -> Iterator[Goal]:
    for name in names:
        at = game.state.where(game.state.markers[name])
        goal = _shared(game, model, at, 0.85 * game[HOLD_RANGE], game.scenario.objective_names[name])
        yield goal._replace(errand=goal.errand * errand)


def _shared(game: Game, model: Model, at: Point, near_enough: float, name: str) -> Goal:
    """A job for whoever is nearest, with the others following at less of a hurry."""
    nearer = bisect_left(_gaps(game, model.side, at), model.distance_to(at))
    return Goal(at, near_enough if nearer < 2 else near_enough + 1.5, name, (1.2, 0.85, 0.6)[min(nearer, 2)])


@remembered
def _gaps(game: Game, side: int, at: Point) -> list[float]:
    return sorted(model.distance_to(at) for model in game.state.on_table(side) if model.standing)


def _chase(game: Game, model: Model, marker: Marker) -> Iterator[Goal]:
    if marker.bearer and (bearer := game.models[marker.bearer]).side != model.side and bearer.on_table:
        yield Goal(bearer.at, 1, bearer.name, 0.9)


def _has_flame(game: Game, model: Model) -> bool:
    return any(item.lit and item.has("flame") for item in game.state.held(model))


def _quarry(model: Model, enemies: Iterable[Model]) -> Goal | None:
    enemy = min(enemies, key=model.distance, default=None)
    return Goal(enemy.at, model.radius + enemy.radius + 0.2, enemy.name) if enemy else None


def _search(game: Game, model: Model) -> Goal:
    """With nobody in sight: where an enemy was last seen, or else a new part of the table every few rounds."""
    traces = [memory.model for memory in game.state.memories.values() if memory.placed]
    if trace := _quarry(model, traces):
        return trace._replace(name=f"where {trace.name} was last seen")
    guess, (width, depth) = Random(f"{model.side}/{game.state.round // 3}"), game.scenario.table
    return Goal((guess.uniform(0.1, 0.9) * width, guess.uniform(0.1, 0.9) * depth), 2, "ground not yet searched")
