"""The forms for a loose light and for an objective."""

from functools import partial

from skirmish.engine.scenario import Objective
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.vocabulary import choices
from skirmish.render.drawing.style import INK
from skirmish.rules.core.burdens import BURDENS
from skirmish.rules.missions.names import EVERYONE, is_about_that_model
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.hiding import draw_hiding_places
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.options import gear_options
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.things import Ref
from skirmish.ui.edit.tray import where_it_is
from skirmish.ui.edit.where_form import draw_where
from skirmish.ui.forms import spoken
from skirmish.ui.inputs import Option


def draw_light(fields: Fields, ref: Ref) -> None:
    """Its kind and name, whether it burns, and where a beam points."""
    bench = fields.bench
    light = bench.scenario.lights[ref[1]]
    fields.form.heading(spoken(light.gear.name))
    fields.name(ref, light.called if light.id else "")
    kinds = gear_options(bench, lambda gear: gear.light, light.gear.name, partial(bench.put, (*ref, "kind")))
    fields.form.choice("Kind", spoken(light.gear.name), kinds)
    fields.switch("Lit", light.lit, (*ref, "lit"), default=True)
    fields.number("Burns for", light.burns, (*ref, "burns"), none="ever", note="In rounds.")
    if light.gear.is_beam:
        fields.facing(light.facing, (*ref, "facing"))


def draw_objective(fields: Fields, ref: Ref, pointer: Pointer) -> None:
    """What must be done to it, what carrying it does, and where it is."""
    bench = fields.bench
    form = fields.form
    objective = bench.scenario.objectives[ref[1]]

    def put(key: str, value: object) -> None:
        def make(values: Values) -> None:
            entry = entry_at(values, ref)
            entry[key] = value
            _make_consistent(entry, objective, key, bench.scenario.table)

        bench.change(make)

    form.heading("Objective")
    if ref in bench.off_table:
        form.words(where_it_is(bench.scenario, ref), INK)
    fields.name(ref, objective.name)
    fields.icon(objective.icon, (*ref, "icon"))
    note = "The actions that complete it, as in setting a charge."
    fields.number("Work", objective.work or None, partial(put, "work"), none="none", note=note)
    if objective.work:
        rolls = {f"{roll}+": f"{roll}+" for roll in range(2, 7)}
        note = "Each action of work counts only with this roll."
        fields.choice(
            "On a roll of", f"{objective.roll}+" if objective.roll else None, rolls, (*ref, "roll"), "no roll", note
        )
    if not objective.carried_by:
        fields.switch("Must be searched for", objective.search, partial(put, "search"))
    if objective.search or objective.work:
        fields.switch("Needs light", objective.needs_light, partial(put, "needs-light"), note="To search or work.")
    glow = partial(bench.put, (*ref, "glows"))
    lights = gear_options(bench, lambda gear: gear.light, objective.glows or "", glow)
    dull = Option("Nothing", partial(glow, None), chosen=not objective.glows)
    form.choice("Glows like", spoken(objective.glows or "nothing"), [dull, *lights])
    fields.switch("Can be carried", objective.carry, partial(put, "carry"))
    if objective.carry:
        abilities = (name.replace("-", " ") for name in choices(bench.scenario, "ability"))
        burdens = {name: spoken(name) for name in (*BURDENS, *abilities)}
        draw_names(form, "Its bearer", objective.bearer, burdens, lambda names: put("bearer", names or None))
    if objective.search or objective.work or objective.carry:
        who = choices(bench.scenario, "who")
        able = {name: words for name, words in who.items() if name not in EVERYONE and not is_about_that_model(name)}
        note = "Nobody else can search it, work at it or pick it up."
        fields.choice("Only for", objective.only, able, (*ref, "only"), "anyone", note)
    form.heading("At the start")
    if not (objective.hidden_in or objective.carried_by):
        draw_where(fields, ref, pointer)
    if not objective.hidden_in:
        models = {recruit.id: recruit.name for recruit in bench.scenario.recruits.values()}
        fields.choice("Carried by", objective.carried_by, models, partial(put, "carried-by"), "nobody")
    if not objective.carried_by:
        draw_hiding_places(
            fields, ref, objective.hidden_in, lambda entry: _make_consistent(entry, objective, "", bench.scenario.table)
        )


def _make_consistent(entry: Values, was: Objective, changed: str, table: tuple[float, float]) -> None:
    """After one key has changed, takes out those that could no longer do anything."""
    if changed == "carry" and not entry["carry"]:
        entry |= {"bearer": None, "carried-by": None}
    if changed == "carried-by":
        entry |= {"carry": True, "search": None}
    if not entry.get("work"):
        entry["roll"] = None
    if not (entry.get("search") or entry.get("work")):
        entry["needs-light"] = None
    if not (entry.get("at") or entry.get("hidden-in") or entry.get("carried-by")):
        entry["at"] = was.at if was.carried_by else (table[0] / 2, table[1] / 2)
