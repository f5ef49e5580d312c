"""A scenario writer at the editor, who scrolls a form to find a button as a person would."""

import pygame

from tests.ui.driver import Driver

NOTCHES = 3


class Writer(Driver):
    @property
    def bench(self):
        return self.scene.bench

    @property
    def table(self):
        return self.bench.scenario

    @property
    def file(self):
        return self.bench.draft.values()

    @property
    def flaws(self):
        return [flaw.cause for flaw in self.bench.draft.now.flaws]

    def _boxes(self, label):
        """A chip that opens a list ends with dots, and one that takes a name out ends with a cross."""
        labels = label, f"{label}\u2026", f"{label} \u00d7"
        found = [button.box for button in self.app.sheet.buttons if button.label in labels and button.act]
        return [box for box in found if box.height > self.app.sheet.u(12)]

    def _scroll_to(self, label):
        for _, room in reversed(self.scene.dialogs.inputs.scrollers):
            self.post(pygame.MOUSEMOTION, pos=room.center, rel=(0, 0))
            for way in (-NOTCHES, NOTCHES):
                before = None
                while not self._boxes(label) and before != self.scene.dialogs.inputs.scrolled:
                    before = dict(self.scene.dialogs.inputs.scrolled)
                    self.scroll(way)
                    self.frame()
            if self._boxes(label):
                return
        raise AssertionError(f"no {label!r} among {[button.label for button in self.app.sheet.buttons]}")

    def pixel(self, where):
        """A label with a number is that one, from the top, of those that are in view."""
        label, number = (where, -1) if isinstance(where, str) else where
        if not isinstance(label, str):
            return super().pixel(where)
        if not self._boxes(label):
            self._scroll_to(label)
        return self._boxes(label)[number].center

    def clicks(self, *places):
        for where in places:
            self.click(where)

    def click(self, where, button=1):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(where), rel=(0, 0))
        super().click(where, button)
