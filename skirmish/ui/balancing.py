"""The lab's page that searches for the least change that makes a table fair."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from skirmish.files.disk.saving import scenarios_folder
from skirmish.files.editing.drafts import Draft, is_bundled
from skirmish.playtest.balancing import GAMES, MOST_EDITS, WITHIN, Attempt, Balancer
from skirmish.playtest.lab import Lab
from skirmish.playtest.matches import AGENT
from skirmish.render.drawing.style import BLOOD, FADED, INK
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.forms import scrolling
from skirmish.ui.questions.inquiry import Inquiry
from skirmish.ui.widgets import Sheet


class Balancing:
    """One search, which starts at once and runs in the background."""

    def __init__(self, dialogs: Dialogs, draft: Draft, seed: int, go_on: Callable[[Draft], object]) -> None:
        self.dialogs = dialogs
        self.draft = draft
        self.go_on = go_on
        self.lines = list[str]()
        self.inquiry = Inquiry(partial(self._search, seed))

    def _search(self, seed: int, lab: Lab) -> tuple[Attempt, bool]:
        scenario = self.draft.scenario
        agents = [AGENT] * len(scenario.players)
        balancer = Balancer(lab, agents, 1 / len(scenario.teams), WITHIN / 100, GAMES, seed, self.lines.append)
        found = balancer.balance(self.draft.copy(), MOST_EDITS)
        return found, balancer.is_met(found)

    def draw(self, sheet: Sheet) -> None:
        """The changes tried so far and, at the end, the verdict."""
        room = sheet.dialog("Make it fair", 660, 440)
        found, is_met = self.inquiry.answer or (None, False)
        save = partial(self._choose_a_file, found) if found and is_met and found.edits else None
        leave = partial(self.dialogs.close, None if found else self.inquiry.stop)
        sheet.foot(
            room, ("Save as a new table", save, pygame.K_RETURN), ("Close" if found else "Stop", leave, pygame.K_ESCAPE)
        )
        body = room.move_to(height=room.height - sheet.u(46), top=room.top)
        with scrolling(sheet, self.dialogs.inputs, "balance", body) as form:
            form.words(
                "The computer tries small changes to the table as it is written, at its own light, and judges the best "
                f"on fresh games. It takes a few minutes. Games so far: {self.inquiry.played:,}.",
                FADED,
                13,
            )
            for line in self.lines:
                form.words(line, INK, 15)
            if found:
                failing = "No small change made it fair. Try a larger one of your own."
                success = "That is fair. Does it suit your story?" if found.edits else "That is near enough already."
                form.words(success if is_met else failing, BLOOD, 16)

    def _choose_a_file(self, found: Attempt) -> None:
        source = self.draft.source
        folder = scenarios_folder() if is_bundled(source) else source.parent
        self.dialogs.choose_file(
            "Save the fair table", folder, [".yaml"], partial(self._save, found), f"{source.stem}-balanced.yaml"
        )

    def _save(self, found: Attempt, path: Path) -> None:
        try:
            saved = found.save(path)
        except OSError as error:
            self.dialogs.tell("It was not saved", [f"{path}: {error.strerror}."])
        else:
            self.go_on(saved)
