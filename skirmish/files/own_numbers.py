"""The settings, profiles and weapons that a user has entered once, to be used in any scenario."""

from pathlib import Path
from typing import Any

from skirmish.files.armoury import add_file, bundled_stock
from skirmish.files.document import read_bytes, text_of
from skirmish.files.retyping import retyped, values_in
from skirmish.files.saving import scenarios_folder, write_whole

SECTIONS = "settings", "profiles", "weapons", "gear"
EMPTY = "# Your own numbers. A new table starts with them.\nsettings: {}\n"


def numbers_file() -> Path:
    return scenarios_folder() / "my-numbers.yaml"


def with_own_numbers(values: dict[str, Any]) -> dict[str, Any]:
    """Raises BadFile."""
    return _merged(values, values_in(_kept()))


def keep_numbers(values: dict[str, Any]) -> None:
    """Adds them to those already kept. Raises BadFile or OSError."""
    text = retyped(old := _kept(), _merged(values_in(old), values))
    numbers_file().parent.mkdir(parents=True, exist_ok=True)
    write_whole(numbers_file(), text.encode())


def _kept() -> str:
    if not (path := numbers_file()).exists():
        return EMPTY
    add_file(bundled_stock(), path).finish()
    return text_of(path, read_bytes(path))


def _merged(values: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    def merge(old: Any, new: Any) -> Any:
        both = isinstance(old, dict) and isinstance(new, dict)
        return old | {key: merge(old.get(key), each) for key, each in new.items()} if both else new

    return dict(merge(values, {section: newer[section] for section in SECTIONS if newer.get(section)}))
