"""Lists to choose from that several forms share: profiles, gear and behaviours."""

from collections.abc import Callable
from functools import partial

from skirmish.engine.armoury import Gear
from skirmish.render.drawing.style import INK
from skirmish.rules.behaviours.cards import BEHAVIOURS, TO_CHOOSE_FROM
from skirmish.ui.edit.bench import Bench
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Option


def profile_options(bench: Bench, chosen: str, pick: Callable[[str], object]) -> list[Option]:
    """Every profile in the table's armoury, with its cost."""
    return [
        Option(f"{spoken(name)}, {each.bp} BP", partial(pick, name), each.icon, name == chosen, each.figures)
        for name, each in bench.scenario.armoury.profiles.items()
    ]


def gear_options(
    bench: Bench, fits: Callable[[Gear], object], chosen: str, pick: Callable[[str], object]
) -> list[Option]:
    """The gear in the table's armoury that `fits`, with its figures and cost as a note."""
    glows = [objective.glow for objective in bench.scenario.objectives]  # no file can name these
    return [
        Option(
            spoken(name),
            partial(pick, name),
            gear.icon,
            name == chosen,
            ", ".join(filter(None, [gear.figures, f"{gear.bp} BP"])),
        )
        for name, gear in bench.scenario.armoury.gear.items()
        if fits(gear) and name not in glows
    ]


def draw_behaviour(form: Form, behaviour: str | None, none: str, put: Callable[[str | None], object]) -> None:
    """A choice of them all, and then the card of the one that is chosen."""
    options = [Option(none, partial(put, None), chosen=not behaviour)]
    for name in TO_CHOOSE_FROM:
        options.append(
            Option(spoken(name), partial(put, name), chosen=name == behaviour, note=" ".join(BEHAVIOURS[name].card))
        )
    form.choice("Behaviour", spoken(behaviour) if behaviour else none, options)
    if behaviour:
        lines = BEHAVIOURS[behaviour].card
        numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
        form.words("\n".join(numbered if len(lines) > 1 else lines), INK)
