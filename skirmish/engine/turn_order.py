"""Who plays when. A module can put another order in `Hooks.turn_order`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from skirmish.engine.events import Rolled
from skirmish.engine.scenario import Scenario

if TYPE_CHECKING:
    from skirmish.engine.game import Game

ROLL_OFF = "Roll-off"


class TurnOrder(Protocol):
    """It keeps nothing of its own, since every copy of a game shares it."""

    def turns_a_round(self, scenario: Scenario) -> int:
        """The same in every round."""

    def next_side(self, game: Game) -> int:
        """Whose turn begins now. `game.state.turn` is still the one before. It may roll dice."""


class RoundTheTable:
    """The sides roll off for the first turn, and then take one each in the order listed."""

    def turns_a_round(self, scenario: Scenario) -> int:
        """One for each side, and at least one."""
        return max(1, len(scenario.sides))

    def next_side(self, game: Game) -> int:
        """The winner of the roll-off at first, and then the next in the list."""
        if not game.state.turns_begun:
            return roll_off(game)
        return (game.state.turn.side + 1) % len(game.scenario.sides)


def roll_off(game: Game) -> int:
    """A die for each side, again and again until one is the highest alone. Returns that side."""
    while True:
        faces = game.roll(ROLL_OFF, None, len(game.scenario.sides))
        if faces.count(max(faces)) == 1:
            winner = faces.index(max(faces))
            game.tell(Rolled(f"First turn: {game.scenario.sides[winner].name}.", None, ROLL_OFF, faces))
            return winner
        game.tell(Rolled("A tie: roll again.", None, ROLL_OFF, faces))
