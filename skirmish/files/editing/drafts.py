"""A scenario being edited: its text, every earlier version of it, and its file."""

import copy
import os
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.bundled import SCENARIOS
from skirmish.files.disk.saving import scenarios_folder, write_whole
from skirmish.files.editing.own_numbers import with_own_numbers
from skirmish.files.editing.retyping import retyped, values_in
from skirmish.files.editing.typing_out import typed_out
from skirmish.files.scenario.loading import ScenarioReader
from skirmish.files.typed.document import read_bytes, text_of
from skirmish.files.typed.mistakes import BadFile, Mistake

Values = dict[str, Any]


def entry_at(values: Values, path: tuple[Any, ...]) -> Any:
    """What a path of keys and indexes leads to, such as `("sides", 0, "name")`."""
    return reduce(getitem, path, values)


class Version(NamedTuple):
    """The text after one edit, and what was read from it."""

    text: str
    scenario: Scenario
    flaws: list[Mistake]  # they stop a game, but can be mended on the table
    stock: dict[str, dict[str, Values]]  # the armoury's entries as typed, by section and name
    picture: str | None


class Draft:
    """A scenario open in the editor. Its text is what counts: each edit retypes it and reads it again."""

    def __init__(self, text: str, source: Path, pictures: dict[str, bytes] | None = None) -> None:
        """Other files are named from the folder of `source`, which need not exist. Raises BadFile."""
        self.source = source
        self.pictures = pictures or {}
        self.path: Path | None = None  # where it is saved
        self.past: list[Version] = []
        self.future: list[Version] = []
        self.file_mistakes: list[Mistake] = []  # in the file, since someone else changed it
        self.saved_text: str | None = None
        self.on_disk = b""
        self.now = self._read(text)
        self._synced = ""  # the text as it was last read or saved

    @classmethod
    def open(cls, path: Path) -> "Draft":
        """A bundled scenario opens as a copy. Raises BadFile."""
        data = read_bytes(path)
        draft = cls(text_of(path, data), path.absolute())
        draft.path = None if is_bundled(path) else draft.source
        draft.saved_text = draft.now.text
        draft._synced = draft.now.text
        draft.on_disk = data
        return draft

    @property
    def scenario(self) -> Scenario:
        """As the text now has it."""
        return self.now.scenario

    @property
    def is_saved(self) -> bool:
        """Whether the text is what its file holds, or else what it began as."""
        return self.now.text == self.saved_text

    def copy(self) -> "Draft":
        """A twin with nothing to undo or redo, on which to try an edit."""
        twin = copy.copy(self)
        twin.past, twin.future = [], []
        return twin

    @property
    def has_own_edits(self) -> bool:
        """Since it was last read or saved, whatever has become of the file."""
        return self.now.text != self._synced

    def values(self) -> Values:
        """A fresh copy, to be changed and given to `edit`."""
        return values_in(self.now.text)

    def edit(self, values: Values) -> None:
        """Raises BadFile, and then nothing has changed."""
        if (text := retyped(self.now.text, values)) != self.now.text:
            self._become(self._read(text))

    def undo(self) -> None:
        """Back one version, if there is one."""
        self._step(self.past, self.future)

    def redo(self) -> None:
        """Forward to the version last undone, if there is one."""
        self._step(self.future, self.past)

    def has_changed_on_disk(self) -> bool:
        """Since it was last read or saved. A file that cannot be read has not."""
        return self._peek() not in (None, self.on_disk)

    def _peek(self) -> bytes | None:
        with suppress(BadFile):
            return read_bytes(self.path) if self.path else None
        return None

    def reload(self) -> bool:
        """Take in a change that was made to the file, as a step that can be undone. Returns whether it did."""
        data = self._peek()
        if not self.path or (data or b"") == self.on_disk:
            return False
        self.on_disk = data or b""
        self.saved_text = None
        if not data:  # it is gone, or a text editor is halfway through saving it
            return False
        try:
            version = self._read(text_of(self.path, data))
        except BadFile as bad:
            self.file_mistakes = bad.mistakes
            return False
        self.saved_text = version.text
        self.file_mistakes = []
        is_new = version.text != self.now.text
        self._synced = version.text
        if is_new:
            self._become(version)
        return is_new

    def save(self, path: Path) -> None:
        """Raises OSError, and then the old file is whole."""
        path = path.absolute()
        version = self.now
        values = self.values()
        if is_bundled(path):
            raise PermissionError(0, "a bundled scenario is saved as a copy, in another folder")
        path.parent.mkdir(parents=True, exist_ok=True)
        if version.picture and version.scenario.picture:
            name = _put_beside(path, version.picture, version.scenario.picture.data)
            self.pictures[name] = version.scenario.picture.data
            if name != version.picture:
                values["picture"] = {"file": name, "shows-walls": version.scenario.picture.shows_walls}
        if (named := values.get("armoury")) and path.parent != self.source.parent:
            files = [self.source.parent / name for name in ([named] if isinstance(named, str) else named)]
            values["armoury"] = [_named_from(path.parent, file) for file in files]
        text = version.text if values == self.values() else retyped(version.text, values)
        line_end = "\r\n" if b"\r" in self.on_disk else "\n"
        data = text.replace("\n", line_end).encode()
        write_whole(path, data)
        if text != version.text:  # earlier versions name their files from the old folder
            self.past = []
            self.future = []
        self.now = version._replace(text=text)
        self.path = path
        self.source = path
        self.saved_text = text
        self._synced = text
        self.on_disk = data
        self.file_mistakes = []

    def _read(self, text: str) -> Version:
        reader = ScenarioReader(self.source, text.encode())
        scenario = reader.scenario(self.pictures)
        picture = reader.top.picture.file if reader.top.picture else None
        return Version(text, scenario, reader.mistakes, reader.stock.typed, picture)

    def _become(self, version: Version) -> None:
        version.scenario.after(self.scenario)
        self.past.append(self.now)
        self.now = version
        self.future = []

    def _step(self, source: list[Version], other: list[Version]) -> None:
        if source:
            other.append(self.now)
            self.now = source.pop()


def new_draft(path: Path | None = None) -> Draft:
    """An empty table with two sides, and the user's own numbers. Raises BadFile if those have a mistake."""
    numbers = with_own_numbers({"name": "New table", "table": [36, 24], "light": "moonlit"})
    values = numbers | {"terrain": [], "lights": [], "sides": [{"name": "Threshold"}, {"name": "Lurkers"}]}
    draft = Draft(typed_out(values), path.absolute() if path else scenarios_folder() / "new-table.yaml")
    draft.path = draft.source if path else None
    draft.saved_text = draft.now.text
    return draft


def is_bundled(path: Path) -> bool:
    """Whether it is in the folder of the scenarios that come with the program."""
    return path.resolve().parent == SCENARIOS["churchyard"].parent


def _put_beside(scenario: Path, name: str, picture: bytes) -> str:
    """Under its own name if it can be, and never over a different file."""
    file = scenario.with_name(Path(name).name)
    while file.exists() and file.read_bytes() != picture:
        file = file.with_stem(f"{file.stem}-copy")
    if not file.exists():
        write_whole(file, picture)
    return file.name


def _named_from(folder: Path, file: Path) -> str:
    return Path(os.path.relpath(file, folder) if file.anchor == folder.anchor else file).as_posix()
