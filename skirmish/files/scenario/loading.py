"""From a scenario file to a Scenario, or to the list of its mistakes."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from skirmish.engine.armoury import Ability, Armoury, Gear
from skirmish.engine.light import Level
from skirmish.engine.scenario import Expectation, Issued, Objective, Picture, Scenario, Side
from skirmish.engine.settings import Setting
from skirmish.engine.terrain import Piece
from skirmish.files.bundled import EXPEDITIONS, SCENARIOS
from skirmish.files.disk.pictures import read_picture
from skirmish.files.scenario.abilities import EventEntry, modules_missed
from skirmish.files.scenario.armoury import add_file, bundled_stock
from skirmish.files.scenario.heroes import wants_heroes
from skirmish.files.scenario.missions import MissionChecks
from skirmish.files.scenario.placement import Ground, Placed
from skirmish.files.scenario.schema import LooseEntry, ObjectiveEntry, PieceEntry, ScenarioFile
from skirmish.files.scenario.sides import SideReader, ids_in
from skirmish.files.typed import numbers, words
from skirmish.files.typed.document import Keyed
from skirmish.files.typed.mistakes import BadFile, Mistake, quoted, unknown
from skirmish.files.typed.reader import Reader
from skirmish.rules.core.places import NOT_AREAS
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.darkest_outcome.settings import HANDS
from skirmish.rules.gloom.module import GLOOM
from skirmish.rules.missions.events import plan_of
from skirmish.rules.rulebook import SETTINGS

MOST_SEGMENTS = 10_000
MOST_MODELS = 1_000
MOST_LIGHTS = 2_000
WALLS = "wall", "door", "window", "low-wall"


def load(scenario: str | os.PathLike[str]) -> Scenario:
    """Read a scenario from a path or by its bundled name. Raises BadFile."""
    reader = ScenarioReader(locate(scenario))
    found = reader.scenario()
    reader.finish()
    return found


def locate(scenario: str | os.PathLike[str]) -> Path:
    """The file that a path or a bundled name means. Raises BadFile for an unknown name."""
    path = Path(scenario)
    bundled = SCENARIOS | EXPEDITIONS
    if not os.path.isfile(path) and words.word(scenario) in bundled:  # noqa: PTH113 - never raises
        path = bundled[words.word(scenario)]
    if not path.suffix and not os.path.exists(path):  # noqa: PTH110
        cause = "no such file, and an " + unknown("bundled scenario", str(scenario), bundled)
        if os.path.isfile(f"{path}.yaml"):  # noqa: PTH113
            cause = f"no such file; did you mean {quoted(f'{path.name}.yaml')}?"
        raise BadFile([Mistake(str(scenario), None, cause)])
    return path


def setting_called(name: str) -> Setting[Any]:
    """However its name is typed. Raises ValueError, with the nearest name if there is one."""
    if words.word(name) == "light":
        raise ValueError(
            "the light is not a setting: use --light, or 'skirmish sweep SCENARIO light' to compare levels"
        )
    plain = words.word(name).replace("-", "_")
    if plain not in SETTINGS:
        alike = [each for each in SETTINGS if each.startswith(plain.removesuffix("s"))]
        raise ValueError(unknown("setting", name.replace("-", "_"), alike or SETTINGS))
    return SETTINGS[plain]


def read_setting(name: str, value: object) -> tuple[str, float | str]:
    """Its proper name and its value, from both as they were typed. Raises ValueError."""
    setting = setting_called(name)
    try:
        return setting.name, words.setting_value(setting, value)
    except ValueError as error:
        raise ValueError(f"{setting.name}: {error}") from None


class ScenarioReader(Reader):
    """Reads one scenario file and the armouries that it names, noting every mistake."""

    def scenario(self, pictures: dict[str, bytes] | None = None) -> Scenario:
        """Raises BadFile unless every mistake is mendable. `pictures` holds and gains those read, by name."""
        if "travel" in self.document:
            raise BadFile(
                [Mistake(str(self.path), None, "this is an expedition; use 'skirmish expedition' or 'playtest'")]
            )
        self._refuse_excess()
        self.lines: dict[tuple[str, str], int] = {}  # by the kind of thing and its name
        self.top = top = self.sound_part(ScenarioFile, self.document, {"table": ["1000", "1000"]})
        self.armoury = self.read_armoury(top.armoury)
        picture = self._picture({} if pictures is None else pictures)
        terrain = [(entry.piece(), line) for entry, line in self.entries(PieceEntry, self.document.get("terrain"))]
        self.ground = Ground(top.table, terrain, self.flaw)
        lights = self._lights()
        objectives = self._objectives()
        zones = {piece.id: piece.called for piece, _ in terrain if piece.id and piece.kind not in NOT_AREAS}
        self.names["objective or zone"] = {words.word(name): name for name in zones} | dict(self.names["objective"])
        self.groups["objective or zone"] = zones | dict(self.groups["objective"])
        hands = int(self.settings.get(HANDS.name, HANDS.default)) if DARKEST_OUTCOME.name in top.rules else None
        tracks = {name.replace("-", " "): start for name, start in top.tracks.items()}
        self.names["track"] = {words.word(name): name for name in tracks}
        side_reader = SideReader(self, self.armoury, self.ground, objectives, hands)
        sides = side_reader.sides()
        self.lines |= side_reader.lines
        objectives = tuple(self._with_its_bearer(each, sides) for each in objectives)
        terrain = [(self._with_its_names(piece, line), line) for piece, line in terrain]
        events = self._events()
        carried = sum(bool(each.gear.light) for side in sides for model in side.models for each in model.gear)
        if len(lights) + carried > MOST_LIGHTS:
            self.note(None, f"there are more than the limit of {MOST_LIGHTS:,} lights")
        expect = self._expectation(sides)
        if not all(mistake.mendable for mistake in self.mistakes):
            self.finish()
        scenario = Scenario(
            name=top.name or self.path.stem,
            table=top.table,
            armoury=with_glows(self.armoury, objectives),
            light=Level.DUSK if GLOOM.name in top.rules and "light" not in top.model_fields_set else top.light,
            light_changes=top.light_changes,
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
            picture=picture,
            expect=expect,
            tracks=tracks,
            events=events,
        )
        for cause in modules_missed(scenario):
            self.flaw(self.document.lines.get("abilities") or self.document.lines.get("rules"), cause)
        MissionChecks(self, scenario, self.lines).run(side_reader.aims)
        return scenario

    def _with_its_names(self, piece: Piece, line: int) -> Piece:
        if piece.id:
            self.claim("terrain id", piece.id, line)
        if not (piece.key or piece.known_to):
            return piece
        keys = self.each_of("objective", filter(None, [piece.key]), line)
        sides = self.each_of("side", filter(None, [piece.known_to]), line)
        self.lines |= {("key", key): line for key in keys}
        return replace(piece, key=next(iter(keys), None), known_to=next(iter(sides), None))

    def _with_its_bearer(self, objective: Objective, sides: tuple[Side, ...]) -> Objective:
        line = self.lines["objective", objective.id]
        objective = replace(objective, hidden_in=self.each_of("objective", objective.hidden_in, line))
        bearers = self.each_of("model", filter(None, [objective.carried_by]), line)
        bearer = next((model for side in sides for model in side.models if model.id in bearers), None)
        return replace(objective, at=bearer.at, carried_by=bearer.id) if bearer else replace(objective, carried_by=None)

    def _events(self) -> tuple[Ability, ...]:
        events = []
        for number, (entry, line) in enumerate(self.entries(EventEntry, self.document.get("events")), 1):
            event = entry.event(number)
            self.claim("event name", event.title, line)
            try:
                plan_of(event)
            except ValueError as error:
                self.flaw(line, str(error))
                continue
            self.lines["event", event.name] = line
            events.append(event)
        return tuple(events)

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
        models = sum(_how_many(model) for side in within(self.document, "sides") for model in within(side, "models"))
        for key, count, most, what in (
            ("terrain", segments, MOST_SEGMENTS, "wall segments"),
            ("sides", models, MOST_MODELS, "models"),
            ("lights", len(within(self.document, "lights")), MOST_LIGHTS, "lights"),
        ):
            if count > most:
                self.note(self.document.lines[key], f"there are {count:,} {what}, and the limit is {most:,}")
                self.finish()

    def _expectation(self, sides: tuple[Side, ...]) -> tuple[Expectation, ...]:
        if not self.top.expect:
            return ()
        percent = r"(\d+(?:\.\d+)?) ?%?"
        typed = re.fullmatch(
            rf"(?i)(.+?) (?:wins?|scores?) {percent} ?(?:[-\u2013\u2014]|to) ?{percent}\.?", self.top.expect
        )
        try:
            if not typed or not float(typed[2]) <= float(typed[3]) <= 100:
                example = sides[0].name if sides else "Threshold"
                raise ValueError(f"write it as '{example} wins 40-60%'")
            side = words.choose("side", typed[1], {words.word(side.name): n for n, side in enumerate(sides)})
        except ValueError as error:
            self.flaw(self.document.lines["expect"], f"expect: {error}")
            return ()
        return (Expectation(side, float(typed[2]) / 100, float(typed[3]) / 100),)

    def _picture(self, pictures: dict[str, bytes]) -> Picture | None:
        if not (entry := self.top.picture):
            return None
        try:
            pictures[entry.file] = pictures.get(entry.file) or read_picture(self.path.parent, entry.file)
        except ValueError as error:
            self.flaw(self.document.lines["picture"], f"the picture {quoted(entry.file)} {error}")
            return None
        return Picture(pictures[entry.file], entry.shows_walls)

    def _take_settings(self, reader: Reader) -> None:
        given = reader.document.get("settings")
        if not isinstance(given, Keyed):
            return
        for typed, value in given.items():
            try:
                name, meant = read_setting(typed, value)
                self.settings[name] = meant
            except ValueError as error:
                reader.note(given.lines[typed], str(error))

    def read_armoury(self, files: list[str]) -> Armoury:
        """And the settings."""
        self.settings: dict[str, float | str] = {}
        self.stock = stock = bundled_stock(wants_heroes(self.document))
        for name in files:
            try:
                file = add_file(stock, self.path.parent / name)
                self._take_settings(file)
            except BadFile as bad:
                raise BadFile(self.mistakes + bad.mistakes) from None
            self.mistakes += file.mistakes
        self._take_settings(self)
        stock.add(self)
        armoury = stock.armoury()
        self.names["light"] = {name: name for name, gear in armoury.gear.items() if gear.light}
        return armoury

    def _lights(self) -> tuple[Issued, ...]:
        lights = []
        for entry, line in self.entries(LooseEntry, self.document.get("lights"), {"kind": "torch"}):
            entry.id = entry.id or (entry.name and words.word(entry.name))
            if entry.id:
                self.claim("light id", entry.id, line)
            self.ground.put(Placed("the light", line, entry.at))
            gear = self.armoury.gear[entry.kind]
            lights.append(Issued(gear, entry.lit, entry.burns, entry.at, entry.id, entry.facing, name=entry.name))
        self.names["light id"] = {words.word(each.id): each.id for each in lights if each.id}
        self.groups["light id"] = {each.id: each.called for each in lights if each.id}
        return tuple(lights)

    def _objectives(self) -> tuple[Objective, ...]:
        objectives = []
        for entry, line in self.entries(ObjectiveEntry, self.document.get("objectives")):
            self.claim("objective id", entry.id, line)
            self.lines["objective", entry.id] = line
            typed: Any = entry.at
            choices = tuple(typed) if isinstance(typed, list) else ()
            spots = [spot for spot in choices or [typed] if isinstance(spot, tuple)]
            for spot in () if entry.hidden_in or entry.carried_by else spots:
                self.ground.put(Placed(f"the objective {quoted(entry.id)}", line, spot))
            stand_in = self.ground.room_in(self.ground.whole_table, 0.5) if choices and not spots else None
            entry.at = next(iter(spots), stand_in or (0.0, 0.0))
            entry.carry |= bool(entry.carried_by)
            entry.name = entry.name or f"the {entry.id}"
            objectives.append(Objective(**dict(entry), one_of=choices))
        self.names["objective"] = ids_in(self.document.get("objectives")) | {
            words.word(each.id): each.id for each in objectives
        }
        by_id_alone = dict.fromkeys(self.names["objective"].values(), "")
        self.groups["objective"] = by_id_alone | {each.id: each.name for each in objectives}
        return tuple(objectives)


def _how_many(model: object) -> int:
    try:
        return max(1, numbers.whole(model.get("count", 1))) if isinstance(model, Keyed) else 1
    except ValueError:  # which is told later, with its line
        return 1


def with_glows(armoury: Armoury, objectives: tuple[Objective, ...]) -> Armoury:
    """An objective that glows has a light of its own, which cannot be taken from it or put out."""
    traits = frozenset({"fixed", "unquenchable"})
    glows = {
        each.glow: Gear(each.glow, hands=0, traits=traits, icon=each.icon, light=armoury.gear[each.glows].light)
        for each in objectives
        if each.glows
    }
    return replace(armoury, gear={**armoury.gear, **glows}) if glows else armoury
