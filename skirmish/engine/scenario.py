"""A scenario: everything about a game that does not change while it is played."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from typing import Any

from skirmish.engine.armoury import Ability, Armoury, Gear, Profile
from skirmish.engine.battlefield import Battlefield
from skirmish.engine.light import Level
from skirmish.engine.settings import Setting, T
from skirmish.engine.terrain import Piece
from skirmish.engine.victories import Points, Victory
from skirmish.engine.wording import joined
from skirmish.geometry.shapes import Point, Shape

MM = 1 / 25.4
MOST_SIDES = 4


@dataclass(frozen=True)
class Issued:
    """One piece of gear as the game opens."""

    gear: Gear
    lit: bool = False
    burns: int | None = None  # rounds
    at: Point | None = None  # for a loose one
    id: str | None = None
    facing: float = 0.0  # of a cone, in degrees clockwise from north
    ammo: int | None = None  # if it is not full
    name: str | None = None

    @property
    def called(self) -> str:
        """What players call it, as "the north brazier". An id such as `b1` says less than its kind."""
        is_a_word = self.id and re.search(r"[^\W\d]{3}", self.id)
        return self.name or "the " + (self.id if self.id and is_a_word else self.gear.name).replace("-", " ")


class Arrival(StrEnum):
    """When a model comes on, if that is neither a round nor a roll for one."""

    RANDOM = "random"
    ALARM = "alarm"
    EVENT = "event"
    FOUND = "found"  # in one of the objectives that it is hidden in


@dataclass(frozen=True)
class Recruit:
    """A model as the scenario sets it out, before play has changed it."""

    id: str
    name: str
    profile: Profile
    at: Point
    radius: float
    gear: tuple[Issued, ...] = ()
    icon: str = "person"
    arrives: int | str | None = None  # for a reinforcement: the round, dice for it, or an `Arrival`
    marks: tuple[tuple[str, int], ...] = ()  # this and the rest are what it brings from before the game
    counts: tuple[tuple[str, int], ...] = ()
    wounds: int | None = None
    armour: int | None = None
    follows: str | None = None  # if the file does not list it: the hero who brings it, or the model that it copies
    one_of: tuple[Point | str, ...] = ()  # the spots or places that the dice choose among, in place of `at`
    hidden: bool = False  # until an enemy first sees it
    hidden_in: tuple[str, ...] = ()
    patrol: tuple[Point, ...] = ()
    behaviour: str | None = None

    @property
    def may_never_come(self) -> bool:
        """Whether it waits off the table for something that need not happen."""
        return self.arrives in (Arrival.ALARM, Arrival.EVENT, Arrival.FOUND)

    @cached_property
    def bp(self) -> int:
        """Its cost in Build Points, with its gear."""
        return self.profile.bp + sum(issued.gear.bp for issued in self.gear)


@dataclass(frozen=True)
class Side:
    """One player's models, their ways to win, and any area that they deploy in."""

    name: str
    models: tuple[Recruit, ...]
    victory: tuple[Victory, ...] = ()  # defeating the enemy always wins too
    deploy: Shape | None = None
    draw: tuple[Victory, ...] = ()
    points: tuple[Points, ...] = ()
    behaviour: str | None = None  # it plays itself
    civilians: bool = False  # at peace with every side that has a player
    allies: tuple[str, ...] = ()  # by name; an alliance binds both, whichever of them lists it
    spares: tuple[str, ...] = ()  # models of other sides that it is at peace with
    budget: int | None = None
    briefing: str = ""  # for its player alone

    @cached_property
    def aims(self) -> tuple[Victory, ...]:
        """Every step of all that it plays for: to win, to draw, and to score."""
        ways = *self.victory, *self.draw, *(points.victory for points in self.points)
        return tuple(step for way in ways for step in way.steps)

    @property
    def bp(self) -> int:
        """What counts against its budget: all but the models that only an event or a search brings on."""
        return sum(model.bp for model in self.models if model.arrives not in (Arrival.EVENT, Arrival.FOUND))

    @property
    def listed(self) -> tuple[Recruit, ...]:
        """Those that the file lists. They come first."""
        return tuple(model for model in self.models if not model.follows)


@dataclass(frozen=True)
class Objective:
    """A place or a thing on the table that goals can name."""

    id: str
    name: str
    at: Point
    search: bool = False  # it must be found first
    carry: bool = False
    icon: str = "flying-flag"
    work: int = 0  # the actions that complete it
    needs_light: bool = False  # to search it or work at it
    hidden_in: tuple[str, ...] = ()  # one of these objectives. Then, as for the next, `at` means nothing
    carried_by: str | None = None
    glows: str | None = None  # like this kind of light
    bearer: tuple[str, ...] = ()  # what carrying it does to a model
    roll: int | None = None  # that each action of work needs
    only: str | None = None  # who can search it, work at it or pick it up, if not everyone
    one_of: tuple[Point | str, ...] = ()  # as for a model

    @property
    def glow(self) -> str:
        """The name of its light, as gear and as an item."""
        return re.sub(r"[\W_]+", "-", f"glow of {self.id}".casefold())[:120]


@dataclass(frozen=True)
class Expectation:
    """What the writer expects a side to score between computer players."""

    side: int
    least: float
    most: float

    def words(self, side: str) -> str:
        """As "Raiders wins 40-60%", given the side's name."""
        return f"{side} wins {100 * self.least:g}-{100 * self.most:g}%"


@dataclass(frozen=True)
class Picture:
    """A map or photograph, stretched over the table."""

    data: bytes = field(repr=False)
    shows_walls: bool = False  # so they are not painted over it


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    """A table, its sides and its rules, as `skirmish.load` reads them. Index it with a setting for that value."""

    name: str
    table: Point
    armoury: Armoury
    light: Level | None = Level.MOONLIT  # none: roll for it
    light_changes: Mapping[int, Level] = field(default_factory=dict)  # by round
    rules: tuple[str, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    terrain: tuple[Piece, ...] = ()
    lights: tuple[Issued, ...] = ()
    objectives: tuple[Objective, ...] = ()
    sides: tuple[Side, ...] = ()
    fog: float | None = None
    visibility: float | None = None
    briefing: str = ""
    ground: str = "grass"
    picture: Picture | None = None
    expect: tuple[Expectation, ...] = ()
    tracks: Mapping[str, int] = field(default_factory=dict)  # each with the number that it starts at
    events: tuple[Ability, ...] = ()

    def __repr__(self) -> str:
        width, depth = self.table
        light = "rolled light" if self.light is None else self.light.words
        sides = " against ".join(f"{side.name} ({len(side.models)})" for side in self.sides) or "no sides"
        return f'<Scenario {self.name!r}: {width:g} x {depth:g}", {light}, {sides}>'

    def __getitem__(self, setting: Setting[T]) -> T:
        value: T = self.settings.get(setting.name, setting.default)
        return value

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def after(self, earlier: "Scenario") -> "Scenario":
        """This scenario, keeping the geometry already worked out for another if their terrain is the same."""
        if (self.table, self.terrain) == (earlier.table, earlier.terrain):
            vars(self)["battlefield"] = earlier.battlefield
        return self

    @property
    def unplayable(self) -> str | None:
        """Why no game can be played on it, if none can."""
        if not 2 <= len(self.sides) <= MOST_SIDES or not all(side.models for side in self.sides):
            return "A game needs two sides or more, up to four, each with a model."
        if not self.players:
            return "A game needs a side with no behaviour, for someone to play."
        if not all(map(self.opponents, self.players)):
            return "Each side that is played needs an enemy."
        return None

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The sides that a person or an agent plays. The others play themselves."""
        return tuple(number for number, side in enumerate(self.sides) if not side.behaviour)

    def opponents(self, side: int) -> tuple[int, ...]:
        """The sides that it must beat: its enemies that have a player or, in a solo game, those that have none."""
        return self._opponents[side]

    @cached_property
    def _opponents(self) -> list[tuple[int, ...]]:
        sides = range(len(self.sides))
        enemies = [tuple(other for other in sides if other not in self.allies[side]) for side in sides]
        return [tuple(other for other in each if other in self.players) or each for each in enemies]

    @cached_property
    def allies(self) -> list[frozenset[int]]:
        """By side: those that it is at peace with, itself among them."""

        def befriends(one: Side, other: Side) -> bool:
            return one is other or other.name in one.allies or (one.civilians and not other.behaviour)

        return [
            frozenset(n for n, other in enumerate(self.sides) if befriends(side, other) or befriends(other, side))
            for side in self.sides
        ]

    def team(self, side: int) -> tuple[int, ...]:
        """The sides that win or lose with this one, itself among them."""
        is_played = side in self.players
        return tuple(ally for ally in sorted(self.allies[side]) if (ally in self.players) == is_played)

    @cached_property
    def teams(self) -> list[tuple[int, ...]]:
        """All who could win: the players, with allies together, and in a solo game whatever they play against."""
        against = (other for side in self.players for other in self.opponents(side))
        return list(dict.fromkeys(map(self.team, (*self.players, *against))))

    def names_of(self, sides: Iterable[int]) -> str:
        """As "Raiders", or "Raiders and Townsfolk"."""
        return joined([self.sides[side].name for side in sides])

    def at_peace_with(self, model: str, side: int) -> frozenset[int]:
        """For that model, while it is of that side: the allies, and any side that spares it."""
        return self.allies[side] | {number for number, other in enumerate(self.sides) if model in other.spares}

    @cached_property
    def light_names(self) -> dict[str, str]:
        """What players call each loose light that has an id, by that."""
        return {light.id: light.called for light in self.lights if light.id}

    @cached_property
    def objectives_by_id(self) -> dict[str, Objective]:
        """The same objectives."""
        return {objective.id: objective for objective in self.objectives}

    @cached_property
    def battlefield(self) -> Battlefield:
        """The geometry of its terrain, which all of its games share."""
        return Battlefield(self.table, self.terrain)

    @cached_property
    def objective_names(self) -> dict[str, str]:
        """What players call each objective, by id."""
        return {objective.id: objective.name for objective in self.objectives}

    def copies_of(self, model: str) -> list[Recruit]:
        """It, and all that the same line of the file sets out by its `count`."""
        recruit = self.recruits[model]
        first = self.recruits.get(recruit.follows or "", recruit)
        first = first if first.profile == recruit.profile else recruit
        return [first, *(m for m in self.recruits.values() if m.follows == first.id and m.profile == first.profile)]

    @cached_property
    def recruits(self) -> dict[str, Recruit]:
        """The models of every side, by id."""
        return {recruit.id: recruit for side in self.sides for recruit in side.models}
