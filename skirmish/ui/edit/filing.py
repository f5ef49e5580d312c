"""Opening, saving, printing and recovering, with the questions that keep work from being lost."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from skirmish.files.disk.saving import scenarios_folder, write_whole
from skirmish.files.editing.drafts import Draft, is_bundled
from skirmish.files.editing.recovery import Recovery
from skirmish.files.maps import vtt
from skirmish.files.maps.importing import import_map
from skirmish.files.typed.mistakes import BadFile
from skirmish.files.typed.words import file_stem
from skirmish.render.drawing.style import INK
from skirmish.rules.rulebook import set_up
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.edit.bench import Bench, plainly
from skirmish.ui.forms import Form
from skirmish.ui.widgets import Act, Sheet

SUFFIXES = ".yaml", ".yml"
OPENS = (*SUFFIXES, *vtt.SUFFIXES)
Opened = Callable[[Draft, list[str]], object]


def open_file(dialogs: Dialogs, opened: Opened, path: Path) -> None:
    """A scenario, or a map to import with its report."""
    try:
        found = import_map(path) if path.suffix.lower() in vtt.SUFFIXES else (Draft.open(path), [])
    except BadFile as bad:
        dialogs.tell("That file cannot be opened", by_line(bad.mistakes))
    else:
        opened(*found)


def offer_recovery(dialogs: Dialogs, restored: Callable[[Draft, Recovery], object]) -> None:
    """Asks what to do with the newest unsaved work that was left behind, if any."""
    for recovery in Recovery.left_behind()[:1]:
        when = time.strftime("%d %B at %H:%M", time.localtime(recovery.time)).lstrip("0")
        try:
            draft = recovery.restore()
        except (BadFile, OSError, ValueError):
            first: tuple[str, Act | None, int] = "Leave it", None, pygame.K_RETURN
            words = f"Unsaved work from {when} cannot be opened. It is in {recovery.folder}."
        else:
            first = "Restore it", partial(restored, draft, recovery), pygame.K_RETURN
            words = f"'{draft.scenario.name}' was being edited on {when}, and was not saved."
        dialogs.ask(
            "Unsaved work", [words], first, ("Not now", None, pygame.K_ESCAPE), ("Throw it away", recovery.discard, 0)
        )


class Filing:
    """All that passes between one draft and the disk."""

    def __init__(self, bench: Bench, dialogs: Dialogs, recovery: Recovery | None = None) -> None:
        self.bench = bench
        self.dialogs = dialogs
        self.draft = bench.draft
        self.recovery = recovery or Recovery()
        self.paper = "a4"
        self.tiled = False
        self._kept: str | None = None

    @property
    def folder(self) -> Path:
        """Where choosing a file starts: beside this one, or the user's own if it is bundled."""
        return scenarios_folder() if is_bundled(self.draft.source) else self.draft.source.parent

    @property
    def stem(self) -> str:
        """A file name to suggest, without its suffix."""
        return self.draft.path.stem if self.draft.path else file_stem(self.bench.scenario.name)

    def keep_safe(self) -> None:
        """Keeps a recovery copy of unsaved edits, and discards it once they are saved."""
        unsaved = None if self.draft.is_saved else self.draft.now.text
        if unsaved != self._kept:
            self._kept = unsaved
            try:
                if unsaved:
                    self.recovery.keep(self.draft)
                else:
                    self.recovery.discard()
            except OSError as error:
                self.bench.notice = f"No recovery copy could be kept: {error.strerror}. Save often."

    def watch(self) -> None:
        """Reads the file again if it has changed, and offers back any edits that it replaces."""
        had_edits = self.draft.has_own_edits
        if not self.bench.step(self.draft.reload):
            return
        self.bench.notice = "The file changed, and was read again."
        if had_edits:
            self.dialogs.ask(
                "The file has changed",
                ["It has been read again, in place of edits that you had not saved. Undo and Redo go between the two."],
                ("Use the file", None, pygame.K_RETURN),
                ("Bring back my edits", partial(self.bench.step, self.draft.undo), 0),
            )

    def when_safe(self, go: Act) -> None:
        """Go on once the table is saved, or its loss is meant."""

        def leave() -> None:
            self.recovery.discard()
            go()

        if self.draft.is_saved:
            leave()
            return
        answers = (
            ("Save", partial(self.save, leave), pygame.K_RETURN),
            ("Do not save", leave, 0),
            ("Keep editing", None, pygame.K_ESCAPE),
        )
        self.dialogs.ask(
            "Save this table?", [f"'{self.bench.scenario.name}' has changes that are not saved."], *answers
        )

    def save(self, then: Act | None = None) -> None:
        """Asks first if it has no file, or the file has changed. `then` follows only a save."""
        if not (path := self.draft.path):
            self.save_as(then)
        elif self.draft.has_changed_on_disk() or self.draft.file_mistakes:
            self.dialogs.ask(
                "The file has changed",
                [f"{path.name} was changed by another program. Saving over it loses those changes."],
                ("Save as a copy", partial(self.save_as, then), pygame.K_RETURN),
                ("Save over it", partial(self._write, then, path), 0),
                ("Cancel", None, pygame.K_ESCAPE),
            )
        else:
            self._write(then, path)

    def save_as(self, then: Act | None = None) -> None:
        """Asks for a file. `then` follows only a save."""
        title = "Save your own copy" if is_bundled(self.draft.source) else "Save the table"
        self.dialogs.choose_file(title, self.folder, SUFFIXES, partial(self._write, then), f"{self.stem}.yaml")

    def _write(self, then: Act | None, path: Path) -> None:
        try:
            self.draft.save(path)
        except OSError as error:
            self.dialogs.tell(
                "The table was not saved", [f"{path}: {error.strerror}.", "It is still here. Try Save as."]
            )
            return
        self.bench.notice = f"Saved as {path}"
        if then:
            then()

    def if_sound(self, go: Act) -> None:
        """Goes on, unless the table has flaws: then it lists them."""
        if flaws := self.draft.now.flaws:
            self.dialogs.tell("Mend the table first", [plainly(flaw, self.bench.scenario) for flaw in flaws])
        else:
            go()

    def draw_printing(self, sheet: Sheet) -> None:
        """The page that chooses the paper and makes the PDF."""
        room = sheet.dialog("Print", 560, 290)
        form = Form(sheet, self.dialogs.inputs, room)
        contents = (
            "A set-up map with measurements, who is lit and hidden, roster cards, a one-page reference and templates"
        )
        form.words(f"{contents}, as a PDF in {self.bench.units.name.lower()}.", INK, 14)
        form.words("A mission ends with private pages, for each player and for the host.", INK, 14)
        papers = ((name.capitalize(), partial(setattr, self, "paper", name)) for name in ("a4", "letter"))
        form.buttons(*papers, chosen=self.paper.capitalize())
        form.switch("Add the whole table at full size, in tiles", self.tiled, partial(setattr, self, "tiled"))
        choose = partial(
            self.dialogs.choose_file, "Save the sheets", self.folder, [".pdf"], self._print, f"{self.stem}.pdf"
        )
        sheet.foot(room, ("Make the PDF", choose, pygame.K_RETURN), ("Cancel", self.dialogs.close, pygame.K_ESCAPE))

    def _print(self, path: Path) -> None:
        from skirmish.render.sheets.booklet import pdf  # reportlab is slow to import

        try:
            data = pdf(set_up(self.bench.scenario), self.paper, self.bench.units, self.tiled)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        except (OSError, ValueError) as error:
            self.dialogs.tell("The sheets were not made", [f"{path.name}: {getattr(error, 'strerror', error)}."])
        else:
            self.dialogs.offer_to_open("Ready to print", path, "Print at actual size, not 'fit to page'.")
