"""A scenario: everything about a game that does not change while it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from skirmish.engine.armoury import Armoury, Gear, Profile
from skirmish.engine.battlefield import Battlefield, Piece
from skirmish.engine.goals import Victory
from skirmish.engine.light import Level
from skirmish.engine.settings import Setting, T
from skirmish.geometry.shapes import Point, Shape

MM = 1 / 25.4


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
    arrives: int | None = None  # the round, for a reinforcement
    marks: tuple[tuple[str, int], ...] = ()  # this and the rest are what it brings from before the game
    counts: tuple[tuple[str, int], ...] = ()
    wounds: int | None = None
    armour: int | None = None
    follows: str | None = None  # the hero who brings it, if the file does not list it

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
        has_sides = len(self.sides) == 2 and all(side.models for side in self.sides)
        return None if has_sides else "A game needs exactly two sides, each with a model."

    def opponents(self, side: int) -> tuple[int, ...]:
        """The sides that this one must beat, in the order listed."""
        return self._opponents[side]

    @cached_property
    def _opponents(self) -> list[tuple[int, ...]]:
        sides = range(len(self.sides))
        return [tuple(other for other in sides if other != side) for side in sides]

    @cached_property
    def battlefield(self) -> Battlefield:
        """The geometry of its terrain, which all of its games share."""
        return Battlefield(self.table, self.terrain)

    @cached_property
    def objective_names(self) -> dict[str, str]:
        """What players call each objective, by id."""
        return {objective.id: objective.name for objective in self.objectives}

    @cached_property
    def recruits(self) -> dict[str, Recruit]:
        """The models of every side, by id."""
        return {recruit.id: recruit for side in self.sides for recruit in side.models}
