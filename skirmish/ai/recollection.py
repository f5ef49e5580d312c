"""What an agent remembers of the game so far, beyond what the table shows."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point

A_REAL_STEP = 2.0  # inches nearer


class Stood(NamedTuple):
    """Where a model was, and in which turn."""

    at: Point
    turn: int


@dataclass
class Recollection:
    """Where its own models came from, so as not to walk them back, and which enemies are on their way."""

    came_from: dict[str, Stood] = field(default_factory=dict)  # before each last moved
    coming: frozenset[str] = frozenset()  # the enemies that came nearer since its last turn
    _stood: dict[str, Stood] = field(default_factory=dict)
    _turn: int | None = None

    def copy(self) -> "Recollection":
        """To try a line of play with."""
        return Recollection(self.came_from.copy(), self.coming, self._stood.copy(), self._turn)

    def watch(self, view: Game) -> None:
        """Note who has moved since it last saw the table."""
        state = view.state
        if state.to_deploy:
            return
        ours = state.on_table(state.turn.side)
        if self._turn != state.turns_begun and ours:
            self._turn = state.turns_begun
            self.coming = frozenset(each.id for each in state.enemies(ours[0]) if self._has_come(each, ours))
        for model in state.on_table():
            stood = self._stood.get(model.id)
            if stood and stood.at != model.at:
                self.came_from[model.id] = stood
            self._stood[model.id] = Stood(model.at, state.turns_begun)

    def _has_come(self, enemy: Model, ours: list[Model]) -> bool:
        was = self._stood.get(enemy.id)
        if not was or was.at == enemy.at:
            return False
        before, now = (min(math.dist(at, model.at) for model in ours) for at in (was.at, enemy.at))
        return before - now >= A_REAL_STEP
