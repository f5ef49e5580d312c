"""Effects that last as long as their conditions hold. They change rolls, so they show in the odds."""

from typing import NamedTuple

from skirmish.engine.attacks import Attack, Step, with_modifier
from skirmish.engine.dice import Check, Modifier
from skirmish.rules.abilities.phrases import match
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND

SHOTS, ATTACKS, SAVE, MOVE = "shots", "attacks", "save", "move"
TESTS = {name.lower(): name for name in ("Resolve", "Rally", "Stumble", "Throw", "Sneak", "Weird", "Dodge", "Defend")}
ROLLS = {"hit": TO_HIT, "wound": TO_WOUND, "fight": FIGHT, "be hit": TO_HIT, "be wounded": TO_WOUND} | TESTS
TRAITS = "darkvision", "fearless", "hideous", "command", "lieutenant"
EXAMPLES = (
    *(f"{change} to {roll}" for roll in ROLLS for change in ("+1", "advantage")),
    *("+1 shot", "+1 Attack", "a 5+ save", "+2 Move", *TRAITS),
)


class Bonus(NamedTuple):
    to: str  # a roll, or SHOTS, ATTACKS, SAVE, MOVE or a trait
    amount: int = 0
    edge: int = 0
    defends: bool = False  # it changes the enemy's attack

    @property
    def helps(self) -> bool:
        return self.to == SAVE or (self.amount + self.edge >= 0) != self.defends

    def modifier(self, source: str) -> Modifier:
        """Even one that changes no target is named beside the roll."""
        return Modifier(self.amount * (self.to in ROLLS.values()), source, self.edge)


def bonus(phrase: str) -> Bonus | None:
    if said := match(rf"([-+][1-9]|advantage|disadvantage) (?:to|on) ({'|'.join(ROLLS)})", phrase):
        edge = {"advantage": 1, "disadvantage": -1}.get(said[1], 0)
        return Bonus(ROLLS[said[2]], 0 if edge else int(said[1]), edge, said[2].startswith("be "))
    if said := match(r"([-+][1-9]) (shot|attack|move)s?", phrase):
        return Bonus({"shot": SHOTS, "attack": ATTACKS, "move": MOVE}[said[2]], int(said[1]))
    if said := match(r"(?:an? )?([2-6])\+ save", phrase):
        return Bonus(SAVE, int(said[1]), defends=True)
    return Bonus(said[0]) if (said := match("|".join(TRAITS), phrase)) else None


def changed(attack: Attack, change: Bonus, source: str) -> Attack:
    """A blow has no roll to hit, and no shots."""
    rolls = [step.check.rule for step in attack.steps]
    if change.to == SAVE:
        save = Check("Save", f"{change.amount}+", change.amount, (change.modifier(source),))
        return attack._replace(steps=(*attack.steps, Step(save, is_save=True)))
    if change.to == SHOTS and TO_HIT in rolls:
        return with_modifier(attack._replace(dice=max(1, attack.dice + change.amount)), 0, change.modifier(source))
    return with_modifier(attack, rolls.index(change.to), change.modifier(source)) if change.to in rolls else attack
