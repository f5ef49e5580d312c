"""The first screen: choose a scenario."""

import glob
import secrets
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.expedition.files import saves
from skirmish.expedition.files.reader import is_expedition
from skirmish.files.contents import Listed, contents
from skirmish.files.disk.saving import scenarios_folder
from skirmish.files.editing.drafts import Draft, new_draft
from skirmish.files.records.reading import Record, read_record
from skirmish.files.records.shelf import games_folder, unfinished_game
from skirmish.files.records.writing import SUFFIX
from skirmish.files.scenario.loading import load
from skirmish.files.typed.mistakes import BadFile
from skirmish.playtest.replaying import Source
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, BRASS, CARD, CREAM, FADED, INK, PAPER, icon, mix, shade, width_of
from skirmish.ui.app import App, Scene
from skirmish.ui.club.demo import Demo
from skirmish.ui.club.replay import Replay
from skirmish.ui.club.tutorial import Tutorial
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.edit.filing import OPENS, open_file
from skirmish.ui.edit.scene import Editor, offer_restoring
from skirmish.ui.expedition.choosing import Choosing, open_expedition
from skirmish.ui.heroes.scene import Heroes
from skirmish.ui.play.action_bar import LEATHER
from skirmish.ui.play.session import Session
from skirmish.ui.setup import Setup, playing
from skirmish.ui.showcase import Showcase
from skirmish.ui.widgets import Act, Sheet


@cache
def _loaded(path: Path) -> Scenario:
    return load(path)


def bundled() -> list[Scenario]:
    """The scenarios that come with Skirmish, in the menu's order."""
    return [_loaded(each.path) for each in contents()]


def _last_played(path: Path) -> float:
    """An expedition's battles are recorded beside it."""
    return max((each.stat().st_mtime for each in path.parent.glob(f"{glob.escape(path.stem)}*")), default=0)


class Menu(Scene):
    """The list of scenarios, and the way in to every other screen."""

    has_preferences = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.showcase = Showcase(app)
        self.listed = contents()
        self.chosen = 0
        self.dialogs = Dialogs()
        left_off = filter(None, (unfinished_game(), saves.unfinished_expedition()))
        self._unfinished = max(left_off, key=_last_played, default=None)
        self._continuing = False
        offer_restoring(app, self.dialogs)

    def update(self, seconds: float) -> None:
        if self._continuing and self._unfinished and self.app.is_warm:
            self._continuing = False
            if self._unfinished.suffix == SUFFIX:
                self._with_record(self._continue, self._unfinished)
            else:
                self._open(self._unfinished)

    def _continue(self, record: Record) -> None:
        go = partial(self.app.go, playing(self.app, Session.continued(record, games_folder())))
        if record.damage and not record.damage.mendable:
            answers = ("Go on from there", go, pygame.K_RETURN), ("Cancel", None, pygame.K_ESCAPE)
            self.dialogs.ask("Part of this game is lost", by_line([record.damage]), *answers)
        else:
            go()

    def _with_record(self, use: Callable[[Record], object], path: Path) -> None:
        try:
            use(read_record(path))
        except BadFile as bad:
            self.dialogs.tell("That cannot be opened", by_line(bad.mistakes))

    def watch(self, path: Path) -> None:
        """Replays a recorded game, or says why it cannot be opened."""
        self._with_record(lambda record: self.app.go(Replay(self.app, record)), path)

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def handle(self, event: pygame.Event) -> None:
        if self.dialogs:
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.chosen = (self.chosen + (1 if event.key == pygame.K_DOWN else -1)) % len(self.listed)
        elif event.type == pygame.DROPFILE:
            self._open(Path(event.file))

    def _open(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self.watch(path)
        elif path.suffix.lower() == saves.SUFFIX or is_expedition(path):
            open_expedition(self.app, self.dialogs, path)
        else:
            open_file(self.dialogs, self._opened, path)

    def _opened(self, draft: Draft, report: list[str]) -> None:
        def edit() -> None:
            self.app.go(Editor(self.app, draft, report))

        if draft.scenario.unplayable or draft.now.flaws:
            edit()
        else:
            setup = Setup(self.app, draft.scenario, source=Source(str(draft.source), draft.scenario))
            play = "Play", partial(self.app.go, setup), pygame.K_RETURN
            answers = play, ("Edit", edit, pygame.K_e), ("Cancel", None, pygame.K_ESCAPE)
            self.dialogs.ask(draft.scenario.name, [draft.scenario.briefing or "It is ready to play."], *answers)

    def _surprise(self) -> None:
        from skirmish.files.invented.inventing import SEEDS_FOR_SURPRISES, as_a_draft  # not before the menu is up

        draft = as_a_draft(secrets.randbelow(SEEDS_FOR_SURPRISES), scenarios_folder())
        play = partial(self.app.go, Setup(self.app, draft.scenario, draft=draft))
        edit = partial(self._edit, lambda: draft)
        answers = ("Play", play, pygame.K_RETURN), ("Another", self._surprise, pygame.K_a), ("Edit", edit, pygame.K_e)
        self.dialogs.ask(draft.scenario.name, [draft.scenario.briefing], *answers, ("Cancel", None, pygame.K_ESCAPE))

    def _edit(self, make: Callable[[], Draft]) -> None:
        try:
            self.app.go(Editor(self.app, make()))
        except BadFile as bad:
            self.dialogs.tell("That cannot be opened", by_line(bad.mistakes))

    def _pick(self, number: int) -> None:
        if number == self.chosen:
            path = self.listed[number].path
            source = Source(path.stem, _loaded(path))
            self.app.go(Setup(self.app, source.scenario, showcase=self.showcase, source=source))
        self.chosen = number

    def draw(self, sheet: Sheet) -> None:
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        path = self.listed[self.chosen].path
        u = sheet.u
        room = self.showcase.draw(sheet, _loaded(path), headroom=50)
        title = sheet.write("Skirmish", Face.HEADING, 58, INK, topleft=(room.left + u(62), room.top - u(8)))
        sheet.surface.blit(icon("old-lantern", u(60), BLOOD), (room.left - u(4), room.top + u(6)))
        motto = sheet.write(
            "Small battles in the dark", Face.TYPED, 14, FADED, topleft=(title.left + u(2), title.bottom - u(8))
        )
        top = motto.bottom + u(14)
        sheet.rule(room.left, room.right, top)
        foot = pygame.Rect(room.left, room.bottom - u(44), room.width, u(44))
        height = min(u(54), (foot.top - top - u(70)) // len(self.listed))
        for number, scenario in enumerate(self.listed):
            box = pygame.Rect(room.left, top + u(8) + number * height, room.width, height - u(2))
            self._draw_entry(sheet, box, scenario, number)
        tip = "Or drop a scenario, a game or a Universal VTT map here."
        sheet.write(tip, Face.PLAIN, 12, FADED, midbottom=(foot.centerx, foot.top - u(6)))
        others: dict[str, Act | None] = {
            "Edit this one": partial(self._edit, partial(Draft.open, path)),
            "Surprise me": self._surprise if self.app.is_warm else None,
            "New table": partial(self._edit, new_draft),
            "My tables": partial(
                self.dialogs.choose_file, "Open a table or a map", scenarios_folder(), OPENS, self._open
            ),
        }
        row = sheet.row(pygame.Rect(foot.left, foot.top - u(56), foot.width, u(30)), len(others))
        for box, (label, act) in zip(row, others.items(), strict=True):
            sheet.button(label, box, act)
        play = pygame.Rect(foot.topleft, (u(236), foot.height))
        leave = foot.inflate(-u(244), 0).move(u(122), 0)
        sheet.button("Play this one", play, partial(self._pick, self.chosen), pygame.K_RETURN, main=True)
        sheet.button("Quit", leave, self.app.quit)
        self._draw_club(sheet, self.showcase.head)
        sheet.mouse = mouse
        self.dialogs.draw(sheet)

    def _draw_club(self, sheet: Sheet, box: pygame.Rect) -> None:
        app = self.app
        u = sheet.u
        go_on = partial(setattr, self, "_continuing", True) if self._unfinished else None
        replays = partial(self.dialogs.choose_file, "Watch a game again", games_folder(), [SUFFIX], self.watch)
        buttons: list[tuple[str, str, Act | None, int]] = [
            ("Continue", "play-button", go_on, pygame.K_c),
            ("Learn to play", "graduate-cap", lambda: app.go(Tutorial(app)), pygame.K_l),
            ("Expeditions", "treasure-map", lambda: app.go(Choosing(app)), pygame.K_x),
            ("Heroes", "visored-helm", lambda: app.go(Heroes(app)), pygame.K_h),
            ("Demo", "film-projector", lambda: app.go(Demo(app, bundled())), pygame.K_d),
            ("Replays", "film-strip", replays, pygame.K_r),
            ("Preferences", "gears", app.anywhere[pygame.K_F10], 0),
            ("Help", "help", app.anywhere[pygame.K_F1], 0),
        ]
        widths = [width_of(label, Face.PLAIN, u(13)) for label, *_ in buttons]
        spare = (box.width + u(6) - sum(widths)) / len(buttons)
        left = float(box.left)
        for width, (label, emblem, act, key) in zip(widths, buttons, strict=True):
            cell = pygame.Rect(left, box.top, width + spare - u(6), u(40))
            left = left + width + spare
            if not act:
                ground = shade(LEATHER, 0.62)
            elif key == pygame.K_c:
                ground = BLOOD
            else:
                ground = LEATHER
            keys = [key] if key else []
            hovered = sheet.hot(label, cell, act, *keys)
            ink = CREAM if act else mix(ground, CREAM, 0.33)
            pygame.draw.rect(sheet.surface, shade(ground, 1.25 if hovered and act else 1), cell, 0, u(4))
            pygame.draw.rect(sheet.surface, shade(BRASS, 0.75 if act else 0.3), cell, u(1), u(4))
            words = sheet.write(label, Face.PLAIN, 13, ink, center=(cell.centerx + u(13), cell.centery))
            sheet.surface.blit(icon(emblem, u(22), ink), (words.left - u(26), cell.centery - u(11)))

    def _draw_entry(self, sheet: Sheet, box: pygame.Rect, scenario: Listed, number: int) -> None:
        hovered = sheet.hot(scenario.name, box, partial(self._pick, number))
        chosen = number == self.chosen
        if hovered or chosen:
            pygame.draw.rect(sheet.surface, INK if chosen else CARD, box, 0, sheet.u(3))
        light = "rolled light" if scenario.light is None else scenario.light.words
        facts = f"{light}, {' v '.join(map(str, scenario.models))}"
        room = box.inflate(-sheet.u(16), 0)
        said = sheet.write(facts, Face.PLAIN, 11, mix(PAPER, CREAM, 0.2) if chosen else FADED, midright=room.midright)
        sheet.write(
            scenario.name, Face.HEADING, 17, CREAM if chosen else INK, said.left - room.left, midleft=room.midleft
        )
