"""Shooting, aiming and keeping a weapon in working order."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Self

from skirmish.engine.actions import EnemyAction, ItemAction, PlainAction
from skirmish.engine.attacks import Attack, Step
from skirmish.engine.dice import Check, Modifier
from skirmish.engine.events import Acted, Fired, Shot
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Result
from skirmish.engine.outcomes import Blow, Possibility
from skirmish.engine.previews import Preview, Remark, Tone, percent, title
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import SLACK
from skirmish.rules.aftermath import with_what_follows
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import tell_item
from skirmish.rules.core.checks import dexterity, modifiers
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.odds import gets_through, wound_chance
from skirmish.rules.core.settings import AIM_BONUS
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND, roll_attack, to_wound
from skirmish.rules.light.reasons import why_covered, why_seen
from skirmish.rules.light.sight import Reason, Sight
from skirmish.rules.light.survey import survey

JAMMED = "jammed"
UNREADY = "not ready"
EMPTY = "out of shots"
AIMING = "aiming"
INTO_FIGHTS = "shoots into fights"
FROM_FIGHTS = "shoots from fights"


@dataclass(frozen=True)
class Shoot(EnemyAction):
    """Fire a gun at an enemy in sight."""

    weapon: str | None = None  # an item; by default, the one likeliest to wound

    verb = verbs.SHOOT
    purpose = Purpose.CORE

    def gun(self, game: Game) -> Item | None:
        """The usable one likeliest to wound; failing that, one whose fault explains the refusal."""
        model, target = game.models[self.model], game.models[self.target]
        choice = [item for item in guns(game, model) if self.weapon in (None, item.id) and not item.has("cone")]
        usable = [item for item in choice if not gun_refusal(model, item, model.distance(target))]
        if len(usable) > 1:
            sight = survey(game).sight(model, target)
            return max(usable, key=lambda item: wound_chance(with_saves(clear_shot(game, model, target, item), sight)))
        return next(iter(usable or choice), None)

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        target = game.models[self.target]
        gun = self.gun(game)
        if not gun:
            if guns(game, model):
                return f"{model.name} has nothing to shoot at one target with."
            return f"{model.name} has nothing to shoot with."
        if reason := gun_refusal(model, gun, model.distance(target)) or cannot_shoot(game, model):
            return reason
        foes = foes_in_contact(game, target)
        if foes and not (model.has(INTO_FIGHTS) or model in foes):
            return f"{target.name} is in a fight."
        return out_of_sight(game, model, target)

    def attack(self, game: Game) -> Attack:
        """Every roll of the shot, saves included. Only for a shot that is not refused."""
        model = game.models[self.model]
        target = game.models[self.target]
        gun = self.gun(game)
        assert gun
        return shot_with_saves(game, model, target, gun, survey(game).sight(model, target))

    def perform(self, game: Game) -> None:
        model, target = game.models[self.model], game.models[self.target]
        attack = self.attack(game.known)
        self.fire(game, attack, Shot(say("{} shoots the {} at {}.", model, attack.weapon, target), model.id, target.id))

    def fire(self, game: Game, attack: Attack, announced: Shot) -> None:
        """Tell of the shot and roll it. The gun may then be empty, jammed or not ready."""
        model = game.models[self.model]
        target = game.models[self.target]
        gun = self.gun(game)
        assert gun
        game.tell(announced)
        faces, _ = roll_attack(game, model, target, attack)
        after_shot(game, model, gun, faces, "jams" in attack.traits)

    def outcomes(self, game: Game) -> list[Possibility]:
        return [Possibility(Fraction(1), game, blows=(Blow(game.models[self.target], self.attack(game)),))]

    def preview(self, game: Game) -> Preview:
        model = game.models[self.model]
        target = game.models[self.target]
        attack = self.attack(game)
        lines = [
            title(self.label(game), f'{model.distance(target):.1f}"'),
            Remark(f"{attack.weapon.capitalize()}, {counted(attack.dice, 'shot')}", Tone.ASIDE),
        ]
        for step in attack.steps:
            lines.append(Remark(f"{step.check.rule} {step.check.need}+", figure=f"{gets_through(step)} get through"))
            lines.append(Remark(f"    {step.check.working}", Tone.ASIDE))
        if not survey(game).lit(target).exposed:
            lines.append(Remark(f"Seen because {why_seen(game, survey(game), model, target)}.", Tone.ASIDE))
        wound = wound_chance(attack)
        lines.append(Remark("At least one wound", Tone.GOOD, f"{wound} = {percent(wound)}", bold=True))
        if game.hooks.reacts:
            fate = partial(self._fate, game.copy())
            meanwhile = Remark("Removed", Tone.GOOD, "\u2026")
            return Preview(lines, self, target=target, slow_lines=fate, meanwhile=meanwhile)
        return Preview(lines + self._fate(game), self, target=target)

    def _fate(self, game: Game) -> list[Remark]:
        toughness = game.hooks.toughness(game, game.models[self.target])
        harm = with_what_follows(game, self, self.target, toughness.harm(self.attack(game)))
        about = "" if harm.is_exact else "about "
        lines = [Remark("Removed", Tone.GOOD, about + percent(harm.removed))]
        if toughness.felled_words:
            lines.append(Remark(toughness.felled_words, Tone.GOOD, about + percent(harm.felled)))
        return lines


@remembered
def guns(game: Game, model: Model) -> list[Item]:
    """The ranged weapons that it carries, in hand or not."""
    return [item for item in game.state.carried(model) if item.gear.weapon and item.gear.weapon.range]


def empty_the_quivers(game: Game) -> None:
    """A weapon that starts the game with no ammunition is out of shots."""
    for item in game.items.values():
        if item.ammo == 0:
            item.fault = EMPTY


def out_of_sight(game: Game, model: Model, target: Model) -> str | None:
    """Why the model cannot see the target. None if it can."""
    seen = survey(game)
    if seen.sees(model, target):
        return None
    return f"{Result(seen.sight(model, target).result).word.capitalize()}: {why_seen(game, seen, model, target)}."


def gun_refusal(model: Model, gun: Item, distance: float) -> str | None:
    """Why the gun cannot be fired at something so many inches away."""
    assert gun.gear.weapon
    if gun.fault or not gun.held:
        return f"{model.name}'s {gun.gear.words} is {gun.fault or 'not in hand'}."
    if distance > gun.gear.weapon.range + SLACK:
        return f'Out of range: {distance:.1f}" away, and the {gun.gear.words} reaches {gun.gear.weapon.range:g}".'
    return None


def cannot_shoot(game: Game, model: Model) -> str | None:
    """What stops this model from shooting at anyone, from where it stands."""
    if foes_in_contact(game, model) and not model.has(FROM_FIGHTS):
        return f"{model.name} is in a fight."
    lit = survey(game).lit(model)
    return next((reason for hook in game.hooks.stops_shot if (reason := hook(game, model, lit))), None)


def clear_shot(game: Game, model: Model, target: Model, gun: Item) -> Attack:
    """One Shoot action, before any save."""
    weapon = gun.gear.weapon
    check = dexterity(game, model, TO_HIT)
    assert weapon
    extra = [Modifier(weapon.bonus, gun.gear.words)] if weapon.bonus else []
    if (model.id, AIMING) in game.state.turn.tally:
        extra.append(Modifier(game[AIM_BONUS], "Aim"))
    to_hit = Step(check._replace(modifiers=(*check.modifiers, *extra)))
    steps = to_hit, to_wound(target, weapon.damage, modifiers(game, model, TO_WOUND))
    attack = Attack(weapon.shots, steps, gun.gear.traits, weapon.damage, gun.gear.words)
    for change in game.hooks.shots:
        attack = change(game, model, target, attack)
    return attack


def shot_with_saves(game: Game, model: Model, target: Model, gun: Item, sight: Sight) -> Attack:
    """From where the two stand, with the reason for any cover."""
    why = why_covered(game, survey(game), model, target) if sight.cover else ""
    return with_saves(clear_shot(game, model, target, gun), sight, why)


def with_saves(attack: Attack, sight: Sight, why_cover: str = "") -> Attack:
    """The attack, followed by the target's cover save and then its darkness or fog save."""
    saves: list[Check] = []
    if sight.cover:
        saves.append(Check("Cover save", why_cover, sight.cover))
    if sight.save:
        rule, why = ("Fog save", "in fog") if sight.reason == Reason.FOG else ("Darkness save", "in the dark")
        saves.append(Check(rule, why, sight.save))
    return attack._replace(steps=(*attack.steps, *(Step(save, is_save=True) for save in saves)))


def is_loud(gun: Item) -> bool:
    """Whether firing it would raise an alarm. A bow would not."""
    return not gun.has("strung") and not gun.has("silent")


def after_shot(game: Game, model: Model, gun: Item, faces: tuple[int, ...], jams: bool) -> None:
    """Use up the Aim and the ammunition. A gun that `jams` does so if every die to hit is a 1."""
    game.state.turn.tally.pop((model.id, AIMING), None)
    if game.hooks.follows:
        game.tell(Fired("", model.id, is_loud(gun)))
    if gun.ammo:
        gun.ammo -= 1
    if gun.ammo == 0:
        gun.fault = EMPTY
    elif jams and set(faces) == {1}:
        gun.fault = JAMMED
    elif gun.has("slow"):
        gun.fault = UNREADY
    else:
        gun.fault = None
    if gun.fault:
        tell_item(game, gun, f"The {gun.gear.words} is {gun.fault}.")


@dataclass(frozen=True)
class Aim(PlainAction):
    """A bonus to hit with the model's next shot in this turn."""

    verb = verbs.AIM
    purpose = Purpose.CORE

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if (model.id, AIMING) in game.state.turn.tally:
            return f"{model.name} is already aiming."
        if not any(gun.held for gun in guns(game, model)):
            return f"{model.name} has nothing in hand to aim."
        return cannot_shoot(game, model)

    def perform(self, game: Game) -> None:
        game.state.turn.tally[self.model, AIMING] = 1
        game.tell(Acted(say("{} takes aim.", game.models[self.model]), self.model))


@dataclass(frozen=True)
class Ready(ItemAction):
    """Ready a slow weapon, or clear a jam."""

    verb = verbs.RECOVER
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id) for item in game.state.held(model) if item.fault in (JAMMED, UNREADY))

    def label(self, game: Game) -> str:
        item = game.items[self.item]
        return f"{'Clear' if item.fault == JAMMED else 'Ready'} the {item.gear.words}"

    def refusal(self, game: Game) -> str | None:
        offered = self in self.options(game, game.models[self.model])
        return None if offered else "Only a jammed or unready weapon in hand needs that."

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        verb = "clears" if item.fault == JAMMED else "readies"
        item.fault = None
        tell_item(game, item, say("{} {} the {}.", game.models[self.model], verb, item.gear.words))
