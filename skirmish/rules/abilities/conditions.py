"""What an ability can ask about its owner, its target, the party and the round."""

import re
from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.battlefield import Terrain
from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK
from skirmish.rules.abilities.phrases import RANGE, Mention, inches, match, not_understood, store_called
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import AIMING
from skirmish.rules.light.survey import survey
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.party import Whereabouts, in_store, whereabouts

Test = Callable[[Game, Model], object]
GRADES = {"lit": (Grade.DIM, Grade.BRIGHT), "bright": (Grade.BRIGHT,), "dim": (Grade.DIM,), "dark": (Grade.DARK,)}
LEVELS = {
    "in deep dark": (Level.UTTER_BLACKNESS, Level.TOTAL_DARKNESS),
    "in daylight": (Level.DAYLIGHT,),
    "underground": (Level.TOTAL_DARKNESS,),
}
PLACES = {place.words: (place,) for place in Whereabouts} | {"resting": (Whereabouts.IN_CAMP, Whereabouts.IN_TOWN)}
NOT_HUMANOID = "undead", "cosmic", "beast"


def _is_wounded(game: Game, model: Model) -> bool:
    health = game.hooks.health(game, model)
    return health.now < health.most


def _holds_a_weapon(game: Game, model: Model, ranged: bool = False) -> bool:
    held = (item.gear for item in game.state.held(model) if item.gear.hands and not item.gear.light)
    return any(gear.weapon and (gear.weapon.range or not ranged) for gear in held)


def _is_outnumbered(game: Game, model: Model) -> bool:
    """Among those standing within Close, itself included."""
    near = (each for each in game.state.on_table() if each.standing and model.distance(each) <= inches(game, "close"))
    return sum(1 if each.side == model.side else -1 for each in near) < 0


STATES: dict[str, Test] = {
    "standing": lambda game, model: model.standing,
    "wounded": _is_wounded,
    "shaken": lambda game, model: shaken(model),
    "in a fight": foes_in_contact,
    "alone": lambda game, model: not close_friends(game, model),
    "outnumbered": _is_outnumbered,
    "last standing": lambda game, model: not any(friend.standing for friend in game.state.friends(model)),
    "beside a beast": lambda game, model: any(
        friend.has("beast") and (whereabouts(game) or friend.id in close_friends(game, model))
        for friend in game.state.friends(model)
    ),
    "armoured": lambda game, model: model.armour,
    "holding a weapon": _holds_a_weapon,
    "holding a ranged weapon": lambda game, model: _holds_a_weapon(game, model, ranged=True),
    "aiming": lambda game, model: (model.id, AIMING) in game.state.turn.tally,
    "in water": lambda game, model: game.battlefield.areas(Terrain.WATER).at(model.at, SLACK) >= 0,
    "humanoid": lambda game, model: model.profile.traits.isdisjoint(NOT_HUMANOID),
    "afflicted": conditions.worst,
    **{f"newly {name}": lambda _, model, name=name: conditions.newest(model) == name for name in conditions.ORDER},
}
NAMES = (*GRADES, *LEVELS, *PLACES, *STATES)
EXAMPLES = (
    *(f"{who} {state}" for who in ("I am", "I am not", "the target is") for state in NAMES),
    *("I am holding a lantern", "I have steady-hands", "the target is within Close", "the target is me"),
    *("it is round 3 or later", "we have 2 gp"),
)


class Condition(NamedTuple):
    """One `if` of an ability, ready to be asked."""

    holds: Callable[[Game, Model, Model], bool]  # owner, target
    needs_target: bool = False
    mentions: tuple[Mention, ...] = ()
    is_off_the_table: bool = False


def condition(phrase: str) -> Condition:
    """From a phrase such as `I am lit or wounded`. Raises ValueError."""
    first, *others = re.split(r"(?i)\s+or\s+(?!later)", phrase)
    if not others:
        return _one(first)
    subject = "".join(re.findall(r"(?i)^.*?\b(?:am|is|have|has)\s+", first)[:1])
    if match(r".* not .*", first):
        raise ValueError("'not' with 'or' could mean two things: write 'I am not lit and I am not wounded'")
    ways = [_one(each if match(r"(i|target|we|it) .*", each) else subject + each) for each in (first, *others)]
    return Condition(
        lambda *scene: any(way.holds(*scene) for way in ways),
        any(way.needs_target for way in ways),
        tuple(mention for way in ways for mention in way.mentions),
        all(way.is_off_the_table for way in ways),
    )


def _one(phrase: str) -> Condition:
    if late := match(r"it is round (\d{1,3}) or later", phrase):
        return Condition(lambda game, owner, target: game.state.round >= int(late[1]))
    if stock := match(r"we have (no|\d{1,3}) (.+)", phrase):
        store = store_called(stock[2])
        least = 0 if stock[1] == "no" else int(stock[1])
        return Condition(lambda game, *_: in_store(game, store) >= least if least else not in_store(game, store))
    if not (said := match(r"(i am|i have|target is|target has) (not |no )?(.+)", phrase)):
        raise not_understood("a condition", phrase, EXAMPLES)
    of_target = said[1].startswith("target")
    wanted = not said[2]
    state = said[3]
    if of_target and (near := match(f"within {RANGE}", state)):
        return Condition(lambda game, owner, target: (owner.distance(target) <= inches(game, near[1])) == wanted, True)
    if of_target and state == "me":
        return Condition(lambda game, owner, target: (owner is target) == wanted, True)
    is_so, mentions = _state(state, of_target)
    is_away = state in PLACES and (state == Whereabouts.ON_TABLE.words) != wanted

    def holds(game: Game, owner: Model, target: Model) -> bool:
        return bool(is_so(game, target if of_target else owner)) == wanted

    return Condition(holds, of_target, mentions, is_away)


def _in_the_light(game: Game, model: Model, state: str, is_seen: bool) -> bool:
    """A model is seen by the real light, but goes by the light as it seems to its own eyes."""
    if not model.on_table:
        return False
    lit = survey(game).lit(model)
    grade = lit.grade if is_seen else lit.felt
    if state in GRADES:
        return grade in GRADES[state]
    return lit.level in LEVELS[state] and not (grade and "deep" in state)


def _state(state: str, of_target: bool) -> tuple[Test, tuple[Mention, ...]]:
    if state in STATES:
        return STATES[state], ()
    if state in GRADES or state in LEVELS:
        return lambda game, model: _in_the_light(game, model, state, of_target), ()
    if state in PLACES:
        return lambda game, model: whereabouts(game) in PLACES[state], ()
    if held := match(r"holding (?:an? )?(.+)", state):
        name = held[1].replace(" ", "-")
        return lambda game, model: any(item.gear.name == name for item in game.state.held(model)), (("gear", name),)
    if kind := match(r"an? (.+)", state):
        name = kind[1].replace(" ", "-")
        return lambda game, model: model.profile.name == name, (("profile", name),)
    words = state.replace("-", " ")
    name = state.replace(" ", "-")

    def has(game: Game, model: Model) -> bool:
        return state in model.marks or words in model.marks or model.has(state) or name in model.profile.abilities

    return has, (("state", state),)
