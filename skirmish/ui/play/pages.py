"""Pages laid over the game: the result, the help and the question before leaving."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model, Question, Stance
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import FADED, INK, side_ink
from skirmish.render.story.standings import score_words
from skirmish.render.table.pieces import token_of
from skirmish.rules.core.marks import ASLEEP
from skirmish.rules.core.victory import bp_lost, result_words
from skirmish.ui.play.roster import listed
from skirmish.ui.widgets import Act, Sheet


def draw_result(sheet: Sheet, game: Game, seed: int, *answers: tuple[str, Act | None, int]) -> None:
    """Who won and why, and each side's losses. An answer is a button's label, act and key."""
    outcome = game.state.outcome
    sides = game.scenario.sides
    u = sheet.u
    assert outcome
    bands = {number: models for number in range(len(sides)) if (models := listed(game, number))}
    room = sheet.dialog(result_words(game), 680, 216 + 92 * len(bands))
    reason = sheet.write(outcome.reason, Face.TYPED, 15, INK, room.width, wrap=True, midtop=room.midtop)
    facts = f"Round {game.state.round}, {game.state.light.words}, seed {seed}"
    y = sheet.write(facts, Face.PLAIN, 12, FADED, midtop=(room.centerx, reason.bottom + u(6))).bottom + u(10)
    for number, models in bands.items():
        score = score_words(game, number)
        title = f"{sides[number].name}: {score}" if score else sides[number].name
        name = sheet.write(title, Face.HEADING, 20, side_ink(number), u(300), topleft=(room.left, y))
        sheet.write(_losses(game, number, models), Face.PLAIN, 13, INK, midright=(room.right, name.centery))
        step = min(u(62), room.width / len(models))
        for n, model in enumerate(models):
            x = room.left + step * (n + 0.5)
            grade = Grade.DARK if model.stance is Stance.REMOVED else Grade.DIM
            pen.centred(sheet.surface, token_of(game, model, grade, min(u(16), step * 0.4)), (x, name.bottom + u(21)))
            if step > u(36):
                sheet.write(model.name, Face.PLAIN, 10.5, INK, int(step), midtop=(x, name.bottom + u(42)))
        y += u(92)
    sheet.foot(room, *answers)


def _losses(game: Game, side: int, models: list[Model]) -> str:
    stances = Counter(model.stance for model in models if ASLEEP not in model.marks or not model.on_table)
    words = f"{stances[Stance.REMOVED]} of {len(models)} removed, {bp_lost(game, side)} BP"
    for stance in (Stance.FACE_DOWN, Stance.ESCAPED, Stance.FLED):
        if stances[stance]:
            words += f"; {stances[stance]} {stance}"
    return words


def draw_question(sheet: Sheet, question: Question, log: Sequence[Event], answer: Callable[[int], object]) -> None:
    """With the last few things that happened, since they are why it is asked."""
    rows = min((len(question.answers) + 2) // 3, 9)
    u = sheet.u
    room = sheet.dialog(question.title, 840, 250 + 34 * rows)
    lately = "\n".join([event.text for event in log if event.text][-4:])
    sheet.write(lately, Face.TYPED, 13, FADED, room.width, wrap=True, topleft=room.topleft)
    sheet.write(question.text, Face.BOLD, 15, INK, room.width, bottomleft=(room.left, room.bottom - u(34 * rows + 8)))
    choices = list(zip(question.answers, question.labels or map(str, question.answers), strict=True))
    for row in range(rows):
        line = pygame.Rect(room.left, room.bottom - u(34) * (rows - row), room.width, u(30))
        across = -(-len(choices) // rows)
        for box, (value, label) in zip(sheet.row(line, across), choices[row * across :], strict=False):
            sheet.button(label, box, partial(answer, value))


def draw_hand_over(sheet: Sheet, side: str, ready: Act) -> None:
    """Hide the whole table until the next player is ready."""
    sheet.desk(sheet.surface.get_rect())
    room = sheet.dialog(f"Pass to {side}", 480, 210)
    sheet.write("Everyone else should look away.", Face.TYPED, 15, INK, midtop=(room.centerx, room.top + sheet.u(8)))
    sheet.foot(room, ("Ready", ready, pygame.K_RETURN))


def draw_leaving(sheet: Sheet, stay: Act, leave: Act) -> None:
    """Ask before an unsaved game is lost."""
    room = sheet.dialog("Leave this game?", 440, 210)
    sheet.write(
        "It is not finished, and has not been saved.", Face.TYPED, 15, INK, midtop=(room.centerx, room.top + sheet.u(8))
    )
    sheet.foot(room, ("Keep playing", stay, pygame.K_ESCAPE), ("Leave", leave, pygame.K_l))
