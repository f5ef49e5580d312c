"""Profiles, weapons and gear: the bundled ones, and what a user's files add or change."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from skirmish.engine.armoury import Ability, Armoury, Gear, LightKind, Profile, Weapon
from skirmish.files.scenario.abilities import AbilityEntry
from skirmish.files.scenario.armoury_schema import (
    KINDS,
    PROFILE_TRAITS,
    ArmouryFile,
    GearEntry,
    HeroEntry,
    ProfileEntry,
    WeaponEntry,
)
from skirmish.files.scenario.heroes import hero_profile, wants_heroes
from skirmish.files.typed import words
from skirmish.files.typed.document import Items, Keyed
from skirmish.files.typed.mistakes import nearest, quoted, unknown
from skirmish.files.typed.reader import Reader
from skirmish.home import ASSETS
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.states import NAMES
from skirmish.rules.abilities.triggers import ROLLED
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import HORRORS
from skirmish.rules.darkest_outcome.defend import DEFENDING
from skirmish.rules.gloom.settings import TABLES as GLOOM_TABLES
from skirmish.rules.light.survey import ON_FIRE, SNEAKING
from skirmish.rules.rulebook import CONDITIONS
from skirmish.rules.torchbearer.heroes import CALLINGS

MARKS = STAGGERED, ON_FIRE, SNEAKING, DEFENDING, *HORRORS
STATE_NAMES = *NAMES, *PROFILE_TRAITS, *KINDS, *MARKS
SHARED = "hands", "bp"  # by the two entries of a thing that is both gear and a weapon
NEEDED = {"weapons": "damage", "profiles": "dexterity"}  # by any new entry
FACTS = "class", "level", "mind", "strength"


@dataclass
class Stock:
    """The armoury as it is built up, file by file. Each entry is kept as it was typed."""

    typed: dict[str, dict[str, dict[str, Any]]] = field(
        default_factory=lambda: {"gear": {}, "weapons": {}, "profiles": {}}
    )
    profiles: dict[str, Profile] = field(default_factory=dict)
    gear: dict[str, GearEntry] = field(default_factory=dict)
    weapons: dict[str, WeaponEntry] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    has_heroes: bool = False
    shared: dict[tuple[str, str], int] = field(default_factory=dict)  # by name and key, as the latest file gave it

    def copy(self) -> "Stock":
        """One that can be added to without changing this."""
        typed = {section: dict(entries) for section, entries in self.typed.items()}
        parts = dict(self.profiles), dict(self.gear), dict(self.weapons), dict(self.abilities)
        return Stock(typed, *parts, self.has_heroes, dict(self.shared))

    def take_in(self, other: "Stock") -> None:
        """Whatever of the other's it lacks."""
        self.has_heroes = True
        self.typed = {section: other.typed[section] | entries for section, entries in self.typed.items()}
        for part in ("profiles", "gear", "weapons", "abilities", "shared"):
            setattr(self, part, getattr(other, part) | getattr(self, part))

    def add(self, reader: Reader) -> None:
        """A file's gear, weapons, profiles and abilities. Its mistakes are noted on the reader."""
        if not self.has_heroes and wants_heroes(reader.document):
            self.take_in(_with_heroes())
        typed = reader.document.get("abilities")
        written = typed if isinstance(typed, Keyed) else None
        reader.names["ability"] = {name: name for name in (*self.abilities, *(written or ()))}
        self._add_gear(reader)
        # A faulty entry keeps its name, so that each use of it is not one more mistake.
        reader.names["gear"] = {name: name for name in (*self.typed["gear"], *self.typed["weapons"])}
        for name, data, line in self._merged(reader, "profiles"):
            self._add_profile(reader, name, data, line)
        reader.names["profile"] = {name: name for name in self.typed["profiles"]}
        lines = written.lines if written else {}
        added = [name for name, data in (written or {}).items() if self._add_ability(reader, name, data, lines[name])]
        self._check_mentions(reader, {name: lines[name] for name in added})
        self._check_gear_abilities(reader)

    def _add_gear(self, reader: Reader) -> None:
        given = [(section, name, key) for section in ("gear", "weapons") for name, key in _shared_keys(reader, section)]
        for name, data, line in self._merged(reader, "gear"):
            if gear := reader.entry(GearEntry, data, line):
                self.gear[name] = gear
        for name, data, line in self._merged(reader, "weapons"):
            if weapon := reader.entry(WeaponEntry, data, line):
                self.weapons[name] = weapon
        latest: dict[tuple[str, str], int] = {}
        for section, name, key in given:
            if entry := getattr(self, section).get(name):
                latest[name, key] = max(latest.get((name, key), 0), getattr(entry, key))
        self.shared |= latest

    def _add_profile(self, reader: Reader, name: str, data: object, line: int) -> None:
        is_hero = isinstance(data, Keyed) and "hero" in data
        calling = words.word(str(data.get("class"))) if isinstance(data, Keyed) and not is_hero else ""
        if calling in CALLINGS and calling not in GLOOM_TABLES["classes"]:
            reader.note(line, f"{name}: for a hero, write 'hero: {calling}' in place of 'class'")
            return
        if not (entry := reader.entry(HeroEntry if is_hero else ProfileEntry, data, line)):
            return
        fields: dict[str, Any] = {key: getattr(entry, key) for key in ProfileEntry.model_fields}
        facts = {key: fields.pop("calling" if key == "class" else key) for key in FACTS}
        fields |= {"traits": frozenset(entry.traits), "gear": tuple(entry.gear)}
        profile = Profile(name, **fields, facts=tuple(fact for fact in facts.items() if fact[1] is not None))
        if isinstance(entry, HeroEntry):
            profile, faults = hero_profile(profile, entry, self.profiles["agent"], self._gear)
            for fault in faults:
                reader.note(line, f"{name}: {fault}")
        self.profiles[name] = profile

    def _add_ability(self, reader: Reader, name: str, data: object, line: int) -> bool:
        """One with several parts is a list."""
        typed = zip(data, data.lines.values(), strict=True) if isinstance(data, Items) and data else [(data, line)]
        entries = [reader.entry(AbilityEntry, *each) for each in typed]
        if not all(entries):
            return False
        first, *others = (entry.ability(name) for entry in entries if entry)
        try:
            if name in map(words.word, (*MARKS, *CONDITIONS, "aim", "sanity", "grit", "stress")):
                raise ValueError("the game has a rule of this name already")
            ability = replace(first, also=tuple(others))
            meanings_of(ability)  # it refuses one that makes no sense
        except ValueError as error:
            reader.note(line, f"{name}: {error}")
            return False
        self.abilities[name] = ability
        return True

    def _check_mentions(self, reader: Reader, lines: dict[str, int]) -> None:
        states = {words.word(each): each for each in (*STATE_NAMES, *CONDITIONS)}
        tables = {name: name for name, each in self.abilities.items() if ROLLED in (m.when for m in meanings_of(each))}
        known = reader.names | {"state": states | dict(reader.names["ability"]), "table": tables}
        for name, line in lines.items():
            for kind, mentioned in (each for meaning in meanings_of(self.abilities[name]) for each in meaning.mentions):
                if kind in known and words.word(mentioned) not in known[kind]:
                    advice = "; a table is an ability with 'when: rolled'" if kind == "table" else ""
                    reader.note(line, f"{name}: {unknown(kind, mentioned, known[kind])}{advice}")
                    del self.abilities[name]
                    break

    def _check_gear_abilities(self, reader: Reader) -> None:
        for name in {name for entry in (*self.gear.values(), *self.weapons.values()) for name in entry.abilities}:
            if name in self.abilities and any(each.changes_profile for each in meanings_of(self.abilities[name])):
                reader.note(None, f"{name}: gear cannot give Move, light or a trait; give it to a profile or a model")

    def _merged(self, reader: Reader, section: str) -> list[tuple[str, Any, int]]:
        entries = reader.document.get(section)
        typed = self.typed[section]
        if not isinstance(entries, Keyed):
            return []
        for name, data in entries.items():
            old = typed.get(name, {})
            typed[name] = data if isinstance(data, Keyed) else {}
            if isinstance(data, Keyed) and not reader.is_whole:
                _refuse_changes(reader, data, old)
                if not old and section in NEEDED and data.keys().isdisjoint((NEEDED[section], "hero")):
                    _suggest_a_name(reader, name, entries.lines[name], typed.keys() - entries.keys())
                _fill_in(data, old)
        return [(name, data, entries.lines[name]) for name, data in entries.items()]

    def armoury(self) -> Armoury:
        """The finished thing, for a scenario to use."""
        return Armoury(self.profiles, {name: self._gear(name) for name in (*self.gear, *self.weapons)}, self.abilities)

    def _gear(self, name: str) -> Gear:
        """A name under both `gear` and `weapons` is one thing, as a torch is."""
        kit = self.gear.get(name)
        arms = self.weapons.get(name)
        parts = [part for part in (kit, arms) if part]
        if not parts:
            return Gear(name)  # its own mistake has been noted
        beam = {"fixed"} if kit and kit.light and kit.light.cone < 360 and "portable" not in kit.traits else set()
        return Gear(
            name,
            hands=self.shared.get((name, "hands"), 1),
            bp=self.shared.get((name, "bp"), 0),
            armour=kit.armour if kit else 0,
            traits=frozenset(trait for part in parts for trait in part.traits) | beam,
            icon=next((part.icon for part in parts if part.icon), _usual_icon(kit, arms)),
            weapon=Weapon(**{key: getattr(arms, key) for key in asdict(Weapon(0))}) if arms else None,
            light=LightKind(**dict(kit.light)) if kit and kit.light else None,
            abilities=tuple(dict.fromkeys(name for part in parts for name in part.abilities)),
        )


def _usual_icon(kit: GearEntry | None, arms: WeaponEntry | None) -> str:
    if kit and kit.light:
        return "fire"
    if not arms:
        return "swap-bag"
    return "rifle" if arms.range else "bowie-knife"


def _shared_keys(reader: Reader, section: str) -> Iterator[tuple[str, str]]:
    """Those that the file itself gives, each with its entry's name."""
    entries = reader.document.get(section)
    if not isinstance(entries, Keyed):
        return
    for name, data in entries.items():
        for key in SHARED:
            if isinstance(data, Keyed) and (key in data or reader.is_whole):
                yield name, key


def _suggest_a_name(reader: Reader, name: str, line: int, known: set[str]) -> None:
    if near := nearest(name, known):
        reader.note(line, f"{quoted(name)} is new, so it needs all its numbers; did you mean '{near}'?")


def _fill_in(entry: Keyed, old: dict[str, Any]) -> None:
    """With every key of the old entry that it does not give; and so for its light."""
    for key, value in old.items():
        given = entry.setdefault(key, value)
        if key == "light" and isinstance(given, Keyed) and isinstance(value, dict):
            _fill_in(given, value)


def _refuse_changes(reader: Reader, entry: Keyed, old: dict[str, Any]) -> None:
    """`revolver: {damage: +1}` may mean one more, or a damage of 1. Beside a range, it is a whole line of numbers."""
    for key in ("damage", "bonus", "mind"):
        typed = str(entry.get(key))
        if typed.startswith("+") and old.get(key, "0") != "0" and entry.keys().isdisjoint(("range", "dexterity")):
            cause = f"{quoted(typed)} may be a change to the {old[key]} that it has; write the new number, with no plus"
            reader.note(entry.lines[key], f"{key}: {cause}")


def add_file(stock: Stock, path: Path) -> Reader:
    """Add an armoury file. The reader has its mistakes; one that cannot be read raises BadFile."""
    reader = Reader(path)
    reader.sound_part(ArmouryFile, reader.document, {})
    stock.add(reader)
    return reader


@cache
def _bundled() -> Stock:
    stock = Stock()
    add_file(stock, ASSETS / "armoury.yaml").finish()
    return stock


@cache
def _with_heroes() -> Stock:
    """Each class is a profile too, at its first level."""
    stock = replace(bundled_stock(), has_heroes=True)
    add_file(stock, ASSETS / "torchbearer.yaml").finish()
    stock.add(Reader(ASSETS, json.dumps({"profiles": {name: {"hero": name} for name in CALLINGS}}).encode()))
    return stock


def bundled_stock(with_heroes: bool = False) -> Stock:
    """A fresh copy of the armoury that comes with the program."""
    return (_with_heroes() if with_heroes else _bundled()).copy()
