"""A batch in plain words."""

from collections.abc import Iterator

from skirmish.engine.state import Ending
from skirmish.engine.wording import counted
from skirmish.playtest.tally import Tally

ENDINGS = {
    Ending.OBJECTIVE: "by its objective",
    Ending.DEFEAT: "by a wipe-out",
    Ending.ROUND_LIMIT: "at the round limit",
    Ending.POINTS: "on points",
}
LEEWAY = 0.1  # either side of an even share


def is_fair(tally: Tally) -> bool:
    """Whether each side's whole interval lies within ten points of an even share: between two, from 40% to 60%."""
    least, most = _fair_range(tally)
    scores = map(tally.score, tally.rivals)
    return bool(tally.finished) and all(least <= score.low and score.high <= most for score in scores)


def _fair_range(tally: Tally) -> tuple[float, float]:
    even = 1 / len(tally.rivals)
    return even - LEEWAY, even + LEEWAY


def fairness(tally: Tally) -> str:
    """Which side the scenario favours, if any, and how surely."""
    if not tally.finished:
        return "No game finished."
    ahead = max(tally.rivals, key=tally.count)
    behind = min(tally.rivals, key=tally.count)
    score = tally.score(ahead)
    name = tally.rivals[ahead]
    least, most = _fair_range(tally)
    if is_fair(tally):
        return f"It is fair: each side scores between {least:.0%} and {most:.0%}."
    if score.low > most:
        return f"It is not fair: it favours {name}, scoring {score}."
    if tally.score(behind).high < least:
        return f"It is not fair: it is against {tally.rivals[behind]}, scoring {tally.score(behind)}."
    if score.low > 1 / len(tally.rivals):
        return f"It leans towards {name}, scoring {score}."
    nobody = "Neither side" if len(tally.rivals) == 2 else "No side"
    return f"{nobody} is clearly ahead. {name} scored {score}; more games would narrow that."


def remarks(tally: Tally) -> Iterator[str]:
    """A line each on stopping early, errors, going first and the length of a game."""
    if tally.games < tally.asked:
        yield f"Stopped after {tally.games:,} of {counted(tally.asked, 'game')}."
    if tally.errors:
        yield f"{counted(tally.errors, 'game')} failed with an error; those count for neither side."
    if tally.finished:
        first = tally.first_turn
        limit = tally.at_round_limit
        if first.low > 1 / len(tally.rivals):
            worth = "helps"
        elif first.high < 1 / len(tally.rivals):
            worth = "hurts"
        else:
            worth = "makes no clear difference"
        if len({tally.scenario.team(side) for side in tally.scenario.players}) > 1:
            yield f"Going first {worth}: that side scores {first}."
        yield f"A game lasted {tally.rounds / tally.finished:.1f} rounds on average; {limit:,} ran out of time."
        if on_points := sum(games for (_, ending), games in tally.endings.items() if ending is Ending.POINTS):
            yield f"Points decided {counted(on_points, 'game')}, and those are not counted as running out of time."


def expectations(tally: Tally) -> Iterator[tuple[str, bool]]:
    """Each in words, and whether it clearly fails: the whole interval lies outside it."""
    if not tally.finished or len(set(tally.agents)) != 1:
        return
    for each in tally.scenario.expect:
        score = tally.score(each.side)
        fails = score.high < each.least or score.low > each.most
        if fails:
            state = "fails"
        elif each.least <= score.low and score.high <= each.most:
            state = "holds"
        else:
            state = "is not settled by so few games"
        yield f"The expectation '{each.words(tally.scenario.sides[each.side].name)}' {state}: it scores {score}.", fails
