"""Pages laid over the game: the result, the help and the question before leaving."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Question, Stance
from skirmish.render import pen
from skirmish.render.pieces import token_of
from skirmish.render.style import FADED, INK, NIGHT, Face, shade, side_colour
from skirmish.render.tokens import token
from skirmish.rules.core.victory import bp_lost
from skirmish.ui.play.verbs import verbs_in
from skirmish.ui.widgets import Act, Sheet

CONTROLS = (
    ("Click", "Select a model, move to a spot or attack an enemy"),
    ("Tab", "The next model that can act"),
    ("Right click, Esc", "Cancel"),
    ("E", "End the turn"),
    ("H", "A hint; again, to take it"),
    ("Z, Y", "Undo, redo"),
    ("P", "Tape measure: drag to measure"),
    ("F2 to F7", "Overlays, for the selected model"),
    ("Wheel, + and -", "Zoom"),
    ("Right drag, arrows", "Pan"),
    ("Home, 0", "The whole table"),
    ("Space", "Skip the animation, as any key does"),
)


def draw_result(sheet: Sheet, game: Game, seed: int, again: Act, home: tuple[str, Act], look: Act) -> None:
    outcome, sides, u = game.state.outcome, game.scenario.sides, sheet.u
    assert outcome
    room = sheet.dialog("A draw" if outcome.winner is None else f"Victory for {sides[outcome.winner].name}", 620, 400)
    reason = sheet.write(outcome.reason, Face.TYPED, 15, INK, room.width, wrap=True, midtop=room.midtop)
    facts = f"Round {game.state.round}, {game.state.light.words}, seed {seed}"
    y = sheet.write(facts, Face.PLAIN, 12, FADED, midtop=(room.centerx, reason.bottom + u(6))).bottom + u(10)
    for number, side in enumerate(sides):
        models = [game.models[recruit.id] for recruit in side.models]
        name = sheet.write(
            side.name, Face.HEADING, 20, shade(side_colour(number), 0.45), u(300), topleft=(room.left, y)
        )
        lost = sum(model.stance is Stance.REMOVED for model in models)
        tally = f"{lost} of {len(models)} removed, {bp_lost(game, number)} BP"
        sheet.write(tally, Face.PLAIN, 13, INK, midright=(room.right, name.centery))
        step = min(u(62), room.width / len(models))
        for n, model in enumerate(models):
            x, grade = (room.left + step * (n + 0.5), Grade.DARK if model.stance is Stance.REMOVED else Grade.DIM)
            pen.centred(sheet.surface, token_of(game, model, grade, min(u(16), step * 0.4)), (x, name.bottom + u(21)))
            if step > u(36):
                sheet.write(model.name, Face.PLAIN, 10.5, INK, int(step), midtop=(x, name.bottom + u(42)))
        y += u(92)
    sheet.foot(
        room,
        ("Play again", again, pygame.K_RETURN),
        ("Look at the table", look, pygame.K_ESCAPE),
        (*home, pygame.K_m),
    )


def draw_question(sheet: Sheet, question: Question, log: Sequence[Event], answer: Callable[[int], object]) -> None:
    """With the last few things that happened, since they are why it is asked."""
    rows, u = min((len(question.answers) + 2) // 3, 9), sheet.u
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
    sheet.desk(sheet.surface.get_rect())
    room = sheet.dialog(f"Pass to {side}", 480, 210)
    sheet.write("The other player should look away.", Face.TYPED, 15, INK, midtop=(room.centerx, room.top + sheet.u(8)))
    sheet.foot(room, ("Ready", ready, pygame.K_RETURN))


def draw_leaving(sheet: Sheet, stay: Act, leave: Act) -> None:
    room = sheet.dialog("Leave this game?", 440, 210)
    sheet.write(
        "It is not finished, and will be lost.", Face.TYPED, 15, INK, midtop=(room.centerx, room.top + sheet.u(8))
    )
    sheet.foot(room, ("Keep playing", stay, pygame.K_ESCAPE), ("Leave", leave, pygame.K_l))


def draw_help(sheet: Sheet, game: Game, close: Act) -> None:
    room, u = sheet.dialog("How to play", 1040, 620), sheet.u
    left, right = sheet.row(room, 2, 36)
    turn = (
        "On your turn, one model takes two actions. A leader brings friends within Close (6 inches) with it. "
        "Or Advance: a whole band takes one Move each. Lit models can be shot from afar; "
        "unlit ones get a save, but may stumble."
    )
    y = sheet.write(turn, Face.PLAIN, 13.5, INK, left.width, wrap=True, topleft=left.topleft).bottom + u(12)
    for keys, meaning in CONTROLS:
        sheet.write(keys, Face.BOLD, 13, INK, topleft=(left.left, y))
        y = sheet.write(meaning, Face.PLAIN, 13, INK, topleft=(left.left + u(132), y)).bottom + u(5)
    strip = pygame.Rect(left.left, y + u(12), left.width, u(84))
    pygame.draw.rect(sheet.surface, shade(NIGHT, 2), strip, 0, u(4))
    samples = [(grade.word, grade, Stance.STANDING) for grade in reversed(Grade)]
    samples += [(stance.value, Grade.DIM, stance) for stance in (Stance.FACE_UP, Stance.FACE_DOWN)]
    for cell, (words, grade, stance) in zip(sheet.row(strip, len(samples)), samples, strict=True):
        pen.centred(sheet.surface, token(u(18), 0, "spy", grade, stance), (cell.centerx, cell.top + u(33)))
        sheet.write(words, Face.PLAIN, 12, (230, 224, 210), midbottom=(cell.centerx, cell.bottom - u(6)))
    threads = "A thread runs from a flame to each model with a place at it. Red dots mark where a Move risks a test."
    sheet.write(threads, Face.PLAIN, 13, INK, left.width, wrap=True, topleft=(left.left, strip.bottom + u(10)))
    y = right.top
    for verb in verbs_in(game):
        sheet.write(verb.key, Face.BOLD, 13, INK, topleft=(right.left, y))
        sheet.write(verb.name, Face.BOLD, 13, INK, topleft=(right.left + u(22), y))
        y = sheet.write(
            verb.meaning, Face.PLAIN, 13, INK, right.width - u(100), True, topleft=(right.left + u(100), y)
        ).bottom + u(5)
    foot = pygame.Rect(room.centerx - u(80), room.bottom - u(34), u(160), u(34))
    sheet.button("Close", foot, close, pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_F1)
