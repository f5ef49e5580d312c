"""Opening and shutting doors."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import shapely

from skirmish.engine.actions import ModelAction
from skirmish.engine.events import Acted, DoorMoved
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Marker, Model
from skirmish.engine.verbs import Purpose
from skirmish.geometry.shapes import SLACK, Shape, towards
from skirmish.rules.core import verbs
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.settings import REACH


@dataclass(frozen=True)
class UseDoor(ModelAction):
    """Open or shut a door within reach."""

    door: int  # its place in the scenario's terrain, from 0

    verb = verbs.USE
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        terrain = game.battlefield.terrain
        return (cls(model.id, door) for door in game.battlefield.doors if _at_hand(game, model, terrain[door].shape))

    def label(self, game: Game) -> str:
        return "Shut the door" if self.door in game.state.open_doors else "Open the door"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f'That is not a door within {game[REACH]:g}" of {model.name}.'
        return self._obstacle(game)

    def _obstacle(self, game: Game) -> str | None:
        if self.door in game.state.open_doors:
            shape = game.battlefield.terrain[self.door].shape
            for other in game.state.on_table():
                if shape.comes_within(other.at, other.radius - SLACK):
                    return f"{other.name} is in the doorway."
            things: list[Item | Marker] = [*game.items.values(), *game.state.markers.values()]
            for thing in things:
                if thing.bearer is None and shape.comes_within(thing.at, 0.001):
                    return "Something is lying in the doorway."
        return None

    def perform(self, game: Game) -> None:
        if self._obstacle(game):  # one that the player could not see
            game.tell(Acted("The door will not shut.", self.model))
            return
        game.state.open_doors ^= {self.door}
        is_open = self.door in game.state.open_doors
        text = say("{} {} the door.", game.models[self.model], "opens" if is_open else "shuts")
        game.tell(DoorMoved(text, self.door, is_open, self.model))


def _at_hand(game: Game, model: Model, door: Shape) -> bool:
    if not door.comes_within(model.at, model.radius + game[REACH] + SLACK):
        return False
    _, (x, y) = shapely.shortest_line(shapely.Point(model.at), door.core).coords
    return is_open_between(game, model.at, towards(model.at, (x, y), max(0.0, door.distance(model.at) - 0.05)))
