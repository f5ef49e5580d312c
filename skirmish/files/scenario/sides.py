"""Reads a scenario's sides: their models, gear, deployment and ways to win."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from skirmish.engine.armoury import Armoury, Profile
from skirmish.engine.scenario import MM, Arrival, Issued, Objective, Recruit, Side
from skirmish.engine.victories import Points, Victory
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.placement import Ground, Placed
from skirmish.files.scenario.schema import CarriedEntry
from skirmish.files.scenario.side_schema import ModelEntry, SideEntry
from skirmish.files.scenario.victories import PointsEntry, VictoryEntry, with_each_as_one
from skirmish.files.typed.document import Items, Keyed
from skirmish.files.typed.mistakes import quoted
from skirmish.files.typed.reader import Reader
from skirmish.files.typed.words import word
from skirmish.geometry.shapes import Point, Shape
from skirmish.rules.behaviours.cards import WANDERS
from skirmish.rules.rulebook import EVERY_MODULE
from skirmish.rules.torchbearer.conditions import FOR_GOOD
from skirmish.rules.torchbearer.heroes import Hero

ROOM_FOR_A_CROWD = 8  # inches round the first of a `count` of models
COMPANION = 25  # its base, in millimetres


def ids_in(entries: object) -> dict[str, str]:
    """Even of those that are faulty, so that each use of one is not another mistake."""
    listed = entries if isinstance(entries, list) else ()
    return {
        word(each["id"]): each["id"] for each in listed if isinstance(each, Keyed) and isinstance(each.get("id"), str)
    }


def _copies(entry: ModelEntry) -> list[ModelEntry]:
    """For a `count`: the second and the rest, which stand beside the first."""
    copies = []
    for number in range(2, entry.count + 1):
        name = f"{entry.name} {number}" if entry.name else f"{entry.id} {number}".capitalize()
        copies.append(entry.model_copy(update={"id": f"{entry.id}-{number}", "name": name, "at": None, "count": 1}))
    return copies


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
        self.objectives = {objective.id: objective for objective in objectives}
        self.lines: dict[tuple[str, str], int] = {}  # of each side and model, for the checks that come later
        self.aims: list[tuple[Victory, int]] = []  # likewise

    def sides(self) -> tuple[Side, ...]:
        """All that the file lists, each with its heroes' companions. Goals come last, since they can name any model."""
        listed = list(self._as_listed())
        everyone = {model.id for side, _ in listed for model in side.models}
        sides = [self.with_companions(side, everyone) for side, _ in listed]
        models = [model for side in sides for model in side.models]
        by_name = {word(model.name): model.id for model in models}
        typed = {word: name for _, data in listed for word, name in ids_in(data.get("models")).items()}
        self.reader.names["model"] = typed | by_name | {word(model.id): model.id for model in models}
        self.reader.names["side"] = {word(side.name): side.name for side in sides}
        return tuple(self._with_aims(side, data) for side, (_, data) in zip(sides, listed, strict=True))

    def _as_listed(self) -> Iterator[tuple[Side, Keyed]]:
        listed = self.reader.document.get("sides")
        if not isinstance(listed, list):
            return
        for index, data in enumerate(listed):
            if isinstance(data, Keyed):
                yield self._side(data), data
            else:
                self.reader.entry(SideEntry, data, self.reader.document["sides"].lines[index])

    def _side(self, data: Keyed) -> Side:
        reader = self.reader
        side = reader.sound_part(SideEntry, data, {"name": f"on line {data.line}"})
        reader.claim("side name", side.name, data.line)
        self.lines["side", side.name] = data.line
        zone = side.deploy.shape() if side.deploy else None
        if zone and not zone.outline.area:
            reader.note(data.lines["deploy"], "a deployment zone needs an area, not a line")
        entries = list(reader.entries(ModelEntry, data.get("models"), {"profile": "agent"}))
        choices = {entry.id: self._choices(entry, line) for entry, line in entries}
        originals = {copy.id: entry for entry, _ in entries for copy in _copies(entry)}
        entries += [(copy, line) for entry, line in entries for copy in _copies(entry)]
        choices |= {name: choices[original.id] for name, original in originals.items()}
        for entry, line in sorted(entries, key=lambda each: each[0].at is None):
            reader.claim("id", entry.id, line)
            self.lines["model", entry.id] = line
            entry.hidden |= side.hidden
            beside = originals[entry.id].at if entry.id in originals else None
            self._place(entry, line, Shape.circle(*beside, ROOM_FOR_A_CROWD) if beside else zone, choices[entry.id])
        recruits = [
            replace(
                recruit, one_of=choices[entry.id], follows=originals[entry.id].id if entry.id in originals else None
            )
            for entry, line in entries
            if (recruit := self.recruit(entry, line))
        ]
        behaviour = side.behaviour or (WANDERS if side.civilians else None)
        found = Side(side.name, tuple(recruits), deploy=zone, behaviour=behaviour, civilians=side.civilians)
        found = replace(found, allies=side.allies, spares=side.spares, budget=side.budget, briefing=side.briefing)
        if side.budget and found.bp > side.budget:
            over = (
                f"{side.name} costs {found.bp} BP, which is {found.bp - side.budget} over its budget of {side.budget}"
            )
            reader.flaw(data.lines["budget"], over)
        return found

    def _choices(self, entry: ModelEntry, line: int) -> tuple[Point | str, ...]:
        """Take out of `at` any spots or places that the dice are to choose among."""
        if entry.hidden_in:
            if entry.arrives not in (None, Arrival.FOUND):
                self.reader.note(line, "a model that is 'hidden_in' an objective arrives when it is found")
            entry.arrives = Arrival.FOUND.value
        elif entry.arrives == Arrival.FOUND:
            self.reader.flaw(line, "a model that arrives when it is found needs objectives to be 'hidden_in'")
        typed: object = entry.at
        if not isinstance(typed, list):
            return ()
        entry.at = next((each for each in typed if not isinstance(each, str)), None)
        return tuple(typed)

    def _place(self, entry: ModelEntry, line: int, zone: Shape | None, choices: tuple[Point | str, ...]) -> None:
        radius = entry.base * MM / 2
        what = f"the base of {quoted(entry.id)}"
        if not entry.at and (
            choices or entry.arrives == Arrival.FOUND or (entry.arrives == Arrival.EVENT and not zone)
        ):
            zone = self.ground.whole_table  # it needs somewhere to be until it is put in its place
        if zone and not entry.at:
            entry.at = self.ground.room_in(zone, radius)
        if entry.at:
            self.ground.put(Placed(what, line, entry.at, radius, bool(entry.arrives or choices)))
        elif not any(mistake.line == line for mistake in self.reader.mistakes):
            cause = "there is no room for this model in the deployment zone" if zone else "'at' is missing"
            self.reader.note(line, cause)
        for spot in choices:
            if not isinstance(spot, str) and spot != entry.at:
                self.ground.put(Placed(what, line, spot, radius, True))
        for number, spot in enumerate(entry.patrol, 1):
            self.ground.put(Placed(f"point {number} of the route of {quoted(entry.id)}", line, spot))

    def _with_aims(self, side: Side, data: Keyed) -> Side:
        zones = set(self.reader.groups["objective or zone"]) - self.objectives.keys()

        def ways(key: str) -> tuple[Victory, ...]:
            entries = self.reader.entries(VictoryEntry, data.get(key))
            return tuple(self._checked(entry.victory(zones), line, side) for entry, line in entries)

        points = []
        listed = data.get("points")
        for index, each in enumerate(listed) if isinstance(listed, Items) else ():
            typed, counted = with_each_as_one(each)
            if entry := self.reader.entry(PointsEntry, typed, data["points"].lines[index]):
                victory = self._checked(entry.victory(zones), data["points"].lines[index], side)
                points.append(Points(victory, entry.worth, counted))
        if side.behaviour and (data.get("victory") or data.get("draw") or side.deploy):
            self.reader.flaw(data.line, "a side that plays itself has no way to win or draw, and does not deploy")
        allies = self.reader.each_of("side", side.allies, data.lines.get("allies"))
        spares = self.reader.each_of("model", side.spares, data.lines.get("spares"))
        return replace(
            side, victory=ways("victory"), draw=ways("draw"), points=tuple(points), allies=allies, spares=spares
        )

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

    def _checked(self, victory: Victory, line: int, side: Side) -> Victory:
        has_camera = any("camera" in each.gear.traits for recruit in side.models for each in recruit.gear)
        for step in victory.steps:
            if not self.objectives.keys() >= {*step.loot, *step.work, *step.values().get("find", ())}:
                continue  # that objective's own mistake has been noted
            for name in step.loot:
                if not self.objectives[name].carry:
                    self.reader.flaw(line, f"the objective {quoted(name)} cannot be retrieved without 'carry: true'")
            for name in step.work:
                if not self.objectives[name].work:
                    self.reader.flaw(
                        line, f"the objective {quoted(name)} cannot be completed without 'work', as 'work: 2'"
                    )
            for name in step.values().get("find", ()):
                if not (self.objectives[name].search or self.objectives[name].hidden_in):
                    self.reader.flaw(line, f"the objective {quoted(name)} cannot be found without 'search: true'")
            if step.wants_tokens and not has_camera:
                self.reader.flaw(line, "no model of this side has a camera")
            self.aims.append((step, line))
        return victory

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
            hidden=entry.hidden,
            hidden_in=self.reader.each_of("objective", entry.hidden_in, line),
            patrol=tuple(entry.patrol),
            behaviour=entry.behaviour,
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
            advice = ", unless it has the trait 'portable'" if gear.is_beam else ""
            self.reader.note(line, f"a {gear.words} cannot be carried; it belongs with the table's lights{advice}")
        elif (entry.lit and not gear.shines_in_hand) or (entry.burns and not gear.light):
            self.reader.note(line, f"a carried {gear.words} cannot be lit")
        return Issued(
            gear, gear.shines_in_hand and entry.lit is not False, entry.burns, facing=entry.facing, ammo=entry.ammo
        )
