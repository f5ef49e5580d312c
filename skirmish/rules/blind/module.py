"""Attaches `blind` to the hooks."""

from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.rules.blind import knowledge
from skirmish.rules.blind.hearing import as_heard
from skirmish.rules.blind.meeting import stop_on_meeting
from skirmish.rules.module import Module


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Hide unseen enemies, and what they do, from each side."""
    hooks.conceal = knowledge.conceal
    hooks.as_heard = as_heard
    hooks.set_up.append(knowledge.learn_the_set_up)
    hooks.settles.append(knowledge.remember)
    hooks.cuts_path.append(stop_on_meeting)
    if knowledge.NAME not in scenario.rules:
        hooks.before_action.append(knowledge.break_cover)


BLIND = Module(knowledge.NAME, install=install)
HIDING = Module("hiding", install=install)  # for open play with models that start hidden
