"""Searching for objectives and carrying them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Objective
from skirmish.engine.state import Marker, Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import set_marker
from skirmish.rules.core.contact import can_reach, foes_in_contact


@dataclass(frozen=True)
class ObjectiveAction(ModelAction):
    """One that is done to an objective within reach, outside a fight."""

    objective: str

    verb = verbs.USE
    purpose = Purpose.CORE

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        """Whether this can be done to the objective, as it now lies."""
        raise NotImplementedError

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        for objective in game.scenario.objectives:
            marker = game.state.markers[objective.id]
            if marker.bearer is None and cls.suits(objective, marker) and can_reach(game, model, marker.at):
                yield cls(model.id, objective.id)

    def name(self, game: Game) -> str:
        """What the players call the objective."""
        return game.scenario.objective_names[self.objective]

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f"There is no such objective within {model.name}'s reach."
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else None


@dataclass(frozen=True)
class Search(ObjectiveAction):
    """Find an objective within reach. It takes no roll."""

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        return not marker.found

    def label(self, game: Game) -> str:
        return f"Search for {self.name(game)}"

    def perform(self, game: Game) -> None:
        found = Marker(game.state.markers[self.objective].at, found=True)
        set_marker(game, self.objective, found, say("{} finds {}.", game.models[self.model], self.name(game)))


@dataclass(frozen=True)
class Carry(ObjectiveAction):
    """Pick up an objective that has been found, if it is one that can be carried."""

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        return marker.found and objective.carry

    def label(self, game: Game) -> str:
        return f"Pick up {self.name(game)}"

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        carried = Marker(game.state.markers[self.objective].at, found=True, bearer=model.id)
        set_marker(game, self.objective, carried, say("{} takes {}.", model, self.name(game)))


def let_fall(game: Game, model: Model) -> Callable[[], None]:
    """For a model that is being removed: what to call afterwards, to drop its objectives."""

    def drop_all() -> None:
        for objective in game.scenario.objectives:
            if game.state.markers[objective.id].bearer == model.id:
                set_marker(game, objective.id, Marker(model.at, True), say("{} drops {}.", model, objective.name))

    return drop_all
