"""A finite set of actions for agents to choose among. The validator has the last word on each."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely

from skirmish.engine.actions import Action, Answer, EndTurn, ModelAction
from skirmish.engine.battlefield import Battlefield, Terrain
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point, towards
from skirmish.rules.core.arrivals import DEPLOYED, Deploy
from skirmish.rules.core.movement import Move, free_spots
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.darkest_outcome.blunderbuss import Blast, cone_guns
from skirmish.rules.darkest_outcome.settings import THROW_RANGE
from skirmish.rules.darkest_outcome.throwing import Throw, throwable

# Rings of points within a circle of radius 1, closer together on the outer rings.
ROSE = np.array(
    [
        (share * math.cos(angle), share * math.sin(angle))
        for share, count in ((0.25, 5), (0.58, 9), (0.995, 14))
        for angle in (np.arange(count) + share) * math.tau / count
    ]
)


def points(spots: Floats) -> list[Point]:
    return [(x, y) for x, y in spots.tolist()]


def ready_models(game: Game) -> list[Model]:
    return [model for model in game.state.on_table(game.state.turn.side) if actions_left(game, model)]


def cover_spots(game: Game, model: Model) -> list[Point]:
    """In the nearest foliage, and behind the nearest low walls from the nearest enemy: a rose can miss them."""
    bushes, walls = _cover_near(game.battlefield, model.at, model.profile.move + 1)
    if not (bushes or walls) or not (enemy := game.state.nearest_enemy(model)):
        return []
    return [towards(at, model.at, 0.5) for at in bushes] + [towards(at, enemy.at, -model.radius - 0.6) for at in walls]


@lru_cache(512)
def _cover_near(battlefield: Battlefield, at: Point, reach: float) -> list[list[Point]]:
    found = []
    for kind in (Terrain.FOLIAGE, Terrain.LOW_WALL):
        boxes = battlefield.areas(kind).shapes
        middles = (boxes[:, :2] + boxes[:, 2:4]) / 2
        distances = np.hypot(middles[:, 0] - at[0], middles[:, 1] - at[1])
        found.append([spot for spot in points(middles[distances.argsort()[:2]]) if math.dist(spot, at) < reach])
    return found


def deployment_spots(game: Game, model: Model) -> Floats:
    """None for a model that has been placed, so that an agent's deployment comes to an end."""
    zone = game.scenario.sides[model.side].deploy
    if not zone or not game.state.to_deploy or (model.id, DEPLOYED) in game.state.turn.tally:
        return np.empty((0, 2))
    left, top, right, bottom = zone.bounds
    spots = np.stack(np.meshgrid(np.linspace(left, right, 9)[1:-1], np.linspace(top, bottom, 9)[1:-1]), -1).reshape(
        -1, 2
    )
    return free_spots(game, model, spots[shapely.contains_xy(zone.outline, spots[:, 0], spots[:, 1])])


def forms(game: Game, model: Model, kind: type[ModelAction]) -> Iterator[ModelAction]:
    if issubclass(kind, Move):
        move = kind(model.id, model.at).allowance(game)
        yield from (kind(model.id, spot) for spot in points(model.at + ROSE * move))
    elif kind is Throw:
        for item in throwable(game, model):
            yield from (Throw(model.id, item.id, spot) for spot in points(model.at + ROSE * game[THROW_RANGE]))
    elif kind is Blast:
        for item in cone_guns(game, model):
            yield from (Blast(model.id, item.id, spot) for spot in points(model.at + ROSE[-14:]))
    elif kind is Deploy:
        yield from (Deploy(model.id, spot) for spot in points(deployment_spots(game, model)))
    else:
        yield from kind.options(game, model)


def legal_actions(game: Game) -> list[Action]:
    """What the side to act can do, with a spread of points for moves and throws."""
    if pending := game.state.pending:
        return [Answer(value) for value in pending.question.answers]
    offers = (form for model in ready_models(game) for kind in game.hooks.actions for form in forms(game, model, kind))
    return [action for action in (*offers, EndTurn()) if not game.refusal(action)]
