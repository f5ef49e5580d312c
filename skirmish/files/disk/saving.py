"""Writing a file so that a crash or a full disk leaves the old one whole, and the user's own folders."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

WAITS = 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5  # seconds
DEVICES = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9\u00b9\u00b2\u00b3]) *")


def why_not_a_name(name: str) -> str | None:
    """By the rules of Windows, which are the strictest."""
    if DEVICES.fullmatch(stem := name.partition(".")[0]):
        return f"Windows keeps the name '{stem}' for itself"
    if sign := re.search(r'[<>:"\\|?*]', name):
        return f"Windows does not allow the sign {sign[0]} in a file's name"
    return None


def write_whole(path: Path, data: bytes) -> None:
    """All of it, or else the old file stays as it was. Raises OSError."""
    if sys.platform == "win32" and (reason := why_not_a_name(path.name)):
        raise OSError(errno.EINVAL, reason)
    path = path.resolve()  # through a link, not over it
    _refuse_if_read_only(path)
    spare = path.with_name(f".{secrets.token_hex(6)}.saving")
    try:
        _write(spare, "xb", data)
        if path.exists():
            shutil.copymode(path, spare)
        _patiently(lambda: spare.replace(path))
    finally:
        with suppress(OSError):
            spare.unlink()


def add_to(path: Path, data: bytes) -> None:
    """At the file's end. Raises OSError."""
    _refuse_if_read_only(path)
    _patiently(lambda: _write(path, "ab", data))


def _refuse_if_read_only(path: Path) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")


def _write(path: Path, mode: str, data: bytes) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _patiently(step: Callable[[], object]) -> None:
    """On Windows, a virus scanner or a cloud folder holds a file for a moment after each change."""
    for wait in (*WAITS, 0):
        with suppress(PermissionError):
            step()
            return
        time.sleep(wait)
    raise PermissionError(errno.EACCES, "another program has the file open, or it is protected")


def scenarios_folder() -> Path:
    """Where the user's own tables and games go, in Documents. It may not exist yet."""
    return platformdirs.user_documents_path() / "Skirmish"


def user_places() -> dict[str, Path]:
    """The folders that the file chooser offers, by label."""
    return {
        "My tables": scenarios_folder(),
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
    }


def data_folder() -> Path:
    """Where the program keeps what the user need not see. It may not exist yet."""
    return platformdirs.user_data_path("skirmish", appauthor=False)


def recovery_folder() -> Path:
    """Where the editor keeps its copies of unsaved work, each in a folder of its own."""
    return data_folder() / "recovery"
