"""Playing on until a question is settled, or time is up."""

import time
from collections.abc import Callable, Iterator

from skirmish.playtest.lab import AHEAD, Lab
from skirmish.playtest.observer import Played
from skirmish.playtest.tally import Tally
from skirmish.playtest.verdict import Finding, finding_of

MINUTES = 5.0
FIRST_LOOK = 100  # games. Later looks come each time that the count has doubled
MOST_IN_A_PLAYTEST = 800
SURER = 1.2  # times the width of an interval, to stop early: each look is one more chance to be fooled
LEAST_STINT = 20


def stints(lab: Lab, most: int, minutes: float, is_settled: Callable[[], bool]) -> Iterator[int]:
    """The counts of games to play up to, one after another."""
    deadline = time.monotonic() + 60 * minutes
    games, look = 0, FIRST_LOOK
    while games < most and not lab.stopped and (not games or time.monotonic() < deadline):
        step = max(LEAST_STINT, AHEAD * lab.workers.count if lab.workers and games else 0)
        games = min(games + step, look, most)
        yield games
        if games == look:
            if is_settled():
                return
            look *= 2


def settle_fairness(
    lab: Lab, tally: Tally, seed: int, minutes: float = MINUTES, each: Callable[[Played], object] = id
) -> Tally:
    """Until it is plainly fair, unfair or stalled."""

    def is_settled() -> bool:
        return not tally.finished or finding_of(tally, SURER) in (Finding.FAIR, Finding.UNFAIR, Finding.STALLED)

    for games in stints(lab, MOST_IN_A_PLAYTEST, minutes, is_settled):
        tally.asked = games
        lab.run(tally, seed, each)
    return tally
