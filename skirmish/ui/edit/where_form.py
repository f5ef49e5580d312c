"""The row for where a model or an objective starts."""

from dataclasses import replace
from functools import partial

from skirmish.engine.scenario import Arrival, Recruit
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.vocabulary import choices
from skirmish.geometry.shapes import Point
from skirmish.ui.chips import DROP, Chip, Look, draw_chips
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref, placed_at
from skirmish.ui.edit.tools import SPOTS
from skirmish.ui.edit.whereabouts import Placed, write_points
from skirmish.ui.inputs import Option


def draw_where(fields: Fields, ref: Ref, pointer: Pointer) -> None:
    """Its own spot, or a list of spots and places for the dice to choose among."""
    bench = fields.bench
    thing = placed_at(bench.scenario, ref)
    places = {name: words for name, words in choices(bench.scenario, "place").items() if name != thing.id}
    has_a_spot = ref in bench.things
    listed = list(thing.one_of or ([thing.at] if has_a_spot else []))

    def said(choice: Point | str) -> str:
        if isinstance(choice, str):
            return places.get(choice, choice)
        return "its spot" if choice == thing.at else ", ".join(map(bench.units.figure, choice))

    def option(place: str, heading: str, others: list[Point | str]) -> Option:
        return Option(places[place], partial(_start_among, bench, ref, [*others, place]), heading=heading)

    chips = []
    for number, choice in enumerate(listed):
        rest = listed[:number] + listed[number + 1 :]
        if rest or thing.one_of or _comes_by_an_event(thing):
            chips.append(Chip(f"{said(choice)} {DROP}", partial(_start_among, bench, ref, rest), note="Take it out."))
    if has_a_spot:
        options = [Option("Click more spots on the table", partial(pointer.take, SPOTS), heading="Spots")]
    else:
        options = [Option("A spot on the table", partial(_start_among, bench, ref, [thing.at]), heading="Spots")]
    options += [option(place, "At a named place instead", []) for place in places]
    if thing.one_of:
        options += [option(place, "Or at one of these too", listed) for place in places if place not in listed]
    opens = partial(fields.form.inputs.offer, "Where it starts", options)
    if chips:
        chips.append(Chip("Change\u2026", opens, Look.ADD))
    else:
        chips.append(Chip("At its spot" if has_a_spot else "As the event says", opens))
    draw_chips(fields.form, "At one of" if len(listed) > 1 else "Where", chips)


def _start_among(bench: Bench, ref: Ref, among: list[Point | str]) -> None:
    """With nothing left it stands on the table, unless an event is to say where."""

    def make(values: Values) -> None:
        thing = placed_at(bench.scenario, ref)
        entry = entry_at(values, ref)
        write_points(entry, replace(thing, one_of=tuple(among)))
        if not among and _comes_by_an_event(thing):
            del entry["at"]

    bench.change(make)


def _comes_by_an_event(thing: Placed) -> bool:
    return isinstance(thing, Recruit) and thing.arrives == Arrival.EVENT
