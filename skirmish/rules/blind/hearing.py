"""An event as one side may hear of it."""

from dataclasses import replace

from skirmish.engine.dice import Check
from skirmish.engine.events import (
    Acted,
    DoorMoved,
    Event,
    ItemChanged,
    MarkerChanged,
    Moved,
    Placed,
    Relit,
    Rolled,
    Shot,
)
from skirmish.engine.game import Game
from skirmish.engine.sayings import UNSEEN, Mention, in_words
from skirmish.engine.state import Stance

SOMEONE = Mention("", UNSEEN)


def as_heard(event: Event, before: Game, after: Game) -> Event:
    """`before` and `after` are that side's views. What it cannot know becomes an event with no words."""
    unseen = _unseen_in(after)
    actor = getattr(event, "model", None)
    match event:
        case Moved() | Placed() if (actor in unseen) != (actor in _unseen_in(before)):
            verb = "slips out of sight" if actor in unseen else "comes into view"
            return Event(f"{after.models[event.model].name} {verb}.")
        case Shot() if actor in unseen:
            return Acted(f"A shot from the dark, at {after.models[event.target].name}.", event.target)
        case DoorMoved() if event.by in unseen:
            return replace(event, said="A door opens." if event.open else "A door shuts.", by=None)
        case ItemChanged() | MarkerChanged() if event.bearer in unseen:
            return Event("")
        case Relit():
            return Relit("", tuple(change for change in event.grades if change[0] not in unseen))
    if actor in unseen:
        return Event(event.if_unseen)
    if getattr(event, "target", None) in unseen:
        return Event("")
    if isinstance(event, Rolled):
        event = replace(event, sums=in_words(event.sums, unseen), check=event.check and _ownerless(event.check, unseen))
    return replace(event, said=in_words(event.said, unseen))


def _unseen_in(view: Game) -> set[str]:
    return {model.id for model in view.models.values() if model.stance is Stance.UNSEEN}


def _ownerless(check: Check, unseen: set[str]) -> Check:
    modifiers = (
        each._replace(owner=SOMEONE) if each.owner and each.owner.id in unseen else each for each in check.modifiers
    )
    return check._replace(modifiers=tuple(modifiers))
