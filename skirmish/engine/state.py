"""The part of a game that changes. It is plain data, and cheap to copy."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING

from skirmish.engine.armoury import Gear, Profile
from skirmish.engine.battlefield import Doors
from skirmish.engine.light import Grade, Level
from skirmish.engine.sayings import Mention
from skirmish.engine.scenario import Issued, Recruit, Scenario
from skirmish.geometry.shapes import Point

if TYPE_CHECKING:
    from skirmish.engine.actions import Action


class Stance(StrEnum):
    """Whether a model is on its feet or down or, if it is off the table, why."""

    STANDING = "standing"
    FACE_UP = "face-up"
    FACE_DOWN = "face-down"
    REMOVED = "removed"
    ESCAPED = "escaped"
    FLED = "fled"
    RESERVE = "in reserve"
    UNSEEN = "unseen"  # only in a side's view


ON_TABLE = frozenset({Stance.STANDING, Stance.FACE_UP, Stance.FACE_DOWN})
_STANDING = Stance.STANDING  # an enum is slow to give up its members


@dataclass(slots=True)
class Model:
    """One miniature in play. Its wounds and armour are what it has left."""

    id: str
    name: str
    side: int
    profile: Profile
    radius: float
    at: Point
    wounds: int
    armour: int
    stance: Stance = Stance.STANDING
    marks: dict[str, int] = field(default_factory=dict)  # conditions, in the players' words
    counts: dict[str, int] = field(default_factory=dict)  # the points that modules keep for it
    peace: frozenset[int] = frozenset()  # the sides whose models are not its enemies

    def __hash__(self) -> int:
        return hash(self.id)

    def copy(self) -> Model:
        """With marks and counts of its own."""
        fixed = self.id, self.name, self.side, self.profile, self.radius
        state = self.at, self.wounds, self.armour, self.stance
        return Model(*fixed, *state, self.marks.copy(), self.counts.copy(), self.peace)

    def opposes(self, other: Model) -> bool:
        """Whether the two are enemies. Allies are not, and nor is a model that the other's side spares."""
        return self.side != other.side and other.side not in self.peace and self.side not in other.peace

    @property
    def mention(self) -> Mention:
        """How a saying refers to it."""
        return Mention(self.id, self.name)

    @property
    def on_table(self) -> bool:
        """Whether it is there, standing or fallen."""
        return self.stance in ON_TABLE

    @property
    def standing(self) -> bool:
        """Whether it is on the table and on its feet."""
        return self.stance is _STANDING

    def has(self, trait: str) -> bool:
        """Whether its profile has that trait."""
        return trait in self.profile.traits

    def distance(self, other: Model) -> float:
        """From base edge to base edge."""
        gap = math.dist(self.at, other.at) - self.radius - other.radius
        return gap if gap > 0 else 0.0

    def distance_to(self, point: Point) -> float:
        """From the edge of its base. It is 0 for a point under the base."""
        gap = math.dist(self.at, point) - self.radius
        return gap if gap > 0 else 0.0


@dataclass(slots=True)
class Item:
    """A piece of gear in play: with a bearer, or loose at a point."""

    id: str
    gear: Gear
    bearer: str | None = None
    at: Point = (0.0, 0.0)
    held: bool = False
    lit: bool = False
    burns: int | None = None  # turns left
    ammo: int | None = None
    fault: str | None = None  # why it cannot be used, as in "the revolver is jammed"
    holds: tuple[str, ...] = ()  # as a camera holds photographs
    heading: float = 0.0  # of a cone of light, in radians from east

    def copy(self) -> Item:
        """One that can be changed without changing this."""
        return Item(
            self.id, self.gear, self.bearer, self.at, self.held, self.lit, self.burns, self.ammo, self.fault,
            self.holds, self.heading,
        )  # fmt: skip

    def has(self, trait: str) -> bool:
        """Whether its gear has that trait."""
        return trait in self.gear.traits


_ITEM_KEY = attrgetter("gear.name", *(each.name for each in fields(Item) if each.name != "gear"))


@dataclass(frozen=True, slots=True)
class Marker:
    """An objective in play."""

    at: Point
    found: bool
    bearer: str | None = None
    hidden: bool = False  # in another, so it is not yet on the table

    @property
    def is_loose(self) -> bool:
        """Whether it lies on the table."""
        return self.bearer is None and not self.hidden


@dataclass(slots=True)
class Turn:
    """One side's turn so far: who has been nominated, and what each may still do."""

    side: int = 0
    actions_left: dict[str, int] = field(default_factory=dict)  # for each model nominated so far
    may_join: tuple[str, ...] = ()
    joins_left: int = 0
    advancing: bool = False
    over: bool = False
    tally: dict[tuple[str, str], float] = field(default_factory=dict)  # by model and what is counted

    def copy(self) -> Turn:
        """With counts of its own."""
        joining = self.may_join, self.joins_left, self.advancing
        return Turn(self.side, self.actions_left.copy(), *joining, self.over, self.tally.copy())

    @property
    def key(self) -> Hashable:
        """Equal turns have equal keys."""
        return (
            self.side,
            *self.actions_left.items(),
            self.may_join,
            self.joins_left,
            self.advancing,
            self.over,
            *self.tally.items(),
        )


class Ending(StrEnum):
    """What brought a game to its end."""

    OBJECTIVE = "objective"
    DEFEAT = "defeat"
    ROUND_LIMIT = "round limit"
    POINTS = "points"


@dataclass(frozen=True)
class Outcome:
    """Who won a finished game, and why."""

    winner: int | None  # none: a draw
    reason: str
    ending: Ending = Ending.OBJECTIVE

    @property
    def at_round_limit(self) -> bool:
        """Whether the game ended because its rounds ran out."""
        return self.ending is Ending.ROUND_LIMIT


@dataclass(frozen=True)
class Question:
    """A choice or a real die that an action is waiting for."""

    side: int
    text: str
    answers: tuple[int, ...]
    labels: tuple[str, ...] = ()  # one for each answer, the best first
    title: str = "Your choice"


@dataclass(frozen=True)
class Pending:
    """A suspended action. It resumes by running again from `before`, with the answers so far."""

    question: Question
    action: Action
    before: State
    answers: tuple[int, ...]
    events_told: int


@dataclass(frozen=True)
class Memory:
    """An enemy as a side last saw it."""

    model: Model
    items: tuple[Item, ...]
    in_sight: bool
    placed: bool = True  # false once the spot is known to be empty
    keeper: int = 0  # the side that remembers

    @property
    def name(self) -> str:
        """Its key among a state's memories. In a side's view, the model's id alone is the key."""
        return f"{self.keeper}:{self.model.id}"


@dataclass(slots=True)
class State:
    """Where everything is and how it stands, at one moment of a game."""

    light: Level
    models: dict[str, Model]
    items: dict[str, Item]
    markers: dict[str, Marker]
    open_doors: Doors
    grades: dict[str, Grade] = field(default_factory=dict)  # as last told in an event
    turn: Turn = field(default_factory=Turn)
    to_deploy: tuple[int, ...] | None = None  # the sides still to deploy; none before the game begins
    turns_begun: int = 0
    tally: dict[tuple[str, str], int] = field(default_factory=dict)  # what rules count over a whole game
    memories: dict[str, Memory] = field(default_factory=dict)  # of each model, kept by each other player
    outcome: Outcome | None = None
    pending: Pending | None = None
    turns_a_round: int = 2  # as the turn order declares
    locked_doors: Doors = frozenset()
    secret_doors: Doors = frozenset()  # those not yet found
    tracks: dict[str, int] = field(default_factory=dict)
    fog: float | None = None  # its effective range, once an event has changed it; 0 for none
    alarm: bool = False

    @classmethod
    def opening(cls, scenario: Scenario, light: Level, turns_a_round: int) -> State:
        """The table as the scenario sets it out, before the modules have set up."""
        models = {}
        items = {}
        named = Counter[str]()

        def issue(issued: Issued, bearer: str | None) -> None:
            name = issued.id or f"{bearer or 'loose'}/{issued.gear.name}"
            named[name] += 1
            item = Item(name if named[name] == 1 else f"{name}/{named[name]}", issued.gear, bearer, lit=issued.lit)
            item.at = issued.at or item.at
            item.held = bearer is not None
            item.burns = issued.burns and turns_a_round * issued.burns
            item.heading = math.radians(issued.facing - 90)
            item.ammo = issued.gear.weapon.ammo if issued.ammo is None and issued.gear.weapon else issued.ammo
            items[item.id] = item

        for number, side in enumerate(scenario.sides):
            for recruit in side.models:
                models[recruit.id] = _model_of(recruit, number)
                models[recruit.id].peace = scenario.at_peace_with(recruit.id, number)
                for issued in recruit.gear:
                    issue(issued, recruit.id)
        for issued in scenario.lights:
            issue(issued, None)
        markers = {
            each.id: Marker(each.at, not (each.search or each.hidden_in), each.carried_by, bool(each.hidden_in))
            for each in scenario.objectives
        }
        state = cls(light, models, items, markers, scenario.battlefield.open_at_first, turns_a_round=turns_a_round)
        state.locked_doors = frozenset(door for door in scenario.battlefield.doors if scenario.terrain[door].locked)
        state.secret_doors = frozenset(door for door in scenario.battlefield.doors if scenario.terrain[door].secret)
        state.tracks = dict(scenario.tracks)
        return state

    def copy(self) -> State:
        """One that can be played on without changing this."""
        models = {name: model.copy() for name, model in self.models.items()}
        items = {name: item.copy() for name, item in self.items.items()}
        table = self.light, models, items, self.markers.copy(), self.open_doors, self.grades.copy()
        so_far = self.turn.copy(), self.to_deploy, self.turns_begun, self.tally.copy(), self.memories.copy()
        mission = self.locked_doors, self.secret_doors, self.tracks.copy(), self.fog, self.alarm
        return State(*table, *so_far, self.outcome, self.pending, self.turns_a_round, *mission)

    @property
    def key(self) -> Hashable:
        """All but the turn's own count of actions: equal tables have equal keys. A test tries every field."""
        models = [
            (m.at, m.stance, m.side, m.wounds, m.armour, *m.marks.items(), *m.counts.items())
            for m in self.models.values()
        ]
        memories = [(name, seen.model.at, seen.in_sight, seen.placed) for name, seen in self.memories.items()]
        progress = self.to_deploy, self.turns_begun, self.outcome, *self.markers.values(), *self.tally.items()
        items = tuple(map(_ITEM_KEY, self.items.values()))
        mission = self.locked_doors, self.secret_doors, self.fog, self.alarm, *self.tracks.values()
        return tuple(models), items, tuple(memories), self.light, self.open_doors, progress, mission

    @property
    def round(self) -> int:
        """From 1. It is 0 before the first turn."""
        return -(-self.turns_begun // self.turns_a_round)

    @property
    def is_first_turn_of_round(self) -> bool:
        """For what happens once a round, as it begins."""
        return (self.turns_begun - 1) % self.turns_a_round == 0

    @property
    def is_last_turn_of_round(self) -> bool:
        """For what happens once a round, as it ends."""
        return self.turns_begun % self.turns_a_round == 0

    @property
    def rounds_over(self) -> int:
        """The rounds that have been played to their end."""
        turns_over = self.turns_begun if self.turn.over else self.turns_begun - 1
        return turns_over // self.turns_a_round

    def on_table(self, side: int | None = None) -> list[Model]:
        """The models there, standing or fallen: those of one side, or all."""
        return [m for m in self.models.values() if m.stance in ON_TABLE and (side is None or m.side == side)]

    def friends(self, model: Model) -> list[Model]:
        """The other models of its side that are on the table."""
        return [other for other in self.on_table(model.side) if other is not model]

    def enemies(self, model: Model) -> list[Model]:
        """The models on the table that it opposes."""
        side = model.side
        return [m for m in self.models.values() if m.side != side and m.stance in ON_TABLE and model.opposes(m)]

    def nearest_enemy(self, model: Model) -> Model | None:
        """From base edge to base edge, through any wall. None if there is none on the table."""
        return min(self.enemies(model), key=model.distance, default=None)

    def carried(self, model: Model) -> list[Item]:
        """All its gear, in hand or put away."""
        return [item for item in self.items.values() if item.bearer == model.id]

    def held(self, model: Model) -> list[Item]:
        """The gear in its hands."""
        return [item for item in self.items.values() if item.bearer == model.id and item.held]

    def loose(self) -> list[Item]:
        """The gear that nobody carries."""
        return [item for item in self.items.values() if item.bearer is None]

    def where(self, thing: Item | Marker) -> Point:
        """Its bearer's position, or its own if nobody carries it."""
        return thing.at if thing.bearer is None else self.models[thing.bearer].at


def _model_of(recruit: Recruit, side: int) -> Model:
    """As the game opens."""
    profile = recruit.profile
    wounds = min(recruit.wounds or profile.wounds, profile.wounds)
    armour = sum(issued.gear.armour for issued in recruit.gear) if recruit.armour is None else recruit.armour
    model = Model(recruit.id, recruit.name, side, profile, recruit.radius, recruit.at, wounds, armour)
    model.stance = Stance.RESERVE if recruit.arrives else Stance.STANDING
    model.marks = dict(recruit.marks)
    model.counts = dict(recruit.counts)
    return model
