"""Lighting beacons, and putting them out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Item, Model
from skirmish.engine.victories import Victory
from skirmish.rules.core.changes import called
from skirmish.rules.goals.estimates import NEVER, easiest, some_of, turns_to_reach, with_count

TURNS_TO_TEND = 0.5


@dataclass(frozen=True)
class BeaconGoal(Goal):
    """Those lights, or `count` of them, must all be as it wants them."""

    lights: tuple[str, ...]
    count: int | None = None

    wants_lit: ClassVar[bool]
    key: ClassVar[str]  # in a scenario file
    deed: ClassVar[str]  # in words

    @property
    def beacons(self) -> tuple[str, ...]:
        return self.lights

    def words(self, game: Game) -> str:
        return f"{self.deed} {some_of(game, self.lights, self.count)}"

    def unit(self, game: Game) -> str:
        return f"of {some_of(game, self.lights, None)} that is {'burning' if self.wants_lit else 'out'}"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(sum(self._is_done(game, name) for name in self.lights), self.count or len(self.lights))

    def values(self) -> dict[str, Any]:
        return with_count({self.key: self.lights}, self.count)

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        for light in self._on_the_table(game):
            if light.lit != self.wants_lit and _can_change(game, model, light):
                job = Job.HANDLE if light.lit else Job.BRING_FIRE
                yield Errand(job, game.state.where(light), called(game, light))

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        for light in self._on_the_table(game):
            if light.lit == self.wants_lit and light.bearer is None and _can_change(game, model, light):
                yield Errand(Job.UNDO, light.at, called(game, light))

    def turns_needed(self, game: Game, side: int) -> float:
        return easiest((self._turns_to_tend(game, side, name) for name in self.lights), self.count)

    def _is_done(self, game: Game, name: str) -> bool:
        return (name in game.items and game.items[name].lit) == self.wants_lit

    def _on_the_table(self, game: Game) -> list[Item]:
        return [game.items[name] for name in self.lights if name in game.items]

    def _turns_to_tend(self, game: Game, side: int, name: str) -> float:
        if self._is_done(game, name):
            return 0.0
        if name not in game.items:
            return NEVER
        return TURNS_TO_TEND + turns_to_reach(game, side, game.state.where(game.items[name]))


@dataclass(frozen=True)
class LightBeacons(BeaconGoal):
    """They must be burning."""

    wants_lit = True
    key = "light"
    deed = "light"
    needs_a_flame = True

    def why_never(self, game: Game, side: int) -> str | None:
        has_fire = any(item.has("flame") and (item.lit or item.id not in self.lights) for item in game.items.values())
        return None if has_fire or game.scenario.events else "there is no flame to do it with"


@dataclass(frozen=True)
class DouseBeacons(BeaconGoal):
    """They must be out."""

    wants_lit = False
    key = "douse"
    deed = "put out"


def _can_change(game: Game, model: Model, light: Item) -> bool:
    """Anyone can put one out, but to light one takes a flame."""
    return light.lit or any(item.lit and item.has("flame") for item in game.state.held(model))
