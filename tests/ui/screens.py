"""Every screen and page of the window, each reached as a user would reach it."""

import time

import skirmish
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.guide import advise
from skirmish.files.bundled import SCENARIOS
from skirmish.playtest.replaying import Source
from skirmish.ui.expedition.scene import Expedition
from skirmish.ui.lab import Playtest
from tests.files.test_records import FORMAT_1
from tests.ui.driver import Driver


def run_until(user, done, seconds=0.1):
    for _ in range(100_000):
        if done():
            return
        user.frame(seconds)
        time.sleep(0.0005)  # for the computer's thread
    raise AssertionError("it never happened")


def every_screen(size):
    """Yields a name, with the window as it then stands."""
    user = Driver(size)
    user.frame()
    yield "menu", user
    user.key("f10")
    yield "preferences", user
    user.key("f1")
    for key in "1234":
        user.key(key)
        yield f"help-{key}", user
    user.key("escape")
    user.clicks("Play this one")
    user.frame()
    yield "set-up", user
    user.click("Referee")
    user.frame()
    yield "referee-die", user
    user.key("6"), user.key("1"), user.key("space")
    user.clicks("Gray")
    yield "referee", user
    user.key("q")
    yield "overrule", user
    user.clicks("Done", "Leave")
    user.frame(9)
    user.click("Replays")
    yield "replays", user
    user.clicks("Cancel", "Learn to play")
    for number in range(1, 7):
        user.frame(), user.frame()
        yield f"lesson-{number}", user
        user.click("Skip this one")
    user.drop(FORMAT_1)
    run_until(user, lambda: user.scene.at == 14 and user.scene.playback)
    user.frame(0.3)
    yield "replay", user
    user.key("t")
    yield "take-over", user
    user.clicks("Cancel", "Leave", "Demo")
    yield "demo-briefing", user
    run_until(user, lambda: user.scene.caption.roll and user.scene.caption.roll.rule == "To hit", 0.3)
    user.frame(0.3)
    yield "demo", user
    user.key("x")
    yield "invitation", user
    user.key("1")
    user.settle()
    user.key("tab")
    user.frame(54)
    yield "guest", user
    user = Driver.playing(skirmish.load("fog"), (None, "rusher"), size=size)
    user.key("tab"), user.key("right"), user.key("right"), user.key("right"), user.key("up")
    yield "play", user
    user.app.preferences.chosen |= {"Text size": "Largest", "Darks": "Lifted"}
    user.app.preferences.choose("Palette", "Colour-blind")
    user.frame(), user.frame()
    yield "play-enlarged", user
    user.app.preferences.choose("Palette", "Standard")
    user = Driver.playing(skirmish.load("lane"), ("rusher", "rusher"), size=size)
    yield "result", user
    yield "editor", Driver.editing(SCENARIOS["farm"], size)
    yield from lab_screens(size)
    yield from expedition_screens(size)


def lab_screens(size):
    user, table = Driver(size), skirmish.load("lane")
    user.app.go(lab := Playtest(user.app, table, Source("lane", table), games=2))
    run_until(user, lambda: time.sleep(0.02) or user.offers("Make it fair"))
    yield "lab", user
    user.click("Make it fair")
    yield "make-it-fair", user
    lab.stop()


def follow_the_guide(user, until):
    while not until(trek := user.scene.trek):
        user.scene.give(advise(trek, user.scene.orders))
    user.frame()


def expedition_screens(size):
    user = Driver(size)
    user.click("Expeditions")
    yield "expeditions", user
    for name, seed in (("saltmarsh", 1), ("gloaming", 3)):
        user.app.go(Expedition.begun(user.app, load_expedition(name), seed))
        user.frame()
        yield f"{name}-outfit", user
        if name == "saltmarsh":
            follow_the_guide(user, lambda trek: trek.now.phase == "camp" and trek.now.day == 2)
            user.point("gray: The Perfect Spot")
            yield "camp", user
        follow_the_guide(user, lambda trek: trek.now.phase == "road" and trek.now.day >= 2 and not trek.now.meeting)
        yield f"{name}-map", user
        follow_the_guide(user, lambda trek: trek.now.meeting)
        yield f"{name}-encounter", user
        user.click("Fight")
        user.settle()
        user.key("tab")
        yield f"{name}-battle", user
        user.clicks("Leave", "Let the computer finish")
        follow_the_guide(user, lambda trek: trek.ending)
        yield f"{name}-end", user
    yield from hero_screens(size)


def hero_screens(size):
    user = Driver(size)
    user.clicks("Heroes", "New hero", "Occultist")
    user.fill("Name", "Morwen")
    yield "new-hero", user
    user.clicks("Create", *["Level up"] * 5)
    yield "hero", user
    player = Driver.playing(skirmish.load("ossuary"), (None, "rusher"), size=size)
    player.click("Brida"), player.key("i"), player.point("Bless: Corvin")
    yield "ability", player
    player.clicks("Bless: Corvin"), player.settle(), player.point("Brida")
    yield "hero-dossier", player
    user.app.go(Expedition.begun(user.app, load_expedition("midwinter"), 1))
    user.frame()
    yield "journey-outfit", user
    user.key("return")
    yield "journey-map", user
    user.key("return"), user.key("1")
    yield "conflict", user
    follow_the_guide(user, lambda trek: trek.now.phase == "camp")
    yield "town", user
    follow_the_guide(user, lambda trek: trek.now.phase == "camp" and trek.now.along > 2)
    yield "journey-camp", user
    follow_the_guide(user, lambda trek: trek.now.meeting and not trek.now.meeting.table)
    user.click("Fight")
    user.settle()
    user.key("tab")
    yield "journey-battle", user
