"""What each change is worth to a side. A rough guess is bent by learned leanings, to suit the game that it is in."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from skirmish.ai import signs
from skirmish.ai.signs import Clock, Side
from skirmish.geometry.jit import Floats

# In merit. A plain model is worth about 20, so that is the worth of harm that would remove one.
GUESS = {
    "move": -0.3, "light": -0.6, "douse": -0.2, "throw": -0.6, "hand_over": -1, "hide": -0.6, "guard": -0.8,
    "charge": 1.5,
    "harm": 17, "harm_to_threat": 20, "harm_to_leader": 28, "harm_to_stake": 60, "harm_to_holder": 26,
    "harm_in_a_crowd": 6, "harm_to_fallen": 2, "harm_to_last": 22, "for_friends": 22,
    "hurt": -19, "hurt_to_leader": -20, "hurt_to_stake": -40,
    "progress": 26, "recovery": 32, "recovery_of_leader": 42, "recovery_of_last": 20,
    "benefit": 20, "noise": -20,
    "spent": -8, "flame_lost": -12, "turns_taken": -2,
    "then_harm": 29, "then_harm_to_stake": 60, "then_other": 22, "then_move": 0.85,
    "risk_to_worth": -6, "risk_to_stake": -6, "risk_to_headway": -0.6, "held_fast": -2, "backtrack": -1,
    "urgently": 7, "towards_errand": 0.6, "chasing": 6, "arrives": 1.5, "towards_enemy": 0.8, "impatiently": 6,
    "turns_saved": 7, "towards_stake": 8, "pins": 8,
    "in_time": 34, "nearer_to_winning": 34, "at_hand": 40, "ground": 70, "at_its_post": 12, "unnoticed": 20,
    "to_the_flank": 1,
    "nominate": 3, "advance": -0.2, "band_best": 1, "band_others": 0.84,
    "our turn": 16, "our turn_unmoved": -2, "our turn_on_leaders": 8, "our turn_on_stakes": 10, "our all_attacks": 0.6,
    "our sure_footed": 3, "our following": 2.5,
    "their turn": -20, "their turn_unmoved": -5, "their turn_unsighted": 2, "their turn_on_leaders": -16,
    "their turn_on_stakes": -26, "their all_attacks": -2, "its deep_dark": -1,
}  # fmt: skip

# What a side that is about to lose, or is out of time, multiplies those worths by.
NO_TIME_FOR_CARE = 0.3
NO_TIME_TO_LOSE = 3.0


class Leaning(NamedTuple):
    """A way in which play can be bent. One step of it multiplies the worth of some changes, or adds to it."""

    changes: tuple[str, ...]
    times: float = 1.0
    plus: float = 0.0


def _times(factor: float, *changes: str) -> Iterator[Leaning]:
    return (Leaning(tuple(each.split(" + ")), times=factor) for each in changes)


def _plus(amount: float, *changes: str) -> Iterator[Leaning]:
    return (Leaning((each,), plus=amount) for each in changes)


LEANINGS = (
    *_times(2.2, "harm_to_threat", "harm_to_leader"),
    *_times(2.2, "harm_to_stake + then_harm_to_stake + our turn_on_stakes", "risk_to_worth + risk_to_stake"),
    *_times(2.2, "towards_enemy", "turns_saved", "in_time + nearer_to_winning", "ground"),
    *_times(2.2, "our turn + our turn_unmoved + our turn_on_leaders", "our all_attacks"),
    *_times(2.2, "our sure_footed", "their turn_on_leaders", "their turn_on_stakes", "their all_attacks"),
    *_times(2.0, "urgently + towards_errand", "impatiently", "progress", "recovery", "their turn + their turn_unmoved"),
    *_times(1.4, "then_harm", "then_move", "band_others", "harm"),
    *_plus(3.0, "advance", "nominate", "charge", "our following", "their turn_unsighted", "our turn_unmoved"),
    *_plus(5.0, "their turn_unmoved", "its peril", "harm_to_fallen", "recovery_in_peril", "douse", "throw"),
    *_plus(1.5, "towards_other", "our together", "its enemy_near"),
    *_times(2.5, "towards_stake", "pins", "chasing", "at_hand", "for_friends", "harm_in_a_crowd"),
    *_times(1.8, "hurt + hurt_to_leader + hurt_to_stake"),
    *_plus(1.5, "move", "its bright", "its deep_dark", "arrives"),
)
FARTHEST = 2.5  # steps of any leaning


def whim_of(**steps: float) -> Floats:
    """So many steps of the leaning that begins with each of those changes, and none of the rest."""
    firsts = [leaning.changes[0].replace(" ", "_") for leaning in LEANINGS]
    whim = np.zeros(len(LEANINGS))
    whim[[firsts.index(name) for name in steps]] = list(steps.values())
    return whim


class Circumstances(NamedTuple):
    """What the leanings go by. Each is about 0 in the usual game, and about 1 or -1 in one that is not."""

    always: float
    has_a_task: float
    must_stop_them: float
    fights_for_ground: float
    lead: float
    stronger: float
    our_guns: float
    their_guns: float
    our_leader: float
    their_leader: float
    darkness: float
    all_act: float


def circumstances(us: Side, them: Side, clock: Clock) -> Floats:
    """As an array, in the order of `Circumstances`."""
    found = Circumstances(
        always=1,
        has_a_task=2 * us.has_a_task - 1,
        must_stop_them=2 * them.has_a_task - 1,
        fights_for_ground=2 * us.wants_ground - 0.3,
        lead=1.5 * clock.lead,
        stronger=3 * (us.strength - them.strength),
        our_guns=3.5 * (us.guns - 0.7),
        their_guns=3.5 * (them.guns - 0.7),
        our_leader=2 * us.leader - 1.4,
        their_leader=2 * them.leader - 1.4,
        darkness=4 * (clock.darkness - 0.72),
        all_act=2.5 * (clock.all_act + clock.by_turns) - 0.5,
    )
    return np.array(found, float).clip(-2, 2)


def worths(leanings: Floats, pressure: float = 0.0, hurry: float = 0.0, last_chance: float = 0.0) -> Floats:
    """Of each change, for a side that has taken so many steps of each leaning. The rest are from `haste`."""
    steps = leanings.clip(-FARTHEST, FARTHEST)
    found = _GUESS * np.exp(steps @ _LOGS) + steps @ _ADDED
    found[_CAUTION] *= NO_TIME_FOR_CARE ** max(pressure, hurry)
    found[_GETTING_ON] *= NO_TIME_TO_LOSE**hurry
    found[_STOPPING_THEM] *= NO_TIME_TO_LOSE**last_chance
    return np.asarray(found)


_GUESS = np.zeros(signs.WIDTH)
_GUESS[[signs.NAMES.index(name) for name in GUESS]] = list(GUESS.values())
_BENT = np.array([[name in leaning.changes for name in signs.NAMES] for leaning in LEANINGS])
_LOGS = _BENT * np.log([[leaning.times] for leaning in LEANINGS])
_ADDED = _BENT * np.array([[leaning.plus] for leaning in LEANINGS])
_CAUTION = [name.startswith(("their ", "unnoticed", "noise")) and "stakes" not in name for name in signs.NAMES]
_GETTING_ON = [name in ("urgently", "progress", "turns_saved", "in_time", "at_hand") for name in signs.NAMES]
_STOPPING_THEM = [name.endswith(("harm_to_stake", "towards_stake", "pins", "chasing")) for name in signs.NAMES]
