"""The table at one decision, and what the side to act makes of each model on it."""

import math
from typing import NamedTuple

from skirmish.ai.appraisal import Appraisal, Temper, appraise
from skirmish.ai.destinations import destination_of
from skirmish.ai.ground import holding_now, holding_within_a_move
from skirmish.ai.matchups import Matchups, worth
from skirmish.engine.actions import Action
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.rules.core.movement import risks
from skirmish.rules.core.odds import chance
from skirmish.rules.light.survey import survey

OPTIMISM = 0.05  # added to a guess, so that a near thing gets a close look


class Position(NamedTuple):
    """The table as an agent has sized it up, shared by all that it weighs for one decision."""

    game: Game
    matchups: Matchups
    temper: Temper
    now: Appraisal
    weights: dict[str, float]  # as far as they have been asked for
    imagined: dict[Action, tuple[float, float]]  # likewise: what `Options` found would follow

    def weight(self, model: Model) -> float:
        """Beyond its BP: for the friends that it brings into a turn, the harm that it does and the ground it holds."""
        if model.id not in self.weights:
            game = self.game
            temper = self.temper
            row = survey(self.game).order[model.id]
            brings = self.matchups.followers.item(row)
            threat = self.now.turns.item(0, row)
            held = temper.hold * holding_now(game, model)
            self.weights[model.id] = 1 + temper.leader * brings + temper.threat * threat + held
        return self.weights[model.id]

    def attack_of(self, model: Model) -> float:
        """The best that one action of it could do from where it stands."""
        return float(self.now.attack.item(0, survey(self.game).order[model.id]))

    def compared_with(self, after: Game, model: Model) -> tuple[float, float]:
        """How much better that table is for the model's side, and what the model could then do."""
        there = appraise(survey(after).now, self.matchups, model.side, self.temper)
        return float(there.value[0] - self.now.value[0]), float(there.attack[0, survey(self.game).order[model.id]])

    def safety(self, model: Model, path: tuple[Point, ...], after: Lit) -> float:
        """The chance of passing every test along the path, to end it in that light."""
        tests = risks(self.game, model, Journey(path, survey(self.game).lit(model), after))
        return math.prod(float(chance(check)) for check in tests)

    def fall_cost(self, model: Model) -> float:
        """What its side loses if the model fails a test on the move."""
        return self.temper.fall * worth(self.game, model) * self.weight(model)

    def step_guessed(self, model: Model) -> float:
        """What a Move could gain: a straight-line fit to what `Footwork` finds."""
        game = self.game
        destination = destination_of(self.game, model)
        ahead = 0.0
        if destination:
            ahead = min(model.profile.move, max(0.0, math.dist(model.at, destination.at) - destination.near_enough))
        peril = self.now.peril.item(0, survey(game).order[model.id])
        step = OPTIMISM + 0.18 * peril + 0.7 * self.temper.pace(destination) * ahead
        return float(step + 0.55 * holding_within_a_move(game, model))
