"""Skirmish from Python: load a scenario, inspect it, work out odds and play it. Needs no window."""

from skirmish.ai.agents import AGENTS, Agent
from skirmish.ai.candidates import legal_actions
from skirmish.ai.choice import Choice
from skirmish.api import inspect, new_game, odds, play, playtest_expedition, scenario_from
from skirmish.api import playtest as run_playtest
from skirmish.engine.actions import Answer, EndTurn, Refused
from skirmish.engine.dice import ScriptedDice
from skirmish.files.mistakes import BadFile
from skirmish.files.scenarios import load
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import Advance
from skirmish.rules.core.shooting import Aim, Shoot
from skirmish.rules.darkest_outcome.throwing import Throw

__all__ = [
    "AGENTS",
    "Advance",
    "Agent",
    "Aim",
    "Answer",
    "BadFile",
    "Charge",
    "Choice",
    "EndTurn",
    "Fight",
    "Move",
    "Refused",
    "ScriptedDice",
    "Shoot",
    "Throw",
    "inspect",
    "legal_actions",
    "load",
    "new_game",
    "odds",
    "play",
    "playtest_expedition",
    "run_playtest",
    "scenario_from",
]
