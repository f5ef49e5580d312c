"""Hero classes, the benefits of each level, and what makes a hero a lawful one."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from skirmish.engine.armoury import Armoury, Gear, Profile
from skirmish.engine.wording import counted, joined
from skirmish.home import tables
from skirmish.rules.torchbearer.pools import ORDINARY, ratings_in

_TABLES = tables("classes")
QUIRKS: list[str] = _TABLES["quirks"]
CURES: dict[str, int] = {name: price for price, names in _TABLES["afflictions"].items() for name in names}
BEST_RATING = 6
HEROIC_NATURE = 4


def name_of(title: str) -> str:
    """As a file writes it: in lower case, with hyphens between the words."""
    return re.sub(r"[^\w']+", "-", title.lower()).strip("-")


@dataclass(frozen=True)
class Benefit:
    """Something that a hero can choose on reaching a level."""

    title: str
    abilities: list[str]
    why_not_offered: str = ""
    gives: list[str] = field(default_factory=list)  # gear
    allows: list[str] = field(default_factory=list)
    bars: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)  # one of these
    companions: dict[str, str] = field(default_factory=dict)  # profiles, by what each is called
    spares: bool = False  # that level's trial
    lives_on: bool = False  # a level of decline

    @property
    def name(self) -> str:
        """Its title as a file writes it."""
        return name_of(self.title)

    def words(self, armoury: Armoury) -> str:
        """What it does, with whatever it gives to be gained."""
        parts = list(armoury.explained(" ".join(armoury.abilities[name].meaning for name in self.abilities)))
        if self.gives:
            gear = [f"{armoury.gear[name].words} ({armoury.gear[name].figures})" for name in self.gives]
            parts.append(f"It gives: {joined(gear)}.")
        beasts = Counter(name.replace("-", " ") for name in self.companions.values())
        parts += [f"It brings {counted(count, name)}." for name, count in beasts.items()]
        if self.allows:
            parts.append(f"It may use: {joined(self.allows)}.")
        if self.bars:
            parts.append(f"It may no longer use: {joined(self.bars)}.")
        if self.needs:
            parts.append(f"It needs {joined(self.needs, 'or')}.")
        if self.spares:
            parts.append("This level brings no test of Nature.")
        if self.lives_on:
            parts.append("The most that its Health can be does not fall at this level.")
        return " ".join(filter(None, parts))


def _benefit(title: str) -> Benefit:
    why = next((why for why, titles in _TABLES["not_offered"].items() if title in titles), "")
    return Benefit(title, why_not_offered=why, **{"abilities": [name_of(title)]} | _TABLES["extras"].get(title, {}))


def _spelt_out(entry: str) -> list[str]:
    kind, _, circle = entry.partition(" ")
    return [title for n in range(int(circle), 0, -1) for title in _TABLES[kind][n]] if circle.isdigit() else [entry]


@dataclass(frozen=True)
class Calling:
    """A class of hero: what it starts with, what it may use, and what each level offers."""

    name: str
    icon: str
    about: str
    ratings: dict[str, int]
    levels: dict[int, list[str]]
    kit: list[str] = field(default_factory=list)
    may_use: list[str] | None = None
    barred: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    has: list[str] = field(default_factory=list)  # abilities
    companions: dict[str, str] = field(default_factory=dict)
    not_above: list[str] = field(default_factory=list)  # the first rating, the second
    trial: str = ""
    dies_at: int = 0

    @property
    def title(self) -> str:
        """Its name as players read it, with capitals."""
        return self.name.replace("-", " ").title().replace(" At ", "-at-")

    @property
    def last_level(self) -> int:
        """The highest that a hero of this class can reach."""
        return max(self.levels)

    @cached_property
    def benefits(self) -> dict[int, list[Benefit]]:
        """By level, offered or not."""
        return {n: [_benefit(t) for entry in row for t in _spelt_out(entry)] for n, row in self.levels.items()}

    def offers(self, level: int) -> list[Benefit]:
        """That level's benefits, less those that are not offered."""
        return [each for each in self.benefits.get(level, ()) if not each.why_not_offered]


CALLINGS = {name: Calling(name, **entry) for name, entry in _TABLES["classes"].items()}
BENEFITS = {each.name: each for calling in CALLINGS.values() for row in calling.benefits.values() for each in row}


@dataclass(frozen=True)
class Hero:
    """A class, a level and the choices made on the way. `faults` says whether it is lawful."""

    calling: Calling
    level: int = 1
    chosen: tuple[str, ...] = ()  # benefits
    own_ratings: Mapping[str, int] = field(default_factory=dict)  # where they are not the class's
    quirks: tuple[str, ...] = ()  # and mutations, and whatever else it has come by

    @classmethod
    def of(cls, profile: Profile) -> "Hero | None":
        """Read back from a profile's facts. None if it is not a hero's."""
        if not (calling := profile.fact("hero", "")):
            return None
        chosen, quirks = (tuple(filter(None, profile.fact(key, "").split(", "))) for key in ("benefits", "quirks"))
        return cls(CALLINGS[calling], profile.fact("level", 1), chosen, ratings_in(profile.fact("ratings", "")), quirks)

    @classmethod
    def grown(cls, calling: Calling, level: int) -> "Hero":
        """With the first benefit that each level offers."""
        hero = cls(calling)
        for n in range(1, level + 1):
            hero = replace(hero, level=n, chosen=(*hero.chosen, *(each.name for each in hero.choices(n)[:1])))
        return hero

    @property
    def benefits(self) -> list[Benefit]:
        """Those that it has chosen."""
        return [BENEFITS[name] for name in self.chosen]

    def choices(self, level: int) -> list[Benefit]:
        """What that level offers that it has not yet taken, and is ready for."""
        return [each for each in self.calling.offers(level) if each.name not in self.chosen and self._is_ready(each)]

    def _is_ready(self, benefit: Benefit) -> bool:
        return not benefit.needs or any(name_of(title) in self.chosen for title in benefit.needs)

    def most(self, rating: str) -> int:
        """The highest that the rating may be. In a class that wastes away, Health falls by level."""
        is_wasting = rating == "Health" and self.calling.dies_at
        left = self.calling.dies_at - self.level + sum(each.lives_on for each in self.benefits)
        return min(BEST_RATING, left) if is_wasting else BEST_RATING

    @property
    def ratings(self) -> dict[str, int]:
        """Those of its class, as far as they are allowed, with its own in their place."""
        usual = ORDINARY | {"Nature": HEROIC_NATURE} | self.calling.ratings
        return {name: min(rating, self.most(name)) for name, rating in usual.items()} | dict(self.own_ratings)

    @property
    def attacks(self) -> int:
        """Half its Fighter, rounded up, and at least one."""
        return max(1, -(-self.ratings.get("Fighter", 0) // 2))

    @property
    def abilities(self) -> list[str]:
        """By name: those of its class, and then of its benefits."""
        return [*self.calling.has, *(name for each in self.benefits for name in each.abilities)]

    @property
    def gifts(self) -> list[str]:
        """The names of the gear that its benefits give."""
        return [name for each in self.benefits for name in each.gives]

    @property
    def companions(self) -> dict[str, str]:
        """The profiles that come with its class and benefits, by what each is called."""
        return self.calling.companions | {k: v for each in self.benefits for k, v in each.companions.items()}

    def kit(self, gear_called: Callable[[str], Gear]) -> list[str]:
        """The gear that it starts with: its gifts, and what it may use of its class's kit."""
        return [*self.gifts, *(name for name in self.calling.kit if not self.why_not_use(gear_called(name)))]

    @property
    def restrictions(self) -> str:
        """A sentence on the weapons and armour that it may use."""
        allows = [kind for each in self.benefits for kind in each.allows]
        bars = [kind for each in self.benefits for kind in each.bars]
        may_use = self.calling.may_use
        barred = [*self.calling.barred, *bars]
        kinds = "any weapon or armour" if may_use is None else joined([*may_use, *allows]) or "no weapon or armour"
        if barred:
            kinds += f", but not {joined(barred, 'or')}"
        return f"It may use: {kinds}.".replace("-", " ")

    def why_not_use(self, gear: Gear) -> str | None:
        """Anyone can carry a light, or anything else that is neither a weapon nor armour."""
        kinds = {gear.name, _TABLES["counts_as"].get(gear.name)}
        if gear.weapon:
            kinds.add("ranged" if gear.weapon.range else "melee")
        if gear.armour and gear.name != "helmet":
            kinds.add("armour")
        if gear.light or not (gear.weapon or gear.armour or gear.name == "shield") or not gear.hands + gear.armour:
            return None
        if benefit := next((each for each in self.benefits if kinds & set(each.bars)), None):
            return f"a hero with {benefit.title} may not use the {gear.words}"
        may_use = self.calling.may_use
        own = {*self.calling.kit, *self.gifts}
        allowed = may_use is None or kinds & {*may_use, *own, *(kind for each in self.benefits for kind in each.allows)}
        is_barred = not allowed or kinds & set(self.calling.barred)
        return f"the {self.calling.title} may not use the {gear.words}" if is_barred else None

    def faults(self) -> Iterator[str]:
        """Each reason that it is not a lawful hero."""
        calling = self.calling
        ratings = self.ratings
        if self.level > calling.last_level:
            fault = f"the {calling.title} has no level past {calling.last_level}"
            yield f"{fault}: it dies" if calling.dies_at else fault
            return
        yield from self._faults_of_choice()
        yield from (f"{BENEFITS[name].title} is a benefit, not a quirk" for name in self.quirks if name in BENEFITS)
        for name, rating in ratings.items():
            if rating > self.most(name):
                yield f"{name} can be at most {self.most(name)} for this hero"
        if calling.not_above and ratings[calling.not_above[0]] > ratings[calling.not_above[1]]:
            yield "the {}'s {} may not be above its {}".format(calling.title, *calling.not_above)

    def _faults_of_choice(self) -> Iterator[str]:
        """Each benefit needs a level of its own. Those that fewest levels offer are placed first."""
        calling = self.calling
        taken = dict[int, str]()
        levels = {b.name: [n for n in calling.levels if b in calling.offers(n)] for b in self.benefits}
        for benefit in sorted(self.benefits, key=lambda each: len(levels[each.name])):
            title = benefit.title
            reached = [n for n in levels[benefit.name] if n <= self.level]
            if benefit.why_not_offered:
                yield f"{title} is not offered. {benefit.why_not_offered}"
            elif not levels[benefit.name]:
                yield f"{title} is not a benefit of the {calling.title}"
            elif not reached:
                yield f"{title} comes at level {levels[benefit.name][0]}, and this hero is level {self.level}"
            elif title in taken.values():
                yield f"{title} is listed twice"
            elif not (free := [n for n in reached if n not in taken]):
                yield f"{joined([*(taken[n] for n in reached), title])} are too many: a hero takes one benefit a level"
            elif not self._is_ready(benefit):
                yield f"{title} needs {' or '.join(benefit.needs)}"
            else:
                taken[free[0]] = title

    @property
    def values(self) -> dict[str, Any]:
        """As a file has it."""
        plain = Hero(self.calling, self.level, self.chosen).ratings
        own = {name: rating for name, rating in self.ratings.items() if rating != plain.get(name)}
        values: dict[str, Any] = {"hero": self.calling.name, "level": self.level, "benefits": list(self.chosen)}
        if own:
            values["ratings"] = own
        if self.quirks:
            values["quirks"] = list(self.quirks)
        return values
