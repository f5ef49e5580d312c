"""Rolling an attack, and what its wounds do."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, NamedTuple

from skirmish.engine.actions import PlainAction
from skirmish.engine.attacks import Attack, Harm, Step
from skirmish.engine.dice import Check, Modifier
from skirmish.engine.events import Acted, Rolled, Wounded
from skirmish.engine.game import Game
from skirmish.engine.hooks import Gauge
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import drop, set_stance
from skirmish.rules.core.checks import roll_dice
from skirmish.rules.core.odds import wound_odds
from skirmish.rules.core.settings import FACE_DOWN_ON, REMOVED_ON

TO_HIT = "To hit"
TO_WOUND = "To wound"
INJURY = "Injury"
WORSENING = (Stance.STANDING, Stance.FACE_UP, Stance.FACE_DOWN, Stance.REMOVED)


def to_wound(target: Model, damage: int, extra: tuple[Modifier, ...] = ()) -> Step:
    """The step in which a die plus the damage must reach the target's Constitution."""
    constitution = target.profile.constitution
    return Step(Check(TO_WOUND, f"Constitution {constitution}", constitution, (Modifier(damage, "damage"), *extra)))


def bare_hit(target: Model, damage: int) -> Attack:
    """With no roll to hit, and no save."""
    return Attack(1, (to_wound(target, damage),), damage=damage)


def roll_attack(game: Game, attacker: Model, target: Model, attack: Attack) -> tuple[tuple[int, ...], int]:
    """Roll each step and deal the wounds. Returns the first step's dice, and the wounds dealt."""
    live = attack.dice
    first: tuple[int, ...] = ()
    landed = True
    for step in attack.steps:
        roller = target if step.is_save else attacker
        check = step.check
        faces, working = roll_dice(game, roller, check, live)
        passed = sum(face >= check.need for face in faces)
        text = _passes_in_words(step, passed)
        game.tell(Rolled(text, roller.id, check.rule, faces, working, check.need, check=check))
        live = live - passed if step.is_save else passed
        first = first or faces
        if not live:
            landed = check.rule != TO_HIT
            break
    for _ in range(live):
        if target.on_table:
            _take_wound(game, target, attack)
    if landed and target.on_table:
        for hook in game.hooks.hit:
            hook(game, target, attack)
    return first, live


def _passes_in_words(step: Step, passed: int) -> str:
    if step.is_save:
        noun = "save"
    elif step.check.rule == TO_HIT:
        noun = "hit"
    else:
        noun = "wound"
    if not passed:
        return f"No {noun}."
    return f"One {noun}." if passed == 1 else f"{passed} {noun}s."


def _take_wound(game: Game, model: Model, attack: Attack) -> None:
    if model.armour:
        model.armour -= 1
        game.tell(Wounded(say("{}'s armour takes it.", model), model.id, model.wounds, model.armour, True))
    else:
        game.hooks.wound(game, model, attack)


def lose_a_wound(game: Game, model: Model, attack: Attack) -> None:
    """The core game's way with a wound: the last one, and each after it, brings an injury roll."""
    model.wounds = max(0, model.wounds - 1)
    game.tell(Wounded(say("{} is wounded.", model), model.id, model.wounds, model.armour))
    if model.wounds:
        return
    (face,) = game.roll(INJURY, model)
    stance = max(injury(game, face), model.stance, key=WORSENING.index)
    table = f"{game[FACE_DOWN_ON]}+ face-down, {game[REMOVED_ON]}+ removed"
    game.tell(Rolled(say("{} is {}.", model, stance), model.id, INJURY, (face,), table))
    if stance is Stance.REMOVED:
        remove(game, model)
        return
    set_stance(game, model, stance)
    for hook in game.hooks.injured:
        hook(game, model)


def regain_wounds(game: Game, model: Model, amount: int) -> None:
    """No more than its profile has."""
    if model.wounds < model.profile.wounds:
        model.wounds = min(model.profile.wounds, model.wounds + amount)
        game.tell(Acted(say("{} is healed to {} of {}.", model, model.wounds, model.profile.wounds), model.id))


def injury(game: Game, face: int) -> Stance:
    """How that injury roll leaves a model."""
    if face >= game[REMOVED_ON]:
        return Stance.REMOVED
    return Stance.FACE_DOWN if face >= game[FACE_DOWN_ON] else Stance.FACE_UP


class Wounds(NamedTuple):
    """A model's `Toughness` under the core rules."""

    spare: int  # those that bring no injury roll
    removed_on: int

    @classmethod
    def of(cls, game: Game, model: Model) -> "Wounds":
        """As the model now is, counting its armour."""
        return cls(model.armour + max(model.wounds - 1, 0), game[REMOVED_ON])

    @property
    def felling_roll(self) -> str:
        """The injury roll, which always leaves a model down or removed."""
        return INJURY

    def harm(self, attack: Attack) -> Harm:
        """Each wound past the spare ones is an injury roll, and any of those may remove it."""
        odds = wound_odds(attack)
        stays = Fraction(self.removed_on - 1, 6)
        removed = sum((chance * (1 - stays**rolls) for rolls, chance in enumerate(odds[self.spare :])), Fraction(0))
        scratches = sum(
            (chance * Fraction(min(2 * n, 3), 2) for n, chance in enumerate(odds[: self.spare + 1])), Fraction(0)
        )
        return Harm(removed, sum(odds[self.spare + 1 :], -removed), scratches)

    @property
    def felled_words(self) -> None:
        """None, since being felled gets no line of its own in a preview."""
        return None

    def scratched(self, model: Model) -> Model:
        """A copy of the model with one less armour or, if it has none, one less Wound."""
        return replace(model, armour=model.armour - 1) if model.armour else replace(model, wounds=model.wounds - 1)


def wounds_left(game: Game, model: Model) -> Gauge:
    """Its health as the players are shown it, out of its profile's Wounds."""
    return Gauge("Wounds", model.wounds, model.profile.wounds)


def remove(game: Game, model: Model, text: Words = "") -> None:
    """Take a casualty off the table. It drops what is in its hands, and its friends react."""
    witnesses = [hook(game, model) for hook in game.hooks.removing]
    for item in game.state.held(model):
        if item.gear.hands:
            burning = item.lit and not item.has("battery")
            drop(game, item, model.at, f"The {item.gear.words} falls, still burning." if burning else "")
    model.marks.clear()
    set_stance(game, model, Stance.REMOVED, text)
    for react in witnesses:
        react()


@dataclass(frozen=True)
class GetUp(PlainAction):
    """From face-down to face-up, or from face-up to standing."""

    while_fallen: ClassVar[bool] = True

    verb = verbs.RECOVER
    purpose = Purpose.CORE

    def label(self, game: Game) -> str:
        return "Get up"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return f"{model.name} is already standing." if model.standing else None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        if model.stance is Stance.FACE_DOWN:
            set_stance(game, model, Stance.FACE_UP, say("{} rolls face-up.", model))
        else:
            set_stance(game, model, Stance.STANDING, say("{} stands up.", model))
