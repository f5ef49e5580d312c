"""Reads a scenario's sides: their models, gear, deployment and ways to win."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from skirmish.engine.armoury import Armoury, Profile
from skirmish.engine.goals import Victory
from skirmish.engine.scenario import MM, Issued, Objective, Recruit, Side
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.placement import Ground, Placed
from skirmish.files.scenario.schema import CarriedEntry, ModelEntry, SideEntry, VictoryEntry
from skirmish.files.scenario.victories import victory_from
from skirmish.files.typed.document import Keyed
from skirmish.files.typed.mistakes import quoted
from skirmish.files.typed.reader import Reader
from skirmish.files.typed.words import word
from skirmish.geometry.shapes import Point, Shape
from skirmish.rules.rulebook import EVERY_MODULE
from skirmish.rules.torchbearer.conditions import FOR_GOOD
from skirmish.rules.torchbearer.heroes import Hero

COMPANION = 25  # its base, in millimetres


class SideReader:
    """Puts each model on the ground as it reads it, and notes mistakes on the scenario's reader."""

    def __init__(
        self, reader: Reader, armoury: Armoury, ground: Ground, objectives: tuple[Objective, ...], hands: int | None
    ) -> None:
        """`hands` is none where the rules do not count them."""
        self.reader = reader
        self.armoury = armoury
        self.ground = ground
        self.hands = hands
        self.portable = {objective.id for objective in objectives if objective.carry}

    def sides(self) -> tuple[Side, ...]:
        """All that the file lists, each with its heroes' companions."""
        sides = list(self._as_listed())
        everyone = {model.id for side in sides for model in side.models}
        return tuple(self.with_companions(side, everyone) for side in sides)

    def _as_listed(self) -> Iterator[Side]:
        listed = self.reader.document.get("sides")
        if not isinstance(listed, list):
            return
        for index, data in enumerate(listed):
            if isinstance(data, Keyed):
                yield self._side(data)
            else:
                self.reader.entry(SideEntry, data, self.reader.document["sides"].lines[index])

    def _side(self, data: Keyed) -> Side:
        reader = self.reader
        side = reader.sound_part(SideEntry, data, {"name": f"on line {data.line}"})
        reader.claim("side name", side.name, data.line)
        zone = side.deploy.shape() if side.deploy else None
        if zone and not zone.outline.area:
            reader.note(data.lines["deploy"], "a deployment zone needs an area, not a line")
        entries = list(reader.entries(ModelEntry, data.get("models"), {"profile": "agent"}))
        for entry, line in sorted(entries, key=lambda each: each[0].at is None):
            reader.claim("id", entry.id, line)
            radius = entry.base * MM / 2
            if zone and not entry.at:
                entry.at = self.ground.room_in(zone, radius)
            if entry.at:
                self.ground.put(Placed(f"the base of {quoted(entry.id)}", line, entry.at, radius, bool(entry.arrives)))
            elif not any(mistake.line == line for mistake in reader.mistakes):
                cause = "there is no room for this model in the deployment zone" if zone else "'at' is missing"
                reader.note(line, cause)
        recruits = [recruit for entry, line in entries if (recruit := self.recruit(entry, line))]
        ways = [
            self._victory(entry, line, recruits) for entry, line in reader.entries(VictoryEntry, data.get("victory"))
        ]
        return Side(side.name, tuple(recruits), tuple(ways), zone)

    def with_companions(self, side: Side, everyone: Container[str]) -> Side:
        """Each hero's hounds stand beside it, unless the file has placed them itself."""
        brought: list[Recruit] = []
        for master in side.models:
            hero = Hero.of(master.profile)
            if not hero:
                continue
            for called, profile in hero.companions.items():
                name = f"{master.id}'s {called}"[-120:]
                if name in everyone:
                    continue
                radius = COMPANION * MM / 2
                at = self.ground.room_in(Shape.circle(*master.at, 4), radius) or master.at
                self.ground.put(Placed(f"the base of {quoted(name)}", 1, at, radius, bool(master.arrives)))
                known_as = f"{master.name}'s {called}"[-120:]
                entry = ModelEntry.model_construct(
                    id=name, name=known_as, profile=profile, at=at, arrives=master.arrives
                )
                if companion := self.recruit(entry, 1):
                    brought.append(replace(companion, follows=master.id))
        return replace(side, models=(*side.models, *brought))

    def _victory(self, entry: VictoryEntry, line: int, recruits: list[Recruit]) -> Victory:
        for name in set(entry.retrieve) - self.portable:
            self.reader.flaw(line, f"the objective {quoted(name)} cannot be retrieved without 'carry: true'")
        has_camera = any("camera" in each.gear.traits for recruit in recruits for each in recruit.gear)
        if entry.photograph and not has_camera:
            self.reader.flaw(line, "no model of this side has a camera")
        return victory_from(dict(entry))

    def recruit(self, entry: ModelEntry, line: int) -> Recruit | None:
        """A model with its profile and gear. None if it has no sound profile, or no place."""
        profile = self.armoury.profiles.get(entry.profile)
        stock = self.armoury.gear
        if not profile or not entry.at:
            return None  # its own mistake has been noted
        profile = replace(profile, abilities=tuple(dict.fromkeys([*profile.abilities, *entry.abilities])))
        natural = [Issued(stock[name]) for name in profile.gear if name in stock]
        gear = (*(self._issue(each, line) for each in entry.gear if each.kind in stock), *natural)
        needed = sum(each.gear.hands for each in gear if each.lit)
        if self.hands and needed > self.hands:
            advice = "list a spare as {kind: torch, lit: false}"
            cause = f"{quoted(entry.id)} has {self.hands} hands but lit lights for {needed}; {advice}"
            self.reader.flaw(line, cause, entry.at)
        name = entry.name or (entry.id.capitalize() if entry.id.islower() else entry.id)
        radius = entry.base * MM / 2
        icon = entry.icon or profile.icon
        counts = ((count, getattr(entry, count.lower())) for module in EVERY_MODULE for count in module.counts)
        marks = self._marks(entry, profile)
        self._check_arms(profile, gear, line, entry.at)
        given = tuple(each for each in counts if each[1] is not None)
        return Recruit(
            entry.id,
            name,
            profile,
            entry.at,
            radius,
            gear,
            icon,
            entry.arrives,
            marks,
            given,
            entry.wounds,
            entry.armour,
        )

    def _marks(self, entry: ModelEntry, profile: Profile) -> tuple[tuple[str, int], ...]:
        """An ability among them is for good, unless it has a number."""
        hero = Hero.of(profile)
        quirks = hero.quirks if hero else ()
        marks = dict.fromkeys((name.replace("-", " ") for name in quirks), 1) | entry.conditions
        return tuple(
            (name, FOR_GOOD if n == 1 and word(name) in self.armoury.abilities else n) for name, n in marks.items()
        )

    def _check_arms(self, profile: Profile, gear: Iterable[Issued], line: int, at: Point) -> None:
        """What a file has made up itself is not restricted."""
        if hero := Hero.of(profile):
            known = bundled_stock(with_heroes=True)
            for issued in gear:
                is_bundled = issued.gear.name in (*known.gear, *known.weapons)
                if is_bundled and (reason := hero.why_not_use(issued.gear)):
                    self.reader.flaw(line, reason, at)

    def _issue(self, entry: CarriedEntry, line: int) -> Issued:
        gear = self.armoury.gear[entry.kind]
        if "fixed" in gear.traits:
            self.reader.note(line, f"a {gear.words} cannot be carried; it belongs with the table's lights")
        elif (entry.lit and not gear.shines_in_hand) or (entry.burns and not gear.light):
            self.reader.note(line, f"a carried {gear.words} cannot be lit")
        return Issued(gear, gear.shines_in_hand and entry.lit is not False, entry.burns, ammo=entry.ammo)
