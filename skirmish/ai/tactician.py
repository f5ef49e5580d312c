"""An agent that plays the objective and weighs cover, light and the odds, one decision at a time."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import numpy as np

from skirmish.ai.appraisal import Temper, appraise
from skirmish.ai.approach import can_get_to
from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.decision_cache import DecisionCache
from skirmish.ai.destinations import destination_of
from skirmish.ai.footwork import Footwork
from skirmish.ai.position import Position
from skirmish.ai.shortlist import Hope, Ranked, Shortlist
from skirmish.ai.stealth import cost_of_alarm
from skirmish.engine.actions import EndTurn
from skirmish.engine.game import Game
from skirmish.engine.state import Stance
from skirmish.rules.core.arrivals import Deploy, deployment_spots
from skirmish.rules.core.spots import points
from skirmish.rules.light.survey import survey
from skirmish.rules.stealth.watching import sentries


class Tactician:
    """It takes the action that its temper values most, and plays no turns ahead."""

    def __init__(self, random: Random, temper: Temper | None = None, cache: DecisionCache | None = None) -> None:
        self.temper = temper or Temper()
        self.cache = cache or DecisionCache()
        self._hopes: dict[str, Hope] = {}  # as last judged in this turn
        self._table: Hashable = None  # what follows holds while this is unchanged, as after a shot that misses
        self._memory: dict[object, Any] = {}
        self._footworks: dict[str, Footwork] = {}
        self._position: Position | None = None

    def choose(self, view: Game) -> Choice:
        """The best on its shortlist, recalled from the cache if it has met this table before."""
        if answer := first_answer(view):
            return answer
        turn = view.state.turn
        table = view.state.key
        hopes = self._hopes if turn.actions_left else {}

        def decide() -> tuple[Choice, dict[str, Hope]]:
            with self._looking_at(view, table) as position:
                if view.state.to_deploy:
                    return _deploy(position), {}
                shortlist = Shortlist(position, self._footworks, breadth=1)
                return shortlist.best(hopes), shortlist.hopes

        choice, self._hopes = self.cache.decided(view, (self.temper, table, turn.key, *hopes.items()), decide)
        return choice

    def ranked(self, game: Game) -> list[Ranked]:
        """Several choices for each model, the best first."""
        with self._looking_at(game, game.state.key) as position:
            return Shortlist(position, self._footworks, breadth=3).all()

    @contextmanager
    def _looking_at(self, game: Game, table: Hashable) -> Iterator[Position]:
        if table != self._table:
            self._table = table
            self._memory = {}
            self._footworks = {}
            self._position = None
        with game.held_still(self._memory):
            self._position = Position(game, *self._position[1:]) if self._position else self._size_up(game)
            yield self._position

    def _size_up(self, game: Game) -> Position:
        hurry = haste(game)
        matchups = self.cache.matchups(game)
        temper = self.temper._replace(stride=self.temper.stride * hurry, errand=self.temper.errand * hurry)
        if cost_of_alarm(game, game.state.turn.side):
            temper = temper._replace(menace=0.0, lit=0.0)  # it has not come to fight, and wants no light
        now = appraise(survey(game).now, matchups, game.state.turn.side, temper)
        return Position(game, matchups, temper, now, weights={}, imagined={})


def haste(game: Game) -> float:
    """Whoever steps into range is shot first, so two careful sides would wait for ever."""
    gauges = (game.hooks.health(game, model) for model in game.models.values())
    blooded = any(m.stance is Stance.REMOVED for m in game.models.values()) or any(g.now < g.most for g in gauges)
    is_creeping = bool(cost_of_alarm(game, game.state.turn.side)) and bool(sentries(game))
    return 1 + (0.15 if blooded or is_creeping else 0.9) * max(0, game.state.round - 1)


def _deploy(position: Position) -> Choice:
    game, matchups, temper, *_ = position
    for model in ready_models(game):
        spots = deployment_spots(game, model)
        destination = destination_of(game, model) if len(spots) else None
        if destination and (unsealed := [at for at in points(spots) if can_get_to(game, model, destination.at, at)]):
            spots = np.array(unsealed)
        if len(spots):
            values = appraise(survey(game).outlook(model, spots), matchups, model.side, temper).value
            if destination:
                values -= temper.stride * np.hypot(*(spots - destination.at).T)
            x, y = spots[values.argmax()].tolist()
            return Choice(Deploy(model.id, (x, y)))
    return Choice(EndTurn())
