"""The page that compares versions of a table: another number, light or rule, another file, or the last edit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.disk.saving import scenarios_folder
from skirmish.files.editing.dials import dials_of
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import load
from skirmish.files.typed.mistakes import BadFile, printable
from skirmish.playtest.lab import Lab
from skirmish.playtest.matches import AGENT
from skirmish.playtest.questions import (
    Variant,
    check_comparable,
    findings_of_a_comparison,
    findings_of_a_sweep,
    play_variants,
)
from skirmish.playtest.statistics import Estimate
from skirmish.render.drawing.style import BLOOD, FADED, INK
from skirmish.rules.rulebook import SETTINGS, settings_of
from skirmish.sweeping import versions_of
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Option
from skirmish.ui.questions.charts import draw_row
from skirmish.ui.questions.inquiry import Inquiry

ABOUT = (
    "Each version is played on the same dice, until the difference is clear or too small to matter, "
    "or for five minutes at most."
)
ALL = "all"
SCENERY = "terrain", "table"  # their numbers are many, and are better changed in the editor


class Row(NamedTuple):
    """One version as it stood a moment ago, since its tally goes on changing in another thread."""

    name: str
    score: Estimate
    change: Estimate


class WhatIf:
    """`draft` gives the table's file, and `make_way` stops whatever else the lab is doing."""

    def __init__(
        self,
        scenario: Scenario,
        draft: Callable[[], Draft | None],
        seed: int,
        dialogs: Dialogs,
        make_way: Callable[[], object],
    ) -> None:
        self.scenario = scenario
        self.draft = draft
        self.seed = seed
        self.dialogs = dialogs
        self.make_way = make_way
        self.key = "light"
        self.values = ALL
        self.trouble = ""
        self.rows: list[Row] = []
        self.inquiry: Inquiry[list[str]] | None = None

    def compare(self, versions: dict[str, Scenario]) -> None:
        """The first is the yardstick."""
        try:
            check_comparable(list(versions.values()))
        except ValueError as error:
            self.trouble = str(error)
            return
        self.make_way()
        self.trouble = ""
        self.rows = []
        self.inquiry = Inquiry(partial(self._findings, versions))

    def _findings(self, versions: dict[str, Scenario], lab: Lab) -> list[str]:
        agents = [AGENT] * len(self.scenario.players)
        variants = play_variants(lab, versions, agents, None, self.seed, show=self._show)
        return findings_of_a_comparison(variants) if len(variants) == 2 else findings_of_a_sweep(variants)

    def _show(self, variants: list[Variant]) -> None:
        self.rows = [Row(each.name, each.tally.score(), each.change) for each in variants]

    def _sweep(self) -> None:
        self.dialogs.inputs.commit()
        if draft := self.draft():
            typed = None if self.values.casefold() in (ALL, "") else self.values
            try:
                self.compare(versions_of(draft, self.key, typed, partial(self._as_set_up, draft)))
            except ValueError as error:
                self.trouble = str(error)

    def _as_set_up(self, draft: Draft, version: Scenario) -> Scenario:
        """With any light or blind play that was chosen on the set-up page."""
        chosen, written = self.scenario, draft.scenario
        if (chosen.light, chosen.light_changes) != (written.light, written.light_changes):
            version = replace(version, light=chosen.light, light_changes=chosen.light_changes)
        changed = {name: value for name, value in chosen.settings.items() if written.settings.get(name) != value}
        return replace(version, rules=chosen.rules, settings={**version.settings, **changed})

    def _compare_with(self, path: Path) -> None:
        try:
            self.compare({"as it is": self.scenario, printable(path.name): load(path)})
        except BadFile as bad:
            self.trouble = str(bad)

    def _offer_things_to_change(self) -> None:
        if not (draft := self.draft()):
            return
        options = [Option("The light", partial(self._choose, "light", ALL), heading="The table")]
        for dial in dials_of(draft):
            if dial.names[0] not in (*SCENERY, "settings"):
                words = f"{dial.words[0].upper()}{dial.words[1:]}: {dial.now}"
                choose = partial(self._choose, dial.name, _values_round(dial.now))
                options.append(Option(words, choose, heading=spoken(dial.names[0])))
        for name, now in settings_of(self.scenario).items():
            values = ALL if isinstance(now, bool | str) else _values_round(now)
            choose = partial(self._choose, name, values)
            options.append(Option(spoken(name), choose, note=SETTINGS[name].meaning, heading="The rules"))
        self.dialogs.inputs.offer("What shall be changed?", options, lambda typed: self._choose(typed, ""))

    def _choose(self, key: str, values: str) -> None:
        self.key, self.values, self.trouble = key, values, ""

    def draw(self, form: Form) -> None:
        """The bars fill in as the games finish."""
        form.words(ABOUT, FADED, 13)
        form.sheet.button(f"{self.key}\u2026", form.beside("Change"), self._offer_things_to_change, size=12)
        form.text("Try these values", self.values, partial(setattr, self, "values"), "As 3, 4, 6 or as 2..8")
        choose_file = partial(
            self.dialogs.choose_file, "Compare with", scenarios_folder(), [".yaml", ".yml"], self._compare_with
        )
        inquiry = self.inquiry
        main = ("Stop asking", inquiry.stop) if inquiry and inquiry.is_running else ("Ask", self._sweep)
        form.buttons(main, ("Compare with another table", choose_file))
        if self.trouble:
            form.words(printable(self.trouble), BLOOD, 14)
        if not inquiry:
            return
        form.heading(f"The score of {self.scenario.names_of(self.scenario.teams[0])}", f"{inquiry.played:,} games")
        for number, (name, score, change) in enumerate(self.rows):
            figure = f"{score.value:.0%}, {change.points}" if number else str(score)
            draw_row(form, name, score, figure, self.scenario.players[0])
        for number, sentence in enumerate(inquiry.answer or ()):
            form.words(sentence, INK if number else BLOOD, 14 if number else 16)


def _values_round(now: object) -> str:
    """It comes first, as the yardstick."""
    try:
        number = float(str(now))
    except ValueError:
        return f"{now}, "
    step = max(1, round(number / 5))
    return ", ".join(f"{each:g}" for each in (number, number - step, number + step) if each > 0 or each == number)
