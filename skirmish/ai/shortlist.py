"""The best few choices at one decision, from every model that could act and every band that could."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from skirmish.ai import signs
from skirmish.ai.candidates import acting_together, ready_models
from skirmish.ai.choice import Choice
from skirmish.ai.options import MOST_KEPT, Entry, Options
from skirmish.ai.position import Position
from skirmish.ai.recollection import Stood
from skirmish.ai.signs import Change
from skirmish.ai.threats import Lot
from skirmish.engine.actions import EndTurn
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.rules.core.nomination import Advance, Nominate, close_friends, followers
from skirmish.rules.core.settings import ADVANCE

MOST_WEIGHED = 8  # at a time: in a great crowd, the models with most at stake come first
SHARED = np.r_[signs.FORCES_CHANGED, signs.RACE]


class Hope(NamedTuple):
    """The merit of a model's best choice, and how much of that is from the race and the threats on the table."""

    merit: float
    shared: float


class Shortlists:
    """Those of one table. `came_from` is where each model stood before it last moved."""

    def __init__(self, position: Position, worths: Floats) -> None:
        self.position = position
        self.worths = worths
        self._options: dict[str, Options] = {}

    def options_of(self, model: Model) -> Options:
        """Kept, since a table often comes back unchanged."""
        if model.id not in self._options:
            self._options[model.id] = Options(self.position, model, self.worths)
        return self._options[model.id]

    def in_turn(self, came_from: dict[str, Stood]) -> Iterator[list[Entry]]:
        """A model that has begun has a list of its own. Each later list is needed only if the last came to nothing."""
        game = self.position.game
        turn = game.state.turn
        ready = ready_models(game)
        self._note_who_may_act(ready)
        begun = [] if turn.advancing else [model for model in ready if turn.actions_left.get(model.id) == 1]
        rest = self._most_pressing([model for model in ready if model not in begun[:1]])
        groups = [begun[:1], *(rest[first : first + MOST_WEIGHED] for first in range(0, len(rest), MOST_WEIGHED))]
        *earlier, last = [group for group in groups if group] or [[]]
        for group in earlier:
            yield self._shortlist(group, came_from, None)
        yield self._shortlist(last, came_from, Choice(EndTurn(), "Nothing more is worth doing."))

    def _note_who_may_act(self, ready: list[Model]) -> None:
        """What a choice opens up to friends depends on that, so choices are weighed afresh when it changes."""
        position = self.position
        in_hand = np.zeros(len(position.in_hand))
        for name, share in acting_together(position.game, ready).items():
            in_hand[position.seen.order[name]] = share
        if ((in_hand > 0) != (position.in_hand > 0)).any():
            position.in_hand = in_hand
            self._options = {}

    def _most_pressing(self, models: list[Model]) -> list[Model]:
        if len(models) <= MOST_WEIGHED:
            return models
        position = self.position
        pressing = position.lots[:, [Lot.TURN, Lot.PERIL, Lot.ENEMY_ABOUT]].sum(axis=1) + 2 * position.stakes
        pressing += position.matchups.followers / 4
        return sorted(models, key=lambda model: -pressing[position.row_of(model)])

    def _shortlist(self, models: list[Model], came_from: dict[str, Stood], nothing: Choice | None) -> list[Entry]:
        game = self.position.game
        by_model = {model.id: self.options_of(model).entries(came_from.get(model.id)) for model in models}
        idle = self._entry({Change.NOTHING: 1}, nothing)
        found = [idle, *(entry for entries in by_model.values() for entry in entries)]
        if not game.state.turn.actions_left:
            found += self._bands(models, by_model, came_from)
        return sorted(found, key=lambda entry: (-entry.wins, -entry.merit))[:MOST_KEPT]

    def _bands(
        self, models: list[Model], by_model: dict[str, list[Entry]], came_from: dict[str, Stood]
    ) -> Iterator[Entry]:
        game = self.position.game
        nominated = {name: self._hope(found) for name, found in by_model.items()}
        advancing = dict[str, Hope]()
        offered = set[frozenset[str]]()
        for model in models:
            if not (friends := [name for name in close_friends(game, model) if name in by_model]):
                continue
            if (places := followers(game, model)) and not game.refusal(Nominate(model.id)):
                choice = Choice(Nominate(model.id), f"{model.name} can bring others into the turn.")
                yield self._band(Change.NOMINATE, model, friends, places, nominated, choice)
            band = frozenset([model.id, *friends])
            if band not in offered and not game.forbidden(Advance(model.id)):
                offered.add(band)
                for name in band - advancing.keys():
                    moves = self.options_of(game.models[name]).moves(False, came_from.get(name))
                    advancing[name] = self._hope(moves)
                choice = Choice(Advance(model.id), "The band moves together.")
                yield self._band(Change.ADVANCE, model, friends, game[ADVANCE], advancing, choice)

    def _band(
        self, kind: Change, leader: Model, friends: list[str], places: int, hopes: dict[str, Hope], choice: Choice
    ) -> Entry:
        band = [hopes[leader.id], *sorted((hopes[name] for name in friends), reverse=True)[:places]]
        best, *others = sorted(band, reverse=True)
        # What one of them does for the race or to the threats, another cannot do again.
        shared = max(0.0, *(each.shared for each in band)) + min(0.0, *(each.shared for each in band))
        rest = sum(each.merit - each.shared for each in others) + shared - best.shared
        entry = self._entry({kind: 1, Change.BAND_BEST: best.merit, Change.BAND_OTHERS: rest}, choice)
        return entry if best.merit else entry._replace(merit=-math.inf)

    def _hope(self, entries: list[Entry]) -> Hope:
        best = max(entries, key=lambda entry: entry.merit, default=None)
        if not best or best.merit <= 0:
            return Hope(0.0, 0.0)
        return Hope(best.merit, float(best.changes[SHARED] @ self.worths[SHARED]))

    def _entry(self, changes: dict[Change, float], choice: Choice | None) -> Entry:
        row = np.zeros(signs.WIDTH)
        row[list(changes)] = list(changes.values())
        return Entry(float(row @ self.worths), row, choice)
