"""The scenario's own abilities, and who has them."""

from collections.abc import Callable
from functools import partial
from itertools import count

from skirmish.files.editing import references
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.phrasebook import AFFECTS, NOTHING
from skirmish.files.editing.references import Known
from skirmish.files.editing.scripts import (
    as_written,
    is_lasting,
    kind_under,
    new_ability,
    script_paths,
    why_not_an_ability,
    with_trigger,
)
from skirmish.rules.abilities import triggers
from skirmish.rules.torchbearer.module import TORCHBEARER
from skirmish.rules.torchbearer.pools import RATINGS
from skirmish.ui.chips import Chip, draw_card, draw_chips
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.mission.phrase_rows import Phrases
from skirmish.ui.edit.mission.script_form import ScriptForm
from skirmish.ui.edit.naming import id_for
from skirmish.ui.edit.things import Ref, is_model
from skirmish.ui.forms import spoken
from skirmish.ui.inputs import Option
from skirmish.ui.widgets import Act

MOMENTS = [each for each in triggers.MOMENTS if each not in triggers.OFF_THE_TABLE or each == triggers.ROLLED]
WHENS = {
    "A bonus, which lasts": [*triggers.LASTING, *(each for each in triggers.SHORT_FOR if is_lasting(each))],
    "Something that happens at a moment": MOMENTS,
}
EVERYONES_RATINGS = "Will", "Health", "Nature"


class Abilities(ScriptForm):
    """One with several parts is listed once for each."""

    introduction = (
        "An ability is a house rule that a model has: a bonus to hit from the dark, a flash of powder, a dying curse. "
        "Add one, choose when it works, build the rest from lists of phrases, and give it to a model."
    )

    def listed(self) -> list[Ref]:
        return [path for path in script_paths(self.bench.typed) if path[0] == "abilities"]

    def _sentence(self, ref: Ref) -> str:
        ability = self.bench.scenario.armoury.abilities[ref[1]]
        return (ability, *ability.also)[ref[2] if len(ref) > 2 else 0].sentence

    def draw_list(self, fields: Fields) -> None:
        for ref in self.listed():
            is_faulty = bool(self.bench.flaws_of(ref[:2]))
            choose = partial(self.choose, ref)
            draw_card(fields.form, self._sentence(ref), choose, spoken(ref[1]), ref == self.chosen, is_faulty)
        fields.form.buttons(("Add an ability", self._offer_whens(fields, self._add)))

    def _offer_whens(self, fields: Fields, put: Callable[[str], object]) -> Act:
        options = [Option(when, partial(put, when), heading=name) for name, whens in WHENS.items() for when in whens]
        return partial(fields.form.inputs.offer, "It works when", options)

    def _add(self, when: str) -> None:
        taken = self.bench.scenario.armoury.abilities
        name = next(each for each in (f"ability-{n}" for n in count(1)) if each not in taken)
        script = as_written(new_ability(when))
        self.add(lambda values: values.setdefault("abilities", {}).update({name: script}), ("abilities", name))

    def phrases(self, fields: Fields, key: str) -> Phrases:
        def why_not(text: str) -> str | None:
            trial = {"table": {"1": [text]}, "roll": None} if key == "table" else {key: [text]}
            return why_not_an_ability(self.chosen[1], self.script | trial)

        return Phrases(fields.form, self.bench, kind_under(self.chosen, self.script, key), True, why_not)

    def draw_chosen(self, fields: Fields) -> None:
        form = fields.form
        script = self.script
        lasts = is_lasting(script["when"])
        draw_card(form, self._sentence(self.chosen), None)
        self.draw_flaws(fields, self.chosen[:2])
        form.text("Name", spoken(self.chosen[1]), self._rename)
        self._draw_owners(fields)
        draw_chips(form, "When", [Chip(script["when"], self._offer_whens(fields, self._set_when))])
        self.draw_phrases(fields, "if", "If", "Add a condition")
        whom = Phrases(
            form, self.bench, AFFECTS, why_not=lambda text: why_not_an_ability("", script | {"affects": text})
        )
        whom.draw_one("It affects", script.get("affects", "me"), partial(self.put, "affects"), None)
        self.draw_limit(fields)
        form.heading("What it does")
        if not lasts:
            ratings = RATINGS if TORCHBEARER.name in self.bench.scenario.rules else EVERYONES_RATINGS
            tests = [f"{rating} Ob {obstacle}" for rating in ratings for obstacle in (1, 2, 3)]
            self.draw_choice(fields, "Test", "test", tests, "no test", typed=True)
        self.draw_phrases(fields, "then", "Then", "Add a bonus" if lasts else "Add an effect")
        if not lasts:
            self.draw_table(fields)
        if script.get("test"):
            self.draw_phrases(fields, "else", "On a failure", "Add an effect of failing")
        self.draw_phrases(fields, "cost", "At a cost", "Add a cost")
        form.line(4)
        deletes = "Delete this part" if len(self._parts(self.bench.typed)) > 1 else "Delete this ability"
        form.buttons(("Add another part to it", self._offer_whens(fields, self._add_part)), (deletes, self._delete))

    def _draw_owners(self, fields: Fields) -> None:
        bench = self.bench
        refs = {bench.recruit(ref).id: ref for ref in (*bench.things, *bench.off_table) if is_model(ref)}
        owners = [name for name, ref in refs.items() if self.chosen[1] in bench.own_abilities(ref)]

        def give(names: list[str]) -> None:
            def make(values: Values) -> None:
                for name in set(names) ^ set(owners):
                    others = [each for each in bench.own_abilities(refs[name]) if each != self.chosen[1]]
                    entry_at(values, refs[name])["abilities"] = (
                        [*others, self.chosen[1]] if name in names else others or None
                    )

            bench.change(make)

        if refs:
            known = {name: bench.recruit(ref).name for name, ref in refs.items()}
            draw_names(fields.form, "Who has it", owners, known, give, "Give it to a model")

    def _set_when(self, when: str) -> None:
        """It keeps as much as still makes sense under the new trigger."""
        old = as_written(self.script | {"when": when})
        kept = with_trigger(self.script, when)
        has_lost = any(value not in (NOTHING, as_written(kept).get(key)) for key, value in old.items())

        def change(script: Values) -> None:
            script.clear()
            script.update(kept)

        if self.edit(change) and has_lost:
            self.bench.notice = f"What did not suit '{when}' has been taken out. Undo brings it back."

    def _parts(self, values: Values) -> list[Values]:
        typed = values["abilities"][self.chosen[1]]
        return typed if isinstance(typed, list) else [typed]

    def _add_part(self, when: str) -> None:
        name = self.chosen[1]
        parts = [*self._parts(self.bench.draft.values()), as_written(new_ability(when))]
        self.add(lambda values: values["abilities"].update({name: parts}), ("abilities", name, len(parts) - 1))

    def _rename(self, typed: str) -> None:
        bench = self.bench
        old = self.chosen[1]
        name = id_for(typed)

        def make(values: Values) -> None:
            references.rename(values, bench.scenario, Known(references.ABILITY, (old,)), name)
            values["abilities"] = {name if each == old else each: parts for each, parts in values["abilities"].items()}

        if name in bench.scenario.armoury.abilities and name != old:
            bench.notice = f"There is already an ability called {spoken(name)}."
        elif name:
            self.add(make, ("abilities", name, *self.chosen[2:]))

    def _delete(self) -> None:
        bench = self.bench
        name = self.chosen[1]

        def make(values: Values) -> None:
            if len(self._parts(values)) > 1:
                del values["abilities"][name][self.chosen[2]]
            else:
                references.forget(values, bench.scenario, [Known(references.ABILITY, (name,))])
                del values["abilities"][name]
                values["abilities"] = values["abilities"] or None

        if not bench.change(make):
            bench.notice = f"Something else still needs {spoken(name)}, so change that first. {bench.notice}"
