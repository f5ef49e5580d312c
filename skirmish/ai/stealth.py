"""What it would cost a side to raise the alarm."""

import numpy as np

from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.rules.core.marks import ASLEEP, SENTRY

EACH_ROUSED = 0.3  # for every sentry and sleeper of the enemy's
WHATEVER_FOLLOWS = 0.15


@remembered
def cost_of_alarm(game: Game, side: int) -> float:
    """Nothing if it is already raised, or is the side's own."""
    if game.state.alarm or not game.hooks.noise_of:
        return 0.0
    unaware = [model for model in game.state.on_table() if SENTRY in model.marks or ASLEEP in model.marks]
    theirs = sum(model.side not in game.scenario.allies[side] for model in unaware)
    return 0.0 if unaware and not theirs else WHATEVER_FOLLOWS + EACH_ROUSED * theirs


def safety_gained(game: Game, model: Model, spots: Floats) -> Floats:
    """At each spot, by being less likely to be noticed there than where it stands. Below zero, it is more so."""
    cost = cost_of_alarm(game, model.side)
    if not cost or not game.hooks.gives_away:
        return np.zeros(len(spots))
    chances = game.hooks.gives_away(game, model, np.vstack([[model.at], spots]))
    return np.asarray(cost * (chances[0] - chances[1:]))
