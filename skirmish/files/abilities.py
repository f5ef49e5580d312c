"""Reads the `abilities` of a scenario or an armoury."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from skirmish.engine.armoury import Ability, Armoury
from skirmish.engine.scenario import Recruit
from skirmish.files import words
from skirmish.files.reader import Entry
from skirmish.files.words import Name
from skirmish.rules.abilities.meaning import LASTING, MOMENTS, meaning_of
from skirmish.rules.rulebook import MODULES

TRIGGERS = {words.word(when): when for when in (*LASTING, *MOMENTS)}


def _phrases(value: object) -> object:
    """A list, or one line with commas or 'and' between."""
    lines = value if isinstance(value, list) else [value]
    parts = (part for line in lines for part in re.split(r"(?i),|(?<!flint)\band\b", words.single(line)))
    return [part for part in parts if part.strip()]


Phrases = Annotated[tuple[Name, ...], Field(max_length=12), BeforeValidator(_phrases)]


class AbilityEntry(Entry):
    when: Annotated[str, BeforeValidator(lambda value: words.choose("trigger", value, TRIGGERS))]
    conditions: Phrases = Field((), alias="if")
    then: Phrases = ()
    table: dict[Name, Phrases] = {}
    affects: Name = "me"
    limit: Name | None = None
    cost: Phrases = ()

    def ability(self, name: str) -> Ability:
        table = tuple(self.table.items())
        return Ability(name, self.when, self.then, self.conditions, table, self.affects, self.limit or "", self.cost)


def values_of_ability(ability: Ability) -> dict[str, object]:
    plain = {key: getattr(ability, key) for key in ("when", "then", "affects", "limit", "cost")}
    return {
        key: value for key, value in (plain | {"if": ability.conditions, "table": dict(ability.table)}).items() if value
    }


def abilities_in_play(armoury: Armoury, recruits: Iterable[Recruit]) -> list[Ability]:
    """Those that some model has, or can gain."""
    names: list[str] = []
    for one in recruits:
        names += [*one.profile.abilities, *(name for each in one.gear for name in each.gear.abilities)]
    found: dict[str, Ability] = {}
    while names:
        if (name := names.pop()) not in found and name in armoury.abilities:
            found[name] = armoury.abilities[name]
            names += [words.word(each) for kind, each in meaning_of(found[name]).mentions if kind == "ability"]
    return list(found.values())


def modules_missed(armoury: Armoury, recruits: Iterable[Recruit], rules: Collection[str]) -> Iterator[str]:
    for ability in abilities_in_play(armoury, recruits):
        for module in (module for module in MODULES.values() if module.name not in rules):
            for _, name in meaning_of(ability).mentions:
                if name in (*module.counts, *module.conditions):
                    yield f"{ability.name}: there is no '{name}' without '{module.name}' among the rules"
