"""Grit itself: how much a model has, what a wound takes, and how far the rest can buy it down."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from skirmish.engine.attacks import Attack, Harm
from skirmish.engine.game import Game
from skirmish.engine.hooks import Gauge
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.home import tables
from skirmish.rules.core.changes import set_count
from skirmish.rules.core.odds import wound_odds
from skirmish.rules.grit.settings import MOST_GRIT, STARTING_GRIT

GRIT = "Grit"
LIMB = "Limb"
TABLES = tables("grit")
BLEEDS = 3
CRIPPLES = 4
MORTAL = 5
DEATH = 6
SPENT = "spent"  # a trait of one too tired to have more than half
# What the advice takes each severity to cost, and a point of Grit to be worth.
COSTS = (0.0, 0.1, 0.12, 0.3, 0.55, 0.92, 1.0)
A_POINT = 0.06

A_USUAL_WOUND = 2  # points of Grit


def full_grit(game: Game, model: Model) -> int:
    """The most that it can have, by its Wounds. Half of that, rounded up, if it is spent."""
    full = min(game[MOST_GRIT], game[STARTING_GRIT] + game.scenario.recruits[model.id].profile.wounds - 1)
    return -(-full // 2) if model.has(SPENT) else full


def fill_grit(game: Game) -> None:
    """Each model starts with full Grit, unless it comes with less."""
    for model in game.models.values():
        model.counts[GRIT] = min(max(model.counts.get(GRIT, 99), 0), full_grit(game, model))


def grit_left(game: Game, model: Model) -> Gauge:
    """What it has now, out of its full Grit."""
    return Gauge(GRIT, model.counts.get(GRIT, 0), full_grit(game, model))


def sleep_it_off(game: Game, model: Model) -> None:
    """After a meal and a night's sleep."""
    full = full_grit(game, model)
    if model.counts[GRIT] < full:
        now = min(full, model.counts[GRIT] + -(-full // 2))
        set_count(game, model, GRIT, now, say("{} sleeps, and has {} Grit.", model, now))


def damage_dice(weapon_damage: int) -> tuple[int, bool]:
    """How many, and whether the best is kept."""
    row = TABLES["damage"][min(max(weapon_damage, 0), len(TABLES["damage"]) - 1)]
    return row["dice"], row["keep"] == "best"


def compulsory(damage: int, grit: int) -> int:
    """The Grit that a wound must take: half the damage, rounded up, or all that is left."""
    return min(grit, -(-damage // 2))


def buy_downs(damage: int, grit: int) -> list[int]:
    """The further points that can be spent, the best advised first."""
    left = grit - compulsory(damage, grit)

    def cost(steps: int) -> float:
        severity = damage - steps
        bleeds_dry = BLEEDS <= severity < MORTAL and left == steps
        total = COSTS[severity] + A_POINT * steps
        return total + 0.15 if bleeds_dry else total

    return sorted(range(min(left, damage - -(-damage // 2)) + 1), key=cost)


class Grit(NamedTuple):
    """Its odds suppose that each wound is bought down as advised."""

    armour: int
    points: int

    @classmethod
    def of(cls, game: Game, model: Model) -> "Grit":
        """The model's toughness as it stands now."""
        return cls(model.armour, model.counts[GRIT])

    @property
    def spare(self) -> int:
        """About how many wounds it can take and stay up: its armour, and one for every 3 Grit."""
        return self.armour + self.points // 3

    @property
    def felling_roll(self) -> str:
        """The roll for an arm or a leg, which only a crippling or mortal wound brings."""
        return LIMB

    def harm(self, attack: Attack) -> Harm:
        """The odds that the attack's worst wound kills, cripples, or does less."""
        removed = felled = scratches = Fraction(0)
        for wounds, odds in enumerate(wound_odds(attack)):
            for worst, chance in _worst(max(0, wounds - self.armour), self.points, attack.damage):
                if worst == DEATH:
                    removed += odds * chance
                elif worst >= CRIPPLES:
                    felled += odds * chance
                else:
                    scratches += odds * chance * Fraction(min(2 * wounds, 3), 2)
        return Harm(removed, felled, scratches)

    @property
    def felled_words(self) -> str:
        """What to call being felled, beside the odds."""
        return "Crippled or dying"

    def scratched(self, model: Model) -> Model:
        """A copy of the model after a usual wound, which costs armour if it has any, or else Grit."""
        if model.armour:
            return replace(model, armour=model.armour - 1)
        return replace(model, counts=model.counts | {GRIT: max(0, self.points - A_USUAL_WOUND)})


@cache
def _worst(wounds: int, grit: int, weapon_damage: int) -> tuple[tuple[int, Fraction], ...]:
    """The chance of each severity being the worst of so many wounds."""
    import icepool  # as in `odds`

    if not wounds:
        return ((0, Fraction(1)),)
    dice, keeps_best = damage_dice(weapon_damage)
    found = dict.fromkeys(range(DEATH + 1), Fraction(0))
    die = icepool.d6.highest(dice) if keeps_best else icepool.d6.lowest(dice)
    for damage in range(1, DEATH + 1):
        steps = buy_downs(damage, grit)[0]
        for later, chance in _worst(wounds - 1, grit - compulsory(damage, grit) - steps, weapon_damage):
            found[max(damage - steps, later)] += Fraction(die.probability(damage)) * chance
    return tuple(found.items())


def regain_grit(game: Game, model: Model, amount: int) -> None:
    """No more than it began with."""
    now = min(full_grit(game, model), model.counts[GRIT] + amount)
    set_count(game, model, GRIT, now, say("{} has {} Grit.", model, now))
