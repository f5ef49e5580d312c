"""The user's choices that last from one run to the next. Losing them does no harm."""

import json
from contextlib import suppress

from skirmish.files.saving import data_folder, write_whole

FILE = "preferences.json"


def preferences() -> dict[str, object]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((data_folder() / FILE).read_bytes()))
    return {}


def prefer(name: str, value: object) -> None:
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_whole(data_folder() / FILE, json.dumps(preferences() | {name: value}).encode())
