"""Actions and events as the values of JSON, and back."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from skirmish.engine.actions import ACTION_KINDS, Action
from skirmish.engine.events import EVENT_KINDS, Event, Moved, Rolled, TurnBegan
from skirmish.engine.state import State
from skirmish.files.typed import words
from skirmish.files.upgrades import upgraded_event

Values = dict[str, Any]
MOST_DICE = 100
FARTHEST = 10_000
MOST_LETTERS = 1000
MOST_PARTS = 100
PLACES = "path", "at", "start", "end", "towards"  # the fields that hold points on the table


def action_values(action: Action) -> Values:
    """Its `kind`, and its own fields."""
    return _values(action)


def action_in(values: Values) -> Action | None:
    """None if this program lacks its kind. Raises ValueError."""
    kind = ACTION_KINDS.get(str(values.get("kind")))
    action: Action | None = _adapter(kind).validate_python(values) if kind else None
    return action


def event_values(event: Event) -> Values:
    """Its `kind` and its own fields; and its `text`, for anyone who reads the file."""
    return _values(event) | {"text": event.text}


def event_in(values: Values, table: State) -> Event:
    """One of a kind that this program lacks keeps its words. Raises ValueError."""
    given = upgraded_event(values, table)
    given |= {key: _tidied(given[key]) for key in ("said", "sums", "rule", "check") if key in given}
    event: Event = _adapter(EVENT_KINDS.get(str(values.get("kind")), Event)).validate_python(given)
    if not _fits(event, table):
        raise ValueError("an event does not fit the table")
    return event


def _values(thing: Action | Event) -> Values:
    own: Values = _adapter(type(thing)).dump_python(thing, mode="json")
    return {"kind": type(thing).__name__} | own


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _tidied(value: object) -> object:
    """With each text in it fit to show. Raises ValueError."""
    if isinstance(value, list):
        return [_tidied(each) for each in value[:MOST_PARTS]]
    if isinstance(value, str):
        words.text(value)  # it refuses a control character
        return value[:MOST_LETTERS]
    return value


def _fits(event: Event, table: State) -> bool:
    """All that drawing it relies on."""
    if not {getattr(event, key, None) for key in ("model", "target")} <= {None, *table.models}:
        return False
    if not all(_is_near(getattr(event, each.name)) for each in fields(event) if each.name in PLACES):
        return False
    match event:
        case Moved():
            return bool(event.path)
        case Rolled(faces=faces, sides=sides):
            return len(faces) <= MOST_DICE and all(1 <= face <= sides <= FARTHEST for face in faces)
        case TurnBegan():
            return 0 <= event.side < table.turns_a_round
    return event.fits(table)


def _is_near(place: Any) -> bool:
    return all(map(_is_near, place)) if isinstance(place, tuple) else bool(abs(place) <= FARTHEST)
