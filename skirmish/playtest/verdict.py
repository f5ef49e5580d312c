"""A batch in plain words."""

from collections.abc import Iterator
from enum import StrEnum

from skirmish.engine.state import Ending
from skirmish.engine.wording import counted, first_few
from skirmish.playtest.tally import Tally
from skirmish.rules.doubts import doubts_about

NOTABLE = {
    "typical": "A typical game",
    "closest": "The closest",
    "upset": "The biggest upset",
    "stalled": "One that stalled",
}
LEEWAY = 0.1  # either side of an even share
STALLED = 1 / 3  # of the games; with so many, a score says nothing
OFTEN = 0.1  # of the games
SELDOM = 0.05
ENOUGH_TO_MISS_A_MODEL = 20  # games
ENOUGH_TO_JUDGE_THE_FIRST_TURN = 10


class Finding(StrEnum):
    """What a playtest comes to."""

    FAIR = "fair"
    LEANS = "leans"
    UNFAIR = "unfair"
    UNCLEAR = "unclear"
    STALLED = "stalled"


def finding_of(tally: Tally, stretch: float = 1.0) -> Finding:
    """It is fair if each side's whole interval lies within ten points of an even share, even stretched so much."""
    if not tally.finished:
        return Finding.UNCLEAR
    if tally.workings.stalled >= STALLED * tally.finished:
        return Finding.STALLED
    least, most = _fair_range(tally)
    scores = [tally.score(side).stretched(stretch) for side in tally.rivals]
    if all(least <= score.low and score.high <= most for score in scores):
        return Finding.FAIR
    if any(score.low > most or score.high < least for score in scores):
        return Finding.UNFAIR
    return Finding.LEANS if any(score.low > 1 / len(scores) for score in scores) else Finding.UNCLEAR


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
    match finding_of(tally):
        case Finding.STALLED:
            return "There is no verdict: too many games stalled for the score to mean anything."
        case Finding.FAIR:
            return f"It is fair: each side scores between {least:.0%} and {most:.0%}."
        case Finding.UNFAIR if score.low > most:
            return f"It is not fair: it favours {name}, scoring {score}."
        case Finding.UNFAIR:
            return f"It is not fair: it is against {tally.rivals[behind]}, scoring {tally.score(behind)}."
        case Finding.LEANS:
            return f"It leans towards {name}, scoring {score}."
    nobody = "Neither side" if len(tally.rivals) == 2 else "No side"
    return f"{nobody} is clearly ahead yet. {name} scored {score}; more games would narrow that."


def warnings(tally: Tally) -> list[str]:
    """What is amiss with the table or with its games, to be read before any score."""
    games, workings, scenario = tally.finished, tally.workings, tally.scenario
    found = [doubt.words for doubt in doubts_about(scenario)]
    if often_stalls(tally):
        found.append(
            f"{workings.stalled:,} of {counted(games, 'game')} stalled: "
            "time ran out with nobody attacking or getting anywhere."
        )
    for side, count in sorted(workings.idle_sides.items()):
        if count >= games / 2:
            neglect = "went after the goal" if scenario.sides[side].aims else "attacked"
            found.append(f"In {count / games:.0%} of the games, {scenario.sides[side].name} never {neglect}.")
    for side, count in sorted(workings.won_at_once.items()):
        if count and count >= SELDOM * games:
            found.append(
                f"{scenario.names_of(scenario.team(side))} won in round 1, in {count / games:.0%} of the games."
            )
    if games >= ENOUGH_TO_MISS_A_MODEL and (idle := _idle_models(tally)):
        found.append(f"{first_few(idle)} never acted, or hardly ever.")
    return found


def often_stalls(tally: Tally) -> bool:
    """Enough to be warned of, whether or not that leaves a verdict."""
    return tally.workings.stalled >= max(1, OFTEN * tally.finished)


def _idle_models(tally: Tally) -> list[str]:
    models = (model for side in tally.scenario.players for model in tally.scenario.sides[side].models)
    given_orders = (model for model in models if not (model.behaviour or model.patrol or model.may_never_come))
    return [model.name for model in given_orders if tally.by_model[model.id, "acted"] < SELDOM * tally.finished]


def remarks(tally: Tally) -> Iterator[str]:
    """A line each on stopping early, errors, going first and the length of a game."""
    if tally.games < tally.asked:
        yield f"Stopped after {tally.games:,} of {counted(tally.asked, 'game')}."
    if tally.errors:
        yield f"{counted(tally.errors, 'game')} failed with an error; those count for neither side."
    if tally.finished:
        first = tally.first_turn
        limit = tally.at_round_limit
        if tally.finished < ENOUGH_TO_JUDGE_THE_FIRST_TURN:
            worth = "makes no clear difference in so few games"
        elif first.low > 1 / len(tally.rivals):
            worth = "helps"
        elif first.high < 1 / len(tally.rivals):
            worth = "hurts"
        else:
            worth = "makes no clear difference"
        if (
            finding_of(tally) is not Finding.STALLED
            and len({tally.scenario.team(side) for side in tally.scenario.players}) > 1
        ):
            even = f", where an even share is {1 / len(tally.rivals):.0%}" if len(tally.rivals) > 2 else ""
            yield f"Going first {worth}: that side scores {first}{even}."
        yield f"A game lasted {tally.rounds / tally.finished:.1f} rounds on average; {limit:,} went to the round limit."
        if on_points := sum(games for (_, ending), games in tally.endings.items() if ending is Ending.POINTS):
            yield f"Points decided {counted(on_points, 'game')}, and those are counted apart."
    if practised := tally.habits.practised:
        yield f"The sides first tried their ways to win in {practised} practice games, which are not counted."


def expectations(tally: Tally) -> Iterator[tuple[str, bool]]:
    """Each in words, and whether it clearly fails: the whole interval lies outside it."""
    if not tally.finished or len(set(tally.agents)) != 1:
        return
    for each in tally.scenario.expect:
        score = tally.score(each.side)
        is_stalled = finding_of(tally) is Finding.STALLED
        fails = is_stalled or score.high < each.least or score.low > each.most
        if is_stalled:
            state = "fails, since the games stall"
        elif fails:
            state = "fails"
        elif each.least <= score.low and score.high <= each.most:
            state = "holds"
        else:
            state = "is not settled by so few games"
        yield f"The expectation '{each.words(tally.scenario.sides[each.side].name)}' {state}: it scores {score}.", fails
