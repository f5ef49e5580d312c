"""Searches for the least change that brings the first side's score to a target."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from skirmish.files.editing.drafts import Draft
from skirmish.files.typed.mistakes import BadFile
from skirmish.playtest.edits import Edit, edits_for
from skirmish.playtest.lab import Lab
from skirmish.playtest.tally import Tally
from skirmish.playtest.verdict import Finding, finding_of
from skirmish.rules.doubts import doubts_about

# These three hold unless others are asked for.
GAMES = 200
WITHIN = 7  # points of score
MOST_EDITS = 3

MOST_DROPPED = 3  # edits that won a race and then did no good
HEATS = (1 / 12, 0.4), (1 / 4, 0.4), (1 / 2, 0.0)  # the share of the games that each gets, and of them that go on


@dataclass
class Attempt:
    """The scenario after some edits, and how its games went."""

    draft: Draft
    tally: Tally
    edits: tuple[Edit, ...] = ()

    def save(self, path: Path) -> Draft:
        """Under a title that tells it from the original. Raises OSError."""
        draft = self.draft.copy()
        with suppress(BadFile):  # the title may have no room
            draft.edit(draft.values() | {"name": f"{draft.scenario.name.removesuffix(' (balanced)')} (balanced)"})
        draft.save(path)
        return draft


@dataclass
class Balancer:
    """One search. `target` and `within` are shares of the score, from 0 to 1."""

    lab: Lab
    agents: Sequence[str]
    target: float
    within: float
    games: int  # to judge a scenario; the search spends several times as many
    seed: int
    tell: Callable[[str], object] = print
    _fresh_seeds: Iterator[int] = field(default_factory=lambda: count(1))

    def miss(self, attempt: Attempt) -> float:
        """How far the first side's score is from the target, either way. Games that stall miss altogether."""
        if finding_of(attempt.tally) is Finding.STALLED:
            return 1.0
        return abs(attempt.tally.score().value - self.target)

    def is_met(self, attempt: Attempt) -> bool:
        """Whether all its games finished, and the score is near enough."""
        return attempt.tally.finished == self.games and self.miss(attempt) <= self.within + 1e-9

    def balance(self, draft: Draft, most_edits: int) -> Attempt:
        """The nearest that it came. Its tally is always of games that had no part in choosing it."""
        now = self._judged(draft, ())
        dropped = set[str]()
        while not self.is_met(now) and len(now.edits) < most_edits and len(dropped) < MOST_DROPPED:
            if not (winner := self._race(now, dropped)):
                break
            judged = self._judged(winner.draft, winner.edits)
            if self.miss(judged) < self.miss(now) and not self.lab.stopped:
                now = judged
            else:
                dropped.add(winner.edits[-1].words)
        return now

    def _judged(self, draft: Draft, edits: tuple[Edit, ...]) -> Attempt:
        tally = self.lab.run(Tally(draft.scenario, tuple(self.agents), self.games), self.seed + next(self._fresh_seeds))
        what = f"If you {' and '.join(edit.words for edit in edits)}," if edits else "As it is,"
        if finding_of(tally) is Finding.STALLED:
            self.tell(f"{what} too many games stall for a score to mean anything.")
        elif not self.lab.stopped:
            self.tell(f"{what} the score of {tally.first_name} is {tally.score()} in {tally.finished} fresh games.")
        return Attempt(draft, tally, edits)

    def _race(self, start: Attempt, dropped: set[str]) -> Attempt | None:
        """Each edit gets a few games, and the most promising get more."""
        runners = [each for each in self._neighbours(start) if each.edits[-1].words not in dropped]
        for share, going_on in HEATS:
            for each in runners:
                each.tally.asked = max(2, round(self.games * share))
            self.lab.run_together([each.tally for each in runners], self.seed)
            runners.sort(key=lambda each: (max(self.miss(each), self.within / 2), each.edits[-1].size))
            runners = runners[: max(1, round(len(runners) * going_on))]
        return runners[0] if runners and not self.lab.stopped else None

    def _neighbours(self, start: Attempt) -> Iterator[Attempt]:
        first, *others = start.tally.rivals
        behind = min(others, key=start.tally.count) if start.tally.score().value > self.target else first
        for edit in edits_for(start.tally, behind):
            draft = start.draft.copy()
            values = start.draft.values()
            edit.make(values)
            with suppress(BadFile):
                draft.edit(values)
                if not draft.now.flaws and _faults_in(draft) <= _faults_in(start.draft):
                    favourites = start.tally.habits.favourites  # to practise for each edit would take too long
                    yield Attempt(draft, Tally(draft.scenario, tuple(self.agents), 0, favourites), (*start.edits, edit))


def _faults_in(draft: Draft) -> int:
    return sum(doubt.is_a_fault for doubt in doubts_about(draft.scenario))
