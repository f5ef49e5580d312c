"""Profiles, weapons and gear: the bundled ones, and what a user's files add or change."""

from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo

from skirmish.engine.armoury import Ability, Armoury, Gear, LightKind, Profile, Weapon
from skirmish.files import words
from skirmish.files.abilities import AbilityEntry
from skirmish.files.bundled import ICONS
from skirmish.files.document import Keyed
from skirmish.files.mistakes import unknown
from skirmish.files.reader import Entry, Reader
from skirmish.files.words import Count, DieTarget, Distance, Listed, Truth, Whole, one_of
from skirmish.home import ASSETS
from skirmish.rules.abilities.conditions import STATES
from skirmish.rules.abilities.meaning import meaning_of
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import HORRORS
from skirmish.rules.darkest_outcome.defend import DEFENDING
from skirmish.rules.gloom.settings import TABLES as GLOOM_TABLES
from skirmish.rules.light.survey import ON_FIRE, SNEAKING
from skirmish.rules.rulebook import CONDITIONS, SETTINGS

PROFILE_TRAITS = "command", "lieutenant", "darkvision", "hideous", "fearless", "cosmic"
MARKS = STAGGERED, ON_FIRE, SNEAKING, DEFENDING, *HORRORS
FACTS = "class", "level", "mind", "strength"
WEAPON_TRAITS = {
    "jams": "Jams when every die shows 1",
    "slow": "Must be readied after a shot",
    "fire": "Sets its target on fire",
    "cone": "Fires in a cone",
    "strung": "Has a string, and no powder",
}
KIT_TRAITS = {"camera": "Takes photographs", "talisman": "Allows Weird", "strikes": "Strikes a light"}
LIGHT_TRAITS = {
    "flame": "A flame, lit and doused",
    "battery": "Runs on a battery",
    "thrown": "Can be thrown",
    "gutters": "May gutter out, in the gloom",
    "breaks": "Breaks when thrown",
    "cracks": "Is cracked, as a sunstick",
    "fixed": "Cannot be carried",
    "unquenchable": "Cannot be put out",
    "spent-when-out": "Is gone once it goes out",
}
GEAR_TRAITS = WEAPON_TRAITS | KIT_TRAITS | LIGHT_TRAITS


def named(kind: str) -> BeforeValidator:
    def read(value: object, info: ValidationInfo) -> str:
        assert isinstance(info.context, Reader)
        return words.choose(kind, value, info.context.names[kind])

    return BeforeValidator(read)


def _number_or_setting(value: object) -> float | str:
    if words.word(value)[:1].isalpha():
        numeric = {words.word(name): name for name, setting in SETTINGS.items() if not setting.choices}
        return words.choose("setting", value, numeric)
    if not 0 <= words.inches(value) <= 10_000:
        raise ValueError("must be from 0 to 10000")
    return words.inches(value)


Icon = Annotated[str, one_of("icon", ICONS)]
Amount = Annotated[Any, BeforeValidator(_number_or_setting)]
Abilities = Annotated[tuple[Annotated[str, named("ability")], ...], Listed]
Few = Annotated[Whole, Field(ge=1, le=20)]
Channel = Annotated[Whole, Field(ge=0, le=255)]


class Stats(Entry):
    """An entry that gives all of `whole` replaces the armoury's. One that gives fewer only changes those."""

    whole: ClassVar[frozenset[str]]
    bp: Count = 0
    abilities: Abilities = ()


class ProfileEntry(Stats):
    whole = frozenset({"move", "dexterity", "constitution", "attacks", "wounds", "resolve"})
    bp: Count = 1
    move: Annotated[Distance, Field(le=100)]
    dexterity: DieTarget
    constitution: Few
    attacks: Few
    wounds: Few
    resolve: DieTarget
    traits: Annotated[list[Annotated[str, one_of("trait", PROFILE_TRAITS)]], Listed] = []
    gear: Annotated[list[Annotated[str, named("gear")]], Listed] = []
    icon: Icon = "person"
    night_sight: Distance = 10_000.0
    calling: Annotated[str, one_of("class", GLOOM_TABLES["classes"])] | None = Field(None, alias="class")
    level: Few | None = None
    mind: Annotated[Whole, Field(ge=-5, le=10)] | None = None
    strength: Annotated[Whole, Field(ge=1, le=30)] | None = None


class Carried(Stats):
    hands: Annotated[Whole, Field(ge=0, le=2)] = 1
    traits: Annotated[list[Annotated[str, one_of("trait", GEAR_TRAITS)]], Listed] = []
    icon: Icon | None = None


class WeaponEntry(Carried):
    whole = frozenset({"range", "shots", "damage"})
    damage: Annotated[Whole, Field(ge=-6, le=20)]
    range: Distance = 0.0
    shots: Few = 1
    bonus: Annotated[Whole, Field(ge=-6, le=6)] = 0
    ammo: Annotated[Count, Field(ge=1)] | None = None


class LightEntry(Entry):
    colour: Annotated[tuple[Channel, Channel, Channel], words.numbers("red", "green", "blue")] = (255, 190, 110)
    cone: Annotated[float, BeforeValidator(words.degrees), Field(ge=1, le=360)] = 360.0
    halo: Truth = False
    places: Amount = 0
    bright: Amount = 0.0
    dim: Amount = 0.0
    patch: Amount = 0.0


class GearEntry(Carried):
    whole = frozenset({"hands", "traits", "light"})
    armour: Annotated[Whole, Field(ge=0, le=20)] = 0
    light: LightEntry | None = None


class ArmouryFile(Entry):
    settings: dict[str, Any] = {}
    profiles: dict[str, Any] = {}
    weapons: dict[str, Any] = {}
    gear: dict[str, Any] = {}
    abilities: Annotated[dict[str, Any], Field(max_length=200)] = {}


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

    def copy(self) -> "Stock":
        typed = {section: dict(entries) for section, entries in self.typed.items()}
        return Stock(typed, dict(self.profiles), dict(self.gear), dict(self.weapons), dict(self.abilities))

    def add(self, reader: Reader) -> None:
        typed = reader.document.get("abilities")
        written = typed if isinstance(typed, Keyed) else None
        reader.names["ability"] = {name: name for name in (*self.abilities, *(written or ()))}
        for name, data, line in self._merged(reader, "gear", GearEntry):
            if gear := reader.entry(GearEntry, data, line):
                self.gear[name] = gear
        for name, data, line in self._merged(reader, "weapons", WeaponEntry):
            if weapon := reader.entry(WeaponEntry, data, line):
                self.weapons[name] = weapon
        # A faulty entry keeps its name, so that each use of it is not one more mistake.
        reader.names["gear"] = {name: name for name in (*self.typed["gear"], *self.typed["weapons"])}
        for name, data, line in self._merged(reader, "profiles", ProfileEntry):
            if entry := reader.entry(ProfileEntry, data, line):
                fields: dict[str, Any] = dict(entry) | {"traits": frozenset(entry.traits), "gear": tuple(entry.gear)}
                facts = {key: fields.pop("calling" if key == "class" else key) for key in FACTS}
                given = tuple((key, value) for key, value in facts.items() if value is not None)
                self.profiles[name] = Profile(name, **fields, facts=given)
        reader.names["profile"] = {name: name for name in self.typed["profiles"]}
        for name, data in (written or {}).items():
            self._add_ability(reader, name, data, reader.document["abilities"].lines[name])
        self._check_gear_abilities(reader)

    def _add_ability(self, reader: Reader, name: str, data: object, line: int) -> None:
        if not (entry := reader.entry(AbilityEntry, data, line)):
            return
        states = {
            words.word(each): each for each in (*STATES, *PROFILE_TRAITS, *MARKS, *CONDITIONS, *reader.names["ability"])
        }
        try:
            if name in map(words.word, (*MARKS, *CONDITIONS, "aim", "sanity", "grit", "stress")):
                raise ValueError("the game has a rule of this name already")
            for kind, mentioned in meaning_of(ability := entry.ability(name)).mentions:
                if kind != "count" and words.word(mentioned) not in (known := reader.names.get(kind, states)):
                    raise ValueError(unknown(kind, mentioned, known))
            self.abilities[name] = ability
        except ValueError as error:
            reader.note(line, f"{name}: {error}")

    def _check_gear_abilities(self, reader: Reader) -> None:
        for name in {name for entry in (*self.gear.values(), *self.weapons.values()) for name in entry.abilities}:
            if name in self.abilities and meaning_of(self.abilities[name]).changes_profile:
                reader.note(None, f"{name}: gear cannot give Move or a trait; give it to a profile or a model")

    def _merged(self, reader: Reader, section: str, schema: type[Stats]) -> list[tuple[str, Any, int]]:
        entries, typed = reader.document.get(section), self.typed[section]
        if not isinstance(entries, Keyed):
            return []
        for name, data in entries.items():
            old, typed[name] = typed.get(name, {}), data if isinstance(data, Keyed) else {}
            if isinstance(data, Keyed):
                kept = ("bp", "icon") if schema.whole <= data.keys() else schema.known_keys()
                data.update({key: old[key] for key in kept if key in old and key not in data})
        return [(name, data, entries.lines[name]) for name, data in entries.items()]

    def armoury(self) -> Armoury:
        return Armoury(self.profiles, {name: self._gear(name) for name in (*self.gear, *self.weapons)}, self.abilities)

    def _gear(self, name: str) -> Gear:
        """A name under both `gear` and `weapons` is one thing, as a torch is."""
        kit, arms = self.gear.get(name), self.weapons.get(name)
        parts = [part for part in (kit, arms) if part]
        beam = {"fixed"} if kit and kit.light and kit.light.cone < 360 else set()  # a model has no facing
        plain_icon = "swap-bag" if not arms else "rifle" if arms.range else "bowie-knife"
        return Gear(
            name,
            hands=max(part.hands for part in parts),
            bp=max(part.bp for part in parts),
            armour=kit.armour if kit else 0,
            traits=frozenset(trait for part in parts for trait in part.traits) | beam,
            icon=next((part.icon for part in parts if part.icon), "fire" if kit and kit.light else plain_icon),
            weapon=Weapon(**{key: getattr(arms, key) for key in asdict(Weapon(0))}) if arms else None,
            light=LightKind(**dict(kit.light)) if kit and kit.light else None,
            abilities=tuple(dict.fromkeys(name for part in parts for name in part.abilities)),
        )


def add_file(stock: Stock, path: Path) -> Reader:
    reader = Reader(path)
    reader.sound_part(ArmouryFile, reader.document, {})
    stock.add(reader)
    return reader


@cache
def _bundled() -> Stock:
    stock = Stock()
    add_file(stock, ASSETS / "armoury.yaml").finish()
    return stock


def bundled_stock() -> Stock:
    return _bundled().copy()
