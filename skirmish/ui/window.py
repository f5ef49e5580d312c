"""Opens the real window and runs the clock."""

import os
import sys

import pygame

from skirmish.ai.agents import AGENTS
from skirmish.engine.scenario import Scenario
from skirmish.files.drafts import Draft
from skirmish.files.words import choose
from skirmish.playtest.replaying import Source
from skirmish.render.style import AMBER
from skirmish.render.tokens import badge
from skirmish.ui.app import App
from skirmish.ui.edit.scene import Editor, offer_restoring
from skirmish.ui.menu import Menu
from skirmish.ui.setup import Setup
from skirmish.ui.warm_up import warm_up

SMALLEST = 1024, 600


class NoDisplay(Exception):
    pass


def run(
    first: Scenario | Draft | None = None,
    seed: int | None = None,
    agents: tuple[str, ...] = (),
    source: Source | None = None,
) -> None:
    """With `agents`, the scenario begins at once. `source` is where it was read from."""
    window = open_window()
    sys.setswitchinterval(0.0005)  # so that compiling or thinking in a thread does not stall the frames
    app = App(warm_up())
    app.home = lambda: Menu(app)
    if isinstance(first, Draft):
        app.scene = editor = Editor(app, first)
        offer_restoring(app, editor.dialogs)
    elif first:
        app.scene = setup = Setup(app, first, seed, source=source)
        if agents:
            setup.players = [choose("agent", name, {each: each for each in AGENTS}) for name in agents]
            setup.begin()
    else:
        app.go_home()
    clock = pygame.Clock()
    while app.running:
        app.frame(window.get_surface(), min(clock.tick(60) / 1000, 0.1))
        window.flip()
    pygame.quit()


def open_window() -> pygame.Window:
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
    window = pygame.Window("Skirmish", (width, min(desktop[1], width * 9 // 16)), resizable=True)
    window.minimum_size = SMALLEST
    window.set_icon(badge(32, "old-lantern", AMBER))
    return window
