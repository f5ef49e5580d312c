"""How hard the clock presses on a side. Each of these is 0 for a side that can take its time."""

from skirmish.ai.destinations import can_be_waited_out, chosen_victory, must_stop_them
from skirmish.ai.matchups import health_of
from skirmish.ai.race import HINDERED, chance_in_time, leading, nearness, rounds_left, turns_to_lose, turns_to_win
from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Stance
from skirmish.rules.goals.estimates import NEVER

LEAST_HURRY = 0.25  # where the enemy wins by waiting
TOO_LATE = 2.0  # turns short, and a fight is its only hope
LONG_QUIET = 4.0  # rounds


@remembered
def pressure(game: Game, side: int) -> float:
    """From 0 to 1: how likely an opponent is to win by its task, unless it is stopped."""
    if not must_stop_them(game, side):
        return 0.0
    return max(chance_in_time(game, each, turns_to_win(game, each)) for each in game.scenario.opponents(side))


def last_chance(game: Game, side: int) -> float:
    """From 0 to 1: how nearly this turn is the last in which to stop that."""
    return pressure(game, side) * nearness(3 * (turns_to_lose(game, side) - 1))


@remembered
def hurry(game: Game, side: int) -> float:
    """From 0 to 1: how little time it has to spare for its task."""
    aim, turns = chosen_victory(game, side), turns_to_win(game, side)
    if turns >= NEVER and game.scenario.sides[side].points and not aim.ground:
        turns = min(aim.turns_needed(game, side), rounds_left(game))  # some of the points may still be had
    if not aim.is_a_task or turns >= rounds_left(game) + TOO_LATE:
        return 0.0
    return max(LEAST_HURRY * can_be_waited_out(game, side), nearness(1.5 * (rounds_left(game) - HINDERED * turns)))


@remembered
def impatience(game: Game, side: int) -> float:
    """It grows with each round, faster while nobody has been hurt. As time runs out, only a side that trails has it."""
    is_blooded = any(m.stance is Stance.REMOVED or health_of(game, m) < 1 for m in game.models.values())
    quiet = min(2.0, max(0, game.state.round - 1) / LONG_QUIET * (0.2 if is_blooded else 1))
    late = nearness(2 * (rounds_left(game) - 1))
    return quiet * (1 - late) if leading(game) in game.scenario.team(side) else quiet + late
