"""The scenario's events: when this, if that, then the other."""

from collections.abc import Callable
from functools import partial

from skirmish.files.editing import references
from skirmish.files.editing.drafts import Values
from skirmish.files.editing.phrasebook import TRIGGER
from skirmish.files.editing.references import Known
from skirmish.files.editing.scripts import as_written, event_sentence, kind_under
from skirmish.files.editing.wordings import triggers_of
from skirmish.rules.missions.events import MOST_EVENTS, triggers_in
from skirmish.ui.chips import draw_card
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.mission.phrase_rows import Phrases
from skirmish.ui.edit.mission.script_form import ScriptForm
from skirmish.ui.edit.things import Ref


class Events(ScriptForm):
    """In the order in which they go off."""

    introduction = (
        "An event is something that the scenario makes happen: the alarm wakes a garrison, a tomb hides a trap, fog "
        "rolls in on a 1. Add one, choose when it happens, and build the rest from lists of phrases."
    )

    def listed(self) -> list[Ref]:
        return [("events", number) for number in range(len(self.bench.typed.get("events", ())))]

    def draw_list(self, fields: Fields) -> None:
        bench = self.bench
        listed = self.listed()
        for ref in listed:
            script = bench.script(ref)
            words = event_sentence(bench.scenario, script)
            title = script.get("name", "")
            draw_card(
                fields.form, words, partial(self.choose, ref), title, ref == self.chosen, bool(bench.flaws_of(ref))
            )
        add = partial(Phrases(fields.form, bench, TRIGGER).offer, "It happens when", self._add)
        fields.form.buttons(("Add an event", add if len(listed) < MOST_EVENTS else None))

    def _add(self, when: str) -> None:
        number = len(self.listed())
        event = as_written({"name": f"table {number + 1}" if when == "rolled" else None, "when": when})
        self.add(lambda values: values.setdefault("events", []).append(event), ("events", number))

    def phrases(self, fields: Fields, key: str) -> Phrases:
        has_a_model = all(each.form.meaning.has_a_model for each in triggers_in(self.script["when"]))
        return Phrases(fields.form, self.bench, kind_under(self.chosen, self.script, key), has_a_model)

    def draw_chosen(self, fields: Fields) -> None:
        form = fields.form
        script = self.script
        number = self.chosen[1]
        draw_card(form, event_sentence(self.bench.scenario, script), None)
        self.draw_flaws(fields)
        form.text("Name", script.get("name", ""), self._rename, "The log calls it this. It need not have one.")
        moments = Phrases(form, self.bench, TRIGGER)
        moments.draw("When", triggers_of(script["when"]), self._edit_when, "Add another moment", "or", fewest=1)
        self.draw_phrases(fields, "if", "If", "Add a condition")
        self.draw_limit(fields)
        form.heading("What happens")
        form.text("Story line", script.get("story", ""), partial(self.put, "story"), "It is shown to the players.")
        self.draw_phrases(fields, "then", "Then", "Add an effect")
        if "affects" in script:
            self.draw_choice(fields, "It falls on", "affects", ["everyone"], "that model", typed=True)
        self.draw_table(fields)
        if script.get("if"):
            self.draw_phrases(fields, "else", "Otherwise", "Add an effect for when it is not so")
        form.line(4)
        form.buttons(
            ("Move it up", partial(self._move, number - 1) if number else None),
            ("Move it down", partial(self._move, number + 1) if self.chosen != self.listed()[-1] else None),
            ("Copy this event", self._copy),
            ("Delete this event", self._delete),
        )

    def _edit_when(self, change: Callable[[list[str]], object]) -> None:
        moments = triggers_of(self.script["when"])
        change(moments)
        self.put("when", " or ".join(moments))

    def _rename(self, name: str) -> None:
        """Other events may roll on it by its name."""
        number = self.chosen[1]
        known = Known(references.EVENT, (self.script.get("name", f"event {number + 1}"),))

        def make(values: Values) -> None:
            references.rename(values, self.bench.scenario, known, name or f"event {number + 1}")
            values["events"][number]["name"] = name

        self.bench.change(make)

    def _move(self, to: int) -> None:
        number = self.chosen[1]
        self.add(lambda values: values["events"].insert(to, values["events"].pop(number)), ("events", to))

    def _copy(self) -> None:
        after = self.chosen[1] + 1
        twin = as_written(self.script | {"name": None})
        self.add(lambda values: values["events"].insert(after, twin), ("events", after))

    def _delete(self) -> None:
        number = self.chosen[1]

        def make(values: Values) -> None:
            del values["events"][number]
            values["events"] = values["events"] or None

        self.add(make, ("events", max(0, number - 1)))
