"""Matching the phrases that abilities are written in."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache

from skirmish.engine.game import Game
from skirmish.engine.lengths import MILLIMETRES, in_inches
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.settings import CLOSE, LONG, MEDIUM
from skirmish.rules.torchbearer.party import STORES

Mention = tuple[str, str]  # a kind of name, and a name that must be one
RANGES = {setting.name: setting for setting in (CLOSE, MEDIUM, LONG)}
RANGE = rf"(close|medium|long|\d{{1,4}}(?:\.\d+)?(?: ?(?:{'|'.join(MILLIMETRES)}))?)"


def match(pattern: str, phrase: str) -> re.Match[str] | None:
    """Letter case, spacing, 'the' and a full stop make no difference."""
    return re.fullmatch(pattern, tidied(phrase))


@lru_cache(4096)
def tidied(phrase: str) -> str:
    """As patterns are matched against it."""
    plain = re.sub("[\u2212\u2013]", "-", phrase.casefold()).rstrip(".")
    return " ".join(word for word in plain.split() if word != "the")


def not_understood(what: str, phrase: str, examples: Iterable[str]) -> ValueError:
    """The error to raise, which suggests the nearest of the examples."""
    like = "' or '".join(get_close_matches(phrase, list(examples), 2, 0.55))
    advice = f"the nearest are '{like}'" if like else "the manual's pages on house rules and missions list them all"
    return ValueError(f"{phrase[:80]!r} is not {what} that Skirmish knows; {advice}")


def store_called(typed: str) -> str:
    """Its key in STORES, from any of its names in lower case. Raises ValueError."""
    for store, names in STORES.items():
        if typed in (store, names["words"].casefold(), names.get("one", "").casefold()):
            return store
    raise not_understood("a store", typed, STORES)


def inches(game: Game, typed: str) -> float:
    """Of a range such as `close` or `30 cm`, with a little slack."""
    return (game[RANGES[typed]] if typed in RANGES else _length(typed)) + SLACK


@cache
def _length(typed: str) -> float:
    number = re.split(r"[^\d.]", typed)[0]
    return in_inches(float(number), typed.removeprefix(number).strip())
