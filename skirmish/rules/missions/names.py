"""What the names in a phrase stand for, in one scenario: models, lights, doors, tracks and sides."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item, Model, Stance, State
from skirmish.geometry.shapes import Shape
from skirmish.rules.abilities.phrases import RANGE, inches
from skirmish.rules.core.marks import SENTRY
from skirmish.rules.core.module import bare_hooks
from skirmish.rules.core.places import (
    A_RANDOM_EDGE,
    ANYWHERE,
    Place,
    is_among,
    places_called,
    places_of,
    plain,
    singulars,
)

EVERYONE = "everyone", "anyone", "everybody", "anybody", "someone", "model"
THAT_MODEL = "that model", "target", "finder", "killer", "it"
ANY_OF = r"(?:(?:one|each|any|all) of|a random|an?|any|each|every|all) "

Whom = Callable[[Game, Model, Model | None], bool]  # given the model that set the event off, if one did


@lru_cache(512)
def whom(scenario: Scenario, called: str) -> Whom | None:
    """Whether a model is meant by "priest", "a raider", "ghouls" or "everyone in the yard". None if nobody could be."""
    name = plain(called)
    if found := _by_name(scenario, name) or _by_name(scenario, re.sub(f"^{ANY_OF}", "", name)):
        return found
    if (parts := split_at_its_place(scenario, name)) and (among := whom(scenario, parts[0])):
        return _near(among, *parts[1:])
    return None


def split_at_its_place(scenario: Scenario, called: str) -> tuple[str, str, str | None] | None:
    """From "everyone within 3 of the well": who, where, and any range."""
    name = plain(called)
    for split in re.finditer(f" (?:in|at|near|within {RANGE} of) ", name):
        if places_called(scenario, name[split.end() :]) or is_that_model(name[split.end() :]):
            return name[: split.start()], name[split.end() :], split[1]
    return None


@lru_cache(8)
def _ids_by_word(scenario: Scenario) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """By id or name; and by profile or name, which may be put in the plural."""
    by_name: dict[str, set[str]] = {}
    by_kind: dict[str, set[str]] = {}
    for each in scenario.recruits.values():
        for index, word in (
            (by_name, each.id),
            (by_name, each.name),
            (by_kind, each.name),
            (by_kind, each.profile.name),
        ):
            index.setdefault(plain(word), set()).add(each.id)
    return by_name, by_kind


def _by_name(scenario: Scenario, name: str) -> Whom | None:
    by_name, by_kind = _ids_by_word(scenario)
    if named := by_name.get(name):
        return lambda game, model, cause: model.id in named
    if name in THAT_MODEL:
        return lambda game, model, cause: model is cause
    if not set(singulars(name)).isdisjoint(EVERYONE):
        return lambda game, model, cause: True
    side = side_called(scenario, name)
    if side is not None:
        return lambda game, model, cause: model.side == side
    names = singulars(name)
    kind = {model for each in names for model in by_kind.get(each, ())}
    if kind:
        return lambda game, model, cause: model.id in kind
    if "reserve" in names:
        return lambda game, model, cause: model.stance is Stance.RESERVE
    return _by_what_it_has(scenario, ["command", "lieutenant"] if "leader" in names else names)


def _by_what_it_has(scenario: Scenario, names: list[str]) -> Whom | None:
    """A trait, a condition or an ability: "sentries", "the undead", or "the murderer" for one who has gained that."""
    known = {SENTRY, *(ability.words for ability in scenario.armoury.abilities.values())}
    known |= {trait for recruit in scenario.recruits.values() for trait in recruit.profile.traits}
    meant = known.intersection(names)

    def has(game: Game, model: Model, cause: Model | None) -> bool:
        return not meant.isdisjoint([*model.marks, *model.profile.traits, *map(plain, model.profile.abilities)])

    return has if meant else None


def _near(among: Whom, called: str, within: str | None) -> Whom:
    def is_meant(game: Game, model: Model, cause: Model | None) -> bool:
        if not (model.on_table and among(game, model, cause)):
            return False
        places = places_called(game.scenario, called)
        if cause and is_that_model(called):  # even one that has just been removed
            places = [Place(cause.id, cause.name, Shape.circle(*cause.at, cause.radius))]
        if not within:
            return any(place.has(game, model) for place in places)
        return any(place.is_within(game, model, inches(game, within)) for place in places)

    return is_meant


def models_called(game: Game, called: str, cause: Model | None = None) -> list[Model]:
    """On the table or off it."""
    is_meant = whom(game.scenario, called)
    return [model for model in game.models.values() if is_meant and is_meant(game, model, cause)]


def meant_at_first(scenario: Scenario, names: Iterable[str]) -> set[str]:
    """The ids of the models that any of these stands for, as the game opens."""
    game = Game(scenario, bare_hooks(scenario), State.opening(scenario, Level.DAYLIGHT, 1), SeededDice(0))
    return {model.id for called in set(names) for model in models_called(game, called)}


def is_that_model(called: str) -> bool:
    """Whether it stands for the model that set the event off."""
    return plain(called) in THAT_MODEL


def is_about_that_model(called: str) -> bool:
    """Whether it needs such a model at all, as "everyone near that model" and "the finder's side" do."""
    return is_that_model(called) or bool(re.search(f"(^| )({'|'.join(THAT_MODEL)})('?s side)?$", plain(called)))


def side_called(scenario: Scenario, called: str) -> int | None:
    """In the singular or the plural."""
    names = [plain(side.name) for side in scenario.sides]
    return next((names.index(name) for name in singulars(called) if name in names), None)


def track_called(scenario: Scenario, called: str) -> str | None:
    """As the scenario spells it."""
    return next((track for track in scenario.tracks if plain(track) == plain(called)), None)


def objectives_called(scenario: Scenario, called: str) -> list[str]:
    """The id of the one of that name or else, as for "a tomb", of each that has the word in its name."""
    name = plain(called)
    if exact := [each.id for each in scenario.objectives if name in (plain(each.id), plain(each.name))]:
        return exact
    word = re.sub(f"^{ANY_OF}", "", name)
    is_any = word in ("objective", "marker", "anything")
    return [each.id for each in scenario.objectives if is_any or is_among(word, each.id, each.name)]


def doors_called(scenario: Scenario, called: str) -> list[int]:
    """Likewise, by their places in the terrain. "Every door" is all of them."""
    doors = {door: scenario.terrain[door] for door in scenario.battlefield.doors}
    name = plain(called)
    if exact := [door for door, each in doors.items() if name in (plain(each.id or ""), plain(each.name or ""))]:
        return exact
    word = re.sub(f"^{ANY_OF}", "", name)
    return [door for door, each in doors.items() if is_among(word, each.id or "", each.name or "", "door")]


def lights_called(scenario: Scenario, called: str) -> Callable[[Item], bool] | None:
    """Whether an item is meant by a light's name, a word of it, a kind of light, "each flame" or "every light"."""
    name = plain(called)
    names = scenario.light_names
    word = re.sub(f"^{ANY_OF}", "", name)
    if exact := [each for each in names if name in (plain(each), plain(names[each]))]:
        return lambda item: item.id in exact
    if "flame" in singulars(word):
        return lambda item: item.has("flame")
    if "light" in singulars(word):
        return lambda item: bool(item.gear.light) and not item.has("cracks")
    kinds = [each for each, gear in scenario.armoury.gear.items() if gear.light and plain(each) in singulars(word)]
    named = [each for each in names if is_among(word, each, names[each])]
    return (lambda item: item.gear.name in kinds or item.id in named) if kinds or named else None


def items_called(game: Game, called: str) -> list[Item]:
    """The lights of that name that lie on the table, or are carried by a model that is on it."""
    is_meant = lights_called(game.scenario, called)
    here = (item for item in game.items.values() if not item.bearer or game.models[item.bearer].on_table)
    return [item for item in here if is_meant and is_meant(item)]


def event_called(scenario: Scenario, called: str) -> int | None:
    """Its place among the scenario's events."""
    return next((number for number, event in enumerate(scenario.events) if plain(event.name) == plain(called)), None)


# By the kind of name: whether a scenario has one so called.
IS_KNOWN: dict[str, Callable[[Scenario, str], bool]] = {
    "who": lambda scenario, called: bool(whom(scenario, called)),
    "place": lambda scenario, called: bool(places_called(scenario, called)) or is_that_model(called),
    "side": lambda scenario, called: side_called(scenario, called) is not None or is_about_that_model(called),
    "track": lambda scenario, called: bool(track_called(scenario, called)),
    "objective": lambda scenario, called: bool(objectives_called(scenario, called)),
    "door": lambda scenario, called: bool(doors_called(scenario, called)),
    "lights": lambda scenario, called: bool(lights_called(scenario, called)),
}


def choices(scenario: Scenario, kind: str) -> list[str]:
    """The names of that kind to offer a writer. Each is known."""
    if kind == "who":
        profiles = dict.fromkeys(each.profile.name for each in scenario.recruits.values())
        sides = [side.name for side in scenario.sides]
        return ["anyone", "everyone", "that model", *scenario.recruits, *sides, *(f"any {each}" for each in profiles)]
    if kind == "place":
        return [*(place.id for place in places_of(scenario)), A_RANDOM_EDGE, ANYWHERE]
    if kind == "door":
        named = (scenario.terrain[door] for door in scenario.battlefield.doors)
        return [*filter(None, (each.id or each.name for each in named)), "every door"] * bool(
            scenario.battlefield.doors
        )
    if kind == "lights":
        issued = *scenario.lights, *(each for recruit in scenario.recruits.values() for each in recruit.gear)
        kinds = dict.fromkeys(f"each {each.gear.words}" for each in issued if each.gear.light)
        return [*scenario.light_names, *kinds, "each flame", "every light"]
    known = {
        "side": [side.name for side in scenario.sides],
        "track": list(scenario.tracks),
        "objective": list(scenario.objective_names),
    }
    return known[kind]
