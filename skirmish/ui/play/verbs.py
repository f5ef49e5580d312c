"""The buttons along the bottom, as the game's own actions ask for them, and what each one offers."""

from typing import NamedTuple

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.verbs import AimedAt, Verb
from skirmish.rules.core.movement import Move


class Offer(NamedTuple):
    """One form of an action, and why it cannot be taken if it cannot."""

    action: ModelAction
    refusal: str | None


def verbs_in(game: Game) -> list[Verb]:
    """From left to right."""
    traits = {trait for item in game.items.values() for trait in item.gear.traits}
    verbs = dict.fromkeys(kind.verb for kind in game.hooks.actions if kind.verb)
    return sorted((verb for verb in verbs if not verb.needs or verb.needs in traits), key=lambda verb: verb.place)


def aim_of(game: Game, verb: Verb | None) -> AimedAt:
    """What is pointed at next, once the button is pressed. Where it opens a list, nothing is."""
    if verb is None or verb.opens_a_list:
        return AimedAt.NOTHING
    return next(kind.aimed_at for kind in game.hooks.actions if kind.verb == verb)


def offers(game: Game, model: Model, verb: Verb) -> list[Offer]:
    """Legal ones first, and of those the nearest target first."""
    actions = [action for kind in game.hooks.actions if kind.verb == verb for action in kind.options(game, model)]
    if aim_of(game, verb) is AimedAt.ENEMY:
        actions.sort(key=lambda action: model.distance(game.models[action.subject or model.id]))
    # A model in a fight may Move, though not to where it stands.
    found = [Offer(each, game.forbidden(each) if type(each) is Move else game.refusal(each)) for each in actions]
    return sorted(found, key=lambda offer: bool(offer.refusal))


def why_greyed(verb: Verb, found: list[Offer]) -> str | None:
    """None if the button can be pressed."""
    return found[0].refusal if found else verb.idle
