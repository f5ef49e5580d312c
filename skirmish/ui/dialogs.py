"""Pages that ask something: a question, or which file."""

import os
import sys
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from skirmish.files.disk.preferences import prefer, preferences
from skirmish.files.disk.saving import scenarios_folder, user_places, why_not_a_name
from skirmish.files.editing.drafts import is_bundled
from skirmish.files.editing.own_numbers import HEROES, NUMBERS, numbers_file
from skirmish.files.records.writing import SUFFIX
from skirmish.files.typed.mistakes import Mistake, printable
from skirmish.render.drawing.style import INK
from skirmish.ui.forms import Form, scrolling
from skirmish.ui.inputs import LAST_FIELD, Inputs, Option
from skirmish.ui.widgets import Act, Sheet

LAST_FOLDER = "last folder"


class Dialogs:
    """The page that is open over a scene, if any. An answer closes it."""

    def __init__(self) -> None:
        self.inputs = Inputs()
        self.page: Callable[[Sheet], None] | None = None
        self.lines: Sequence[str] = ()  # of the last question

    def __bool__(self) -> bool:
        return bool(self.page or self.inputs.listing)

    def draw(self, sheet: Sheet) -> None:
        """Begins a frame of fields, and draws the open page, if any."""
        self.inputs.begin_frame()
        if self.page:
            self.page(sheet)

    def close(self, then: Act | None = None) -> None:
        """Keeps what was being typed, shuts the page, and then acts."""
        self.inputs.commit()
        self.page = None
        if then:
            then()

    def ask(self, title: str, lines: Sequence[str], *answers: tuple[str, Act | None, int]) -> None:
        """Each answer is its label, what it does besides closing, and its key or 0."""

        def page(sheet: Sheet) -> None:
            rows = sum(len(line) // 78 + 1.25 for line in lines)
            room = sheet.dialog(title, 620, min(600, 168 + 18 * rows))
            sheet.foot(room, *((label, partial(self.close, act), key) for label, act, key in answers))
            sheet.hot("", pygame.Rect(), self.close if len(answers) == 1 else None, pygame.K_ESCAPE)
            room.height -= sheet.u(46)
            with scrolling(sheet, self.inputs, "page", room) as form:
                for line in lines:
                    form.words(printable(line), INK, 14)

        self.page = page
        self.lines = lines
        self.inputs.scrolled["page"] = 0

    def tell(self, title: str, lines: Sequence[str]) -> None:
        """A page whose only answer is Close."""
        self.ask(title, lines, ("Close", None, pygame.K_RETURN))

    def offer_to_open(self, title: str, path: Path, *advice: str) -> None:
        """Says where a new file is, with a button that opens it in the system's own program."""

        def show() -> None:
            if not _opens(path):
                self.tell("No program would open it", [f"It is in {path}."])

        answers = ("Open it", show, pygame.K_RETURN), ("Close", None, pygame.K_ESCAPE)
        self.ask(title, [f"It is in {path}.", *advice], *answers)

    def choose_file(
        self, title: str, folder: Path, suffixes: Sequence[str], done: Callable[[Path], object], name: str | None = None
    ) -> None:
        """With a `name` it is for saving, and asks before replacing a file."""
        last = Path(str(preferences().get(LAST_FOLDER, folder)))  # it stands in for the usual folder
        is_usual = folder == scenarios_folder() and os.path.isdir(last)  # noqa: PTH112 - never raises
        self.page = FileChooser(self, title, last if is_usual else folder, suffixes, done, name).draw


def _opens(path: Path) -> bool:
    """In the program that the system has for such a file."""
    if sys.platform != "win32":
        return webbrowser.open(path.as_uri())
    try:
        os.startfile(path)  # Windows misreads the accents in a file: address
    except OSError:
        return False
    return True


def by_line(mistakes: Sequence[Mistake]) -> list[str]:
    """Each as 'lane.yaml, line 3: what is wrong'."""
    lines: list[str] = []
    for mistake in mistakes:
        where = Path(mistake.file).name
        if mistake.line:
            where += f", line {mistake.line}"
        lines.append(f"{where}: {printable(mistake.cause)}")
    return lines


class FileChooser:
    """A page for browsing folders, to open a file or to save one."""

    def __init__(
        self,
        dialogs: Dialogs,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        done: Callable[[Path], object],
        name: str | None,
    ) -> None:
        self.dialogs = dialogs
        self.title = title
        self.suffixes = suffixes
        self.done = done
        self.are_games = suffixes[0] in (SUFFIX, ".expedition")
        self.is_saving = name is not None
        self.name = name or ""
        self.trouble = ""
        self._enter(folder if self.is_saving or folder.is_dir() else Path.home())

    def _enter(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.entries = list[tuple[bool, Path]]()
        self.trouble = ""
        self.dialogs.inputs.scrolled["files"] = 0
        try:
            for path in sorted(self.folder.iterdir(), key=lambda path: path.name.casefold()):
                is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises
                if (
                    not path.name.startswith(".")
                    and path not in map(numbers_file, (NUMBERS, HEROES))
                    and (is_folder or path.suffix.lower() in self.suffixes)
                ):
                    self.entries.append((is_folder, path))
        except FileNotFoundError:
            self.trouble = "This folder will be made." if self.is_saving else "There is no such folder."
        except OSError as error:
            self.trouble = f"This folder cannot be read: {error.strerror}."
        if self.are_games:  # newest first: their names begin with the date
            self.entries.reverse()
        self.entries.sort(key=lambda entry: not entry[0])  # folders first

    def _pick(self, path: Path) -> None:
        self.name = path.name
        if not self.is_saving:
            self._finish()

    def _finish(self) -> None:
        self.dialogs.inputs.commit()
        path = self.folder / os.path.expanduser(self.name)  # noqa: PTH111 - never raises
        if not self.name or os.path.isdir(path):  # noqa: PTH112
            self.name = ""
            self._enter(path)
            return
        if self.is_saving and path.suffix.lower() not in self.suffixes:
            path = path.with_name(path.name + self.suffixes[0])
        if self.is_saving and (reason := why_not_a_name(path.name)):  # on any system, since files are shared
            self.trouble = f"{reason}. Choose another name."
            self.dialogs.inputs.scrolled["files"] = 0
            return
        if self.is_saving and not is_bundled(path):
            prefer(LAST_FOLDER, str(path.parent))
        if self.is_saving and os.path.exists(path):  # noqa: PTH110
            back = partial(setattr, self.dialogs, "page", self.draw)
            answers = (
                ("Choose another name", back, pygame.K_ESCAPE),
                ("Replace it", partial(self.done, path), pygame.K_r),
            )
            self.dialogs.ask("Replace that file?", [f"{path.name} already exists in {path.parent}."], *answers)
        else:
            self.dialogs.close(partial(self.done, path))

    def _option(self, path: Path, is_folder: bool) -> Option:
        if is_folder:
            return Option(printable(path.name), partial(self._enter, path), "open-folder")
        return Option(printable(path.name), partial(self._pick, path), "papers")

    def draw(self, sheet: Sheet) -> None:
        """The folder, the usual places, the files that fit, and a field for the name."""
        room = sheet.dialog(self.title, 820, 560)
        inputs = self.dialogs.inputs
        u = sheet.u
        head = Form(sheet, inputs, room, 0.11)
        head.text("Folder", printable(str(self.folder)), lambda typed: self._enter(Path(os.path.expanduser(typed))))  # noqa: PTH111
        places = {"Up": self.folder.parent, **user_places()}
        head.buttons(*((name, partial(self._enter, folder)) for name, folder in places.items()))
        listed = pygame.Rect(room.left, head.y + u(6), room.width, room.bottom - head.y - u(88))
        with scrolling(sheet, inputs, "files", listed) as form:
            if self.trouble or not self.entries:
                form.words(self.trouble or f"There is no {', '.join(self.suffixes)} file here.", INK, 13)
            options = (self._option(path, is_folder) for is_folder, path in self.entries)
            form.options(options, across=2 if self.are_games else 3, height=26)
        head.y = listed.bottom + u(10)
        head.text(LAST_FIELD, self.name, partial(setattr, self, "name"))
        verb = "Save" if self.is_saving else "Open"
        sheet.foot(room, (verb, self._finish, pygame.K_RETURN), ("Cancel", self.dialogs.close, pygame.K_ESCAPE))
