"""What to change, from the figures of a playtest."""

from enum import Enum, auto
from typing import NamedTuple

from skirmish.engine.light import Level
from skirmish.playtest.moments import SHOTS
from skirmish.playtest.pace import Win
from skirmish.playtest.tally import Tally
from skirmish.playtest.verdict import Finding, finding_of

MOST_SENTENCES = 3
A_FEW_FALLS = 10  # fewer say nothing of their causes
A_CHIEF_CAUSE = 0.35  # of a side's losses
MANY = 0.6
MOSTLY = 0.8
A_TELLING_FIRST_TURN = 0.6


class Cure(Enum):
    """A kind of change that would help the side which is behind."""

    MORE_TIME = auto()
    A_LONGER_TASK = auto()
    A_FAIRER_FIGHT = auto()


CURES = {Win.CLOCK: Cure.MORE_TIME, Win.TASK: Cure.A_LONGER_TASK, Win.FIGHT: Cure.A_FAIRER_FIGHT}


class Trouble(NamedTuple):
    """One way in which a side loses."""

    cure: Cure
    share: float  # of its defeats
    rounds: float  # that those games lasted


def troubles_of(tally: Tally, side: int) -> list[Trouble]:
    """The commonest first."""
    workings = tally.workings
    others = [each for each in tally.rivals if each != side]
    defeats = sum(map(tally.count, others))
    found = []
    for win, cure in CURES.items():
        if games := sum(workings.wins[each, win] for each in others):
            rounds = sum(workings.rounds_to_win[each, win] for each in others)
            found.append(Trouble(cure, games / defeats, rounds / games))
    return sorted(found, key=lambda each: -each.share)


def advice(tally: Tally) -> list[str]:
    """A few sentences, the most useful first. There are none until enough games have been played to tell."""
    finding = finding_of(tally)
    if finding is Finding.STALLED:
        return [
            "Give each side a way to the enemy or to its goal, time enough to get there, and a reason to go.",
            "Watch a stalled game to see where they stop.",
        ]
    found = []
    if finding in (Finding.LEANS, Finding.UNFAIR):
        ahead, behind = max(tally.rivals, key=tally.count), min(tally.rivals, key=tally.count)
        found += [_on_how_it_loses(tally, behind, ahead), _on_its_losses(tally, behind), _on_its_light(tally, behind)]
    elif finding is Finding.FAIR:
        found.append("The score needs no change.")
    found += [_on_going_first(tally), _on_needless_goals(tally)]
    return [each for each in found if each][:MOST_SENTENCES]


def _on_how_it_loses(tally: Tally, behind: int, ahead: int) -> str:
    loser, winner = tally.rivals[behind], tally.rivals[ahead]
    cure, share, rounds = troubles_of(tally, behind)[0]
    start = f"Of the defeats of {loser}, {share:.0%}"
    if cure is Cure.MORE_TIME:
        return f"{start} are to the clock, so give it another round or two, or start it nearer its goal."
    if cure is Cure.A_LONGER_TASK:
        return (
            f"{start} come when {winner} does what it came for, in about round {rounds:.0f}, "
            f"so start {winner} farther off or ask more of it."
        )
    return f"{start} come from losing the fight, in about round {rounds:.0f}, so strengthen it or weaken {winner}."


def _on_its_losses(tally: Tally, side: int) -> str:
    causes = tally.workings.causes(side)
    losses = sum(count for _, count in causes)
    if losses < A_FEW_FALLS or causes[0][1] < A_CHIEF_CAUSE * losses or len(causes) < 2:
        return ""
    cause, count = causes[0]
    return f"Of its losses, {count / losses:.0%} are to {cause}, so that is the first thing to tone down."


def _on_its_light(tally: Tally, side: int) -> str:
    losses = sum(count for _, count in tally.workings.causes(side))
    falls = tally.workings.falls.items()
    shot_in_the_light = sum(
        n for fall, n in falls if fall.side == side and fall.was_lit and fall.cause.startswith(SHOTS)
    )
    if losses < A_FEW_FALLS or shot_in_the_light < MANY * losses or Level.DAYLIGHT in tally.levels:
        return ""
    return f"Of the models that it loses, {shot_in_the_light / losses:.0%} are shot while lit, so cover would help it."


def _on_going_first(tally: Tally) -> str:
    first = tally.first_turn
    if len(tally.rivals) != 2 or len(tally.scenario.players) != 2 or not tally.finished:
        return ""
    if first.low > 0.5 and first.value > A_TELLING_FIRST_TURN:
        return (
            f"Whoever goes first scores {first.value:.0%}, so put the prize more than one turn's run from either side."
        )
    if first.high < 0.5 and first.value < 1 - A_TELLING_FIRST_TURN:
        return f"Whoever goes first scores only {first.value:.0%}, so give cover to the side that must step out first."
    return ""


def _on_needless_goals(tally: Tally) -> str:
    for side, name in tally.rivals.items():
        has_a_task = any(way.is_a_task for way in tally.scenario.sides[side].victory)
        wins = tally.count(side)
        by_its_task = tally.workings.wins[side, Win.TASK]
        if has_a_task and wins >= 2 * A_FEW_FALLS and by_its_task <= (1 - MOSTLY) * wins:
            return f"Only {by_its_task / wins:.0%} of the wins of {name} come by its task, so make that quicker to do."
    return ""
