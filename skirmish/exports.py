"""Where each name of `import skirmish` comes from."""

from skirmish.ai.agents import AGENTS, Agent
from skirmish.ai.candidates import legal_actions
from skirmish.ai.choice import Choice
from skirmish.api import inspect, new_game, odds, play, playtest_expedition, scenario_from
from skirmish.api import playtest as run_playtest
from skirmish.engine import events
from skirmish.engine.actions import Action, Answer, EndTurn, EnemyAction, PlainAction, Refused
from skirmish.engine.dice import ScriptedDice
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.verbs import Verb
from skirmish.files.scenario.loading import load
from skirmish.files.typed.mistakes import BadFile
from skirmish.own_modules import add_module
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.climbing import Climb
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import Advance
from skirmish.rules.core.shooting import Aim, Shoot
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.module import Module
