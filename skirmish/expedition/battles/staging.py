"""An encounter as a scenario: its table, with the party as the road has left it."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from skirmish.engine.armoury import Armoury, Profile
from skirmish.engine.light import Level
from skirmish.engine.scenario import Issued, Recruit, Scenario, Side
from skirmish.engine.state import Model
from skirmish.engine.terrain import Piece, Terrain
from skirmish.expedition.files.itinerary import Leg
from skirmish.expedition.trek import Meeting, Trek
from skirmish.files.scenario.victories import VictoryEntry
from skirmish.geometry.shapes import SLACK, Point, Shape, bearing, towards
from skirmish.rules.core.arrivals import SPIRAL
from skirmish.rules.core.settings import CLOSE, ROUND_LIMIT
from skirmish.rules.road.module import EMPTY_HANDED, PERFECT_SPOT
from skirmish.rules.road.settings import WARNING

PAWNS_A_TORCH = 3
SKIRMISH_ROUNDS = 12
CAMP = 1.7


def battle_seed(trek: Trek) -> int:
    """For the next battle. Each has its own, made from the expedition's."""
    return trek.seed * 1000 + trek.now.battles


def light_of(trek: Trek, meeting: Meeting) -> Level | None:
    """The encounter's own if it has one, or the goal's table's. Otherwise by place, hour and weather."""
    encounter = trek.encounter
    place = trek.place
    weather = trek.now.weather
    assert encounter and encounter.table
    if encounter.entry.light is not None:
        return encounter.entry.light
    if not meeting.table:
        return encounter.table.light
    if isinstance(place, Leg):
        return place.night if meeting.at_night else place.light
    if meeting.at_night:
        return Level.TOTAL_DARKNESS
    return Level.DAYLIGHT if weather and weather.falls == "sunburst" else Level.DUSK


def lights_wanted(trek: Trek) -> dict[str, int]:
    """Torches to light, torches to keep spare, and sunsticks."""
    assert trek.now.meeting
    is_dark = light_of(trek, trek.now.meeting) is not Level.DAYLIGHT
    wanted = math.ceil(len(trek.pawns) / PAWNS_A_TORCH) if is_dark else 0
    lit = 0 if trek.now.meeting.in_camp else min(wanted, trek.has("torches"))
    return {
        "lit": lit,
        "spare": min(wanted, trek.has("torches") - lit),
        "sunsticks": min(wanted, 1, trek.has("sunsticks")),
    }


def stage(trek: Trek) -> Scenario:
    """It changes nothing, so a saved expedition stages the same battle again."""
    meeting = trek.now.meeting
    encounter = trek.encounter
    band = trek.plan.band
    assert meeting and encounter and encounter.table
    table = encounter.table
    armoury = Armoury(**{part: {**each, **vars(band.armoury)[part]} for part, each in vars(table.armoury).items()})
    armoury = replace(armoury, profiles={name: _bare(each) for name, each in armoury.profiles.items()})
    ours, theirs = table.sides
    settings = {**table.settings, **band.settings, **_weather(trek, table)}
    if meeting.table:
        ours, theirs = (replace(side, victory=(), deploy=None) for side in (ours, theirs))
        table = replace(table, objectives=(), light_changes={}).after(table)
        settings = {ROUND_LIMIT.name: SKIRMISH_ROUNDS} | settings
    party = list(_party(trek, armoury, light_of(trek, meeting) is not Level.DAYLIGHT))
    foes = [_restocked(foe, armoury, f"foe {n}") for n, foe in enumerate(encounter.foes or theirs.models, 1)]
    if meeting.in_camp:
        table, party, foes = _in_camp(trek, table, armoury, party, foes)
    else:
        party = _at_their_places(party, ours)
        foes = _at_their_places(foes, theirs)
    placed = _with_room(table, [*party, *foes])
    sides = (
        _side(ours, "Expedition", placed[: len(party)], len(foes)),
        _side(theirs, "Lurkers", placed[len(party) :], len(party)),
    )
    name = f"{trek.plan.name}, day {trek.now.day}"[-120:]
    briefing = encounter.entry.text or table.briefing
    staged = replace(table, armoury=armoury, rules=band.rules, settings=settings, sides=sides, expect=())
    return replace(staged, name=name, briefing=briefing, light=light_of(trek, meeting)).after(table)


def _weather(trek: Trek, table: Scenario) -> dict[str, str]:
    """A sunburst has lifted their spirits already. No weather reaches a table that is underground."""
    weather = trek.now.weather
    if table.light is Level.TOTAL_DARKNESS:
        return {"weather": "clear", "temperature": "mild"}
    if not weather:
        return {}
    return {"weather": weather.falls.replace("sunburst", "clear"), "temperature": weather.temperature}


def _party(trek: Trek, armoury: Armoury, is_dark: bool) -> Iterator[Recruit]:
    lights = lights_wanted(trek)
    band = trek.band
    by_free_hands = sorted(
        trek.pawns, key=lambda each: (each.has("beast"), _hands_in_use(trek, each), each.has("command"))
    )
    for pawn in trek.pawns:
        recruit = trek.plan.band.recruits[pawn.id]
        place = by_free_hands.index(pawn)
        own = [item for item in band.state.carried(pawn) if not item.fault or item.ammo == 0]
        lamp = next((item for item in own if item.gear.shines_in_hand and is_dark), None)
        gear = [Issued(armoury.gear[item.gear.name], item is lamp, ammo=item.ammo) for item in own]
        if place < lights["lit"]:
            gear.append(Issued(armoury.gear["torch"], lit=True))
        if place < lights["spare"]:
            gear.append(Issued(armoury.gear["torch"], lit=False))
        if place < lights["sunsticks"]:
            gear.append(Issued(armoury.gear["sunstick"]))
        yield replace(
            recruit,
            profile=_bare(recruit.profile),
            gear=tuple(gear),
            marks=tuple(pawn.marks.items()),
            counts=tuple(pawn.counts.items()),
            wounds=max(1, pawn.wounds),
            armour=pawn.armour,
        )


def _bare(profile: Profile) -> Profile:
    """A hero has only what the road has left of its kit."""
    is_hero = profile.fact("hero", "")
    return replace(profile, gear=(), facts=(*profile.facts, ("kit", "false"))) if is_hero else profile


def _hands_in_use(trek: Trek, pawn: Model) -> int:
    """By its most awkward item. A light counts as two hands more, so that the torches go to others."""
    carried = [item.gear for item in trek.band.state.carried(pawn)]
    return max((gear.hands + 2 if gear.light else gear.hands for gear in carried), default=0)


def _restocked(foe: Recruit, armoury: Armoury, name: str) -> Recruit:
    """With the expedition's own numbers, and an id that is no pawn's."""
    profile = armoury.profiles[foe.profile.name]
    profile = replace(profile, abilities=tuple(dict.fromkeys([*profile.abilities, *foe.profile.abilities])))
    from_its_profile = 0 if profile.fact("hero", "") else len(foe.profile.gear)
    own = foe.gear[: len(foe.gear) - from_its_profile]
    gear = (
        *(replace(each, gear=armoury.gear[each.gear.name]) for each in own),
        *(Issued(armoury.gear[each]) for each in profile.gear),
    )
    return replace(foe, id=f"({name})", profile=profile, gear=gear)


def _at_their_places(models: list[Recruit], side: Side) -> list[Recruit]:
    return [replace(model, at=side.models[n % len(side.models)].at) for n, model in enumerate(models)]


def _in_camp(
    trek: Trek, table: Scenario, armoury: Armoury, party: list[Recruit], foes: list[Recruit]
) -> tuple[Scenario, list[Recruit], list[Recruit]]:
    """The party lies round a fire, and the foes are at Close range."""
    tonight = trek.now.tonight
    middle = (table.table[0] / 2, table.table[1] / 2)
    (hearth,) = _with_room(table, [replace(party[0], at=towards(table.sides[0].models[0].at, middle, 5))])
    fire = hearth.at
    heading = math.atan2(middle[1] - hearth.at[1], middle[0] - hearth.at[0])
    for n, pawn in enumerate(party):
        marks = [*pawn.marks, *((mark, 1) for mark in (EMPTY_HANDED, PERFECT_SPOT) if f"{mark} {pawn.id}" in tonight)]
        if PERFECT_SPOT in dict(marks):
            at = _perch(table, pawn, fire, heading, trek.band[CLOSE])
        else:
            at = bearing(fire, n * math.tau / len(party), CAMP)
        gear = tuple(replace(each, lit=False) for each in pawn.gear)
        party[n] = replace(pawn, at=at, marks=tuple(marks), gear=gear)
    arrives = trek.band[WARNING] + 1 if "alarms" in tonight else None
    spots = (bearing(fire, heading + 0.45 * (n - (len(foes) - 1) / 2), trek.band[CLOSE]) for n in range(len(foes)))
    foes = [replace(foe, at=spot, arrives=arrives) for foe, spot in zip(foes, spots, strict=True)]
    party = _with_room(table, party)
    hills = [
        Piece(Terrain.ZONE, Shape.circle(*pawn.at, 1.2), raised=True)
        for pawn in party
        if PERFECT_SPOT in dict(pawn.marks)
    ]
    lights = *table.lights, Issued(armoury.gear["campfire"], lit=True, at=fire)
    return replace(table, terrain=(*table.terrain, *hills), lights=lights).after(table), party, foes


def _perch(table: Scenario, pawn: Recruit, fire: Point, heading: float, close: float) -> Point:
    """Off to one side, where no wall hides the ground that the foes will come over."""
    walls = table.battlefield.walls(table.battlefield.open_at_first)
    foes = bearing(fire, heading, close)
    wanted = [bearing(fire, heading + turn, far) for far in (7.5, 5) for turn in (1.7, -1.7, 2.2, -2.2, 1.2, -1.2, 3)]
    spots = [_with_room(table, [replace(pawn, at=spot)])[0].at for spot in wanted]
    return next((at for at in spots if walls.free_run(at, foes, SLACK) >= math.dist(at, foes) - SLACK), spots[0])


def _with_room(table: Scenario, models: list[Recruit]) -> list[Recruit]:
    """Each at its spot, or the nearest that is free."""
    field = table.battlefield
    placed: list[Recruit] = []
    for model in models:
        x, y = (min(max(at, model.radius), side - model.radius) for at, side in zip(model.at, table.table, strict=True))
        spots = np.vstack([SPIRAL, SPIRAL * 8]) + np.array([x, y])
        discs = np.array([(*m.at, m.radius + 0.05) for m in placed]).reshape(-1, 3)
        fits = field.has_room(field.open_at_first, spots, model.radius)
        x, y = spots[(fits & field.areas(Terrain.LOW_WALL).clear_of(spots, model.radius, discs)).argmax()].tolist()
        placed.append(replace(model, at=(x, y)))
    return placed


def _side(side: Side, name: str, models: list[Recruit], enemies: int) -> Side:
    """No way to win asks for more models than there are."""
    has_camera = any("camera" in each.gear.traits for model in models for each in model.gear)
    most = {"escape": len(models), "remove": enemies, "photograph": enemies}
    victories = []
    for victory in side.victory:
        typed = victory.values()
        if has_camera or "photograph" not in typed:
            typed |= {key: min(typed[key], most[key]) for key in most if key in typed}
            victories.append(VictoryEntry.model_construct(**typed).victory())
    return Side(name, tuple(models), tuple(victories), side.deploy)
