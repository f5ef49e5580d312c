"""The baseline: straight for the objective or the enemy, with no thought for light, cover or risk."""

import math
from collections.abc import Iterator
from random import Random

from skirmish.ai.approach import Approach
from skirmish.ai.attacks import attacks, charges
from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.destinations import approach_of
from skirmish.ai.goal_actions import goal_actions
from skirmish.ai.option import Option
from skirmish.ai.recovering import recoveries
from skirmish.ai.trying_out import outcomes_weighed, tried_out
from skirmish.engine.actions import EndTurn
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.core.climbing import going_to, reachable_in_one_go
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.movement import Move, as_far_as
from skirmish.rules.core.nomination import Advance, Nominate, close_friends, followers
from skirmish.rules.core.spots import points

WORTH_A_MOVE = 0.01  # inches
STRIDE = 0.004  # so small that any attack comes before any move


class Rusher:
    """It picks its best attack by the exact odds, and uses its leaders and the Advance."""

    def __init__(self, random: Random) -> None:
        pass

    def choose(self, view: Game) -> Choice:
        """What earns most at once, begun with a leader or an Advance where that suits."""
        if answer := first_answer(view):
            return answer
        ready = [] if view.state.to_deploy else ready_models(view)
        best = {model.id: option for model in ready if (option := _best(view, model))}
        if not best:
            return Choice(EndTurn())
        first = max(best.values(), key=lambda option: option.earned)
        if not view.state.turn.actions_left and (opening := _with_a_band(view, ready, best, first)):
            return opening
        return Choice(first.action, first.why)


def _with_a_band(game: Game, ready: list[Model], best: dict[str, Option], first: Option) -> Choice | None:
    """An Advance or a leader to open the turn with, if either brings others along with the `first` option."""
    for model in ready:
        band = [name for name in (model.id, *close_friends(game, model)) if name in best]
        if isinstance(first.action, Move):
            if len(band) > 3 and model.id == first.action.model and not game.refusal(Advance(model.id)):
                return Choice(Advance(model.id), "Everyone forward.")
        elif followers(game, model) and first.action.model in band and not game.refusal(Nominate(model.id)):
            return Choice(Nominate(model.id), f"{model.name} leads the attack.")
    return None


def _best(game: Game, model: Model) -> Option | None:
    found = [*goal_actions(game, model), *onward(game, model, approach_of(game, model))]
    if not game.state.turn.advancing:
        found += recoveries(game, model, 0)
        found += tried_out(game, model) if game.scenario.tracks else outcomes_weighed(game, model)
        enemies = game.state.enemies(model)
        found += attacks(game, model, enemies)
        for charge, dares, value in charges(game, model, enemies):
            found.append(Option(charge, max(dares * value, 0.05), f"{model.name} is near enough to charge."))
    return max((option for option in found if option.earned > 0), key=lambda option: option.earned, default=None)


def onward(game: Game, model: Model, approach: Approach | None) -> list[Option]:
    """As far along the route as one Move goes, if it is free to go."""
    if not approach or approach.gains[-1] < 0.2 or foes_in_contact(game, model):
        return []
    for cost, move in _moves_along(game, model, approach):
        if not game.refusal(move):
            hurry = 0.3 if approach.destination.urgency > 1 else STRIDE * cost
            return [Option(move, hurry, f"{model.name} heads straight for {approach.destination.name}.")]
    return []


def _moves_along(game: Game, model: Model, approach: Approach) -> Iterator[tuple[float, Move]]:
    """The farthest first, each with the Move that it saves."""
    if game.battlefield.heights.ledges:
        (cost,) = reachable_in_one_go(game, model, approach.steps[-1:])
        yield approach.gains[-1], going_to(model, points(approach.steps)[-1], cost)
    for cost in approach.gains[:0:-1].tolist():
        spot = as_far_as(game, model, approach.route, cost)
        if spot and math.dist(spot, model.at) >= WORTH_A_MOVE:
            yield cost, Move(model.id, spot)
