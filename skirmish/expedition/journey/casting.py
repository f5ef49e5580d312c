"""The bundled adventures, with a user's own heroes in them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from skirmish.engine.scenario import Scenario
from skirmish.expedition.files.itinerary import Itinerary
from skirmish.expedition.files.reader import ExpeditionReader
from skirmish.files.bundled import EXPEDITIONS, SCENARIOS
from skirmish.files.editing.own_numbers import with_own_numbers
from skirmish.files.editing.retyping import values_in
from skirmish.files.scenario.whole_scenario import scenario_in, standing_alone

A_PARTY = 4


def shown_name(profile: str) -> str:
    """A profile's name as a hero's: "anna-of-the-marsh" is "Anna of the Marsh"."""
    first, *rest = profile.split("-")
    return " ".join([first.capitalize(), *(part if part in ("of", "the") else part.capitalize() for part in rest)])


def a_fight_for(heroes: Sequence[str]) -> Scenario:
    """Raises BadFile."""
    path = SCENARIOS["ossuary"]
    values = _with_profiles(path, heroes)
    values["sides"][0]["models"] = _cast(heroes, values["sides"][0]["models"])
    return scenario_in(values | {"expect": ""}, path)


def a_journey_for(heroes: Sequence[str]) -> Itinerary:
    """Raises BadFile."""
    path = EXPEDITIONS["midwinter"]
    values = _with_profiles(path, heroes)
    return ExpeditionReader(path, standing_alone(values | {"party": _cast(heroes, values["party"])})).plan()


def _with_profiles(path: Path, heroes: Sequence[str]) -> dict[str, Any]:
    """The first hero leads."""
    values = with_own_numbers(values_in(path.read_text(encoding="utf-8")) | {"profiles": {}})
    values["profiles"][heroes[0]].setdefault("traits", ["command"])
    return values


def _cast(heroes: Sequence[str], parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each takes the place of one of the usual four, and the first take their lights."""
    lights = [[each for each in part.get("gear", ()) if each in ("torch", "lantern")] for part in parts]
    return [
        part | {"id": f"{name} (hero)", "name": shown_name(name), "profile": name, "gear": gear}
        for name, part, gear in zip(heroes, parts, sorted(lights, key=len, reverse=True), strict=False)
    ]
