"""The demo, the tutorial, saves and replays, through the real scenes."""

import os
import random
import re
from contextlib import suppress

import pygame
import pytest

import skirmish
from skirmish.engine.events import Rolled
from skirmish.files.disk.saving import data_folder
from skirmish.files.records.reading import read_record
from skirmish.files.records.shelf import DEMOS_KEPT, demo_folder, games_folder
from skirmish.render.drawing.look import LOOK
from skirmish.render.story.captions import rolled_words
from skirmish.ui import sounds
from skirmish.ui.club.demo import PATIENCE, Demo, Guest
from skirmish.ui.club.replay import Replay
from skirmish.ui.club.tutorial import LESSONS, Tutorial
from skirmish.ui.keys import PAGES
from skirmish.ui.menu import Menu
from skirmish.ui.window import furnished
from tests.files.test_records import FORMAT_1
from tests.ui.driver import Driver
from tests.ui.screens import every_screen, run_until

SMALL = 640, 360


def demo(kiosk=False):
    user = Driver(SMALL)
    user.app.is_kiosk = kiosk
    furnished(user.app).go(Demo(user.app, [skirmish.load("lane")], seed=2))
    user.frame()
    return user


def test_the_demo_plays_game_after_game_and_its_camera_follows():
    user, scales, captions = demo(), set(), set()

    def second_game():
        scales.add(round(user.scene.director.camera.scale))
        captions.add(user.scene.caption.headline)
        return user.scene.games == 2 and user.scene.session.game.state.round

    run_until(user, second_game, 1.5)
    assert max(scales) > 1.7 * min(scales)
    assert any(words.startswith("Victory for") for words in captions)
    assert any(": rolled " in words for words in captions)
    assert not games_folder().exists()


def test_a_caption_tells_the_die():
    roll = Rolled("The torch lands in the moss: it goes out.", "a", "Snuffed", (2,))
    assert rolled_words(roll) == "The torch lands in the moss: rolled 2, it goes out."


def test_old_demo_games_are_cleared_away():
    demo_folder().mkdir(parents=True)
    for number in range(DEMOS_KEPT + 5):
        (demo_folder() / f"{number}.skirmish").touch()
    demo()
    assert len(list(demo_folder().iterdir())) == DEMOS_KEPT


def test_a_passer_by_takes_a_side_and_the_demo_takes_it_back():
    user = demo()
    run_until(user, lambda: user.scene.session.game.state.round == 1, 1)
    user.key("x"), user.key("2")
    user.settle()
    session = user.scene.controls.session
    assert (type(user.scene), user.game.side_to_act, session.awaits_person) == (Guest, 1, True)
    user.key("e")
    user.frame(PATIENCE - 1)
    assert isinstance(user.scene, Guest)
    user.frame(2)
    run_until(user, lambda: session.game.state.outcome, 5)
    assert (type(user.scene), user.scene.games) == (Demo, 1)
    [kept] = (games_folder() / "Guests").iterdir()
    assert read_record(kept).steps[-1].game.state.outcome == session.game.state.outcome


@pytest.mark.parametrize("keys", [["x"], ["x", "return"], ["f1"], ["x", "1", "f1"]])
def test_whatever_is_left_on_the_screen_the_demo_comes_back(keys):
    user = demo()
    for key in keys:
        user.key(key)
    user.frame(PATIENCE + 1), user.frame()
    assert (type(user.scene), user.scene.inviting) == (Demo, False)


def test_no_key_or_click_gets_a_stranger_out_of_a_kiosk(tmp_path):
    user, luck, seen = demo(kiosk=True), random.Random(2), set()
    keys = [*"12mqrec", "escape", "escape", "return", "tab", "space", "f1", "f10", "f11", "f12", "page down"]
    for number in range(200):
        for key in ("x", "return") * (number == 0):
            user.key(key)
        user.key(luck.choice(keys), luck.choice([0, 0, pygame.KMOD_CTRL, pygame.KMOD_ALT]))
        user.post(pygame.MOUSEBUTTONDOWN, pos=(luck.randrange(640), luck.randrange(360)), button=1)
        user.post(pygame.QUIT)
        user.drop(FORMAT_1)
        seen.add(type(user.scene).__name__)
    assert (user.app.running, user.app.companion, seen) == (True, None, {"Demo", "Guest", "Tutorial", "Help"})
    user.key("q", pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_SHIFT)
    assert not user.app.running


def test_escape_leaves_an_ordinary_demo():
    user = demo()
    user.key("escape")
    assert (type(user.scene), user.app.chaperone, user.app.is_full_screen) == (Menu, None, False)


def test_each_lesson_is_finished_by_doing_what_it_says():
    user = Driver()
    user.click("Learn to play")
    steps = [
        [(4, 6.2), (8.5, 6.2), (12.6, 6.3)],
        [(3.4, 6.4), (7, 6.2)],
        [(2.4, 6.4), (6, 5.8)],
        [(2, 7), (6.5, 7), (23, 7)],
        [(3.6, 6), (6, 6)],
        [(7.6, 5.4), "Throw", (15.1, 5.6), (4, 7), (15.1, 5.6)],
    ]
    for lesson, clicks in zip(LESSONS, steps, strict=True):
        for where in clicks:
            user.frame(30), user.frame()
            assert (user.scene.lesson, user.scene.is_done) == (lesson, False)
            user.clicks(where)
        user.frame(30), user.frame()
        assert user.scene.is_done
        user.key("return")
    assert isinstance(user.scene, Menu)


def test_a_lesson_goes_on_from_turn_to_turn_and_undo_takes_back_the_learners_own_action():
    user = Driver()
    user.app.go(Tutorial(user.app))
    user.frame(), user.frame(), user.frame()
    for where in [(4, 6.2), (5, 6), (6, 6)]:
        user.clicks(where)
        user.frame(30), user.frame(30)
    assert (user.game.side_to_act, round(user.game.models["ada"].at[0])) == (0, 6)
    user.key("z")
    assert round(user.game.models["ada"].at[0]) == 5


def test_leaving_saves_the_game_and_continue_takes_it_up():
    user = Driver()
    assert not user.offers("Continue")
    user.clicks("A Light in the Lane", "Play this one", "Begin")
    user.settle()
    user.key("tab"), user.key("down"), user.key("down"), user.key("return")
    user.settle()
    left = user.game.state
    user = Driver()
    user.click("Continue")
    assert (user.game.state.models, user.game.state.turn) == (left.models, left.turn)
    user.click("Leave")
    assert user.offers("Continue")


def test_a_whole_game_is_played_by_keyboard():
    user = Driver()
    user.key("down"), user.key("return"), user.key("4")
    while user.app.sheet.mouse != user.pixel("Easy"):
        user.key("tab")
    user.key("space"), user.key("escape"), user.key("return")
    session = user.scene.controls.session
    assert session.players == (None, "rusher")
    while user.settle() or not user.scene.page:
        done = len(session.now.lines)
        for keys in (["tab", ".", "return"], ["tab", *["right"] * 7, "return"], ["e"]):
            for key in keys * (len(session.now.lines) == done):
                user.key(key)
    kinds = {type(event).__name__ for event in session.log if getattr(event, "model", "") in ("ada", "birch", "cole")}
    assert kinds >= {"Moved", "Shot"}
    user.key("r")
    assert user.scene.record.steps[-1].game.state.outcome == session.game.state.outcome


def replaying():
    user = Driver()
    user.drop(FORMAT_1)
    return user, user.scene


def test_a_replay_steps_scrubs_and_changes_speed():
    user, replay = replaying()
    user.key("end")
    assert replay.showing()[0].state.outcome
    user.key("home"), user.key("right"), user.key("right"), user.key("left")
    assert (replay.at, replay.is_playing) == (1, False)
    user.key("page down")
    assert replay.showing()[0].state.turns_begun == 2
    user.click("Scrub")
    assert abs(replay.at - len(replay.steps) / 2) <= 1
    reached = []
    for keys in ("", "]]"):
        for key in (*keys, "home", "space"):
            user.key(key)
        for _ in range(80):
            user.frame(0.1)
        reached.append(replay.at)
    assert reached[1] > 2 * reached[0]


def test_taking_over_a_replay_starts_a_new_game_from_that_point():
    (user, replay), before = replaying(), FORMAT_1.read_bytes()
    replay.go_to(8)
    user.clicks("Take over", "Both")
    assert user.game.state.models == replay.steps[7].game.state.models
    user.key("e")
    [path] = games_folder().iterdir()
    assert [step.line for step in read_record(path).steps[:-1]] == [step.line for step in replay.steps[:8]]
    user.click("Leave")
    assert (user.scene, FORMAT_1.read_bytes()) == (replay, before)


def test_a_damaged_record_says_so_and_shows_the_rest(tmp_path):
    (path := tmp_path / "torn.skirmish").write_bytes(FORMAT_1.read_bytes()[:30_000])
    user = Driver()
    user.drop(path)
    assert "stops in the middle of an action" in user.scene.dialogs.lines[0]
    user.key("return"), user.key("end")
    assert user.scene.at > 5


def test_a_record_with_any_value_changed_is_refused_or_is_shown_without_a_fault(tmp_path):
    luck, text, shown, user = random.Random(3), FORMAT_1.read_text(), 0, Driver(SMALL)
    spans = [found.span() for found in re.finditer(r'-?\d[\d.]*|"[^"]*"(?!:)|true|false|null', text)]
    spans = [span for span in spans if span[0] > text.index('"table":{')]
    for _ in range(int(os.environ.get("MUTANTS", 25))):
        start, end = luck.choice(spans)
        value = luck.choice(["0", "-1", "7", "9999", "1e99", "null", "true", '"grub"', '"\\u0000"', '"removed"', "[]"])
        (path := tmp_path / "changed.skirmish").write_text(text[:start] + value + text[end:])
        with suppress(skirmish.BadFile):
            record, line = read_record(path), text.count("\n", 0, start)
            user.app.go(replay := Replay(user.app, record))
            replay.dialogs.close(), replay.go_to(line - 1), user.frame(), user.key("right")
            run_until(user, lambda replay=replay: not replay.playback, 0.5)
            shown += 1
    assert shown > 10


def test_the_window_saves_a_report_without_waiting():
    user, replay = replaying()
    user.clicks("Report", "Save")
    assert replay.sharing.busy
    run_until(user, lambda: replay.dialogs, 0)
    assert "Round 2" in (games_folder().parent / "a-light-in-the-lane.html").read_text(encoding="utf-8")


def test_preferences_are_remembered_and_a_damaged_file_of_them_does_no_harm():
    user = Driver()
    user.clicks("Preferences", "Largest", "Reduced", "Quick", "Colour-blind", "Close")
    user.key("f8"), user.key("f9")
    chosen = Driver().app.preferences.chosen
    assert list(chosen.values()) == ["Largest", "Reduced", "Quick", "Colour-blind", "Lifted", "Muted"]
    (data_folder() / "preferences.json").write_text('{"Text size": [], "projector": 3}')
    assert (Driver().app.preferences.chosen["Text size"], LOOK.calm) == ("Normal", False)


def test_lifting_the_darks_brightens_the_night_and_reduced_motion_stills_it():
    user = Driver.playing(skirmish.load("fog"))

    def board():
        user.frame(0.7)
        return pygame.surfarray.array3d(user.surface.subsurface(user.scene.viewport.box))[:, 150:]

    plain = board()
    assert (board() != plain).any()
    user.app.preferences.choose("Motion and flicker", "Reduced")
    assert ((still := board()) == board()).all()
    user.key("f9")
    assert board().mean() > still.mean() + 10


def test_sounds_are_quiet_and_muted_and_need_no_device(monkeypatch):
    assert all(0 < abs(sounds.samples(name)).max() * sounds.LOUDEST < 0.25 for name in sounds.NAMES.values())
    played, (user, replay) = [], replaying()
    monkeypatch.setattr(sounds, "_sound", lambda name, real=sounds._sound: played.append(name) or real(name))
    run_until(user, lambda: replay.at > 3, 1)
    assert "steps" in played
    played.clear(), user.key("f8")
    run_until(user, lambda: replay.at > 7, 1)
    user.key("f8"), pygame.mixer.quit(), sounds.has_a_device.cache_clear()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    run_until(user, lambda: replay.at > 11, 1)
    assert not played


def test_on_every_screen_the_buttons_are_in_the_window_and_the_help_lists_their_keys():
    listed = " ".join(keys for tab in PAGES.values() for column in tab for group in column.values() for keys in group)
    words = set(re.split(r"[ ,;]+", listed.lower())) | {*"123456789", "f3", "f4", "f5", "f6"}
    for name, user in every_screen(SMALL):
        for button in user.app.sheet.buttons:
            assert not button.box or user.surface.get_rect().contains(button.box), (name, button.label)
            names = (pygame.key.name(key).replace("return", "enter").replace("escape", "esc") for key in button.keys)
            assert {each.split()[-1].replace("[1]", "1").replace("[2]", "2") for each in names} <= words, (
                name,
                button.label,
            )
