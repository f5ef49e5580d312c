"""The form for whatever is selected."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from skirmish.geometry.shapes import Shape
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.gestures import size_of
from skirmish.ui.edit.marker_forms import draw_light, draw_objective
from skirmish.ui.edit.model_form import draw_model
from skirmish.ui.edit.piece_form import draw_piece
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref, is_model, is_spot, shifted


def draw_selected(fields: Fields, pointer: Pointer) -> None:
    """The rows for one thing, or what can be done to several. Something must be selected."""
    bench = fields.bench
    form = fields.form
    ref, *others = bench.selected
    form.scope = str(ref)
    if others:
        form.heading(f"{len(bench.selected)} things")
        form.words("Click one of them again to have it alone.")
    elif is_model(ref):
        draw_model(fields, ref, pointer)
    elif ref[0] == "objectives":
        draw_objective(fields, ref, pointer)
    else:
        kinds = {"terrain": draw_piece, "lights": draw_light}
        kinds.get(ref[0], _deployment)(fields, ref)
    if not others and ref in bench.things:
        _place(fields, ref, bench.things[ref])
    if others or not is_spot(ref):
        form.buttons(("Turn left", partial(pointer.turn, -15)), ("Turn right", partial(pointer.turn, 15)))


def _place(fields: Fields, ref: Ref, shape: Shape) -> None:
    bench = fields.bench
    left, top, right, bottom = shape.bounds
    x, y = shape.points[0] if is_spot(ref) else (left, top)

    def setter(make: Callable[[float], Shape]) -> Callable[[object], None]:
        return lambda value: bench.arrange({ref: make(float(str(value)))})

    fields.form.heading("Place", "" if is_spot(ref) else size_of(shape, bench))
    fields.length("From west", x, setter(lambda to: shifted(shape, (to - x, 0))), 0.5)
    fields.length("From north", y, setter(lambda to: shifted(shape, (0, to - y))), 0.5)
    if shape.is_rect:
        fields.length("Width", right - left, setter(lambda to: Shape.rect(left, top, max(0.1, to), bottom - top)), 0.5)
        fields.length("Depth", bottom - top, setter(lambda to: Shape.rect(left, top, right - left, max(0.1, to))), 0.5)
    elif shape.radius and not is_spot(ref):
        fields.length("Across", 2 * shape.radius, setter(lambda to: replace(shape, radius=max(0.1, to / 2))), 0.5)


def _deployment(fields: Fields, ref: Ref) -> None:
    fields.form.heading("Deployment zone")
    fields.form.words(
        f"{fields.bench.scenario.sides[ref[1]].name} may place its models anywhere in it before the game."
    )
