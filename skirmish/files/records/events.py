"""Events as plain data, and back."""

from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from skirmish.engine import events
from skirmish.engine.events import Blasted, Event, Moved, Rolled, Thrown, TurnBegan
from skirmish.engine.state import State
from skirmish.files import words

KINDS = {name: kind for name, kind in vars(events).items() if isinstance(kind, type) and issubclass(kind, Event)}
MOST_DICE, FARTHEST = 100, 10_000


def event_values(event: Event) -> dict[str, Any]:
    return {"kind": type(event).__name__} | {key: value for key, value in asdict(event).items() if key != "check"}


def event_in(values: dict[str, Any], table: State) -> Event:
    """One of a kind that this version lacks keeps its words. Raises ValueError."""
    given = values | {"text": words.text(values.get("text", ""))[:1000], "check": None}
    given |= {key: words.text(given[key])[:300] for key in ("rule", "working") if key in given}
    event: Event = _adapter(kind if (kind := str(values.get("kind"))) in KINDS else "Event").validate_python(given)
    if not _fits(event, table):
        raise ValueError("an event does not fit the table")
    return event


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(KINDS[kind])


def _fits(event: Event, table: State) -> bool:
    """All that drawing it relies on."""
    if not {getattr(event, key, None) for key in ("model", "target")} <= {None, *table.models}:
        return False
    match event:
        case Moved(path=points):
            return bool(points) and _are_near(*points)
        case Thrown():
            return event.item in table.items and _are_near(event.start, event.end)
        case Blasted():
            return _are_near(event.towards)
        case Rolled(faces=faces, sides=sides):
            return len(faces) <= MOST_DICE and all(1 <= face <= sides <= FARTHEST for face in faces)
        case TurnBegan():
            return event.side in {model.side for model in table.models.values()}
    return True


def _are_near(*points: tuple[float, float]) -> bool:
    return all(abs(at) <= FARTHEST for point in points for at in point)
