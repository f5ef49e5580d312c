"""A side's prospects from the table as it stands, as the log of its odds of winning."""

import math

import numpy as np

from skirmish.ai.appraisal import Temper, appraise
from skirmish.ai.ledger import Ledger
from skirmish.ai.race import turns_to_win
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.geometry.jit import Floats
from skirmish.rules.core.nomination import close_friends, followers
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ROUND_LIMIT
from skirmish.rules.core.victory import bp_lost
from skirmish.rules.light.survey import survey

# Fitted to games between tacticians by tests/benchmarks/fit_prospects.py: for the side to act, and for the other.
WEIGHTS = {
    "force": (1.02, -1.08),
    "band": (0.37, -0.35),
    "leader": (0.28, -0.27),
    "menace at once": (0.54, -0.11),
    "menace after a move": (0.34, -0.23),
    "winning now": (3.34, -2.53),
    "winning soon": (1.28, -1.15),
    "ahead at the limit": (0.89, -0.89),
}
CERTAIN = 5.0
AT_ONCE, AFTER_A_MOVE = Temper(caution=1, approach=0, leader=0.3), Temper(caution=1, leader=0.3)
LEFT = {Stance.STANDING: 1, Stance.UNSEEN: 1, Stance.RESERVE: 0.8, Stance.FACE_UP: 0.6, Stance.FACE_DOWN: 0.35}


def prospects(game: Game, side: int, ledger: Ledger) -> float:
    if outcome := game.state.outcome:
        return 0.0 if outcome.winner is None else CERTAIN if outcome.winner == side else -CERTAIN
    odds = float((signs(game, ledger) * list(WEIGHTS.values())).sum())
    return odds if game.state.turn.side == side else -odds


def signs(game: Game, ledger: Ledger) -> Floats:
    """What each weight is a weight of, in their order."""
    stakes, now, state, rows = ledger.stakes(game), survey(game).now, game.state, []
    forces = [0.2 + sum(_force(game, model) for model in game.models.values() if model.side == s) for s in (0, 1)]
    for side in (state.turn.side, 1 - state.turn.side):
        band, turns = state.on_table(side), turns_to_win(game, side)
        near, far = (float(appraise(now, stakes, 1 - side, temper).danger[0]) for temper in (AT_ONCE, AFTER_A_MOVE))
        rows.append(
            (
                math.log(forces[side]),
                max((min(adds, len(close_friends(game, m))) for m in band if (adds := followers(game, m))), default=0),
                max((followers(game, model) if model.standing else model.has("command") for model in band), default=0),
                near / math.sqrt(forces[1 - side]),
                math.sqrt(far),
                math.exp(-turns / 1.2),
                math.exp(-turns / 3.5),
                math.tanh((bp_lost(game, 1 - side) - bp_lost(game, side)) / 2) * (state.round / game[ROUND_LIMIT]) ** 4,
            )
        )
    return np.array(rows).T


def _force(game: Game, model: Model) -> float:
    health = 0.3 + 0.7 * (1 + model.wounds + model.armour) / (1 + model.profile.wounds)
    able = LEFT.get(model.stance, 0) * (0.7 if shaken(model) else 1)
    return (0.6 + 0.13 * game.scenario.recruits[model.id].bp) * health * able
