"""The table in the middle of the editor, with its overlays and notices."""

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BAD, CREAM, NIGHT, text
from skirmish.rules.doubts import doubts_about
from skirmish.ui.dialogs import by_line
from skirmish.ui.edit.bench import plainly
from skirmish.ui.edit.marks import Marks
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.routes import Routes
from skirmish.ui.edit.things import is_model, is_spot
from skirmish.ui.edit.tools import PAN, ROUTE, SELECT, SPOTS
from skirmish.ui.edit.tray import TRAY_HEIGHT, draw_tray
from skirmish.ui.overlay_picker import OverlayPicker
from skirmish.ui.play.dossier import about_model
from skirmish.ui.play.orders import model_at
from skirmish.ui.play.viewport import Viewport
from skirmish.ui.widgets import Line, Sheet

NOTICE_LASTS = 7.0
MOST_FAULTS = 3
SHIFTS = pygame.K_LSHIFT, pygame.K_RSHIFT


class Stage:
    """The view of the table. It hands the mouse to the pointer, in inches."""

    def __init__(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self.bench = pointer.bench
        self.overlay_picker = OverlayPicker()
        self.viewport: Viewport | None = None
        self.work_light = False
        self._shift = False
        self._notice = ""
        self._notice_age = 0.0

    def update(self, seconds: float) -> None:
        """Time passes for the view, and a notice that has had its time is cleared."""
        if self.viewport:
            self.viewport.update(seconds)
        self._notice_age = self._notice_age + seconds if self.bench.notice == self._notice else 0.0
        if self._notice_age >= NOTICE_LASTS:
            self.bench.notice = ""
        self._notice = self.bench.notice

    def interrupts(self, event: pygame.Event) -> bool:
        """A key or a press in the middle of a gesture. Returns whether that is all it means."""
        pointer = self.pointer
        viewport = self.viewport
        if event.type == pygame.MOUSEBUTTONDOWN:
            if viewport and not viewport.spot(event.pos):
                pointer.finish()
        elif event.key in (pygame.K_ESCAPE, pygame.K_RETURN):
            return pointer.cancel() if event.key == pygame.K_ESCAPE else pointer.finish()
        elif event.key not in SHIFTS and not (viewport and viewport.handle(event, (-1, -1))):
            pointer.finish()
        return False

    def note_shift(self, event: pygame.Event) -> None:
        """It must hear of every key, or a dialog that opens while Shift is down leaves it stuck."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self._shift = event.type == pygame.KEYDOWN

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Panning, zooming and the mouse on the table. Returns whether it took the event."""
        pointer = self.pointer
        viewport = self.viewport
        if not viewport or viewport.handle(event, mouse):
            pass
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (spot := viewport.spot(event.pos)):
            if pointer.kit.tool is PAN:
                viewport.take_hold(event)
            elif (
                self.overlay_picker.name == "route"
                and pointer.kit.tool is SELECT
                and not any(map(is_spot, pointer.under(spot)))
            ):
                self.overlay_picker.goal = spot
            else:
                pointer.press(spot, self._shift)
        elif event.type == pygame.MOUSEMOTION:
            pointer.move(viewport.camera.inches((event.pos[0] - viewport.box.left, event.pos[1] - viewport.box.top)))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            pointer.release()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 3:
            spot = viewport.spot(event.pos)
            if not (pointer.finish() or (spot and pointer.kit.tool is SELECT and pointer.drop_waypoint(spot))):
                pointer.take(SELECT)
        else:
            return False
        return True

    def draw(self, sheet: Sheet, box: pygame.Rect, seconds: float) -> None:
        """The table as the drag would leave it, with its marks; or an overlay that hides it."""
        pointer = self.pointer
        bench = self.bench
        picker = self.overlay_picker
        game = pointer.game
        if bench.off_table:
            tray = pygame.Rect(box.left, box.bottom - sheet.u(TRAY_HEIGHT), box.width, sheet.u(TRAY_HEIGHT))
            box = pygame.Rect(box.topleft, (box.width, box.height - tray.height))
            draw_tray(sheet, tray, bench)
        if not self.viewport or (self.viewport.box, self.viewport.table) != (box, game.scenario.table):
            self.viewport = Viewport(game.scenario, box)
        if picker.hides_table:
            picker.draw_panel(sheet, box, game)
            return
        camera = self.viewport.camera
        surface = sheet.surface.subsurface(box)
        spot = self.viewport.spot(sheet.mouse)
        pointer.reach = sheet.u(8) / camera.scale
        dragged = pointer.gesture.shapes if pointer.gesture else {}
        chosen = [bench.scenario.sides[ref[1]].models[ref[3]].id for ref in bench.held if is_model(ref)]
        if chosen:
            picker.subject = chosen[0]
        moving: list[str] = []
        if dragged:
            loose = game.state.loose()
            moving = [*chosen, *(loose[ref[1]].id for ref in dragged if ref[0] == "lights")]
        chart = None if dragged and picker.name == "moves" else picker.chart(game)
        level = Level.DAYLIGHT if self.work_light else None
        shading = chart.shading if chart else None
        secrets = game.state.secret_doors
        self.viewport.board.draw(surface, game, camera, seconds, moving, shading=shading, level=level, knows=secrets)
        marks = Marks(surface, camera, sheet.unit)
        marks.unseen(game, bench.reading.waiting)
        Routes(surface, camera, sheet.unit).draw(pointer)
        if chart and (subject := picker.model(game)):
            marks.bracket(subject, AMBER)
        elif len(chosen) == 1 and pointer.kit.tool not in (ROUTE, SPOTS) and game.models[chosen[0]].on_table:
            marks.sight_lines(game, game.models[chosen[0]])
        marks.editing(pointer, spot)
        picker.draw_key(sheet, box, camera, chart)
        self._draw_notices(sheet, box)
        if spot and not pointer.is_busy and pointer.kit.tool is SELECT:
            lines = self._about(game, spot)
            if not lines and chart and (words := chart.words_at(spot)):
                lines = [Line(words)]
            sheet.note(lines)
        self.viewport.draw_buttons(sheet)

    def _about(self, game: Game, spot: Point) -> list[Line]:
        under = self.pointer.under(spot)
        if waypoint := self.pointer.waypoint_at(spot):
            return [Line("Drag to add a point." if waypoint.is_new else "Drag to move it. Right-click to take it out.")]
        if self.pointer.carried_light_at(spot) or (under and under[0][0] == "lights"):
            return [Line("Click to light or douse it.")]
        model = model_at(game, spot)
        return about_model(game, model, game.models.get(self.overlay_picker.subject or "")) if model else []

    def notices(self) -> list[tuple[str, Colour]]:
        """What is wrong with the table, and then the last thing that the editor had to say."""
        draft = self.bench.draft
        faults = [*by_line(draft.file_mistakes), *(plainly(flaw, draft.scenario) for flaw in draft.now.flaws)]
        if off := self.bench.off_the_table:
            faults.append(f"{counted(off, 'piece')} of terrain {'lies' if off == 1 else 'lie'} off the table.")
        if len(faults) > MOST_FAULTS:
            faults[MOST_FAULTS:] = [f"And {len(faults) - MOST_FAULTS} more."]
        if draft.file_mistakes:
            faults.insert(0, "The file has a mistake, so the table is as it was before.")
        notices = [(fault, BAD) for fault in faults]
        if not (faults or self.pointer.is_busy):
            notices += [(each.words, BAD if each.is_a_fault else AMBER) for each in doubts_about(draft.scenario)][
                :MOST_FAULTS
            ]
        if self.bench.notice:
            notices.append((self.bench.notice, CREAM))
        return notices

    def _draw_notices(self, sheet: Sheet, box: pygame.Rect) -> None:
        u = sheet.u
        y = box.top + u(6)
        for words, colour in self.notices():
            letters = text(words, Face.BOLD, u(12.5), colour, box.width - u(60))
            card = letters.get_rect(midtop=(box.centerx, y + u(3))).inflate(u(16), u(6))
            pygame.draw.rect(sheet.surface, NIGHT, card, 0, u(4))
            pygame.draw.rect(sheet.surface, colour, card, u(1), u(4))
            sheet.surface.blit(letters, letters.get_rect(center=card.center))
            y = card.bottom + u(3)
