"""How good a table is for one side: who menaces whom, under the light as it would be."""

from typing import NamedTuple

import numpy as np

from skirmish.ai.approach import Destination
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


class Temper(NamedTuple):
    """Weights on the scale of `matchups`."""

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

    def pace(self, destination: Destination | None) -> float:
        """The worth of an inch towards it."""
        return self.errand * destination.urgency if destination and destination.urgency else self.stride


class Appraisal(NamedTuple):
    """How the table stands for one side. Each array is by spot."""

    value: Floats
    danger: Floats
    attack: Floats  # then by model: the best that one action of it could do
    turns: Floats  # and the best that all its actions could
    peril: Floats  # the worst that an enemy's actions could do to it


def appraise(outlook: Outlook, matchups: Matchups, side: int, temper: Temper) -> Appraisal:
    """How good the table would be for that side, at each spot of the outlook."""
    return Appraisal._make(_menace(outlook.lit, outlook.sights, matchups, side, temper))


@kernel
def _menace(lit: Records, sights: Records, matchups: Matchups, us: int, temper: Temper) -> tuple[Floats, ...]:
    """The harm in each side's best turn: one model's actions, or a leader's and its best followers'."""
    spots, n = lit.shape
    side_count = matchups.side_count
    menace = np.zeros((side_count, spots))
    lit_share = np.zeros((side_count, spots))
    attack = np.zeros((spots, n))
    best_followers = np.zeros(n)
    all_turns = np.zeros((spots, n))
    engaged = np.zeros(n, np.bool_)
    sides = matchups.sides
    peril = np.zeros((spots, n))
    for k in range(spots):
        turns = all_turns[k]
        for a in range(n):
            engaged[a] = False
            for b in range(n):
                sight = sights[k, a, b]
                engaged[a] |= matchups.hostile[a, b] and sight.distance <= SLACK and sight.result != Result.BLOCKED
        for a in range(n):
            turns[a] = total = 0.0
            for b in range(n):
                if matchups.hostile[a, b] and (sides[a] == us or sides[b] == us):
                    now, whole = _threat(sights[k, a], lit[k], a, b, engaged, matchups, temper)
                    attack[k, a] = max(attack[k, a], now)
                    turns[a] = max(turns[a], whole)
                    total = total + whole
                    peril[k, b] = max(peril[k, b], whole)
            menace[sides[a], k] += temper.spread * (turns[a] + 0.4 * total)
            if lit[k, a].grade != Grade.DARK:
                lit_share[sides[a], k] += 2.5 if lit[k, a].level >= Level.UTTER_BLACKNESS else 1.0
        for side in range(side_count):
            menace[side, k] += _best_turn(sights[k], side, turns, matchups, best_followers)
    danger = np.zeros(spots)
    for side in range(side_count):
        if side != us:
            danger += temper.caution * menace[side]
    return temper.menace * menace[us] - danger + temper.lit * lit_share[us], danger, attack, all_turns, peril


@inner
def _threat(
    sights: Records, lit: Records, a: int, b: int, engaged: Records, matchups: Matchups, temper: Temper
) -> tuple[float, float]:
    """What a could do to b with one action from where it stands, and with all its actions."""
    sight = sights[b]
    move = matchups.moves[a]
    gun_range = matchups.ranges[a]
    now = 0.0
    whole = 0.0
    more = matchups.actions - 1
    is_met = lit[b].felt != Grade.DARK and lit[b].level >= matchups.meets_from[b] and not engaged[b]
    charge = matchups.met_charges[a, b] if is_met else matchups.charges[a, b]
    if sight.result != Result.BLOCKED and sight.distance <= move:
        now = charge
        whole = (1 + FIGHTING_ON * more) * charge
    elif sight.distance <= (1 + ANOTHER_MOVE * more) * move and not engaged[a]:
        whole = temper.approach * charge
    if gun_range > 0 and not engaged[a] and not engaged[b]:
        shot = matchups.shots[a, b, sight.cover, sight.save]
        can_aim = sight.result < Result.HIDDEN and (lit[a].felt != Grade.DARK or lit[a].level < matchups.too_dark[a])
        if can_aim and sight.distance <= gun_range:
            now = max(now, shot)
            whole = max(whole, (1 + ANOTHER_SHOT * more) * shot)
        elif sight.distance <= gun_range + more * move and more:
            whole = max(whole, temper.approach * shot * (1.0 if can_aim else 0.3))
    weight = 1 + temper.leader * matchups.followers[b]
    return now * weight, whole * weight


@inner
def _best_turn(sights: Records, side: int, turns: Floats, matchups: Matchups, best_followers: Floats) -> float:
    """The most harm in one model's actions and its best followers'. `best_followers` is room to work in."""
    best = 0.0
    for a in range(len(turns)):
        if matchups.sides[a] != side:
            continue
        places = min(matchups.followers[a], len(turns))
        best_followers[:places] = 0.0
        for f in range(len(turns) if places else 0):
            if f != a and matchups.sides[f] == side and sights[a, f].distance <= matchups.close:
                harm = turns[f]
                for place in range(places):  # they stay in order, the best first
                    best_followers[place], harm = max(best_followers[place], harm), min(best_followers[place], harm)
        total = turns[a]
        for place in range(places):
            total += FOLLOWER_SHARES[min(place, 1)] * best_followers[place]
        best = max(best, total)
    return best
