"""The row for the objectives that a model, or another objective, may be hidden in."""

from collections.abc import Callable, Sequence

from skirmish.files.editing.drafts import Values, entry_at
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.things import Ref


def draw_hiding_places(fields: Fields, ref: Ref, hidden_in: Sequence[str], settle: Callable[[Values], object]) -> None:
    """Each that is chosen must then be searched. `settle` brings the rest of the thing's entry into line."""
    bench = fields.bench

    def hide(names: list[str]) -> None:
        def make(values: Values) -> None:
            for entry, objective in zip(values.get("objectives", ()), bench.scenario.objectives, strict=True):
                if objective.id in names and not objective.search:
                    entry["search"] = True
            entry_at(values, ref)["hidden-in"] = names or None
            settle(entry_at(values, ref))

        bench.change(make)

    places = {
        objective.id: objective.name
        for number, objective in enumerate(bench.scenario.objectives)
        if ("objectives", number) in bench.things and ("objectives", number) != ref
    }
    if places or hidden_in:
        draw_names(fields.form, "Hidden in", hidden_in, places, hide, "Choose")
