"""What an ability can ask about its owner, its target and the round."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model
from skirmish.rules.abilities.phrases import RANGE, inches, match, not_understood
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.resolve import shaken
from skirmish.rules.darkest_outcome.deep_dark import is_deep
from skirmish.rules.light.survey import survey


def _is_wounded(game: Game, model: Model) -> bool:
    health = game.hooks.gauges[0](game, model)
    return bool(health and health.now < health.most)


STATES: dict[str, Callable[[Game, Model], object]] = {
    "lit": lambda game, model: survey(game).grade(model) is not Grade.DARK,
    "bright": lambda game, model: survey(game).grade(model) is Grade.BRIGHT,
    "dim": lambda game, model: survey(game).grade(model) is Grade.DIM,
    "dark": lambda game, model: survey(game).grade(model) is Grade.DARK,
    "in deep dark": lambda game, model: is_deep(survey(game).lit(model)),
    "standing": lambda game, model: model.standing,
    "wounded": _is_wounded,
    "shaken": lambda game, model: shaken(model),
    "in a fight": foes_in_contact,
    "alone": lambda game, model: not close_friends(game, model),
}
EXAMPLES = (
    *(f"{who} {state}" for who in ("I am", "I am not", "the target is") for state in STATES),
    "I am holding a lantern",
    "the target is within Close",
    "it is round 3 or later",
)


class Condition(NamedTuple):
    holds: Callable[[Game, Model, Model], bool]  # owner, target
    needs_target: bool = False
    mentions: tuple[str, str] | None = None  # a kind of name, and a name that must be one


def condition(phrase: str) -> Condition:
    if match(r".* or (?!later).*", phrase):
        raise ValueError("there is no 'or': write an ability for each case")
    if late := match(r"it is round (\d{1,3}) or later", phrase):
        return Condition(lambda game, owner, target: game.state.round >= int(late[1]))
    if not (said := match(r"(i am|target is) (not )?(.+)", phrase)):
        raise not_understood("a condition", phrase, EXAMPLES)
    of_target, wanted, state = said[1] != "i am", not said[2], said[3]
    if of_target and (near := match(f"within {RANGE}", state)):
        return Condition(lambda game, owner, target: (owner.distance(target) <= inches(game, near[1])) == wanted, True)
    is_so, mentions = _state(state)
    return Condition(lambda game, *both: bool(is_so(game, both[of_target])) == wanted, of_target, mentions)


def _state(state: str) -> tuple[Callable[[Game, Model], object], tuple[str, str] | None]:
    if state in STATES:
        return STATES[state], None
    if held := match(r"holding (?:an? )?(.+)", state):
        name = held[1].replace(" ", "-")
        return lambda game, model: any(item.gear.name == name for item in game.state.held(model)), ("gear", name)
    if kind := match(r"an? (.+)", state):
        name = kind[1].replace(" ", "-")
        return lambda game, model: model.profile.name == name, ("profile", name)
    return lambda game, model: state in model.marks or model.has(state), ("state", state)
