"""Turn follows turn, in whatever order the hooks give, until a judge ends the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skirmish.engine.events import Ended, TurnBegan
from skirmish.engine.state import Turn

if TYPE_CHECKING:
    from skirmish.engine.game import Game


def carry_on(game: Game) -> None:
    """Play out everything that needs no decision."""
    state = game.state
    while not state.outcome:
        if state.turn.over and state.turns_begun and not any(hand_on(game) for hand_on in game.hooks.hands_on):
            for hook in game.hooks.turn_ends:
                hook(game)
        if _is_decided(game) or not state.turn.over:
            return
        if state.to_deploy:
            side = state.to_deploy[0]
            state.turn = Turn(side)
            game.tell(TurnBegan(f"Deployment: {game.scenario.sides[side].name}", side, 0))
            continue
        side = game.hooks.turn_order.next_side(game)
        state.turn = Turn(side)
        state.turns_begun += 1
        game.tell(TurnBegan(f"Round {state.round}: {game.scenario.sides[side].name}", side, state.round))
        for hook in (*game.hooks.turn_starts, *game.hooks.turn_opens):
            hook(game)


def react(game: Game) -> None:
    """Let the rules answer what has happened, and then each other."""
    while (game.hooks.reacts or game.hooks.follows) and (news := game.news()):
        for hook in (*game.hooks.reacts, *game.hooks.follows):
            hook(game, news)


def _is_decided(game: Game) -> bool:
    react(game)
    for hook in game.hooks.settles:
        hook(game)
    for judge in game.hooks.judges:
        if outcome := judge(game):
            game.tell(Ended(outcome.reason, outcome))
            for hook in game.hooks.game_ends:
                hook(game)
            game.state.outcome = outcome
            return True
    return False
