"""Coming on to the table: deployment and reinforcements."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
import shapely

from skirmish.engine.actions import ModelAction
from skirmish.engine.events import Placed
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, title
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import AimedAt, Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import free_spots, no_room
from skirmish.rules.core.spots import points

DEPLOYED = "deployed"
_STEPS = np.arange(600)
SPIRAL = 0.25 * np.sqrt(_STEPS)[:, None] * np.column_stack([np.cos(_STEPS * 2.4), np.sin(_STEPS * 2.4)])


@dataclass(frozen=True)
class Deploy(ModelAction):
    """Set a model down with its centre in its side's zone. Ending the turn ends that side's deployment."""

    to: Point
    cost: ClassVar[int] = 0

    aimed_at = AimedAt.DESTINATION
    purpose = Purpose.CORE

    def label(self, game: Game) -> str:
        return f"Deploy {game.models[self.model].name} here"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        zone = game.scenario.sides[model.side].deploy
        if not (zone and all(map(math.isfinite, self.to)) and zone.comes_within(self.to, SLACK)):
            return "That is outside the deployment zone."
        return no_room(game, model, self.to)

    def perform(self, game: Game) -> None:
        game.state.turn.tally[self.model, DEPLOYED] = 1
        _set_down(game, game.models[self.model], self.to, "")

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, model.at),)

    def spread(self, game: Game) -> Iterable[Self]:
        return [type(self)(self.model, spot) for spot in points(deployment_spots(game, game.models[self.model]))]

    def preview(self, game: Game) -> Preview:
        (outcome,) = self.outcomes(game)
        path = game.models[self.model].at, self.to
        return Preview([title(self.label(game))], self, outcome.table, shows_light=True, path=path, jumps=True)


def _set_down(game: Game, model: Model, spot: Point, text: Words) -> bool:
    """There, or as near as there is room on the same side of any wall."""
    spots = [spot] if not no_room(game, model, spot) else map(tuple, free_spots(game, model, spot + SPIRAL).tolist())
    if found := next((near for near in spots if is_open_between(game, spot, near)), None):
        model.at = found
        game.tell(Placed(text, model.id, found))
    return bool(found)


def reinforce(game: Game) -> None:
    """Bring on the side's reserves that are due. One that finds no room waits for the next turn."""
    for recruit in game.scenario.sides[game.state.turn.side].models:
        model = game.models[recruit.id]
        is_due = model.stance is Stance.RESERVE and (recruit.arrives or 0) <= game.state.round
        if is_due and _set_down(game, model, recruit.at, ""):
            set_stance(game, model, Stance.STANDING, say("{} arrives.", model))


def deployment_spots(game: Game, model: Model) -> Floats:
    """None for a model that has been placed, so that an agent's deployment comes to an end."""
    zone = game.scenario.sides[model.side].deploy
    if not zone or not game.state.to_deploy or (model.id, DEPLOYED) in game.state.turn.tally:
        return np.empty((0, 2))
    left, top, right, bottom = zone.bounds
    across = np.linspace(left, right, 9)[1:-1]
    down = np.linspace(top, bottom, 9)[1:-1]
    spots = np.stack(np.meshgrid(across, down), -1).reshape(-1, 2)
    return free_spots(game, model, spots[shapely.contains_xy(zone.outline, spots[:, 0], spots[:, 1])])
