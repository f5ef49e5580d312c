"""Passes time and input to the current scene. Tests drive this just as the window does."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Protocol

import pygame

from skirmish.engine.game import Beat, Game
from skirmish.files.disk.preferences import troubles
from skirmish.render.drawing import pen
from skirmish.render.drawing.style import AMBER, BRASS, icon, tag
from skirmish.ui.focus import Focus
from skirmish.ui.keyboard import as_listed
from skirmish.ui.mouse import Mouse, density
from skirmish.ui.preferences import SOUND, TEXT, Preferences
from skirmish.ui.sounds import play_for
from skirmish.ui.widgets import Act, Sheet, heading

Showing = tuple[Game, tuple[str, ...]]  # a table, and what is in motion on it
NOTICE_LASTS, READING = 2.5, 15  # seconds at least; letters a second
KIOSK_KEYS = pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_ALT  # with Q, the one way out


class Scene:
    """One screen: it is given time and input, and draws itself."""

    uses_tab = False  # for something else than moving between its buttons
    has_preferences = False  # it has a button of its own for them

    def takes(self, event: pygame.Event) -> bool:
        """Input before any button has it. Returns whether it goes no further."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Input that no button has taken."""

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def draw(self, sheet: Sheet) -> None:
        """The whole screen, every frame. Its buttons exist only by being drawn here."""
        raise NotImplementedError

    def lets_go(self) -> bool:
        """Whether the window may close now."""
        return True

    def showing(self) -> Showing | None:
        """For the projector."""
        return None


class Companion(Protocol):
    """A second window."""

    def takes(self, event: pygame.Event) -> bool:
        """Input before the main window has it. Returns whether it goes no further."""

    def frame(self) -> None:
        """Draws it, after each frame of the main window."""


class App:
    """The running program: the scene in view, those beneath it, and what they all share."""

    scene: Scene
    home: Callable[[], Scene]
    watch: Callable[[Path], object]  # opens a record

    def __init__(self, warming: Future[None], window: pygame.Window | None = None) -> None:
        self._warming = warming
        self.window = window
        self.preferences = Preferences()
        self.anywhere: dict[int, Act] = {}  # by key
        self.companion: Companion | None = None
        self.is_kiosk = False
        self.is_full_screen = False
        self.idle = 0.0  # seconds since anyone touched it
        self.chaperone: Scene | None = None  # it is updated and drawn with whatever scene is showing
        self._focus = Focus()
        self._notice = ("", 0.0)
        self._pointing = Mouse()
        self._caret: pygame.Rect | None = None
        self.running = True
        self.now = 0.0
        self.mouse = (-1, -1)
        self.beneath: list[Scene] = []
        self.sheet = Sheet(pygame.Surface((1, 1)), self.mouse)

    @property
    def is_warm(self) -> bool:
        """Whether the kernels are compiled. Raises whatever stopped them."""
        return self._warming.done() and self._warming.result() is None

    def frame(self, surface: pygame.Surface, seconds: float) -> None:
        """Takes the waiting input, lets that many seconds pass, and draws."""
        self.now += seconds
        self.idle += seconds
        for event in pygame.event.get():
            self._handle(event, surface)
        self.scene.update(seconds)
        if self.chaperone:
            self.chaperone.update(seconds)
        while troubles:
            self.say(troubles.pop())
        self._draw(surface)
        if self.companion:
            self.companion.frame()

    def say(self, words: str) -> None:
        """Shows a notice over any screen, for long enough to read it."""
        self._notice = words, self.now + max(NOTICE_LASTS, len(words) / READING)

    @property
    def notice(self) -> str:
        """What was last said, or nothing once its time is up."""
        words, until = self._notice
        return words if self.now < until else ""

    def sound(self, beat: Beat) -> None:
        """Plays what goes with that beat, unless muted."""
        if self.preferences[SOUND]:
            play_for(beat.event)

    def fill_screen(self, on: bool) -> None:
        """Full screen, or back to a window."""
        if self.window and on != self.is_full_screen:
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        self.is_full_screen = on

    def go(self, scene: Scene) -> None:
        """That scene takes the place of this one."""
        self.scene = scene
        self._focus.box = None

    def visit(self, scene: Scene) -> None:
        """Going home then comes back to this one."""
        self.beneath.append(self.scene)
        self.go(scene)

    def go_home(self) -> None:
        """Back to the scene beneath, or to the menu if there is none."""
        self.go(self.beneath.pop() if self.beneath else self.home())

    def quit(self) -> None:
        """Stops, if every scene beneath lets go. A kiosk does not."""
        if self.is_kiosk:
            return
        while self.beneath:
            self.go_home()
            if not self.scene.lets_go():
                return
        self.stop()

    def stop(self) -> None:
        """Ends the program after this frame, without asking."""
        self.running = False

    def _draw(self, surface: pygame.Surface) -> None:
        mouse = self._focus.box.center if self._focus.box else self.mouse
        self.sheet = sheet = Sheet(surface, mouse, self.preferences[TEXT])
        self.scene.draw(sheet)
        if self.chaperone:
            self.chaperone.draw(sheet)
        self._offer_preferences(sheet)
        self._listen_for_text(sheet.caret)
        self._focus.draw(sheet)
        sheet.finish()
        if self.notice:
            lozenge = tag(self.notice, sheet.u(18), AMBER, 245, wrap=surface.width * 2 // 3)
            pen.centred(surface, lozenge, (surface.width / 2, sheet.u(90)))

    def _offer_preferences(self, sheet: Sheet) -> None:
        """In the corner of any screen that has no button of its own for them. The demo's shows only when touched."""
        opens = self.anywhere.get(pygame.K_F10)
        is_left_alone = self.chaperone and self.idle > NOTICE_LASTS
        if not opens or self.scene.has_preferences or sheet.is_dialog or is_left_alone:
            return
        box = pygame.Rect(0, 0, sheet.u(24), sheet.u(24)).move_to(bottomright=sheet.surface.get_rect().bottomright)
        hovered = sheet.hot("Preferences", box, opens)
        if hovered:
            sheet.note([heading("Preferences", "F10")], box)
        pen.centred(sheet.surface, icon("gears", sheet.u(19), AMBER if hovered else BRASS), box.center)

    def _listen_for_text(self, caret: pygame.Rect | None) -> None:
        """Only in a field. Elsewhere an input method would swallow the keys, and a Mac would offer accents."""
        if caret and caret != self._caret:
            scale = density(self.window)
            pygame.key.set_text_input_rect([round(each / scale) for each in caret])
        if caret and not self._caret:
            pygame.key.start_text_input()
        elif self._caret and not caret:
            pygame.key.stop_text_input()
        self._caret = caret

    def _handle(self, event: pygame.Event, surface: pygame.Surface) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            as_listed(event)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL):
            self._pointing.as_plain(event, self.window, self.now)
        if self.companion and self.companion.takes(event):
            return
        if self.is_kiosk and self.window and event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST):
            self.window.restore()
            self.window.focus()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = event.pos
            self.idle = 0.0
        if event.type == pygame.KEYDOWN:
            self.idle = 0.0
            if event.key == pygame.K_q and self.is_kiosk and all(event.mod & mod for mod in KIOSK_KEYS):
                self.stop()
                return
        tabbing = self.sheet.is_dialog or not self.scene.uses_tab
        if event.type == pygame.KEYDOWN and event.key in self.anywhere:
            self.anywhere[event.key]()
        elif self.scene.takes(event) or (tabbing and self._focus.takes(event, self.sheet)):
            pass
        elif event.type == pygame.QUIT and not self.is_kiosk and self.scene.lets_go():
            self.quit()
        elif not self.sheet.press(event):
            self.scene.handle(event)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
            self._draw(surface)  # the next press in this frame must meet the buttons as they are now
