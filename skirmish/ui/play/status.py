"""The head of the right-hand page: the round, whose turn it is, what to do, and the tools."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from skirmish.engine.actions import ModelAction
from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.engine.verbs import AimedAt, Purpose
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, FADED, INK, PAPER, icon, mix, side_ink, width_of
from skirmish.rules.core.aims import round_words
from skirmish.rules.core.nomination import actions_left, sits_out
from skirmish.ui.play.controls import Controls
from skirmish.ui.play.goals import goals_panel
from skirmish.ui.widgets import Act, Line, Sheet, heading

SHARE_FOR_GOALS = 0.55  # of what the log would otherwise have


class Tool(NamedTuple):
    """A small button above the log. With no `act`, it is greyed."""

    name: str
    key_name: str
    key: int
    icon: str
    act: Act | None
    active: bool = False


def prompt(controls: Controls) -> str:
    """A sentence or two that say what to do next."""
    game = controls.game
    orders = controls.orders
    if controls.playback:
        return "Any key skips ahead."
    if game.state.outcome:
        return "The game is over."
    if not controls.my_turn:
        return "The computer is thinking."
    if game.state.pending:
        return (
            "There is a choice to make."
            if game.state.pending.question.labels or not game.has_real_dice
            else "A die is wanted."
        )
    if hint := controls.hint:
        what = hint.action.label(game) if isinstance(hint.action, ModelAction) else "End the turn"
        return f"{what}. {hint.why} H does it."
    if game.state.to_deploy:
        return "Select a model and click in your zone. End the turn when all are placed."
    if not orders:
        return "Select a ringed model, or end the turn." if game.state.turn.actions_left else "Select a model to act."
    left = actions_left(game, orders.model)
    name = orders.model.name
    if not left:
        if reason := sits_out(game, orders.model):
            return f"{reason} Select another."
        return f"{name} cannot act now. Select another, or end the turn."
    if orders.aiming:
        if orders.aiming.reach(game):
            return f"{orders.aiming.label(game)}: click where."
        if orders.aiming.purpose is Purpose.POINT_A_BEAM:
            return "Click where to point the beam."
        return "Click the direction to fire in."
    if orders.verb and orders.aimed_at is AimedAt.ENEMY:
        return f"{orders.verb.name}: click an enemy."
    if game.state.turn.advancing:
        return f"Advance: click where {name} moves."
    noun = "actions" if left > 1 else "action"
    return f"{name} has {left} {noun}. Click the ground or an enemy, or choose below."


def draw_status(sheet: Sheet, room: pygame.Rect, game: Game, words: str, tools: Sequence[Tool], aims: bool) -> int:
    """Returns how far down the page it reaches."""
    u = sheet.u
    state = game.state
    for cell, tool in zip(sheet.row(pygame.Rect(room.topleft, (room.width, u(26))), len(tools), 2), tools, strict=True):
        if sheet.button("", cell, tool.act, chosen=tool.active):
            sheet.note([heading(tool.name, tool.key_name)], cell.inflate(sheet.surface.width * 2, 0))
        keys = [tool.key] if tool.key else []
        sheet.hot(tool.name, cell, tool.act, *keys)
        picture = icon(tool.icon, u(17), _ink_of(tool))
        sheet.surface.blit(picture, picture.get_rect(center=cell.center))
    top = room.top + u(33)
    when = round_words(game) if aims else f"Round {max(state.round, 1)}"
    light = sheet.write(state.light.words, Face.PLAIN, 11.5, FADED, topright=(room.right, top))
    if width_of(when, Face.BOLD, u(11.5)) > light.left - room.left - u(3):
        top += u(13)
    sheet.write(when, Face.BOLD, 11.5, INK, topleft=(room.left, top))
    side = game.scenario.sides[state.turn.side].name
    ink = side_ink(state.turn.side)
    title = side if state.turns_begun or state.to_deploy or len(game.scenario.players) == 1 else "Roll-off"
    sheet.write(title, Face.HEADING, 22, ink, room.width, topleft=(room.left, top + u(14)))
    sheet.write(words, Face.PLAIN, 11.5, INK, room.width, wrap=True, topleft=(room.left, top + u(42)))
    top += u(103)
    sheet.rule(room.left, room.right, top)
    return top + u(2)


def draw_goals(sheet: Sheet, room: pygame.Rect, game: Game, own: int, show_all: Act | None = None) -> int:
    """In no more than the upper part of the room. A click is to `show_all`. Returns how far down it reaches."""
    box = room.move_to(height=round(room.height * SHARE_FOR_GOALS))
    y = box.top
    for row in goals_panel(game, box.width, box.height, sheet.u(10.5), own):
        if y + row.height <= box.bottom:
            sheet.surface.blit(row, (box.left, y))
            y += row.height
    box.height = y - box.top
    if show_all and sheet.hot("The mission", box, show_all, pygame.K_SLASH):
        sheet.note([heading("The mission", "/"), Line("Click for the briefing and every goal.")], box)
    sheet.rule(room.left, room.right, y + sheet.u(4))
    return y + sheet.u(8)


def _ink_of(tool: Tool) -> Colour:
    if tool.active:
        return CREAM
    return INK if tool.act else mix(PAPER, INK, 0.3)
