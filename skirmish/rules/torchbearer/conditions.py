"""Conditions: taking them in order, and getting over them. What each does is an ability of its name."""

from skirmish.engine.events import Acted, Event, Marked, Wounded
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import knack
from skirmish.rules.core.resolve import FRENZY, HORRORS

FOR_GOOD = 1000  # a gained ability is a mark that counts the turns left, unless it is this or the next
FOR_THE_BATTLE = 999
HUNGRY, EXHAUSTED, ANGRY, SICK, INJURED, AFRAID = ORDER = "hungry", "exhausted", "angry", "sick", "injured", "afraid"
MADNESS = "madness"  # a table
RECOVERY = {
    ANGRY: ("Will", 2),
    AFRAID: ("Will", 3),
    EXHAUSTED: ("Health", 3),
    INJURED: ("Health", 4),
    SICK: ("Will", 3),
}


def is_hero(model: Model) -> bool:
    """Whether it has a hero's class."""
    return bool(model.profile.fact("hero", ""))


def newest(model: Model) -> str | None:
    """The last that it took of the conditions that it has, if any."""
    return next((name for name in reversed(model.marks) if name in ORDER), None)


def worst(game: Game, model: Model) -> str | None:
    """Of those that it can recover from, hunger apart."""
    had = (name for name in ORDER[:0:-1] if name in model.marks)
    return next((name for name in had if not knack(game, model, f"cannot recover from {name}")), None)


def afflict(game: Game, model: Model, condition: str, quietly: bool = False) -> None:
    """Give it the condition, unless it has it already or is immune."""
    if condition in model.marks:
        return
    if source := knack(game, model, f"immune to {condition}"):
        game.tell(Acted(say("{} is not made {} ({}).", model, condition, source), model.id))
    else:
        mark(game, model, condition, "" if quietly else say("{} is {}.", model, condition), FOR_GOOD)


def next_condition(model: Model) -> str | None:
    """None when only death is left."""
    return next((name for name in ORDER if name not in model.marks), None)


def recover(game: Game, model: Model, condition: str) -> None:
    """Rid it of the condition, unless some ability forbids that."""
    if condition in model.marks and (source := knack(game, model, f"cannot recover from {condition}")):
        game.tell(Acted(say("{} stays {} ({}).", model, condition, source), model.id))
    else:
        unmark(game, model, condition, say("{} is no longer {}.", model, condition))


def take_it_hard(game: Game, news: list[Event]) -> None:
    """On the table, a hero is injured by a wound and made afraid, or angry, by horror."""
    for event in news:
        if not isinstance(event, Wounded | Marked):
            continue
        model = game.models[event.model]
        if not is_hero(model) or not model.on_table:
            continue
        if isinstance(event, Marked):
            if event.present and event.mark in HORRORS:
                afflict(game, model, ANGRY if event.mark == FRENZY else AFRAID)
        elif not event.armour_took_it:
            afflict(game, model, INJURED)
