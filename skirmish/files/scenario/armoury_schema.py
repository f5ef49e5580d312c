"""The keys of profiles, weapons and gear."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo

from skirmish.files.bundled import ICONS
from skirmish.files.typed import numbers, words
from skirmish.files.typed.reader import Entry, Reader
from skirmish.files.typed.words import AtLeast, Count, DieTarget, Distance, Listed, Signed, Truth, Whole, one_of
from skirmish.rules.gloom.settings import TABLES as GLOOM_TABLES
from skirmish.rules.rulebook import SETTINGS
from skirmish.rules.torchbearer.heroes import BENEFITS, BEST_RATING, CALLINGS
from skirmish.rules.torchbearer.pools import RATINGS

ENDLESS = "endless"  # of ammo
PROFILE_TRAITS = "command", "lieutenant", "darkvision", "hideous", "fearless", "cosmic"
KINDS = "undead", "beast", "sorcerer", "religious"  # traits that do nothing, until an ability asks
RATING_WORDS = {words.word(name): name for name in RATINGS}
WEAPON_TRAITS = {
    "jams": "Jams when every die shows 1",
    "slow": "Must be readied after a shot",
    "fire": "Sets its target on fire",
    "cone": "Fires in a cone",
    "silent": "Raises no alarm when it is fired",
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
    "portable": "Is a beam that can be carried",
    "unquenchable": "Cannot be put out",
    "spent-when-out": "Is gone once it goes out",
}
GEAR_TRAITS = WEAPON_TRAITS | KIT_TRAITS | LIGHT_TRAITS


def named(kind: str) -> BeforeValidator:
    """Accepts only the name of something of that kind which the file can refer to."""

    def read(value: object, info: ValidationInfo) -> str:
        assert isinstance(info.context, Reader)
        return words.choose(kind, value, info.context.names[kind])

    return BeforeValidator(read)


def _or_a_setting(read: Callable[[object], float]) -> BeforeValidator:
    def number_or_setting(value: object) -> float | str:
        if words.word(value)[:1].isalpha():
            numeric = {words.word(name): name for name, setting in SETTINGS.items() if not setting.choices}
            return words.choose("setting", value, numeric)
        if not 0 <= read(value) <= 10_000:
            raise ValueError("must be from 0 to 10000")
        return read(value)

    return BeforeValidator(number_or_setting)


def _unless_endless(value: object) -> object:
    return None if words.word(value) == ENDLESS else value


Icon = Annotated[str, one_of("icon", ICONS)]
Reach = Annotated[Any, _or_a_setting(numbers.inches)]
Abilities = Annotated[tuple[Annotated[str, named("ability")], ...], Listed]
Few = Annotated[Whole, Field(ge=1, le=20)]
Toughness = Annotated[AtLeast, Field(ge=1, le=20)]  # what a roll to wound must reach
Channel = Annotated[Whole, Field(ge=0, le=255)]


class Stats(Entry):
    """Under a name that the armoury has, an entry changes only the keys that it gives."""

    bp: Count = 0
    abilities: Abilities = ()


class ProfileEntry(Stats):
    """The numbers of one kind of model. A name that exists already changes only the keys given."""

    bp: Count = 1
    move: Annotated[Distance, Field(le=100)]
    dexterity: DieTarget
    constitution: Toughness
    attacks: Few
    wounds: Few
    resolve: DieTarget
    traits: Annotated[list[Annotated[str, one_of("trait", (*PROFILE_TRAITS, *KINDS))]], Listed] = []
    gear: Annotated[list[Annotated[str, named("gear")]], Listed] = []
    icon: Icon = "person"
    night_sight: Distance = 10_000.0
    calling: Annotated[str, one_of("class", GLOOM_TABLES["classes"])] | None = Field(None, alias="class")
    level: Few | None = None
    mind: Annotated[Signed, Field(ge=-5, le=10)] | None = None
    strength: Annotated[Whole, Field(ge=1, le=30)] | None = None


Rating = Annotated[str, BeforeValidator(lambda value: words.choose("skill", value, RATING_WORDS))]


class HeroEntry(ProfileEntry):
    """Whatever it leaves out comes from its class, or else from the `agent` profile."""

    hero: Annotated[str, one_of("hero class", CALLINGS)]
    benefits: Annotated[tuple[Annotated[str, one_of("benefit", BENEFITS)], ...], Listed] | None = None
    ratings: Annotated[
        dict[Rating, Annotated[Whole, Field(ge=1, le=BEST_RATING)]], BeforeValidator(words.with_levels)
    ] = {}
    quirks: Abilities = ()
    kit: Truth = True
    move: Annotated[Distance, Field(le=100)] = 0
    dexterity: DieTarget = 1
    constitution: Toughness = 1
    attacks: Few = 1
    wounds: Few = 1
    resolve: DieTarget = 1


class Carried(Stats):
    """The keys that weapons and gear share."""

    hands: Annotated[Whole, Field(ge=0, le=2)] = 1
    traits: Annotated[list[Annotated[str, one_of("trait", GEAR_TRAITS)]], Listed] = []
    icon: Icon | None = None


class WeaponEntry(Carried):
    """A weapon. It shoots if it has a `range`. A name that exists already changes only the keys given."""

    damage: Annotated[Signed, Field(ge=-6, le=20)]
    range: Distance = 0.0
    shots: Few = 1
    bonus: Annotated[Signed, Field(ge=-6, le=6)] = 0
    ammo: Annotated[Annotated[Count, Field(ge=1)] | None, BeforeValidator(_unless_endless)] = None


class LightEntry(Entry):
    """The light that a piece of gear gives: `bright` and `dim` are how far it reaches, in inches."""

    colour: Annotated[tuple[Channel, Channel, Channel], words.several("red", "green", "blue")] = (255, 190, 110)
    cone: Annotated[float, BeforeValidator(numbers.degrees), Field(ge=1, le=360)] = 360.0
    halo: Truth = False
    places: Annotated[Any, _or_a_setting(numbers.plain)] = 0
    bright: Reach = 0.0
    dim: Reach = 0.0
    patch: Reach = 0.0


class GearEntry(Carried):
    """Something to carry or put on the table, such as armour, a camera or a `light`."""

    armour: Annotated[Whole, Field(ge=0, le=20)] = 0
    light: LightEntry | None = None


class ArmouryFile(Entry):
    """A file of your own settings, profiles, weapons, gear and abilities, for any scenario to use."""

    settings: dict[str, Any] = {}
    profiles: dict[str, Any] = {}
    weapons: dict[str, Any] = {}
    gear: dict[str, Any] = {}
    abilities: Annotated[dict[str, Any], Field(max_length=600)] = {}
