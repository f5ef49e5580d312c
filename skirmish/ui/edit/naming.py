"""The names and ids of things. An id that the editor made follows its name, so that the file reads well."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from skirmish.engine.scenario import Scenario
from skirmish.files.editing import references
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.references import Known
from skirmish.rules.core.places import plain
from skirmish.rules.missions.names import EVERYONE, THAT_MODEL
from skirmish.ui.edit.things import Ref, is_model, placed_at

KINDS = {
    "sides": references.MODEL,
    "terrain": references.PIECE,
    "lights": references.LIGHT,
    "objectives": references.OBJECTIVE,
}


def _thing_at(scenario: Scenario, ref: Ref) -> Any:
    return placed_at(scenario, ref) if is_model(ref) else getattr(scenario, ref[0])[ref[1]]


def known_as(scenario: Scenario, ref: Ref) -> Known:
    """How a file can refer to it. A name that something else has too does not mean this one."""
    if "deploy" in ref:
        return Known((), ())
    thing = _thing_at(scenario, ref)
    rivals: list[Any] = [*scenario.recruits.values(), *scenario.terrain, *scenario.lights, *scenario.objectives]
    names = (name for each in rivals if each is not thing for name in (each.id, each.name) if name)
    is_shared = thing.name and plain(thing.name) in map(plain, names)
    return Known(KINDS[ref[0]], (thing.id,) if is_shared else (thing.id, thing.name))


def id_for(name: str) -> str:
    """'The abbot's tomb' is `abbots-tomb`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", plain(name))))[:100]


def ids_in_use(scenario: Scenario) -> set[str]:
    """And the other words by which a phrase could mean something."""
    ids = [each.id for things in (scenario.objectives, scenario.lights, scenario.terrain) for each in things]
    sides = [side.name for side in scenario.sides]
    return {id_for(each) for each in (*ids, *scenario.recruits, *sides, *EVERYONE, *THAT_MODEL) if each}


def new_name(scenario: Scenario, kind: str, taken: Iterable[str] = ()) -> Values:
    """An unused id and a name to match, as 'cultist-2' and 'Cultist 2'."""
    used = {*ids_in_use(scenario), *taken}
    name = next(each for each in (f"{kind}-{n}" for n in count(1)) if each not in used)
    return {"id": name, "name": name.replace("-", " ").capitalize()}


def name_of_a_copy(scenario: Scenario, entry: Values, taken: Iterable[str]) -> Values:
    """A copy of a tomb is still a tomb, to an event that means any of them."""
    kind = entry.get("profile") or re.sub(r"-\d+$", "", id_for(entry.get("name") or entry["id"]))
    return new_name(scenario, id_for(kind) or "copy", taken)


def rename(scenario: Scenario, ref: Ref, name: str, values: Values) -> None:
    """Gives a thing that name, and keeps all that refers to it right. With no name it keeps its id."""
    thing = _thing_at(scenario, ref)
    old_id, old_name = thing.id, thing.name
    new_id = old_id
    if name and (not old_id or id_for(old_name or old_id) == old_id):
        wanted = id_for(name)
        if not wanted[:1].isalpha():  # a goal would take it for a number
            new_id = old_id or new_name(scenario, "place")["id"]
        elif wanted != old_id:
            new_id = new_name(scenario, wanted)["id"] if wanted in ids_in_use(scenario) else wanted
    if new_id:
        references.rename(values, scenario, known_as(scenario, ref), new_id)
    entry_at(values, ref).update(id=new_id, name=name or None)


def light_ids(scenario: Scenario) -> list[str]:
    """Of each loose light. One that has none is given this when a goal first names it."""
    ids: list[str] = []
    for light in scenario.lights:
        ids.append(light.id or new_name(scenario, light.gear.name, ids)["id"])
    return ids
