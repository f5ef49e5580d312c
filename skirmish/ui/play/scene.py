"""The game screen: lays out its parts and routes input to them."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from skirmish.engine.actions import Answer, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Question
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.style import AMBER, BAD, tag
from skirmish.render.ground.disguise import doors_known_to
from skirmish.ui.app import App, Scene, Showing
from skirmish.ui.mouse import scrolled
from skirmish.ui.overlay_picker import OverlayPicker
from skirmish.ui.play import pages
from skirmish.ui.play.action_bar import draw_action_bar
from skirmish.ui.play.briefing import Briefing
from skirmish.ui.play.controls import Controls
from skirmish.ui.play.dossier import about_doors, about_model, about_spot, about_terrain, from_the_side
from skirmish.ui.play.log import Log
from skirmish.ui.play.orders import Orders, model_at
from skirmish.ui.play.overlay import Overlay
from skirmish.ui.play.pointing import KeyPointer
from skirmish.ui.play.roster import Roster
from skirmish.ui.play.session import Session
from skirmish.ui.play.status import Tool, draw_goals, draw_status, prompt
from skirmish.ui.play.verbs import verbs_in
from skirmish.ui.play.viewport import Viewport
from skirmish.ui.preferences import SPEED
from skirmish.ui.widgets import Act, Line, Sheet

ROSTER_WIDTH = 146
LOG_WIDTH = 184
BAR_HEIGHT = 62
SHIFTS = pygame.K_LSHIFT, pygame.K_RSHIFT
Page = Literal["leaving", "quitting", "result", "mission"] | None


class Play(Scene):
    """The tutorial, the referee and the demo's guest each add a strip above the table."""

    uses_tab = shows_aims = has_preferences = True
    strip_height = 0

    def __init__(self, app: App, session: Session, again: Callable[[Game], None] | None = None) -> None:
        self.app = app
        self.controls = Controls(session, app.sound)
        self._again = again
        self.roster = Roster()
        self.log = Log()
        self.briefing = Briefing()
        self._briefed: set[int] = set()
        self.overlay_picker = OverlayPicker()
        self.pointer = KeyPointer()
        self.viewport: Viewport | None = None
        self.page: Page = None
        self.measuring = False
        self.tape: list[Point] = []
        self._taping = self._shift = self._shows_hint = False
        self._pressed: Point | None = None  # it becomes a click, unless it becomes a drag
        self._result_shown_for: Game | None = None

    def showing(self) -> Showing:
        public = self.controls.session.public
        return (public, ()) if public else self.on_the_board()

    def on_the_board(self) -> Showing:
        """The game that this window draws, and what is in motion."""
        return self.controls.showing()

    def update(self, seconds: float) -> None:
        controls = self.controls
        if self.viewport:
            self.pointer.update(seconds, self.viewport)
        if not self.page:
            controls.update(seconds * self.app.preferences[SPEED])
        if (recorder := controls.session.recorder) and recorder.news:
            self.app.say(recorder.take_news())
        if controls.game.state.outcome and not controls.playback and self._result_shown_for is not controls.game:
            self.page = "result"
            self._result_shown_for = controls.game
        reader = controls.session.reader
        if reader is not None and reader not in self._briefed and controls.my_turn and not controls.game.state.pending:
            self._briefed.add(reader)
            if controls.game.scenario.sides[reader].briefing and not self.page:
                self._open_briefing()

    def takes(self, event: pygame.Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self._shift = self.pointer.is_fine = event.type == pygame.KEYDOWN
        if not self.viewport or self.app.sheet.is_dialog:
            self.pointer.let_go()
            return self.page == "mission" and self.briefing.inputs.takes(event, self.app.mouse)
        model = self.controls.game.models.get(self.controls.selected or "")
        taken = self.pointer.takes(event, self.viewport, model.at if model else self.viewport.camera.centre)
        if taken:
            self._shows_hint = False
        return taken

    def handle(self, event: pygame.Event) -> None:
        controls = self.controls
        viewport = self.viewport
        if event.type == pygame.MOUSEMOTION and viewport and viewport.spot(event.pos):
            self._shows_hint = False  # the preview goes back to following the mouse
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            return
        pressed = self._pressed
        if event.type == pygame.MOUSEBUTTONUP:
            self._pressed = None
        if not viewport or viewport.handle(event, (-1, -1) if self.page else self.app.mouse) or self.page:
            return
        if event.type == pygame.MOUSEWHEEL:
            if self.app.mouse[0] < viewport.box.left:
                self.roster.scroll -= scrolled(event)
            else:
                self.log.scroll += scrolled(event)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 3:
            self._cancel()
        elif self.measuring:
            self._measure(event, viewport.spot(self.app.mouse))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (spot := viewport.spot(event.pos)):
            viewport.take_hold(event)
            self._pressed = None if controls.playback else spot
            if controls.playback:
                controls.skip()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and pressed and not controls.playback:
            controls.click(pressed, by_way_of=self._shift)

    def lets_go(self) -> bool:
        """A game that could not be saved is not lost to one stray click. A second one is meant."""
        if self.page == "quitting" or not self._would_lose_it():
            return True
        self.page = "quitting"
        return False

    def _would_lose_it(self) -> bool:
        session = self.controls.session
        return session.has_played and not session.is_saved and not session.game.state.outcome

    def _key(self, event: pygame.Event) -> None:
        controls = self.controls
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and event.key in (pygame.K_z, pygame.K_y):
            if event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT:
                controls.redo()
            else:
                controls.undo()
        elif controls.playback:
            controls.skip()
        elif event.key == pygame.K_TAB:
            controls.select_next()
            self._pick(controls.selected)
        elif event.key in (pygame.K_COMMA, pygame.K_PERIOD) and self.viewport:
            way = 1 if event.key == pygame.K_PERIOD else -1
            self.pointer.next_enemy(controls.game, controls.selected, way, self.viewport)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.pointer.spot:
            controls.click(self.pointer.spot, by_way_of=self._shift)
        elif event.key == pygame.K_ESCAPE and not self._cancel():
            self._leave()

    def _cancel(self) -> bool:
        was_measuring = self.measuring
        self.measuring = False
        return was_measuring or self.controls.cancel()

    def _measure(self, event: pygame.Event, spot: Point | None) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and spot:
            self.tape = [spot, spot]
            self._taping = True
        elif event.type == pygame.MOUSEMOTION and self._taping and spot:
            self.tape[1] = spot
        elif event.type == pygame.MOUSEBUTTONUP:
            self._taping = False

    def _ask_for_hint(self) -> None:
        self._shows_hint = True
        self.controls.ask_for_hint()

    def _toggle_tape(self) -> None:
        self.measuring = not self.measuring
        self.tape = []
        self._taping = False

    def _pick(self, name: str | None) -> None:
        self.controls.select(name)
        self.pointer.spot = None
        if name and self.viewport:
            self.viewport.show(self.controls.game.models[name].at)

    def _open(self, page: Page) -> None:
        self.page = page

    def _open_briefing(self) -> None:
        self.briefing.fold()
        self.page = "mission"

    def _leave(self) -> None:
        if self.controls.session.is_saved and not self.controls.game.state.outcome:
            has_a_person = None in self.controls.session.players
            self.app.say("The game is saved. Continue, in the menu, takes it up." if has_a_person else "")
            self.app.go_home()
        else:
            self.page = "result" if self.controls.game.state.outcome else "leaving"

    def draw(self, sheet: Sheet) -> None:
        """The desk, and over it any hand-over, question or page."""
        controls = self.controls
        session = self.controls.session
        question = controls.game.state.pending if controls.my_turn else None
        if self.viewport and self.pointer.spot and not self.app.sheet.is_dialog:
            sheet.mouse = self.viewport.pixel(self.pointer.spot)
        mouse = sheet.mouse
        if self.app.sheet.is_dialog:
            sheet.mouse = (-1, -1)
        with sheet.enlarged():
            self._draw_desk(sheet)
        sheet.mouse = mouse
        if session.needs_handing_over and not controls.playback:
            pages.draw_hand_over(sheet, controls.game.scenario.sides[controls.game.side_to_act].name, session.hand_over)
        elif question:
            self.draw_question(sheet, question.question)
        if self.page:
            self._draw_page(sheet)

    def draw_strip(self, sheet: Sheet, box: pygame.Rect) -> None:
        """Only if it has a height."""

    def draw_question(self, sheet: Sheet, question: Question) -> None:
        """Ask what the rules are waiting for, and act on the answer."""
        pages.draw_question(sheet, question, self.controls.log, lambda value: self.controls.act(Answer(value)))

    def orders_shown(self) -> Orders | None:
        """Those to mark on the board. None while the tape measure is out."""
        return None if self.measuring else self.controls.orders

    def _draw_desk(self, sheet: Sheet) -> None:
        controls = self.controls
        left, middle, right, bar = panels(sheet)
        strip = pygame.Rect(middle.topleft, (middle.width, round(self.strip_height * sheet.unit)))
        middle.top = strip.bottom
        middle.height -= strip.height
        u = sheet.u
        if not self.viewport or self.viewport.box != middle:
            self.viewport = Viewport(controls.game.scenario, middle)
        game, moving = self.on_the_board()
        orders = controls.orders
        listed = orders.pointed if orders and orders.listing else None
        if orders and not (orders.verb or orders.listing) and self._shows_hint and (hint := controls.hint):
            listed = hint.action if isinstance(hint.action, ModelAction) else None
        if self.overlay_picker.hides_table:
            self.overlay_picker.draw_panel(sheet, middle, controls.game)
        else:
            self._draw_board(sheet, self.viewport, game, moving, listed)
            self.pointer.draw(sheet, self.viewport)
            self.viewport.draw_buttons(sheet)
        if hovered := self.roster.draw(sheet, left, game, controls.selected, self._pick):
            self._draw_hover(sheet, self.viewport, game, *hovered)
        sheet.paper(right)
        room = right.inflate(-u(18), -u(16))
        self.overlay_picker.draw_buttons(sheet, pygame.Rect(room.left, room.bottom - u(41), room.width, u(41)))
        room.height -= u(46)
        words = "Drag to measure. P puts the tape away." if self.measuring else prompt(controls)
        top = draw_status(sheet, room, game, words, self._tools(), self.shows_aims)
        if self.shows_aims:
            rest = pygame.Rect(room.left, top, room.width, room.bottom - top)
            reader = controls.session.reader
            top = draw_goals(sheet, rest, game, game.state.turn.side if reader is None else reader, self._open_briefing)
        self.log.draw(sheet, pygame.Rect(room.left, top, room.width, room.bottom - top), controls.log)
        end_turn = controls.end_turn if controls.my_turn and not controls.game.state.pending else None
        idle = "Select one of your models first." if controls.my_turn else "It is not your turn."
        pointed = draw_action_bar(sheet, bar, verbs_in(game), orders, idle, controls.choose, controls.take, end_turn)
        if orders:
            orders.pointed = pointed
        if strip:
            self.draw_strip(sheet, strip)
        if (recorder := controls.session.recorder) and recorder.trouble:
            pen.centred(sheet.surface, tag(recorder.trouble, u(14), BAD, 240), (middle.centerx, middle.top + u(16)))

    def _tools(self) -> list[Tool]:
        controls = self.controls
        session = self.controls.session
        hint = controls.take_hint if controls.hint else self._ask_for_hint
        return [
            Tool("Undo", "Z", pygame.K_z, "anticlockwise-rotation", controls.undo if session.past else None),
            Tool("Redo", "Y", pygame.K_y, "clockwise-rotation", controls.redo if session.future else None),
            Tool("Hint", "H", pygame.K_h, "light-bulb", hint if controls.my_turn else None, bool(controls.hint)),
            Tool("Tape measure", "P", pygame.K_p, "measure-tape", self._toggle_tape, self.measuring),
            Tool("Help", "F1", pygame.K_F1, "help", self.app.anywhere[pygame.K_F1]),
            Tool("Preferences", "F10", pygame.K_F10, "gears", self.app.anywhere.get(pygame.K_F10)),
            Tool("Leave", "Esc", pygame.K_UNKNOWN, "exit-door", self._leave),
        ]

    def _draw_board(
        self, sheet: Sheet, viewport: Viewport, game: Game, moving: tuple[str, ...], listed: ModelAction | None
    ) -> None:
        controls = self.controls
        surface = sheet.surface.subsurface(viewport.box)
        camera = viewport.camera
        orders = self.orders_shown()
        spot = viewport.spot(sheet.mouse)
        spot = spot and (self.pointer.spot or spot)
        meant = listed or (orders.meant_by(spot) if orders and spot else None)
        found = orders.preview(meant) if orders and meant else None
        self.overlay_picker.subject = controls.selected or self.overlay_picker.subject
        if spot:
            self.overlay_picker.goal = (round(spot[0] * 2) / 2, round(spot[1] * 2) / 2)
        chart = None
        if not controls.playback and not controls.session.needs_handing_over:
            chart = self.overlay_picker.chart(game)
        shading = chart.shading if chart else None
        knows = doors_known_to(game, controls.session.reader)
        if meant and found and found.after:
            astir = [meant.model, *(item.id for item in found.after.state.loose() if game.items.get(item.id) != item)]
            ghost = meant.model if found.path else None
            viewport.board.draw(surface, found.after, camera, self.app.now, astir, ghost, shading, knows=knows)
        else:
            viewport.board.draw(surface, game, camera, self.app.now, moving, shading=shading, knows=knows)
        if chart:
            self.overlay_picker.draw_key(sheet, viewport.box, camera, chart)
        overlay = Overlay(surface, camera, sheet.unit)
        charted: list[Line] = []
        if chart and spot and (words := chart.words_at(spot)):
            charted.append(Line(f"At the pointer: {words}.", AMBER))
        if spot:
            bases = [camera.box((*model.at, *model.at), model.radius * 1.5) for model in game.state.on_table()]
            bases += [
                camera.box((*marker.at, *marker.at), 1) for marker in game.state.markers.values() if marker.is_loose
            ]
            roster = pygame.Rect(0, 0, viewport.box.left, viewport.box.bottom)
            sheet.keep_clear = [roster, *(base.move(viewport.box.topleft) for base in bases)]
        if controls.playback:
            controls.playback.draw(surface, camera, sheet.unit)
        elif controls.my_turn:
            overlay.may_act(game)
        if orders:
            overlay.orders(orders)
        if self.measuring and self.tape:
            start, start_radius = _tape_end(game, self.tape[0])
            end, end_radius = _tape_end(game, self.tape[1])
            overlay.tape(start, end, start_radius, end_radius)
        elif orders and found and meant:
            overlay.preview(found, game, orders.model)
            target = [about_model(game, found.target)[1]] if found.target else []
            if found.target and found.target.on_table:
                target += from_the_side(game, orders.model, found.target)
            lines = orders.card(meant).lines + target + charted
            if spot:
                lines += about_spot(game, spot) + about_doors(game, spot, knows)
            sheet.note(lines, overlay.extent(found, orders.model, viewport.box, (-1, -1) if listed else sheet.mouse))
        elif spot and (model := model_at(game, spot)):
            lines = about_model(game, model, game.models.get(controls.selected or ""))
            refusals = orders.refusals(model) if orders and orders.can_act else []
            sheet.note(lines[:3] + [Line(reason, BAD) for reason in refusals] + lines[3:])
        elif spot:
            sheet.note(charted + (about_spot(game, spot) or about_terrain(game, spot, knows)))

    def _draw_hover(self, sheet: Sheet, viewport: Viewport, game: Game, model: Model, card: pygame.Rect) -> None:
        looker = game.models.get(self.controls.selected or "")
        sheet.note(about_model(game, model, looker), card.inflate(sheet.u(14), 0))
        if model.on_table and not self.overlay_picker.hides_table:
            Overlay(sheet.surface.subsurface(viewport.box), viewport.camera, sheet.unit).bracket(model, AMBER)

    def _draw_page(self, sheet: Sheet) -> None:
        if self.page == "result":
            pages.draw_result(sheet, self.controls.game, self.controls.session.seed, *self._answers())
        elif self.page == "mission":
            session = self.controls.session
            is_shared = len(session.people) > 1 and not session.is_blind
            self.briefing.draw(sheet, self.controls.game, session.reader, is_shared, partial(self._open, None))
        else:
            leave = self.app.go_home if self.page == "leaving" else self.app.quit
            pages.draw_leaving(sheet, partial(self._open, None), leave)

    def _answers(self) -> list[tuple[str, Act, int]]:
        """To the result."""
        app = self.app
        session = self.controls.session
        answers: list[tuple[str, Act, int]] = [("Look at the table", partial(self._open, None), pygame.K_ESCAPE)]
        if self._again:
            answers.insert(0, ("Play again", partial(self._again, self.controls.game), pygame.K_RETURN))
        if session.recorder and session.is_saved and not app.is_kiosk:
            answers.append(("Replay and share", partial(app.watch, session.recorder.path), pygame.K_r))
        return [*answers, ("Back" if app.beneath else "Menu", app.go_home, pygame.K_m)]


def _tape_end(game: Game, spot: Point) -> tuple[Point, float]:
    """The centre and radius of the base at that spot, or else the spot itself."""
    model = model_at(game, spot)
    return (model.at, model.radius) if model else (spot, 0.0)


def panels(sheet: Sheet) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect, pygame.Rect]:
    """The roster, the board, the log, and the bar beneath them."""
    u = sheet.u
    width, height = sheet.surface.size
    bar = pygame.Rect(0, height - u(BAR_HEIGHT), width, u(BAR_HEIGHT))
    left = pygame.Rect(0, 0, u(ROSTER_WIDTH), bar.top)
    right = pygame.Rect(width - u(LOG_WIDTH), 0, u(LOG_WIDTH), bar.top)
    return left, pygame.Rect(left.right, 0, right.left - left.right, bar.top), right, bar
