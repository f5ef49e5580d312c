"""A finite set of actions for agents to choose among. The validator has the last word on each."""

import math
from functools import lru_cache

import numpy as np

from skirmish.engine.actions import Action, Answer, EndTurn
from skirmish.engine.battlefield import Battlefield
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.terrain import LEAFY, Terrain
from skirmish.geometry.shapes import Point, towards
from skirmish.rules.core.nomination import WHOLE_SIDE, actions_left, close_friends, followers
from skirmish.rules.core.settings import ACTIVATION
from skirmish.rules.core.spots import points


def ready_models(game: Game) -> list[Model]:
    """The models that can still act in this turn."""
    return [model for model in game.state.on_table(game.state.turn.side) if actions_left(game, model)]


def acting_together(game: Game, ready: list[Model]) -> dict[str, float]:
    """Those that may yet take actions beside others in this turn, each with about its chance of a place."""
    turn = game.state.turn
    if turn.advancing:
        return {}
    if game[ACTIVATION] == WHOLE_SIDE:
        return {model.id: 1.0 for model in ready}
    if turn.actions_left:
        waiting = sum(model.id not in turn.actions_left for model in ready)
        return {m.id: 1.0 if m.id in turn.actions_left else min(1.0, turn.joins_left / waiting) for m in ready}
    found = dict[str, float]()
    for leader in ready:
        if (places := followers(game, leader)) and (friends := close_friends(game, leader)):
            found |= dict.fromkeys(friends, min(1.0, places / len(friends))) | {leader.id: 1.0}
    return found


def cover_spots(game: Game, model: Model) -> list[Point]:
    """In the nearest foliage, and behind the nearest low walls from the nearest enemy: a rose can miss them."""
    bushes, walls = _cover_near(game.battlefield, model.at, model.profile.move + 1)
    if not (bushes or walls):
        return []
    enemy = game.state.nearest_enemy(model)
    if not enemy:
        return []
    in_bushes = [towards(at, model.at, 0.5) for at in bushes]
    behind_walls = [towards(at, enemy.at, -model.radius - 0.6) for at in walls]
    return in_bushes + behind_walls


@lru_cache(512)
def _cover_near(battlefield: Battlefield, at: Point, reach: float) -> list[list[Point]]:
    found = []
    for kinds in (LEAFY, [Terrain.LOW_WALL]):
        boxes = battlefield.areas(*kinds).shapes
        middles = (boxes[:, :2] + boxes[:, 2:4]) / 2
        distances = np.hypot(middles[:, 0] - at[0], middles[:, 1] - at[1])
        found.append([spot for spot in points(middles[distances.argsort()[:2]]) if math.dist(spot, at) < reach])
    return found


def legal_actions(game: Game) -> list[Action]:
    """What the side to act can do, with a spread of points for moves and throws."""
    if pending := game.state.pending:
        return [Answer(value) for value in pending.question.answers]
    if game.refusal(EndTurn()):
        return []
    known = game.known
    found: list[Action] = []
    with known.held_still({} if known.remembered is None else known.remembered):
        for model in ready_models(known):
            for kind in known.hooks.actions:
                found += kind.legal_candidates(known, model)
    return [*found, EndTurn()]
