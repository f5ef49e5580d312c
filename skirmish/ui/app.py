"""Passes time and input to the current scene. Tests drive this just as the window does."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame

from skirmish.ui.widgets import Sheet


class Scene:
    def takes(self, event: pygame.Event) -> bool:
        """Input before any button has it. Returns whether it goes no further."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Input that no button has taken."""

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def lets_go(self) -> bool:
        """Whether the window may close now."""
        return True


class App:
    scene: Scene
    home: Callable[[], Scene]

    def __init__(self, warming: Future[None]) -> None:
        self._warming = warming
        self.running, self.now = True, 0.0
        self.mouse = (-1, -1)
        self.beneath: list[Scene] = []
        self.sheet = Sheet(pygame.Surface((1, 1)), self.mouse)

    @property
    def is_warm(self) -> bool:
        return self._warming.done() and self._warming.result() is None

    def frame(self, surface: pygame.Surface, seconds: float) -> None:
        self.now += seconds
        for event in pygame.event.get():
            self._handle(event, surface)
        self.scene.update(seconds)
        self._draw(surface)

    def go(self, scene: Scene) -> None:
        self.scene = scene

    def visit(self, scene: Scene) -> None:
        """Going home then comes back to this one."""
        self.beneath.append(self.scene)
        self.scene = scene

    def go_home(self) -> None:
        self.scene = self.beneath.pop() if self.beneath else self.home()

    def quit(self) -> None:
        while self.beneath:
            self.go_home()
            if not self.scene.lets_go():
                return
        self.stop()

    def stop(self) -> None:
        self.running = False

    def _draw(self, surface: pygame.Surface) -> None:
        self.sheet = Sheet(surface, self.mouse)
        self.scene.draw(self.sheet)
        self.sheet.finish()

    def _handle(self, event: pygame.Event, surface: pygame.Surface) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = event.pos
        if self.scene.takes(event):
            pass
        elif event.type == pygame.QUIT and self.scene.lets_go():
            self.quit()
        elif not self.sheet.press(event):
            self.scene.handle(event)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
            self._draw(surface)  # the next press in this frame must meet the buttons as they are now
