"""The camera's goals: taking photographs, and getting them home."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model
from skirmish.engine.victories import Victory
from skirmish.engine.wording import counted
from skirmish.rules.core.escape import edge_words
from skirmish.rules.goals.estimates import TURNS_FOR_A_KILL, turns_to_walk
from skirmish.rules.goals.leaving import LeavingGoal
from skirmish.rules.light.survey import survey
from skirmish.rules.strange_aeons.camera import camera_in_hand, is_wanted_on_film, photographs

TURNS_FOR_A_PHOTOGRAPH = 1.1
NEAR_ENOUGH_TO_SEE = 9.0  # inches
TURNS_TO_WIN_BACK_A_CAMERA = 3 * TURNS_FOR_A_KILL


@dataclass(frozen=True)
class TakePhotographs(Goal):
    """The side must carry so many."""

    number: int

    wants_tokens = True
    adds_up = True

    def unit(self, game: Game) -> str:
        return "photograph"

    def words(self, game: Game) -> str:
        return f"take {counted(self.number, 'photograph')}"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(len(photographs(game, side)), self.number)

    def values(self) -> dict[str, Any]:
        return {"photograph": self.number}

    def can_spare_models(self, game: Game, side: int) -> bool:
        return self.progress(game, side).share == 1

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        if self.progress(game, model.side).share < 1 and camera_in_hand(game, model):
            subjects = [enemy for enemy in game.state.enemies(model) if is_wanted_on_film(game, enemy)]
            if subject := min(subjects, key=model.distance, default=None):
                yield Errand(Job.WATCH, subject.at, subject.name)
        if not _camera_bearers(game, model.side):
            dropped = (item for item in game.items.values() if item.has("camera") and item.bearer is None)
            yield from (Errand(Job.HANDLE, item.at, f"the {item.gear.words}") for item in dropped)

    def turns_needed(self, game: Game, side: int) -> float:
        turns = TURNS_FOR_A_PHOTOGRAPH * max(0, self.number - len(photographs(game, side)))
        bearers = _camera_bearers(game, side)
        if not bearers:
            return turns + TURNS_TO_WIN_BACK_A_CAMERA
        return turns and turns + min(_turns_there_and_back(game, model) for model in bearers)


@dataclass(frozen=True)
class BringPhotographsHome(LeavingGoal):
    """So many must have left by the edge."""

    number: int

    def words(self, game: Game) -> str:
        return f"carry them off {edge_words(self.edge)}"

    def progress(self, game: Game, side: int) -> Progress:
        gone = self.gone(game, side)
        return Progress(sum(len(item.holds) for item in game.items.values() if item.bearer in gone), self.number)

    def values(self) -> dict[str, Any]:
        return {"edge": self.edge}

    def wants_off_the_table(self, game: Game, model: Model) -> bool:
        return any(item.holds for item in game.state.carried(model))

    def turns_needed(self, game: Game, side: int) -> float:
        return min((self.turns_to_leave(game, side, model) for model in _camera_bearers(game, side)), default=0.0)


def _turns_there_and_back(game: Game, model: Model) -> float:
    subjects = [each for each in game.state.enemies(model) if is_wanted_on_film(game, each)] if model.on_table else []
    if not subjects or any(survey(game).sees(model, each) for each in subjects):
        return 0.0
    return turns_to_walk(game, model, 2 * (min(map(model.distance, subjects)) - NEAR_ENOUGH_TO_SEE))


def _camera_bearers(game: Game, side: int) -> list[Model]:
    bearers = (game.models[item.bearer] for item in game.items.values() if item.bearer and item.has("camera"))
    return [model for model in bearers if model.side == side]
