"""How a batch's games ended, in words."""

from collections import Counter
from typing import NamedTuple

from skirmish.engine.state import Ending
from skirmish.playtest.sitting import opening_of
from skirmish.playtest.tally import Tally

WORDS = {
    Ending.OBJECTIVE: "by the scenario's own terms",
    Ending.DEFEAT: "by a wipe-out",
    Ending.ROUND_LIMIT: "at the round limit",
    Ending.POINTS: "on points",
}
AT_ONCE = "as rivals met their goals at once, or by the scenario's own terms"


class Ended(NamedTuple):
    """Some games that ended alike."""

    winner: int | None
    how: str
    games: int


def endings_of(tally: Tally) -> list[Ended]:
    """The commonest first. Each way to win is counted apart."""
    scenario = tally.scenario
    opening = opening_of(scenario)
    found = Counter({(winner, WORDS[ending]): games for (winner, ending), games in tally.endings.items()})
    for (side, way), games in tally.workings.ways_met.items():
        winner = scenario.team(side)[0]
        found[winner, WORDS[Ending.OBJECTIVE]] -= games
        found[winner, f"({scenario.sides[side].victory[way].words(opening)})"] += games
    found[None, AT_ONCE] = found.pop((None, WORDS[Ending.OBJECTIVE]), 0)
    return [Ended(winner, how, games) for (winner, how), games in found.most_common() if games]
