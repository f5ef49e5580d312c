"""A way to win, to draw or to score as a file has it: one step, and any that follow it under `then`."""

from collections.abc import Iterator
from typing import Any

from skirmish.files.editing.drafts import Values
from skirmish.files.scenario.victories import COUNTED

WAYS = "victory", "draw", "points"
EACH = "each"
NAMED = {  # the keys that can list names, with the kind of each
    **dict.fromkeys(("retrieve", "complete", "find", "carry"), "objective"),
    "hold": "place",
    **dict.fromkeys(("light", "douse"), "lights"),
    **dict.fromkeys(("escape", "remove", "who", "protect"), "who"),
}
BELONGS_WITH = {"edge": ("escape", "retrieve", "photograph"), "rounds": ("hold",), "who": ("reach",)}
ASKS_NOTHING = "protect", "count", "worth"  # by itself


def steps_of(way: Values) -> list[Values]:
    """Copies, without their `then` or what the whole is `worth`, and with lists that can be changed."""
    step = {key: _changeable(value) for key, value in way.items() if key not in ("then", "worth")}
    return [step, *steps_of(way["then"])] if way.get("then") else [step]


def _changeable(value: Any) -> Any:
    if isinstance(value, dict):
        return dict(value)
    return list(value) if isinstance(value, list | tuple) else value


def way_of(steps: list[Values], worth: object = None) -> Values | None:
    """The reverse. Whatever has lost its point is left out, and it is None if nothing is left to do."""
    way: Values = {}
    for step in reversed(steps):
        kept = _tidied(step, is_last=not way)
        if kept.keys() - ASKS_NOTHING or (worth is not None and kept):
            way = kept | {"then": way} if way else kept
    if not way:
        return None
    return way if worth is None else way | {"worth": worth}


def _tidied(step: Values, is_last: bool) -> Values:
    kept = {key: value for key, value in step.items() if value or value == 0}
    for key, owners in BELONGS_WITH.items():
        if kept.keys().isdisjoint(owners):
            kept.pop(key, None)
    most = most_counted(kept)
    if most is not None and str(kept.get("count")).isdecimal():
        kept["count"] = min(int(kept["count"]), most)
    if most == 0 or not kept.get("count"):
        kept.pop("count", None)
    if not is_last:
        count_once(kept)
    return kept


def most_counted(step: Values) -> int | None:
    """The most that its `count` can be. None if there is no limit."""
    lengths = [len(step[key]) for key in NAMED if key != "protect" and isinstance(step.get(key), list)]
    return min(lengths, default=None if "reach" in step else 0)


def numbers_in(step: Values) -> Iterator[tuple[Values, str]]:
    """Where it has a number that could be `each`: what holds the number, and under which key."""
    yield from ((step, key) for key in COUNTED if key in step and not isinstance(step[key], list))
    yield from ((step["track"], name) for name in step.get("track", ()))


def count_once(step: Values) -> None:
    """Puts 1 in place of `each`, which only one number of the last step can be."""
    for holder, key in numbers_in(step):
        if holder[key] == EACH:
            holder[key] = 1
