"""How a side loses the games of a playtest, and what kind of change would help it."""

from enum import Enum, auto
from typing import NamedTuple

from skirmish.playtest.pace import Win
from skirmish.playtest.tally import Tally

OFTEN_BEATEN = 1 / 3  # of its defeats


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


def first_cure(tally: Tally, side: int) -> Cure:
    """Time and a head start are of little use to a side that often loses the fight, so that is mended first."""
    troubles = troubles_of(tally, side)
    if any(each.cure is Cure.A_FAIRER_FIGHT and each.share >= OFTEN_BEATEN for each in troubles):
        return Cure.A_FAIRER_FIGHT
    return troubles[0].cure
