"""Who plays when. A module can put another order in `Hooks.turn_order`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from skirmish.engine.events import Rolled
from skirmish.engine.scenario import Scenario

if TYPE_CHECKING:
    from skirmish.engine.game import Game

ROLL_OFF = "Roll-off"
FIRST = "table", "first turn"


class TurnOrder(Protocol):
    """It keeps nothing of its own, since every copy of a game shares it."""

    def turns_a_round(self, scenario: Scenario) -> int:
        """The same in every round."""

    def next_side(self, game: Game) -> int:
        """Whose turn begins now. `game.state.turn` is still the one before. It may roll dice."""


class RoundTheTable:
    """The players roll off for the first turn, and take one each in the order listed. Then the other sides do."""

    def turns_a_round(self, scenario: Scenario) -> int:
        """One for each side, and at least one."""
        return max(1, len(scenario.sides))

    def next_side(self, game: Game) -> int:
        """The winner of the roll-off at first, and then the next in the list."""
        state = game.state
        players = game.scenario.players
        others = [side for side in range(len(game.scenario.sides)) if side not in players]
        if not state.turns_begun:
            first = roll_off(game, players)
            if others:
                state.tally[FIRST] = first
            return first
        place = state.turns_begun % state.turns_a_round
        if place >= len(players):
            return others[place - len(players)]
        if state.turn.side in others:
            return state.tally.get(FIRST, players[0])
        return players[(players.index(state.turn.side) + 1) % len(players)]


def roll_off(game: Game, sides: Sequence[int], rule: str = ROLL_OFF, prize: str = "First turn") -> int:
    """A die for each of them, again and again until one is the highest alone. Returns that side."""
    while len(sides) > 1:
        faces = game.roll(rule, None, len(sides))
        if faces.count(max(faces)) == 1:
            winner = sides[faces.index(max(faces))]
            game.tell(Rolled(f"{prize}: {game.scenario.sides[winner].name}.", None, rule, faces))
            return winner
        game.tell(Rolled("A tie: roll again.", None, rule, faces))
    return sides[0]
