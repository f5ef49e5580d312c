"""How a game ends."""

from skirmish.engine.game import Game
from skirmish.engine.state import Outcome, Stance
from skirmish.rules.core.settings import ROUND_LIMIT


def judge_defeat(game: Game) -> Outcome | None:
    fighting = {model.side for model in game.models.values() if model.stance in (Stance.STANDING, Stance.FACE_UP)}
    if not fighting:
        return Outcome(None, "Nobody is left to fight on.")
    if len(fighting) == 1:
        winner = fighting.pop()
        return Outcome(winner, f"Every model of {game.scenario.sides[1 - winner].name} is removed or face-down.")
    return None


def judge_round_limit(game: Game) -> Outcome | None:
    if game.state.turns_begun < 2 * game[ROUND_LIMIT] or not game.state.turn.over:
        return None
    first, second = bp_lost(game, 1), bp_lost(game, 0)
    if first == second:
        return Outcome(None, f"Time is up, and each side has removed {first} BP.", at_round_limit=True)
    winner = int(second > first)
    score = f"{game.scenario.sides[winner].name} removed {max(first, second)} BP against {min(first, second)}"
    return Outcome(winner, f"Time is up: {score}.", at_round_limit=True)


def bp_lost(game: Game, side: int) -> int:
    recruits = game.scenario.sides[side].models
    return sum(recruit.bp for recruit in recruits if game.models[recruit.id].stance is Stance.REMOVED)
