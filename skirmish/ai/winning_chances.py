"""A side's prospects from the table as it stands, as the log of its odds of winning."""

import numpy as np

from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.network import learned, verdicts
from skirmish.ai.position import Position
from skirmish.ai.race import stakes_of
from skirmish.ai.situation import strength_of
from skirmish.engine.game import Game
from skirmish.geometry.jit import Floats

CERTAIN = 5.0
TO_ACT = 0.5  # from the other seat it is below zero


def log_odds_of_winning(game: Game, side: int, cache: MatchupCache, stakes: dict[str, float] | None = None) -> float:
    """Zero is an even game, or a draw. A finished game is `CERTAIN`, for or against."""
    if outcome := game.state.outcome:
        if outcome.winner is None:
            return 0.0
        return CERTAIN if outcome.winner in game.scenario.team(side) else -CERTAIN
    odds = float(verdicts(learned(), signs_of(game, cache, stakes)).clip(-CERTAIN, CERTAIN))
    return odds if judged_side(game) in game.scenario.team(side) else -odds


def judged_side(game: Game) -> int:
    """The side from whose seat the table is read: the one whose turn it is, if anyone plays it."""
    return game.state.turn.side if game.state.turn.side in game.scenario.players else game.scenario.players[0]


def signs_of(game: Game, cache: MatchupCache, stakes: dict[str, float] | None = None) -> Floats:
    """The row that a verdict is given on. `stakes` from a table much like it save time."""
    with game.held_still({}):
        stakes = stakes_of(game) if stakes is None else stakes
        return table_signs(Position(game, cache.matchups(game), judged_side(game), stakes))


def table_signs(position: Position) -> Floats:
    """With how each side's models stand on average, and how those with a stake do."""
    game = position.game
    strengths = np.array([strength_of(game, model) for model in game.state.on_table()])
    is_ours = position.matchups.sides == position.side
    parts = []
    for here, force, side in zip(
        (is_ours, ~is_ours), position.now.forces[0], (position.us, position.them), strict=True
    ):
        shares = here * strengths / (0.1 + strengths @ here), here * position.stakes / max(1, position.stakes @ here)
        parts += [force, side, *(np.array(shares) @ position.lots)]
    return np.concatenate([*parts, position.clock, [TO_ACT]])
