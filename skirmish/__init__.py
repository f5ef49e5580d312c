"""Skirmish from Python: load a scenario, inspect it, work out odds and play it. Needs no window."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skirmish.exports import *  # noqa: F403

__all__ = [
    "AGENTS",
    "Action",
    "Advance",
    "Agent",
    "Aim",
    "Answer",
    "BadFile",
    "Charge",
    "Choice",
    "Climb",
    "EndTurn",
    "EnemyAction",
    "Event",
    "Fight",
    "Game",
    "Module",
    "Move",
    "PlainAction",
    "Refused",
    "Scenario",
    "ScriptedDice",
    "Setting",
    "Shoot",
    "Throw",
    "Verb",
    "add_module",
    "events",
    "inspect",
    "legal_actions",
    "load",
    "new_game",
    "odds",
    "play",
    "playtest_expedition",
    "run_playtest",
    "say",
    "scenario_from",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that the command can deal with Ctrl-C before the slow imports begin."""
    if name not in __all__:
        raise AttributeError(f"module 'skirmish' has no attribute '{name}'")
    value = getattr(import_module("skirmish.exports"), name)
    globals()[name] = value
    return value


def __dir__() -> list[str]:
    return __all__
