"""A finite set of actions for agents to choose among. The validator has the last word on each."""

import math
from collections.abc import Iterator

import numpy as np

from skirmish.engine.actions import Action, Answer, EndTurn, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.darkest_outcome.settings import THROW_RANGE
from skirmish.rules.darkest_outcome.throwing import Throw, throwable

# Rings of points within a circle of radius 1, closer together on the outer rings.
ROSE = np.array(
    [
        (share * math.cos(angle), share * math.sin(angle))
        for share, count in ((0.25, 6), (0.55, 10), (0.8, 10), (0.995, 14))
        for angle in (np.arange(count) + share) * math.tau / count
    ]
)


def points(spots: Floats) -> list[Point]:
    return [(x, y) for x, y in spots.tolist()]


def ready_models(game: Game) -> list[Model]:
    return [model for model in game.state.on_table(game.state.turn.side) if actions_left(game, model)]


def forms(game: Game, model: Model, kind: type[ModelAction]) -> Iterator[ModelAction]:
    if kind is Move:
        yield from (Move(model.id, spot) for spot in points(model.at + ROSE * model.profile.move))
    elif kind is Throw:
        for item in throwable(game, model):
            yield from (Throw(model.id, item.id, spot) for spot in points(model.at + ROSE * game[THROW_RANGE]))
    else:
        yield from kind.options(game, model)


def legal_actions(game: Game) -> list[Action]:
    """What the side to act can do, with a spread of points for moves and throws."""
    if pending := game.state.pending:
        return [Answer(value) for value in pending.question.answers]
    offers = (form for model in ready_models(game) for kind in game.hooks.actions for form in forms(game, model, kind))
    return [action for action in (*offers, EndTurn()) if not game.refusal(action)]
