"""What every part of the mission's page has: a list on the left, and the form for one of them on the right."""

from collections.abc import Callable

from skirmish.files.editing.drafts import Values
from skirmish.render.drawing.style import BLOOD
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.things import Ref


class Section:
    """`chosen` is the path in the file of the one whose form is shown."""

    introduction = ""  # shown while there is nothing to choose

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.chosen: Ref = ()

    def listed(self) -> list[Ref]:
        """All that can be chosen."""
        raise NotImplementedError

    def draw_list(self, fields: Fields) -> None:
        """Each of them, and a way to add another."""
        raise NotImplementedError

    def draw_chosen(self, fields: Fields) -> None:
        """Something must be chosen."""
        raise NotImplementedError

    def choose(self, ref: Ref) -> None:
        """Its form is shown next."""
        self.chosen = ref

    def add(self, make: Callable[[Values], object], ref: Ref) -> None:
        """Makes a change, and chooses what that has added."""
        if self.bench.change(make):
            self.chosen = ref

    def draw_flaws(self, fields: Fields, ref: Ref = ()) -> None:
        """Whatever the reader finds wrong with that entry, or else the chosen one."""
        for flaw in self.bench.flaws_of(ref or self.chosen):
            fields.form.words(flaw, BLOOD, 12.5)
