"""One model's choices at one decision, with the merit of each."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from skirmish.ai import signs
from skirmish.ai.choice import Choice
from skirmish.ai.conditions import gains_from_abilities, has_abilities
from skirmish.ai.deeds import (
    Deed,
    attack_deeds,
    charge_deeds,
    errand_deeds,
    recovery_deeds,
    tried_deeds,
    wary_deeds,
)
from skirmish.ai.footwork import Footwork, add_risk
from skirmish.ai.headway import errand_to_follow
from skirmish.ai.lights import beam_deeds, light_deeds
from skirmish.ai.position import Position
from skirmish.ai.recollection import Stood
from skirmish.ai.signs import Change
from skirmish.ai.stealth import cost_of_alarm
from skirmish.ai.threats import Lot
from skirmish.ai.trying_out import has_actions_to_try
from skirmish.ai.ways import Ways
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left

MOST_KEPT = 4  # of the spots of a Move, or of the choices at a decision
A_STEP_BACK = 0.1  # of its last move: no more of it may be undone in the same turn
A_MOVE_ONCE_UP = 8.0  # in merit, for a usual errand
THEN = slice(Change.THEN_HARM, Change.THEN_MOVE + 1)


class Entry(NamedTuple):
    """A choice, and the changes that its merit came from. A Move has the merit of the best of its `spots`."""

    merit: float
    changes: Floats
    choice: Choice | None  # none for a Move, or if the model does no more
    spots: Callable[[], list["Entry"]] | None = None
    wins: bool = False


class Options:
    """What does not depend on the turn is kept for as long as the table stays the same."""

    def __init__(self, position: Position, model: Model, worths: Floats) -> None:
        self.position = position
        self.model = model
        self.worths = worths

    @cached_property
    def ways(self) -> Ways:
        """Its routes."""
        return Ways(self.position, self.model)

    @cached_property
    def footwork(self) -> Footwork | None:
        """None if it cannot move."""
        if self.position.game.forbidden(Move(self.model.id, self.model.at)):
            return None
        footwork = Footwork(self.position, self.model, self.ways)
        return footwork if footwork.spots else None

    def entries(self, came_from: Stood | None) -> list[Entry]:
        """Its best Move, and everything else that it could do."""
        game = self.position.game
        has_spare = actions_left(game, self.model) > 1
        found = self.moves(has_spare, came_from)
        if deeds := [each for each in self._deeds() if has_spare or not each.needs_another]:
            changes = np.array([each.changes for each in deeds])
            if has_spare:
                may_move_on = ~changes[:, [Change.AIM, Change.CHARGE]].any(axis=1)
                self._add_move_to_follow(changes, np.where(may_move_on, self._best_single_move, 0.0))
            changes[:, THEN] *= np.array([[has_spare and each.action.cost > 0] for each in deeds])
            if game.hooks.noise_of and (cost := cost_of_alarm(game, self.model.side)):
                changes[:, Change.NOISE] = [cost * float(game.hooks.noise_of(game, each.action)) for each in deeds]
            merits = (changes @ self.worths).tolist()
            weighed = [
                (each.action.cost, Entry(merit, row, Choice(each.action, each.why), wins=each.wins))
                for merit, row, each in zip(merits, changes, deeds, strict=True)
            ]
            found += [entry for cost, entry in weighed if cost]
            found += _before_the_best(found, [entry for cost, entry in weighed if not cost])
        return found

    def _deeds(self) -> Iterator[Deed]:
        position, model = self.position, self.model
        game = position.game
        yield from errand_deeds(position, model)
        if game.state.turn.advancing:
            return
        yield from recovery_deeds(position, model)
        if not game.forbidden(Move(model.id, model.at)):
            for source in (attack_deeds, wary_deeds, light_deeds, beam_deeds):
                yield from source(position, model)
            yield from charge_deeds(position, model, self.ways)
        if has_actions_to_try(game):
            yield from tried_deeds(position, model)

    @cached_property
    def _best_single_move(self) -> float:
        if not self.model.standing:
            return A_MOVE_ONCE_UP * (self.ways.destination.urgency if self.ways.destination else 0.0)
        return float((self.footwork.changes @ self.worths).max()) if self.footwork else 0.0

    def _add_move_to_follow(self, changes: Floats, merits: Floats) -> None:
        """A second action is one thing or the other, so a Move counts only by as much as it is the better."""
        changes[:, Change.THEN_MOVE] = np.maximum(0, merits - changes[:, THEN] @ self.worths[THEN])

    def moves(self, has_spare: bool, came_from: Stood | None) -> list[Entry]:
        """Its best Move, if it has any."""
        if not (footwork := self.footwork):
            return []
        changes = footwork.changes.copy()
        if has_spare:
            self._add_second_action(changes)
        allowed = footwork.has_a_point
        if has_spare and (gains := self._abilities_to_follow) is not None:
            changes[:, Change.THEN_OTHER] = gains
            allowed = allowed | (gains > 0)
        if has_spare and (earned := self._errand_to_follow) is not None:
            changes[:, Change.THEN_OTHER] = np.maximum(changes[:, Change.THEN_OTHER], earned * footwork.gets_away)
            allowed = allowed | (earned > 0)
        headway = changes[:, signs.ON_FOOT] @ self.worths[signs.ON_FOOT]
        stride = max(0.0, headway.max())
        if has_spare:
            self._add_move_to_follow(changes, np.minimum(stride, 2 * headway) * footwork.room_to_go_on())
        for k in footwork.take_both_actions:
            changes[k, THEN] = 0
            if not has_spare or self.position.game.forbidden(footwork.move_to(k)):
                allowed = allowed & (np.arange(len(allowed)) != k)
        if came_from:
            changes[:, Change.BACKTRACK] = footwork.backtracks(came_from.at)
            if came_from.turn == self.position.game.state.turns_begun:
                allowed = allowed & (changes[:, Change.BACKTRACK] <= A_STEP_BACK)
        hopes = np.where(allowed, changes @ self.worths, -math.inf)
        weighed = set[int]()

        def best(count: int) -> list[int]:
            """A risk is slow to work out and only lowers a hope, so it is added for the best spots alone."""
            while True:
                found = [k for k in (-hopes).argsort(kind="stable")[:count].tolist() if allowed.item(k)]
                risky = [k for k in found if k not in weighed and footwork.safety_at(k) < 1]
                if not risky:
                    return found
                weighed.update(risky)
                for k in risky:
                    add_risk(changes[k], self.position, self.model, footwork.safety_at(k))
                    changes[k, Change.RISK_TO_HEADWAY] = (1 - footwork.safety_at(k)) * stride
                hopes[risky] = changes[risky] @ self.worths

        def spots() -> list[Entry]:
            return [Entry(hopes.item(k), changes[k], footwork.choice(k)) for k in best(MOST_KEPT)]

        return [Entry(hopes.item(k), changes[k], None, spots) for k in best(1)]

    @cached_property
    def _abilities_to_follow(self) -> Floats | None:
        """What its abilities would add to a second action at each spot. None if it has none that could."""
        if not self.footwork or not has_abilities(self.position.game, self.model):
            return None
        return gains_from_abilities(self.position, self.footwork)

    @cached_property
    def _errand_to_follow(self) -> Floats | None:
        return errand_to_follow(self.footwork.changes, self.ways, self.footwork.spots) if self.footwork else None

    def _add_second_action(self, changes: Floats) -> None:
        lot = self.position.lots[self.position.row_of(self.model)]
        there = changes[:, signs.LOT_CHANGED] + lot
        if cost_of_alarm(self.position.game, self.model.side):
            there[:, [Lot.ATTACK, Lot.ATTACK_ON_STAKES]] = 0  # it has not come to fight
        changes[:, Change.THEN_HARM] = there[:, Lot.ATTACK]
        changes[:, Change.THEN_HARM_TO_STAKE] = there[:, Lot.ATTACK_ON_STAKES]


def _before_the_best(entries: list[Entry], free: list[Entry]) -> list[Entry]:
    """What takes no action leaves a model free to do its best as well, unless that is to be rid of its light."""
    best = max(entries, key=lambda entry: entry.merit, default=None)
    if best and best.changes[[Change.DOUSE, Change.THROW, Change.HAND_OVER]].any():
        free = [entry for entry in free if not entry.changes[Change.LIGHT]]
    then = max(0.0, best.merit) if best else 0.0
    return [entry._replace(merit=entry.merit + then) for entry in free if entry.merit > 0]
