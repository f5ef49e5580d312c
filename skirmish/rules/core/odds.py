"""Exact odds, read from the same steps that are rolled."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from skirmish.engine.attacks import Attack, Fighter, Step
from skirmish.engine.dice import Check, edge_of


class FightOdds(NamedTuple):
    """For the first of two fighters. What is left over is the chance of a tie."""

    wins: Fraction
    loses: Fraction


def chance(check: Check) -> Fraction:
    """Of passing, with any advantage or disadvantage."""
    once = Fraction(7 - check.need, 6)
    edge = edge_of(check.modifiers)
    return once ** (1 - edge) if edge <= 0 else 1 - (1 - once) ** (1 + edge)


def gets_through(step: Step) -> Fraction:
    """The chance that a die goes on to the next step: by a pass, or by a failed save."""
    return 1 - chance(step.check) if step.is_save else chance(step.check)


@cache
def wound_odds(attack: Attack) -> tuple[Fraction, ...]:
    """The chance of exactly no unsaved wounds, one, two, and so on."""
    import icepool  # not before the menu is up: it is slow to import

    each = Fraction(1)
    for step in attack.steps:
        each *= gets_through(step)
    wounds = attack.dice @ icepool.Die({1: each.numerator, 0: each.denominator - each.numerator})
    return tuple(Fraction(wounds.probability(count)) for count in range(attack.dice + 1))


def wound_chance(attack: Attack, at_least: int = 1) -> Fraction:
    """Of so many unsaved wounds or more, before armour."""
    return sum(wound_odds(attack)[at_least:], Fraction(0))


def fight_odds(one: Fighter, other: Fighter) -> FightOdds:
    """The chance that `one` outscores `other`, and the reverse. Priority settles a tie."""
    return _fight_odds((one.pool, other.pool), one.bonus - other.bonus, one.priority - other.priority)


@cache
def _fight_odds(pools: tuple[tuple[int, int], ...], lead: int, priority: int) -> FightOdds:
    import icepool

    d6 = icepool.d6
    best_dice = []
    for dice, edge in pools:
        keep = d6.lowest if edge < 0 else d6.highest
        best_dice.append(keep(1 + abs(edge)).highest(dice))
    ours, theirs = best_dice
    margin = ours - theirs + lead
    wins, loses, ties = (Fraction(margin.probability(sign, 0)) for sign in (">", "<", "=="))
    if priority > 0:
        wins += ties
    elif priority < 0:
        loses += ties
    return FightOdds(wins, loses)
