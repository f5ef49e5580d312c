"""The mission's page: its tabs, its two columns and its foot."""

from functools import partial

import pygame

from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, INK
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.edit.bench import Bench, plainly
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.mission.abilities import Abilities
from skirmish.ui.edit.mission.events import Events
from skirmish.ui.edit.mission.game import TheGame
from skirmish.ui.edit.mission.goals import Goals
from skirmish.ui.edit.mission.section import Section
from skirmish.ui.edit.mission.sides import Sides
from skirmish.ui.edit.things import Ref
from skirmish.ui.forms import Form, scrolling
from skirmish.ui.widgets import Sheet

LIST_WIDTH = 350


class MissionPage:
    """It lies over the editor, and remembers where it was left."""

    def __init__(self, bench: Bench, dialogs: Dialogs) -> None:
        self.bench = bench
        self.dialogs = dialogs
        self.sections: dict[str, Section] = {
            "Sides": Sides(bench),
            "Goals": Goals(bench),
            "Events": Events(bench),
            "Abilities": Abilities(bench),
            "Tracks and ending": TheGame(bench),
        }
        self.title = "Goals"
        self._shown: Ref = ()

    @property
    def is_open(self) -> bool:
        """Whether it is the page over the editor."""
        return self.dialogs.page == self.draw

    def open(self, title: str = "", ref: Ref = ()) -> None:
        """At that section and that entry of it, or else where it was left."""
        self.title = title or self.title
        if ref:
            self.sections[self.title].choose(ref)
        self.bench.notice = ""
        self.dialogs.page = self.draw

    def draw(self, sheet: Sheet) -> None:
        """The open section. Under it is any notice, or else the first thing that would stop a game."""
        bench = self.bench
        inputs = self.dialogs.inputs
        u = sheet.u
        room = sheet.dialog("The mission", 1160, 700)
        Form(sheet, inputs, room).buttons(
            *((each, partial(self.open, each)) for each in self.sections), chosen=self.title
        )
        sheet.foot(
            room,
            ("Done", self.dialogs.close, pygame.K_RETURN),
            ("Undo", partial(bench.step, bench.draft.undo) if bench.draft.past else None, 0),
            ("Redo", partial(bench.step, bench.draft.redo) if bench.draft.future else None, 0),
        )
        sheet.hot("", pygame.Rect(), self.dialogs.close, pygame.K_ESCAPE)
        trouble = bench.notice or next((plainly(flaw, bench.scenario) for flaw in bench.draft.now.flaws), "")
        sheet.write(trouble, Face.BOLD, 12.5, BLOOD, room.width, bottomleft=(room.left, room.bottom - u(42)))
        left = pygame.Rect(room.left, room.top + u(30), u(LIST_WIDTH), room.height - u(92))
        right = pygame.Rect(left.right + u(20), left.top, room.right - left.right - u(20), left.height)
        section = self.sections[self.title]
        listed = section.listed()
        if section.chosen not in listed:
            section.choose(listed[0] if listed else ())
        if section.chosen != self._shown:
            self._shown = section.chosen
            inputs.scrolled["chosen"] = 0
        with scrolling(sheet, inputs, self.title, left) as form:
            section.draw_list(Fields(form, bench))
        with scrolling(sheet, inputs, "chosen", right, 0.16) as form:
            form.scope = str(section.chosen)
            if section.chosen:
                section.draw_chosen(Fields(form, bench))
            else:
                form.words(section.introduction, INK, 14)
