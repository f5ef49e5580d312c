"""Where one model could move, and how the table would then stand."""

import math

import numpy as np

from skirmish.ai.appraisal import appraise
from skirmish.ai.approach import Approach
from skirmish.ai.candidates import cover_spots
from skirmish.ai.ground import holding_now, holding_values
from skirmish.ai.option import Option
from skirmish.ai.position import Position
from skirmish.ai.stealth import cost_of_alarm, safety_gained
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.movement import Move, leaving_check, reachable
from skirmish.rules.core.odds import chance
from skirmish.rules.core.spots import ROSE, points
from skirmish.rules.light.survey import survey


class Footwork:
    """A model's best Move, `alone` and as the `first_of_two` actions. Lists here are by spot."""

    def __init__(self, position: Position, model: Model, approach: Approach | None) -> None:
        game, matchups, temper, *_ = position
        self.now = position.now
        self.game = game
        self.temper = temper
        self.model = model
        self.approach = approach
        seen = survey(game)
        self.position = position
        self.row = seen.order[model.id]
        move = model.profile.move
        self._fall_cost = position.fall_cost(model)
        self._safeties = dict[int, float]()
        cover = np.array(cover_spots(game, model)).reshape(-1, 2)
        spots = np.concatenate([model.at + ROSE * move, cover, approach.steps[1:] if approach else ROSE[:0]])
        costs = reachable(game, model, spots, move)
        fits = costs < math.inf
        spots = spots[fits]
        self._costs = costs[fits]
        self._spots = points(spots)
        outlook = seen.outlook(model, spots)
        self._there = appraise(outlook, matchups, model.side, temper)
        self._lit = outlook.lit[:, self.row]
        paces = temper.pace(approach.destination) * approach.progress(spots) if approach else np.zeros(len(spots))
        held = np.array(holding_values(game, model, self._spots)) - holding_now(game, model)
        self._ground = paces + temper.hold * held
        self._shifts = self._there.value - self.now.value
        if game.hooks.gives_away:
            self._shifts += safety_gained(game, model, spots)
        attacks = self._there.attack[:, self.row] - cost_of_alarm(game, model.side)
        self._follow_ups = np.maximum(attacks, np.where(self._lit["felt"], 0.7, 0.3) * paces)
        self.alone = self._best(with_another=False)
        self.first_of_two = self._best(with_another=True)

    def _best(self, with_another: bool) -> Option | None:
        """`with_another` counts what a second action could do from there."""
        hopes = self._shifts + self._ground + self._follow_ups * with_another
        best = -1
        best_value = -math.inf
        for k in (-hopes).argsort(kind="stable").tolist():
            hope = hopes.item(k)
            if hope <= best_value:  # a risk only lowers a hope, so few spots need a closer look
                break
            safety = self._safety_at(k)
            value = hope - (1 - safety) * (self._fall_cost + self._follow_ups.item(k) * with_another)
            if value > best_value:
                best = k
                best_value = value
        if best < 0:
            return None
        check = leaving_check(self.game, self.model)
        safety = self._safeties[best]
        leaves = float(chance(check)) if check else 1.0
        earned = self._ground.item(best) - (1 - safety) * self._fall_cost - 0.01
        then = self._follow_ups.item(best) * safety * leaves
        shift = self._shifts.item(best) * leaves
        return Option(Move(self.model.id, self._spots[best]), earned * leaves, self._why(best), then, shift)

    def _safety_at(self, k: int) -> float:
        if k not in self._safeties:
            model = self.model
            spot = self._spots[k]
            lit = Lit._make(self._lit.item(k))
            safety = self.position.safety(model, (model.at, spot), lit)
            may_bend = safety == 1 and self._costs[k] > math.dist(model.at, spot) + SLACK
            if may_bend and (route := Move(model.id, spot).route(self.game, model.profile.move)):
                safety = self.position.safety(model, route.path, lit)
            self._safeties[k] = safety
        return self._safeties[k]

    def _why(self, k: int) -> str:
        name = self.model.name
        dark = not self._lit.item(k)[0]
        there = self._there
        now = self.now
        attack = there.attack.item(k, self.row) - now.attack.item(0, self.row)
        escape = now.danger[0] - there.danger[k]
        if self.approach and self._ground.item(k) > max(attack, escape, self.temper.lit):
            careful = dark and min(self._safeties.values()) < self._safeties[k] == 1
            pace = ", no faster than is safe" if careful else ""
            return f"{name} heads for {self.approach.destination.name}{pace}."
        if attack >= max(escape, self.temper.lit):
            return f"{name} moves for a better attack."
        if escape >= self.temper.lit:
            return f"{name} slips {'into the dark' if dark else 'out of harm'}."
        return f"{name} {'stays out of the light' if dark else 'keeps to the light'}."
