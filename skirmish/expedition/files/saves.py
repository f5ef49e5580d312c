"""An expedition in progress as one file of JSON, which needs no other."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from skirmish.engine.dice import SeededDice
from skirmish.expedition.course import steps_of
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.files.reader import ExpeditionReader
from skirmish.expedition.journey.conflict import A_ROUND
from skirmish.expedition.journey.efforts import WEAPONS
from skirmish.expedition.trek import Progress, Trek
from skirmish.files.records.changes import Changes, Count, changes, counts, rows
from skirmish.files.records.reading import MOST_BYTES, PictureEntry, damage_in, first_part
from skirmish.files.records.shelf import games_folder, newest_first
from skirmish.files.records.writing import picture_values
from skirmish.files.scenario.whole_scenario import scenario_in, standing_alone, values_of
from skirmish.files.typed.document import read_bytes
from skirmish.files.typed.mistakes import BadFile, Mistake
from skirmish.files.upgrades import upgraded_expedition, upgraded_scenario
from skirmish.rules.core.changes import refit

MARK = "skirmish-expedition"
FORMAT = 2
SUFFIX = ".expedition"
ARMOURY = "settings", "profiles", "weapons", "gear", "abilities"


class Saved(BaseModel):
    """The shape of a save. Whether its progress fits its map is checked afterwards."""

    seed: int
    expedition: dict[str, Any]
    tables: dict[str, dict[str, Any]]
    pictures: dict[str, PictureEntry]
    party: dict[str, Any]
    rolled: list[tuple[str, str, Count]]
    progress: Progress


def saves_folder() -> Path:
    """Inside the folder of saved games. It may not exist yet."""
    return games_folder() / "Expeditions"


def unfinished_expedition() -> Path | None:
    """The newest save, unless that one is over or cannot be read."""
    for path in newest_first(saves_folder(), SUFFIX)[:1]:
        with suppress(OSError):
            return None if b'"phase": "over"' in path.read_bytes() else path
    return None


def as_file(trek: Trek) -> bytes:
    """The bytes of a save, with every table and picture that the expedition can need."""
    plan = trek.plan
    band = values_of(trek.plan.band)
    dice = trek.band.dice
    assert isinstance(dice, SeededDice)
    encounters = plan.goal, *(each for table in plan.encounters.values() for each in table)
    tables = {each.entry.scenario: each.table for each in encounters if each.table}
    own = {"settings": dict(plan.band.settings)} | {key: band[key] for key in ARMOURY[1:]}
    saved = {
        MARK: FORMAT,
        "seed": trek.seed,
        "progress": trek.now.model_dump(),
        "party": changes(None, trek.band.state),
        "rolled": rows(dice.rolled),
        "expedition": {**plan.values, "name": plan.name} | own,
        "tables": {name: values_of(table) | {"settings": dict(table.settings)} for name, table in tables.items()},
        "pictures": {name: picture_values(table.picture) for name, table in tables.items() if table.picture},
    }
    return json.dumps(saved, ensure_ascii=False).encode()


def take_up(path: Path) -> Trek:
    """Raises BadFile."""
    data = read_bytes(path, MOST_BYTES)
    try:
        saved, version = first_part(data, Saved, MARK, FORMAT, "a saved Skirmish expedition")
        saved.expedition = upgraded_expedition(saved.expedition, version)
        saved.tables = {name: upgraded_scenario(values, version) for name, values in saved.tables.items()}
        return _restored(saved, path)
    except (ValueError, BadFile) as error:
        raise BadFile([Mistake(str(path), None, damage_in(error).replace("this line", "it"))]) from None


def _restored(saved: Saved, path: Path) -> Trek:
    pictures = {name: entry.picture() for name, entry in saved.pictures.items()}
    tables = {
        name: replace(scenario_in(values, path), picture=pictures.get(name)) for name, values in saved.tables.items()
    }
    trek = Trek(ExpeditionReader(path, standing_alone(saved.expedition), is_whole=True).plan(tables), saved.seed)
    trek.now = saved.progress
    band = trek.band
    band.state.items.clear()
    band.state = Changes.model_validate(saved.party, context=band.scenario).made_to(band.state, band.scenario).copy()
    band.dice = SeededDice(f"{saved.seed}/road", counts(saved.rolled))
    for pawn in band.models.values():
        refit(band, pawn)
    if not _makes_sense(trek):
        raise ValueError("it is damaged: its progress does not fit its own map")
    return trek


def _makes_sense(trek: Trek) -> bool:
    now = trek.now
    plan = trek.plan
    meeting = trek.now.meeting
    if meeting and meeting.table is not None:
        entries = plan.encounters.get(meeting.table, ())
        if meeting.entry >= len(entries) or not entries[meeting.entry].table:
            return False
    is_on_the_route = now.along <= len(plan.half_days) and now.crossed < max(1, len(plan.half_days))
    is_on_the_map = is_on_the_route and bool(now.trail) == bool(plan.lands) and set(now.trail) <= plan.lands.keys()
    is_known = set(now.agenda) <= steps_of(plan).keys() and {*now.stores, *now.accounts} <= STORES.keys()
    can_go_on = now.phase == "over" or (bool(trek.pawns) and not (plan.lands and now.phase == "camp"))
    return is_on_the_map and is_known and can_go_on and _fits_its_journey(trek)


def _fits_its_journey(trek: Trek) -> bool:
    now = trek.now
    conflict = trek.now.conflict
    if not conflict:
        is_between = not now.along % 2 and "journey's end" not in now.agenda
        has_a_way = now.phase != "road" or now.meeting or now.along != (0 if now.homeward else len(trek.plan.half_days))
        return not trek.plan.is_journey or now.phase == "over" or bool(is_between and has_a_way)
    is_armed = len(conflict.weapons) == A_ROUND and set(conflict.weapons) <= WEAPONS.keys() and all(conflict.most)
    return trek.plan.is_journey and is_armed and bool(now.along % 2) and now.phase == "road" and not now.agenda
