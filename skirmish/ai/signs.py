"""The figures by which a choice is judged. Each comes from the rules, and `temper` says what it is worth.

A choice is one row of changes: its own, then those to each side's `Force`, then those to its model's `Lot`.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from skirmish.ai.threats import Force, Lot


class Change(IntEnum):
    """What a choice is, and what it does."""

    NOTHING = 0  # the model, or the side, does no more
    NOMINATE = auto()
    ADVANCE = auto()
    MOVE = auto()
    SHOOT = auto()
    AIM = auto()
    CHARGE = auto()
    FIGHT = auto()
    GUARD = auto()
    HIDE = auto()
    RECOVER = auto()
    ERRAND = auto()
    LIGHT = auto()
    DOUSE = auto()
    THROW = auto()
    HAND_OVER = auto()
    TRIED = auto()  # an ability, or an action that is known only by its outcomes

    HARM = auto()
    HARM_TO_THREAT = auto()  # the same, times the harm that the target could do
    HARM_TO_LEADER = auto()
    HARM_TO_STAKE = auto()
    HARM_TO_HOLDER = auto()
    HARM_IN_A_CROWD = auto()  # times the friends who would see it removed
    HARM_TO_FALLEN = auto()
    HARM_TO_LAST = auto()  # times how nearly that would defeat its side
    HURT = auto()  # the harm to its own side, as in a fight that it picks
    HURT_TO_LEADER = auto()
    HURT_TO_STAKE = auto()
    PINS = auto()  # an enemy in a fight, times its stake
    FOR_FRIENDS = auto()  # the harm that it opens up to those who have yet to act in this turn
    PROGRESS = auto()
    RECOVERY = auto()
    RECOVERY_OF_LEADER = auto()
    RECOVERY_OF_LAST = auto()  # from face-down, times how nearly its side is defeated
    RECOVERY_IN_PERIL = auto()
    BENEFIT = auto()
    NOISE = auto()
    SPENT = auto()  # a light or a use that cannot be had again, times how long it would be missed
    FLAME_LOST = auto()  # where the goals need one
    TURNS_TAKEN = auto()  # beyond this one

    # What a second action could then do. These are 0 if the model has none to spare.
    THEN_HARM = auto()
    THEN_HARM_TO_STAKE = auto()
    THEN_OTHER = auto()
    THEN_MOVE = auto()  # in merit

    RISK_TO_WORTH = auto()  # of failing a test on the way
    RISK_TO_STAKE = auto()
    RISK_TO_HEADWAY = auto()  # the same, times the merit of a Move towards its errand
    HELD_FAST = auto()
    BACKTRACK = auto()
    TOWARDS_ERRAND = auto()
    URGENTLY = auto()
    CHASING = auto()  # the same, where the errand is to attack someone
    ARRIVES = auto()
    AT_ITS_POST = auto()  # the same, where standing there is the errand
    TOWARDS_OTHER = auto()
    TOWARDS_ENEMY = auto()
    TOWARDS_STAKE = auto()  # towards the enemy that the race turns on, times its stake
    IMPATIENTLY = auto()  # towards the errand or else the enemy, times how hard the clock presses
    TURNS_SAVED = auto()
    IN_TIME = auto()  # how much likelier that makes it to be done first
    NEARER_TO_WINNING = auto()
    AT_HAND = auto()  # the same, for a win that is only a turn or two off
    GROUND = auto()
    UNNOTICED = auto()
    TO_THE_FLANK = auto()  # in merit, as its opening has it

    # For a leader or an Advance: the merit of what those in the band could each do.
    BAND_BEST = auto()
    BAND_OTHERS = auto()


class Side(NamedTuple):
    """One side of the game."""

    strength: float  # the log of what its models are worth as they stand
    standing: float
    last_few: float
    fallen: float
    leader: float
    fallen_leader: float
    guns: float
    deadliness: float
    coming: float  # the share of its strength that is in reserve
    coming_soon: float
    has_a_task: float
    is_waiting: float
    wants_ground: float
    holds_ground: float
    wins_now: float
    wins_soon: float
    time_to_spare: float
    in_time: float
    stake: float


class Clock(NamedTuple):
    """The game as a whole, for the side to act."""

    lead: float  # in the race to win
    ending_now: float
    ending_soon: float
    ahead: float  # if time were up now
    points_ahead: float
    goes_last: float
    impatience: float
    darkness: float
    darkening: float
    lights_failing: float
    all_act: float
    by_turns: float
    advancing: float
    actions_in_hand: float
    attacks_in_hand: float
    alarm_cost: float
    unaware: float  # the share of its own that cannot yet act
    unseen: float
    hunted: float  # by some side that plays itself


_FORCE_NAMES = [f"{whose} {each.name.lower()}" for whose in ("our", "their") for each in Force]
NAMES = [*(each.name.lower() for each in Change), *_FORCE_NAMES, *(f"its {each.name.lower()}" for each in Lot)]
WIDTH = len(NAMES)
FORCES_CHANGED = slice(len(Change), len(Change) + len(_FORCE_NAMES))
LOT_CHANGED = slice(FORCES_CHANGED.stop, WIDTH)
ON_FOOT = slice(Change.TOWARDS_ERRAND, Change.AT_HAND + 1)  # all that is gained by getting somewhere
RACE = slice(Change.TURNS_SAVED, Change.AT_HAND + 1)
