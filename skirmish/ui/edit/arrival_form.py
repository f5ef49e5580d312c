"""The rows for when a model comes on to the table, and where."""

from dataclasses import replace
from functools import partial

from skirmish.engine.scenario import Arrival, Recruit
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.vocabulary import choices
from skirmish.geometry.shapes import Point
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.ui.chips import DROP, Chip, Look, draw_chips
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.hiding import draw_hiding_places
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref
from skirmish.ui.edit.tools import SPOTS
from skirmish.ui.edit.whereabouts import write_points
from skirmish.ui.inputs import Option

ROLLS = "d3", "d3+1", "d3+2", "d3+3", "d6", "d6+1"
ROUNDS = range(2, 11)
NOTES: dict[int | str | None, str] = {
    Arrival.RANDOM: "From round 2, it rolls each round to come on.",
    Arrival.ALARM: "In its side's first turn after the alarm.",
    Arrival.EVENT: "Only when an event says that it comes on.",
}


def draw_arrival(fields: Fields, ref: Ref, pointer: Pointer) -> None:
    """A model that is hidden in an objective has neither a time nor a place of its own."""
    bench = fields.bench
    recruit = bench.recruit(ref)

    def settle(entry: Values) -> None:
        entry["arrives"] = None
        if not entry["hidden-in"]:
            entry.setdefault("at", recruit.at)

    fields.form.heading("Arrival")
    if not recruit.hidden_in:
        _when(fields, ref, recruit)
        _where(fields, ref, recruit, pointer)
    draw_hiding_places(fields, ref, recruit.hidden_in, settle)


def _when(fields: Fields, ref: Ref, recruit: Recruit) -> None:
    bench = fields.bench

    def arrive(when: object) -> None:
        def make(values: Values) -> None:
            entry = entry_at(values, ref)
            entry["arrives"] = when
            if ref in bench.off_table and when != Arrival.EVENT:
                entry.setdefault("at", recruit.at)

        bench.change(make)

    def option(when: int | str | None, heading: str) -> Option:
        return Option(_said(when), partial(arrive, when), None, when == recruit.arrives, NOTES.get(when, ""), heading)

    options = [
        *(option(when, "When") for when in (None, *NOTES)),
        *(option(when, "In a set round") for when in ROUNDS),
        *(option(when, "In a round that is rolled for") for when in ROLLS),
    ]
    fields.form.choice("Arrives", _said(recruit.arrives), options, typed=arrive)


def _said(arrives: int | str | None) -> str:
    return when_it_comes(arrives).capitalize() if arrives else "At the start"


def _where(fields: Fields, ref: Ref, recruit: Recruit, pointer: Pointer) -> None:
    """Its own spot, or a list of spots and places for the dice to choose among."""
    bench = fields.bench
    places = choices(bench.scenario, "place")
    has_a_spot = ref in bench.things
    listed = list(recruit.one_of or ([recruit.at] if has_a_spot else []))

    def said(choice: Point | str) -> str:
        if isinstance(choice, str):
            return places.get(choice, choice)
        return "its spot" if choice == recruit.at else ", ".join(map(bench.units.figure, choice))

    def option(place: str, heading: str, others: list[Point | str]) -> Option:
        return Option(places[place], partial(_start_among, bench, ref, [*others, place]), heading=heading)

    chips = []
    for number, choice in enumerate(listed):
        rest = listed[:number] + listed[number + 1 :]
        if rest or recruit.one_of or recruit.arrives == Arrival.EVENT:
            chips.append(Chip(f"{said(choice)} {DROP}", partial(_start_among, bench, ref, rest), note="Take it out."))
    if has_a_spot:
        options = [Option("Click more spots on the table", partial(pointer.take, SPOTS), heading="Spots")]
    else:
        options = [Option("A spot on the table", partial(_start_among, bench, ref, [recruit.at]), heading="Spots")]
    options += [option(place, "At a named place instead", []) for place in places]
    if recruit.one_of:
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
        recruit = bench.recruit(ref)
        entry = entry_at(values, ref)
        write_points(entry, replace(recruit, one_of=tuple(among)))
        if not among and recruit.arrives == Arrival.EVENT:
            del entry["at"]

    bench.change(make)
