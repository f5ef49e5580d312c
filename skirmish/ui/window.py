"""Opens the real window and runs the clock."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame

from skirmish.render.drawing.style import AMBER
from skirmish.render.drawing.tokens import badge
from skirmish.ui.app import App, Scene
from skirmish.ui.club.projector import Projector
from skirmish.ui.menu import Menu
from skirmish.ui.pop_up_pages import Help, PreferencesPage
from skirmish.ui.preferences import DARKS, SOUND
from skirmish.ui.warm_up import warm_up

SMALLEST = 1024, 600


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def furnished(app: App) -> App:
    """Gives it its menu, and the keys that work on every screen."""

    def watch(path: Path) -> None:
        menu = Menu(app)
        app.go(menu)
        menu.watch(path)

    app.home = lambda: Menu(app)
    app.watch = watch
    app.anywhere = {
        pygame.K_F1: partial(Help.toggle, app),
        pygame.K_F8: lambda: app.say(app.preferences.switch(SOUND)),
        pygame.K_F9: lambda: app.say(app.preferences.switch(DARKS)),
    }
    if not app.is_kiosk:
        app.anywhere[pygame.K_F10] = partial(PreferencesPage.toggle, app)
        app.anywhere[pygame.K_F11] = lambda: app.fill_screen(not app.is_full_screen)
        app.anywhere[pygame.K_F12] = partial(Projector.toggle, app)
    return app


def run(first: Callable[[App], Scene] = Menu, kiosk: bool = False) -> None:
    """From the `first` scene until the user quits. Raises NoDisplay."""
    if kiosk:  # or SDL itself would minimise it
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] = "0"
    window = open_window()
    sys.setswitchinterval(0.0005)  # so that compiling or thinking in a thread does not stall the frames
    warming = Future[None]()
    app = App(warming, window)
    app.is_kiosk = window.grab_keyboard = kiosk
    app.go(first(furnished(app)))
    app.frame(window.get_surface(), 0.0)
    window.flip()
    warm_up(warming)  # only now, since it would slow the first frame
    clock = pygame.Clock()
    while app.running:
        app.frame(window.get_surface(), min(clock.tick(60) / 1000, 0.1))
        window.flip()
        may_sleep = not (app.chaperone or app.companion)
        if pygame.display.get_allow_screensaver() != may_sleep:
            pygame.display.set_allow_screensaver(may_sleep)
    pygame.quit()


def open_window() -> pygame.Window:
    """Sized to suit the desktop. Raises NoDisplay."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # real pixels, for sharp text
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # With no display, SDL quietly picks a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay
    desktop = pygame.display.get_desktop_sizes()[0]
    width = max(min(desktop[0], 1280), min(desktop[0] * 9 // 10, desktop[1] * 3 // 2))
    # A small screen must still have room for the title bar and the task bar.
    window = pygame.Window(
        "Skirmish", (width, min(desktop[1] - 80, width * 9 // 16)), resizable=True, allow_high_dpi=True
    )
    pygame.key.stop_text_input()
    window.minimum_size = SMALLEST
    window.set_icon(badge(64, "old-lantern", AMBER))
    return window
