"""The table being edited: what is selected, and every way of changing it. It draws nothing."""

import copy
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from skirmish.engine.game import Game
from skirmish.engine.scenario import Recruit, Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.files.disk.preferences import prefer, preferences
from skirmish.files.editing.drafts import Draft, Values, entry_at
from skirmish.files.editing.references import Known, forget
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import BadFile, Mistake, printable
from skirmish.geometry.shapes import Point, Shape
from skirmish.render.drawing.units import Units
from skirmish.ui.edit.joinery import opening, sealed
from skirmish.ui.edit.naming import known_as, name_of_a_copy, new_name
from skirmish.ui.edit.reading import Reading
from skirmish.ui.edit.things import (
    Ref,
    is_model,
    is_placed,
    piece_values,
    placed_at,
    rearranged,
    reshape,
    shape_values,
)
from skirmish.ui.edit.whereabouts import Placed, route_of, with_points_moved, write_points


def plainly(mistake: Mistake, scenario: Scenario) -> str:
    """For someone who is looking at the table, and not at the file."""

    def named(quoted: re.Match[str]) -> str:
        recruit = scenario.recruits.get(quoted[1])
        return recruit.name if recruit else quoted[0]

    cause = printable(re.sub(r" on line \d+| \(line \d+\)|; list a spare as .*", "", mistake.cause))
    if mistake.mendable:  # the lists of the editor offer the choices
        cause = re.sub(r"unknown (.+?) ('.+?'); .*", r"the mission names \2, but there is no such \1", cause)
    cause = re.sub(r"'([^']+)'", named, cause)
    cause = re.sub(r"^\w+:", lambda key: key[0].replace("_", " "), cause)
    return f"{cause[:1].upper()}{cause[1:]}."


class Bench:
    """A draft with a selection. `notice` is what to tell the user about the last change."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.selected = list[Ref]()
        self.notice = ""
        self.units = Units.CENTIMETRES if preferences().get("units") == "cm" else Units.INCHES
        self.snapping = True
        self._reading = Reading(draft.now)

    @property
    def scenario(self) -> Scenario:
        """As the draft now reads."""
        return self.draft.scenario

    @property
    def game(self) -> Game:
        """The table set up for play, made again only after a change."""
        return self.reading.game

    @property
    def things(self) -> dict[Ref, Shape]:
        """All that can be picked up, with the shape of each."""
        return self.reading.things

    @property
    def off_table(self) -> list[Ref]:
        """What can be selected, but has no spot."""
        return self.reading.off_table

    @property
    def held(self) -> list[Ref]:
        """Those of the selection that are on the table."""
        return [ref for ref in self.selected if ref in self.things]

    @property
    def typed(self) -> Values:
        """The file's own values. They are not to be changed."""
        return self.reading.typed

    @property
    def reading(self) -> Reading:
        """Of the draft as it now is."""
        if self._reading.scenario is not self.scenario:
            self._reading = Reading(self.draft.now)
        return self._reading

    def recruit(self, ref: Ref) -> Recruit:
        """The model at that path."""
        found: Recruit = self.scenario.sides[ref[1]].models[ref[3]]
        return found

    def script(self, ref: Ref) -> Values:
        """The event, or the part of an ability, at that path. It is not to be changed."""
        return self.reading.scripts[ref]

    def own_abilities(self, ref: Ref) -> list[str]:
        """Those that a model is given itself, and not by its profile."""
        typed = words.listed(entry_at(self.typed, ref).get("abilities", []))
        return [words.word(name) for name in typed] if isinstance(typed, list) else []

    def side_is_hidden(self, side: int) -> bool:
        """Whether the file hides all its models at once."""
        return words.truth(self.typed["sides"][side].get("hidden", "no"))

    def flaws_of(self, ref: Ref) -> list[str]:
        """What the reader finds wrong with the entry at that path."""
        line = entry_at(self.typed, ref[:-1]).lines[ref[-1]]
        return [plainly(flaw, self.scenario) for flaw in self.draft.now.flaws if flaw.line == line]

    @property
    def off_the_table(self) -> int:
        """How many pieces of terrain lie wholly beyond an edge."""
        width, depth = self.scenario.table
        boxes = (piece.shape.bounds for piece in self.scenario.terrain)
        return sum(left > width or top > depth or min(right, bottom) < 0 for left, top, right, bottom in boxes)

    def switch_units(self) -> None:
        """Between inches and centimetres. The choice is kept for the next run."""
        self.units = Units.CENTIMETRES if self.units is Units.INCHES else Units.INCHES
        prefer("units", self.units.value)

    def resize(self, axis: int, inches: float) -> None:
        """Over a picture everything stretches with it, so that they still line up. A map keeps its shape."""
        table = self.scenario.table
        picture = self.scenario.picture
        stretch = inches / table[axis]
        keeps_shape = picture and picture.shows_walls
        across = stretch if axis == 0 or keeps_shape else 1
        down = stretch if axis == 1 or keeps_shape else 1

        def make(values: Values) -> None:
            values["table"] = [table[0] * across, table[1] * down]
            if not picture:
                return
            for ref, shape in self.things.items():
                self._move(
                    entry_at(values, ref), ref, shape, lambda at: (at[0] * across, at[1] * down), min(across, down)
                )

        if self.change(make) and picture:
            self._seal_all()
            self.notice = "Everything was stretched with the picture."

    def _move(self, entry: Values, ref: Ref, shape: Shape, move: Callable[[Point], Point], growth: float = 1) -> None:
        """Every point of it, with a model's route."""
        if is_placed(ref):
            write_points(entry, with_points_moved(placed_at(self.scenario, ref), move))
        else:
            reshape(entry, ref, replace(shape, points=tuple(map(move, shape.points)), radius=shape.radius * growth))

    def _seal_all(self) -> None:
        """As part of the last step: rounding may have parted walls that met."""
        if mended := sealed(self.scenario.terrain, self.scenario.table, range(len(self.scenario.terrain))):
            self.arrange({("terrain", n): shape for n, shape in mended.items()})
            self.draft.past.pop()

    def change(self, make: Callable[[Values], object], then_select: Iterable[Ref] | None = None) -> bool:
        """One step, for undoing. If it would spoil the scenario nothing changes, and the notice says why."""
        values = self.draft.values()
        self.notice = ""
        try:
            make(values)
            self.draft.edit(values)
        except BadFile as bad:
            self.notice = plainly(min(bad.mistakes, key=lambda mistake: mistake.mendable), self.scenario)
            return False
        wanted = self.selected if then_select is None else then_select
        self.selected = [ref for ref in wanted if ref in self.things or ref in self.off_table]
        return True

    def add_sides(self) -> bool:
        """As many as make two."""
        sides = [side.name for side in self.scenario.sides]
        added = [{"name": name} for name in ("Threshold", "Lurkers") if name not in sides][: max(0, 2 - len(sides))]
        return self.change(lambda values: values.setdefault("sides", []).extend(added))

    def put(self, path: Ref, value: object) -> bool:
        """None takes the key out."""

        def make(values: Values) -> None:
            for key in path[:-1]:
                values = values[key] if isinstance(key, int) else values.setdefault(key, {})  # type: ignore[index]
            values[path[-1]] = value

        return self.change(make)

    def update(self, path: Ref, keys: Values) -> bool:
        """Several keys of one entry at once. None takes a key out."""
        return self.change(lambda values: entry_at(values, path).update(keys))

    def step(self, way: Callable[[], object]) -> bool:
        """Undo, redo or reload. The selection stays only if nothing came or went."""
        before = {*self.things, *self.off_table}
        stepped = way()
        if {*self.things, *self.off_table} != before:
            self.selected = []
        return bool(stepped)

    def arrange(self, shapes: Mapping[Ref, Shape], degrees: float = 0) -> None:
        """Gives things new shapes, and seals walls that nearly meet. Beams turn by `degrees`."""
        after = rearranged(self.scenario, shapes, degrees)
        mended = sealed(after.terrain, after.table, [ref[1] for ref in shapes if ref[0] == "terrain"])
        walls = {("terrain", n): shape for n, shape in mended.items()}

        def make(values: Values) -> None:
            for ref, shape in {**shapes, **walls}.items():
                entry = entry_at(values, ref)
                if is_placed(ref):
                    write_points(entry, placed_at(after, ref))
                else:
                    reshape(entry, ref, shape)
                if degrees and ref[0] == "lights" and after.lights[ref[1]].gear.is_beam:
                    entry["facing"] = after.lights[ref[1]].facing % 360

        self.change(make)

    def add_terrain(self, pieces: Sequence[Piece], cutting: Mapping[int, Sequence[Shape]] = {}) -> None:
        """`cutting` gives what is left of each wall that they replace a part of."""
        terrain = self.scenario.terrain
        added: list[Piece] = []
        for number, rest in cutting.items():  # the first part that is left keeps the wall's entry
            added += [replace(terrain[number], shape=shape, id=None, name=None) for shape in rest[1:]]
        added += pieces
        numbers = range(len(terrain), len(terrain) + len(added))
        mended = {} if cutting else sealed([*terrain, *added], self.scenario.table, numbers)
        end = numbers.stop - sum(not rest for rest in cutting.values())

        def make(values: Values) -> None:
            entries = values.setdefault("terrain", [])
            for number, piece in zip(numbers, added, strict=True):
                entries.append(piece_values(replace(piece, shape=mended.get(number, piece.shape))))
            for number, rest in cutting.items():
                if rest:
                    reshape(entries[number], ("terrain", number), rest[0])
                else:
                    entries.pop(number)

        self.change(make, [("terrain", n) for n in range(end - len(pieces), end)])

    def add_opening(self, kind: Terrain, a: Point, b: Point) -> None:
        """A door or a window: cut into the wall there, or else standing free from a to b."""
        if found := opening(self.scenario.terrain, a, b):
            gap, wall, rest = found
            self.add_terrain([Piece(kind, gap, height=self.scenario.terrain[wall].height)], {wall: rest})
        elif a != b:
            self.add_terrain([Piece(kind, Shape.line([a, b]))])
        else:
            self.notice = f"Click a wall to put a {kind} in it, or drag to draw one anywhere."

    def add(self, path: Ref, entry: Values) -> None:
        """To the list at that path."""
        number = sum(ref[:-1] == path for ref in (*self.things, *self.off_table))
        self.change(
            lambda values: entry_at(values, path[:-1]).setdefault(path[-1], []).append(entry), [(*path, number)]
        )

    def add_model(self, side: int, profile: str, at: Point) -> None:
        """Armed like the last of its kind on that side."""
        alike = [m for m in self.scenario.sides[side].models if m.profile.name == profile]
        natural = self.scenario.armoury.profiles[profile].gear
        if alike:
            gear = [each.gear.name for each in alike[-1].gear if not each.gear.light]
        else:
            gear = [] if natural else ["revolver"]
        entry = new_name(self.scenario, profile) | {"profile": profile, "at": at}
        self.add(("sides", side, "models"), entry | {"gear": [name for name in gear if name not in natural] or None})

    def set_deployment(self, side: int, shape: Shape) -> None:
        """That side's zone, in place of any that it had. It is then selected."""
        self.change(
            lambda values: values["sides"][side].update(deploy=shape_values(shape)), [("sides", side, "deploy")]
        )

    def set_points(self, ref: Ref, thing: Placed) -> None:
        """Gives a model or an objective that one's spots, and any route."""
        if ref in self.things:
            self.change(lambda values: write_points(entry_at(values, ref), thing))
        else:
            self.put((*ref, "patrol"), route_of(thing) or None)

    def duplicate(self) -> None:
        """Copies the selection a little to the south-east, and selects the copies. Not deployment zones."""
        refs = [ref for ref in self.selected if "deploy" not in ref]
        made = list[Ref]()
        taken = list[str]()
        step = max([1.0, *(2 * self.recruit(ref).radius + 0.25 for ref in refs if is_model(ref))])

        def make(values: Values) -> None:
            for ref in refs:
                entries = entry_at(values, ref[:-1])
                twin = copy.deepcopy(entry_at(values, ref))
                if ref in self.things:
                    self._move(twin, ref, self.things[ref], lambda at: (at[0] + step, at[1] + step))
                if "id" in twin or "name" in twin:
                    twin |= name_of_a_copy(self.scenario, twin, taken)
                    taken.append(twin["id"])
                made.append((*ref[:-1], len(entries)))
                entries.append(twin)

        self.change(make, made)

    def delete(self) -> None:
        """The selection."""
        scenario = self.scenario
        refs = sorted(self.selected, reverse=True)

        def take_out(values: Values) -> None:
            for number, side in enumerate(scenario.sides):
                if ("sides", number, "deploy") in refs:  # its models may have had no other place
                    for n, recruit in enumerate(side.listed):
                        if ("sides", number, "models", n) in self.things:
                            values["sides"][number]["models"][n].setdefault("at", recruit.at)
            for ref in refs:
                del entry_at(values, ref[:-1])[ref[-1]]

        self.delete_named([known_as(scenario, ref) for ref in refs], take_out)

    def delete_named(self, things: list[Known], take_out: Callable[[Values], object]) -> None:
        """Goals, keys and hiding places forget what has gone. An event that names it is left to be mended."""
        were_named = []

        def make(values: Values) -> None:
            were_named.append(forget(values, self.scenario, things))
            take_out(values)

        if self.change(make, []) and any(were_named):
            self.notice = "A goal or something else named it, and has been changed or dropped. Undo brings all back."

    def gear_of(self, ref: Ref) -> list[Values]:
        """A model's own gear, in the long form."""
        model = self.scenario.sides[ref[1]].models[ref[3]]
        own = model.gear[: len(model.gear) - len(model.profile.gear)]
        return [
            {"kind": each.gear.name, "lit": each.lit if each.gear.shines_in_hand else None}
            | {"burns": each.burns, "ammo": each.ammo, "facing": each.facing or None}
            for each in own
        ]

    def set_gear(self, ref: Ref, gear: list[Values]) -> None:
        """From the long form. Each is written as its bare name where that says it all."""
        entries: list[Values | str] = []
        for each in gear:
            lit = None if each.get("lit") else each.get("lit")  # lit is the default, so it goes unwritten
            if lit is False or any(each.get(key) is not None for key in ("burns", "ammo", "facing")):
                entries.append(each | {"lit": lit})
            else:
                entries.append(each["kind"])
        self.put((*ref, "gear"), entries or None)

    def switch_light(self, ref: Ref, carried: int | None = None) -> None:
        """Lights or douses one on the table or, with `carried`, that item of a model's gear."""
        if carried is None:
            self.put((*ref, "lit"), False if self.scenario.lights[ref[1]].lit else None)
        else:
            gear = self.gear_of(ref)
            gear[carried]["lit"] = not gear[carried]["lit"]
            self.set_gear(ref, gear)
