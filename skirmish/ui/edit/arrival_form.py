"""The rows for when a model comes on to the table, and where."""

from functools import partial

from skirmish.engine.scenario import Arrival, Recruit
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.hiding import draw_hiding_places
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref
from skirmish.ui.edit.where_form import draw_where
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
        draw_where(fields, ref, pointer)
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
