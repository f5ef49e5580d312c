"""Goals of life and death: removing the enemy, and outlasting it."""

from dataclasses import dataclass
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.goals import Goal, Progress
from skirmish.engine.state import Model, Stance
from skirmish.engine.wording import counted
from skirmish.rules.core.victory import IN_THE_GAME
from skirmish.rules.goals.estimates import TURNS_FOR_A_KILL, easiest

KILLS_TO_GO = {Stance.REMOVED: 0, Stance.FACE_DOWN: 0.6, Stance.FACE_UP: 0.7}  # any other takes a whole one


@dataclass(frozen=True)
class RemoveEnemies(Goal):
    """So many enemies must have been removed."""

    models: int

    def words(self, game: Game) -> str:
        return f"remove {self.models} of the enemy"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(sum(model.stance is Stance.REMOVED for model in _enemies(game, side)), self.models)

    def values(self) -> dict[str, Any]:
        return {"remove": self.models}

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

    def words(self, game: Game) -> str:
        return f"survive {counted(self.rounds, 'round')}"

    def progress(self, game: Game, side: int) -> Progress:
        is_still_there = any(model.side == side and model.stance in IN_THE_GAME for model in game.models.values())
        return Progress(max(0, game.state.rounds_over) if is_still_there else 0, self.rounds)

    def values(self) -> dict[str, Any]:
        return {"survive": self.rounds}

    def turns_needed(self, game: Game, side: int) -> float:
        return self.rounds - game.state.rounds_over
