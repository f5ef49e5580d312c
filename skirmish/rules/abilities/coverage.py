"""What the lab counts of a scenario's own abilities. Each has a row, under its title."""

from collections.abc import Iterator

from skirmish.engine.armoury import Ability
from skirmish.engine.events import Counted, Event, Rolled, TurnBegan
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.rules.abilities.book import abilities_of, book_of, on_show
from skirmish.rules.abilities.meaning import meanings_of

IMPOSSIBLE = 7  # on a d6


def rows_of(scenario: Scenario) -> dict[str, tuple[str, str | None]]:
    """By title: what counts as its firing, and as its changing a result."""
    return {each.title: _counted_as(each) for each in on_show(scenario)}


def _counted_as(ability: Ability) -> tuple[str, str | None]:
    if _changes_profile(ability):
        return "turns begun with it, and uses", None
    return "uses", "dice that it turned" if all(each.only_shifts_targets for each in meanings_of(ability)) else None


def _changes_profile(ability: Ability) -> bool:
    return any(each.changes_profile for each in meanings_of(ability))


def fired_by(game: Game, event: Event) -> Iterator[str]:
    """A title for each firing."""
    if isinstance(event, TurnBegan) and event.round:
        for model in game.state.on_table():
            yield from (each.title for each in abilities_of(game, model) if _changes_profile(each))
    elif isinstance(event, Counted) and event.count not in game.models[event.model].counts:
        yield event.count


def dice_turned_by(game: Game, event: Event) -> Iterator[str]:
    """A title for each die that would have gone the other way without that ability."""
    if not isinstance(event, Rolled) or not event.need or not event.check:
        return
    for modifier in event.check.modifiers:
        if modifier.source in book_of(game.scenario).titles:
            others = tuple(each for each in event.check.modifiers if each is not modifier)
            is_its_own_save = event.rule == "Save" and not others
            without = IMPOSSIBLE if is_its_own_save else event.check._replace(modifiers=others).need
            yield from (modifier.source for face in event.faces if (face >= event.need) != (face >= without))
