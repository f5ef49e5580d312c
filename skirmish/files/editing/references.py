"""Keeps all that names a thing right, when that thing is renamed or deleted."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.goal_steps import NAMED, WAYS, steps_of, way_of
from skirmish.files.editing.phrasebook import TERM, TRIGGER
from skirmish.files.editing.scripts import LISTS, as_written, kind_under, script_at, script_paths
from skirmish.files.editing.vocabulary import in_one_piece
from skirmish.files.editing.wordings import triggers_of, wording_of
from skirmish.files.typed import words
from skirmish.rules.core.places import plain, singulars
from skirmish.rules.missions.names import ANY_OF

Change = Callable[[str, str], str | None]  # given the kind of a name and the name: its new spelling, or None if it goes

# The kinds of gap that each sort of thing can fill.
MODEL = "who", "place"
SIDE = "side", "who"
OBJECTIVE = "objective", "place"
LIGHT = "lights", "place"
PIECE = "door", "place"
TRACK = ("track",)
EVENT = ("event",)
ABILITY = "ability", "table", "state"


class Known(NamedTuple):
    """How a file can refer to one thing: in these kinds of gap, by any of these names."""

    kinds: tuple[str, ...]
    names: tuple[str | None, ...]

    def is_meant(self, kind: str, name: str) -> bool:
        """However that is spelt."""
        return kind in self.kinds and plain(name) in (plain(each) for each in self.names if each)


def rename(values: Values, scenario: Scenario, thing: Known, new: str) -> None:
    """Everywhere but in its own entry. The `scenario` is as the values stood before."""

    def change(kind: str, name: str) -> str:
        if thing.is_meant(kind, name):
            return new
        # One of a side, as in "a raider", unless a profile or a model is called that too.
        one = re.fullmatch(f"({ANY_OF})?(.+)", plain(name))
        is_of_the_side = one and kind == "who" and any(thing.is_meant("side", each) for each in singulars(one[2]))
        others = [plain(each) for model in scenario.recruits.values() for each in (model.id, model.profile.name)]
        return f"{one[1] or ''}{new}" if one and is_of_the_side and one[2] not in others else name

    _change_keys(values, scenario, change)
    _change_phrases(values, scenario, partial(_in_a_phrase, change))


def _in_a_phrase(change: Callable[[str, str], str], kind: str, name: str) -> str:
    new = change(kind, name)
    return name if new == name else in_one_piece(new)


def forget(values: Values, scenario: Scenario, things: Iterable[Known]) -> bool:
    """Takes them out of goals and lists, and returns whether any had them. Call it before their entries go.

    A phrase that names one is left as it is, for the reader to point out and the writer to mend.
    """
    gone = list(things)
    found = []

    def change(kind: str, name: str) -> str | None:
        if any(thing.is_meant(kind, name) for thing in gone):
            found.append(name)
            return None
        return name

    _change_keys(values, scenario, change)
    return bool(found)


def _change_keys(values: Values, scenario: Scenario, change: Change) -> None:
    middle = [length / 2 for length in scenario.table]
    for piece in values.get("terrain", ()):
        if _change_under(piece, "key", "objective", change) and not piece.get("key") and not piece.get("open"):
            piece.setdefault("locked", True)
        if _change_under(piece, "known-to", "side", change):
            piece["secret"] = True
    for entry, objective in zip(values.get("objectives", ()), scenario.objectives, strict=True):
        _change_under(entry, "hidden-in", "objective", change)
        _change_under(entry, "only", "who", change)
        _change_places(entry, objective.at, change)
        _change_under(entry, "bearer", "ability", change)
        if _change_under(entry, "carried-by", "who", change) and not entry["carried-by"]:
            entry |= {"at": objective.at, "carry": True}
        if not (entry.get("hidden-in") or entry.get("carried-by")):
            entry.setdefault("at", middle)
    for section in ("profiles", "weapons", "gear"):
        for entry in values.get(section, {}).values():
            _change_under(entry, "abilities", "ability", change)
    for entry, side in zip(values.get("sides", ()), scenario.sides, strict=True):
        _change_under(entry, "allies", "side", change)
        _change_under(entry, "spares", "who", change)
        for model, recruit in zip(entry.get("models", ()), side.listed, strict=True):
            _change_model(model, recruit.at, change)
        for key in WAYS:
            _change_ways(entry, key, [each.values() for each in getattr(side, key)], partial(_change_names, change))


def _change_under(entry: Values, key: str, kind: str, change: Change) -> bool:
    """One name, or a list of them. Returns whether any changed."""
    typed = entry.get(key)
    if not isinstance(typed, str | list):
        return False
    is_one = key in ("key", "known-to", "carried-by", "reach", "at", "only")
    listed = [typed] if is_one else words.listed(typed)
    assert isinstance(listed, list)
    changed = [change(kind, each) if isinstance(each, str) else each for each in listed]
    if changed != listed:
        entry[key] = changed[0] if is_one else list(filter(None, changed)) or None
    return changed != listed


def _change_model(model: Values, spot: object, change: Change) -> None:
    """One that is left with nowhere to be stands where there is room."""
    for key in ("abilities", "conditions"):
        _change_under(model, key, "ability", change)
    if _change_under(model, "hidden-in", "objective", change) and not model["hidden-in"]:
        model |= {"arrives": None, "at": model.get("at") or spot}
    _change_places(model, spot, change)


def _change_places(entry: Values, spot: object, change: Change) -> None:
    """Those where a model or an objective may start."""
    at = entry.get("at")
    holder, key = (at, "one-of") if isinstance(at, dict) else (entry, "at")
    if _change_under(holder, key, "place", change) and not holder[key]:
        entry["at"] = spot


def _change_ways(side: Values, key: str, ways: list[Values], change_step: Callable[[Values], None]) -> None:
    for number, way in reversed(list(enumerate(ways))):
        steps = steps_of(way)
        for step in steps:
            change_step(step)
        if steps == steps_of(way):
            continue
        if changed := way_of(steps, way.get("worth")):
            side[key][number] = changed
        else:
            del side[key][number]


def _change_names(change: Change, step: Values) -> None:
    for key, kind in NAMED.items():
        if isinstance(step.get(key), list):
            _change_under(step, key, kind, change)
    if "who" in step and not step["who"]:  # or anyone at all could reach it
        step["reach"] = None
    _change_under(step, "reach", "place", change)
    if "track" in step:
        tracks = ((change("track", name), number) for name, number in step["track"].items())
        step["track"] = {name: number for name, number in tracks if name}


def _change_phrases(values: Values, scenario: Scenario, change: Callable[[str, str], str]) -> None:
    def changed(kind: str, phrases: Iterable[str]) -> list[str]:
        """A phrase that names nothing new keeps the writer's own spelling."""
        found = []
        for phrase in phrases:
            old = wording_of(scenario, kind, phrase)
            new = old.with_names(change)
            found.append(phrase if new == old else new.text)
        return found

    for path in script_paths(values):
        script = script_at(values, path)
        for key, holder, name in _lists_in(script):
            holder[name] = changed(kind_under(path, script, key), holder[name])
        if path[0] == "events":
            when = changed(TRIGGER, triggers_of(script["when"]))
            script["when"] = script["when"] if when == triggers_of(script["when"]) else " or ".join(when)
        if script != script_at(values, path):
            entry_at(values, path[:-1])[path[-1]] = as_written(script)
    for entry, side in zip(values.get("sides", ()), scenario.sides, strict=True):
        for key in WAYS:
            for typed, way in zip(entry.get(key, ()), getattr(side, key), strict=True):
                _change_terms(typed, way.values(), partial(changed, TERM))


def _lists_in(script: Values) -> Iterator[tuple[str, Values, str]]:
    yield from ((key, script, key) for key in LISTS if key in script)
    yield from (("table", script["table"], faces) for faces in script.get("table", ()))


def _change_terms(typed: Values, way: Values, changed: Callable[[Iterable[str]], list[str]]) -> None:
    if (terms := changed(way.get("if", ()))) != list(way.get("if", ())):
        typed["if"] = terms
    if "then" in way:
        _change_terms(typed["then"], way["then"], changed)
