"""Every number in a scenario's file, each by a name such as `sides.Lurkers.victory.1.survive`."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from skirmish.engine.wording import first_few
from skirmish.files.editing.drafts import Draft, Values
from skirmish.files.typed.mistakes import BadFile, quoted
from skirmish.files.typed.numbers import with_one_unit
from skirmish.files.typed.words import word

UNITS = '"', "in", "cm", "mm", "ft"
A_NUMBER = re.compile(rf"[-+]?\d*\.?\d+ ?(\+|%|{'|'.join(UNITS)})?")
IN_A_SENTENCE = re.compile(rf"(?<![\w.-])\d+(\.\d+)?(?=({'|'.join(UNITS)})?(?![\w-]))")  # but not in "d3" or an id
NO_NUMBERS = "format", "name", "id", "briefing", "story"
SENTENCES = "when", "if", "then", "table", "arrives"
PARTS = {
    "at": ("x", "y"),
    "table": ("width", "depth"),
    "rect": ("x", "y", "width", "depth"),
    "circle": ("x", "y", "radius"),
}
SPOKEN = {"x": "from the west edge", "y": "from the north edge"}
UNSPOKEN = "at", "models", "gear"
PROFILE_NUMBERS = "move", "dexterity", "constitution", "attacks", "wounds", "resolve"
WEAPON_NUMBERS = "range", "shots", "damage"


class Dial(NamedTuple):
    """One number."""

    names: tuple[str, ...]
    path: tuple[Any, ...]  # of keys and indexes. It may not be in the file yet, if the number is the armoury's
    now: object
    within: re.Match[str] | None = None  # its place in a sentence, if it is part of one

    @property
    def name(self) -> str:
        """In full."""
        return ".".join(self.names)

    @property
    def words(self) -> str:
        """For a list under the heading of its section, as "Ada, from the west edge"."""
        if self.within:
            return f"in {quoted(self.within.string)}"
        section, *names = self.names
        if names and names[0].isdecimal():
            names[0] = f"{section.removesuffix('s')} {names[0]}"
        said = ", ".join(SPOKEN.get(each, each) for each in names if each not in UNSPOKEN and not each.isdecimal())
        return (said or section).replace("-", " ")


def dials_of(draft: Draft) -> list[Dial]:
    """Those that the file gives, and those of the profiles and weapons that its models use."""
    found = list(_numbers_in(_values_of(draft), (), ()))
    given = {tuple(map(word, each.names)) for each in found}
    return found + [each for each in _from_the_armoury(draft) if tuple(map(word, each.names)) not in given]


def dial_called(draft: Draft, typed: str) -> Dial | None:
    """By its last name, after as many of the others as tell it from the rest. Raises ValueError if too few do."""
    parts = [word(part) for part in typed.split(".")]
    dials = dials_of(draft)
    found = [each for each in dials if list(map(word, each.names)) == parts]
    found = found or [each for each in dials if _is_called(each, parts)]
    if len(found) > 1:
        raise ValueError(f"{quoted(typed)} could be {first_few([each.name for each in found])}; give more of its name")
    return found[0] if found else None


def turned(draft: Draft, dial: Dial, typed: str) -> Draft:
    """A copy with that number changed, in the unit that it had unless another is typed. Raises ValueError."""
    values = _values_of(draft)
    *path, key = dial.path
    holder = values
    for step in path:
        holder = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
    if found := dial.within:
        holder[key] = found.string[: found.start()] + typed + found.string[found.end() :]
    else:
        _put(holder, key, typed)
    twin = draft.copy()
    try:
        twin.edit(values)
    except BadFile as bad:
        raise ValueError(f"{dial.name} cannot be {typed}: {bad.mistakes[0].cause}") from None
    if twin.now.flaws:
        raise ValueError(f"{dial.name} cannot be {typed}: {twin.now.flaws[0].cause}")
    return twin


def _put(holder: Any, key: Any, typed: str) -> None:
    if isinstance(holder, list) and any(map(_unit_of, [*holder, typed])):  # else one unit might be read as for all
        holder[:] = [each if _unit_of(each) else f"{each}in" for each in with_one_unit(holder)]
    now = holder[key] if isinstance(holder, list) else holder.get(key)
    holder[key] = typed if _unit_of(typed) else typed + _unit_of(now)


def _values_of(draft: Draft) -> Values:
    """A table that is typed as "36 x 24" has two numbers too."""
    values = draft.values()
    return values | {"table": list(draft.scenario.table)} if isinstance(values.get("table"), str) else values


def _unit_of(value: object) -> str:
    found = A_NUMBER.fullmatch(str(value).strip())
    return found[1] if found and found[1] in UNITS else ""


def _is_called(dial: Dial, parts: list[str]) -> bool:
    names = iter(map(word, dial.names))
    return word(dial.names[-1]) == parts[-1] and all(part in names for part in parts)


def _numbers_in(value: Any, names: tuple[str, ...], path: tuple[Any, ...]) -> Iterator[Dial]:
    if isinstance(value, dict):
        for key, each in value.items():
            if word(key) not in NO_NUMBERS:
                yield from _numbers_in(each, (*names, str(key)), (*path, key))
    elif isinstance(value, list):
        for number, each in enumerate(value):
            yield from _numbers_in(each, (*names, _name_in_a_list(names[-1], value, number)), (*path, number))
    elif not isinstance(value, bool) and A_NUMBER.fullmatch(str(value)):
        yield Dial(names, path, value)
    elif isinstance(value, str) and _is_a_rule(value, names):
        numbers = list(IN_A_SENTENCE.finditer(value))
        for place, found in enumerate(numbers, 1):
            yield Dial((*names, str(place)) if len(numbers) > 1 else names, path, found[0], found)


def _is_a_rule(sentence: str, names: tuple[str, ...]) -> bool:
    return any(word(name) in SENTENCES for name in names) and not sentence.lower().startswith("say ")


def _name_in_a_list(key: str, entries: list[Any], number: int) -> str:
    entry = entries[number]
    if isinstance(entry, dict) and (name := entry.get("id") or entry.get("name")):
        return str(name).replace(".", " ")
    parts = PARTS.get(word(key), ())
    return parts[number] if len(parts) == len(entries) else str(number + 1)


def _from_the_armoury(draft: Draft) -> Iterator[Dial]:
    recruits = draft.scenario.recruits.values()
    profiles = {each.profile.name: each.profile for each in recruits if not each.profile.fact("hero", "")}
    weapons = {each.gear.name: each.gear.weapon for model in recruits for each in model.gear if each.gear.weapon}
    for section, entries, keys in (("profiles", profiles, PROFILE_NUMBERS), ("weapons", weapons, WEAPON_NUMBERS)):
        for name, entry in entries.items():
            yield from (Dial((section, name, key), (section, name, key), f"{getattr(entry, key):g}") for key in keys)
