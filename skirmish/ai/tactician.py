"""An agent that asks the rules what each choice would change, and has learned by playing what that is worth."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

import numpy as np

from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.deploying import deployment
from skirmish.ai.haste import hurry, last_chance, pressure
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.network import learned
from skirmish.ai.options import Entry
from skirmish.ai.position import Position
from skirmish.ai.race import stakes_of
from skirmish.ai.recollection import Recollection
from skirmish.ai.shortlist import Shortlists
from skirmish.ai.signs import Change
from skirmish.ai.temper import circumstances, worths
from skirmish.engine.game import Game
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point

VARIETY = 0.25  # a choice that falls this much short in merit is taken about a third as often
A_PLAIN_CHOICE = 8.0  # in merit. Among better ones, a wider gap is as near
OPENING = 2  # rounds
NEVER_WORTH_IT = -1e6


class Tactician:
    """It plays no turns ahead. Its seed picks among choices of nearly equal merit."""

    def __init__(self, random: Random, cache: MatchupCache | None = None, leanings: Floats | None = None) -> None:
        """`leanings` are steps of each, by circumstance. By default they are those that were learned."""
        self.random = random
        self.cache = cache or MatchupCache()
        self.leanings = learned()["leanings"] if leanings is None else leanings
        self.variety = VARIETY
        self.flank: Point = 0.0, 0.0  # the way that it works round in the opening, as `Position` has it
        self.shunned: list[Change] = []  # the kinds of choice that it never makes
        self.recollection = Recollection()
        self._when: Hashable = None  # for which these two were found
        self._stakes: dict[str, float] = {}
        self._worths: Floats = np.empty(0)
        self._table: Hashable = None  # what follows holds while this is unchanged, as after a shot that misses
        self._memory: dict[object, Any] = {}
        self._shortlists: Shortlists | None = None

    def choose(self, view: Game) -> Choice:
        """One of the best on its shortlist."""
        if answer := first_answer(view):
            return answer
        self.recollection.watch(view)
        with self.looking_at(view) as shortlists:
            if view.state.to_deploy:
                return deployment(shortlists)
            for entries in shortlists.in_turn(self.recollection.came_from):
                entry = entries[0] if entries[0].wins else self.pick(entries)
                if choice := (self.pick(entry.spots()) if entry.spots else entry).choice:
                    return choice
        raise AssertionError("the last shortlist can always end the turn")

    def twin(self, variety: float, whim: Floats | None = None) -> "Tactician":
        """Another that has seen the same game so far, to try a line of play with. A `whim` adds to its leanings."""
        twin = Tactician(self.random, self.cache, self.leanings.copy())
        if whim is not None:
            twin.leanings[:, 0] += whim
        twin.variety = variety
        twin.flank = self.flank
        twin.shunned = self.shunned
        twin.recollection = self.recollection.copy()
        return twin

    def pick(self, entries: Sequence[Entry]) -> Entry:
        """They come with the best first."""
        if not self.variety:
            return entries[0]
        best = entries[0].merit
        gap = self.variety * max(1.0, best / A_PLAIN_CHOICE)
        chances = [math.exp((entry.merit - best) / gap) for entry in entries]
        return self.random.choices(entries, chances)[0]

    @contextmanager
    def looking_at(self, game: Game) -> Iterator[Shortlists]:
        """The game is held still meanwhile."""
        table = game.state.turn.side, game.state.key
        if table != self._table:
            self._table = table
            self._memory = {}
            self._shortlists = None
        with game.held_still(self._memory):
            if self._shortlists:
                self._shortlists.position.game = game
            else:
                self._shortlists = self._size_up(game)
            yield self._shortlists

    def _size_up(self, game: Game) -> Shortlists:
        """Stakes and worths are slow to find, and hold for a turn unless something is picked up or dropped."""
        side = game.state.turn.side
        coming = self.recollection.coming
        matchups = self.cache.matchups(game)
        when = game.state.turns_begun, *game.state.markers.values()
        if when != self._when:
            self._stakes = stakes_of(game)
        position = Position(game, matchups, side, self._stakes, coming)
        if game.state.round <= OPENING:
            position.flank = self.flank
        if when != self._when:
            self._when = when
            self._worths = worths(
                self.leanings @ circumstances(position.us, position.them, position.clock),
                pressure(game, side),
                hurry(game, side),
                last_chance(game, side),
            )
            self._worths[self.shunned] = NEVER_WORTH_IT
        return Shortlists(position, self._worths)
