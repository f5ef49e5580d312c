"""What a side must do to win. Each kind of goal is a class, in the rules, built on these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from skirmish.geometry.shapes import Point

if TYPE_CHECKING:
    from skirmish.engine.game import Game
    from skirmish.engine.state import Model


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


class Errand(NamedTuple):
    """Somewhere that a model could go to advance a goal, or to spoil it."""

    job: Job
    at: Point
    name: str


@dataclass(frozen=True)
class Goal:
    """One thing to be done. It knows its words, its progress, and who must go where to advance it."""

    needs_a_flame: ClassVar[bool] = False  # to carry, or to search by
    wants_tokens: ClassVar[bool] = False
    is_waiting: ClassVar[bool] = False  # time alone advances it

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


@dataclass(frozen=True)
class Victory:
    """One way to win: goals that must all be met at once."""

    goals: tuple[Goal, ...] = ()

    def words(self, game: Game) -> str:
        """To follow "set out to"."""
        return " and ".join(goal.words(game) for goal in self.goals)

    def progress(self, game: Game, side: int) -> float:
        """From 0 to 1, with each goal counting alike."""
        return sum(goal.progress(game, side).share for goal in self.goals) / len(self.goals)

    def is_won(self, game: Game, side: int) -> bool:
        """Whether every goal is met."""
        return all(goal.progress(game, side).share == 1 for goal in self.goals)

    def values(self) -> dict[str, Any]:
        """As a scenario file has it."""
        return {key: value for goal in self.goals for key, value in goal.values().items()}

    def turns_needed(self, game: Game, side: int) -> float:
        """Work adds up, but waiting goes on meanwhile."""
        work = sum(goal.turns_needed(game, side) for goal in self.goals if not goal.is_waiting)
        return max([work, *(goal.turns_needed(game, side) for goal in self.goals if goal.is_waiting)])

    def should_leave(self, game: Game, model: Model) -> bool:
        """Whether one goal wants the model off the table, and all the others can spare it."""
        return any(
            goal.wants_off_the_table(game, model)
            and all(other.can_spare_models(game, model.side) for other in self.goals if other is not goal)
            for goal in self.goals
        )

    @cached_property
    def exit(self) -> str | None:
        """The edge that its models may leave by."""
        return next((goal.exit for goal in self.goals if goal.exit), None)

    @cached_property
    def loot(self) -> tuple[str, ...]:
        """The objectives that must be found and picked up."""
        return tuple(name for goal in self.goals for name in goal.loot)

    @cached_property
    def ground(self) -> tuple[str, ...]:
        """The objectives that must be held."""
        return tuple(name for goal in self.goals for name in goal.ground)

    @cached_property
    def beacons(self) -> tuple[str, ...]:
        """The lights that it turns on."""
        return tuple(name for goal in self.goals for name in goal.beacons)

    @cached_property
    def wants_tokens(self) -> bool:
        """Whether tokens, such as photographs, count towards it."""
        return any(goal.wants_tokens for goal in self.goals)
