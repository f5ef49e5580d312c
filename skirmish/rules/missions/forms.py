"""A phrase with gaps in it, such as "open {door}". The reader, the editor and the manual all work from these."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.rules.abilities.phrases import RANGE, Mention, tidied
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.core.amounts import AMOUNT
from skirmish.rules.core.places import plain
from skirmish.rules.missions.names import IS_KNOWN

T = TypeVar("T")
NAME = "((?!my ).+?)"
LONGEST = 240  # letters, for any phrase but a line of story
GAP = re.compile(r"\{([a-z]+)\}")
NUMBERS = "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"
_IN_WORDS = re.compile(rf"(?i)(?<![\w-])({'|'.join(NUMBERS)})(?= )")
LEVELS = {level.words: level for level in Level} | {"moonlight": Level.MOONLIT, "day": Level.DAYLIGHT}

_EITHER_NUMBER = [re.sub(r"^(\w+s)\b", r"\1?", plain(name)) for name in TO_CHOOSE_FROM]  # "they wander", "it wanders"

# What may fill each kind of gap that is not a name, and an example.
GAPS = {
    "number": (r"(\d{1,3})", "2"),
    "amount": (f"({AMOUNT})", "d3"),
    "roll": (r"([2-6])\+?", "4+"),
    "length": (RANGE, "6"),
    "level": (f"({'|'.join(name.replace(' ', '[ -]') for name in LEVELS)})", "daylight"),
    "time": (r"((?:an? |one |this |next |[1-9]\d? )?rounds?)", "the round"),
    "behaviour": (f"({'|'.join(_EITHER_NUMBER)})", "wanders"),
    "state": (r"(.+)", "standing"),
    "text": (r"(.+)", "The wind rises."),
}


class Form(NamedTuple, Generic[T]):
    """How a phrase is written, and what it means. `also` is a pattern for other ways to say it, with the same gaps."""

    words: str
    meaning: T
    also: str = ""

    @property
    def gaps(self) -> list[str]:
        """The kind of each, in order."""
        return GAP.findall(self.words)

    @property
    def example(self) -> str:
        """With each gap filled, or left as the kind of name that it wants."""
        return GAP.sub(lambda gap: GAPS[gap[1]][1] if gap[1] in GAPS else gap[1].upper(), self.words)


@cache
def _patterns(words: str, also: str) -> list[re.Pattern[str]]:
    usual = " ".join(word for word in words.split() if word != "the")
    filled = (GAP.sub(lambda gap: GAPS[gap[1]][0] if gap[1] in GAPS else NAME, each) for each in (usual, also) if each)
    return list(map(re.compile, filled))


class Filled(NamedTuple, Generic[T]):
    """A phrase that has been read."""

    form: Form[T]
    parts: tuple[str, ...]

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """The names in it, which only a whole scenario can check."""
        return tuple((kind, part) for kind, part in zip(self.form.gaps, self.parts, strict=True) if kind in IS_KNOWN)


def read(forms: Iterable[Form[T]], phrase: str) -> Filled[T] | None:
    """By the first of the forms that fits."""
    if len(phrase) > LONGEST:
        return None
    typed = _IN_WORDS.sub(lambda word: str(NUMBERS.index(word[1].lower()) + 2), phrase.replace("\u2019", "'"))
    ways = dict.fromkeys([tidied(typed), tidied(typed).replace(" are ", " is ")])
    for form in forms:
        for pattern in _patterns(form.words, form.also):
            if said := next(filter(None, map(pattern.fullmatch, ways)), None):
                return Filled(form, said.groups())
    return None


def rounds_in(game: Game, time: str | None) -> int | None:
    """From "the round" or "2 rounds", counting the present one unless it is over. None is for good."""
    if not time:
        return None
    is_over = game.state.rounds_over == game.state.round > 0
    return int(re.sub(r"\D", "", time) or 1) + (is_over or "next" in time)


def level_in(typed: str) -> Level:
    """From a {level} gap."""
    return LEVELS[plain(typed)]


def behaviour_in(typed: str) -> str:
    """From a {behaviour} gap, where its verb may be in the plural."""
    verb, *rest = plain(typed).split()
    return next(name for name in TO_CHOOSE_FROM if plain(name) in (plain(typed), " ".join([verb + "s", *rest])))
