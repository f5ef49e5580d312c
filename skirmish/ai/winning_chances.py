"""A side's prospects from the table as it stands, as the log of its odds of winning."""

import math

import numpy as np

from skirmish.ai.appraisal import Temper, appraise
from skirmish.ai.decision_cache import DecisionCache
from skirmish.ai.matchups import Matchups
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.geometry.jit import Floats
from skirmish.rules.core.aims import round_limit
from skirmish.rules.core.nomination import close_friends, followers
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.victory import bp_lost, bp_removed_by
from skirmish.rules.goals.estimates import NEVER
from skirmish.rules.light.survey import survey

# Fitted to games between tacticians by tests/benchmarks/fit_winning_chances.py: for the side to act, and for the other.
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
NO_FORCE = 0.2  # that of a side with nobody left, so that its log is finite
AT_ONCE = Temper(caution=1, approach=0, leader=0.3)
AFTER_A_MOVE = Temper(caution=1, leader=0.3)
LEFT = {Stance.STANDING: 1, Stance.UNSEEN: 1, Stance.RESERVE: 0.8, Stance.FACE_UP: 0.6, Stance.FACE_DOWN: 0.35}


def log_odds_of_winning(game: Game, side: int, cache: DecisionCache) -> float:
    """Zero is an even game, or a draw. A finished game is `CERTAIN`, for or against."""
    if outcome := game.state.outcome:
        if outcome.winner is None:
            return 0.0
        return CERTAIN if outcome.winner in game.scenario.team(side) else -CERTAIN
    odds = float((signs(game, cache) * list(WEIGHTS.values())).sum())
    return odds if _acting(game) in game.scenario.team(side) else -odds


def signs(game: Game, cache: DecisionCache) -> Floats:
    """What each weight is a weight of, in their order."""
    acting = _acting(game)
    forces = [NO_FORCE + _force_of(game, side) for side in range(len(game.scenario.sides))]
    rival = max(game.scenario.opponents(acting), key=forces.__getitem__)
    matchups = cache.matchups(game)
    ours = _signs_of(game, matchups, acting, rival, forces)
    theirs = _signs_of(game, matchups, rival, acting, forces)
    return np.array([ours, theirs]).T


def _acting(game: Game) -> int:
    side = game.state.turn.side
    return side if side in game.scenario.players else game.scenario.players[0]


def _signs_of(game: Game, matchups: Matchups, side: int, rival: int, forces: list[float]) -> tuple[float, ...]:
    band = game.state.on_table(side)
    now = survey(game).now
    turns = min((victory.turns_needed(game, side) for victory in game.scenario.sides[side].victory), default=NEVER)
    lead = bp_removed_by(game, side) - bp_lost(game, side)
    largest_following = 0
    for model in band:
        if places := followers(game, model):
            largest_following = max(largest_following, min(places, len(close_friends(game, model))))
    return (
        math.log(forces[side]),
        largest_following,
        max((followers(game, model) if model.standing else model.has("command") for model in band), default=0),
        float(appraise(now, matchups, rival, AT_ONCE).danger[0]) / math.sqrt(forces[rival]),
        math.sqrt(float(appraise(now, matchups, rival, AFTER_A_MOVE).danger[0])),
        math.exp(-turns / 1.2),
        math.exp(-turns / 3.5),
        math.tanh(lead / 2) * (game.state.round / round_limit(game)) ** 4,
    )


def _force_of(game: Game, side: int) -> float:
    return sum(_force(game, model) for model in game.models.values() if model.side == side)


def _force(game: Game, model: Model) -> float:
    points = game.hooks.health(game, model)
    health = 0.3 + 0.7 * (1 + points.now + model.armour) / (1 + points.most)
    able = LEFT.get(model.stance, 0) * (0.7 if shaken(model) else 1)
    return (0.6 + 0.13 * game.scenario.recruits[model.id].bp) * health * able
