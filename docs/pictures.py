"""Remakes the manual's pictures from the real scenes: `uv run python -m docs.pictures`."""

import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["XDG_DATA_HOME"] = os.environ["HOME"] = tempfile.mkdtemp()  # away from anyone's preferences and saves

import pygame

import skirmish
from skirmish.ai.choice import Choice
from skirmish.engine.actions import Begin
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.bundled import SCENARIOS
from skirmish.render.story.film import film
from skirmish.ui.expedition.scene import Expedition
from skirmish.ui.play.session import Session
from tests.ui.driver import Driver
from tests.ui.screens import follow_the_guide, hero_screens

driver = Driver.playing(skirmish.load("churchyard"), (None, "tactician"), seed=7, size=(1920, 1080))
driver.click("Ada")
driver.key("v")
advance = {"Birch": (12.4, 14.2), "Dunn": (11, 12.2), "Cole": (9.6, 13.6), "Esme": (8.2, 15.6), "Ada": (7.8, 14.2)}
for name, spot in advance.items():
    driver.settle()
    driver.click(name)
    driver.click(spot)
driver.settle()
driver.key("e")
driver.settle()
driver.click("Ada")
driver.point((14.2, 15))
pygame.image.save(driver.surface, Path(__file__).parent / "game.png")

driver = Driver.editing(SCENARIOS["churchyard"], size=(1920, 1080))
driver.clicks((3.4, 12.4), "Exposure")
driver.point((13, 17.5))
pygame.image.save(driver.surface, Path(__file__).parent / "editor.png")

driver = Driver.editing(SCENARIOS["ritual"], size=(1600, 900))
driver.clicks("Mission", "Events")
pygame.image.save(driver.surface, Path(__file__).parent / "editor-mission.png")

driver = Driver((1600, 900))
driver.app.go(Expedition.begun(driver.app, load_expedition("gloaming"), 3))
follow_the_guide(driver, lambda trek: trek.now.day >= 3 and not trek.now.meeting)
pygame.image.save(driver.surface, Path(__file__).parent / "expedition.png")

driver = next(user for name, user in hero_screens((1600, 900)) if name == "hero")
pygame.image.save(driver.surface, Path(__file__).parent / "heroes.png")

session = Session(skirmish.load("lane"), 8, ("tactician", "tactician"))
beats = session.act(Choice(Begin()))
while not (game := session.game).state.outcome:
    beats += session.act(session.agents[game.side_to_act].choose(game.view()))
(Path(__file__).parent / "game.webp").write_bytes(film(beats, "webp", 840))
