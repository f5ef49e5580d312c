"""The few routes that are worth a model's thought."""

import math
from functools import cached_property

import numpy as np

from skirmish.ai.approach import Approach, Destination, approach_to
from skirmish.ai.destinations import (
    can_be_waited_out,
    destination_of,
    gaps_to,
    must_stop_them,
    other_destination_of,
    quarry_among,
)
from skirmish.ai.haste import pressure
from skirmish.ai.matchups import is_courier
from skirmish.ai.position import Position
from skirmish.ai.race import chance_of_arriving
from skirmish.ai.signs import Change
from skirmish.engine.game import Game
from skirmish.engine.goals import Job
from skirmish.engine.state import Model
from skirmish.rules.goals.holding import holding

WORTH_CHASING = 0.05  # the least stake
A_LONG_WAY_BEHIND = 8.0  # inches
STILL_SOME_USE = 0.25
AT_A_SPOT = Job.REACH, Job.HANDLE, Job.BRING_FIRE, Job.UNDO
WELL_WITHIN = 1.0  # inches inside its reach


class Ways:
    """A model's routes: to its errand, to another, to the enemy and to the one that the race turns on.

    A route to an enemy ends where the model could attack it, and there is none if it already could.
    """

    def __init__(self, position: Position, model: Model) -> None:
        self.position = position
        self.model = model
        game = position.game
        self._enemies = enemies = game.state.enemies(model)
        first, other = destination_of(game, model), other_destination_of(game, model)
        if first and other and _is_held_without(game, model, first) and not _is_held_without(game, model, other):
            first, other = other, first
        is_a_race = must_stop_them(game, model.side)
        if first and first.job is Job.CHASE and not is_a_race and not can_be_waited_out(game, model.side):
            first = first._replace(job=None, urgency=0.0)  # in a mere fight, there is no prize for getting there first
        elif first and first.job is Job.GUARD:
            first = first._replace(urgency=first.urgency + pressure(game, model.side))
        self.destination = first
        self.errand = self._way_to(first) if first and first.job else None
        self.other = self._way_to(other)
        self.enemy = self._way_to(first if first and not first.job else quarry_among(game, model, enemies))
        quarry = self._enemy_at(first) if first and first.job is Job.CHASE else None
        runner = max(enemies, key=position.stake_of, default=None)
        self.stake = position.stake_of(runner) if runner else 0.0
        self.runner = None
        if runner and is_a_race and self.stake > WORTH_CHASING and (runner is not quarry or is_courier(game, runner)):
            self.runner = self._way_to(quarry_among(game, model, [runner]))
        # Whoever must walk the last few inches is shot at first, so it lets an enemy who is coming do that.
        self.can_wait = quarry.id in position.coming if quarry else bool(position.coming and not self.errand)

    @property
    def first(self) -> Approach | None:
        """The one that it would take if it thought no further. None if it has only to wait."""
        if not self.destination or self.can_wait:
            return None
        return self.errand or (None if self.destination.job is Job.CHASE else self.enemy)

    @cached_property
    def by_column(self) -> dict[Change, Approach]:
        """Those that it has, by the change that headway along each is counted as."""
        routes = {
            Change.TOWARDS_ERRAND: self.errand,
            Change.TOWARDS_OTHER: self.other,
            Change.TOWARDS_ENEMY: self.enemy,
            Change.TOWARDS_STAKE: self.runner,
        }
        return {column: way for column, way in routes.items() if way}

    @cached_property
    def place_in_reach(self) -> Destination | None:
        """Where its errand is, if that is one spot and within one Move."""
        ways = (way for way in (self.errand, self.other) if way and way.destination.job in AT_A_SPOT)
        return next((way.destination for way in ways if way.to_go <= self.model.profile.move), None)

    def need_of(self, way: Approach) -> float:
        """From 0 to 1: how much it matters that this model gets there. Not much, if it is late or far behind others."""
        game, model, at = self.position.game, self.model, way.destination.at
        if way.destination.job is Job.LEAVE:
            lag = 0.0 if self.position.stake_of(model) else A_LONG_WAY_BEHIND
        else:
            lag = max(0.0, model.distance_to(at) - min(gaps_to(game, model.side, at), default=math.inf))
        in_time = chance_of_arriving(game, model, way.to_go)
        return (STILL_SOME_USE + (1 - STILL_SOME_USE) * math.exp(-lag / A_LONG_WAY_BEHIND)) * (0.2 + 0.8 * in_time)

    def _way_to(self, destination: Destination | None) -> Approach | None:
        if not destination:
            return None
        enemy = self._enemy_at(destination)
        short_by = self.position.inches_short_of(self.model, enemy) if enemy else None
        if short_by == 0:
            return None
        way = approach_to(self.position.game, self.model, destination)
        return way._replace(gains=np.minimum(way.gains, short_by + WELL_WITHIN)) if way and short_by else way

    def _enemy_at(self, destination: Destination) -> Model | None:
        is_to_attack = destination.job in (None, Job.CHASE)
        return next((each for each in self._enemies if is_to_attack and each.at == destination.at), None)


def _is_held_without(game: Game, model: Model, destination: Destination) -> bool:
    there = holding(game, destination.at) if destination.job is Job.HOLD else []
    return any(each.id != model.id for each in there) and not any(each.opposes(model) for each in there)
