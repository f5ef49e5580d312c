"""The table being edited: what is selected, and every way of changing it. It draws nothing."""

import copy
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from skirmish.engine.battlefield import Piece, Terrain
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.files.disk.preferences import prefer, preferences
from skirmish.files.editing.drafts import Draft, Values, Version, entry_at
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import BadFile, Mistake, printable
from skirmish.geometry.shapes import Point, Shape
from skirmish.render.drawing.units import Units
from skirmish.rules.rulebook import set_up
from skirmish.ui.edit.joinery import opening, sealed
from skirmish.ui.edit.things import (
    Ref,
    is_model,
    piece_values,
    rearranged,
    reshape,
    shape_values,
    shifted,
    things_in,
)


def plainly(mistake: Mistake, scenario: Scenario) -> str:
    """For someone who is looking at the table, and not at the file."""
    cause = printable(re.sub(r" on line \d+| \(line \d+\)|; list a spare as .*", "", mistake.cause))
    cause = re.sub(r"'([^']+)'", lambda id_: m.name if (m := scenario.recruits.get(id_[1])) else id_[0], cause)
    return f"{cause[:1].upper()}{cause[1:]}."


class Bench:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.selected = list[Ref]()
        self.notice = ""
        self.units = Units.CENTIMETRES if preferences().get("units") == "cm" else Units.INCHES
        self.snapping = True
        self._seen: tuple[Version, Game, dict[Ref, Shape]] | None = None

    @property
    def scenario(self) -> Scenario:
        return self.draft.scenario

    @property
    def game(self) -> Game:
        return self._current()[1]

    @property
    def things(self) -> dict[Ref, Shape]:
        return self._current()[2]

    def _current(self) -> tuple[Version, Game, dict[Ref, Shape]]:
        if not self._seen or self._seen[0].scenario is not self.scenario:
            self._seen = self.draft.now, set_up(self.scenario), things_in(self.scenario)
        return self._seen

    @property
    def off_the_table(self) -> int:
        (width, depth) = self.scenario.table
        boxes = (piece.shape.bounds for piece in self.scenario.terrain)
        return sum(left > width or top > depth or min(right, bottom) < 0 for left, top, right, bottom in boxes)

    def switch_units(self) -> None:
        self.units = Units.CENTIMETRES if self.units is Units.INCHES else Units.INCHES
        prefer("units", self.units.value)

    def resize(self, axis: int, inches: float) -> None:
        """Over a picture everything stretches with it, so that they still line up. A map keeps its shape."""
        table, picture = self.scenario.table, self.scenario.picture
        across, down = (inches / table[axis] if n == axis or (picture and picture.shows_walls) else 1 for n in (0, 1))

        def make(values: Values) -> None:
            values["table"] = [table[0] * across, table[1] * down]
            for ref, shape in self.things.items() if picture else ():
                points = tuple((x * across, y * down) for x, y in shape.points)
                reshape(
                    entry_at(values, ref), ref, replace(shape, points=points, radius=shape.radius * min(across, down))
                )

        if self.change(make) and picture:
            self._seal_all()
            self.notice = "Everything was stretched with the picture."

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
        self.selected = [ref for ref in (self.selected if then_select is None else then_select) if ref in self.things]
        return True

    def add_sides(self) -> bool:
        """As many as make two."""
        sides = [side.name for side in self.scenario.sides]
        added = [{"name": name} for name in ("Threshold", "Lurkers") if name not in sides][: 2 - len(sides)]
        return self.change(lambda values: values.setdefault("sides", []).extend(added))

    def put(self, path: Ref, value: object) -> bool:
        """None takes the key out."""

        def make(values: Values) -> None:
            for key in path[:-1]:
                values = values[key] if isinstance(key, int) else values.setdefault(key, {})  # type: ignore[index]
            values[path[-1]] = value

        return self.change(make)

    def step(self, way: Callable[[], object]) -> bool:
        """Undo, redo or reload. The selection stays only if nothing came or went."""
        before = self.things.keys()
        stepped = way()
        self.selected = self.selected if self.things.keys() == before else []
        return bool(stepped)

    def arrange(self, shapes: Mapping[Ref, Shape], degrees: float = 0) -> None:
        after = rearranged(self.scenario, shapes, degrees)
        mended = sealed(after.terrain, after.table, [ref[1] for ref in shapes if ref[0] == "terrain"])

        def make(values: Values) -> None:
            for ref, shape in {**shapes, **{("terrain", n): shape for n, shape in mended.items()}}.items():
                reshape(entry := entry_at(values, ref), ref, shape)
                if degrees and ref[0] == "lights" and after.lights[ref[1]].gear.is_beam:
                    entry["facing"] = after.lights[ref[1]].facing % 360

        self.change(make)

    def add_terrain(self, pieces: Sequence[Piece], cutting: Mapping[int, Sequence[Shape]] = {}) -> None:
        """`cutting` gives what is left of each wall that they replace a part of."""
        terrain = self.scenario.terrain
        added = list(pieces)
        added[:0] = [replace(terrain[n], shape=shape) for n, rest in cutting.items() for shape in rest[1:]]
        numbers = range(len(terrain), len(terrain) + len(added))
        mended = {} if cutting else sealed([*terrain, *added], self.scenario.table, numbers)
        end = numbers.stop - sum(not rest for rest in cutting.values())

        def make(values: Values) -> None:
            entries = values.setdefault("terrain", [])
            entries += [
                piece_values(replace(p, shape=mended.get(n, p.shape))) for n, p in zip(numbers, added, strict=True)
            ]
            for number, rest in cutting.items():
                reshape(entries[number], ("terrain", number), rest[0]) if rest else entries.pop(number)

        self.change(make, [("terrain", n) for n in range(end - len(pieces), end)])

    def add_opening(self, kind: Terrain, a: Point, b: Point) -> None:
        if found := opening(self.scenario.terrain, a, b):
            self.add_terrain([Piece(kind, found[0])], {found[1]: found[2]})
        elif a != b:
            self.add_terrain([Piece(kind, Shape.line([a, b]))])
        else:
            self.notice = f"Click a wall to put a {kind} in it, or drag to draw one anywhere."

    def add(self, path: Ref, entry: Values) -> None:
        """To the list at that path."""
        number = sum(ref[:-1] == path for ref in self.things)
        self.change(
            lambda values: entry_at(values, path[:-1]).setdefault(path[-1], []).append(entry), [(*path, number)]
        )

    def add_model(self, side: int, profile: str, at: Point) -> None:
        """Armed like the last of its kind on that side."""
        alike = [m for m in self.scenario.sides[side].models if m.profile.name == profile]
        natural = self.scenario.armoury.profiles[profile].gear
        gear = (
            [each.gear.name for each in alike[-1].gear if not each.gear.light]
            if alike
            else (["revolver"] if not natural else [])
        )
        entry = self.new_name(profile) | {"profile": profile, "at": at}
        self.add(("sides", side, "models"), entry | {"gear": [name for name in gear if name not in natural] or None})

    def set_deployment(self, side: int, shape: Shape) -> None:
        self.change(
            lambda values: values["sides"][side].update(deploy=shape_values(shape)), [("sides", side, "deploy")]
        )

    def new_name(self, kind: str, taken: Iterable[str] = ()) -> Values:
        scenario = self.scenario
        ids = {*taken, *scenario.recruits, *scenario.objective_names, *(light.id or "" for light in scenario.lights)}
        used = {words.word(each) for each in ids}
        name = next(name for n in count(1) if (name := f"{kind}-{n}") not in used)
        return {"id": name, "name": name.replace("-", " ").capitalize()}

    def duplicate(self) -> None:
        refs = [ref for ref in self.selected if "deploy" not in ref]
        made = list[Ref]()
        taken = list[str]()
        step = max([1.0, *(2 * self.things[ref].radius + 0.25 for ref in refs if is_model(ref))])

        def make(values: Values) -> None:
            for ref in refs:
                entries = entry_at(values, ref[:-1])
                twin = copy.deepcopy(entry_at(values, ref))
                reshape(twin, ref, shifted(self.things[ref], (step, step)))
                if "id" in twin:
                    named = self.new_name(words.word(twin.get("profile") or twin.get("kind") or "objective"), taken)
                    twin |= {"id": named["id"]} if ref[0] == "lights" else named
                    taken.append(named["id"])
                made.append((*ref[:-1], len(entries)))
                entries.append(twin)

        self.change(make, made)

    def delete(self) -> None:
        """Ways to win forget what has gone."""
        scenario = self.scenario
        refs = sorted(self.selected, reverse=True)
        gone = {
            kind: {getattr(scenario, kind)[ref[1]].id for ref in refs if ref[0] == kind}
            for kind in ("objectives", "lights")
        }
        lists = {"retrieve": "objectives", "hold": "objectives", "light": "lights", "douse": "lights"}

        def make(values: Values) -> None:
            for number, side in enumerate(scenario.sides):
                entry = values["sides"][number]
                for n, victory in reversed(list(enumerate(side.victory))):
                    typed = victory.values()
                    count = typed.get("count", 0)
                    named = {key: typed[key] for key in lists if gone[lists[key]] & set(typed.get(key, ()))}
                    left = {
                        key: [name for name in names if name not in gone[lists[key]]] for key, names in named.items()
                    }
                    fewest = min(map(len, left.values()), default=count or 1)
                    entry["victory"][n] |= left | ({"count": fewest} if count > fewest else {})
                    if not fewest:
                        del entry["victory"][n]
                if ("sides", number, "deploy") in refs:  # its models may have had no other place
                    for model, recruit in zip(entry.get("models", ()), side.listed, strict=True):
                        model.setdefault("at", recruit.at)
            for ref in refs:
                del entry_at(values, ref[:-1])[ref[-1]]

        if self.change(make, []) and [s.victory for s in scenario.sides] != [s.victory for s in self.scenario.sides]:
            self.notice = "A way to win named it, and has been changed or dropped. See Sides."

    def gear_of(self, ref: Ref) -> list[Values]:
        """A model's own gear, in the long form."""
        model = self.scenario.sides[ref[1]].models[ref[3]]
        own = model.gear[: len(model.gear) - len(model.profile.gear)]
        return [
            {"kind": each.gear.name, "lit": each.lit if each.gear.shines_in_hand else None, "burns": each.burns}
            for each in own
        ]

    def set_gear(self, ref: Ref, gear: list[Values]) -> None:
        long = [each | {"lit": None if each.get("lit") else each.get("lit")} for each in gear]
        self.put(
            (*ref, "gear"),
            [each if each["lit"] is False or each.get("burns") else each["kind"] for each in long] or None,
        )

    def switch_light(self, ref: Ref, carried: int | None = None) -> None:
        if carried is None:
            self.put((*ref, "lit"), False if self.scenario.lights[ref[1]].lit else None)
        else:
            gear = self.gear_of(ref)
            gear[carried]["lit"] = not gear[carried]["lit"]
            self.set_gear(ref, gear)
