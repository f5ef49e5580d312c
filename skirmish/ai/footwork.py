"""Where one model could move, and how the table would then stand."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.ai.appraisal import Appraisal, Temper, appraise
from skirmish.ai.candidates import ROSE, cover_spots
from skirmish.ai.duties import Option
from skirmish.ai.goals import holding_now, holding_value
from skirmish.ai.stakes import Stakes, worth
from skirmish.ai.ways import Way
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.rules.core.movement import Move, leaving_check, reachable, risks
from skirmish.rules.core.nomination import followers
from skirmish.rules.core.odds import chance
from skirmish.rules.light.survey import survey


class Position(NamedTuple):
    """The table at one decision, as the side to act judges it."""

    game: Game
    stakes: Stakes
    temper: Temper
    now: Appraisal

    @classmethod
    def of(cls, game: Game, stakes: Stakes, temper: Temper) -> "Position":
        return cls(game, stakes, temper, appraise(survey(game).now, stakes, game.state.turn.side, temper))

    def weight(self, model: Model) -> float:
        """Beyond its BP: for the friends that it brings into a turn, the harm that it does and the ground it holds."""
        game, temper = self.game, self.temper
        threat = float(self.now.turns[0, survey(game).order[model.id]])
        holding = holding_now(game, model)
        return 1 + temper.leader * followers(game, model) + temper.threat * threat + temper.hold * holding


class Footwork:
    def __init__(self, position: Position, model: Model, way: Way | None) -> None:
        self.game, stakes, self.temper, self.now = position
        self.model, self.way, self.seen = model, way, survey(self.game)
        self.row, self._lit_now = self.seen.order[model.id], self.seen.lit(model)
        self._size, self._safeties = worth(self.game, model) * position.weight(model), dict[int, float]()
        ahead = way.steps[1:] if way else ROSE[:0]
        spots = np.vstack([model.at + ROSE * model.profile.move, cover_spots(self.game, model), ahead])
        self._spots = spots = spots[np.isfinite(reachable(self.game, model, spots, model.profile.move))]
        outlook = self.seen.outlook(model, spots)
        self._there, self._lit = appraise(outlook, stakes, model.side, self.temper), outlook.lit[:, self.row]
        pace = self.temper.errand * way.goal.errand if way and way.goal.errand else self.temper.stride
        self._paces = pace * way.progress(spots) if way else np.zeros(len(spots))
        held = self.temper.hold * holding_value(self.game, model, spots)
        self._ground = self._paces + held - self.temper.hold * holding_now(self.game, model)

    def safety(self, path: tuple[Point, ...], after: Lit) -> float:
        tests = risks(self.game, self.model, Journey(path, self._lit_now, after))
        return math.prod(float(chance(check)) for check in tests)

    def fall_cost(self, safety: float) -> float:
        return (1 - safety) * self.temper.fall * self._size

    def best(self, with_another: bool) -> Option | None:
        """`with_another` counts what a second action could do from there."""
        shifts = self._there.value - self.now.value
        onward = np.where(self._lit["grade"] > 0, 0.7, 0.3) * self._paces
        thens = np.maximum(self._there.attack[:, self.row], onward)
        hopes = (shifts + self._ground + thens * with_another).tolist()
        best, best_value = -1, -math.inf
        for k in sorted(range(len(hopes)), key=lambda k: -hopes[k]):
            if hopes[k] <= best_value:  # a risk only lowers a hope, so few spots need a closer look
                break
            safety = self._safety_at(k)
            if (value := hopes[k] - self.fall_cost(safety) - (1 - safety) * thens[k] * with_another) > best_value:
                best, best_value = k, value
        if best < 0:
            return None
        check, safety = leaving_check(self.game, self.model), self._safety_at(best)
        leaves, earned = float(chance(check)) if check else 1.0, self._ground[best] - self.fall_cost(safety) - 0.01
        parts = earned * leaves, thens[best] * safety * leaves, shifts[best] * leaves
        earned, then, shift = map(float, parts)
        return Option(Move(self.model.id, self._spot(best)), earned, self._why(best), then, shift)

    def _spot(self, k: int) -> Point:
        return float(self._spots[k, 0]), float(self._spots[k, 1])

    def _safety_at(self, k: int) -> float:
        if k not in self._safeties:
            model, lit = self.model, Lit(*self._lit[k].item())
            safety = self.safety((model.at, self._spot(k)), lit)
            if safety == 1 and (route := Move(model.id, self._spot(k)).route(self.game, model.profile.move)):
                safety = self.safety(route.path, lit)  # the real path may be longer than the straight one
            self._safeties[k] = safety
        return self._safeties[k]

    def _why(self, k: int) -> str:
        name, dark = self.model.name, not self._lit[k]["grade"]
        reasons = {
            f"{name} moves for a better attack.": self._there.attack[k, self.row] - self.now.attack[0, self.row],
            f"{name} slips {'into the dark' if dark else 'out of harm'}.": self.now.danger[0] - self._there.danger[k],
            f"{name} {'stays out of the light' if dark else 'keeps to the light'}.": self.temper.lit,
        }
        if self.way:
            careful = dark and any(safety < 1 for safety in self._safeties.values()) and self._safeties[k] == 1
            reasons[f"{name} heads for {self.way.goal.name}{', no faster than is safe' * careful}."] = self._ground[k]
        return max(reasons, key=reasons.__getitem__)
