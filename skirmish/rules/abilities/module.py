"""Attaches abilities to the hooks. A scenario with none never installs this."""

from collections.abc import Iterable

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.rules.abilities.book import Book, abilities_of, book_of, in_play, on_show
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.abilities.lasting import Lasting
from skirmish.rules.abilities.moments import Moments, forget_moves, note_a_move
from skirmish.rules.abilities.setting_off import rearm
from skirmish.rules.module import Measure, Module


def attach(hooks: Hooks, book: Book, playing: Iterable[Ability]) -> tuple[Lasting, Moments]:
    """Another module can bring abilities of its own, which its marks then give."""
    lasting = Lasting(book, playing)
    moments = Moments(book)
    hooks.profiles.insert(0, lasting.profile)
    hooks.modifiers.append(lasting.modifiers)
    hooks.knacks.append(lasting.knacks)
    hooks.shots.append(lasting.shot)
    hooks.fighters.append(lasting.fighter)
    hooks.before_action.insert(0, rearm)
    hooks.turn_starts.append(moments.turn_begins)
    hooks.charged.append(moments.charged)
    hooks.reacts.append(moments.react)
    return lasting, moments


def install(hooks: Hooks, scenario: Scenario) -> None:
    """The scenario's own abilities, with their using up and wearing off."""
    lasting, moments = attach(hooks, book_of(scenario), in_play(scenario))
    hooks.situations.append(lasting.situation)
    hooks.reacts.append(lasting.use_up)
    hooks.turn_ends.append(moments.wear_off)
    if any("moved" in each.meaning.casefold() for each in in_play(scenario)):
        track_moves(hooks)


def track_moves(hooks: Hooks) -> None:
    """Keep note of who has moved, for the phrases that ask."""
    if note_a_move not in hooks.moved:
        hooks.moved.append(note_a_move)
        hooks.turn_starts.insert(0, forget_moves)


def reference(game: Game, measure: Measure) -> list[str]:
    """Those that no roster card has."""
    on_cards = {each.title for model in game.models.values() for each in abilities_of(game, model)}
    return [f"{each.title}. {each.meaning}" for each in on_show(game.scenario) if each.title not in on_cards]


ABILITIES = Module("abilities", actions=(Invoke, InvokeAtWill), install=install, reference=reference)
