"""Where one model could move, and how the table would then stand."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.ai.appraisal import Appraisal, Temper, appraise
from skirmish.ai.candidates import ROSE, cover_spots, points
from skirmish.ai.duties import Option
from skirmish.ai.goals import goal_of, holding_now, holding_values, holding_within_a_move
from skirmish.ai.stakes import Stakes, worth
from skirmish.ai.ways import Way
from skirmish.engine.actions import Action
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.movement import Move, leaving_check, reachable, risks
from skirmish.rules.core.odds import chance
from skirmish.rules.light.survey import survey

OPTIMISM = 0.05  # added to a guess, so that a near thing gets a close look


class Position(NamedTuple):
    """The table at one decision, as the side to act judges it."""

    game: Game
    stakes: Stakes
    temper: Temper
    now: Appraisal
    weights: dict[str, float]  # as far as they have been asked for
    imagined: dict[Action, tuple[float, float]]  # likewise: what `Options` found would follow

    def weight(self, model: Model) -> float:
        """Beyond its BP: for the friends that it brings into a turn, the harm that it does and the ground it holds."""
        if model.id not in self.weights:
            game, temper, row = self.game, self.temper, survey(self.game).order[model.id]
            brings, threat = self.stakes.followers.item(row), self.now.turns.item(0, row)
            self.weights[model.id] = (
                1 + temper.leader * brings + temper.threat * threat + temper.hold * holding_now(game, model)
            )
        return self.weights[model.id]

    def safety(self, model: Model, path: tuple[Point, ...], after: Lit) -> float:
        tests = risks(self.game, model, Journey(path, survey(self.game).lit(model), after))
        return math.prod(float(chance(check)) for check in tests)

    def fall_cost(self, model: Model) -> float:
        return self.temper.fall * worth(self.game, model) * self.weight(model)

    def step_guessed(self, model: Model) -> float:
        """What a Move could gain: a straight-line fit to what `Footwork` finds."""
        game, goal = self.game, goal_of(self.game, model)
        ahead = min(model.profile.move, max(0.0, math.dist(model.at, goal.at) - goal.near_enough)) if goal else 0.0
        step = (
            OPTIMISM
            + 0.18 * self.now.peril.item(0, survey(game).order[model.id])
            + 0.7 * self.temper.pace(goal) * ahead
        )
        return float(step + 0.55 * holding_within_a_move(game, model))


class Footwork:
    """Lists here are by spot."""

    def __init__(self, position: Position, model: Model, way: Way | None) -> None:
        game, stakes, temper, self.now, *_ = position
        self.game, self.temper, self.model, self.way, seen = game, temper, model, way, survey(game)
        self.position, self.row, move = position, seen.order[model.id], model.profile.move
        self._fall, self._safeties = position.fall_cost(model), dict[int, float]()
        cover = np.array(cover_spots(game, model)).reshape(-1, 2)
        spots = np.concatenate([model.at + ROSE * move, cover, way.steps[1:] if way else ROSE[:0]])
        costs = reachable(game, model, spots, move)
        spots, self._costs = spots[fits := costs < math.inf], costs[fits]
        self._spots, outlook = points(spots), seen.outlook(model, spots)
        self._there, self._lit = appraise(outlook, stakes, model.side, temper), outlook.lit[:, self.row]
        paces = temper.pace(way.goal) * way.progress(spots) if way else np.zeros(len(spots))
        held = np.array(holding_values(game, model, self._spots)) - holding_now(game, model)
        self._ground, self._shifts = paces + temper.hold * held, self._there.value - self.now.value
        self._thens = np.maximum(self._there.attack[:, self.row], np.where(self._lit["felt"], 0.7, 0.3) * paces)
        self.alone, self.first_of_two = self._best(False), self._best(True)

    def _best(self, with_another: bool) -> Option | None:
        """`with_another` counts what a second action could do from there."""
        hopes = self._shifts + self._ground + self._thens * with_another
        best, best_value = -1, -math.inf
        for k in (-hopes).argsort(kind="stable").tolist():
            if (hope := hopes.item(k)) <= best_value:  # a risk only lowers a hope, so few spots need a closer look
                break
            safety = self._safety_at(k)
            if (value := hope - (1 - safety) * (self._fall + self._thens.item(k) * with_another)) > best_value:
                best, best_value = k, value
        if best < 0:
            return None
        check, safety = leaving_check(self.game, self.model), self._safeties[best]
        leaves, earned = (
            float(chance(check)) if check else 1.0,
            self._ground.item(best) - (1 - safety) * self._fall - 0.01,
        )
        then, shift = self._thens.item(best) * safety * leaves, self._shifts.item(best) * leaves
        return Option(Move(self.model.id, self._spots[best]), earned * leaves, self._why(best), then, shift)

    def _safety_at(self, k: int) -> float:
        if k not in self._safeties:
            model, spot, lit = self.model, self._spots[k], Lit._make(self._lit.item(k))
            safety = self.position.safety(model, (model.at, spot), lit)
            may_bend = safety == 1 and self._costs[k] > math.dist(model.at, spot) + SLACK
            if may_bend and (route := Move(model.id, spot).route(self.game, model.profile.move)):
                safety = self.position.safety(model, route.path, lit)
            self._safeties[k] = safety
        return self._safeties[k]

    def _why(self, k: int) -> str:
        name, dark, there, now = self.model.name, not self._lit.item(k)[0], self._there, self.now
        attack, escape = there.attack.item(k, self.row) - now.attack.item(0, self.row), now.danger[0] - there.danger[k]
        if self.way and self._ground.item(k) > max(attack, escape, self.temper.lit):
            careful = dark and min(self._safeties.values()) < self._safeties[k] == 1
            return f"{name} heads for {self.way.goal.name}{', no faster than is safe' * careful}."
        if attack >= max(escape, self.temper.lit):
            return f"{name} moves for a better attack."
        if escape >= self.temper.lit:
            return f"{name} slips {'into the dark' if dark else 'out of harm'}."
        return f"{name} {'stays out of the light' if dark else 'keeps to the light'}."
