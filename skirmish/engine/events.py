"""What happened. The log, the animation and the statistics read only these."""

from dataclasses import dataclass
from typing import ClassVar

from skirmish.engine.dice import Check
from skirmish.engine.light import Grade, Level
from skirmish.engine.sayings import Words, in_words
from skirmish.engine.state import Outcome, Stance, State
from skirmish.geometry.shapes import Point

EVENT_KINDS: dict[str, type["Event"]] = {}  # by name, for reading records


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as plain data. A module brings its own kinds by subclassing this."""

    said: Words  # for the log; may be empty

    if_unseen: ClassVar[str] = ""  # what is heard of it, when its model cannot be seen

    def __init_subclass__(cls) -> None:
        EVENT_KINDS[cls.__name__] = cls

    @property
    def text(self) -> str:
        """In words, with every model named. It may be empty."""
        return in_words(self.said)

    def fits(self, table: State) -> bool:
        """Whether one that was read from a file can be drawn on that table."""
        return True


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """A side's turn opened. In round 0 it is the side's deployment."""

    side: int
    round: int


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """A model did or suffered something that needs no more than its words."""

    model: str


@dataclass(frozen=True, slots=True)
class Nominated(Acted):
    """A model was chosen to act in this turn."""


@dataclass(frozen=True, slots=True)
class Reasoned(Event):
    """Opens each action: why the computer chose it, if it did."""


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """Dice were rolled under some rule. A roll that is no model's has None for its model."""

    model: str | None
    rule: str
    faces: tuple[int, ...]
    sums: Words = ""  # how the number needed was reached
    need: int | None = None
    sides: int = 6
    check: Check | None = None  # with its modifiers, for a test or a fight

    @property
    def working(self) -> str:
        """Its sums, in words."""
        return in_words(self.sums)


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A model went along a path, and is now at its end."""

    model: str
    path: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """A model was set down at a point, without following a path."""

    model: str
    at: Point


@dataclass(frozen=True, slots=True)
class LightChanged(Event):
    """The light level of the whole table changed, as at nightfall."""

    light: Level


@dataclass(frozen=True, slots=True)
class Shot(Event):
    """A model fired at another. The rolls and the wounds are events of their own."""

    model: str
    target: str
    is_snap: bool = False  # out of turn, at a charger


@dataclass(frozen=True, slots=True)
class Fired(Acted):
    """A weapon that shoots was used, at one target or at many."""

    is_loud: bool


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """Two models began a fight. The rolls and the wounds are events of their own."""

    model: str
    target: str


@dataclass(frozen=True, slots=True)
class Wounded(Event):
    """A model or its armour took a wound, or a referee set them. The numbers are what it has left."""

    model: str
    wounds: int
    armour: int
    armour_took_it: bool = False


@dataclass(frozen=True, slots=True)
class StanceChanged(Event):
    """A model fell, turned over or got up, or it came onto the table or left it."""

    model: str
    stance: Stance
    was: Stance | None = None


@dataclass(frozen=True, slots=True)
class Marked(Event):
    """A model gained a condition or, if that is not `present`, lost it."""

    model: str
    mark: str
    present: bool


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """Points that a rule keeps for a model changed, and this is how they now stand."""

    model: str
    count: str
    now: int


@dataclass(frozen=True, slots=True)
class ItemChanged(Event):
    """A piece of gear changed, as by being lit or dropped. This is how it now stands."""

    item: str
    gear: str
    bearer: str | None
    at: Point
    held: bool
    lit: bool
    gone: bool = False


@dataclass(frozen=True, slots=True)
class MarkerChanged(Event):
    """An objective was found, picked up or put down. This is how it now stands."""

    marker: str
    at: Point
    found: bool
    bearer: str | None


@dataclass(frozen=True, slots=True)
class DoorMoved(Event):
    """A door, numbered by its place in the terrain, was opened or shut; `by` None is no model."""

    door: int
    open: bool
    by: str | None


@dataclass(frozen=True, slots=True)
class Relit(Event):
    """Some models now stand in a different grade of light."""

    grades: tuple[tuple[str, Grade], ...]  # those that changed


@dataclass(frozen=True, slots=True)
class Found(Acted):
    """A model searched an objective, or turned up what one hid: another objective, or a model."""

    thing: str


@dataclass(frozen=True, slots=True)
class Completed(Acted):
    """A model did the last of the work at an objective."""

    objective: str


@dataclass(frozen=True, slots=True)
class Noise(Acted):
    """A model made a din, as by forcing a door."""

    if_unseen: ClassVar[str] = "There is a crash in the dark."


@dataclass(frozen=True, slots=True)
class Story(Event):
    """A line that the scenario's writer gave, for everyone to read."""


@dataclass(frozen=True, slots=True)
class TrackMoved(Event):
    """One of the scenario's counters went up or down."""

    track: str
    was: int
    now: int


@dataclass(frozen=True, slots=True)
class AlarmRaised(Event):
    """The sentries and sleepers are roused. It happens only once."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """The game was won or drawn."""

    outcome: Outcome
