"""An agent that plays the objective and weighs cover, light and the odds, one decision at a time."""

from random import Random
from typing import NamedTuple

import numpy as np

from skirmish.ai.appraisal import Temper, appraise
from skirmish.ai.candidates import deployment_spots, ready_models
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.footwork import Position
from skirmish.ai.goals import goal_of
from skirmish.ai.options import Options
from skirmish.ai.stakes import Ledger
from skirmish.engine.actions import EndTurn
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.core.arrivals import Deploy
from skirmish.rules.core.nomination import Advance, Nominate, close_friends, followers
from skirmish.rules.core.settings import ADVANCE
from skirmish.rules.light.survey import survey

MOST_WEIGHED = 16  # in a great crowd, only the models nearest the enemy
CARRY_ON = 0.05  # a model that has begun goes on, if it can gain this much


class Ranked(NamedTuple):
    value: float
    choice: Choice


class Tactician:
    def __init__(self, random: Random, temper: Temper | None = None, ledger: Ledger | None = None) -> None:
        self.temper, self.ledger = temper or Temper(), ledger or Ledger()

    def choose(self, view: Game) -> Choice:
        return first_answer(view) or self.ranked(view)[0].choice

    def ranked(self, game: Game) -> list[Ranked]:
        """The best first."""
        with game.held_still():
            return self._ranked(game)

    def _ranked(self, game: Game) -> list[Ranked]:
        temper, hurry = self.temper, haste(game)
        temper = temper._replace(stride=temper.stride * hurry, errand=temper.errand * hurry)
        position = Position.of(game, self.ledger.stakes(game), temper)
        turn, ready = game.state.turn, ready_models(game)
        if game.state.to_deploy:
            return [Ranked(0, _deploy(position, ready))]
        if len(ready) > MOST_WEIGHED:
            ready.sort(key=lambda model: min(map(model.distance, game.state.enemies(model)), default=0))
        ready = sorted(ready[:MOST_WEIGHED], key=lambda model: not _is_next(game, model))
        values, steps, ranked = {}, {}, [Ranked(0.0, Choice(EndTurn(), "Nothing more is worth doing."))]
        for model in ready:
            options = Options(position, model)
            found = [Ranked(options.value(o), Choice(o.action, o.why)) for o in options.all()[:3]]
            ranked += found
            values[model.id], steps[model.id] = found[0].value if found else 0, options.step.gain if options.step else 0
            if _is_next(game, model) and values[model.id] > CARRY_ON:
                break
        for model in ready if not turn.actions_left else ():
            friends = close_friends(game, model)
            if friends and (adds := followers(game, model)):
                why = f"{model.name} can bring others into the turn."
                ranked.append(Ranked(_band(values, model.id, friends, adds), Choice(Nominate(model.id), why)))
            if friends and not game.refusal(advance := Advance(model.id)):
                value = 0.9 * _band(steps, model.id, friends, game[ADVANCE])
                ranked.append(Ranked(value, Choice(advance, "The band moves together.")))
        return sorted(ranked, key=lambda entry: -entry.value)


def haste(game: Game) -> float:
    """Whoever steps into range is shot first, so two careful sides would wait for ever."""
    blooded = any(m.wounds < m.profile.wounds or m.stance is Stance.REMOVED for m in game.models.values())
    return 1 + (0.15 if blooded else 0.9) * max(0, game.state.round - 1)


def _is_next(game: Game, model: Model) -> bool:
    """In an Advance the order matters little, and a model that has begun may as well finish."""
    turn = game.state.turn
    return turn.advancing or turn.actions_left.get(model.id) == 1


def _band(values: dict[str, float], leader: str, friends: tuple[str, ...], count: int) -> float:
    best = sorted((max(0.0, values.get(name, 0.0)) for name in friends), reverse=True)[:count]
    return max(0.0, values.get(leader, 0.0)) + 0.9 * sum(best) - 0.01


def _deploy(position: Position, ready: list[Model]) -> Choice:
    game, stakes, temper, _ = position
    for model in ready:
        if len(spots := deployment_spots(game, model)):
            values = appraise(survey(game).outlook(model, spots), stakes, model.side, temper).value
            if goal := goal_of(game, model):
                values -= temper.stride * np.hypot(*(spots - goal.at).T)
            x, y = spots[values.argmax()].tolist()
            return Choice(Deploy(model.id, (x, y)))
    return Choice(EndTurn())
