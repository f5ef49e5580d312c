"""The game screen: lays out its parts and routes input to them."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from skirmish.engine.actions import Answer, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.render.style import AMBER, BAD
from skirmish.ui.app import App, Scene
from skirmish.ui.lens import Lens
from skirmish.ui.play import pages
from skirmish.ui.play.action_bar import draw_action_bar
from skirmish.ui.play.controls import Controls
from skirmish.ui.play.dossier import about_model, about_spot, about_terrain
from skirmish.ui.play.log import Log
from skirmish.ui.play.orders import model_at
from skirmish.ui.play.overlay import Overlay
from skirmish.ui.play.roster import Roster
from skirmish.ui.play.session import Session
from skirmish.ui.play.status import Tool, draw_status, prompt
from skirmish.ui.play.verbs import verbs_in
from skirmish.ui.play.viewport import Viewport
from skirmish.ui.widgets import Line, Sheet

ROSTER_WIDTH, LOG_WIDTH, BAR_HEIGHT = 146, 184, 62
SHIFTS = pygame.K_LSHIFT, pygame.K_RSHIFT
Page = Literal["help", "leaving", "quitting", "result"] | None


class Play(Scene):
    def __init__(self, app: App, session: Session, again: Callable[[Game], None]) -> None:
        self.app, self.controls, self._again = app, Controls(session), again
        self.roster, self.log, self.lens = Roster(), Log(), Lens()
        self.viewport: Viewport | None = None
        self.page: Page = None
        self.measuring = False
        self.tape: list[Point] = []
        self._taping = self._shift = self._shows_hint = False
        self._result_shown_for: Game | None = None

    def update(self, seconds: float) -> None:
        controls = self.controls
        if self.viewport:
            self.viewport.update(seconds)
        if not self.page:
            controls.update(seconds)
        if controls.game.state.outcome and not controls.playback and self._result_shown_for is not controls.game:
            self.page, self._result_shown_for = "result", controls.game

    def handle(self, event: pygame.Event) -> None:
        controls, viewport = self.controls, self.viewport
        if event.type == pygame.MOUSEMOTION and viewport and viewport.spot(event.pos):
            self._shows_hint = False  # the preview goes back to following the mouse
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self._shift = event.type == pygame.KEYDOWN
        elif not viewport or viewport.handle(event, (-1, -1) if self.page else self.app.mouse) or self.page:
            return
        elif event.type == pygame.MOUSEWHEEL:
            if self.app.mouse[0] < viewport.box.left:
                self.roster.scroll -= 40 * event.y
            else:
                self.log.scroll += 40 * event.y
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 3:
            self._cancel()
        elif self.measuring:
            self._measure(event, viewport.spot(self.app.mouse))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (spot := viewport.spot(event.pos)):
            if controls.playback:
                controls.skip()
            else:
                controls.click(spot, by_way_of=self._shift)

    def lets_go(self) -> bool:
        """A game that someone has played in is not lost to one stray click. A second one is meant."""
        if self.page == "quitting" or self.controls.game.state.outcome or not self.controls.session.has_played:
            return True
        self.page = "quitting"
        return False

    def _key(self, event: pygame.Event) -> None:
        controls = self.controls
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and event.key in (pygame.K_z, pygame.K_y):
            (controls.redo if event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT else controls.undo)()
        elif controls.playback:
            controls.skip()
        elif event.key == pygame.K_TAB:
            controls.select_next()
            self._pick(controls.selected)
        elif event.key == pygame.K_ESCAPE and not self._cancel():
            self._leave()

    def _cancel(self) -> bool:
        was_measuring, self.measuring = self.measuring, False
        return was_measuring or self.controls.cancel()

    def _measure(self, event: pygame.Event, spot: Point | None) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and spot:
            self.tape, self._taping = [spot, spot], True
        elif event.type == pygame.MOUSEMOTION and self._taping and spot:
            self.tape[1] = spot
        elif event.type == pygame.MOUSEBUTTONUP:
            self._taping = False

    def _ask_for_hint(self) -> None:
        self._shows_hint = True
        self.controls.ask_for_hint()

    def _toggle_tape(self) -> None:
        self.measuring, self.tape, self._taping = not self.measuring, [], False

    def _pick(self, name: str | None) -> None:
        self.controls.select(name)
        if name and self.viewport:
            self.viewport.show(self.controls.game.models[name].at)

    def _open(self, page: Page) -> None:
        self.page = page

    def _leave(self) -> None:
        self.page = "result" if self.controls.game.state.outcome else "leaving"

    def draw(self, sheet: Sheet) -> None:
        controls, u, (width, height) = self.controls, sheet.u, sheet.surface.size
        bar = pygame.Rect(0, height - u(BAR_HEIGHT), width, u(BAR_HEIGHT))
        left, right = (
            pygame.Rect(0, 0, u(ROSTER_WIDTH), bar.top),
            pygame.Rect(width - u(LOG_WIDTH), 0, u(LOG_WIDTH), bar.top),
        )
        middle = pygame.Rect(left.right, 0, right.left - left.right, bar.top)
        if not self.viewport or self.viewport.box != middle:
            self.viewport = Viewport(controls.game.scenario, middle)
        question = controls.game.state.pending if controls.my_turn else None
        mouse, sheet.mouse = sheet.mouse, (-1, -1) if self.page or question else sheet.mouse
        game, moving = controls.playback.table() if controls.playback else (controls.game, ())
        orders = controls.orders
        listed = orders.pointed if orders and orders.listing else None
        if orders and not (orders.verb or orders.listing) and self._shows_hint and (hint := controls.hint):
            listed = hint.action if isinstance(hint.action, ModelAction) else None
        if self.lens.hides_table:
            self.lens.draw_panel(sheet, middle, controls.game)
        else:
            self._draw_board(sheet, self.viewport, game, moving, listed)
        if carded := self.roster.draw(sheet, left, game, controls.selected, self._pick):
            self._draw_hover(sheet, self.viewport, game, *carded)
        sheet.paper(right)
        room = right.inflate(-u(18), -u(16))
        self.lens.draw_buttons(sheet, pygame.Rect(room.left, room.bottom - u(41), room.width, u(41)))
        room.height -= u(46)
        words = "Drag to measure. P puts the tape away." if self.measuring else prompt(controls)
        top = draw_status(sheet, room, game, words, self._tools())
        self.log.draw(sheet, pygame.Rect(room.left, top, room.width, room.bottom - top), controls.log)
        end_turn = controls.end_turn if controls.my_turn else None
        idle = "Select one of your models first." if controls.my_turn else "It is not your turn."
        pointed = draw_action_bar(sheet, bar, verbs_in(game), orders, idle, controls.choose, controls.take, end_turn)
        if orders:
            orders.pointed = pointed
        sheet.mouse, session = mouse, controls.session
        if session.needs_handing_over and not controls.playback:
            pages.draw_hand_over(sheet, game.scenario.sides[game.side_to_act].name, session.hand_over)
        elif question:
            pages.draw_question(sheet, question.question, controls.log, lambda value: controls.act(Answer(value)))
        if self.page:
            self._draw_page(sheet)

    def _tools(self) -> list[Tool]:
        controls, session = self.controls, self.controls.session
        hint = controls.take_hint if controls.hint else self._ask_for_hint
        return [
            Tool("Undo", "Z", pygame.K_z, "anticlockwise-rotation", controls.undo if session.past else None),
            Tool("Redo", "Y", pygame.K_y, "clockwise-rotation", controls.redo if session.future else None),
            Tool("Hint", "H", pygame.K_h, "light-bulb", hint if controls.my_turn else None, bool(controls.hint)),
            Tool("Tape measure", "P", pygame.K_p, "measure-tape", self._toggle_tape, self.measuring),
            Tool("Help", "F1", pygame.K_F1, "help", partial(self._open, "help")),
            Tool("Leave", "Esc", pygame.K_F10, "exit-door", self._leave),
        ]

    def _draw_board(
        self, sheet: Sheet, viewport: Viewport, game: Game, moving: tuple[str, ...], listed: ModelAction | None
    ) -> None:
        controls, surface, camera = self.controls, sheet.surface.subsurface(viewport.box), viewport.camera
        orders, spot = None if self.measuring else controls.orders, viewport.spot(sheet.mouse)
        meant = listed or (orders.meant_by(spot) if orders and spot else None)
        found = orders.preview(meant) if orders and meant else None
        self.lens.subject = controls.selected or self.lens.subject
        self.lens.goal = (round(spot[0] * 2) / 2, round(spot[1] * 2) / 2) if spot else self.lens.goal
        chart = self.lens.chart(game) if not controls.playback and not controls.session.needs_handing_over else None
        shading = chart.shading if chart else None
        if meant and found and found.after:
            astir = [meant.model, *(item.id for item in found.after.state.loose() if game.items.get(item.id) != item)]
            ghost = meant.model if found.path else None
            viewport.board.draw(surface, found.after, camera, self.app.now, astir, ghost, shading)
        else:
            viewport.board.draw(surface, game, camera, self.app.now, moving, shading=shading)
        if chart:
            self.lens.draw_key(sheet, viewport.box, camera, chart)
        overlay = Overlay(surface, camera, sheet.unit)
        shown = [Line(f"At the pointer: {words}.", AMBER)] if chart and spot and (words := chart.words_at(spot)) else []
        if spot:
            bases = [camera.box((*model.at, *model.at), model.radius * 1.5) for model in game.state.on_table()]
            bases += [camera.box((*marker.at, *marker.at), 1) for marker in game.state.markers.values()]
            roster = pygame.Rect(0, 0, viewport.box.left, viewport.box.bottom)
            sheet.keep_clear = [roster, *(base.move(viewport.box.topleft) for base in bases)]
        if controls.playback:
            controls.playback.draw(surface, camera, sheet.unit)
        elif controls.my_turn:
            overlay.may_act(game)
        if orders:
            overlay.orders(orders)
        if self.measuring and self.tape:
            ends = [(model.at, model.radius) if (model := model_at(game, end)) else (end, 0.0) for end in self.tape]
            overlay.tape(ends[0][0], ends[1][0], ends[0][1], ends[1][1])
        elif orders and found:
            overlay.preview(found, game, orders.model)
            target = [about_model(game, found.target)[1]] if found.target else []
            sheet.note(
                found.lines + target + shown + (about_spot(game, spot) if spot else []),
                overlay.extent(found, orders.model, viewport.box, (-1, -1) if listed else sheet.mouse),
            )
        elif spot and (model := model_at(game, spot)):
            lines = about_model(game, model, game.models.get(controls.selected or ""))
            refusals = orders.refusals(model) if orders and orders.can_act else []
            sheet.note(lines[:3] + [Line(reason, BAD) for reason in refusals] + lines[3:])
        elif spot:
            sheet.note(shown + (about_spot(game, spot) or about_terrain(game, spot)))

    def _draw_hover(self, sheet: Sheet, viewport: Viewport, game: Game, model: Model, card: pygame.Rect) -> None:
        sheet.note(
            about_model(game, model, game.models.get(self.controls.selected or "")), card.inflate(sheet.u(14), 0)
        )
        if model.on_table and not self.lens.hides_table:
            Overlay(sheet.surface.subsurface(viewport.box), viewport.camera, sheet.unit).bracket(model, AMBER)

    def _draw_page(self, sheet: Sheet) -> None:
        close, game = partial(self._open, None), self.controls.game
        if self.page == "help":
            pages.draw_help(sheet, game, close)
        elif self.page in ("leaving", "quitting"):
            pages.draw_leaving(sheet, close, self.app.go_home if self.page == "leaving" else self.app.quit)
        else:
            pages.draw_result(
                sheet,
                game,
                self.controls.session.seed,
                partial(self._again, game),
                ("Back" if self.app.beneath else "Menu", self.app.go_home),
                close,
            )
