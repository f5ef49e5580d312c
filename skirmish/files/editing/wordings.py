"""A phrase taken apart into its set words and what fills its gaps, so that any one gap can be changed."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.editing.phrasebook import DEED, EFFECT, STORY, TRIGGER, phrases, words_of
from skirmish.files.editing.vocabulary import USUAL, choices, spelt
from skirmish.rules.abilities.phrases import match
from skirmish.rules.missions import names
from skirmish.rules.missions.effects import SAY, table_effect
from skirmish.rules.missions.forms import GAP, GAPS, Form, read
from skirmish.rules.missions.triggers import TRIGGERS

PATTERNS = {kind: pattern for kind, (pattern, _) in GAPS.items()} | {"digit": r"(\d+)", "plus": r"([-+]\d)"}
COUNTS_THEM = re.compile(r"(?:\b(?:each|every|no|more|random)|\{amount\}) $")  # as in "for each {lights}"
ARTICLE = re.compile(r"^(?:each|every|any|an?) (?!random )")


class Wording(NamedTuple):
    """Set `words` with a part for each {gap} in them. With no parts it is a name, a number or a whole phrase."""

    kind: str
    words: str
    parts: tuple["Wording", ...] = ()

    def pieces(self) -> Iterator["str | tuple[int, Wording]"]:
        """From left to right: its set words, and each part with its number."""
        if not self.parts:
            yield self.words
            return
        between = GAP.split(self.words)[::2]
        for number, words in enumerate(between):
            if words.strip():
                yield words.strip()
            if number < len(self.parts):
                part = self.parts[number]
                if is_counted(self.words, number) and not part.parts:
                    part = part._replace(words=ARTICLE.sub("", part.words))
                yield number, part

    @property
    def text(self) -> str:
        """As a file has it."""
        return " ".join(piece if isinstance(piece, str) else piece[1].text for piece in self.pieces())

    def shown(self, scenario: Scenario) -> str:
        """As a player would say it, with names in place of ids."""
        if self.words == STORY:
            return f"\u201c{self.parts[0].words}\u201d"
        if not self.parts:
            return choices(scenario, self.kind).get(self.words, self.words)
        return " ".join(piece if isinstance(piece, str) else piece[1].shown(scenario) for piece in self.pieces())

    def with_part(self, number: int, part: "Wording") -> "Wording":
        """The same, but for that gap."""
        return self._replace(parts=(*self.parts[:number], part, *self.parts[number + 1 :]))

    def with_names(self, change: Callable[[str, str], str]) -> "Wording":
        """`change` is given the kind and the words of all that fills a gap, and returns its new words."""
        if not self.parts:
            return self._replace(words=change(self.kind, self.words))
        return self._replace(parts=tuple(part.with_names(change) for part in self.parts))

    def is_unknown(self, scenario: Scenario) -> bool:
        """Whether it is a name that nothing on the table has."""
        is_known = names.IS_KNOWN.get(self.kind)
        return not self.parts and is_known is not None and not is_known(scenario, self.words)


def is_counted(words: str, number: int) -> bool:
    """Whether that gap comes after a word such as "each", and so wants a kind of thing."""
    return bool(COUNTS_THEM.search(words[: list(GAP.finditer(words))[number].start()]))


@lru_cache(2048)
def wording_of(scenario: Scenario, kind: str, text: str) -> Wording:
    """One that is of no form that the editor offers stays whole."""
    if known := spelt(scenario, kind, text):
        return Wording(kind, known)
    if kind in (EFFECT, DEED) and (story := table_effect(text)) and story.form is SAY:
        return Wording(kind, STORY, (Wording("text", story.parts[0]),))
    for phrase in phrases(kind):
        if (parts := _parts_in(phrase, text)) is not None:
            words = words_of(phrase)
            gaps = zip(GAP.findall(words), parts, strict=True)
            return Wording(kind, words, tuple(wording_of(scenario, gap, part) for gap, part in gaps))
    return Wording(kind, text)


def _parts_in(phrase: str | Form[Any], text: str) -> tuple[str, ...] | None:
    if not isinstance(phrase, str):
        found = read([phrase], text)
        return found.parts if found else None
    said = match(_pattern(phrase), text)
    return said.groups() if said else None


@lru_cache(1024)
def _pattern(phrase: str) -> str:
    """Any of its set words may be in the plural, as in "regain 2 Wounds"."""
    patterns = []
    for word in phrase.casefold().split():
        if gap := GAP.fullmatch(word):
            patterns.append(PATTERNS.get(gap[1], "(.+?)"))
        elif word != "the":
            patterns.append(re.escape(word) + "s?")
    return " ".join(patterns)


def triggers_of(when: str) -> list[str]:
    """Those with 'or' between them. An 'or' between two places parts nothing."""
    when = re.sub(r"(?i)^\s*when\s+", "", when)
    parts = re.split(r"(?i)\s+or\s+(?!more\b)", when)
    return parts if all(read(TRIGGERS, part) for part in parts) else [when]


def filled(scenario: Scenario, kind: str, words: str, has_a_model: bool = False) -> Wording | str:
    """That phrase with something likely in each gap; or else the kind of name of which the table has none."""
    parts = []
    for number, gap in enumerate(GAP.findall(words)):
        likely = [USUAL[gap]] if gap in USUAL else list(choices(scenario, gap))
        if gap == "amount" and kind == TRIGGER:
            likely = [USUAL["number"]]
        elif gap == "who" and is_counted(words, number):
            likely = [side.name for side in reversed(scenario.sides)] or likely
        elif gap == "who" and kind != TRIGGER:
            likely = ["that model" if has_a_model and kind != gap else "everyone"]
        if not likely:
            return str(gap)
        parts.append(Wording(gap, spelt(scenario, gap, likely[0]) or likely[0]))
    return Wording(kind, words, tuple(parts))
