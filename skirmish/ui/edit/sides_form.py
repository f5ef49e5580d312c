"""The form for the sides: their names, strength and ways to win."""

from collections.abc import Iterator
from functools import partial

from skirmish.engine.wording import counted
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.scenario.schema import EDGES
from skirmish.render.drawing.style import INK
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.things import Ref
from skirmish.ui.forms import spoken
from skirmish.ui.inputs import Option

COUNTS = {"escape": "Models", "survive": "Rounds", "photograph": "Photographs", "remove": "Enemies"}


def draw_sides(fields: Fields) -> None:
    """Each side with its ways to win, and a button to add sides if there are not two."""
    bench = fields.bench
    form = fields.form
    sides = bench.scenario.sides
    for number, side in enumerate(sides):
        form.scope = f"side {number}"
        form.heading(side.name, f"{sum(model.bp for model in side.models)} Build Points")
        fields.text("Name", side.name, partial(_rename, bench, number))
        form.words(
            f"{counted(len(side.models), 'model')}. It wins if it can defeat the enemy{', or' if side.victory else '.'}"
        )
        for n, victory in enumerate(side.victory):
            form.scope = f"side {number}, way {n}"
            form.words(victory.words(bench.game), INK, 12.5)
            _victory(fields, ("sides", number, "victory", n), victory.values())
        offer = partial(form.inputs.offer, f"{side.name} must", list(_new_ways(bench, number)))
        form.buttons(("Add a way to win", offer))
    if len(sides) < 2:
        form.buttons(("Add the sides", bench.add_sides))


def _rename(bench: Bench, side: int, name: object) -> None:
    def make(values: Values) -> None:
        values["sides"][side]["name"] = name
        for expected in bench.scenario.expect:
            if expected.side == side:
                values["expect"] = expected.words(str(name))

    bench.change(make)


def _new_ways(bench: Bench, side: int) -> Iterator[Option]:
    scenario = bench.scenario
    home = "east" if side else "west"

    def add(way: Values, values: Values) -> None:
        if "retrieve" in way:
            values["objectives"][0]["carry"] = True
        for key in way.keys() & {"light", "douse"}:
            way = {key: [_light_id(bench, values, 0)]}
        values["sides"][side].setdefault("victory", []).append(way)

    first = [each.id for each in scenario.objectives[:1]]
    ways: list[tuple[str, Values, object, str]] = [
        ("Hold an objective", {"hold": first, "rounds": 3}, first, "an objective"),
        ("Carry an objective off", {"retrieve": first, "edge": home}, first, "an objective"),
        ("Escape by an edge", {"escape": 1, "edge": "west" if side else "east"}, True, ""),
        ("Survive", {"survive": 6}, True, ""),
        ("Remove enemies", {"remove": 2}, True, ""),
        ("Take photographs", {"photograph": 2}, True, ""),
        ("Light beacons", {"light": []}, scenario.lights, "a light"),
        ("Put out lights", {"douse": []}, scenario.lights, "a light"),
    ]
    for name, way, possible, needs in ways:
        refuse = partial(setattr, bench, "notice", f"Put {needs} on the table first.")
        yield Option(name, partial(bench.change, partial(add, way)) if possible else refuse)


def _light_id(bench: Bench, values: Values, number: int) -> str:
    """A light gets an id when a way to win first names it."""
    light = bench.scenario.lights[number]
    return light.id or str(values["lights"][number].setdefault("id", bench.new_name(light.gear.name)["id"]))


def _victory(fields: Fields, ref: Ref, typed: Values) -> None:
    bench = fields.bench
    scenario = bench.scenario
    longest = 0

    def name_light(key: str, number: int, on: object) -> None:
        def make(values: Values) -> None:
            name = _light_id(bench, values, number)
            names = [each for each in typed.get(key, ()) if each != name]
            if on:
                names.append(name)
            entry_at(values, ref)[key] = names

        bench.change(make)

    for key, label in COUNTS.items():
        if key in typed:
            fields.number(label, typed[key], (*ref, key))
    for key in ("hold", "retrieve", "light", "douse"):
        named = typed.get(key, ())
        longest = max(longest, len(named))
        if named and key in ("hold", "retrieve"):
            fields.some(named, scenario.objective_names, (*ref, key))
        elif named:
            for n, light in enumerate(scenario.lights):
                where = ", ".join(map(bench.units.figure, light.at or ()))
                fields.switch(f"{spoken(light.gear.name)} at {where}", light.id in named, partial(name_light, key, n))
    if longest > 1:
        fields.number("How many", typed.get("count"), (*ref, "count"), none="all")
    if "hold" in typed:
        fields.number("For rounds", typed["rounds"], (*ref, "rounds"))
    if "edge" in typed or "photograph" in typed:
        needs_edge = "escape" in typed or "retrieve" in typed
        fields.choice("By the edge", typed.get("edge"), EDGES, (*ref, "edge"), none="" if needs_edge else "none")
    fields.form.buttons(
        ("Drop this way", partial(bench.change, lambda values: entry_at(values, ref[:-1]).pop(ref[-1])))
    )
