"""Goals that turn on a scenario's own tracks and terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model
from skirmish.engine.victories import Victory
from skirmish.rules.goals.estimates import NEVER
from skirmish.rules.missions.events import term_in
from skirmish.rules.missions.forms import read
from skirmish.rules.missions.levers import errands_for, errands_to_bring_about, gain_a_round
from skirmish.rules.missions.terms import NO_ALARM, TERMS

SLOWEST = 0.25  # of a track, in a round


@dataclass(frozen=True)
class FillTrack(Goal):
    """The track must stand at that number or more. One that starts higher must be run down to it."""

    track: str
    number: int

    def words(self, game: Game) -> str:
        return f"bring {self._called} {'down ' if self._way(game) < 0 else ''}to {self.number}"

    def unit(self, game: Game) -> str:
        return f"point of {self._called}"

    def progress(self, game: Game, side: int) -> Progress:
        start = game.scenario.tracks[self.track]
        now = game.state.tracks[self.track]
        return Progress(max(0, start - now), start - self.number) if self._way(game) < 0 else Progress(now, self.number)

    def values(self) -> dict[str, Any]:
        return {"track": {self.track: self.number}}

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return errands_for(game, model, self.track, self._way(game))

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        return errands_for(game, model, self.track, -self._way(game))

    def turns_needed(self, game: Game, side: int) -> float:
        done, needed = self.progress(game, side)
        return max(0, needed - done) / max(SLOWEST, gain_a_round(game.scenario, self.track, self._way(game)))

    def _way(self, game: Game) -> int:
        return -1 if game.scenario.tracks[self.track] > self.number else 1

    @property
    def _called(self) -> str:
        return self.track if self.track.casefold().startswith("the ") else f"the {self.track}"


@dataclass(frozen=True)
class Provided(Goal):
    """Each of these must be so, in the phrases of an event's `if`."""

    terms: tuple[str, ...]

    is_a_proviso = True

    def words(self, game: Game) -> str:
        return f"if {' and '.join(self.terms)}"

    def progress(self, game: Game, side: int) -> Progress:
        asked = (term_in(each).of_the_table for each in self.terms)
        return Progress(int(all(holds and holds(game, None) for holds in asked)), 1)

    def values(self) -> dict[str, Any]:
        return {"if": self.terms}

    def is_lost(self, game: Game, side: int) -> bool:
        """An alarm is the one thing that no event can take back."""
        return game.state.alarm and any((said := read(TERMS, each)) and said.form is NO_ALARM for each in self.terms)

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        for phrase in self.terms:
            if not re.search(r"(?i)\b(no|not)\b", phrase):
                found = errands_to_bring_about(game, model, term_in(phrase).mentions)
                yield from (errand for errand in found if errand.job is Job.REACH)

    def turns_needed(self, game: Game, side: int) -> float:
        return 0.0 if self.progress(game, side).done else NEVER
