"""The scenario's tracks, and the settings that say who acts and when the game ends."""

from functools import partial
from itertools import count

from skirmish.files.editing import references
from skirmish.files.editing.drafts import Values
from skirmish.files.editing.references import Known
from skirmish.files.scenario.schema import MOST_TRACKS
from skirmish.files.typed import words
from skirmish.render.drawing.style import INK
from skirmish.rules.rulebook import SETTINGS
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.mission.section import Section
from skirmish.ui.edit.naming import id_for
from skirmish.ui.edit.rulebook import draw_setting
from skirmish.ui.edit.things import Ref
from skirmish.ui.forms import Form

SHOWN = {
    "How the game ends": ("round_limit", "may_end_from", "ends_on", "rout"),
    "Who acts": ("activation", "behaviour_actions"),
    "Arrivals and doors": ("arrives_on", "force_on"),
}


class TheGame(Section):
    """There is nothing to choose here: the tracks are on the left, and the settings on the right."""

    def listed(self) -> list[Ref]:
        return [("settings",)]

    def draw_list(self, fields: Fields) -> None:
        form = fields.form
        tracks = self.bench.scenario.tracks
        form.heading("Tracks")
        form.words("A track is a counter that the players can see. Events move it, and goals can ask for it.", INK, 12)
        for number, (name, start) in enumerate(tracks.items()):
            form.scope = f"track {number}"
            form.line(2)
            form.text("Track", name, partial(self._rename, number))
            fields.number("Starts at", start, partial(self._start_at, number))
            form.buttons(("Delete this track", partial(self._delete, number)))
        form.line(2)
        form.buttons(("Add a track", self._add if len(tracks) < MOST_TRACKS else None))

    def draw_chosen(self, fields: Fields) -> None:
        form = Form(fields.form.sheet, fields.form.inputs, fields.form.room, 0.76)
        form.y = fields.form.y
        for heading, names in SHOWN.items():
            form.heading(heading)
            for name in names:
                draw_setting(Fields(form, self.bench), SETTINGS[name])
        form.line(2)
        form.words("All the other numbers of the rules are under Table, in Settings.")
        fields.form.y = form.y

    def _tracks(self) -> Values:
        return {words.word(name): start for name, start in self.bench.scenario.tracks.items()}

    def _add(self) -> None:
        tracks = self._tracks()
        name = next(each for each in (f"track-{n}" for n in count(1)) if each not in tracks)
        self.bench.put(("tracks",), tracks | {name: 0})

    def _start_at(self, number: int, start: object) -> None:
        tracks = self._tracks()
        if start != -1:  # minus was pressed at 0
            self.bench.put(("tracks",), tracks | {list(tracks)[number]: start or 0})

    def _rename(self, number: int, typed: str) -> None:
        tracks = self._tracks()
        old = list(tracks)[number]
        name = id_for(typed)

        def make(values: Values) -> None:
            references.rename(values, self.bench.scenario, Known(references.TRACK, (old,)), name)
            values["tracks"] = {name if each == old else each: start for each, start in tracks.items()}

        if name in tracks and name != old:
            self.bench.notice = f"There is already a track called {typed}."
        elif name:
            self.bench.change(make)

    def _delete(self, number: int) -> None:
        tracks = self._tracks()
        name = list(tracks)[number]
        del tracks[name]
        self.bench.delete_named([Known(references.TRACK, (name,))], lambda values: values.update(tracks=tracks or None))
