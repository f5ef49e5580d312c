"""Profiles and gear: what models are and what they carry."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar, cast

from skirmish.engine.wording import joined

Colour = tuple[int, int, int]
T = TypeVar("T", int, str)


@dataclass(frozen=True)
class Profile:
    """The numbers, traits and abilities that every model of one kind shares."""

    name: str
    move: float
    dexterity: int
    constitution: int
    attacks: int
    wounds: int
    resolve: int
    bp: int = 1
    traits: frozenset[str] = frozenset()
    icon: str = "person"
    gear: tuple[str, ...] = ()  # what every such model has, such as claws
    night_sight: float = 10_000.0  # how far its darkvision reaches, if it has any
    facts: tuple[tuple[str, int | str], ...] = ()  # for the modules that know them
    abilities: tuple[str, ...] = ()
    light_shift: int = 0  # grades by which the light seems better to it

    def fact(self, name: str, default: T) -> T:
        """A value that a module reads from the profile, or the default if it gives none."""
        return cast(T, dict(self.facts).get(name, default))

    @property
    def figures(self) -> str:
        """Its numbers and traits, in one line for a player."""
        tests = f'Move {self.move:g}", Dexterity {self.dexterity}+, Resolve {self.resolve}+'
        body = f"Constitution {self.constitution}, Attacks {self.attacks}, Wounds {self.wounds}"
        return ", ".join([tests, body, *sorted(self.traits)])


@dataclass(frozen=True)
class Weapon:
    """The part of a piece of gear that does harm, by shooting or in a fight."""

    damage: int
    range: float = 0.0  # none: it is for fights
    shots: int = 1
    bonus: int = 0  # to hit, or in a fight
    ammo: int | None = None


@dataclass(frozen=True)
class LightKind:
    """How a piece of gear shines. A number here may instead be the name of a setting."""

    colour: Colour
    halo: bool = False
    places: int | str = 0
    bright: float | str = 0.0  # it lights everyone in this range, with no place
    dim: float | str = 0.0  # so does this, unless the light has places
    patch: float | str = 0.0  # the width of the ground that it sets alight
    cone: float = 360.0  # degrees


@dataclass(frozen=True)
class Gear:
    """A kind of thing to carry: a weapon, a light, armour, or several at once."""

    name: str
    hands: int = 1
    bp: int = 0
    armour: int = 0
    traits: frozenset[str] = frozenset()
    icon: str = "swap-bag"
    weapon: Weapon | None = None
    light: LightKind | None = None
    abilities: tuple[str, ...] = ()

    @property
    def shines_in_hand(self) -> bool:
        """Whether it is a light, other than one that is cracked as a sunstick is."""
        return bool(self.light) and "cracks" not in self.traits

    @property
    def is_beam(self) -> bool:
        """Whether it lights a cone, and not all round."""
        return self.light is not None and self.light.cone < 360

    @property
    def words(self) -> str:
        """Its name, with spaces for hyphens."""
        return self.name.replace("-", " ")

    @property
    def figures(self) -> str:
        """Its numbers as a weapon or else as armour, for a player. Empty if it is neither."""
        if not self.weapon:
            return f"armour {self.armour}" if self.armour else ""
        damage = f"damage {self.weapon.damage}"
        return f'{self.weapon.range:g}", {self.weapon.shots} x {damage}' if self.weapon.range else damage


@dataclass(frozen=True)
class Ability:
    """A house rule, in the phrases that it was written in. The rules give them their meaning."""

    name: str
    when: str
    then: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    table: tuple[tuple[str, tuple[str, ...]], ...] = ()  # rolls, and what they bring
    affects: str = "me"
    limit: str = ""
    cost: tuple[str, ...] = ()
    roll: str = ""  # for the table, if it is not a d6
    test: str = ""
    otherwise: tuple[str, ...] = ()  # if the test fails
    also: tuple["Ability", ...] = ()  # more that goes by the same name

    @cached_property
    def words(self) -> str:
        """Its name, with spaces for hyphens."""
        return self.name.replace("-", " ")

    @cached_property
    def title(self) -> str:
        """Its name in words, with a capital."""
        return self.words.capitalize()

    @property
    def effects(self) -> list[str]:
        """Every phrase that it can bring about: outright, on a failure, and by its table."""
        return [*self.then, *self.otherwise, *(phrase for _, row in self.table for phrase in row)]

    @property
    def meaning(self) -> str:
        """All that it does, for a player: a sentence for each of its parts."""
        return " ".join(part.sentence for part in (self, *self.also))

    @property
    def sentence(self) -> str:
        """This part alone: when it happens, what follows, and what it costs."""
        cost = f" Cost: {joined(self.cost)}." if self.cost else ""
        sentence = f"{self._occasion()}: {self._results()}.{cost}"
        return re.sub(r"(?<=[a-z])-(?=[a-z])", " ", sentence[0].upper() + sentence[1:])

    def _occasion(self) -> str:
        """When it happens, how often, on what terms and to whom."""
        when = self.when if self.when.startswith(("always", "at ")) else f"when {self.when}"
        phrases: list[str] = []
        if when != "always" or not self.limit:
            phrases.append(when)
        if self.limit:
            phrases.append(self.limit)
        if self.conditions:
            phrases.append(f"if {' and '.join(self.conditions)}")
        if self.test:
            phrases.append(f"test {self.test}")
        if self.affects != "me":
            phrases.append(f"then for {self.affects}" if self.test else f"for {self.affects}")
        return ", ".join(phrases)

    def _results(self) -> str:
        """What follows: outright, by its table, and on a failed test."""
        table = "; ".join(f"on {faces}, {joined(then)}" for faces, then in self.table)
        if self.roll:
            table = f"by {self.roll}: {table}"
        results = [joined(self.then), table]
        if self.otherwise:
            results.append(f"on a failure, {joined(self.otherwise)}")
        return "; ".join(filter(None, results))


@dataclass(frozen=True)
class Armoury:
    """The profiles, gear and abilities that a scenario can draw on, each by name."""

    profiles: Mapping[str, Profile]
    gear: Mapping[str, Gear]
    abilities: Mapping[str, Ability] = field(default_factory=dict)

    def explained(self, said: str) -> list[str]:
        """Those words, and then what each ability that they give to be gained does."""
        lines = [said]
        for ability in self.abilities.values():
            if re.search(rf"gain {re.escape(ability.words)}( for| and|[.;])", said):
                meaning = re.sub("Always[:,] ", "", ability.meaning)
                lines.append(f"{ability.title}: {meaning}")
        return lines
