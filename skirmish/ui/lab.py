"""The playtest screen: games are played in the background, and the picture fills in as they come."""

from functools import partial
from pathlib import Path
from threading import Thread

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.files.disk.saving import scenarios_folder, write_whole
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import locate
from skirmish.files.typed.mistakes import BadFile
from skirmish.files.typed.words import file_stem
from skirmish.playtest import verdict
from skirmish.playtest.lab import Lab
from skirmish.playtest.observer import HEAT, Played, heat_lattice
from skirmish.playtest.replaying import Source, replay_command
from skirmish.playtest.statistics import Estimate
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BLOOD, FADED, INK, MOSS, MUTED, PAPER, mix, shade, side_colour
from skirmish.render.overlays.heat import draw_heat
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up
from skirmish.ui.app import App, Scene
from skirmish.ui.balancing import Balancing
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.forms import Form, scrolling
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Sheet

BATCH = 200
AGENT = "tactician"
NOTABLE = {"typical": "Typical", "closest": "Closest", "upset": "Upset"}


class Playtest(Scene):
    """The computer plays a table against itself, in batches, to see whether it is fair."""

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        source: Source | None,
        seed: int = 0,
        games: int = BATCH,
        draft: Draft | None = None,
    ) -> None:
        """A table that is not saved has no `source`, but has its `draft`."""
        self.app = app
        self.source = source
        self.draft = draft
        self.seed = seed
        self.dialogs = Dialogs()
        self._balancing: Balancing | None = None
        self.tally = Tally(scenario, (AGENT,) * len(scenario.players), games)
        self.map = "walked"
        self._lab: Lab | None = None
        self._thread: Thread | None = None
        self._arrived: list[Played] = []
        self._board: Board | None = None
        self._picture: tuple[object, pygame.Surface] | None = None

    @property
    def is_running(self) -> bool:
        """Games are yet to start, being played, or waiting to be counted."""
        return not self._thread or self._thread.is_alive() or bool(self._arrived)

    def update(self, seconds: float) -> None:
        if not self._thread and self.app.is_warm:
            self._start()
        while self._arrived:
            self.tally.add(self._arrived.pop(0))

    def _start(self) -> None:
        """The thread keeps a tally of its own, so that ours never changes while it is drawn."""
        self._lab = lab = Lab(None, apart=True)
        theirs = Tally(self.tally.scenario, self.tally.agents, self.tally.asked, self.tally.games)

        def work() -> None:
            with lab:
                lab.run(theirs, self.seed, self._arrived.append)

        self._thread = Thread(target=work, daemon=True)
        self._thread.start()

    def _more(self) -> None:
        self.tally.asked = self.tally.games + BATCH
        self._start()

    def stop(self) -> None:
        """Ends the games and any search for a fair table, and waits for both."""
        if self._lab and self._thread:
            self._lab.stop()
            self._thread.join()
        if self._balancing:
            self._balancing.stop()

    def _balance(self) -> None:
        try:
            if not (self._balancing and self._balancing.is_worth_keeping):
                draft = self.draft or Draft.open(locate(self.source.name if self.source else ""))
                self._balancing = Balancing(self.dialogs, draft, self.seed, self._try_the_fair_one)
            self.dialogs.page = self._balancing.draw
        except BadFile as bad:
            self.dialogs.tell("Its file cannot be read", by_line(bad.mistakes))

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

    def _watch(self, seed: int) -> None:
        self.app.visit(
            Play(self.app, Session(self.tally.scenario, seed, self.tally.agents), lambda game: self.app.go_home())
        )

    def _write_report(self, path: Path) -> None:
        from skirmish.playtest.report import playtest_page  # jinja2 is slow to import

        def replay(seed: int) -> str:
            if self.source:
                return replay_command(self.source, self.tally.scenario, self.tally.agents, seed)
            return f"Seed {seed}, with Hard on every side"

        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, playtest_page(self.tally, replay).encode())
        except OSError as error:
            self.dialogs.tell("The report was not saved", [f"{path}: {error.strerror}."])
        else:
            self.dialogs.offer_to_open("The report is ready", path)

    def draw(self, sheet: Sheet) -> None:
        window = sheet.surface.get_rect()
        u = sheet.u
        tally = self.tally
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        page = pygame.Rect(u(22), u(22), u(380), window.height - u(44))
        sheet.desk(window)
        sheet.paper(page)
        room = page.inflate(-u(48), -u(44))
        idle = not self.is_running and tally.finished
        title = sheet.write("Playtest", Face.HEADING, 32, INK, topleft=room.topleft)
        sheet.write(
            f"{tally.games:,} of {tally.asked:,} games", Face.PLAIN, 13, FADED, midright=(room.right, title.centery)
        )
        track = pygame.Rect(room.left, title.bottom + u(2), room.width, u(5))
        pygame.draw.rect(sheet.surface, mix(PAPER, INK, 0.2), track)
        pygame.draw.rect(sheet.surface, BLOOD, (track.topleft, (track.width * tally.games / tally.asked, track.height)))
        self.dialogs.inputs.begin_frame()
        body = pygame.Rect(room.left, track.bottom + u(10), room.width + u(8), room.bottom - track.bottom - u(124))
        with scrolling(sheet, self.dialogs.inputs, "findings", body) as form:
            self._draw_findings(form)
        form = Form(sheet, self.dialogs.inputs, room.move(0, body.bottom + u(10) - room.top))
        seeds = {name: each.seed for name, each in tally.notable().items()} if idle else {}
        watches = [
            (f"Watch: {label}", partial(self._watch, seeds[name]) if name in seeds else None)
            for name, label in NOTABLE.items()
        ]
        form.buttons(*watches)
        name = f"{file_stem(tally.scenario.name)}-playtest.html"
        choose = partial(
            self.dialogs.choose_file, "Save the report", scenarios_folder(), [".html"], self._write_report, name
        )
        can_balance = idle and (self.draft or self.source) and not verdict.is_fair(tally)
        form.buttons(
            ("Save the full report", choose if idle else None), ("Make it fair", self._balance if can_balance else None)
        )
        main = ("Stop", self.stop) if self.is_running else (f"{BATCH} more", self._more)
        sheet.foot(room, (*main, pygame.K_RETURN), ("Back", self._leave, pygame.K_ESCAPE))
        self._draw_table(
            sheet, pygame.Rect(page.right + u(22), page.top, window.right - page.right - u(44), page.height)
        )
        sheet.mouse = mouse
        if self.dialogs.page:
            self.dialogs.page(sheet)

    def _draw_findings(self, form: Form) -> None:
        tally = self.tally
        if not tally.games:
            form.words("The computer plays every side, as Hard. The first games take a moment.", INK, 15)
            return
        form.words(verdict.fairness(tally), shade(MOSS, 0.8) if verdict.is_fair(tally) else BLOOD, 16)
        for side, name in (*tally.rivals.items(), (None, "Draws")):
            form.heading(name, str(tally.rate(side)))
            _draw_bar(form, tally.rate(side), MUTED if side is None else shade(side_colour(side), 0.85))
        form.line(2)
        remarks = list(verdict.remarks(tally))
        if self.is_running and tally.games < tally.asked:
            remarks = remarks[1:]  # the first says that it was stopped
        for words in (*remarks, *(words for words, _ in verdict.expectations(tally))):
            form.words(words, INK, 12.5)
        form.heading("The models", "survives, lit")
        for model in tally.scenario.recruits.values():
            box = form.line(13)
            found = tally.model(model.id)
            form.sheet.write(model.name, Face.PLAIN, 12, INK, box.width // 2, topleft=box.topleft)
            for share, right in ((found.survived, box.right - form.sheet.u(44)), (found.lit, box.right)):
                form.sheet.write(f"{share:.0%}", Face.PLAIN, 12, INK, topright=(right, box.top))

    def _draw_table(self, sheet: Sheet, box: pygame.Rect) -> None:
        tally = self.tally
        u = sheet.u
        sheet.write(tally.scenario.name, Face.HEADING, 28, AMBER, box.width, topleft=(box.left + u(8), box.top))
        foot = pygame.Rect(box.left + u(8), box.bottom - u(30), box.width - u(16), u(30))
        for cell, (name, label) in zip(sheet.row(foot, len(HEAT)), HEAT.items(), strict=True):
            sheet.button(label, cell, partial(setattr, self, "map", name), chosen=name == self.map)
        stage = pygame.Rect(box.left, box.top + u(42), box.width, box.height - u(80))
        if not self.app.is_warm:
            draw_waiting(sheet, stage, self.app.now)
            return
        camera = Camera.fitting(tally.scenario.table, stage.size)
        if not self._board or self._board.overview.camera != camera:
            self._board = Board(tally.scenario, camera)
        key = camera, self.map, int(self.app.now * 2) if self.is_running else -tally.games
        if not self._picture or self._picture[0] != key:
            self._picture = key, pygame.Surface(camera.size)
            self._board.draw(self._picture[1], set_up(tally.scenario), camera)
            draw_heat(self._picture[1], camera, heat_lattice(tally.scenario), tally.heat_map(self.map))
        table = camera.box((0, 0, *tally.scenario.table)).inflate(u(4), u(4))
        sheet.surface.blit(self._picture[1], table.move(stage.topleft), table)


def _draw_bar(form: Form, rate: Estimate, colour: tuple[int, int, int]) -> None:
    box = form.line(12)
    surface = form.sheet.surface
    u = form.sheet.u
    pygame.draw.rect(surface, mix(PAPER, INK, 0.12), box)
    pygame.draw.rect(surface, colour, (box.topleft, (box.width * rate.value, box.height)))
    pygame.draw.rect(
        surface, INK, (box.left + box.width * rate.low, box.centery - u(1), box.width * (rate.high - rate.low), u(2))
    )
