"""Puts a scenario's modules together, and sets up a game under them."""

import math
from typing import Any

from skirmish.engine.armoury import LightKind
from skirmish.engine.dice import Dice, SeededDice
from skirmish.engine.game import Game
from skirmish.engine.light import Optics, Reach
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.state import State
from skirmish.rules.blind.module import BLIND
from skirmish.rules.core.module import CORE, bare_hooks
from skirmish.rules.core.nightfall import opening_light
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.light.lighting import NOWHERE
from skirmish.rules.strange_aeons.module import STRANGE_AEONS

# They are installed in this order, however a scenario lists them.
MODULES = {module.name: module for module in (STRANGE_AEONS, DARKEST_OUTCOME, BLIND)}
DEFAULT_RULES = (STRANGE_AEONS.name, DARKEST_OUTCOME.name)
SETTINGS: dict[str, Setting[Any]] = {
    setting.name: setting for module in (CORE, *MODULES.values()) for setting in module.settings
}


def set_up(scenario: Scenario, seed: int | str = 0, dice: Dice | None = None) -> Game:
    """The table as it stands before the first turn. `Begin` starts the game."""
    hooks = bare_hooks(scenario)
    for module in (CORE, *(module for module in MODULES.values() if module.name in scenario.rules)):
        module.install(hooks, scenario)
    lights = {name: gear.light for name, gear in scenario.armoury.gear.items() if gear.light}
    hooks.reaches = {name: _reach(kind, scenario, hooks.optics) for name, kind in lights.items()}
    state = State.opening(scenario, opening_light(scenario, seed))
    game = Game(scenario, hooks, state, dice or SeededDice(seed))
    for hook in hooks.set_up:
        hook(game)
    return game


def _reach(kind: LightKind, scenario: Scenario, optics: Optics) -> Reach:
    given = kind.bright, kind.dim, kind.patch, kind.places if optics.places else 0
    bright, dim, patch, places = (float(scenario[SETTINGS[n]] if isinstance(n, str) else n) for n in given)
    halo, spread = optics.halo if kind.halo else NOWHERE, math.radians(kind.cone / 2)
    dim, place_reach = (NOWHERE, dim or optics.close) if places else (dim or NOWHERE, NOWHERE)
    return Reach(halo, bright or NOWHERE, dim, place_reach, patch / 2, spread, int(places))
