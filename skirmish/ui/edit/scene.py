"""The editor's screen: lays out its parts and routes input to them."""

from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from skirmish.engine.light import Level
from skirmish.files.disk import pictures
from skirmish.files.editing.drafts import Draft, is_bundled
from skirmish.files.editing.recovery import Recovery
from skirmish.files.typed.document import read_bytes
from skirmish.files.typed.mistakes import BadFile, printable
from skirmish.playtest.replaying import Source
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, FADED, side_ink
from skirmish.ui.app import App, Scene, Showing
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.filing import OPENS, Filing, offer_recovery, open_file
from skirmish.ui.edit.inspector import draw_selected
from skirmish.ui.edit.mission.page import MissionPage
from skirmish.ui.edit.mission.sides import cost_of, is_over_budget
from skirmish.ui.edit.palette import draw_palette
from skirmish.ui.edit.photograph import Corners
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.rulebook import Rulebook
from skirmish.ui.edit.sides_form import draw_sides
from skirmish.ui.edit.stage import Stage
from skirmish.ui.edit.table_form import draw_table
from skirmish.ui.edit.things import Ref
from skirmish.ui.edit.toolbar import draw_toolbar
from skirmish.ui.edit.tools import SELECT
from skirmish.ui.forms import ROW, Form, draw_listing, scrolling
from skirmish.ui.lab import Playtest
from skirmish.ui.setup import Setup
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.typist import COMMAND
from skirmish.ui.widgets import Act, Sheet

PALETTE_WIDTH = 164
FORM_WIDTH = 232
BAR_HEIGHT = 62
MISSION_KEYS = pygame.K_z, pygame.K_y, pygame.K_s  # the commands that work over the mission's page too
TABS = {"Selected": 0.3, "Table": 0.22, "Sides": 0.22, "Mission": 0.27}  # each with its share of the width
WATCH_EVERY = 0.5  # seconds


class Editor(Scene):
    """The palette on the left, the table in the middle, the forms on the right and a bar below."""

    has_preferences = True
    uses_tab = True

    def __init__(
        self, app: App, draft: Draft, report: list[str] | None = None, recovery: Recovery | None = None
    ) -> None:
        self.app = app
        self.bench = Bench(draft)
        self.dialogs = Dialogs()
        self.pointer = Pointer(self.bench)
        self.filing = Filing(self.bench, self.dialogs, recovery)
        self.stage = Stage(self.pointer)
        self.mission = MissionPage(self.bench, self.dialogs)
        self.tab = "Table"
        self._watched = app.now
        self._shown_for = list[Ref]()
        if report:
            self.dialogs.tell("The map is imported", [*report, "Nothing has been written yet: save it to keep it."])

    def showing(self) -> Showing | None:
        return (self.pointer.game, ()) if self.app.is_warm else None

    def lets_go(self) -> bool:
        self.pointer.finish()
        self.dialogs.inputs.listing = None
        self.filing.when_safe(self.app.stop)
        return False

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        is_idle = not (self.pointer.is_busy or self.dialogs or self.dialogs.inputs.typing)
        if is_idle and self.app.now - self._watched > WATCH_EVERY:
            self._watched = self.app.now
            self.filing.watch()
        self.filing.keep_safe()

    def takes(self, event: pygame.Event) -> bool:
        self.stage.note_shift(event)
        if self.dialogs.inputs.takes(event, self.app.mouse):
            return True
        if self.pointer.gesture and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return self.stage.interrupts(event)
        return False

    def handle(self, event: pygame.Event) -> None:
        is_command = event.type == pygame.KEYDOWN and event.mod & COMMAND
        if is_command and event.key in MISSION_KEYS and self.mission.is_open and not self.dialogs.inputs.listing:
            self._keys(event)[event.key]()
        if self.dialogs or not self.app.is_warm:
            return
        if event.type == pygame.DROPFILE:
            self.pointer.cancel()
            self._open(Path(event.file))
        elif not self.stage.handle(event, self.app.mouse) and event.type == pygame.KEYDOWN:
            self.pointer.cancel()
            if act := self._keys(event).get(event.key):
                act()

    def _keys(self, event: pygame.Event) -> dict[int, Act]:
        bench = self.bench
        shift = event.mod & pygame.KMOD_SHIFT
        if event.mod & COMMAND:
            return {
                pygame.K_z: self.redo if shift else self.undo,
                pygame.K_y: self.redo,
                pygame.K_s: self.filing.save_as if shift else self.filing.save,
                pygame.K_o: self.open,
                pygame.K_p: self.print,
                pygame.K_d: bench.duplicate,
                pygame.K_a: partial(setattr, bench, "selected", list(bench.things)),
            }
        is_selecting = self.pointer.kit.tool is SELECT
        return {
            pygame.K_DELETE: bench.delete,
            pygame.K_BACKSPACE: bench.delete,
            pygame.K_r: partial(self.pointer.turn, -15 if shift else 15),
            pygame.K_ESCAPE: bench.selected.clear if is_selecting else partial(self.pointer.take, SELECT),
        }

    def undo(self) -> None:
        """Takes back the last change, if there is one."""
        self.bench.step(self.bench.draft.undo)

    def redo(self) -> None:
        """Makes again the change last undone, if there is one."""
        self.bench.step(self.bench.draft.redo)

    def step_light(self, way: int) -> None:
        """To the next light level either way, round from the last to the first."""
        level = Level((self.bench.game.state.light + way) % len(Level))
        self.bench.put(("light",), level.word)

    def open(self) -> None:
        """Asks for a scenario to edit or a map to import."""
        self.dialogs.choose_file("Open a table or a map", self.filing.folder, OPENS, self._open)

    def choose_photograph(self) -> None:
        """Asks for a picture of the real table, to trace over."""
        self.dialogs.choose_file("Choose a photograph of the table", self.filing.folder, pictures.SUFFIXES, self._open)

    def print(self) -> None:
        """Opens the page for printing, unless the table has flaws."""
        self.filing.if_sound(partial(setattr, self.dialogs, "page", self.filing.draw_printing))

    def play(self, at_once: bool = True) -> None:
        """Starts a game or, if not `at_once`, stops at its set-up. Says why if it cannot."""

        def go() -> None:
            draft = self.bench.draft
            source = Source(str(draft.path), draft.scenario) if draft.path and draft.is_saved else None
            setup = Setup(self.app, draft.scenario, source=source, draft=draft.copy())
            self.app.visit(setup)
            if at_once:
                setup.begin()

        if reason := self.bench.scenario.unplayable:
            self.bench.notice = reason
        else:
            self.filing.if_sound(go)

    def weigh_the_last_edit(self) -> None:
        """Has the lab compare the table with how it was."""
        draft = self.bench.draft
        before = draft.past[-1]
        if before.flaws or before.scenario.unplayable or draft.scenario.unplayable:
            self.bench.notice = "The table must be fit to play both before and after the edit."
        else:
            self.filing.if_sound(
                lambda: self.app.visit(Playtest.of_the_last_edit(self.app, draft.copy(), before.scenario))
            )

    def _open(self, path: Path) -> None:
        def opened(draft: Draft, report: list[str]) -> None:
            self.filing.when_safe(lambda: self.app.go(Editor(self.app, draft, report)))

        if path.suffix.lower() not in pictures.SUFFIXES:
            open_file(self.dialogs, opened, path)
            return
        try:
            image = pictures.opened(read_bytes(path, pictures.MOST_BYTES))
        except (BadFile, ValueError) as error:
            lines = by_line(error.mistakes) if isinstance(error, BadFile) else [f"{path.name} {error}."]
            self.dialogs.tell("That picture cannot be used", lines)
        else:
            table = self.bench.scenario.table
            self.app.visit(Corners(self.app, image, table, " by ".join(map(self.bench.units, table)), self._lay))

    def _lay(self, image: Image.Image) -> None:
        name, data = pictures.as_file(image)
        self.bench.draft.pictures[name] = data
        self.bench.put(("picture",), name)
        self.stage.work_light = True
        self.bench.notice = "Trace over it. Turn off the work light to see the night again."

    def draw(self, sheet: Sheet) -> None:
        u = sheet.u
        width, height = sheet.surface.size
        inputs = self.dialogs.inputs
        if not self.app.is_warm:
            sheet.desk(sheet.surface.get_rect())
            draw_waiting(sheet, sheet.surface.get_rect(), self.app.now)
            return
        inputs.begin_frame()
        bar = pygame.Rect(0, height - u(BAR_HEIGHT), width, u(BAR_HEIGHT))
        left = pygame.Rect(0, 0, u(PALETTE_WIDTH), bar.top)
        right = pygame.Rect(width - u(FORM_WIDTH), 0, u(FORM_WIDTH), bar.top)
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        self.stage.draw(sheet, pygame.Rect(left.right, 0, right.left - left.right, bar.top), self.app.now)
        draw_palette(sheet, left, inputs, self.pointer)
        self._draw_forms(sheet, right)
        draw_toolbar(sheet, bar, self)
        if self.dialogs.page:
            inputs.begin_frame()
            sheet.mouse = (-1, -1) if inputs.listing else mouse
            self.dialogs.page(sheet)
        sheet.mouse = mouse
        draw_listing(sheet, inputs)

    def _draw_forms(self, sheet: Sheet, box: pygame.Rect) -> None:
        sheet.paper(box)
        bench = self.bench
        inputs = self.dialogs.inputs
        u = sheet.u
        head = Form(sheet, inputs, box.inflate(-u(16), -u(16)))
        self.stage.overlay_picker.draw_buttons(sheet, head.line(43))
        sheet.write(_file_words(bench.draft), Face.PLAIN, 11, FADED, head.room.width, topleft=head.line(13).topleft)
        _draw_costs(head, bench)
        if bench.selected != self._shown_for:
            if bench.selected:
                self.tab = "Selected"
            self._shown_for = list(bench.selected)
            inputs.scrolled["Selected"] = 0
        tab = "Table" if self.tab == "Selected" and not bench.selected else self.tab
        self._draw_tabs(head, tab)
        room = pygame.Rect(head.room.left, head.y + u(4), head.room.width + u(5), head.room.bottom - head.y - u(4))
        if tab == "Selected":  # these stay in view, however long the form
            head.y = room.bottom - u(ROW)
            room.height -= u(ROW + 5)
            head.buttons(("Duplicate", bench.duplicate), ("Delete", bench.delete))
        with scrolling(sheet, inputs, tab, room) as form:
            fields = Fields(form, bench)
            if tab == "Selected":
                draw_selected(fields, self.pointer)
            elif tab == "Sides":
                draw_sides(fields, self.mission)
            else:
                draw_table(fields, partial(self._open_rulebook, "settings"), partial(self._open_rulebook, "profiles"))

    def _draw_tabs(self, head: Form, chosen: str) -> None:
        """Each is as wide as its name needs. The last opens a page of its own."""
        sheet = head.sheet
        row = head.line()
        left = row.left
        for name, share in TABS.items():
            box = pygame.Rect(left, row.top, share * (row.width + sheet.u(3)) - sheet.u(3), row.height)
            act = self.mission.open if name == "Mission" else partial(setattr, self, "tab", name)
            is_open = name != "Selected" or self.bench.selected
            sheet.button(name, box, act if is_open else None, chosen=name == chosen, size=12)
            left = box.right + sheet.u(3)

    def _open_rulebook(self, section: str) -> None:
        self.dialogs.page = Rulebook(self.bench, self.dialogs, section).draw


def _draw_costs(head: Form, bench: Bench) -> None:
    """A line for each side. A cost that is over its budget is in red, and says so."""
    for number, side in enumerate(bench.scenario.sides):
        row = head.line(12)
        is_over = is_over_budget(side)
        words = f"{cost_of(side)}: over" if is_over else cost_of(side)
        cost = head.sheet.write(words, Face.BOLD, 12, BLOOD if is_over else side_ink(number), midright=row.midright)
        head.sheet.write(side.name, Face.PLAIN, 12, side_ink(number), cost.left - row.left - 4, midleft=row.midleft)
    head.line(1)


def _file_words(draft: Draft) -> str:
    if not draft.path:
        return "A copy, not yet in a file" if is_bundled(draft.source) else "No file yet"
    name = printable(draft.path.name)
    return name if draft.is_saved else f"{name}, not saved"


def offer_restoring(app: App, dialogs: Dialogs) -> None:
    """Offers any unsaved work that was left behind, and opens it in the editor."""
    offer_recovery(dialogs, lambda draft, recovery: app.go(Editor(app, draft, recovery=recovery)))
