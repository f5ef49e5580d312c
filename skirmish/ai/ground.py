"""What it is worth to stand on ground that some side must hold."""

import math

from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.goals.holding import holding


def holding_values(game: Game, model: Model, spots: list[Point]) -> list[float]:
    """What it is worth to have this model at each spot, as ground to hold or to deny. It rises as a win nears."""
    values = [0.0] * len(spots)
    if not model.standing:
        return values
    reach = game[HOLD_RANGE] + model.radius
    for at in _ground_to_hold(game):
        for k, spot in enumerate(spots):
            if math.dist(spot, at) <= reach and is_open_between(game, spot, at):
                values[k] += _prize(game, model, at)
    return values


@remembered
def holding_now(game: Game, model: Model) -> float:
    """What the ground that the model stands on is worth, to hold or to deny."""
    return holding_values(game, model, [model.at])[0]


@remembered
def _ground_to_hold(game: Game) -> list[Point]:
    names = (name for side in game.scenario.sides for victory in side.aims for name in victory.ground)
    return list(dict.fromkeys(game.state.where(game.state.markers[name]) for name in names))


@remembered
def _prize(game: Game, model: Model, at: Point) -> float:
    there = holding(game, at)
    prize = 0.0
    friends = sum(other.side == model.side and other.id != model.id for other in there)
    rivals = sum(other.opposes(model) for other in there)
    for (side, spot), urgency in _holds(game).items():
        if side in game.scenario.allies[model.side]:
            matters = 0.5**rivals
        elif rivals:
            matters = 1.0
        else:
            matters = 0.4
        prize += urgency * matters * 0.35**friends * (spot == at)
    return prize


@remembered
def _holds(game: Game) -> dict[tuple[int, Point], float]:
    """How pressing it is for each side to hold each spot that it must."""
    found = dict[tuple[int, Point], float]()
    for side, party in enumerate(game.scenario.sides):
        for victory in (each for each in party.aims if each.ground):
            rounds = next(goal.progress(game, side).needed for goal in victory.goals if goal.ground)
            urgency = 0.3 / max(1 - victory.progress(game, side), 1 / rounds) ** 1.5
            for name in victory.ground:
                place = side, game.state.where(game.state.markers[name])
                found[place] = max(found.get(place, 0.0), urgency / len(victory.ground))
    return found
