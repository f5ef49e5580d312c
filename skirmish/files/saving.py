"""Writing a file so that a crash or a full disk leaves the old one whole, and the user's own folders."""

import os
import secrets
import shutil
from pathlib import Path

import platformdirs


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError."""
    path = path.resolve()  # through a link, not over it
    spare = path.with_name(f".{secrets.token_hex(6)}.saving")
    try:
        if path.exists():
            path.open("ab").close()  # a read-only file is not to be replaced
        with spare.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def scenarios_folder() -> Path:
    return platformdirs.user_documents_path() / "Skirmish"


def user_places() -> dict[str, Path]:
    return {
        "My tables": scenarios_folder(),
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
    }


def data_folder() -> Path:
    return platformdirs.user_data_path("skirmish", appauthor=False)


def recovery_folder() -> Path:
    return data_folder() / "recovery"
