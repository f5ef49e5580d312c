"""Goals of life and death: removing the enemy, and outlasting it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model, Stance
from skirmish.engine.victories import Victory
from skirmish.engine.wording import counted
from skirmish.rules.core.victory import is_in_the_game
from skirmish.rules.goals.estimates import (
    NEVER,
    TURNS_FOR_A_KILL,
    easiest,
    on_the_table,
    some_models,
    turns_to_reach,
    with_count,
)

WITHIN_RANGE = 8.0  # inches, of a usual gun or charge
KILLS_TO_GO = {Stance.REMOVED: 0, Stance.FACE_DOWN: 0.6, Stance.FACE_UP: 0.7}  # any other takes a whole one


@dataclass(frozen=True)
class RemoveEnemies(Goal):
    """So many enemies must have been removed."""

    models: int

    adds_up = True

    is_a_fight = True

    def unit(self, game: Game) -> str:
        return "enemy removed"

    def words(self, game: Game) -> str:
        return f"remove {self.models} of the enemy"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(sum(model.stance is Stance.REMOVED for model in _enemies(game, side)), self.models)

    def values(self) -> dict[str, Any]:
        return {"remove": self.models}

    def why_never(self, game: Game, side: int) -> str | None:
        enemies = len(_enemies(game, side))
        return f"the enemy has only {counted(enemies, 'model')}" if enemies < self.models else None

    def turns_needed(self, game: Game, side: int) -> float:
        return TURNS_FOR_A_KILL * easiest((KILLS_TO_GO.get(m.stance, 1) for m in _enemies(game, side)), self.models)


def _enemies(game: Game, side: int) -> list[Model]:
    opponents = game.scenario.opponents(side)
    return [model for model in game.models.values() if model.side in opponents]


@dataclass(frozen=True)
class Survive(Goal):
    """The side must still be in the game when so many rounds are over."""

    rounds: int

    is_waiting = True
    adds_up = True

    def unit(self, game: Game) -> str:
        return "round survived"

    def words(self, game: Game) -> str:
        return f"survive {counted(self.rounds, 'round')}"

    def progress(self, game: Game, side: int) -> Progress:
        is_still_there = any(model.side == side and is_in_the_game(game, model) for model in game.models.values())
        return Progress(max(0, game.state.rounds_over) if is_still_there else 0, self.rounds)

    def values(self) -> dict[str, Any]:
        return {"survive": self.rounds}

    @property
    def least_rounds(self) -> int:
        return self.rounds

    def turns_needed(self, game: Game, side: int) -> float:
        return self.rounds - game.state.rounds_over


@dataclass(frozen=True)
class RemoveModels(Goal):
    """Those models, or `count` of them, must have been removed."""

    models: tuple[str, ...]
    count: int | None = None

    is_a_fight = True

    @property
    def named_models(self) -> tuple[str, ...]:
        return self.models

    def words(self, game: Game) -> str:
        return f"remove {some_models(game, self.models, self.count)}"

    def unit(self, game: Game) -> str:
        return f"of {some_models(game, self.models, None)} removed"

    def progress(self, game: Game, side: int) -> Progress:
        done = sum(game.models[name].stance is Stance.REMOVED for name in self.models)
        return Progress(done, self.count or len(self.models))

    def values(self) -> dict[str, Any]:
        return with_count({"remove": self.models}, self.count)

    def is_lost(self, game: Game, side: int) -> bool:
        left = sum(game.models[name].stance not in (Stance.ESCAPED, Stance.FLED) for name in self.models)
        return left < (self.count or len(self.models))

    def can_spare_models(self, game: Game, side: int) -> bool:
        return self.progress(game, side).share == 1

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return (Errand(Job.CHASE, each.at, each.name) for each in on_the_table(game, self.models))

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        return _guarding(game, model, self.models)

    def turns_needed(self, game: Game, side: int) -> float:
        def turns(quarry: Model) -> float:
            if not quarry.on_table:
                return 0.0 if quarry.stance is Stance.REMOVED else NEVER
            kill = TURNS_FOR_A_KILL * KILLS_TO_GO.get(quarry.stance, quarry.wounds)
            return kill + turns_to_reach(game, side, quarry.at, WITHIN_RANGE)

        return easiest((turns(game.models[name]) for name in self.models), self.count)


@dataclass(frozen=True)
class Protect(Goal):
    """None of those models may have been removed."""

    models: tuple[str, ...]

    is_a_proviso = True

    @property
    def named_models(self) -> tuple[str, ...]:
        return self.models

    def words(self, game: Game) -> str:
        return f"if {some_models(game, self.models, None)} {'lives' if len(self.models) == 1 else 'live'}"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(int(not self.is_lost(game, side)), 1)

    def values(self) -> dict[str, Any]:
        return {"protect": self.models}

    def is_lost(self, game: Game, side: int) -> bool:
        return any(game.models[name].stance is Stance.REMOVED for name in self.models)

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return _guarding(game, model, self.models)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        return (
            Errand(Job.CHASE, each.at, each.name) for each in on_the_table(game, self.models) if model.opposes(each)
        )

    def turns_needed(self, game: Game, side: int) -> float:
        return NEVER * self.is_lost(game, side)


def _guarding(game: Game, model: Model, wards: tuple[str, ...]) -> Iterator[Errand]:
    for ward in on_the_table(game, wards):
        if not model.opposes(ward):
            yield Errand(Job.GUARD, ward.at, ward.name)
