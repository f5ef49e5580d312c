"""Random clicks, drags, keys and typing on every screen. Whenever they lead away for long, the screen is put back."""

import os
import subprocess
from random import Random

import pygame
import pytest
from PIL import Image

import skirmish
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.bundled import EXPEDITIONS, SCENARIOS
from skirmish.files.editing.drafts import Draft
from skirmish.ui.dialogs import FileChooser
from skirmish.ui.edit.photograph import Corners
from skirmish.ui.edit.scene import Editor
from skirmish.ui.expedition.scene import Expedition
from skirmish.ui.lab import Playtest
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.setup import Setup
from skirmish.ui.window import SMALLEST
from tests.files.test_records import FORMAT_1
from tests.ui.driver import Driver
from tests.ui.screens import follow_the_guide

INPUTS = int(os.environ.get("INPUTS", 50))
NAMED = "tab tab space space escape return left right up down delete backspace home end f1 f8 f9 f10 f11 f12"
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789=-[],.", *NAMED.split()]
MODIFIERS = [0] * 8 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT]
TYPED = ["3", "0", "-1", "0.001", "9999", "1e999", "nan", "x: [", "no", "<b>李</b>", "a" * 300, " ", '6"']
MOST_AWAY = 12


def any_table(luck):
    return skirmish.load(luck.choice(list(SCENARIOS)))


def referee(user, luck):
    Setup(user.app, any_table(luck), luck.randrange(99)).begin(True)


def guest(user, luck):
    user.click("Demo")
    user.key("x"), user.key("1")


def battle(user, luck):
    user.app.go(Expedition.begun(user.app, load_expedition("saltmarsh"), 1))
    follow_the_guide(user, lambda trek: trek.now.meeting)
    user.click("Fight")


def expedition(user, luck):
    user.app.go(Expedition.begun(user.app, load_expedition(luck.choice(list(EXPEDITIONS))), luck.randrange(99)))


SCREENS = {
    **{
        label.lower(): lambda user, luck, label=label: user.click(label)
        for label in ("Learn to play", "Expeditions", "Heroes", "Demo", "Preferences", "Help")
    },
    "menu": lambda user, luck: None,
    "set-up": lambda user, luck: user.app.go(Setup(user.app, any_table(luck), 1)),
    "play": lambda user, luck: user.app.go(
        Play(user.app, Session(any_table(luck), luck.randrange(99), (None, "random")), lambda game: user.app.go_home())
    ),
    "referee": referee,
    "guest": guest,
    "replay": lambda user, luck: user.drop(FORMAT_1),
    "editor": lambda user, luck: user.app.go(Editor(user.app, Draft.open(luck.choice(list(SCENARIOS.values()))))),
    "photograph": lambda user, luck: user.app.go(Corners(user.app, Image.new("RGB", (90, 60)), (36, 24), "", id)),
    "lab": lambda user, luck: user.app.go(Playtest(user.app, skirmish.load("lane"), None, games=2)),
    "battle": battle,
    "expedition": expedition,
}


@pytest.fixture(autouse=True)
def kept_indoors(tmp_path, monkeypatch):
    """Files stay in the test's folder, and no browser or film-maker starts."""
    enter = FileChooser._enter
    monkeypatch.setattr(
        FileChooser, "_enter", lambda self, to: enter(self, to if to.is_relative_to(tmp_path) else tmp_path)
    )
    monkeypatch.setattr("webbrowser.open", id)
    monkeypatch.setattr("subprocess.run", lambda command, **named: subprocess.CompletedProcess(command, 0))
    monkeypatch.setattr("skirmish.ui.lab.BATCH", 2)


def stray(user, luck):
    def anywhere():
        return luck.randrange(user.surface.width), luck.randrange(user.surface.height)

    buttons, way = [each.box.center for each in user.app.sheet.buttons if each.act and each.box], luck.random()
    if way < 0.35:
        key, mod = luck.choice(KEYS), luck.choice(MODIFIERS)
        user.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod, unicode=key * (len(key) == 1))
        user.post(pygame.KEYUP, key=pygame.key.key_code(key), mod=mod)
    elif way < 0.4:
        user.post(pygame.TEXTINPUT, text=luck.choice(TYPED))
    elif way < 0.43:
        user.post(pygame.MOUSEWHEEL, x=0, y=(y := luck.choice([-3, -1, 1, 3])), precise_x=0.0, precise_y=float(y))
    else:
        start, button = luck.choice(buttons) if buttons and way < 0.7 else anywhere(), luck.choice([1] * 8 + [2, 3])
        end = anywhere() if way > 0.93 else start
        for kind, at in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end)):
            user.post(pygame.MOUSEMOTION, pos=at, rel=(at[0] - start[0], at[1] - start[1]))
            user.post(kind, pos=at, button=button)
    user.frame(luck.choice([0.02, 0.1, 0.5]))


@pytest.mark.parametrize("screen", SCREENS)
def test_no_input_raises_and_an_edited_table_reads_back_the_same(screen):
    luck, given = Random(int(os.environ.get("SEED", 0))), 0
    while given < INPUTS:
        user, away = Driver(SMALLEST), 0
        user.scene.dialogs.close(), user.frame()  # an offer to restore the last table
        SCREENS[screen](user, luck)
        user.frame()
        scene = user.scene
        while given < INPUTS and away < MOST_AWAY and user.app.running:
            given += (is_here := type(user.scene) is type(scene))
            away = 0 if is_here else away + 1
            stray(user, luck)
        for each in (user.scene, *user.app.beneath):
            if isinstance(each, Playtest):
                each.stop()
        if isinstance(scene, Editor):
            draft = scene.bench.draft
            assert Draft(draft.now.text, draft.source).scenario.terrain == draft.scenario.terrain
