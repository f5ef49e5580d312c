"""From an expedition's file to its Itinerary, or to the list of its mistakes."""

import os
from collections.abc import Iterator
from contextlib import suppress

from skirmish.engine.light import Level
from skirmish.engine.scenario import Recruit, Scenario, Side
from skirmish.expedition.files.itinerary import (
    HEXCRAWL,
    JOURNEY,
    SHOPS,
    Encounter,
    EncounterEntry,
    ExpeditionFile,
    GoalEntry,
    Hex,
    Itinerary,
    Journey,
    Land,
    Leg,
    March,
    PawnEntry,
)
from skirmish.expedition.hexcrawl.hexes import way_between
from skirmish.files.bundled import SCENARIOS
from skirmish.files.scenario.abilities import modules_missed
from skirmish.files.scenario.loading import ScenarioReader, load, locate
from skirmish.files.scenario.placement import Ground
from skirmish.files.scenario.side_schema import ModelEntry
from skirmish.files.scenario.sides import SideReader
from skirmish.files.typed import words
from skirmish.files.typed.document import Keyed, read_bytes, read_document
from skirmish.files.typed.mistakes import BadFile, quoted, unknown
from skirmish.rules.darkest_outcome.settings import HANDS
from skirmish.rules.gloom.module import GLOOM
from skirmish.rules.missions.module import is_a_mission
from skirmish.rules.torchbearer.module import TORCHBEARER

BARE_TABLE = (300.0, 30.0)
MOST_HEXES = 40  # across or down


def is_expedition(name: str | os.PathLike[str]) -> bool:
    """A file that cannot be read is left for the scenario's reader to explain."""
    with suppress(BadFile):
        path = locate(name)
        data = read_bytes(path)
        return any(key.encode() in data.lower() and key in read_document(path, data)[0] for key in ("travel", "party"))
    return False


def load_expedition(name: str | os.PathLike[str]) -> Itinerary:
    """From a path or a bundled name. Raises BadFile."""
    return ExpeditionReader(locate(name)).plan()


class ExpeditionReader(ScenarioReader):
    """Reads one expedition's file, and the scenarios that it names, noting each mistake on the way."""

    def plan(self, tables: dict[str, Scenario] | None = None) -> Itinerary:
        """With `tables`, it opens no other scenario."""
        document = self.document
        self.tables = tables or {}
        self._may_open = tables is None
        if "travel" not in document:
            self.note(None, "'travel' is missing: an expedition is a long-mission, a hexcrawl or a journey")
            self.finish()
        top = self.sound_part(
            ExpeditionFile,
            document,
            {"travel": HEXCRAWL if "map" in document else "long-mission", "party": [""], "goal": ""},
        )
        self.armoury = self.read_armoury(top.armoury)
        self._sides = SideReader(
            self, self.armoury, Ground(BARE_TABLE, [], self.flaw), (), int(self.settings.get(HANDS.name, 2))
        )
        self.names["encounter table"] = {name: name for name in top.encounters}
        pawns = list(self._party(top.travel))
        encounters = {
            name: tuple(self._encounter(*each) for each in self.entries(EncounterEntry, document["encounters"][name]))
            for name in top.encounters
        }
        is_crawl = top.travel == HEXCRAWL
        goal = "goal" in document and self.entry(GoalEntry, document["goal"], document.lines["goal"])
        belongs = {"map": is_crawl, "legend": is_crawl, "route": not is_crawl, "season": top.travel == JOURNEY}
        for key in {"map", "legend", "route", "season"} & document.keys():
            if not belongs[key]:
                self.note(document.lines[key], f"'{key}' does not belong to a {top.travel}")
        route = () if is_crawl else self._route(top)
        lands = self._lands(top) if is_crawl else {}
        found = self._encounter(goal, document.lines["goal"]) if goal else None
        if self.mistakes or not goal or not found:
            raise BadFile(self.mistakes)
        modules = list(top.rules)
        if is_crawl:
            modules.append(GLOOM.name)
        if top.travel == JOURNEY:
            modules.append(TORCHBEARER.name)
        rules = tuple(dict.fromkeys(modules))
        name = top.name or self.path.stem
        roles = {recruit.id: role for recruit, role in pawns}
        party = self._sides.with_companions(Side("The party", tuple(recruit for recruit, _ in pawns)), roles)
        sides = (party, Side("Nobody", ()))
        roles = {each.id: roles.get(each.id, "anyone") for each in party.models}
        band = Scenario(
            name, BARE_TABLE, self.armoury, Level.DAYLIGHT, rules=rules, settings=self.settings, sides=sides
        )
        country = route, lands, encounters, found, goal.prize
        plan = Itinerary(
            name, top.briefing, top.travel, top.home, band, roles, top.budget, top.outfit, *country, document
        )
        self._check_outfit(plan)
        for cause in modules_missed(band):
            self.note(document.lines.get("abilities"), cause)
        self.finish()
        return plan

    def _party(self, travel: str) -> Iterator[tuple[Recruit, str]]:
        for number, (entry, line) in enumerate(self.entries(PawnEntry, self.document.get("party"))):
            self.claim("id", entry.id, line)
            if entry.at or entry.arrives:
                self.note(line, "a pawn has no 'at' or 'arrives': each battle places it")
            if entry.hidden or entry.hidden_in or entry.patrol or entry.behaviour or entry.count > 1:
                self.note(line, "a pawn has no 'count', 'patrol' or 'behaviour', and is not hidden")
            entry.at = 12.0 + 22 * number, 15.0
            if any(each.kind in ("torch", "sunstick") for each in entry.gear):
                self.note(line, "torches and sunsticks are stores, not a pawn's gear; list them under 'outfit'")
            if recruit := self._sides.recruit(entry, line):
                if travel == JOURNEY and (entry.role != "anyone" or not recruit.profile.fact("hero", "")):
                    self.note(line, "everyone on a journey is a hero, with no 'role': try 'profile: crusader'")
                yield recruit, entry.role

    def _encounter(self, entry: EncounterEntry, line: int) -> Encounter:
        foes: list[Recruit] = []
        for foe in entry.foes:
            for number in range(1, foe.count + 1):
                name = foe.name or foe.profile.replace("-", " ").capitalize()
                if foe.count > 1:
                    name += f" {number}"
                model = ModelEntry.model_construct(
                    id=f"foe {len(foes) + 1}", name=name, profile=foe.profile, at=(1, 1), gear=foe.gear
                )
                if recruit := self._sides.recruit(model, line):
                    foes.append(recruit)
        return Encounter(entry, self._table(entry.scenario, line) if entry.scenario else None, tuple(foes))

    def _table(self, name: str, line: int) -> Scenario | None:
        if name not in self.tables:
            path = self.path.parent / (name if "." in name else f"{name}.yaml")
            if not self._may_open or not (os.path.isfile(path) or words.word(name) in SCENARIOS):  # noqa: PTH113
                self.note(line, "no such file beside this one, and an " + unknown("bundled scenario", name, SCENARIOS))
                return None
            try:
                self.tables[name] = load(path if os.path.isfile(path) else SCENARIOS[words.word(name)])  # noqa: PTH113
            except BadFile as bad:
                self.mistakes += bad.mistakes
                return None
        if reason := self.tables[name].unplayable or _needs_its_own_models(self.tables[name]):
            self.note(line, f"{quoted(name)} cannot be fought on. {reason}")
        return self.tables[name]

    def _route(self, top: ExpeditionFile) -> tuple[Leg, ...]:
        if not (typed := self.document.get("route")):
            self.note(None, f"a {top.travel} needs a 'route'")
        if top.travel != JOURNEY:
            return tuple(leg for leg, _ in self.entries(March, typed))
        legs = (leg for leg, _ in self.entries(Journey, typed))
        return tuple(leg.model_copy(update={"season": leg.season or top.season}) for leg in legs)

    def _lands(self, top: ExpeditionFile) -> dict[Hex, Land]:
        typed = self.document.get("legend")
        line = self.document.lines.get("map")
        kinds: dict[str, Land | None] = {}
        if isinstance(typed, Keyed):
            kinds = {key: self.entry(Land, data, typed.lines[key]) for key, data in typed.items()}
        rows = [row.split() for row in top.map if row]
        if not rows or max(len(rows), *map(len, rows)) > MOST_HEXES:
            self.note(line, f"a hexcrawl needs a 'map', of no more than {MOST_HEXES} rows of {MOST_HEXES}")
            return {}
        signs: dict[Hex, str] = {}
        for number, row in enumerate(rows):
            for column, sign in enumerate(row):
                signs[column, number] = words.word(sign)
        for sign in sorted(set(signs.values()) - kinds.keys()):
            self.note(line, unknown("sign", sign, kinds) + " (put a space between hexes)")
        lands = {at: land for at, sign in signs.items() if (land := kinds.get(sign))}
        if len(lands) == len(signs):
            for key in ("town", "goal"):
                if sum(getattr(land, key) for land in lands.values()) != 1:
                    self.note(line, f"the map needs exactly one hex with '{key}: true'")
        return lands

    def _check_outfit(self, plan: Itinerary) -> None:
        line = self.document.lines.get("outfit")
        for store in plan.outfit.keys() - SHOPS[plan.travel].keys():
            self.note(line, f"outfit: {quoted(store)} is not sold for a {plan.travel}")
        cost = sum(plan.shop[store]["price"] * count for store, count in plan.outfit.items() if store in plan.shop)
        if cost > plan.purse:
            self.note(line, f"outfit: that costs {cost} gp, and the party has {plan.purse}")
        if plan.lands and len(way_between(plan, plan.hex_with("town"), plan.hex_with("goal"))) < 2:
            self.note(self.document.lines["map"], "there is no way from the town to the goal, or they are one hex")


def _needs_its_own_models(table: Scenario) -> str | None:
    """An expedition puts its own party and foes on a table, in place of the models that a mission is written about."""
    ways = [aim for side in table.sides for aim in side.aims]
    has_terms = any(way.then or way.named_models or way.places or "if" in way.values() for way in ways)
    has_more = len(table.sides) > 2 or any(side.points or side.draw or side.spares for side in table.sides)
    has_secrets = any(each.hidden or each.hidden_in or each.one_of for each in table.recruits.values())
    if has_terms or has_more or has_secrets or is_a_mission(table) or any(each.carried_by for each in table.objectives):
        return "It is a mission written for its own models, and an expedition brings others."
    return None
