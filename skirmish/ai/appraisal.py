"""How good a table is for one side: who menaces whom, under the light as it would be."""

from typing import NamedTuple

import numpy as np

from skirmish.ai.stakes import Stakes
from skirmish.ai.ways import Goal
from skirmish.engine.light import Grade, Level, Result
from skirmish.geometry.jit import Floats, Records, inner, kernel
from skirmish.geometry.shapes import SLACK
from skirmish.rules.light.survey import Outlook


class Temper(NamedTuple):
    """Weights on the scale of `stakes`."""

    menace: float = 0.27  # on what we could do next turn
    caution: float = 0.85  # on what they could do first
    spread: float = 0.12  # on attacks by models that the best turn would leave idle
    approach: float = 1.65  # on an attack that needs a Move first
    leader: float = 0.72  # extra worth for each friend that a model brings into a turn
    lit: float = 0.025  # for each friend who can see where it is going; more in the deep dark
    stride: float = 0.024  # for an inch towards the enemy
    errand: float = 0.06  # for an inch towards an objective
    fall: float = 0.54  # the cost of a failed test on the move
    rise: float = 1.05  # on getting up and rallying
    threat: float = 0.55  # extra worth for the harm that a target could do
    hold: float = 1.3  # on holding or contesting ground at the end of a round

    def pace(self, goal: Goal | None) -> float:
        """The worth of an inch towards it."""
        return self.errand * goal.errand if goal and goal.errand else self.stride


class Appraisal(NamedTuple):
    """Each by spot."""

    value: Floats
    danger: Floats
    attack: Floats  # then by model: the best that one action of it could do
    turns: Floats  # and the best that two could
    peril: Floats  # the worst that an enemy's two could do to it


def appraise(outlook: Outlook, stakes: Stakes, side: int, temper: Temper) -> Appraisal:
    return Appraisal._make(_menace(outlook.lit, outlook.sights, stakes, side, temper))


@kernel
def _menace(lit: Records, sights: Records, stakes: Stakes, us: int, temper: Temper) -> tuple[Floats, ...]:
    """The harm in each side's best turn: one model's two actions, or a leader's and its best followers'."""
    spots, n = lit.shape
    menace, lit_share, attack = np.zeros((2, spots)), np.zeros((2, spots)), np.zeros((spots, n))
    all_turns, engaged, sides = np.zeros((spots, n)), np.zeros(n, np.bool_), stakes.sides
    peril = np.zeros((spots, n))
    for k in range(spots):
        turns = all_turns[k]
        for a in range(n):
            engaged[a] = False
            for b in range(n):
                sight = sights[k, a, b]
                engaged[a] |= sides[a] != sides[b] and sight.distance <= SLACK and sight.result != Result.BLOCKED
        for a in range(n):
            turns[a] = total = 0.0
            for b in range(n):
                if sides[b] != sides[a]:
                    now, whole = _threat(sights[k, a], lit[k], a, b, engaged, stakes, temper)
                    attack[k, a], turns[a], total = max(attack[k, a], now), max(turns[a], whole), total + whole
                    peril[k, b] = max(peril[k, b], whole)
            menace[sides[a], k] += temper.spread * (turns[a] + 0.4 * total)
            if lit[k, a].grade != Grade.DARK:
                lit_share[sides[a], k] += 2.5 if lit[k, a].level >= Level.UTTER_BLACKNESS else 1.0
        for side in range(2):
            menace[side, k] += _best_turn(sights[k], side, turns, stakes)
    danger = temper.caution * menace[1 - us]
    return temper.menace * menace[us] - danger + temper.lit * lit_share[us], danger, attack, all_turns, peril


@inner
def _threat(
    sights: Records, lit: Records, a: int, b: int, engaged: Records, stakes: Stakes, temper: Temper
) -> tuple[float, float]:
    """What a could do to b with one action from where it stands, and with two."""
    sight, move, reach, now, whole = sights[b], stakes.moves[a], stakes.ranges[a], 0.0, 0.0
    is_met = lit[b].felt != Grade.DARK and lit[b].level >= stakes.meets_from[b] and not engaged[b]
    charge = stakes.met_charges[a, b] if is_met else stakes.charges[a, b]
    if sight.result != Result.BLOCKED and sight.distance <= move:
        now, whole = charge, 1.4 * charge
    elif sight.distance <= 1.9 * move and not engaged[a]:
        whole = temper.approach * charge
    if reach > 0 and not engaged[a] and not engaged[b]:
        shot = stakes.shots[a, b, sight.cover, sight.save]
        can_aim = sight.result < Result.HIDDEN and (lit[a].felt != Grade.DARK or lit[a].level < stakes.too_dark[a])
        if can_aim and sight.distance <= reach:
            now, whole = max(now, shot), max(whole, 1.85 * shot)
        elif sight.distance <= reach + move:
            whole = max(whole, temper.approach * shot * (1.0 if can_aim else 0.3))
    weight = 1 + temper.leader * stakes.followers[b]
    return now * weight, whole * weight


@inner
def _best_turn(sights: Records, side: int, turns: Floats, stakes: Stakes) -> float:
    best = 0.0
    for a in range(len(turns)):
        if stakes.sides[a] == side:
            first = second = 0.0
            for f in range(len(turns) if stakes.followers[a] else 0):
                if f != a and stakes.sides[f] == side and sights[a, f].distance <= stakes.close:
                    first, second = max(first, turns[f]), max(second, min(first, turns[f]))
            best = max(best, turns[a] + 0.85 * first + 0.7 * second * (stakes.followers[a] > 1))
    return best
