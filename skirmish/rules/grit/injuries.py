"""One unsaved wound under `grit`: its damage, the buy-down, and its effects."""

from dataclasses import replace

from skirmish.engine.armoury import Profile
from skirmish.engine.attacks import Attack
from skirmish.engine.events import Rolled, Wounded
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Question, Stance
from skirmish.engine.wording import counted
from skirmish.rules.core.changes import at_feet, drop, mark, set_count, set_stance, unmark
from skirmish.rules.core.nomination import CRAWLS
from skirmish.rules.core.wounding import remove
from skirmish.rules.darkest_outcome.hands import NO_ARMS, ONE_ARMED, free_hands
from skirmish.rules.grit.points import (
    BLEEDS,
    CRIPPLES,
    DEATH,
    GRIT,
    LIMB,
    MORTAL,
    TABLES,
    buy_downs,
    compulsory,
    damage_dice,
)
from skirmish.rules.grit.settings import DYING_DIE, LEG_ON, MINUTE

DAMAGE = "Damage"
REELING, FLESH_WOUND, BLEEDING, DYING = (row["condition"] for row in TABLES["severities"] if "condition" in row)
ARM, LEG, PASSED_OUT = TABLES["conditions"]


def _called(severity: int) -> str:
    return str(TABLES["severities"][severity - 1]["name"])


def take_wound(game: Game, model: Model, attack: Attack) -> None:
    """Roll the damage, take the Grit, let its player spend more, and suffer what is left."""
    dice, keeps_best = damage_dice(attack.damage)
    faces = game.roll(DAMAGE, model, dice)
    damage = max(faces) if keeps_best else min(faces)
    working = f"the {'best' if keeps_best else 'worst'} of {dice}" if dice > 1 else ""
    game.tell(Rolled(say("{} takes {} damage.", model, damage), model.id, DAMAGE, faces, working))
    grit = model.counts[GRIT]
    steps = _bought_down(game, model, damage, grit)
    lost = compulsory(damage, grit)
    bought = f" and spends {steps} more" if steps else ""
    set_count(game, model, GRIT, grit - lost - steps, say("{} loses {} Grit{}.", model, lost, bought) if lost else "")
    severity = damage - steps
    game.tell(Wounded(f"It is {_called(severity)}.", model.id, model.wounds, model.armour))
    if severity == DEATH:
        remove(game, model, say("{} is dead.", model))
    else:
        _suffer(game, model, severity)


def _bought_down(game: Game, model: Model, damage: int, grit: int) -> int:
    choices = buy_downs(damage, grit)
    left = grit - compulsory(damage, grit)
    if len(choices) == 1:
        return choices[0]
    labels = [f"Spend {steps or 'none'}: {_called(damage - steps)}, {left - steps} left" for steps in choices]
    text = f"{model.name} has {left} Grit left. Each point spent makes the wound one step less."
    return game.ask(Question(model.side, text, tuple(choices), tuple(labels), f"{model.name} faces {_called(damage)}"))


def _suffer(game: Game, model: Model, severity: int) -> None:
    if game.state.turn.actions_left.get(model.id):
        game.state.turn.actions_left[model.id] -= 1
    else:
        mark(game, model, REELING)
    if severity > 1:
        mark(game, model, FLESH_WOUND)
    if severity >= BLEEDS and BLEEDING not in model.marks:
        mark(game, model, BLEEDING)
    if severity >= CRIPPLES:
        _cripple(game, model)
    if severity >= MORTAL:
        _lay_low(game, model)
    if severity >= BLEEDS:
        for hook in game.hooks.injured:
            hook(game, model)


def _cripple(game: Game, model: Model) -> None:
    (face,) = game.roll(LIMB, model)
    leg_on = game[LEG_ON]
    limb, words = (LEG, "a leg") if face >= leg_on else (ARM, "an arm")
    game.tell(Rolled(say("{} loses the use of {}.", model, words), model.id, LIMB, (face,), f"a leg on {leg_on}+"))
    mark(game, model, limb, amount=min(2, model.marks.get(limb, 0) + 1))
    if limb != ARM:
        return
    held = sorted((item for item in game.state.held(model) if item.gear.hands), key=lambda item: not item.lit)
    for number, item in enumerate(held):
        if not number or free_hands(game, model) < 0:
            drop(game, item, at_feet(model), say("The {} falls from {}'s hand.", item.gear.words, model))


def _lay_low(game: Game, model: Model) -> None:
    (minutes,) = game.roll("Dying", model, sides=game[DYING_DIE])
    rounds = min(minutes * game[MINUTE], model.marks.get(DYING, 10_000))
    text = say("{} has {} to live.", model, counted(rounds, "round"))
    game.tell(Rolled(text, model.id, "Dying", (minutes,), "minutes", sides=game[DYING_DIE]))
    mark(game, model, DYING, amount=rounds)
    if model.standing:
        set_stance(game, model, Stance.FACE_UP)


def crippled(crawl: float, model: Model, profile: Profile) -> Profile:
    """The profile with its lost arms, a lame leg's half Move, or the crawl of the dying."""
    marks = model.marks
    arms_lost = marks.get(ARM, 0)
    traits = profile.traits | set([ONE_ARMED, NO_ARMS][:arms_lost])
    if DYING in marks and PASSED_OUT not in marks:
        traits |= {CRAWLS}
    move = profile.move
    if DYING in marks:
        move = min(crawl, move)
    elif LEG in marks:
        move /= 2
    return profile if (traits, move) == (profile.traits, profile.move) else replace(profile, traits=traits, move=move)


def is_reeling(model: Model) -> bool:
    """Whether a wound is going to cost it an action."""
    return REELING in model.marks


def steady(game: Game, model: Model) -> None:
    """Once it is nominated, and has lost that action, it stops reeling."""
    unmark(game, model, REELING, say("{} is reeling, and loses an action.", model))
