"""Brings what a record or a save holds up to today's format, so that it means what it meant."""

import re
from typing import Any

from skirmish.files.schema import rules_as_typed
from skirmish.files.words import listed, word

Values = dict[str, Any]
WORDS = "name", "id", "text", "briefing", "prize", "home", "town", "map", "scenario", "encounters", "abilities"


def upgraded_scenario(values: Values, version: int) -> Values:
    """In format 1, a list of rules had only the modules that it named."""
    if version > 1 or not isinstance(rules := listed(values.get("rules")), list):
        return values
    return values | {"rules": rules_as_typed([word(name) for name in rules])}


def upgraded_expedition(values: Values, version: int) -> Values:
    """A save keeps the expedition as it was typed, and format 1 passed over the plus of `+1` and of `5+`."""
    return values if version > 1 else upgraded_scenario(_without_pluses(values), version)


def _without_pluses(value: Any, key: str = "") -> Any:
    if isinstance(value, dict) and key != "abilities":
        return {name: _without_pluses(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_without_pluses(each, key) for each in value]
    if isinstance(value, str) and key not in WORDS and re.fullmatch(r"\+?-?[\d.]+ ?(\+|gp)?", value):
        return value.strip("+ ")
    return value
