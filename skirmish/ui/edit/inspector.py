"""The form for whatever is selected."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from skirmish.engine.armoury import Gear
from skirmish.engine.battlefield import Piece, Terrain
from skirmish.engine.light import Level
from skirmish.engine.scenario import MM
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.scenario.schema import GROUNDS
from skirmish.geometry.shapes import Shape
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import INK
from skirmish.rules.light.reasons import why_lit
from skirmish.rules.light.survey import survey
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.gestures import size_of
from skirmish.ui.edit.things import Ref, is_model, is_spot, shifted
from skirmish.ui.forms import spoken
from skirmish.ui.inputs import Option

LOOKS = {
    Terrain.FLOOR: GROUNDS,
    Terrain.WALL: ("rock", "planks"),
    Terrain.LOW_WALL: ("grave", "tomb", "fence", "planks"),
    Terrain.FOLIAGE: ("hedge", "crops"),
}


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
    return [
        Option(
            spoken(name),
            partial(pick, name),
            gear.icon,
            name == chosen,
            ", ".join(filter(None, [gear.figures, f"{gear.bp} BP"])),
        )
        for name, gear in bench.scenario.armoury.gear.items()
        if fits(gear)
    ]


def draw_selected(fields: Fields, turn: Callable[[float], None]) -> None:
    """The rows for one thing, or what can be done to several. Something must be selected."""
    bench = fields.bench
    form = fields.form
    if len(bench.selected) > 1:
        form.heading(f"{len(bench.selected)} things")
        form.words("Click one of them again to have it alone.")
    else:
        (ref,) = bench.selected
        kinds = {"terrain": _piece, "lights": _light, "objectives": _objective}
        draw = kinds.get(ref[0], _model if is_model(ref) else _deployment)
        draw(fields, ref)
        _place(fields, ref, bench.things[ref])
    form.line(2)
    if len(bench.selected) > 1 or not is_spot(bench.selected[0]):
        form.buttons(("Turn left", partial(turn, -15)), ("Turn right", partial(turn, 15)))
    form.buttons(("Duplicate", bench.duplicate), ("Delete", bench.delete))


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


def _piece(fields: Fields, ref: Ref) -> None:
    bench = fields.bench
    piece: Piece = bench.scenario.terrain[ref[1]]

    def become(kind: object) -> None:
        light = "total-darkness" if kind == Terrain.ZONE else None
        bench.change(lambda v: entry_at(v, ref).update(kind=kind, light=light, look=None, open=None, raised=None))

    fields.form.heading(spoken(piece.kind))
    fields.choice("Kind", piece.kind, Terrain, become)
    if piece.kind in LOOKS:
        fields.choice("Look", piece.look, LOOKS[piece.kind], (*ref, "look"), "usual")
    if piece.kind is Terrain.DOOR:
        fields.switch("Starts open", piece.open, (*ref, "open"))
    if piece.kind is Terrain.ZONE:
        level = None if piece.light is None else piece.light.word
        fields.choice("Light level", level, (each.word for each in Level), (*ref, "light"), "the table's")
        fields.switch("Raised", piece.raised, (*ref, "raised"), note="It overlooks low walls and foliage.")


def _light(fields: Fields, ref: Ref) -> None:
    bench = fields.bench
    light = bench.scenario.lights[ref[1]]
    fields.form.heading(spoken(light.gear.name))
    kinds = gear_options(bench, lambda gear: gear.light, light.gear.name, partial(bench.put, (*ref, "kind")))
    fields.form.choice("Kind", spoken(light.gear.name), kinds)
    fields.switch("Lit", light.lit, (*ref, "lit"), default=True)
    fields.number("Burns for", light.burns, (*ref, "burns"), none="ever", note="In rounds.")
    if light.gear.is_beam:
        face = partial(bench.put, (*ref, "facing"))
        fields.number(
            "Facing", light.facing, lambda to: face(to % 360 if isinstance(to, float) else to), 15, mark="\u00b0"
        )


def _objective(fields: Fields, ref: Ref) -> None:
    objective = fields.bench.scenario.objectives[ref[1]]
    fields.form.heading("Objective")
    fields.text("Name", objective.name, (*ref, "name"))
    fields.icon(objective.icon, (*ref, "icon"))
    fields.switch("Must be searched for", objective.search, (*ref, "search"))
    fields.switch("Can be carried", objective.carry, (*ref, "carry"))


def _deployment(fields: Fields, ref: Ref) -> None:
    fields.form.heading("Deployment zone")
    fields.form.words(
        f"{fields.bench.scenario.sides[ref[1]].name} may place its models anywhere in it before the game."
    )


def _model(fields: Fields, ref: Ref) -> None:
    bench = fields.bench
    form = fields.form
    sides = bench.scenario.sides
    recruit = sides[ref[1]].models[ref[3]]
    game = bench.game
    gear = bench.gear_of(ref)

    def join(side: int) -> None:
        def make(values: Values) -> None:
            entry = entry_at(values, ref[:-1]).pop(ref[-1]) | {"at": recruit.at}
            values["sides"][side].setdefault("models", []).append(entry)

        number = len(sides[side].listed)
        if side == ref[1]:  # it is counted already
            number -= 1
        bench.change(make, [("sides", side, "models", number)])

    form.heading(recruit.name, f"{recruit.bp} BP")
    model = game.models[recruit.id]
    if model.on_table:
        form.words(f"{survey(game).grade(model).word.capitalize()}: {why_lit(game, survey(game), model)}.", INK)
    fields.text("Name", recruit.name, (*ref, "name"))
    profiles = profile_options(bench, recruit.profile.name, partial(bench.put, (*ref, "profile")))
    form.choice("Profile", spoken(recruit.profile.name), profiles, recruit.profile.figures)
    form.choice(
        "Side", sides[ref[1]].name, [Option(s.name, partial(join, n), chosen=n == ref[1]) for n, s in enumerate(sides)]
    )
    fields.icon(recruit.icon, (*ref, "icon"))
    fields.number("Base", round(2 * recruit.radius / MM, 2), (*ref, "base"), 5, mark=" mm")
    fields.number(
        "Arrives",
        recruit.arrives if isinstance(recruit.arrives, int) else None,
        (*ref, "arrives"),
        none="at once",
        note="The round, for a reinforcement.",
    )
    form.heading("Gear")
    for n, each in enumerate(gear):
        name = spoken(each["kind"])
        box = form.line()
        lamp, drop = form.sheet.row(box.inflate(-box.width // 2, 0).move(box.width // 4, 0), 2, 3)
        form.sheet.write(name, Face.PLAIN, 12, INK, box.width // 2, midleft=box.midleft)
        if each["lit"] is not None:
            switch = partial(bench.switch_light, ref, n)
            form.sheet.button("Lit" if each["lit"] else "Unlit", lamp, switch, chosen=each["lit"], size=11)
        form.sheet.button("Drop", drop, partial(bench.set_gear, ref, gear[:n] + gear[n + 1 :]), size=11)
    carried = gear_options(
        bench, lambda g: "fixed" not in g.traits, "", lambda kind: bench.set_gear(ref, [*gear, {"kind": kind}])
    )
    form.buttons(("Add gear", partial(form.inputs.offer, "Add gear", carried)))
