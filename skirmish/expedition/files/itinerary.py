"""An expedition as its file has it: the party, the country, what may be met there, and the goal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from skirmish.engine.light import Level
from skirmish.engine.scenario import Recruit, Scenario
from skirmish.files.scenario.armoury_schema import ArmouryFile, Icon, named
from skirmish.files.scenario.schema import GROUNDS, CarriedEntry, FormatNumber, Rules
from skirmish.files.scenario.side_schema import ModelEntry
from skirmish.files.typed import numbers, words
from skirmish.files.typed.reader import Entry
from skirmish.files.typed.words import Count, Listed, Name, Signed, Text, Truth, Whole, one_of
from skirmish.home import tables
from skirmish.rules.rulebook import DEFAULT_RULES

LONG_MISSION, HEXCRAWL, JOURNEY = TRAVELS = "long-mission", "hexcrawl", "journey"
SHOPS = tables("stores")
ROLES = tables("roles")
JOURNEYS = tables("journeys")
FACILITIES = (*JOURNEYS["houses"], "sanatorium", "guild")
STORES: dict[str, dict[str, Any]] = SHOPS["stores"]
LOOKS = (*GROUNDS, "moss", "crops", "rough", "crag", "water")
SEASONS = {name: name for name in JOURNEYS["seasons"]}
Hex = tuple[int, int]  # column, row; each odd row is set half a hex to the right

Store = Annotated[str, one_of("store", STORES)]
Light = Annotated[Level | None, BeforeValidator(words.level)]
Season = Annotated[str, BeforeValidator(lambda value: words.choose("season", value, SEASONS, {"autumn": "fall"}))]
OutOfSix = Annotated[int, BeforeValidator(numbers.out_of_six), Field(ge=0, le=6)]
Gp = Annotated[Count, BeforeValidator(lambda value: str(value).lower().removesuffix("gp").strip())]
Bonus = Annotated[Signed, Field(ge=-20, le=20)]


def so_many(count: int, store: str) -> str:
    """A count with the store's name, in the singular if it is one."""
    names = STORES[store]
    return f"{count} {names.get('one', names['words']) if count == 1 else names['words']}"


class PawnEntry(ModelEntry):
    """A member of the party. Its role decides which Rest Actions it has."""

    role: Annotated[str, one_of("role", ROLES)] = "anyone"


class FoeEntry(Entry):
    """So many foes of one profile. The profile's name alone will do for one."""

    profile: Annotated[str, named("profile")]
    name: Name | None = None
    count: Annotated[Whole, Field(ge=1, le=30)] = 1
    gear: Annotated[list[CarriedEntry], Listed, Field(max_length=24)] = []

    @classmethod
    def expand(cls, shorthand: str) -> object:
        return {"profile": shorthand}


class EncounterEntry(Entry):
    """A line of an encounter table: a fight on a scenario's table, or something that just happens."""

    text: Text = ""
    weight: Annotated[Whole, Field(ge=1, le=100)] = 1
    scenario: Text | None = None
    foes: Annotated[list[FoeEntry], Listed, Field(max_length=30)] = []
    light: Light = None
    stress: Annotated[Signed, Field(ge=-6, le=6)] = 0
    gain: dict[Store, Annotated[Signed, Field(ge=-1000, le=1000)]] = {}

    @model_validator(mode="after")
    def _has_a_table(self) -> Self:
        if not self.scenario and (self.foes or self.light is not None or not self.text):
            raise ValueError(
                "an encounter needs a 'scenario' to be fought on, or else only 'text', 'stress' and 'gain'"
            )
        return self


class GoalEntry(EncounterEntry):
    """The fight at the far end, and what is won by it."""

    scenario: Text
    prize: Name = "the prize"


class Place(Entry):
    """A leg of a route, or a kind of hex."""

    name: Name
    look: Annotated[str, one_of("look", LOOKS)] = "grass"
    icon: Icon | None = None
    encounters: Annotated[str, named("encounter table")] | None = None
    danger: OutOfSix = 1
    shelter: Truth | None = None


class Leg(Place):
    """A part of a route."""

    ambush: OutOfSix = 0
    light: Light = Level.DAYLIGHT
    night: Light = Level.MOONLIT

    @property
    def halves(self) -> int:
        """The stages that it is crossed in."""
        return 2


class March(Leg):
    """A leg of a long mission. Its days are those that it takes on foot."""

    days: Annotated[float, BeforeValidator(numbers.days), Field(ge=0.5, le=30, multiple_of=0.5)] = 1.0
    ground: Annotated[str, one_of("ground", ["road", "rough", "crags"])] = "road"

    @property
    def halves(self) -> int:
        return round(2 * self.days)


class Journey(Leg):
    """A leg that heroes cross in one conflict against the season."""

    by: Annotated[str, one_of("way to go", JOURNEYS["actions"])] = "land"
    length: Annotated[str, one_of("length", JOURNEYS["lengths"])] = "short"
    country: Annotated[frozenset[Annotated[str, one_of("country", JOURNEYS["countries"])]], Listed] = frozenset()
    season: Season | None = None  # the expedition's, once it is read
    road: Truth = False
    town: Name | None = None  # at its far end
    facilities: Annotated[tuple[Annotated[str, one_of("facility", FACILITIES)], ...], Listed] = ("tavern", "inn")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if "facilities" in self.model_fields_set and not self.town:
            raise ValueError("'facilities' need a 'town'")
        if self.by == "sea" and (self.road or not self.country.isdisjoint(("mountains", "desert", "jungle"))):
            raise ValueError("there is no road, and no mountains, desert or jungle, at sea")
        if self.by == "sea" and "look" not in self.model_fields_set:
            self.look = "water"
        return self

    @property
    def might(self) -> int:
        """How hard the leg is: so much for its length, and 1 for each kind of hard country."""
        return int(JOURNEYS["lengths"][self.length] + len(self.country))

    @property
    def nature(self) -> int:
        """The dice that the season rolls: the Might, and more at a harsh time of year."""
        return self.might + int(JOURNEYS["desert_seasons" if "desert" in self.country else "seasons"][self.season])


class Land(Place):
    """A kind of hex, as the map's legend has it."""

    difficult: Truth = False
    impassable: Truth = False
    weather: Bonus = 0
    forage: Bonus = 0
    water: Truth = False
    treasure: Gp = 0
    town: Truth = False
    goal: Truth = False

    @model_validator(mode="after")
    def _shows_on_the_map(self) -> Self:
        if self.icon:
            return self
        if self.town:
            self.icon = "village"
        elif self.goal:
            self.icon = "locked-chest"
        elif self.impassable:
            self.icon = "peaks"
        return self


class ExpeditionFile(ArmouryFile):
    """The top level of the file. Pawns, legs, lands and encounters are checked later, one by one."""

    format: FormatNumber = 1
    name: Name | None = None
    briefing: Text = ""
    travel: Annotated[str, one_of("way to travel", TRAVELS)]
    season: Season = "fall"
    rules: Rules = list(DEFAULT_RULES)
    armoury: Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)] = []
    home: Name = "home"
    budget: Gp = 0
    outfit: dict[Store, Count] = {}
    party: Annotated[list[Any], Field(min_length=1, max_length=12)]
    route: Annotated[list[Any], Field(max_length=30)] = []
    map: Annotated[list[Text], BeforeValidator(lambda rows: rows.splitlines() if isinstance(rows, str) else rows)] = []
    legend: dict[str, Any] = {}
    encounters: dict[str, Annotated[list[Any], Field(min_length=1, max_length=100)]] = {}
    goal: Any


@dataclass(frozen=True)
class Encounter:
    """An entry with its scenario loaded and its foes recruited. With no table, there is no fight."""

    entry: EncounterEntry
    table: Scenario | None
    foes: tuple[Recruit, ...]  # none: the table's own


@dataclass(frozen=True)
class Itinerary:
    """An expedition read and checked. It never changes: a Trek is one playing of it."""

    name: str
    briefing: str
    travel: str
    home: str
    band: Scenario  # the party, with its rules, settings and armoury, on a bare table
    roles: Mapping[str, str]
    budget: int
    outfit: Mapping[str, int]  # purchases
    route: tuple[Leg, ...]
    lands: Mapping[Hex, Land]
    encounters: Mapping[str, tuple[Encounter, ...]]
    goal: Encounter
    prize: str
    values: Mapping[str, Any] = field(repr=False)  # as they were read, for a save
    given: Mapping[str, int] = field(default_factory=dict)  # stores that a playtest sets, whatever they would cost

    @property
    def shop(self) -> dict[str, dict[str, Any]]:
        """What is sold for this way of travelling, by store, with its price, lot and note."""
        return dict(SHOPS[self.travel])

    @property
    def is_journey(self) -> bool:
        """Whether it is heroes against the season, and not a long mission or a hexcrawl."""
        return self.travel == JOURNEY

    @property
    def half_days(self) -> list[Leg]:
        """The leg that each stage of the route lies in, from home outward. Empty for a hexcrawl."""
        return [leg for leg in self.route for _ in range(leg.halves)]

    def hex_with(self, key: str) -> Hex:
        """Where the "town" or the "goal" is."""
        return next(at for at, land in self.lands.items() if getattr(land, key))

    @property
    def purse(self) -> int:
        """A long mission adds 1 gp a pawn, or 2 if it must take more than four days."""
        if self.travel != LONG_MISSION:
            return self.budget
        gp_a_pawn = 2 if len(self.half_days) > 4 else 1
        return self.budget + len(self.roles) * gp_a_pawn
