"""The head of the right-hand page: the round, whose turn it is, what to do, and the tools."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from skirmish.engine.game import Game
from skirmish.render.style import CREAM, FADED, INK, PAPER, Face, icon, mix, shade, side_colour
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.settings import ROUND_LIMIT
from skirmish.ui.play.controls import Controls
from skirmish.ui.play.verbs import THROW
from skirmish.ui.widgets import Sheet, heading


class Tool(NamedTuple):
    name: str
    key_name: str
    key: int
    icon: str
    act: Callable[[], object] | None
    active: bool = False


def prompt(controls: Controls) -> str:
    game, orders = controls.game, controls.orders
    if controls.playback:
        return "Any key skips ahead."
    if game.state.outcome:
        return "The game is over."
    if not controls.my_turn:
        return "The computer is thinking."
    if not orders:
        return (
            "Select a model to act." if not game.state.turn.actions_left else "Select a ringed model, or end the turn."
        )
    left, name = actions_left(game, orders.model), orders.model.name
    if not left:
        return f"{name} cannot act now. Select another, or end the turn."
    if orders.verb is THROW:
        return "Click where to throw it."
    if orders.verb and orders.verb.aims_at_enemy:
        return f"Click an enemy to {orders.verb.name.lower()}."
    if game.state.turn.advancing:
        return f"Advance: click where {name} moves."
    return f"{name} has {left} action{'s' * (left > 1)}. Click the ground or an enemy, or choose below."


def draw_status(sheet: Sheet, room: pygame.Rect, game: Game, words: str, tools: Sequence[Tool]) -> int:
    """Returns how far down the page it reaches."""
    u, state = sheet.u, game.state
    for cell, tool in zip(sheet.row(pygame.Rect(room.topleft, (room.width, u(26))), len(tools), 3), tools, strict=True):
        if sheet.button("", cell, tool.act, chosen=tool.active):
            sheet.note([heading(tool.name, tool.key_name)], cell.inflate(sheet.surface.width * 2, 0))
        sheet.hot(tool.name, cell, tool.act, tool.key)
        picture = icon(tool.icon, u(18), CREAM if tool.active else INK if tool.act else mix(PAPER, INK, 0.3))
        sheet.surface.blit(picture, picture.get_rect(center=cell.center))
    top = room.top + u(33)
    sheet.write(f"Round {max(state.round, 1)} of {game[ROUND_LIMIT]}", Face.BOLD, 11.5, INK, topleft=(room.left, top))
    sheet.write(state.light.words, Face.PLAIN, 11.5, FADED, topright=(room.right, top))
    side, ink = game.scenario.sides[state.turn.side].name, shade(side_colour(state.turn.side), 0.45)
    sheet.write(
        side if state.turns_begun else "Roll-off", Face.HEADING, 22, ink, room.width, topleft=(room.left, top + u(14))
    )
    sheet.write(words, Face.PLAIN, 11.5, INK, room.width, wrap=True, topleft=(room.left, top + u(42)))
    sheet.rule(room.left, room.right, top + u(90))
    return top + u(94)
