"""What a side must do to win. Each kind of goal is a class, in the rules, built on these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from skirmish.geometry.shapes import Point

if TYPE_CHECKING:
    from skirmish.engine.game import Game
    from skirmish.engine.state import Model
    from skirmish.engine.victories import Victory


class Progress(NamedTuple):
    """How far a goal has got."""

    done: int
    needed: int

    @property
    def share(self) -> float:
        """From 0 to 1."""
        return min(1.0, self.done / self.needed)


class Job(Enum):
    """What a model is wanted for, at the end of an errand."""

    LEAVE = auto()  # the table
    WATCH = auto()  # have an enemy in sight
    HANDLE = auto()  # a thing, which any one model can do
    BRING_FIRE = auto()
    CHASE = auto()  # an enemy who carries something
    HOLD = auto()  # ground
    CONTEST = auto()  # ground that the enemy must hold
    UNDO = auto()  # what the enemy has done to a light
    GUARD = auto()  # stay near a friend who must live, or a place that the enemy wants
    REACH = auto()  # a place, and stay there


class Errand(NamedTuple):
    """Somewhere that a model could go to advance a goal, or to spoil it."""

    job: Job
    at: Point
    name: str
    thing: str = ""  # the id of the objective or light that is to be dealt with there
    within: float | None = None  # how near is near enough, if it is not the usual for the job


@dataclass(frozen=True)
class Goal:
    """One thing to be done. It knows its words, its progress, and who must go where to advance it."""

    needs_a_flame: ClassVar[bool] = False  # to carry, or to search by
    wants_tokens: ClassVar[bool] = False
    is_waiting: ClassVar[bool] = False  # time alone advances it
    is_a_fight: ClassVar[bool] = False  # only harm to the enemy advances it
    is_a_proviso: ClassVar[bool] = False  # it must be so, but is no progress by itself
    adds_up: ClassVar[bool] = False  # after an earlier step, only what is done since then counts

    def words(self, game: Game) -> str:
        """To follow "set out to"."""
        raise NotImplementedError

    def progress(self, game: Game, side: int) -> Progress:
        """It is met once as much is done as is needed."""
        raise NotImplementedError

    def values(self) -> dict[str, Any]:
        """As a scenario file has it."""
        raise NotImplementedError

    def turns_needed(self, game: Game, side: int) -> float:
        """Roughly, if nobody hindered the side."""
        raise NotImplementedError

    def unit(self, game: Game) -> str:
        """One of what it counts, to follow "for each"."""
        return f"step to {self.words(game)}"

    def is_lost(self, game: Game, side: int) -> bool:
        """Whether it is past hoping for."""
        return False

    def why_never(self, game: Game, side: int) -> str | None:
        """As the game opens, why it asks for more than there is. Whether there is a way to it is asked apart."""
        return None

    @property
    def least_rounds(self) -> int:
        """Those that must end before it can be met."""
        return 0

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterable[Errand]:
        """For a model of the side whose goal it is."""
        return ()

    def spoiling_errands(self, game: Game, model: Model) -> Iterable[Errand]:
        """For a model of any other side."""
        return ()

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        """Whether this model's leaving would advance it."""
        return False

    def can_spare_models(self, game: Game, side: int) -> bool:
        """Whether models may now leave the table for the sake of another goal."""
        return True

    def end_round(self, game: Game, side: int) -> None:
        """Keep any score that goes by rounds."""

    @property
    def exit(self) -> str | None:
        """The edge that it lets models leave by."""
        return None

    @property
    def loot(self) -> tuple[str, ...]:
        """The objectives that must be found and picked up."""
        return ()

    @property
    def ground(self) -> tuple[str, ...]:
        """The objectives that must be held."""
        return ()

    @property
    def beacons(self) -> tuple[str, ...]:
        """The lights that it turns on."""
        return ()

    @property
    def work(self) -> tuple[str, ...]:
        """The objectives that must be completed."""
        return ()

    @property
    def places(self) -> tuple[str, ...]:
        """Those that must be reached."""
        return ()

    @property
    def named_models(self) -> tuple[str, ...]:
        """Those whose fate it turns on."""
        return ()
