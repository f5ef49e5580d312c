"""How good a table is for one side: who menaces whom, under the light as it would be."""

from typing import NamedTuple

import numpy as np

from skirmish.ai.stakes import Stakes
from skirmish.engine.light import Grade, Level, Result
from skirmish.geometry.jit import Floats, Records, kernel
from skirmish.geometry.shapes import SLACK
from skirmish.rules.light.survey import Outlook


class Temper(NamedTuple):
    """Weights on the scale of `stakes`."""

    menace: float = 0.45  # on what we could do next turn
    caution: float = 0.8  # on what they could do first
    lit: float = 0.02  # for each friend who can see where it is going; more in the deep dark
    stride: float = 0.04  # for an inch towards the enemy
    errand: float = 0.07  # for an inch towards an objective
    fall: float = 0.45  # the cost of a failed test on the move


class Appraisal(NamedTuple):
    """Each by spot."""

    value: Floats
    danger: Floats
    attack: Floats  # then by model: the best that one action of it could do


def appraise(outlook: Outlook, stakes: Stakes, side: int, temper: Temper) -> Appraisal:
    menace, lit, attack = _menace(outlook.lit, outlook.sights, *stakes)
    danger = temper.caution * menace[1 - side]
    return Appraisal(temper.menace * menace[side] - danger + temper.lit * lit[side], danger, attack)


@kernel
def _menace(
    lit: Records, sights: Records, shots: Floats, charges: Floats, ranges: Floats, moves: Floats, sides: Floats
) -> tuple[Floats, Floats, Floats]:
    """Few models act in a turn, so a side's best attacker counts for most, and the rest for less."""
    spots, n = lit.shape
    menace, lit_share, attack = np.zeros((2, spots)), np.zeros((2, spots)), np.zeros((spots, n))
    best, engaged = np.zeros((2, 2)), np.zeros(n, np.bool_)
    for k in range(spots):
        for a in range(n):
            engaged[a] = False
            for b in range(n):
                sight = sights[k, a, b]
                engaged[a] |= sides[a] != sides[b] and sight.distance <= SLACK and sight.result != Result.BLOCKED
        best[0, 0] = best[0, 1] = best[1, 0] = best[1, 1] = 0.0
        for a in range(n):
            side, most, total = int(sides[a]), 0.0, 0.0
            for b in range(n):
                if sides[b] == side:
                    continue
                sight, now, soon = sights[k, a, b], 0.0, 0.0
                if sight.result != Result.BLOCKED and sight.distance <= moves[a]:
                    now = charges[a, b]
                elif sight.distance <= 1.8 * moves[a]:
                    soon = 0.45 * charges[a, b]
                if sight.result < Result.HIDDEN and not engaged[a] and not engaged[b]:
                    if sight.distance <= ranges[a]:
                        now = max(now, shots[a, b, sight.cover, sight.save])
                    elif ranges[a] > 0 and sight.distance <= ranges[a] + moves[a]:
                        soon = max(soon, 0.4 * shots[a, b, sight.cover, sight.save])
                attack[k, a], most, total = (max(attack[k, a], now), max(most, now, soon), total + max(now, soon))
            menace[side, k] += 0.25 * most + 0.08 * total
            best[side, 0], best[side, 1] = (max(best[side, 0], most), max(best[side, 1], min(best[side, 0], most)))
            if lit[k, a].grade != Grade.DARK:
                lit_share[side, k] += 2.5 if lit[k, a].level >= Level.UTTER_BLACKNESS else 1.0
        for side in range(2):
            menace[side, k] += 0.7 * best[side, 0] + 0.25 * best[side, 1]
    return menace, lit_share, attack
