"""Who could do what to whom next turn, under the light as it would be."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from skirmish.ai.matchups import Matchups
from skirmish.engine.light import Grade, Level, Result
from skirmish.geometry.jit import Floats, Records, inner, kernel
from skirmish.geometry.shapes import SLACK
from skirmish.rules.light.survey import Outlook

# What each action after the first adds, beside the first.
FIGHTING_ON = 0.4
ANOTHER_MOVE = 0.9
ANOTHER_SHOT = 0.85
FOLLOWER_SHARES = 0.85, 0.7  # of what the best follower could do, and each one after it
MAY_FIND_A_LINE = 0.35  # an attack that needs a Move, on a target that cannot be aimed at yet
FELLING = 1.5  # the chance that an attack fells a model, beside the share of its worth that it takes
A_FEW = 3.0  # models, by which a count is brought to about 1


class Force(IntEnum):
    """How one side stands. The first five are the harm in its best turn."""

    TURN = 0
    TURN_UNMOVED = 1
    TURN_UNSIGHTED = 2  # on those that it must first find a line to
    TURN_ON_LEADERS = 3
    TURN_ON_STAKES = 4  # on those that the goals turn on
    ALL_ATTACKS = 5
    SURE_FOOTED = 6  # its models that can see where they go; more in the deep dark
    FOLLOWING = 7  # the most that a leader could bring into a turn
    TOGETHER = 8  # pairs of friends within Close


class Lot(IntEnum):
    """How one model stands. The first five are the harm in its own actions, and match those of `Force`."""

    TURN = 0
    TURN_UNMOVED = 1
    TURN_UNSIGHTED = 2
    TURN_ON_LEADERS = 3
    TURN_ON_STAKES = 4
    ATTACK = 5  # with one action
    ATTACK_ON_STAKES = 6
    PERIL = 7  # the worst that one enemy's actions could do to it
    PERIL_UNMOVED = 8
    PERIL_UNSIGHTED = 9
    ENGAGED = 10
    DIM = 11
    BRIGHT = 12
    DEEP_DARK = 13
    ENEMY_NEAR = 14
    ENEMY_ABOUT = 15
    WATCHERS = 16
    FRIENDS = 17
    LED = 18


TURNS = 5
FORCE_SIZE = len(Force)
LOT_SIZE = len(Lot)


class Threats(NamedTuple):
    """Each array is by spot."""

    forces: Floats  # then ours and theirs, then by `Force`
    lots: Floats  # then by model in the survey's order, then by `Lot`


def threats(outlook: Outlook, matchups: Matchups, stakes: Floats, side: int, waits: bool) -> Threats:
    """As that side sees them, at each spot of the outlook. If it `waits`, the enemy's turn comes before its own."""
    return Threats._make(_threats(outlook.lit, outlook.sights, matchups, stakes, side, waits))


@kernel
def _threats(
    lit: Records, sights: Records, matchups: Matchups, stakes: Floats, us: int, waits: bool
) -> tuple[Floats, Floats]:
    spots, n = lit.shape
    forces = np.zeros((spots, 2, FORCE_SIZE))
    lots = np.zeros((spots, n, LOT_SIZE))
    best_followers = np.zeros(n)
    sides = matchups.sides
    for k in range(spots):
        lot = lots[k]
        for a in range(n):
            _surroundings(sights[k, a], lit[k], a, matchups, lot[a])
        for a in range(n):
            force = forces[k, int(sides[a] != us)]
            for b in range(n):
                if matchups.hostile[a, b] and (sides[a] == us or sides[b] == us):
                    force[Force.ALL_ATTACKS.value] += _threat(sights[k, a], lit[k], a, b, matchups, stakes, lot) / A_FEW
            if lit[k, a].felt != Grade.DARK:
                force[Force.SURE_FOOTED.value] += (1.0 if lit[k, a].level >= Level.UTTER_BLACKNESS else 0.4) / A_FEW
            following = min(matchups.followers[a], A_FEW * lot[a, Lot.FRIENDS.value]) / 2
            force[Force.FOLLOWING.value] = max(force[Force.FOLLOWING.value], following)
            force[Force.TOGETHER.value] += lot[a, Lot.FRIENDS.value] / n
        for a in range(n if waits else 0):
            if sides[a] == us:
                lot[a, :TURNS] *= math.exp(-FELLING * lot[a, Lot.PERIL.value] / matchups.worths[a])
        for side in range(matchups.side_count):
            for turn in range(TURNS):
                forces[k, int(side != us), turn] += _best_turn(sights[k], side, lot, turn, matchups, best_followers)
    return forces, lots


@inner
def _surroundings(sights: Records, lit: Records, a: int, matchups: Matchups, lot: Floats) -> None:
    """Fill in its light and its company."""
    nearest = math.inf
    for b in range(len(sights)):
        sight = sights[b]
        if matchups.hostile[a, b]:
            nearest = min(nearest, sight.distance)
            if sight.distance <= SLACK and sight.result != Result.BLOCKED:
                lot[Lot.ENGAGED.value] = 1.0
        elif b != a and matchups.sides[b] == matchups.sides[a] and sight.distance <= matchups.close:
            lot[Lot.FRIENDS.value] = min(2.0, lot[Lot.FRIENDS.value] + 1 / A_FEW)
            lot[Lot.LED.value] = max(lot[Lot.LED.value], matchups.followers[b] / 2)
    lot[Lot.ENEMY_NEAR.value] = math.exp(-nearest / 5)
    lot[Lot.ENEMY_ABOUT.value] = math.exp(-nearest / 15)
    lot[Lot.DIM.value] = lit[a].grade == Grade.DIM
    lot[Lot.BRIGHT.value] = lit[a].grade == Grade.BRIGHT
    lot[Lot.DEEP_DARK.value] = lit[a].felt == Grade.DARK and lit[a].level >= Level.UTTER_BLACKNESS


@inner
def _threat(sights: Records, lit: Records, a: int, b: int, matchups: Matchups, stakes: Floats, lots: Floats) -> float:
    """Note what a could do to b in both their lots, and return the most that it could."""
    sight = sights[b]
    move = matchups.moves[a]
    gun_range = matchups.ranges[a]
    more = matchups.actions - 1
    is_free = not lots[a, Lot.ENGAGED.value]
    is_open = not lots[b, Lot.ENGAGED.value]
    attack = unmoved = after_a_move = unsighted = 0.0
    is_met = lit[b].felt != Grade.DARK and lit[b].level >= matchups.meets_from[b] and is_open
    charge = matchups.met_charges[a, b] if is_met else matchups.charges[a, b]
    if sight.result != Result.BLOCKED and sight.distance <= move:
        attack = charge
        unmoved = (1 + FIGHTING_ON * more) * charge
    elif sight.distance <= (1 + ANOTHER_MOVE * more) * move and is_free:
        if sight.result != Result.BLOCKED:
            after_a_move = charge
        else:
            unsighted = charge
    if gun_range > 0 and is_free and is_open:
        shot = matchups.shots[a, b, sight.cover, sight.save]
        can_aim = sight.result < Result.HIDDEN and (lit[a].felt != Grade.DARK or lit[a].level < matchups.too_dark[a])
        if can_aim and sight.distance <= gun_range:
            attack = max(attack, shot)
            unmoved = max(unmoved, (1 + ANOTHER_SHOT * more) * shot)
        elif sight.distance <= gun_range + more * move and more:
            if can_aim:
                after_a_move = max(after_a_move, shot)
            else:
                unsighted = max(unsighted, shot)
    turn = max(unmoved, after_a_move, MAY_FIND_A_LINE * unsighted)
    _at_least(lots[a], Lot.TURN.value, turn)
    _at_least(lots[a], Lot.TURN_UNMOVED.value, unmoved)
    _at_least(lots[a], Lot.TURN_UNSIGHTED.value, unsighted)
    _at_least(lots[a], Lot.TURN_ON_LEADERS.value, turn * matchups.followers[b] / 2)
    _at_least(lots[a], Lot.TURN_ON_STAKES.value, turn * stakes[b])
    _at_least(lots[a], Lot.ATTACK.value, attack)
    _at_least(lots[a], Lot.ATTACK_ON_STAKES.value, attack * stakes[b])
    _at_least(lots[b], Lot.PERIL.value, turn)
    _at_least(lots[b], Lot.PERIL_UNMOVED.value, unmoved)
    _at_least(lots[b], Lot.PERIL_UNSIGHTED.value, unsighted)
    if sight.result < Result.HIDDEN:
        lots[b, Lot.WATCHERS.value] = min(2.0, lots[b, Lot.WATCHERS.value] + 1 / A_FEW)
    return turn


@inner
def _at_least(lot: Floats, which: int, value: float) -> None:
    lot[which] = max(lot[which], value)


@inner
def _best_turn(sights: Records, side: int, lots: Floats, turn: int, matchups: Matchups, room: Floats) -> float:
    """The most harm of that kind in one model's actions and its best followers'. `room` is to work in."""
    best = 0.0
    for a in range(len(lots)):
        if matchups.sides[a] != side:
            continue
        if matchups.all_act:
            best += FOLLOWER_SHARES[1] * lots[a, turn]
            continue
        places = min(matchups.followers[a], len(lots))
        room[:places] = 0.0
        for f in range(len(lots) if places else 0):
            if f != a and matchups.sides[f] == side and sights[a, f].distance <= matchups.close:
                harm = lots[f, turn]
                for place in range(places):  # they stay in order, the best first
                    room[place], harm = max(room[place], harm), min(room[place], harm)
        total = lots[a, turn]
        for place in range(places):
            total += FOLLOWER_SHARES[min(place, 1)] * room[place]
        best = max(best, total)
    return best
