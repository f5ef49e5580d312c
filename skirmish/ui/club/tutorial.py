"""Small tables, each with one thing to do. The enemy only waits."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from skirmish.ai.choice import Choice
from skirmish.engine.actions import EndTurn
from skirmish.engine.events import Shot
from skirmish.engine.light import Grade
from skirmish.files.scenario.loading import load
from skirmish.home import ASSETS
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, INK, MOSS
from skirmish.rules.light.survey import survey
from skirmish.ui.app import App
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Sheet


@dataclass(frozen=True)
class Lesson:
    """One table of the tutorial: how to tell that its task is done, and the `moral` to show then."""

    table: str  # its briefing says what to do
    is_done: Callable[[Session], bool]
    moral: str
    overlay: str | None = None
    mishap: Callable[[Session], str] = lambda session: ""  # what has gone wrong, if anything


def _at_least(grade: Grade, name: str) -> Callable[[Session], bool]:
    return lambda session: survey(session.game).grades().get(name, Grade.DARK) >= grade


def _at_the_flag(session: Session) -> bool:
    return session.game.models["ada"].distance_to(session.game.state.markers["flag"].at) <= 1


def _has_fired(session: Session) -> bool:
    return any(isinstance(event, Shot) for event in session.log)


def _too_bright(session: Session) -> str:
    if _at_least(Grade.BRIGHT, "birch")(session):
        return "That is the halo, where Pike sees him plainly. Step back a little."
    return ""


def _torch_wasted(session: Session) -> str:
    game = session.game
    if game.items["ada/torch"].bearer is None and not survey(game).grades().get("quill", 1):
        return "The torch has missed, or gone out, and Quill is still hidden. That happens. Choose Start it again."
    return ""


LESSONS = (
    Lesson(
        "move",
        _at_the_flag,
        "Her lantern went with her, and the walls cast real shadows. In its light she never stumbles.",
    ),
    Lesson(
        "dim",
        lambda session: survey(session.game).grades()["birch"] == Grade.DIM,
        "Dim light is safe and steady. Birch will not stumble, and the dark still gives him a roll to stop a wound.",
        mishap=_too_bright,
    ),
    Lesson(
        "halo",
        _at_least(Grade.BRIGHT, "birch"),
        "That roll is the darkness save. Beside a carried light, Birch denies it to Pike, and loses his own.",
    ),
    Lesson(
        "bands",
        _has_fired,
        "Each band gives a dim or dark target a better save: 6+, 4+, then 2+. Past that, a dark one is hidden.",
        "sight",
    ),
    Lesson(
        "fifth",
        _at_least(Grade.DIM, "esme"),
        "She has a place, and the farthest has lost his. Down here, only the lit can shoot.",
    ),
    Lesson(
        "torch",
        _has_fired,
        "The torch made Quill bright, while Gray stayed dim. That is the game: light them, not yourself.",
        mishap=_torch_wasted,
    ),
)


class Tutorial(Play):
    """The game screen for one lesson, with a strip that says what to do. Each try has other dice."""

    shows_aims = False
    strip_height = 96

    def __init__(self, app: App, number: int = 0, tries: int = 0) -> None:
        self.number = number
        self.tries = tries
        self.lesson = LESSONS[number]
        self.is_done = False
        super().__init__(app, Session(load(ASSETS / "lessons" / f"{self.lesson.table}.yaml"), tries, (None, None)))
        self.overlay_picker.name = self.lesson.overlay

    def update(self, seconds: float) -> None:
        if not self.app.is_warm:
            return
        controls = self.controls
        session = controls.session
        super().update(seconds)
        self.page = None
        if not session.game.state.turns_begun:
            return
        if session.awaits_person and session.game.side_to_act == 1:
            session.act(Choice(EndTurn()))
            session.past.pop()  # so that Undo takes back the learner's own action
        if not session.past:
            controls.playback.skip()  # the roll-off
        self.is_done = not controls.playback and (self.is_done or self.lesson.is_done(session))

    def _would_lose_it(self) -> bool:
        return False

    def _leave(self) -> None:
        self.app.go_home()

    def _start_again(self) -> None:
        self.app.go(Tutorial(self.app, self.number, self.tries + 1))

    def _onward(self) -> None:
        if self.number + 1 < len(LESSONS):
            self.app.go(Tutorial(self.app, self.number + 1))
        else:
            self.app.go_home()

    def draw(self, sheet: Sheet) -> None:
        if self.app.is_warm:
            super().draw(sheet)
        else:
            sheet.desk(sheet.surface.get_rect())
            draw_waiting(sheet, sheet.surface.get_rect(), self.app.now)

    def draw_strip(self, sheet: Sheet, box: pygame.Rect) -> None:
        sheet.paper(box)
        u = sheet.u
        table = self.controls.game.scenario
        room = box.inflate(-u(28), -u(16))
        mishap = "" if self.controls.playback else self.lesson.mishap(self.controls.session)
        title = f"{self.number + 1} of {len(LESSONS)}: {table.name}"
        top = sheet.write(title, Face.HEADING, 23, INK, topleft=room.topleft).bottom
        width = room.width - u(140)
        if self.is_done:
            words, ink = self.lesson.moral, MOSS
        elif mishap:
            words, ink = mishap, BLOOD
        else:
            words, ink = table.briefing, INK
        size = min(17, width / sheet.unit / 33)
        sheet.write(words, Face.BOLD, size, ink, width, wrap=True, topleft=(room.left, top + u(2)))
        upper = pygame.Rect(room.right - u(124), room.top, u(124), u(44))
        if self.is_done:
            label = "Finish" if self.lesson is LESSONS[-1] else "Next"
            sheet.button(label, upper, self._onward, pygame.K_RETURN, pygame.K_PAGEDOWN, main=True)
        else:
            sheet.button("Skip this one", upper, self._onward, pygame.K_PAGEDOWN)
        lower = pygame.Rect(upper.left, upper.bottom + u(5), upper.width, room.bottom - upper.bottom - u(5))
        sheet.button("Start it again", lower, self._start_again, pygame.K_PAGEUP)
