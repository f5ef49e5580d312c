"""The settings, profiles, weapons and heroes that a user has entered once, to be used in any scenario."""

from pathlib import Path
from typing import Any

from skirmish.files.disk.saving import scenarios_folder, write_whole
from skirmish.files.editing.retyping import retyped, values_in
from skirmish.files.scenario.armoury import Stock, add_file, bundled_stock
from skirmish.files.typed.document import read_bytes, text_of
from skirmish.files.typed.words import word
from skirmish.rules.torchbearer.heroes import Hero

SECTIONS = "settings", "profiles", "weapons", "gear", "abilities"
NUMBERS = "my-numbers.yaml"
HEROES = "my-heroes.yaml"
EMPTY = {
    NUMBERS: "# Your own numbers. A new table starts with them.\nsettings: {}\n",
    HEROES: f"# Your heroes. A file beside this one can use them, with 'armoury: {HEROES}'.\nprofiles: {{}}\n",
}


def numbers_file(name: str = NUMBERS) -> Path:
    """Where the user's numbers are kept; with `HEROES`, their heroes. It may not exist yet."""
    return scenarios_folder() / name


def with_own_numbers(values: dict[str, Any]) -> dict[str, Any]:
    """A scenario's values, with the user's numbers and heroes laid over them. Raises BadFile."""
    for name in (NUMBERS, HEROES):
        values = _merged(values, values_in(_kept(name)[0]))
    return values


def keep_numbers(values: dict[str, Any]) -> None:
    """Adds them to those already kept. Raises BadFile or OSError."""
    old = _kept(NUMBERS)[0]
    heroes = own_heroes()
    profiles = {name: entry for name, entry in values.get("profiles", {}).items() if name not in heroes}
    _keep(NUMBERS, retyped(old, _merged(values_in(old), values | {"profiles": profiles})))


def own_heroes() -> dict[str, Hero]:
    """By the name of each one's profile. Raises BadFile."""
    text, stock = _kept(HEROES)
    return {name: hero for name in values_in(text).get("profiles", ()) if (hero := Hero.of(stock.profiles[word(name)]))}


def keep_hero(name: str, hero: Hero | None) -> None:
    """Or forget it. Whatever else was typed into its entry stays. Raises BadFile or OSError."""
    old = _kept(HEROES)[0]
    values = values_in(old)
    profiles = values["profiles"] = values.get("profiles") or {}
    if hero:
        rest = {key: value for key, value in profiles.get(name, {}).items() if key not in ("ratings", "quirks")}
        profiles[name] = rest | hero.values
    else:
        profiles.pop(name, None)
    _keep(HEROES, retyped(old, values))


def _keep(name: str, text: str) -> None:
    scenarios_folder().mkdir(parents=True, exist_ok=True)
    write_whole(numbers_file(name), text.encode())


def _kept(name: str) -> tuple[str, Stock]:
    if not (path := numbers_file(name)).exists():
        return EMPTY[name], bundled_stock()
    stock = bundled_stock()
    add_file(stock, path).finish()
    return text_of(path, read_bytes(path)), stock


def _merged(values: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    def merge(old: Any, new: Any) -> Any:
        if isinstance(old, dict) and isinstance(new, dict):
            return old | {key: merge(old.get(key), each) for key, each in new.items()}
        return new

    return dict(merge(values, {section: newer[section] for section in SECTIONS if newer.get(section)}))
