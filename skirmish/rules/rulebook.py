"""Puts a scenario's modules together, and sets up a game under them."""

from typing import Any

from skirmish.engine.dice import Dice, SeededDice
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.state import State
from skirmish.rules.core.module import CORE, bare_hooks
from skirmish.rules.core.nightfall import opening_light
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.strange_aeons.module import STRANGE_AEONS

# They are installed in this order, however a scenario lists them.
MODULES = {module.name: module for module in (STRANGE_AEONS, DARKEST_OUTCOME)}
DEFAULT_RULES = (STRANGE_AEONS.name, DARKEST_OUTCOME.name)
SETTINGS: dict[str, Setting[Any]] = {
    setting.name: setting for module in (CORE, *MODULES.values()) for setting in module.settings
}


def set_up(scenario: Scenario, seed: int | str = 0, dice: Dice | None = None) -> Game:
    """The table as it stands before the first turn. `Begin` starts the game."""
    hooks = bare_hooks(scenario)
    hooks.numbers = {name: scenario[setting] for name, setting in SETTINGS.items() if not setting.choices}
    for module in (CORE, *(module for module in MODULES.values() if module.name in scenario.rules)):
        module.install(hooks, scenario)
    state = State.opening(scenario, opening_light(scenario, seed))
    game = Game(scenario, hooks, state, dice or SeededDice(seed))
    for hook in hooks.set_up:
        hook(game)
    return game
