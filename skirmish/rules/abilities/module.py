"""Attaches abilities to the hooks. A scenario with none never installs this."""

from collections.abc import Iterable

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.rules.abilities.book import Book
from skirmish.rules.abilities.lasting import Lasting
from skirmish.rules.abilities.meaning import USED
from skirmish.rules.abilities.moments import Invoke, Moments, rearm
from skirmish.rules.module import Module


def attach(hooks: Hooks, abilities: Iterable[Ability]) -> tuple[Lasting, Moments]:
    """Another module can bring abilities of its own, which its marks then give."""
    book = Book(abilities)
    lasting, moments = Lasting(book), Moments(book)
    hooks.profiles.insert(0, lasting.profile)
    hooks.modifiers.append(lasting.modifiers)
    hooks.shots.append(lasting.shot)
    hooks.fighters.append(lasting.fighter)
    hooks.before_action.insert(0, rearm)
    hooks.turn_starts.append(moments.turn_begins)
    hooks.charged.append(moments.charged)
    hooks.reacts.append(moments.react)
    return lasting, moments


def install(hooks: Hooks, scenario: Scenario) -> None:
    abilities = scenario.armoury.abilities.values()
    lasting, moments = attach(hooks, abilities)
    hooks.situations.append(lasting.situation)
    hooks.reacts.append(lasting.use_up)
    hooks.turn_ends.append(moments.wear_off)
    hooks.actions += [Invoke] * any(each.when == USED for each in abilities)


def reference(game: Game) -> list[str]:
    return [f"{each.title}. {each.meaning}" for each in game.scenario.armoury.abilities.values()]


ABILITIES = Module("abilities", (), install, reference=reference)
