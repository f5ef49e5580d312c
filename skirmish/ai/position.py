"""The table at one decision, as the side to act has sized it up."""

import math
from functools import cached_property

import numpy as np

from skirmish.ai import signs
from skirmish.ai.matchups import Matchups
from skirmish.ai.signs import Clock, Side
from skirmish.ai.situation import clock_signs, rival_of, side_signs
from skirmish.ai.threats import Lot, Threats, threats
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit, Result
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point
from skirmish.rules.core.movement import risks
from skirmish.rules.core.odds import chance
from skirmish.rules.light.survey import Outlook, survey

A_STRONG_SAVE = 4
AN_ACTION_OR_TWO = 1.6


class Position:
    """Shared by all that an agent weighs for one decision. Its game must be held still."""

    def __init__(
        self, game: Game, matchups: Matchups, side: int, stakes: dict[str, float], coming: frozenset[str] | None = None
    ) -> None:
        """`coming` are the enemies that are on their way, for a side that is choosing what to leave them."""
        self.game = game
        self.coming = coming or frozenset()
        self.is_acting = coming is not None
        self.matchups = matchups
        self.side = side
        self.seen = survey(game)
        self.stakes = np.array([stakes.get(name, 0.0) for name in self.seen.model_ids])
        self.now = self.threats_in(self.seen.now)
        self.lots: Floats = self.now.lots[0]
        self.flank: Point = 0.0, 0.0  # the merit of a whole Move east, and of one south
        self.in_hand = np.zeros(len(self.lots))  # by model: how likely it is to act with others in this turn

    @cached_property
    def us(self) -> Side:
        """How the side to act stands."""
        return side_signs(self.game, self.side, self.matchups, self.stakes)

    @cached_property
    def them(self) -> Side:
        """And its chief rival."""
        return side_signs(self.game, rival_of(self.game, self.side), self.matchups, self.stakes)

    @cached_property
    def clock(self) -> Clock:
        """And the game as a whole."""
        return clock_signs(self.game, self.side, self.lots)

    def row_of(self, model: Model) -> int:
        """Its number in the arrays that go by model."""
        return self.seen.order[model.id]

    def stake_of(self, model: Model) -> float:
        """How far its side would fall back in the race without it."""
        return float(self.stakes[self.row_of(model)])

    def inches_short_of(self, model: Model, enemy: Model) -> float | None:
        """How much nearer it must be to shoot or charge. None if it first needs a line, or light."""
        sight = self.seen.sight(model, enemy)
        if sight.result == Result.BLOCKED:
            return None
        row, lit = self.row_of(model), self.seen.lit(model)
        can_aim = sight.result < Result.HIDDEN and (lit.felt or lit.level < self.matchups.too_dark.item(row))
        has_a_fair_shot = can_aim and not 0 < sight.save <= A_STRONG_SAVE
        return max(
            0.0, model.distance(enemy) - max(model.profile.move, self.matchups.ranges.item(row) * has_a_fair_shot)
        )

    def threats_in(self, outlook: Outlook) -> Threats:
        """At each spot of it."""
        return threats(outlook, self.matchups, self.stakes, self.side, self.is_acting)

    def changes(self, there: Threats, model: Model) -> Floats:
        """A row for each spot, with only the changes in the threats filled in."""
        rows = np.zeros((len(there.forces), signs.WIDTH))
        row = self.row_of(model)
        rows[:, signs.FORCES_CHANGED] = (there.forces - self.now.forces).reshape(len(rows), self.now.forces.size)
        rows[:, signs.LOT_CHANGED] = there.lots[:, row] - self.lots[row]
        if self.in_hand[row]:
            opened = there.lots[:, :, Lot.ATTACK] - self.lots[:, Lot.ATTACK]
            opened[:, row] = 0
            rows[:, signs.Change.FOR_FRIENDS] = AN_ACTION_OR_TWO * opened @ self.in_hand
        return rows

    def changes_on(self, after: Game, model: Model) -> Floats:
        """The same for another table, which has the same models on it."""
        return np.asarray(self.changes(self.threats_in(survey(after).now), model)[0])

    def safety(self, model: Model, path: tuple[Point, ...], after: Lit) -> float:
        """The chance of passing every test along the path, to end it in that light."""
        tests = risks(self.game, model, Journey(path, self.seen.lit(model), after))
        return math.prod([float(chance(check)) for check in tests])
