"""Holding ground."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from skirmish.engine.events import Event
from skirmish.engine.game import Game, remembered
from skirmish.engine.goals import Errand, Goal, Job, Progress
from skirmish.engine.state import Model
from skirmish.engine.victories import Victory
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.places import Place, numbers_in, places_called
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.goals.estimates import easiest, some_of, turns_to_reach, with_count

TURNS_TO_ARRIVE = 0.3
TURNS_TO_DISLODGE = 1.5


@remembered
def holding(game: Game, spot: Point) -> list[Model]:
    """The standing models near it, with no wall between."""
    reach = game[HOLD_RANGE] + SLACK
    near = (model for model in game.state.on_table() if model.standing and model.distance_to(spot) <= reach)
    return [model for model in near if is_open_between(game, model.at, spot)]


def holder(game: Game, objective: str) -> int | None:
    """The side that is holding it with no enemy there. Of allies, it is the first."""
    sides = {model.side for model in holding(game, game.state.where(game.state.markers[objective]))}
    players = sides.intersection(game.scenario.players) or sides
    return min(players) if players and sides <= game.scenario.allies[min(players)] else None


@dataclass(frozen=True)
class Hold(Goal):
    """So many rounds, in a row or not, must end with the side holding those objectives, or `count` of them."""

    objectives: tuple[str, ...]
    rounds: int = 1
    count: int | None = None

    adds_up = True

    def unit(self, game: Game) -> str:
        return f"round of holding {some_of(game, self.objectives, self.count)}"

    @property
    def ground(self) -> tuple[str, ...]:
        return self.objectives

    def words(self, game: Game) -> str:
        return f"hold {some_of(game, self.objectives, self.count)} for {counted(self.rounds, 'round')}"

    def progress(self, game: Game, side: int) -> Progress:
        return Progress(game.state.tally.get((f"side {side}", self._tallied_as), 0), self.rounds)

    def values(self) -> dict[str, Any]:
        return with_count({"hold": self.objectives, "rounds": self.rounds}, self.count)

    @property
    def least_rounds(self) -> int:
        return self.rounds

    def end_round(self, game: Game, side: int) -> None:
        """Goals that differ only in their rounds share one score, which the first of them keeps."""
        goals = (goal for victory in game.scenario.sides[side].aims for goal in victory.goals)
        keeper = next(goal for goal in goals if isinstance(goal, Hold) and goal._tallied_as == self._tallied_as)
        held = sum(self._is_held(game, side, name) for name in self.objectives)
        if keeper == self and held >= (self.count or len(self.objectives)):
            so_far = self.progress(game, side).done + 1
            game.state.tally[f"side {side}", self._tallied_as] = so_far
            of = f" of {self.rounds}" if so_far <= self.rounds and not game.scenario.sides[side].points else ""
            game.tell(Event(f"Held by {game.scenario.sides[side].name}: round {so_far}{of}."))

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        return self._to_each(game, Job.HOLD)

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        return self._to_each(game, Job.CONTEST)

    def turns_needed(self, game: Game, side: int) -> float:
        to_take = easiest((_turns_to_take(game, side, name) for name in self.objectives), self.count)
        return to_take + self.rounds - self.progress(game, side).done

    def _is_held(self, game: Game, side: int, name: str) -> bool:
        return holder(game, name) in game.scenario.team(side)

    @cached_property
    def _tallied_as(self) -> str:
        return f"rounds holding {self.count} of {self.objectives}"

    def _to_each(self, game: Game, job: Job) -> Iterator[Errand]:
        for name in self.objectives:
            yield Errand(job, game.state.where(game.state.markers[name]), game.scenario.objective_names[name])


@dataclass(frozen=True)
class HoldPlaces(Hold):
    """The same for zones, or a mixture of places. One is held by standing in it, with no enemy standing there."""

    @property
    def ground(self) -> tuple[str, ...]:
        return ()

    @property
    def places(self) -> tuple[str, ...]:
        return self.objectives

    def errands(self, game: Game, model: Model, victory: Victory) -> Iterator[Errand]:
        for place in self._places(game):
            is_taken = (
                not place.has(game, model) and numbers_in(game, model.side, place)[0] > 0 and len(self.places) > 1
            )
            if not is_taken and (spot := place.nearest_to(game, model)):
                yield Errand(Job.REACH, spot, place.name, within=0.0 if place.is_area else 0.85 * game[HOLD_RANGE])

    def spoiling_errands(self, game: Game, model: Model) -> Iterator[Errand]:
        return self.errands(game, model, Victory())

    def turns_needed(self, game: Game, side: int) -> float:
        spots = filter(None, (place.middle(game) for place in self._places(game)))
        to_take = easiest((turns_to_reach(game, side, spot, game[HOLD_RANGE]) for spot in spots), self.count)
        return to_take + self.rounds - self.progress(game, side).done

    def _is_held(self, game: Game, side: int, name: str) -> bool:
        ours, theirs = numbers_in(game, side, places_called(game.scenario, name)[0])
        return bool(ours) and not theirs

    def _places(self, game: Game) -> list[Place]:
        return [places_called(game.scenario, name)[0] for name in self.objectives]


def _turns_to_take(game: Game, side: int, objective: str) -> float:
    spot = game.state.where(game.state.markers[objective])
    there = holding(game, spot)
    rivals = sum(model.side not in game.scenario.allies[side] for model in there)
    if there and not rivals:
        return 0.0
    return TURNS_TO_ARRIVE + turns_to_reach(game, side, spot, game[HOLD_RANGE]) + TURNS_TO_DISLODGE * rivals
