"""Where each model should be heading."""

from skirmish.ai.ways import Goal
from skirmish.engine.game import Game
from skirmish.engine.state import Model


def quarry(game: Game, model: Model) -> Goal | None:
    enemy = min(game.state.enemies(model), key=model.distance, default=None)
    return Goal(enemy.at, model.radius + enemy.radius + 0.2, enemy.name) if enemy else None


def goal_of(game: Game, model: Model) -> Goal | None:
    return quarry(game, model)
