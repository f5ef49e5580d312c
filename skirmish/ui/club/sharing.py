"""Saving a replay as an animation or a report. The command line does it, so the window need not wait."""

import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from skirmish.files.disk.saving import scenarios_folder
from skirmish.files.records.reading import Record
from skirmish.files.typed.mistakes import printable
from skirmish.files.typed.words import file_stem
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.widgets import Act

_WAITER = ThreadPoolExecutor(1)


class Sharing:
    """Makes one file at a time from a record, and says when it is ready."""

    def __init__(self, record: Record, dialogs: Dialogs) -> None:
        self.record = record
        self.dialogs = dialogs
        self._job: tuple[Path, Future[subprocess.CompletedProcess[str]]] | None = None

    @property
    def busy(self) -> str:
        """Words for what is being made; empty when nothing is."""
        return f"Making {printable(self._job[0].name)}\u2026" if self._job else ""

    def offer(self, *suffixes: str) -> Act | None:
        """What a button for these kinds of file does. None while busy, or with nothing to show."""
        return None if self._job or not self.record.steps else partial(self._choose, suffixes)

    def _choose(self, suffixes: Sequence[str]) -> None:
        name = file_stem(self.record.opening.scenario.name) + suffixes[0]
        self.dialogs.choose_file(f"Save as {' or '.join(suffixes)}", scenarios_folder(), suffixes, self._begin, name)

    def _begin(self, path: Path) -> None:
        command = [sys.executable, "-P", "-m", "skirmish", "replay", str(self.record.path.absolute()), "-o", str(path)]
        with suppress(OSError):  # the command will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        self._job = path, _WAITER.submit(subprocess.run, command, capture_output=True, text=True, errors="replace")

    def update(self) -> None:
        """Once the file is made or has failed, say so, as soon as no other dialog is open."""
        if self._job and self._job[1].done() and not self.dialogs:
            path = self._job[0]
            done = self._job[1].result()
            self._job = None
            if done.returncode:
                self.dialogs.tell("That could not be saved", done.stderr.splitlines()[-3:])
            else:
                self.dialogs.offer_to_open("It is ready to share", path)
