"""The buttons along the bottom, and which of the game's actions each one stands for."""

from dataclasses import dataclass
from typing import NamedTuple

from skirmish.engine.actions import EnemyAction, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import Advance, Nominate
from skirmish.rules.core.objectives import Carry, Search
from skirmish.rules.core.resolve import Rally
from skirmish.rules.core.shooting import Aim, Ready, Shoot
from skirmish.rules.core.wounding import GetUp
from skirmish.rules.darkest_outcome.blunderbuss import Blast, cone_guns
from skirmish.rules.darkest_outcome.defend import Defend
from skirmish.rules.darkest_outcome.flames import Crack, Douse, Light, Strike
from skirmish.rules.darkest_outcome.hands import Pass, SetDown, Take
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Throw, throwable
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.grit.bleeding import Bandage
from skirmish.rules.strange_aeons.camera import Photograph, ReadyCamera, Smash, Steal
from skirmish.rules.strange_aeons.flashlight import Switch


@dataclass(frozen=True)
class Verb:
    name: str
    key: str
    icon: str
    kinds: tuple[type[ModelAction], ...]
    meaning: str
    idle: str = ""  # why there is nothing to do it to
    needs: str = ""  # it is shown only if some gear in the scenario has this trait

    @property
    def aims_at_enemy(self) -> bool:
        return len(self.kinds) == 1 and issubclass(self.kinds[0], EnemyAction)


MOVE = Verb("Move", "M", "boot-prints", (Move,), "Click where to go. Shift-click to go by way of a point.")
CHARGE = Verb("Charge", "C", "sprint", (Charge,), "Move into contact, then fight with priority.")
SHOOT = Verb("Shoot", "S", "crosshair", (Shoot,), "Point at an enemy to see the odds.")
FIGHT = Verb("Fight", "F", "crossed-swords", (Fight,), "Fight an enemy in contact.", "No enemy is in contact.")
THROW = Verb("Throw", "T", "throwing-ball", (Throw,), "Throw a light to see by.", "It has no light to throw.")
SNEAK = Verb(
    "Sneak", "K", "semi-closed-eye", (Sneak,), "A half Move. On a Dexterity test, it is hidden beyond Close until lit."
)
BLAST = Verb("Blast", "B", "blunderbuss", (Blast,), "Fire at everyone in a cone.", "It has no blunderbuss.", "cone")
VERBS = (
    MOVE,
    SNEAK,
    CHARGE,
    SHOOT,
    Verb("Aim", "A", "eye-target", (Aim,), "A bonus to hit with the next shot this turn."),
    BLAST,
    FIGHT,
    Verb("Defend", "D", "shield", (Defend,), "A save in fights, until it is next nominated."),
    Verb(
        "Weird",
        "X",
        "pentacle",
        (Weird,),
        "An enemy, and each friend within Close, tests Resolve.",
        "It has no talisman.",
        "talisman",
    ),
    Verb(
        "Camera",
        "O",
        "photo-camera",
        (ReadyCamera, Photograph, Smash, Steal),
        "Ready the camera, then photograph. Or smash an enemy's.",
        "No camera is to hand.",
        "camera",
    ),
    Verb("Ability", "I", "sun-spear", (Invoke, InvokeAtWill), "Use one of its own abilities.", "It has none to use."),
    THROW,
    Verb(
        "Light",
        "L",
        "torch",
        (Light, Douse, Switch, Crack, Strike),
        "Light, douse or switch a light.",
        "No light is to hand.",
    ),
    Verb(
        "Swap",
        "W",
        "trade",
        (Take, SetDown, Pass),
        "Draw, pick up, set down or pass something.",
        "There is nothing to swap.",
    ),
    Verb(
        "Use",
        "U",
        "wooden-door",
        (UseDoor, Search, Carry, Escape),
        "Use a door or an objective, or escape by your edge.",
        "No door or objective is in reach.",
    ),
    Verb(
        "Recover",
        "R",
        "health-normal",
        (GetUp, Rally, BeatFlames, Ready, Bandage),
        "Get up, rally, beat out flames, ready a weapon or bandage.",
    ),
    Verb(
        "Advance",
        "V",
        "rally-the-troops",
        (Advance,),
        "This model and friends within Close each take one Move, as the whole turn.",
    ),
    Verb(
        "Command", "N", "whistle", (Nominate,), "Nominate this leader now, so that a friend within Close can act first."
    ),
)


class Offer(NamedTuple):
    action: ModelAction
    refusal: str | None


def verbs_in(game: Game) -> list[Verb]:
    traits = {"", *(trait for item in game.items.values() for trait in item.gear.traits)}
    return [verb for verb in VERBS if verb.needs in traits and any(kind in game.hooks.actions for kind in verb.kinds)]


def offers(game: Game, model: Model, verb: Verb) -> list[Offer]:
    """Legal ones first. One that needs a point is tried where the model stands."""
    actions: list[ModelAction] = [a for k in verb.kinds if k in game.hooks.actions for a in k.options(game, model)]
    if verb is THROW:
        actions = [Throw(model.id, item.id, model.at) for item in throwable(game, model)]
    elif verb is BLAST:
        actions = [Blast(model.id, item.id, model.at) for item in cone_guns(game, model)]
    elif verb is MOVE:
        return [Offer(Move(model.id, model.at), game.forbidden(Move(model.id, model.at)))]
    elif verb is SNEAK:
        actions = [Sneak(model.id, model.at)]
    elif verb.aims_at_enemy:
        actions.sort(key=lambda action: model.distance(game.models[getattr(action, "target", model.id)]))
    return sorted((Offer(action, game.refusal(action)) for action in actions), key=lambda offer: bool(offer.refusal))


def why_greyed(verb: Verb, found: list[Offer]) -> str | None:
    if not found:
        return verb.idle or "There is nothing to do that to."
    return found[0].refusal
