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
        return cast(T, dict(self.facts).get(name, default))

    @property
    def figures(self) -> str:
        tests = f'Move {self.move:g}", Dexterity {self.dexterity}+, Resolve {self.resolve}+'
        body = f"Constitution {self.constitution}, Attacks {self.attacks}, Wounds {self.wounds}"
        return ", ".join([tests, body, *sorted(self.traits)])


@dataclass(frozen=True)
class Weapon:
    damage: int
    range: float = 0.0  # none: it is for fights
    shots: int = 1
    bonus: int = 0  # to hit, or in a fight
    ammo: int | None = None


@dataclass(frozen=True)
class LightKind:
    """A number here may instead be the name of a setting."""

    colour: Colour
    halo: bool = False
    places: int | str = 0
    bright: float | str = 0.0  # it lights everyone in this range, with no place
    dim: float | str = 0.0  # so does this, unless the light has places
    patch: float | str = 0.0  # the width of the ground that it sets alight
    cone: float = 360.0  # degrees


@dataclass(frozen=True)
class Gear:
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
        return bool(self.light) and "cracks" not in self.traits

    @property
    def is_beam(self) -> bool:
        return self.light is not None and self.light.cone < 360

    @property
    def words(self) -> str:
        return self.name.replace("-", " ")

    @property
    def figures(self) -> str:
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
        return self.name.replace("-", " ")

    @cached_property
    def title(self) -> str:
        return self.words.capitalize()

    @property
    def meaning(self) -> str:
        return " ".join(part.sentence for part in (self, *self.also))

    @property
    def sentence(self) -> str:
        rows = "; ".join(f"on {faces}, {joined(then)}" for faces, then in self.table)
        results = [joined(self.then), (f"by {self.roll}: " if self.roll else "") + rows]
        results.append(f"on a failure, {joined(self.otherwise)}" if self.otherwise else "")
        when = self.when if self.when.startswith(("always", "at ")) else f"when {self.when}"
        head = [when * (when != "always" or not self.limit), self.limit]
        head += [
            (f"if {' and '.join(self.conditions)}" if self.conditions else ""),
            (f"test {self.test}" if self.test else ""),
        ]
        head += [(f"{'then ' * bool(self.test)}for {self.affects}" if self.affects != "me" else "")]
        cost = f" Cost: {joined(self.cost)}." if self.cost else ""
        sentence = f"{', '.join(filter(None, head))}: {'; '.join(filter(None, results))}.{cost}"
        return re.sub(r"(?<=[a-z])-(?=[a-z])", " ", sentence[0].upper() + sentence[1:])


@dataclass(frozen=True)
class Armoury:
    profiles: Mapping[str, Profile]
    gear: Mapping[str, Gear]
    abilities: Mapping[str, Ability] = field(default_factory=dict)

    def explained(self, said: str) -> list[str]:
        """Those words, and then what each ability that they give to be gained does."""
        gained = (
            each
            for each in self.abilities.values()
            if re.search(rf"gain {re.escape(each.words)}( for| and|[.;])", said)
        )
        return [said, *(f"{each.title}: {re.sub('Always[:,] ', '', each.meaning)}" for each in gained)]
