"""The playtest screen: games are played in the background, and the picture fills in as they come."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from skirmish.ai.game_plans import GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.files.disk.saving import scenarios_folder, write_whole
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import locate
from skirmish.files.typed.mistakes import BadFile
from skirmish.files.typed.words import file_stem
from skirmish.playtest import verdict
from skirmish.playtest.auditing import Audit
from skirmish.playtest.matches import AGENT
from skirmish.playtest.observer import Played
from skirmish.playtest.replaying import Source, replay_command
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BLOOD, FADED, INK, PAPER, mix
from skirmish.ui.app import App, Scene
from skirmish.ui.balancing import Balancing
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.forms import Form, draw_listing, scrolling
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.questions.breaking import Breaking
from skirmish.ui.questions.findings import draw_findings
from skirmish.ui.questions.heat_maps import HeatMaps
from skirmish.ui.questions.inquiry import Inquiry
from skirmish.ui.questions.what_if import WhatIf
from skirmish.ui.questions.why import draw_details, draw_why
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Sheet

BATCH = 200
TABLE, WHY, DETAILS, BREAK_IT, WHAT_IF = PAGES = "The table", "Why", "Rules and models", "Break it", "What if?"


class Playtest(Scene):
    """The computer plays a table against itself. The verdict is on the left, and each further question has a page."""

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        source: Source | None,
        seed: int = 0,
        games: int = BATCH,
        draft: Draft | None = None,
    ) -> None:
        """A table that is not saved has no `source`, but has its `draft`. With no `games`, it waits to be asked."""
        self.app = app
        self.source = source
        self.draft = draft
        self.seed = seed
        self.dialogs = Dialogs()
        self.tally = Tally(scenario, (AGENT,) * len(scenario.players), games)
        self.page = TABLE
        self.heat = HeatMaps()
        self.breaking = Breaking(scenario, seed, self.stop, self._watch, self._save_audit)
        self.what_if = WhatIf(scenario, self._opened, seed, self.dialogs, self.stop)
        self._balancing: Balancing | None = None
        self._playing: Inquiry[Tally] | None = None
        self._is_due = bool(games)
        self._arrived: list[Played] = []

    @classmethod
    def of_the_last_edit(cls, app: App, draft: Draft, before: Scenario) -> "Playtest":
        """Open at a comparison of the table with how it was."""
        lab = cls(app, draft.scenario, None, games=0, draft=draft)
        lab.page = WHAT_IF
        lab.what_if.compare({"before the edit": before, "your last edit": draft.scenario})
        return lab

    @property
    def is_running(self) -> bool:
        """Games are yet to start, being played, or waiting to be counted."""
        return self._is_due or bool(self._playing and self._playing.is_running) or bool(self._arrived)

    def update(self, seconds: float) -> None:
        if self._is_due and self.app.is_warm:
            self._start()
        while self._arrived:
            self.tally.add(self._arrived.pop(0))

    def _start(self) -> None:
        """The thread keeps a tally of its own, so that ours never changes while it is drawn."""
        self.stop()
        ours = self.tally
        theirs = Tally(ours.scenario, ours.agents, ours.asked, games=ours.games)
        theirs.habits = ours.habits
        self._playing = Inquiry(lambda lab: lab.run(theirs, self.seed, self._arrived.append))

    def _more(self) -> None:
        self.tally.asked = self.tally.games + BATCH
        self._start()

    def stop(self) -> None:
        """Ends whatever the lab is doing, and waits for that."""
        self._is_due = False
        balancing = self._balancing and self._balancing.inquiry
        for inquiry in (self._playing, balancing, self.breaking.inquiry, self.what_if.inquiry):
            if inquiry:
                inquiry.stop()

    def _opened(self) -> Draft | None:
        if not self.draft and not self.source:
            self.dialogs.tell("It has no file to change", ["Open the table from the menu, or in the editor."])
        elif not self.draft and self.source:
            try:
                self.draft = Draft.open(locate(self.source.name))
            except BadFile as bad:
                self.dialogs.tell("Its file cannot be read", by_line(bad.mistakes))
        return self.draft

    def _balance(self) -> None:
        if not self._balancing or self._balancing.inquiry.was_stopped:
            if not (draft := self._opened()):
                return
            self.stop()
            self._balancing = Balancing(self.dialogs, draft, self.seed, self._try_the_fair_one)
        self.dialogs.page = self._balancing.draw

    def _try_the_fair_one(self, draft: Draft) -> None:
        lab = Playtest(self.app, draft.scenario, Source(str(draft.path), draft.scenario), self.seed)
        self.app.go(lab)
        lab.dialogs.tell(
            "The fair table is saved", [f"It is in {draft.path}. To play it, choose My tables in the menu."]
        )

    def lets_go(self) -> bool:
        self.stop()
        return True

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def _leave(self) -> None:
        self.stop()
        self.app.go_home()

    def _watch(self, seed: int, plans: Sequence[GamePlan]) -> None:
        session = Session.of_a_playtest(self.tally.scenario, seed, self.tally.agents, plans)
        self.app.visit(Play(self.app, session, lambda game: self.app.go_home()))

    def _replay(self, seed: int, plans: Sequence[GamePlan]) -> str:
        if self.source:
            return replay_command(self.source, self.tally.scenario, self.tally.agents, seed, plans)
        return f"Seed {seed}, with Hard on every side. Save the table to get the command that shows it."

    def _save_playtest(self) -> None:
        from skirmish.playtest.report import playtest_page  # jinja2 is slow to import

        self._save_report("playtest", partial(playtest_page, self.tally, self._replay))

    def _save_audit(self, audit: Audit) -> None:
        from skirmish.playtest.report import audit_page

        self._save_report("audit", partial(audit_page, audit, self._replay))

    def _save_report(self, kind: str, page: Callable[[], str]) -> None:
        def write(path: Path) -> None:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, page().encode())
            except OSError as error:
                self.dialogs.tell("The report was not saved", [f"{path}: {error.strerror}."])
            else:
                self.dialogs.offer_to_open("The report is ready", path)

        name = f"{file_stem(self.tally.scenario.name)}-{kind}.html"
        self.dialogs.choose_file("Save the report", scenarios_folder(), [".html"], write, name)

    def draw(self, sheet: Sheet) -> None:
        window = sheet.surface.get_rect()
        u = sheet.u
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        self.dialogs.inputs.begin_frame()
        page = pygame.Rect(u(22), u(22), u(380), window.height - u(44))
        sheet.desk(window)
        sheet.paper(page)
        self._draw_verdict(sheet, page.inflate(-u(48), -u(44)))
        self._draw_page(
            sheet, pygame.Rect(page.right + u(22), page.top, window.right - page.right - u(44), page.height)
        )
        sheet.mouse = mouse
        if self.dialogs.page:
            self.dialogs.draw(sheet)
        draw_listing(sheet, self.dialogs.inputs)

    def _draw_verdict(self, sheet: Sheet, room: pygame.Rect) -> None:
        u = sheet.u
        tally = self.tally
        idle = not self.is_running and tally.finished
        title = sheet.write("Playtest", Face.HEADING, 32, INK, topleft=room.topleft)
        sheet.write(
            f"{tally.games:,} of {tally.asked:,} games", Face.PLAIN, 13, FADED, midright=(room.right, title.centery)
        )
        track = pygame.Rect(room.left, title.bottom + u(2), room.width, u(5))
        done = track.width * tally.games / max(1, tally.asked)
        pygame.draw.rect(sheet.surface, mix(PAPER, INK, 0.2), track)
        pygame.draw.rect(sheet.surface, BLOOD, (track.topleft, (done, track.height)))
        body = pygame.Rect(room.left, track.bottom + u(10), room.width + u(8), room.bottom - track.bottom - u(124))
        with scrolling(sheet, self.dialogs.inputs, "findings", body) as form:
            draw_findings(form, tally, self.is_running)
        form = Form(sheet, self.dialogs.inputs, room.move(0, body.bottom + u(10) - room.top))
        watches = {name: partial(self._watch, each.seed, each.plans) for name, each in tally.notable().items()}
        kinds = "typical", "closest", "stalled" if verdict.often_stalls(tally) else "upset"
        form.buttons(*((f"Watch: {kind.capitalize()}", watches.get(kind) if idle else None) for kind in kinds))
        is_uneven = verdict.finding_of(tally) not in (verdict.Finding.FAIR, verdict.Finding.STALLED)
        can_balance = idle and (self.draft or self.source) and is_uneven
        form.buttons(
            ("Save the full report", self._save_playtest if idle else None),
            ("Make it fair", self._balance if can_balance else None),
        )
        main = (
            ("Stop", self.stop) if self.is_running else (f"{BATCH} more" if tally.games else "Playtest it", self._more)
        )
        sheet.foot(room, (*main, pygame.K_RETURN), ("Back", self._leave, pygame.K_ESCAPE))

    def _draw_page(self, sheet: Sheet, box: pygame.Rect) -> None:
        tally = self.tally
        u = sheet.u
        sheet.write(tally.scenario.name, Face.HEADING, 28, AMBER, box.width, topleft=(box.left, box.top - u(6)))
        tabs = pygame.Rect(box.left, box.top + u(34), box.width, u(28))
        for cell, name in zip(sheet.row(tabs, len(PAGES), 4), PAGES, strict=True):
            sheet.button(name, cell, partial(setattr, self, "page", name), chosen=name == self.page)
        stage = pygame.Rect(box.left, tabs.bottom + u(8), box.width, box.bottom - tabs.bottom - u(8))
        if not self.app.is_warm:
            draw_waiting(sheet, stage, self.app.now)
        elif self.page == TABLE:
            self.heat.draw(sheet, stage, tally, int(self.app.now * 2) if self.is_running else -tally.games)
        else:
            sheet.paper(stage)
            with scrolling(sheet, self.dialogs.inputs, self.page, stage.inflate(-u(44), -u(32)), 0.2) as form:
                self._fill_page(form)

    def _fill_page(self, form: Form) -> None:
        if self.page == BREAK_IT:
            self.breaking.draw(form)
        elif self.page == WHAT_IF:
            self.what_if.draw(form)
        elif not self.tally.finished:
            form.words("This fills in as the playtest's games finish.", INK, 15)
        elif self.page == WHY:
            draw_why(form, self.tally)
        else:
            draw_details(form, self.tally)
