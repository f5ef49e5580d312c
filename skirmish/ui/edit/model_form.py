"""The form for one model: what it is, what it carries, and what orders it has."""

from functools import partial

import pygame

from skirmish.engine.scenario import MM, Recruit
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.vocabulary import choices
from skirmish.files.typed import words
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CARD, FADED, INK
from skirmish.rules.behaviours.cards import PATROLS, WALKS_ITS_ROUTE
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.light.reasons import why_lit
from skirmish.rules.light.survey import survey
from skirmish.rules.rulebook import CONDITIONS
from skirmish.rules.stealth.alarm import is_sentry
from skirmish.ui.edit.arrival_form import draw_arrival
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.options import draw_behaviour, gear_options, profile_options
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref
from skirmish.ui.edit.tools import ROUTE, SELECT
from skirmish.ui.edit.tray import where_it_is
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Option
from skirmish.ui.widgets import Line


def draw_model(fields: Fields, ref: Ref, pointer: Pointer) -> None:
    """Its stat line and cost come first."""
    bench = fields.bench
    form = fields.form
    recruit = bench.recruit(ref)
    game = bench.game
    form.heading(recruit.name, f"{recruit.bp} BP")
    _stat_line(form, recruit)
    model = game.models[recruit.id]
    if model.on_table:
        form.words(f"{survey(game).grade(model).word.capitalize()}: {why_lit(game, survey(game), model)}.", INK)
    elif ref in bench.off_table:
        form.words(where_it_is(bench.scenario, ref), INK)
    fields.name(ref, recruit.name)
    profiles = profile_options(bench, recruit.profile.name, partial(bench.put, (*ref, "profile")))
    form.choice("Profile", spoken(recruit.profile.name), profiles, recruit.profile.figures)
    sides = [
        Option(s.name, partial(_join, bench, ref, n), chosen=n == ref[1]) for n, s in enumerate(bench.scenario.sides)
    ]
    form.choice("Side", bench.scenario.sides[ref[1]].name, sides)
    _gear(fields, ref)
    _orders(fields, ref, pointer)
    draw_arrival(fields, ref, pointer)
    form.heading("Miniature")
    alike = 1 + sum(
        each.follows == recruit.id and each.profile == recruit.profile for each in bench.scenario.recruits.values()
    )
    fields.number("How many", alike, (*ref, "count"), note="The others stand beside it, and are just the same.")
    fields.icon(recruit.icon, (*ref, "icon"))
    fields.number("Base", round(2 * recruit.radius / MM, 2), (*ref, "base"), 5, mark=" mm")


def _stat_line(form: Form, recruit: Recruit) -> None:
    profile = recruit.profile
    sheet = form.sheet
    stats = {
        "Move": f'{profile.move:g}"',
        "Dex": f"{profile.dexterity}+",
        "Con": str(profile.constitution),
        "Att": str(profile.attacks),
        "Wnd": str(profile.wounds),
        "Res": f"{profile.resolve}+",
    }
    box = form.line(32)
    for cell, (name, figure) in zip(sheet.row(box, len(stats), 2), stats.items(), strict=True):
        pygame.draw.rect(sheet.surface, CARD, cell, 0, sheet.u(3))
        sheet.write(name, Face.PLAIN, 10, FADED, midtop=cell.midtop)
        sheet.write(figure, Face.BOLD, 14, INK, midbottom=cell.midbottom)
    if box.collidepoint(sheet.mouse):
        sheet.note([Line(profile.figures)], box)
    if extras := [*sorted(profile.traits), *profile.gear]:
        form.words(spoken(", ".join(extras)) + ".")


def _join(bench: Bench, ref: Ref, side: int) -> None:
    def make(values: Values) -> None:
        entry = entry_at(values, ref[:-1]).pop(ref[-1])
        if ref in bench.things:  # it may have had no place but its side's deployment zone
            entry.setdefault("at", bench.recruit(ref).at)
        values["sides"][side].setdefault("models", []).append(entry)

    if side != ref[1]:
        bench.change(make, [("sides", side, "models", len(bench.scenario.sides[side].listed))])


def _gear(fields: Fields, ref: Ref) -> None:
    bench = fields.bench
    form = fields.form
    gear = bench.gear_of(ref)

    def face(number: int, degrees: object) -> None:
        bench.set_gear(ref, [each | {"facing": degrees} if n == number else each for n, each in enumerate(gear)])

    form.heading("Gear")
    for n, each in enumerate(gear):
        box = form.line()
        lamp, drop = form.sheet.row(box.inflate(-box.width // 2, 0).move(box.width // 4, 0), 2, 3)
        form.sheet.write(spoken(each["kind"]), Face.PLAIN, 12, INK, box.width // 2, midleft=box.midleft)
        if each["lit"] is not None:
            switch = partial(bench.switch_light, ref, n)
            form.sheet.button("Lit" if each["lit"] else "Unlit", lamp, switch, chosen=each["lit"], size=11)
        form.sheet.button("Drop", drop, partial(bench.set_gear, ref, gear[:n] + gear[n + 1 :]), size=11)
        if bench.scenario.armoury.gear[each["kind"]].is_beam:
            form.scope = f"{ref} {n}"
            fields.facing(each["facing"] or 0, partial(face, n))
    carried = gear_options(
        bench, lambda g: "fixed" not in g.traits, "", lambda kind: bench.set_gear(ref, [*gear, {"kind": kind}])
    )
    form.buttons(("Add gear", partial(form.inputs.offer, "Add gear", carried)))
    own = bench.own_abilities(ref)
    if known := {name: spoken(name) for name in (*choices(bench.scenario, "ability"), *own)}:
        draw_names(form, "Abilities", own, known, lambda names: bench.put((*ref, "abilities"), names or None), "Give")


def _orders(fields: Fields, ref: Ref, pointer: Pointer) -> None:
    bench = fields.bench
    form = fields.form
    recruit = bench.recruit(ref)
    side = bench.scenario.sides[ref[1]]
    marks = dict(recruit.marks)

    def behave(behaviour: str | None) -> None:
        if bench.put((*ref, "behaviour"), behaviour) and behaviour in (PATROLS, WALKS_ITS_ROUTE) and not recruit.patrol:
            pointer.take(ROUTE)

    form.heading("Orders")
    draw_behaviour(form, recruit.behaviour, "As its side" if side.behaviour else "Takes orders", behave)
    if is_sentry(recruit, side) and SENTRY not in marks:
        form.words(f"Its route makes it a sentry. {CONDITIONS[SENTRY]}", INK)
    else:
        form.switch("Sentry", SENTRY in marks, partial(_set_condition, bench, ref, SENTRY), CONDITIONS[SENTRY])
    form.switch("Asleep", ASLEEP in marks, partial(_set_condition, bench, ref, ASLEEP), CONDITIONS[ASLEEP])
    if bench.side_is_hidden(ref[1]):
        form.words("It starts hidden, as all its side does.")
    else:
        fields.switch("Starts hidden", recruit.hidden, (*ref, "hidden"), note="Until an enemy first sees it.")
    if pointer.kit.tool is ROUTE:
        drawing = "Finish the route", partial(pointer.take, SELECT)
    else:
        drawing = "Add to its route" if recruit.patrol else "Draw a route", partial(pointer.take, ROUTE)
    clear = partial(bench.put, (*ref, "patrol"), None) if recruit.patrol else None
    form.buttons(drawing, ("Clear the route", clear))


def _set_condition(bench: Bench, ref: Ref, name: str, on: bool) -> None:
    def make(values: Values) -> None:
        entry = entry_at(values, ref)
        typed = words.with_levels(entry.get("conditions", []))
        assert isinstance(typed, dict)
        kept = [each if str(level) == "1" else f"{each} {level}" for each, level in typed.items()]
        kept = [each for each in kept if words.word(each) != name]
        entry["conditions"] = [*kept, name] if on else kept or None

    bench.change(make)
