"""What the forms for an event and an ability share: conditions, effects, a table to roll on, and a limit."""

import re
from collections.abc import Callable
from functools import partial

from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.phrasebook import BONUS, NOTHING
from skirmish.files.editing.scripts import as_written, kind_under, rows_in, script_at
from skirmish.rules.abilities.chances import roll_in, rows_of
from skirmish.rules.abilities.meaning import LIMITS
from skirmish.ui.chips import Chip, Look, draw_chips
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.mission.phrase_rows import Phrases
from skirmish.ui.edit.mission.section import Section
from skirmish.ui.inputs import Option

DICE = "d3", "d6", "2d6", "d8", "d10", "d12", "d20"
BATTLE_LIMITS = [limit for limit in LIMITS if not re.search("camp|journey", limit)]
MOST_FACES_OFFERED = 20


class ScriptForm(Section):
    """Each change is made to the script as it then stands, since a field may have changed it since it was drawn."""

    @property
    def script(self) -> Values:
        """The chosen one. It is not to be changed."""
        return self.bench.script(self.chosen)

    def phrases(self, fields: Fields, key: str) -> Phrases:
        """For those under that key."""
        return Phrases(fields.form, self.bench, kind_under(self.chosen, self.script, key), True)

    def edit(self, change: Callable[[Values], object]) -> bool:
        """As one step, for undoing."""

        def make(values: Values) -> None:
            script = script_at(values, self.chosen)
            change(script)
            if not script.get("if") and not script.get("test"):  # nothing could ever lead to it
                script.pop("else", None)
            entry_at(values, self.chosen[:-1])[self.chosen[-1]] = as_written(script)

        return self.bench.change(make)

    def put(self, key: str, value: object) -> bool:
        """None takes the key out."""
        return self.edit(lambda script: script.update({key: value}))

    def draw_phrases(self, fields: Fields, key: str, label: str, adds: str) -> None:
        """The list under one key."""

        def edit(change: Callable[[list[str]], object]) -> None:
            self.edit(lambda script: change(script.setdefault(key, [])))

        phrases = self.phrases(fields, key)
        fewest = 1 if phrases.kind == BONUS else 0  # a lasting ability cannot do nothing
        phrases.draw(label, self.script.get(key, []), edit, adds, fewest=fewest)

    def draw_choice(
        self, fields: Fields, label: str, key: str, known: list[str], none: str, typed: bool = False
    ) -> None:
        """One of a few set phrases, or none."""
        now = self.script.get(key)
        options = [Option(each or none, partial(self.put, key, each), chosen=each == now) for each in (None, *known)]
        opens = partial(fields.form.inputs.offer, label, options, partial(self.put, key) if typed else None)
        draw_chips(fields.form, label, [Chip(now or none, opens)])

    def draw_limit(self, fields: Fields) -> None:
        """How often it can happen."""
        self.draw_choice(fields, "Limit", "limit", BATTLE_LIMITS, "no limit", typed=True)

    def draw_table(self, fields: Fields) -> None:
        """The dice, and a row of effects for each result; or a button that begins a table."""
        form = fields.form
        rows = rows_in(self.script)
        add = partial(self._offer_faces, fields, None)
        if not rows:
            draw_chips(form, "", [Chip("Add a table to roll on\u2026", add, Look.ADD)])
            return
        dice = [Option(each, partial(self._set_dice, each)) for each in DICE]
        roll = Chip(self.script.get("roll", "d6"), partial(form.inputs.offer, "Roll", dice, self._set_dice))
        draw_chips(form, "Roll", [roll], partial(self.put, "table", None))
        for faces, row in rows:
            form.sheet.rule(form.room.left, form.room.right, form.line(1).top)
            scope = form.scope
            form.scope += f" on {faces}"
            result = Chip(faces, partial(self._offer_faces, fields, faces))
            draw_chips(form, "On", [result], partial(self.edit, partial(_move_row, faces, None)))
            self.phrases(fields, "table").draw("", row, partial(self._edit_row, faces), f"Add an effect on {faces}")
            form.scope = scope
        form.sheet.rule(form.room.left, form.room.right, form.line(1).top)
        draw_chips(form, "", [Chip("Add a row\u2026", add, Look.ADD)])

    def _edit_row(self, faces: str, change: Callable[[list[str]], object]) -> None:
        def make(script: Values) -> None:
            change(script["table"][faces])
            script["table"][faces] = [phrase for phrase in script["table"][faces] if phrase != NOTHING]

        self.edit(make)

    def _set_dice(self, dice: str) -> None:
        if self._table_fits(dice, [faces for faces, _ in rows_in(self.script)]):
            self.put("roll", None if dice == "d6" else dice)

    def _table_fits(self, dice: str, rows: list[str]) -> bool:
        """If not, the notice says why."""
        why_not = _why_not_a_table(dice, rows)
        self.bench.notice = f"{why_not[:1].upper()}{why_not[1:]}." if why_not else ""
        return not why_not

    def _offer_faces(self, fields: Fields, old: str | None) -> None:
        """Those results that no other row has."""
        dice = self.script.get("roll", "d6")
        others = [faces for faces, _ in rows_in(self.script) if faces != old]

        def put(faces: str) -> None:
            if self._table_fits(dice, [*others, faces]):
                self.edit(partial(_move_row, old, faces))

        totals = roll_in(dice).totals[:MOST_FACES_OFFERED]
        ways = {
            "One result": [str(total) for total in totals],
            "That or more": [f"{total}+" for total in totals[1:-1]],
            "A range": [f"{low}-{low + more}" for more in (1, 2) for low in totals],
        }
        options = [
            Option(faces, partial(put, faces), chosen=faces == old, heading=heading)
            for heading, each in ways.items()
            for faces in each
            if not _why_not_a_table(dice, [*others, faces])
        ]
        fields.form.inputs.offer(f"On a {dice} roll of", options, put)


def _why_not_a_table(dice: str, rows: list[str]) -> str:
    try:
        rows_of(roll_in(dice), ((faces, None) for faces in rows))
    except ValueError as error:
        return str(error)
    return ""


def _move_row(old: str | None, new: str | None, script: Values) -> None:
    """With no old result it adds a row, and with no new one it takes the row out."""
    table = script.setdefault("table", {})
    row = table.pop(old, [])
    if new:
        table[new] = row
    script["table"] = dict(rows_in(script))
