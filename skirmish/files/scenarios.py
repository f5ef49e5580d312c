"""From a scenario file to a Scenario, or to the list of its mistakes."""

import os
from pathlib import Path
from typing import Any

from skirmish.engine.armoury import Armoury
from skirmish.engine.scenario import MM, Issued, Objective, Recruit, Scenario, Side
from skirmish.files import words
from skirmish.files.armoury import add_file, bundled_stock
from skirmish.files.bundled import SCENARIOS
from skirmish.files.document import Keyed
from skirmish.files.mistakes import BadFile, Mistake, quoted, unknown
from skirmish.files.placement import Placed, misplaced
from skirmish.files.reader import Reader
from skirmish.files.schema import (
    CarriedEntry,
    LooseEntry,
    ModelEntry,
    ObjectiveEntry,
    PieceEntry,
    ScenarioFile,
    SideEntry,
)
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.darkest_outcome.settings import HANDS
from skirmish.rules.rulebook import SETTINGS

MOST_SEGMENTS, MOST_MODELS, MOST_LIGHTS = 10_000, 1_000, 2_000
WALLS = "wall", "door", "window", "low-wall"
SETTING_WORDS = {words.word(name): setting for name, setting in SETTINGS.items()}


def load(scenario: str | os.PathLike[str]) -> Scenario:
    """Read a scenario from a path or by its bundled name. Raises BadFile."""
    path = Path(scenario)
    if not os.path.isfile(path) and words.word(scenario) in SCENARIOS:  # noqa: PTH113 - never raises
        path = SCENARIOS[words.word(scenario)]
    if not path.suffix and not os.path.exists(path):  # noqa: PTH110
        cause = "no such file, and an " + unknown("bundled scenario", str(scenario), SCENARIOS)
        raise BadFile([Mistake(str(scenario), None, cause)])
    return _ScenarioReader(path).scenario()


def read_setting(name: str, value: object) -> tuple[str, float | str]:
    if words.word(name) not in SETTING_WORDS:
        raise ValueError(unknown("setting", name.replace("-", "_"), SETTINGS))
    setting = SETTING_WORDS[words.word(name)]
    try:
        return setting.name, words.setting_value(setting, value)
    except ValueError as error:
        raise ValueError(f"{setting.name}: {error}") from None


class _ScenarioReader(Reader):
    def scenario(self) -> Scenario:
        self._refuse_excess()
        self.placed: list[Placed] = []
        self.ids: dict[tuple[str, str], int] = {}
        self.top = top = self.sound_part(ScenarioFile, self.document, {"table": ["1000", "1000"]})
        self.settings, self.armoury = self._settings(), self._armoury()
        terrain = [(entry.piece(), line) for entry, line in self.entries(PieceEntry, self.document.get("terrain"))]
        sides = tuple(self._side(data) for data in self._side_entries())
        lights, objectives = self._lights(), self._objectives()
        carried = sum(bool(each.gear.light) for side in sides for model in side.models for each in model.gear)
        if len(lights) + carried > MOST_LIGHTS:
            self.note(None, f"there are more than the limit of {MOST_LIGHTS:,} lights")
        for line, cause in misplaced(top.table, terrain, self.placed):
            self.note(line, cause)
        self.finish()
        return Scenario(
            name=top.name or self.path.stem,
            table=top.table,
            armoury=self.armoury,
            light=top.light,
            rules=tuple(top.rules),
            settings=self.settings,
            terrain=tuple(piece for piece, _ in terrain),
            lights=lights,
            objectives=objectives,
            sides=sides,
            fog=top.fog,
            visibility=top.visibility,
            briefing=top.briefing,
            ground=top.ground,
        )

    def _refuse_excess(self) -> None:
        """Counted before anything is checked, so that the refusal is quick."""

        def within(data: object, key: str) -> list[Any]:
            return data[key] if isinstance(data, Keyed) and isinstance(data.get(key), list) else []

        pieces = [piece for piece in within(self.document, "terrain") if isinstance(piece, Keyed)]
        walls = [piece for piece in pieces if words.word(str(piece.get("kind"))) in WALLS]
        segments = sum(
            max(len(within(wall, "line")) - 1, len(within(wall, "polygon")), len(within(wall, "rect")), 1)
            for wall in walls
        )
        models = sum(len(within(side, "models")) for side in within(self.document, "sides"))
        for key, count, most, what in (
            ("terrain", segments, MOST_SEGMENTS, "wall segments"),
            ("sides", models, MOST_MODELS, "models"),
            ("lights", len(within(self.document, "lights")), MOST_LIGHTS, "lights"),
        ):
            if count > most:
                self.note(self.document.lines[key], f"there are {count:,} {what}, and the limit is {most:,}")
                self.finish()

    def _settings(self) -> dict[str, float | str]:
        settings = {}
        for typed, value in self.top.settings.items():
            try:
                name, settings[name] = read_setting(typed, value)
            except ValueError as error:
                self.note(self.document["settings"].lines[typed], str(error))
        return settings

    def _armoury(self) -> Armoury:
        stock = bundled_stock()
        for name in self.top.armoury:
            try:
                self.mistakes += add_file(stock, self.path.parent / name).mistakes
            except BadFile as bad:
                raise BadFile(self.mistakes + bad.mistakes) from None
        stock.add(self)
        armoury = stock.armoury()
        self.names["light"] = {name: name for name, gear in armoury.gear.items() if gear.light}
        return armoury

    def _claim(self, kind: str, name: str, line: int) -> None:
        if (kind, name) in self.ids:
            self.note(line, f"the {kind} {quoted(name)} is already used on line {self.ids[kind, name]}")
        self.ids.setdefault((kind, name), line)

    def _side_entries(self) -> list[Keyed]:
        for index, data in enumerate(self.top.sides):
            if not isinstance(data, Keyed):
                self.entry(SideEntry, data, self.document["sides"].lines[index])
        return [data for data in self.top.sides if isinstance(data, Keyed)]

    def _side(self, data: Keyed) -> Side:
        side = self.sound_part(SideEntry, data, {"name": f"on line {data.line}"})
        self._claim("side name", side.name, data.line)
        recruits = [self._recruit(entry, line) for entry, line in self.entries(ModelEntry, data.get("models"))]
        return Side(side.name, tuple(recruit for recruit in recruits if recruit))

    def _recruit(self, entry: ModelEntry, line: int) -> Recruit | None:
        self._claim("id", entry.id, line)
        self.placed.append(Placed(f"the base of {quoted(entry.id)}", line, entry.at, entry.base * MM / 2))
        profile, stock = self.armoury.profiles.get(entry.profile), self.armoury.gear
        if not profile:
            return None  # its own mistake has been noted
        natural = [Issued(stock[name]) for name in profile.gear if name in stock]
        gear = (*(self._issue(each, line) for each in entry.gear if each.kind in stock), *natural)
        needed, hands = (
            sum(each.gear.hands for each in gear if each.lit),
            self.settings.get(HANDS.name, HANDS.default),
        )
        if DARKEST_OUTCOME.name in self.top.rules and needed > int(hands):
            advice = "list a spare as {kind: torch, lit: false}"
            self.note(line, f"{quoted(entry.id)} has {hands} hands but lit lights for {needed}; {advice}")
        name = entry.name or (entry.id.capitalize() if entry.id.islower() else entry.id)
        return Recruit(entry.id, name, profile, entry.at, entry.base * MM / 2, gear, entry.icon or profile.icon)

    def _issue(self, entry: CarriedEntry, line: int) -> Issued:
        gear = self.armoury.gear[entry.kind]
        can_shine = bool(gear.light) and "cracks" not in gear.traits
        if "fixed" in gear.traits:
            self.note(line, f"a {gear.words} cannot be carried; put it under 'lights'")
        elif (entry.lit and not can_shine) or (entry.burns and not gear.light):
            self.note(line, f"a carried {gear.words} cannot be lit")
        return Issued(gear, can_shine and entry.lit is not False, entry.burns)

    def _lights(self) -> tuple[Issued, ...]:
        lights = []
        for entry, line in self.entries(LooseEntry, self.document.get("lights")):
            if entry.id:
                self._claim("light id", entry.id, line)
            self.placed.append(Placed(f"the {entry.kind}", line, entry.at))
            lights.append(Issued(self.armoury.gear[entry.kind], entry.lit, entry.burns, entry.at, entry.id))
        return tuple(lights)

    def _objectives(self) -> tuple[Objective, ...]:
        objectives = []
        for entry, line in self.entries(ObjectiveEntry, self.document.get("objectives")):
            self._claim("objective id", entry.id, line)
            self.placed.append(Placed(f"the objective {quoted(entry.id)}", line, entry.at))
            entry.name = entry.name or f"the {entry.id}"
            objectives.append(Objective(**dict(entry)))
        return tuple(objectives)
