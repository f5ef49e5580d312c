"""Keeping up with a game of real miniatures: real dice, and a table that can be set to match."""

import math
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from skirmish.engine.actions import Answer
from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model, Question
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, GOOD, INK, MUTED, in_palette, tag
from skirmish.render.drawing.tokens import die
from skirmish.render.table.markers import glows_in
from skirmish.rules.core.rulings import PutItem, PutMarker, PutModel, Ruling
from skirmish.rules.light.sight import Reason, Sight
from skirmish.rules.light.survey import survey
from skirmish.ui.app import App, Showing
from skirmish.ui.club.overruling import draw_overruling
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.play.orders import Orders, model_at
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.widgets import Sheet

Put = PutModel | PutItem | PutMarker
A_DRAG, SMALL_THING = 0.2, 0.45  # inches


class Referee(Play):
    """The game screen for a real table: type in each die, and drag anything to where it stands."""

    strip_height = 52

    def __init__(self, app: App, session: Session, again: Callable[[Game], None] | None = None) -> None:
        super().__init__(app, session, again)
        self.dialogs = Dialogs()
        self._typed = ""
        self._grip: tuple[Put, Point] | None = None  # the thing under the button, and where that went down
        self._dragged: tuple[Put, Game] | None = None

    def on_the_board(self) -> Showing:
        """During a drag, the game as it would be if the thing were let go here."""
        if not self._dragged:
            return super().on_the_board()
        put, game = self._dragged
        if isinstance(put, PutModel):
            return game, (put.model,)
        if isinstance(put, PutItem):
            return game, (put.item,)
        return game, ("",)

    def orders_shown(self) -> Orders | None:
        """None during a drag."""
        return None if self._dragged else super().orders_shown()

    def rule(self, ruling: Ruling) -> None:
        """Make the ruling, or else say why it cannot be made."""
        if reason := self.controls.session.now.game.refusal(ruling):
            self.app.say(reason)
        else:
            self.controls.act(ruling)

    def takes(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.unicode.isdecimal() and (sides := self._die_wanted()):
            self._type(event.unicode, sides)
            return True
        return self.dialogs.inputs.takes(event, self.app.mouse) or super().takes(event)

    def handle(self, event: pygame.Event) -> None:
        controls = self.controls
        viewport = self.viewport
        if self.dialogs or not viewport:
            return
        spot = viewport.camera.inches((self.app.mouse[0] - viewport.box.left, self.app.mouse[1] - viewport.box.top))
        is_free = controls.session.awaits_person and not (controls.game.state.pending or self.page or self.measuring)
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and viewport.spot(event.pos)
        if pressed and is_free and (thing := _thing_at(controls.game, spot)):
            controls.playback.skip()
            self._grip = thing, spot
        elif self._grip and event.type == pygame.MOUSEMOTION:
            self._drag(*self._grip, spot)
        elif self._grip and event.type == pygame.MOUSEBUTTONUP:
            _, start = self._grip
            dragged = self._dragged
            self._grip = None
            self._dragged = None
            if dragged:
                self.rule(dragged[0])
            else:
                controls.click(start, by_way_of=False)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_g and controls.selected and is_free:
            self.rule(PutModel(controls.selected, self.pointer.spot or spot))
        else:
            if event.type == pygame.KEYDOWN:
                self._grip = None
                self._dragged = None
            super().handle(event)

    def _drag(self, thing: Put, start: Point, spot: Point) -> None:
        if thing.at and (self._dragged or math.dist(start, spot) > A_DRAG):
            put = replace(thing, at=(thing.at[0] + spot[0] - start[0], thing.at[1] + spot[1] - start[1]))
            game = self.controls.game.copy()
            put.perform(game)
            self._dragged = put, game
            self.controls.select(put.model if isinstance(put, PutModel) else self.controls.selected)

    def _die_wanted(self) -> int:
        """How many sides it has; none if no die is wanted. It may be typed before the animation has caught up."""
        pending = self.controls.game.state.pending
        return len(pending.question.answers) if pending and not pending.question.labels and not self.page else 0

    def _type(self, digit: str, sides: int) -> None:
        """A first digit that could begin a longer number waits for the second, or for Enter."""
        number = int(self._typed + digit)
        self._typed = str(number) if 0 < number * 10 <= sides else ""
        if not self._typed and 1 <= number <= sides:
            self._answer(number)
        elif not self._typed:
            self.app.say(f"A d{sides} has no {number}.")

    def _answer(self, face: int) -> None:
        self._typed = ""
        if not self._die_wanted():  # two keys came within one frame, and the first was enough
            return
        self.controls.playback.skip()
        self.controls.act(Answer(face))
        self.app.say(f"{face} is entered." if self.controls.game.state.pending else "")

    def draw_question(self, sheet: Sheet, question: Question) -> None:
        """Only a choice. A die is asked for in the strip."""
        if question.labels:
            super().draw_question(sheet, question)

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        self.dialogs.draw(sheet)

    def draw_strip(self, sheet: Sheet, box: pygame.Rect) -> None:
        sheet.paper(box)
        controls = self.controls
        u = sheet.u
        room = box.inflate(-u(20), -u(14))
        end = pygame.Rect(room.right - u(130), room.top, u(130), room.height)
        game = self.showing()[0]
        if (sides := self._die_wanted()) and (pending := controls.game.state.pending):
            sheet.button("Space: roll for me", end, lambda: self._answer(1 + secrets.randbelow(sides)), pygame.K_SPACE)
            enter = partial(self._answer, int(self._typed)) if self._typed else None
            sheet.hot("", pygame.Rect(), enter, pygame.K_RETURN)
            size = min(room.height, room.width * 5 // 11 // sides)
            left = end.left - u(12)
            faces_shown = sides if sides <= 20 else 0
            for face in range(faces_shown, 0, -1):
                cell = pygame.Rect(0, 0, size, size).move_to(midright=(left, room.centery))
                hovered = sheet.hot(str(face), cell, partial(self._answer, face)) or str(face) == self._typed
                pen.centred(sheet.surface, die(size - u(3), face, sides, AMBER if hovered else CREAM, INK), cell.center)
                left = cell.left
            sheet.write(pending.question.text, Face.BOLD, 16, INK, left - room.left - u(8), True, midleft=room.midleft)
            return
        can_rule = controls.session.awaits_person and not game.state.pending
        sheet.button("Q: overrule", end, self._open_overruling if can_rule else None, pygame.K_q)
        words = (
            "Drag anything to match the real table. Select a model to read off the save that each enemy has against it."
        )
        sheet.write(words, Face.PLAIN, 13.5, INK, end.left - room.left - u(8), True, midleft=room.midleft)
        model = game.models.get(controls.selected or "")
        if model and model.on_table and not self.overlay_picker.hides_table:
            self._draw_saves(sheet, game, model)

    def _open_overruling(self) -> None:
        self.controls.playback.skip()
        self.dialogs.page = lambda sheet: draw_overruling(sheet, self.dialogs, self.controls, self.rule)

    def _draw_saves(self, sheet: Sheet, game: Game, model: Model) -> None:
        assert self.viewport
        surface = sheet.surface.subsurface(self.viewport.box)
        camera = self.viewport.camera
        seen = survey(game)
        taken = list[pygame.Rect]()
        for enemy in game.state.enemies(model):
            words, colour = saves_in(seen.sight(model, enemy))
            x, y = camera.px(enemy.at)
            label = tag(words, sheet.u(12.5), in_palette(colour), 245)
            box = label.get_rect(midbottom=(x, y - enemy.radius * 1.3 * camera.scale))
            while box.collidelist(taken) >= 0:
                box.y -= box.height
            taken.append(surface.blit(label, box.clamp(camera.frame) if camera.frame.collidepoint(x, y) else box))


def saves_in(sight: Sight) -> tuple[str, Colour]:
    """A label for the saves that the target would have, or for its being unseen; and its colour."""
    if sight.result >= Result.HIDDEN:
        return Result(sight.result).word, MUTED
    saves = [f"cover {sight.cover}+"] if sight.cover else []
    if sight.save:
        cause = "fog" if sight.reason == Reason.FOG else "dark"
        saves.append(f"{cause} {sight.save}+")
    return (", ".join(saves), AMBER) if saves else ("no save", GOOD)


def _thing_at(game: Game, spot: Point) -> Put | None:
    things: list[Put] = [PutItem(item.id, item.at) for item in game.state.loose() if item.id not in glows_in(game)]
    topmost_first = sorted(game.scenario.objectives, key=lambda objective: not objective.hidden_in)
    markers = ((objective.id, game.state.markers[objective.id]) for objective in topmost_first)
    things += [PutMarker(name, marker.at) for name, marker in markers if marker.is_loose]
    if model := model_at(game, spot):
        return PutModel(model.id, model.at)
    return next((thing for thing in things if thing.at and math.dist(thing.at, spot) <= SMALL_THING), None)
