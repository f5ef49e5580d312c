"""Each side in turn looks for its best reply to the others' plans, as a club's sharpest players would."""

from collections.abc import Iterator
from statistics import fmean

from skirmish.ai.game_plans import FIGHT, GamePlan, Manner
from skirmish.engine.scenario import Scenario
from skirmish.playtest.matches import Matches, Plans, with_plan

ROUNDS = 2
HEATS = 0.05, 0.13, 0.35  # of the games that confirm a plan, for each that is still in the race
INTO_THE_SECOND_HEAT = 3
INTO_THE_LAST_HEAT = 2


def steadiest_plans(matches: Matches, start: Plans, games: int) -> dict[int, Plans]:
    """By seat: its plan that did best against the replies to it, with those replies."""
    seats = len(start)
    answered: dict[int, list[Plans]] = {seat: [] for seat in range(seats)}
    plans = start
    last = ROUNDS * seats + 1
    for step in range(last + 1):
        seat = step % seats
        if step >= seats - 1:  # every other side has now replied to its plan
            answered[seat].append(plans)
        if step < last:
            plans = _best_reply(matches, plans, seat, games)
    return {seat: max(found, key=lambda each: _score_of(matches, each, seat)) for seat, found in answered.items()}


def _score_of(matches: Matches, plans: Plans, seat: int) -> float:
    """In the games so far."""
    return matches.tallies[plans].score(matches.scenario.players[seat]).value


def _best_reply(matches: Matches, now: Plans, seat: int, games: int) -> Plans:
    """Every plan gets a few games, and the most promising get more. The one that it has is in every heat."""

    def race(runners: list[Plans], share: float, going_on: int) -> list[Plans]:
        runners = list(dict.fromkeys([now, *runners]))
        heat = max(2, round(games * share))
        matches.play(runners, heat)
        return sorted(runners, key=lambda each: -_early_score(matches, each, seat, heat))[:going_on]

    scenario = matches.scenario
    side = scenario.players[seat]
    first, second, last = HEATS
    runners = race([with_plan(now, seat, plan) for plan in _plans_for(scenario, side)], first, INTO_THE_SECOND_HEAT)
    flanking = (each[seat] for each in runners if each[seat].manner is not Manner.HEADLONG)
    if plan := next(flanking, None):
        runners += [with_plan(now, seat, plan._replace(flank=flank)) for flank in _flanks_of(scenario, side)]
    return race(race(runners, second, INTO_THE_LAST_HEAT), last, 1)[0]


def _early_score(matches: Matches, plans: Plans, seat: int, games: int) -> float:
    """Over just the seeds that every plan in the heat has played."""
    scores = list(matches.scores(plans, matches.scenario.players[seat]).values())
    return fmean(scores[:games]) if scores else 0.0


def _plans_for(scenario: Scenario, side: int) -> Iterator[GamePlan]:
    party = scenario.sides[side]
    ways: list[int | None] = [None]
    if len(party.victory) + bool(party.points) > 1:
        ways += range(1, len(party.victory) + 1)
    for way in ways:
        yield from (GamePlan(way, manner) for manner in (None, *Manner))
    if party.aims:
        yield from (GamePlan(FIGHT, manner) for manner in (None, Manner.WAIT, Manner.HEADLONG))


def _flanks_of(scenario: Scenario, side: int) -> tuple[str, str]:
    """Those to either hand, as it faces the enemy."""
    ours = [model.at for model in scenario.sides[side].models]
    theirs = [model.at for each in scenario.opponents(side) for model in scenario.sides[each].models]
    across, down = (abs(fmean(at[axis] for at in ours) - fmean(at[axis] for at in theirs)) for axis in (0, 1))
    return ("north", "south") if across >= down else ("west", "east")
