"""A form row for several names, each of which can be taken out, with a list from which to add more."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from skirmish.ui.chips import DROP, Chip, Look, draw_chips
from skirmish.ui.forms import Form
from skirmish.ui.inputs import Option
from skirmish.ui.widgets import Act

ALL = "All of these"


def draw_names(
    form: Form,
    label: str,
    chosen: Sequence[str],
    known: Mapping[str, str],
    put: Callable[[list[str]], object],
    adds: str = "Add",
    drop: Act | None = None,
) -> None:
    """`known` has the words for each name that could be chosen. `put` is given the whole new list."""
    chips = [
        Chip(
            f"{known.get(name, name)} {DROP}",
            partial(put, [each for each in chosen if each != name]),
            note="Click to take it out.",
        )
        for name in chosen
    ]
    others = [name for name in known if name not in chosen]
    options = [Option(known[name], partial(put, [*chosen, name])) for name in others]
    if len(others) > 2:
        options.append(Option(ALL, partial(put, [*chosen, *others])))
    if options:
        chips.append(Chip(f"{adds}\u2026", partial(form.inputs.offer, label, options), Look.ADD))
    draw_chips(form, label, chips, drop)
