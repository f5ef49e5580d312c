"""The user's choices that last from one run to the next."""

import json
from contextlib import suppress

from skirmish.files.disk.saving import data_folder, write_whole

FILE = "preferences.json"
unsaved: dict[str, object] = {}  # these hold for this run, and are tried again with the next choice
troubles: list[str] = []  # for the window to tell


def preferences() -> dict[str, object]:
    """Each choice by name, with any that could not be saved."""
    with suppress(OSError):
        return _stored() | unsaved
    return dict(unsaved)


def prefer(name: str, value: object) -> None:
    """Keep a choice. If it cannot be saved it lasts for this run, and `troubles` says why."""
    unsaved[name] = value
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        write_whole(data_folder() / FILE, json.dumps(_stored() | unsaved).encode())
    except OSError as error:
        troubles.append(f"That choice could not be saved, so it lasts only until you quit: {error.strerror}.")
    else:
        unsaved.clear()


def _stored() -> dict[str, object]:
    """Raises OSError if the file is there but cannot be read just now."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        return dict(json.loads((data_folder() / FILE).read_bytes()))
    return {}
