"""Brings what a record or a save holds up to today's format, so that it means what it meant."""

import re
from typing import Any

from skirmish.engine.sayings import GAP
from skirmish.engine.state import State
from skirmish.files.scenario.schema import rules_as_typed
from skirmish.files.typed.words import listed, word

Values = dict[str, Any]
WORDS = "name", "id", "text", "briefing", "prize", "home", "town", "map", "scenario", "encounters", "abilities"


# The readings that format 1 was played under, unless it says otherwise.
OLD_READINGS = {
    "dim_exposes": True,
    "halo_needs_place": False,
    "shoot_from_darkness": True,
    "snap_shot": False,
    "blind_penalty": 1,
    "photographs_each": 1,
    "deploys_first": "first-listed",
}


def upgraded_scenario(values: Values, version: int) -> Values:
    """One of format 1 keeps the modules and the readings that it was played under."""
    if version > 1:
        return values
    given = values.get("settings", {})
    settings = OLD_READINGS | given if isinstance(given, dict) else given
    return _with_only_its_modules(values) | {"settings": settings}


def upgraded_expedition(values: Values, version: int) -> Values:
    """A save keeps the expedition as it was typed, and format 1 passed over the plus of `+1` and of `5+`.

    Its tables bring the old readings: the expedition's own settings would override those that a table chose.
    """
    return values if version > 1 else _with_only_its_modules(_without_pluses(values))


def upgraded_event(values: Values, table: State) -> Values:
    """In format 1 an event had only its finished words. A record that is played on keeps such lines."""
    if "said" in values:
        return dict(values)
    return values | {
        "said": _with_mentions(values.get("text", ""), table),
        "sums": _with_mentions(values.get("working", ""), table),
    }


def _with_mentions(text: object, table: State) -> object:
    """So that a blind game which is taken up again still names nobody who is unseen."""
    if not isinstance(text, str) or not text or not table.memories:
        return text
    ids = {model.name: model.id for model in table.models.values()}
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))  # "Old Tom" before "Old"
    pieces = re.split(rf"(?<!\w)({names})(?!\w)", text)
    parts = [[ids[piece], piece] if number % 2 else piece for number, piece in enumerate(pieces) if piece]
    return [GAP * len(parts), parts]


def _with_only_its_modules(values: Values) -> Values:
    """In format 1, a list of rules had only the modules that it named."""
    if not isinstance(rules := listed(values.get("rules")), list):
        return values
    return values | {"rules": rules_as_typed([word(name) for name in rules])}


def _without_pluses(value: Any, key: str = "") -> Any:
    if isinstance(value, dict) and key != "abilities":
        return {name: _without_pluses(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_without_pluses(each, key) for each in value]
    if isinstance(value, str) and key not in WORDS and re.fullmatch(r"\+?-?[\d.]+ ?(\+|gp)?", value):
        return value.strip("+ ")
    return value
