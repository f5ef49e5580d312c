"""Effects that last as long as their conditions hold. They change rolls, so they show in the odds."""

from typing import NamedTuple

from skirmish.engine.attacks import Attack, Step, with_modifier
from skirmish.engine.dice import Check, Modifier
from skirmish.engine.sayings import Mention
from skirmish.rules.abilities.phrases import match
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.shooting import FROM_FIGHTS, INTO_FIGHTS
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND
from skirmish.rules.light.survey import SNEAKS_IN_DIM
from skirmish.rules.torchbearer import knacks, pools
from skirmish.rules.torchbearer.conditions import ORDER

SHOTS = "shots"
ATTACKS = "attacks"
SAVE = "save"
MOVE = "move"
LIGHT = "light"
PRIORITY = "priority"
MANOEUVRES = "Stumble", "Throw", "Sneak", "Dodge", "Climb", "Leave a fight"
TABLE_TESTS = *MANOEUVRES, "Resolve", "Rally", "Weird", "Defend"
POOLS = *pools.RATINGS, *pools.RECOVERIES.values(), *pools.TREATMENTS.values()
TESTS = frozenset([*TABLE_TESTS, *POOLS, pools.ANY_TEST, pools.HELP, pools.DISPOSITION, pools.AMBUSH])
ROLLS: dict[str, tuple[str, ...]] = {
    **{"hit": (TO_HIT,), "wound": (TO_WOUND,), "fight": (FIGHT,), "be hit": (TO_HIT,), "be wounded": (TO_WOUND,)},
    **{name.lower(): (name,) for name in sorted(TESTS - {pools.ANY_TEST})},
    **{"attack": (TO_HIT, FIGHT), "feint": (TO_HIT, FIGHT), "manoeuvre": MANOEUVRES, "maneuver": MANOEUVRES},
    "recovery": tuple(pools.RECOVERIES.values()),
    "every test": (TO_HIT, FIGHT, *MANOEUVRES, "Defend", pools.ANY_TEST),
}
TRAITS = (
    *("darkvision", "fearless", "hideous", "command", "lieutenant", SNEAKS_IN_DIM, INTO_FIGHTS, FROM_FIGHTS),
    *(f"ignores {condition}" for condition in ORDER),
)
ON_THE_TABLE = frozenset(
    [TO_HIT, TO_WOUND, FIGHT, *TABLE_TESTS, SHOTS, ATTACKS, SAVE, MOVE, LIGHT, PRIORITY, *TRAITS, *knacks.IMMUNITIES]
) | {"Arcanist", "Ritualist"}
EXAMPLES = (
    *(f"{change} to {roll}" for roll in ROLLS for change in ("+1", "+1D", "advantage")),
    *("+1 shot", "+1 Attack", "a 5+ save", "+2 Move", "+1 light", PRIORITY, *TRAITS, *knacks.KNACKS),
)


class Source(NamedTuple):
    """The ability that a bonus comes from."""

    title: str
    owner: Mention | None  # none: it is the model's own


class Bonus(NamedTuple):
    """One lasting change: to a target, by advantage (`edge`), or in the number of dice."""

    to: tuple[str, ...]  # rolls; or one of the other things that can change, a trait or a knack
    amount: int = 0
    edge: int = 0
    dice: int = 0
    is_for_a_roll: bool = False
    defends: bool = False  # it changes the enemy's attack
    feints: bool = False  # it is only for an attack from the dark, or on a charge

    @property
    def helps(self) -> bool:
        """Whether it is good for the model that has it."""
        return self.to == (SAVE,) or (self.amount + self.edge + self.dice >= 0) != self.defends

    @property
    def changes_profile(self) -> bool:
        """Whether it changes Move or light, or gives a trait."""
        return self.to[0] in (MOVE, LIGHT, *TRAITS)

    def modifier(self, source: Source) -> Modifier:
        """Even one that changes no target is named beside the roll."""
        return Modifier(self.amount if self.is_for_a_roll else 0, source.title, self.edge, self.dice, source.owner)


def bonus(phrase: str) -> Bonus | None:
    """What a phrase such as `+1 to hit` gives. None if it is not a bonus."""
    if said := match(rf"(?:([-+][1-9])([ds]?)|(advantage|disadvantage)) (?:to|on) ({'|'.join(ROLLS)})", phrase):
        number = int(said[1] or 0)
        edge = {"advantage": 1, "disadvantage": -1}.get(said[3], 0)
        roll = said[4]
        amount, dice = (0, number) if said[2] == "d" else (number, 0)
        return Bonus(ROLLS[roll], amount, edge, dice, True, roll.startswith("be "), roll == "feint")
    if said := match(r"([-+][1-9]) (shot|attack|move|light)s?", phrase):
        return Bonus(({"shot": SHOTS, "attack": ATTACKS}.get(said[2], said[2]),), int(said[1]))
    if said := match(r"(?:an? )?([2-6])\+ save", phrase):
        return Bonus((SAVE,), int(said[1]), defends=True)
    if said := match("|".join([PRIORITY, *TRAITS, *knacks.KNACKS]), phrase):
        return Bonus((said[0],))
    return None


def changed(attack: Attack, change: Bonus, source: Source) -> Attack:
    """A blow has no roll to hit, and no shots."""
    rolls = [step.check.rule for step in attack.steps]
    if SAVE in change.to:
        save = Check("Save", f"{change.amount}+", change.amount, (change.modifier(source),))
        return attack._replace(steps=(*attack.steps, Step(save, is_save=True)))
    if SHOTS in change.to and TO_HIT in rolls:
        return with_modifier(attack._replace(dice=max(1, attack.dice + change.amount)), 0, change.modifier(source))
    step = next((n for n, roll in enumerate(rolls[:2]) if roll in change.to and roll in (TO_HIT, TO_WOUND)), None)
    return attack if step is None else with_modifier(attack, step, change.modifier(source))
