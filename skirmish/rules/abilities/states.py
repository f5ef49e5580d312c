"""What a model can be asked to be: lit, wounded, in the yard."""

from collections.abc import Callable
from functools import partial

from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level
from skirmish.engine.state import Model, Stance
from skirmish.engine.terrain import Terrain
from skirmish.geometry.shapes import SLACK
from skirmish.rules.abilities.phrases import RANGE, Mention, inches, match
from skirmish.rules.core.burdens import borne_by
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.places import places_called
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import AIMING
from skirmish.rules.light.survey import survey
from skirmish.rules.missions.names import objectives_called
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.party import Whereabouts, whereabouts

Test = Callable[[Game, Model], object]
GRADES = {"lit": (Grade.DIM, Grade.BRIGHT), "bright": (Grade.BRIGHT,), "dim": (Grade.DIM,), "dark": (Grade.DARK,)}
LEVELS = {
    "in deep dark": (Level.UTTER_BLACKNESS, Level.TOTAL_DARKNESS),
    "in daylight": (Level.DAYLIGHT,),
    "underground": (Level.TOTAL_DARKNESS,),
}
PLACES = {place.words: (place,) for place in Whereabouts} | {"resting": (Whereabouts.IN_CAMP, Whereabouts.IN_TOWN)}
MOVED = "has moved"  # since its side's last turn began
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


def is_covered_from(game: Game, model: Model, looker: Model) -> bool:
    """Whether it would have a cover save against that model, or is out of its line altogether."""
    return not survey(game).has_line(looker, model) or bool(survey(game).sight(looker, model).cover)


def _is_in_cover(game: Game, model: Model) -> bool:
    return model.on_table and all(is_covered_from(game, model, enemy) for enemy in game.state.enemies(model))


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
    "moved": lambda game, model: (model.id, MOVED) in game.state.tally,
    "in cover": _is_in_cover,
    "carrying an objective": lambda game, model: borne_by(game, model.id),
    "removed": lambda game, model: model.stance is Stance.REMOVED,
    "escaped": lambda game, model: model.stance is Stance.ESCAPED,
    "fallen": lambda game, model: model.on_table and not model.standing,
    "afflicted": conditions.worst,
    **{f"newly {name}": lambda _, model, name=name: conditions.newest(model) == name for name in conditions.ORDER},
}
NAMES = (*GRADES, *LEVELS, *PLACES, *STATES)


def _in_the_light(game: Game, model: Model, state: str, is_seen: bool) -> bool:
    """A model is seen by the real light, but goes by the light as it seems to its own eyes."""
    if not model.on_table:
        return False
    lit = survey(game).lit(model)
    grade = lit.grade if is_seen else lit.felt
    if state in GRADES:
        return grade in GRADES[state]
    return lit.level in LEVELS[state] and not (grade and "deep" in state)


def _is_at(place: str, game: Game, model: Model) -> bool:
    places = (each for each in places_called(game.scenario, place) if each.model != model.id)
    return model.on_table and any(each.has(game, model) for each in places)


def _is_within(length: str, place: str, game: Game, model: Model) -> bool:
    places = (each for each in places_called(game.scenario, place) if each.model != model.id)
    return model.on_table and any(each.is_within(game, model, inches(game, length)) for each in places)


def _is_carrying(objective: str, game: Game, model: Model) -> bool:
    return any(game.state.markers[name].bearer == model.id for name in objectives_called(game.scenario, objective))


def state_called(state: str, of_target: bool) -> tuple[Test, tuple[Mention, ...]]:
    """The test for it, and the names that it uses."""
    if state in STATES:
        return STATES[state], ()
    if state in GRADES or state in LEVELS:
        return lambda game, model: _in_the_light(game, model, state, of_target), ()
    if state in PLACES:
        return lambda game, model: model.on_table and whereabouts(game) in PLACES[state], ()
    if there := match(r"(?:in|at|inside|near) (.+)", state):
        return partial(_is_at, there[1]), (("place", there[1]),)
    if near := match(f"within {RANGE} of (.+)", state):
        return partial(_is_within, near[1], near[2]), (("place", near[2]),)
    if borne := match(r"carrying (.+)", state):
        return partial(_is_carrying, borne[1]), (("objective", borne[1]),)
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
