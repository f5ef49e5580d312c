"""An event as one side may hear of it."""

import re
from collections.abc import Callable
from dataclasses import replace

from skirmish.engine.dice import Check
from skirmish.engine.events import (
    Acted,
    Blasted,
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
from skirmish.engine.state import Stance


def as_heard(event: Event, before: Game, after: Game) -> Event:
    """`before` and `after` are that side's views. What it cannot know becomes an event with no words."""

    def unseen(name: object, view: Game = after) -> bool:
        return isinstance(name, str) and view.models[name].stance is Stance.UNSEEN

    actor, target = getattr(event, "model", None), getattr(event, "target", None)
    match event:
        case Moved() | Placed() if unseen(actor) != unseen(actor, before):
            verb = "slips out of sight" if unseen(actor) else "comes into view"
            return Event(f"{after.models[event.model].name} {verb}.")
        case Shot() if unseen(actor):
            return Acted(f"A shot from the dark, at {after.models[event.target].name}.", event.target)
        case Blasted() if unseen(actor):
            return Event("A blast from the dark.")
        case DoorMoved() if unseen(event.by):
            return replace(event, text=f"A door {'opens' if event.open else 'shuts'}.", by=None)
        case ItemChanged() | MarkerChanged() if unseen(event.bearer):
            return Event("")
        case Relit():
            return Relit("", tuple(change for change in event.grades if not unseen(change[0])))
    if unseen(actor) or unseen(target):
        return Event("")
    hidden = (model.name for model in after.models.values() if model.stance is Stance.UNSEEN)
    names = [re.escape(name) for name in sorted(hidden, key=len, reverse=True)]  # "Old Tom" before "Old"

    def nameless(words: str) -> str:
        return re.sub(rf"(?<!\w)({'|'.join(names)})(?!\w)", "someone", words) if names else words

    if isinstance(event, Rolled):
        event = replace(event, working=nameless(event.working), check=event.check and _unsourced(event.check, nameless))
    text = nameless(event.text)
    return replace(event, text=text[:1].upper() + text[1:])


def _unsourced(check: Check, nameless: Callable[[str], str]) -> Check:
    return check._replace(modifiers=tuple(each._replace(source=nameless(each.source)) for each in check.modifiers))
