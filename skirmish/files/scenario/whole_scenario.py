"""A scenario as the values of a file that stands alone: every setting, and all of its armoury."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from skirmish.engine.armoury import Gear, Profile
from skirmish.engine.scenario import MM, Issued, Objective, Recruit, Scenario, Side
from skirmish.engine.terrain import NEVER_FORCED, Piece, Terrain
from skirmish.files.scenario.abilities import values_of_ability, values_of_event
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.loading import ScenarioReader
from skirmish.files.scenario.schema import FORMAT, rules_as_typed
from skirmish.files.typed.words import word
from skirmish.geometry.shapes import Shape
from skirmish.rules.rulebook import settings_of

Values = dict[str, Any]


def values_of(scenario: Scenario) -> Values:
    """Without its picture, which is not a value."""
    gear = scenario.armoury.gear.values()
    profiles = scenario.armoury.profiles.values()
    abilities = scenario.armoury.abilities.values()
    bundled = bundled_stock(any(each.fact("hero", "") for each in profiles)).abilities
    return _given(
        format=FORMAT,
        name=scenario.name,
        briefing=scenario.briefing,
        table=scenario.table,
        ground=scenario.ground,
        light="roll" if scenario.light is None else scenario.light.word,
        light_changes={number: level.word for number, level in scenario.light_changes.items()},
        fog=scenario.fog,
        visibility=scenario.visibility,
        rules=rules_as_typed(scenario.rules),
        settings=settings_of(scenario),
        profiles={each.name: _profile(each) for each in profiles},
        weapons={each.name: _carried(each) | _given(**asdict(each.weapon)) for each in gear if each.weapon},
        gear={each.name: _kit(each) for each in gear if each.light or each.armour or not each.weapon},
        abilities={each.name: values_of_ability(each) for each in abilities if bundled.get(each.name) != each},
        terrain=[_piece(piece) for piece in scenario.terrain],
        lights=[_issued(each) | _given(at=each.at, id=each.id, name=each.name) for each in scenario.lights],
        objectives=[_objective(objective) for objective in scenario.objectives],
        tracks=dict(scenario.tracks) or None,
        events=[values_of_event(event) for event in scenario.events] or None,
        sides=[_side(side) for side in scenario.sides],
    )


def scenario_in(values: Values, source: Path) -> Scenario:
    """Raises BadFile."""
    return ScenarioReader(source, standing_alone(values), is_whole=True).scenario()


def standing_alone(values: Values) -> bytes:
    """As a file that names no other."""
    alone = {key: value for key, value in values.items() if word(key) not in ("armoury", "picture")}
    return json.dumps(alone, ensure_ascii=False).encode(errors="replace")


def _given(**values: object) -> Values:
    return {key: value for key, value in values.items() if value is not None}


def _profile(profile: Profile) -> Values:
    """A hero's quirks are left to its model, which may have been cured of some."""
    plain = {key: value for key, value in asdict(profile).items() if key not in ("name", "facts", "light_shift")}
    return plain | {"traits": sorted(profile.traits)} | {key: fact for key, fact in profile.facts if key != "quirks"}


def _carried(gear: Gear) -> Values:
    return {
        "hands": gear.hands,
        "bp": gear.bp,
        "traits": sorted(gear.traits),
        "icon": gear.icon,
        "abilities": gear.abilities,
    }


def _kit(gear: Gear) -> Values:
    return _carried(gear) | _given(armour=gear.armour, light=gear.light and asdict(gear.light))


def _shape(shape: Shape) -> Values:
    if shape.radius:
        return {"circle": (*shape.points[0], shape.radius)}
    return {"polygon" if shape.filled else "line": shape.points}


def _piece(piece: Piece) -> Values:
    light = None if piece.light is None else piece.light.word
    raised = piece.raised if piece.kind is Terrain.ZONE else None
    keys = _given(kind=piece.kind, open=piece.open or None, light=light, raised=raised, look=piece.look)
    keys |= _given(id=piece.id, name=piece.name, height=piece.height)
    if piece.kind is Terrain.DOOR:
        force = "never" if piece.force == NEVER_FORCED else piece.force
        keys |= _given(locked=piece.locked if piece.locked or piece.key else None, key=piece.key, force=force)
        keys |= _given(secret=piece.secret or None, known_to=piece.known_to, barred=piece.barred or None)
    return keys | _shape(piece.shape)


def _objective(objective: Objective) -> Values:
    values = _given(**asdict(objective))
    choices = values.pop("one_of")
    return values | {"at": {"one_of": choices}} if choices else values


def _issued(issued: Issued) -> Values:
    return _given(
        kind=issued.gear.name, lit=issued.lit, burns=issued.burns, ammo=issued.ammo, facing=issued.facing or None
    )


def _side(side: Side) -> Values:
    return _given(
        name=side.name,
        deploy=side.deploy and _shape(side.deploy),
        victory=[each.values() for each in side.victory],
        draw=[each.values() for each in side.draw] or None,
        points=[each.values() for each in side.points] or None,
        behaviour=side.behaviour,
        civilians=side.civilians or None,
        allies=side.allies or None,
        spares=side.spares or None,
        budget=side.budget,
        briefing=side.briefing or None,
        models=[_model(each) for each in side.models],
    )


def _model(recruit: Recruit) -> Values:
    gear = list(recruit.gear)
    for natural in recruit.profile.gear:  # its profile brings these
        del gear[max(n for n, each in enumerate(gear) if each.gear.name == natural)]
    looks = _given(base=round(2 * recruit.radius / MM, 9), icon=recruit.icon, arrives=recruit.arrives)
    known_by: Values = {"id": recruit.id, "name": recruit.name, "profile": recruit.profile.name, "at": recruit.at}
    known_by |= {"at": {"one_of": recruit.one_of}} if recruit.one_of else {}
    looks |= _given(hidden=recruit.hidden or None, hidden_in=recruit.hidden_in or None)
    looks |= _given(patrol=recruit.patrol or None, behaviour=recruit.behaviour)
    brought = _given(conditions=dict(recruit.marks) or None, wounds=recruit.wounds, armour=recruit.armour)
    brought |= _given(abilities=recruit.profile.abilities or None)
    brought |= {count.lower(): now for count, now in recruit.counts}
    return known_by | looks | brought | {"gear": [_issued(each) for each in gear]}
