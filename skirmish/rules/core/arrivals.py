"""Coming on to the table: deployment and reinforcements."""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from skirmish.engine.actions import ModelAction
from skirmish.engine.events import Placed
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import free_spots, no_room

DEPLOYED = "deployed"
_STEPS = np.arange(600)
SPIRAL = 0.25 * np.sqrt(_STEPS)[:, None] * np.column_stack([np.cos(_STEPS * 2.4), np.sin(_STEPS * 2.4)])


@dataclass(frozen=True)
class Deploy(ModelAction):
    """Set a model down with its centre in its side's zone. Ending the turn ends that side's deployment."""

    to: Point
    cost: ClassVar[int] = 0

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


def _set_down(game: Game, model: Model, spot: Point, text: str) -> bool:
    """There, or as near as there is room on the same side of any wall."""
    spots = [spot] if not no_room(game, model, spot) else map(tuple, free_spots(game, model, spot + SPIRAL).tolist())
    if found := next((near for near in spots if is_open_between(game, spot, near)), None):
        model.at = found
        game.tell(Placed(text, model.id, found))
    return bool(found)


def reinforce(game: Game) -> None:
    for recruit in game.scenario.sides[game.state.turn.side].models:
        model = game.models[recruit.id]
        is_due = model.stance is Stance.RESERVE and (recruit.arrives or 0) <= game.state.round
        if is_due and _set_down(game, model, recruit.at, ""):
            set_stance(game, model, Stance.STANDING, f"{model.name} arrives.")
