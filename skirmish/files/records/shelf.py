"""Where records are kept, and which one Continue takes up."""

import json
from contextlib import suppress
from pathlib import Path

from skirmish.files.disk.saving import data_folder, scenarios_folder
from skirmish.files.records.writing import SUFFIX

DEMOS_KEPT = 20


def games_folder() -> Path:
    """Where games are recorded as they are played, and where Continue looks."""
    return scenarios_folder() / "Games"


def guests_folder() -> Path:
    """For games of the demo that somebody took over. Continue does not look here."""
    return games_folder() / "Guests"


def demo_folder() -> Path:
    """For games that the demo played by itself. Only the latest are kept."""
    return data_folder() / "demo"


def newest_first(folder: Path, suffix: str = SUFFIX) -> list[Path]:
    """Its files of that kind, by when they were last written. Empty if it cannot be read."""
    with suppress(OSError):
        return sorted(folder.glob(f"*{suffix}"), key=lambda path: (path.stat().st_mtime, path.name), reverse=True)
    return []


def clear_old_demos() -> None:
    """Delete all but the newest `DEMOS_KEPT`."""
    for path in newest_first(demo_folder())[DEMOS_KEPT:]:
        with suppress(OSError):
            path.unlink()


def unfinished_game() -> Path | None:
    """The last that a person played, unless it came to its end. Only its first and last whole lines are read."""
    for path in newest_first(games_folder()):
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            first, *actions, _ = path.read_bytes().split(b"\n")
            if None in json.loads(first)["players"]:
                is_over = actions and b'"outcome":{' in actions[-1] and b'"waiting"' not in actions[-1]
                return None if is_over else path
    return None
