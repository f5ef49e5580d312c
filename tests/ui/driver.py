"""Drives the real scenes with posted events and a clock of its own."""

import time
from concurrent.futures import Future

import pygame

from skirmish.files.editing.drafts import Draft, new_draft
from skirmish.ui.app import App
from skirmish.ui.edit.scene import Editor
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.window import furnished


class Driver:
    def __init__(self, size=(1280, 720)):
        pygame.display.init()
        pygame.event.clear()
        warm = Future()
        warm.set_result(None)
        self.surface, self.app = pygame.Surface(size), furnished(App(warm))
        self.app.go_home()
        self.frame()

    @classmethod
    def playing(cls, scenario, players=(None, None), seed=3, size=(1280, 720)):
        driver = cls(size)
        driver.app.go(Play(driver.app, Session(scenario, seed, players), again=lambda game: driver.app.go_home()))
        driver.frame()
        driver.settle()
        return driver

    @classmethod
    def editing(cls, path=None, size=(1280, 720)):
        driver = cls(size)
        driver.app.go(Editor(driver.app, Draft.open(path) if path else new_draft()))
        driver.frame()
        return driver

    @property
    def scene(self):
        return self.app.scene

    @property
    def game(self):
        return self.scene.controls.game

    @property
    def note(self):
        """The words on the card by the cursor."""
        return "\n".join(f"{line.words} {line.figure}".strip() for line in self.app.sheet.noted)

    def frame(self, seconds=1 / 60):
        self.app.frame(self.surface, seconds)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key(self, name, mod=0):
        if mod & pygame.KMOD_CTRL:
            self.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=mod, unicode="")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=pygame.key.key_code(name), mod=mod, unicode=name if len(name) == 1 else "")
        self.frame()

    def pixel(self, where):
        """Of a button's label, or of a spot on the table."""
        if isinstance(where, str):
            return next(
                button.box.center for button in reversed(self.app.sheet.buttons) if button.label == where and button.box
            )
        viewport = getattr(self.scene, "stage", self.scene).viewport
        (x, y), box = viewport.camera.px(where), viewport.box
        return round(x) + box.left, round(y) + box.top

    def point(self, where):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(where), rel=(0, 0))
        self.frame()

    def click(self, where, button=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self.pixel(where), button=button)
        self.frame()

    def scroll(self, down, across=0):
        self.post(pygame.MOUSEWHEEL, x=int(across), y=int(down), precise_x=float(across), precise_y=float(down))
        self.frame()

    def clicks(self, *places):
        for where in places:
            self.point(where)
            self.click(where)

    def drag(self, start, end, release=True):
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=1)
        self.point(end)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=1)
            self.frame()

    def fill(self, label, words):
        self.click(label)
        self.key("a", pygame.KMOD_CTRL)
        self.post(pygame.TEXTINPUT, text=words)
        self.key("return")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def offers(self, label):
        return any(button.label == label and button.act for button in self.app.sheet.buttons)

    def settle(self):
        """Skip ahead to a person's next decision, or to the result."""
        for _ in range(100_000):
            waiting = self.scene.controls.session.awaits_person and not self.scene.controls.playback
            if waiting or self.scene.page:
                return
            if self.scene.controls.playback:
                self.key("space")
            else:
                time.sleep(0.002)  # the computer is thinking in its thread
                self.frame()
        raise AssertionError("the game never came back to the player")
