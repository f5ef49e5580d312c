"""Puts a scenario's modules together, and sets up a game under them."""

import math
from typing import Any

from skirmish.engine.actions import ModelAction
from skirmish.engine.armoury import LightKind
from skirmish.engine.dice import Dice, SeededDice
from skirmish.engine.events import Acted
from skirmish.engine.game import Game
from skirmish.engine.light import Optics, Reach
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.state import Model, State
from skirmish.engine.verbs import Purpose, Verb
from skirmish.rules.abilities import deeds
from skirmish.rules.abilities.module import ABILITIES
from skirmish.rules.blind.module import BLIND, HIDING
from skirmish.rules.core.changes import refit
from skirmish.rules.core.module import CORE, bare_hooks
from skirmish.rules.core.nightfall import opening_light
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.gloom.module import GLOOM
from skirmish.rules.grit.module import GRIT_MODULE
from skirmish.rules.light.lighting import NOWHERE
from skirmish.rules.missions.module import MISSION, is_a_mission
from skirmish.rules.module import Module
from skirmish.rules.road.module import ROAD
from skirmish.rules.strange_aeons.module import STRANGE_AEONS
from skirmish.rules.torchbearer.module import TORCHBEARER

DEFAULT_RULES = (STRANGE_AEONS.name, DARKEST_OUTCOME.name)

# What the modules have told of themselves, as each was added.
MODULES: dict[str, Module] = {}  # those that a scenario can list, in the order in which they are installed
EVERY_MODULE: list[Module] = []
CONDITIONS: dict[str, str] = {}
SETTINGS: dict[str, Setting[Any]] = {}


def add_module(module: Module) -> None:
    """Let scenarios list it among their `rules`. Raises ValueError if its name or a key of its actions is taken."""
    if any(module.name == other.name for other in EVERY_MODULE):
        raise ValueError(f"there is already a module called '{module.name}'")
    for verb in (kind.verb for kind in module.actions if kind.verb and kind.verb.key):
        for other in every_verb():
            if other != verb and other.key.upper() == verb.key.upper():
                raise ValueError(f"the key {verb.key} of {verb.name} is already that of {other.name}")
    MODULES[module.name] = module
    _take_note_of(module)


def _take_note_of(module: Module) -> None:
    EVERY_MODULE.append(module)
    CONDITIONS.update(module.conditions)
    SETTINGS.update({setting.name: setting for setting in module.settings})
    deeds.OF_MODULES.update(module.phrases)


def every_verb() -> list[Verb]:
    """Of all the modules, from left to right."""
    verbs = dict.fromkeys(kind.verb for module in EVERY_MODULE for kind in module.actions if kind.verb)
    return sorted(verbs, key=lambda verb: verb.place)


def own_actions(module: Module) -> list[type[ModelAction]]:
    """Those of no purpose that the program knows. Each gets a line of its own, on the printed page and in the lab."""
    return [kind for kind in module.actions if kind.purpose is Purpose.ANYTHING]


_take_note_of(CORE)
for _bundled in (STRANGE_AEONS, DARKEST_OUTCOME, GRIT_MODULE, GLOOM, TORCHBEARER, BLIND):
    add_module(_bundled)
_take_note_of(ROAD)
_take_note_of(ABILITIES)
_take_note_of(MISSION)
BUNDLED_SETTINGS = frozenset(SETTINGS)


def settings_of(scenario: Scenario) -> dict[str, Any]:
    """Each with its value. Those of an added module that it does not use are left out, so that it opens without."""
    used = {setting.name for module in modules_of(scenario) for setting in module.settings}
    wanted = {*BUNDLED_SETTINGS, *used, *scenario.settings}
    return {name: scenario[setting] for name, setting in SETTINGS.items() if name in wanted}


def modules_of(scenario: Scenario) -> list[Module]:
    """The road's is wanted only by models that have come from it."""
    brought = {name for recruit in scenario.recruits.values() for name, _ in (*recruit.marks, *recruit.counts)}
    chosen = [CORE, *(module for module in MODULES.values() if module.name in scenario.rules)]
    if scenario.armoury.abilities:
        chosen.append(ABILITIES)
    if is_a_mission(scenario):
        chosen.append(MISSION)
    if BLIND.name not in scenario.rules and any(recruit.hidden for recruit in scenario.recruits.values()):
        chosen.append(HIDING)
    if not brought.isdisjoint([*ROAD.conditions, *ROAD.counts]):
        chosen.append(ROAD)
    return chosen


def check_in_play(setting: Setting[Any], scenario: Scenario, *others: Module) -> None:
    """Raises ValueError if changing the setting could do nothing, since its module is off."""
    owner = next(module for module in EVERY_MODULE if setting in module.settings)
    gear = [each.gear for each in scenario.lights]
    for recruit in scenario.recruits.values():
        gear += [each.gear for each in recruit.gear]
    lights = [each.light for each in gear if each.light]
    named = {reach for light in lights for reach in (light.bright, light.dim, light.patch)}
    if owner in (*modules_of(scenario), *others) or setting.name in named:
        return
    if owner is MISSION:
        raise ValueError(f"{setting.name} does nothing in {scenario.name}, where no model plays itself")
    if owner is ROAD:
        raise ValueError(f"{setting.name} is a setting of expeditions, so it does nothing in a single game")
    raise ValueError(
        f"{setting.name} is a setting of '{owner.name}', which {scenario.name} does not use; add that to its 'rules'"
    )


def set_up(scenario: Scenario, seed: int | str = 0, dice: Dice | None = None) -> Game:
    """The table as it stands before the first turn. `Begin` starts the game."""
    hooks = bare_hooks(scenario)
    for module in modules_of(scenario):
        hooks.actions += [kind for kind in module.actions if kind.is_in_play(scenario)]
        if module.install:
            module.install(hooks, scenario)
        if module.roll_for_the_night:
            module.roll_for_the_night(hooks, scenario, seed)
    if hooks.actions_for(Purpose.ANYTHING):
        hooks.before_action.append(_announce)
    lights = {name: gear.light for name, gear in scenario.armoury.gear.items() if gear.light}
    hooks.reaches = {name: _reach(kind, scenario, hooks.optics) for name, kind in lights.items()}
    state = State.opening(scenario, opening_light(scenario, seed), hooks.turn_order.turns_a_round(scenario))
    game = Game(scenario, hooks, state, dice or SeededDice(seed))
    for model in state.models.values():
        refit(game, model)
    for hook in hooks.set_up:
        hook(game)
    return game


def _announce(game: Game, model: Model, action: ModelAction) -> None:
    """An added action is in the log even if it says nothing itself."""
    if action.purpose is Purpose.ANYTHING:
        name = action.verb.name if action.verb else type(action).__name__
        at = say(" on {}", game.models[action.subject]) if action.subject else ""
        game.tell(Acted(say("{} uses {}{}.", model, name, at), model.id))


def _reach(kind: LightKind, scenario: Scenario, optics: Optics) -> Reach:
    given = kind.bright, kind.dim, kind.patch, kind.places if optics.places else 0
    bright, dim, patch, places = (float(scenario[SETTINGS[n]] if isinstance(n, str) else n) for n in given)
    halo = optics.halo if kind.halo else NOWHERE
    spread = math.radians(kind.cone / 2)
    place_reach = NOWHERE
    if places:  # its dim light falls only on those who have a place
        place_reach = dim or optics.close
        dim = NOWHERE
    return Reach(halo, bright or NOWHERE, dim or NOWHERE, place_reach, patch / 2, spread, int(places))
