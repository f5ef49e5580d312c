"""Takes in a rule module of the user's own, and refuses one that would only fail later."""

from string import ascii_uppercase

from skirmish.engine.actions import Action, ModelAction
from skirmish.engine.verbs import Verb
from skirmish.files.bundled import ICONS
from skirmish.files.typed.mistakes import unknown
from skirmish.rules import rulebook
from skirmish.rules.module import Module

KEPT_LETTERS = "EGHPQYZ"  # the window's own keys: end the turn, hint, undo and so on


def add_module(module: Module) -> None:
    """Let scenarios list it among their `rules`. Raises ValueError, with the cause, if it could not work."""
    if not isinstance(module.actions, tuple | list):
        raise ValueError("`actions` must be a tuple, with a comma even after a single action: actions=(Banish,)")
    for kind in module.actions:
        _check_action(kind)
    rulebook.add_module(module)


def _check_action(kind: type[ModelAction]) -> None:
    name = kind.__name__
    if kind.perform is Action.perform:
        raise ValueError(f"{name} needs a method called `perform`")
    if not isinstance(kind.cost, int) or kind.cost < 0:
        raise ValueError(f"the `cost` of {name} must be a whole number of actions, such as cost = 2")
    if not isinstance(kind.verb, Verb):
        raise ValueError(f'{name} needs a button, such as verb = skirmish.Verb("{name}")')
    _check_button(kind.verb)


def _check_button(verb: Verb) -> None:
    if verb.icon not in ICONS:
        raise ValueError(f"{verb.name}: {unknown('icon', verb.icon, ICONS)}")
    if verb.key.upper() not in ("", *ascii_uppercase):
        raise ValueError(f"the key of {verb.name} must be one letter from A to Z, or empty, not '{verb.key}'")
    if verb.key and verb.key.upper() in KEPT_LETTERS:
        raise ValueError(f"the key {verb.key} of {verb.name} is one that the window uses")
