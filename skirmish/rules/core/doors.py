"""Doors: opening and shutting them, locks and keys, forcing, and finding those that are secret."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import shapely

from skirmish.engine.actions import ModelAction
from skirmish.engine.battlefield import Doors
from skirmish.engine.dice import Check
from skirmish.engine.events import Acted, DoorMoved, Found, Noise
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, title
from skirmish.engine.sayings import Words, say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item, Marker, Model
from skirmish.engine.terrain import NEVER_FORCED
from skirmish.engine.verbs import Purpose
from skirmish.geometry.shapes import SLACK, Shape, towards
from skirmish.rules.core import verbs
from skirmish.rules.core.checks import chance_of_passing, flat, passes
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.objectives import can_see_to_work
from skirmish.rules.core.settings import FORCE_ON, REACH

FORCE = "Force a door"


@dataclass(frozen=True)
class UseDoor(ModelAction):
    """Open or shut a door within reach. A locked one opens only to the bearer of its key."""

    door: int  # its place in the scenario's terrain, from 0

    verb = verbs.USE
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        terrain = game.battlefield.terrain
        near = (door for door in game.battlefield.doors if _at_hand(game, model, terrain[door].shape))
        return (cls(model.id, door) for door in near if knows_of(game, model.side, door))

    def label(self, game: Game) -> str:
        verb = "Shut" if self.door in game.state.open_doors else "Open"
        if self.door in game.state.locked_doors:
            verb = "Unlock"
        return f"{verb} {game.battlefield.terrain[self.door].called}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f'That is not a door within {game[REACH]:g}" of {model.name}.'
        if self.door in game.state.locked_doors and not has_key(game, model, self.door):
            key = game.battlefield.terrain[self.door].key
            return (
                f"It is locked, and {model.name} has not got {game.scenario.objective_names.get(key or '', 'a key')}."
            )
        return in_the_doorway(game, self.door)

    def perform(self, game: Game) -> None:
        if in_the_doorway(game, self.door):  # something that the player could not see
            game.tell(Acted("The door will not shut.", self.model))
            return
        verb = self.label(game).split()[0].lower()
        text = say("{} {}s {}.", game.models[self.model], verb, game.battlefield.terrain[self.door].called)
        swing(game, self.door, text, self.model)


@dataclass(frozen=True)
class ForceDoor(UseDoor):
    """Try to break a locked door open. It is noisy, whether or not it works."""

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return any(piece.locked for piece in scenario.terrain) or bool(scenario.events and scenario.battlefield.doors)

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (each for each in super().options(game, model) if each.door in game.state.locked_doors)

    def label(self, game: Game) -> str:
        return f"Force {game.battlefield.terrain[self.door].called}"

    def check(self, game: Game) -> Check:
        """The roll that breaks it open."""
        needed = game.battlefield.terrain[self.door].force or game[FORCE_ON]
        return flat(game, game.models[self.model], FORCE, needed)

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f'That is not a locked door within {game[REACH]:g}" of {model.name}.'
        return "It is too strong to be forced." if game.battlefield.terrain[self.door].force == NEVER_FORCED else None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        door = game.battlefield.terrain[self.door].called
        game.tell(Noise(say("{} batters at {}.", model, door), model.id))
        if passes(game, model, self.check(game), "It gives way.", "It holds."):
            swing(game, self.door, "", model.id)

    def preview(self, game: Game) -> Preview:
        return Preview([title(self.label(game)), chance_of_passing(self.check(game), "It gives way")], self)


def swing(game: Game, door: int, text: Words, by: str | None = None) -> None:
    """Open a shut door, or shut an open one. Once open, it is neither locked nor secret."""
    state = game.state
    state.open_doors ^= {door}
    state.locked_doors -= state.open_doors
    state.secret_doors -= state.open_doors
    game.tell(DoorMoved(text, door, door in state.open_doors, by))


def in_the_doorway(game: Game, door: int) -> str | None:
    """What keeps an open door from shutting, if anything does."""
    if door in game.state.open_doors:
        shape = game.battlefield.terrain[door].shape
        for other in game.state.on_table():
            if shape.comes_within(other.at, other.radius - SLACK):
                return f"{other.name} is in the doorway."
        things: list[Item | Marker] = [*game.state.loose(), *(m for m in game.state.markers.values() if m.is_loose)]
        if any(shape.comes_within(thing.at, 0.001) for thing in things):
            return "Something is lying in the doorway."
    return None


def knows_of(game: Game, side: int | None, door: int) -> bool:
    """A secret door is a wall to all but the side that it is known to, until it is found."""
    if door not in game.state.secret_doors:
        return True
    return side is not None and game.battlefield.terrain[door].known_to == game.scenario.sides[side].name


def has_key(game: Game, model: Model, door: int) -> bool:
    """Whether it carries the objective that unlocks that door."""
    key = game.battlefield.terrain[door].key
    return key is not None and game.state.markers[key].bearer == model.id


def doors_it_could_open(game: Game, model: Model) -> Doors:
    """Those that its side knows of, less any that are locked and that it can neither unlock nor force."""
    if not (game.state.locked_doors or game.state.secret_doors):
        return frozenset(game.battlefield.doors)
    terrain = game.battlefield.terrain
    locked = game.state.locked_doors
    barring = {door for door in locked if terrain[door].force == NEVER_FORCED and not has_key(game, model, door)}
    return frozenset(door for door in game.battlefield.doors if knows_of(game, model.side, door)) - barring


def find_secret_doors(game: Game) -> None:
    """A standing model finds one that is within its reach, if it has the light or the eyes to see by."""
    if game.is_view:
        return
    for door in sorted(game.state.secret_doors):
        piece = game.battlefield.terrain[door]
        for model in game.state.on_table():
            is_looking = model.standing and model.side in game.scenario.players and not knows_of(game, model.side, door)
            if is_looking and _at_hand(game, model, piece.shape) and can_see_to_work(game, model):
                game.state.secret_doors -= {door}
                game.tell(Found(say("{} finds a secret door.", model), model.id, piece.id or ""))
                break


def _at_hand(game: Game, model: Model, door: Shape) -> bool:
    if not door.comes_within(model.at, model.radius + game[REACH] + SLACK):
        return False
    _, (x, y) = shapely.shortest_line(shapely.Point(model.at), door.core).coords
    return is_open_between(game, model.at, towards(model.at, (x, y), max(0.0, door.distance(model.at) - 0.05)))


def doors_open_to(game: Game, model: Model) -> Doors:
    """Those that are open, and those that it could open."""
    return game.state.open_doors | doors_it_could_open(game, model)
