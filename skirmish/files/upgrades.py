"""Brings what a record or a save holds up to today's format, so that it means what it meant."""

import re
from typing import Any

from skirmish.files.schema import rules_as_typed
from skirmish.files.words import listed, word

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
}


def upgraded_scenario(values: Values, version: int) -> Values:
    if version > 1:
        return values
    given = values.get("settings", {})
    return _with_only_its_modules(values) | {"settings": OLD_READINGS | given if isinstance(given, dict) else given}


def upgraded_expedition(values: Values, version: int) -> Values:
    """A save keeps the expedition as it was typed, and format 1 passed over the plus of `+1` and of `5+`.

    Its tables bring the old readings: the expedition's own settings would override those that a table chose.
    """
    return values if version > 1 else _with_only_its_modules(_without_pluses(values))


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
