"""Fights between models in base contact."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from skirmish.engine.actions import EnemyAction
from skirmish.engine.attacks import Attack, Fighter
from skirmish.engine.dice import Check, Modifier
from skirmish.engine.events import Fought, Rolled
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, Remark, Tone, percent, title
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import modifiers, roll_dice
from skirmish.rules.core.contact import foes_in_contact, in_contact
from skirmish.rules.core.odds import fight_odds, wound_chance
from skirmish.rules.core.settings import FACE_UP_PENALTY, STAGGER_BONUS, UNARMED_DAMAGE
from skirmish.rules.core.wounding import TO_WOUND, remove, roll_attack, to_wound

FIGHT = "Fight"
STAGGERED = "staggered"


@dataclass(frozen=True)
class Fight(EnemyAction):
    """Another fight with an enemy in contact, without priority."""

    verb = verbs.FIGHT
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, foe.id) for foe in foes_in_contact(game, model))

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models[self.target]
        return None if in_contact(game, model, target) else f"{model.name} is not in contact with {target.name}."

    def perform(self, game: Game) -> None:
        fight(game, game.models[self.model], game.models[self.target])

    def preview(self, game: Game) -> Preview:
        lines = [title(self.label(game)), *preview_fight(game, self, priority=False)]
        return Preview(lines, self, target=game.models[self.target])


class _Arm(NamedTuple):
    """Something to fight with: a weapon in hand, or bare hands."""

    bonus: int
    damage: int
    name: str = ""
    traits: frozenset[str] = frozenset()


def fighter(game: Game, model: Model, foe: Model, priority: bool = False) -> Fighter:
    """The model's side of a fight, with the best weapon that it has in hand."""
    arms = [_Arm(0, game[UNARMED_DAMAGE])]
    for item in game.state.held(model):
        if (weapon := item.gear.weapon) and not weapon.range:
            traits = item.gear.traits - {"fire"} if item.gear.light and not item.lit else item.gear.traits
            arms.append(_Arm(weapon.bonus, weapon.damage, item.gear.words, traits))
    bonus, damage, name, traits = max(arms, key=lambda arm: (arm.bonus + arm.damage, "fire" in arm.traits))
    bonuses = [*modifiers(game, model, FIGHT), Modifier(bonus, name)]
    if STAGGERED in foe.marks:
        bonuses.append(Modifier(game[STAGGER_BONUS], "foe Staggered"))
    if not model.standing:
        bonuses.append(Modifier(-game[FACE_UP_PENALTY], "face-up"))
    blow = Attack(1, (to_wound(foe, damage, modifiers(game, model, TO_WOUND)),), traits, damage, name)
    dice = model.profile.attacks if model.standing else 1
    made = Fighter(dice, tuple(each for each in bonuses if each.amount or each.edge), priority, blow)
    for hook in game.hooks.fighters:
        made = hook(game, model, foe, made)
    return made


def fight(game: Game, one: Model, other: Model, priority: bool = False) -> None:
    """One exchange: the higher score rolls to wound. With `priority`, `one` wins a tie."""
    game.tell(Fought(say("{} fights {}.", one, other), one.id, other.id))
    for model in (one, other):
        if model.stance is Stance.FACE_DOWN:
            remove(game, model, say("{} is face-down, and is removed.", model))
            return
    sides = [(one, fighter(game, one, other, priority)), (other, fighter(game, other, one))]
    scores = [(_score(game, model, side), side.priority) for model, side in sides]
    for model in (one, other):
        unmark(game, model, STAGGERED)
    if scores[0] == scores[1]:
        return
    (winner, side), (loser, _) = sides if scores[0] > scores[1] else reversed(sides)
    _, wounds = roll_attack(game, winner, loser, side.blow)
    if not wounds and loser.on_table:
        mark(game, loser, STAGGERED, say("{} is Staggered.", loser))


def _score(game: Game, model: Model, side: Fighter) -> int:
    check = Check(FIGHT, "best die", 0, side.modifiers)
    faces, working = roll_dice(game, model, check, *side.pool)
    score = max(faces) + side.bonus
    if side.priority > 0:
        working = say("{}, priority", working)
    game.tell(Rolled(say("{} scores {}.", model, score), model.id, FIGHT, faces, working, check=check))
    return score


def fight_on(game: Game) -> None:
    """One fight for each pair still in contact, so long as one of the two is standing."""
    for model in game.state.on_table(game.state.turn.side):
        for foe in foes_in_contact(game, model):
            both_here = model.on_table and foe.on_table and in_contact(game, model, foe)
            if both_here and (model.standing or foe.standing):
                fight(game, model, foe)


def preview_fight(game: Game, action: EnemyAction, priority: bool) -> list[Remark]:
    """Each side's chance of winning and of wounding, with the two in contact."""
    model = game.models[action.model]
    foe = game.models[action.target]
    if foe.stance is Stance.FACE_DOWN:
        return [Remark(f"{foe.name} is face-down, and is removed", Tone.GOOD)]
    ours = fighter(game, model, foe, priority)
    theirs = fighter(game, foe, model)
    odds = fight_odds(ours, theirs)
    lines = []
    for one, side, wins, tone in ((model, ours, odds.wins, Tone.GOOD), (foe, theirs, odds.loses, Tone.BAD)):
        working = ["1 die" if side.dice == 1 else f"{side.dice} dice", *map(str, side.modifiers)]
        if side.priority > 0:
            working.append("priority")
        wounds = percent(wins * wound_chance(side.blow))
        lines += [
            Remark(f"{one.name} wins", tone, percent(wins)),
            Remark(f"    {', '.join(working)}", Tone.ASIDE),
            Remark(f"    and wounds, on {side.blow.steps[0].check.need}+", tone, wounds),
        ]
    return lines
