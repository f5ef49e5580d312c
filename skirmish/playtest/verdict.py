"""A batch in plain words."""

from collections.abc import Iterator

from skirmish.engine.state import Ending
from skirmish.engine.wording import counted
from skirmish.playtest.tally import Tally

ENDINGS = {
    Ending.OBJECTIVE: "by its objective",
    Ending.DEFEAT: "by a wipe-out",
    Ending.ROUND_LIMIT: "at the round limit",
}
FAIR = 0.4, 0.6


def is_fair(tally: Tally) -> bool:
    """Whether the score's whole interval lies between 40% and 60%."""
    return bool(tally.finished) and FAIR[0] <= tally.score().low and tally.score().high <= FAIR[1]


def fairness(tally: Tally) -> str:
    """Which side the scenario favours, if either, and how surely."""
    if not tally.finished:
        return "No game finished."
    ahead = 1 if tally.score(1).value > 0.5 else 0
    score = tally.score(ahead)
    name = tally.scenario.sides[ahead].name
    if is_fair(tally):
        return "It is fair: each side scores between 40% and 60%."
    if score.low > FAIR[1]:
        return f"It is not fair: it favours {name}, scoring {score}."
    if score.low > 0.5:
        return f"It leans towards {name}, scoring {score}."
    return f"Neither side is clearly ahead. {name} scored {score}; more games would narrow that."


def remarks(tally: Tally) -> Iterator[str]:
    """A line each on stopping early, errors, going first and the length of a game."""
    if tally.games < tally.asked:
        yield f"Stopped after {tally.games:,} of {counted(tally.asked, 'game')}."
    if tally.errors:
        yield f"{counted(tally.errors, 'game')} failed with an error; those count for neither side."
    if tally.finished:
        first = tally.first_turn
        limit = tally.at_round_limit
        if first.low > 0.5:
            worth = "helps"
        elif first.high < 0.5:
            worth = "hurts"
        else:
            worth = "makes no clear difference"
        yield f"Going first {worth}: that side scores {first}."
        yield f"A game lasted {tally.rounds / tally.finished:.1f} rounds on average; {limit:,} ran out of time."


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
