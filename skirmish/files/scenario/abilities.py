"""Reads the `abilities` of a scenario or an armoury."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from skirmish.engine.armoury import Ability
from skirmish.engine.scenario import Scenario
from skirmish.files.scenario.schema import rules_as_typed
from skirmish.files.typed import numbers, words
from skirmish.files.typed.reader import Entry
from skirmish.files.typed.words import Name
from skirmish.rules.abilities.book import in_play
from skirmish.rules.abilities.chances import roll_in, test_in
from skirmish.rules.abilities.conditions import condition
from skirmish.rules.abilities.meaning import effect_in, limit_in, meanings_of, whom_in
from skirmish.rules.abilities.triggers import LASTING, MOMENTS, SHORT_FOR
from skirmish.rules.missions import events
from skirmish.rules.rulebook import MODULES
from skirmish.rules.torchbearer.module import TORCHBEARER

TRIGGERS = {words.word(when): when for when in (*LASTING, *SHORT_FOR, *MOMENTS)}


def _phrases(value: object) -> object:
    """A list, or one line with commas or 'and' between. A line of story runs to the end of its line."""
    lines = value if isinstance(value, list) else [value]
    found: list[str] = []
    for line in lines:
        if isinstance(line, dict) and list(line) == ["say"]:
            line = f"say {numbers.single(line['say'])}"
        phrases, *story = re.split(r"(?i)(?:^|,|\band\b)\s*(?=say\b)", numbers.single(line), maxsplit=1)
        for part in filter(str.strip, [*re.split(r"(?i),|(?<!flint)(?<!-)\band\b", phrases), *story]):
            if found and re.match(r"(?i)\s*(less|minus) ", part):
                found[-1] += f" {part.strip()}"
            else:
                found.append(part)
    return found


def _triggers(value: object) -> str:
    lines = value if isinstance(value, list) and value else [value]
    parts = (part for line in lines for part in re.split(r"(?i),|\bor\b", numbers.single(line)))
    return " or ".join(words.choose("trigger", part, TRIGGERS) for part in parts)


def _understood_by(read: Callable[[str], object]) -> AfterValidator:
    """Phrase by phrase, so that each mistake is told, and at its own line."""

    def check(phrase: str) -> str:
        read(phrase)
        return phrase

    return AfterValidator(check)


Phrase = Annotated[str, BeforeValidator(lambda value: " ".join(words.text(value).split())), Field(max_length=1000)]
Conditions = Annotated[
    tuple[Annotated[Name, _understood_by(condition)], ...], Field(max_length=12), BeforeValidator(_phrases)
]
Effects = Annotated[
    tuple[Annotated[Phrase, _understood_by(effect_in)], ...], Field(max_length=12), BeforeValidator(_phrases)
]


class AbilityEntry(Entry):
    """A house rule: `when` it applies, `if` what is so, and `then` what happens."""

    when: Annotated[str, BeforeValidator(_triggers)]
    conditions: Conditions = Field((), alias="if")
    test: Annotated[Name, _understood_by(test_in)] | None = None
    then: Effects = ()
    otherwise: Effects = Field((), alias="else")
    roll: Annotated[Name, _understood_by(roll_in)] | None = None
    table: Annotated[dict[Name, Effects], Field(max_length=100)] = {}
    affects: Annotated[Name, _understood_by(whom_in)] = "me"
    limit: Annotated[Name, _understood_by(limit_in)] | None = None
    cost: Effects = ()

    def ability(self, name: str) -> Ability:
        """As the engine holds it, still in its own phrases."""
        given: dict[str, Any] = {key: value for key, value in self if value is not None}
        given["table"] = tuple(self.table.items())
        return Ability(name, **given)


Terms = Annotated[
    tuple[Annotated[Phrase, _understood_by(events.term_in)], ...], Field(max_length=12), BeforeValidator(_phrases)
]
Happenings = Annotated[
    tuple[Annotated[Phrase, _understood_by(events.effect_in)], ...], Field(max_length=12), BeforeValidator(_phrases)
]


class EventEntry(Entry):
    """Something that happens in the scenario: `when`, `if` what is so, and `then` what follows."""

    name: Name | None = None
    when: Annotated[Phrase, _understood_by(events.triggers_in)]
    conditions: Terms = Field((), alias="if")
    story: Phrase = ""
    then: Happenings = ()
    otherwise: Happenings = Field((), alias="else")
    roll: Annotated[Name, _understood_by(roll_in)] | None = None
    table: Annotated[dict[Name, Happenings], Field(max_length=100)] = {}
    affects: Name = events.THAT_MODEL
    limit: Annotated[Name, _understood_by(limit_in)] | None = None

    def event(self, number: int) -> Ability:
        """As the engine holds it, still in its own phrases. One with no name is known by its number."""
        then = (f"say {self.story}", *self.then) if self.story else self.then
        rest = tuple(self.table.items()), self.affects, self.limit or ""
        when = re.sub(r"(?i)^when ", "", self.when)
        return Ability(
            self.name or f"event {number}",
            when,
            then,
            self.conditions,
            *rest,
            roll=self.roll or "",
            otherwise=self.otherwise,
        )


def values_of_event(event: Ability) -> dict[str, object]:
    """As a file would have it."""
    values = {field.alias or key: getattr(event, key, None) for key, field in EventEntry.model_fields.items()}
    return {key: value for key, value in (values | {"table": dict(event.table)}).items() if value}


def values_of_ability(ability: Ability) -> object:
    """As a file would have it. One with several parts is a list."""

    def part(each: Ability) -> dict[str, object]:
        values = {field.alias or key: getattr(each, key) for key, field in AbilityEntry.model_fields.items()}
        return {key: value for key, value in (values | {"table": dict(each.table)}).items() if value}

    return [part(each) for each in (ability, *ability.also)] if ability.also else part(ability)


def modules_missed(scenario: Scenario) -> Iterator[str]:
    """A complaint for each rule module that a hero or an ability needs, and that is off."""

    def needed(module: str) -> str:
        return f"'{module}' among the rules: write 'rules: [{', '.join(rules_as_typed([*scenario.rules, module]))}]'"

    if TORCHBEARER.name not in scenario.rules:
        for recruit in scenario.recruits.values():
            if recruit.profile.fact("hero", ""):
                yield f"{recruit.name} is a hero, which needs {needed(TORCHBEARER.name)}"
                return
    if not scenario.armoury.abilities:
        return
    modules_off = [module for module in MODULES.values() if module.name not in scenario.rules]
    for ability in in_play(scenario):
        for kind, name in dict.fromkeys(each for meaning in meanings_of(ability) for each in meaning.mentions):
            for module in modules_off:
                if name in (*module.counts, *module.conditions) or (kind == "condition" and module is TORCHBEARER):
                    yield f"{ability.name}: there is no '{name}' without {needed(module.name)}"
