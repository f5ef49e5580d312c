"""A laptop's screen, trackpad and keyboard, in any language."""

from random import Random
from types import SimpleNamespace

import pygame
import pytest

from skirmish.engine.light import Level
from skirmish.ui.club.projector import Projector
from skirmish.ui.lab import Playtest
from tests.tabletop import model, scenario
from tests.ui.driver import Driver
from tests.ui.test_stray_input import SCREENS

CTRL, SHIFT, ALT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_ALT


def at_our_turn(**options):
    user = Driver.playing(scenario([model("a", 24, 12)]), **options)
    if user.game.side_to_act:
        user.key("e")
        user.settle()
    return user


@pytest.fixture
def user():
    user = at_our_turn()
    user.click((24, 12))
    return user


@pytest.fixture
def holding():
    yield pygame.key.set_mods
    pygame.key.set_mods(pygame.KMOD_NONE)


def test_on_a_retina_screen_the_mouse_comes_in_points_and_means_pixels():
    user = at_our_turn(size=(2560, 1440))
    user.app.window = SimpleNamespace(size=(1280, 720), get_surface=lambda: user.surface)
    for spot in ((24, 12), (27, 14)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            user.post(kind, pos=[each // 2 for each in user.pixel(spot)], button=1)
        user.frame()
    assert user.game.models["a"].at == pytest.approx((27, 14), abs=0.1)


def test_the_wheel_takes_many_notches_to_zoom_all_the_way(user):
    user.point((24, 12))
    scales = set()
    for _ in range(30):
        user.scroll(1)
        scales.add(user.scene.viewport.camera.scale)
    assert len(scales) >= 12


def test_two_fingers_pan_and_with_ctrl_they_zoom_by_as_little_as_they_move(user, holding):
    user.clicks("Zoom in", "Zoom in")
    user.point((24, 12))
    viewport, (x, y) = user.scene.viewport, user.pixel((24, 12))
    scale = viewport.camera.scale
    for down, across in ((0.3, 0), (1, 0), (0, 0.5)):  # a whole notch within a swipe is part of it
        user.scroll(down, across)
    assert (viewport.camera.scale, user.pixel((24, 12))[0] < x, user.pixel((24, 12))[1] > y) == (scale, True, True)
    holding(CTRL)
    user.scroll(0.25)
    assert viewport.camera.scale == pytest.approx(scale * 1.1**0.25)


def drag_by(user, start, by):
    user.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    user.post(pygame.MOUSEMOTION, pos=(end := (start[0] + by, start[1])), rel=(by, 0))
    user.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    user.frame()


def test_a_left_drag_pans_and_gives_no_order_but_a_slip_is_still_a_click(user):
    user.click("Zoom in")
    x, _ = user.pixel((26, 12))
    drag_by(user, user.pixel((26, 12)), 60)
    assert (user.pixel((26, 12))[0], user.game.models["a"].at) == (pytest.approx(x + 60, abs=1), (24, 12))
    drag_by(user, user.pixel((26, 12)), 4)
    assert user.game.models["a"].at == pytest.approx((26, 12), abs=0.1)


def test_the_editors_pan_tool_drags_the_table():
    user = Driver.editing()
    user.clicks("Zoom in", "Pan")
    x, _ = user.pixel((18, 12))
    drag_by(user, user.pixel((18, 12)), 60)
    assert (user.pixel((18, 12))[0], user.scene.bench.draft.past) == (pytest.approx(x + 60, abs=1), [])


def test_ctrl_and_a_click_is_a_right_click(user, holding):
    holding(CTRL)
    user.click((26, 12))
    assert (user.scene.controls.selected, user.game.models["a"].at) == (None, (24, 12))


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_has_a_button_that_leads_to_all_that_the_function_keys_do(screen):
    user = Driver()
    SCREENS[screen](user, Random(0))
    user.app.idle = 0
    user.frame()
    assert user.app.is_kiosk or user.app.sheet.is_dialog or user.offers("Preferences")
    if isinstance(user.scene, Playtest):
        user.scene.stop()


def test_the_preferences_have_a_button_for_each_function_key(user):
    user.clicks("Preferences", "Muted", "Lifted", "Full screen", "A window")
    app = user.app
    assert (app.preferences["Sound"], app.preferences["Darks"], app.is_full_screen) == (False, True, True)
    assert isinstance(app.companion, Projector)
    user.clicks("Off", "The game and its keys")
    assert (app.companion, type(user.scene).__name__) == (None, "Help")


def test_the_projector_opens_on_the_display_that_was_chosen_for_as_long_as_that_is_there(user, monkeypatch):
    def opens_on(displays):
        monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [(1024, 768)] * displays)
        user.key("f12")
        display = user.app.companion.display
        user.key("f12")
        return display

    assert (opens_on(1), opens_on(3)) == (None, 1)
    user.clicks("Preferences", "Display 3", "Off", "Close")
    assert (opens_on(3), opens_on(2)) == (2, 1)


def press(user, letter, place, mod=0):
    user.post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=mod, unicode="")
    user.frame()


@pytest.mark.parametrize("letter", ["s", "\u044b", "\u03c3", "\u05d3"], ids=["Latin", "Russian", "Greek", "Hebrew"])
def test_ctrl_s_saves_in_any_script(letter):
    user = Driver.editing()
    press(user, letter, pygame.KSCAN_S, CTRL)
    assert user.offers("File name")


@pytest.mark.parametrize(
    ("letter", "place", "ends"),
    [
        ("\u0439", pygame.KSCAN_Q, True),
        (";", pygame.KSCAN_Q, True),
        ("q", pygame.KSCAN_A, True),
        ("a", pygame.KSCAN_Q, False),
    ],
    ids=["Russian", "Greek", "French Q", "French A"],
)
def test_the_kiosks_way_out_works_on_any_keyboard(letter, place, ends):
    user = Driver()
    user.app.is_kiosk = True
    press(user, letter, place, CTRL | SHIFT | ALT)
    assert user.app.running != ends


@pytest.mark.parametrize(
    ("letter", "place", "mod"),
    [
        ("9", pygame.KSCAN_9, pygame.KMOD_MODE),
        ("9", pygame.KSCAN_9, pygame.KMOD_RALT | pygame.KMOD_LCTRL),
        (")", pygame.KSCAN_MINUS, pygame.KMOD_RALT),
        ("\u044a", pygame.KSCAN_RIGHTBRACKET, 0),
    ],
    ids=["German", "German on Windows", "French", "Russian"],
)
def test_the_closing_bracket_works_wherever_it_is(letter, place, mod):
    user = Driver.editing()
    press(user, letter, place, mod)
    assert user.scene.bench.scenario.light is Level.UTTER_BLACKNESS


def test_the_row_of_digits_types_a_seed_on_a_french_keyboard():
    user = Driver()
    user.click("Play this one")
    press(user, "\u00e9", pygame.KSCAN_2)
    press(user, "\u00e0", pygame.KSCAN_0)
    assert user.scene.seed == 20


@pytest.fixture
def typing():
    user = Driver.editing()
    user.fill("Name", "The old mill yard")
    user.click("Name")
    return user


def name_after(user):
    user.key("return")
    return user.scene.bench.scenario.name


def test_keys_select_cut_copy_and_paste(typing):
    for key, mod in (
        ("end", 0),
        ("left", CTRL | SHIFT),
        ("x", CTRL),
        ("home", 0),
        ("v", CTRL),
        ("right", SHIFT),
        ("c", CTRL),
    ):
        typing.key(key, mod)
    assert (pygame.scrap.get_text(), name_after(typing)) == ("T", "yardThe old mill")


def test_the_mouse_selects_by_dragging_and_by_a_double_click(typing):
    caret = typing.scene.dialogs.inputs.lettering.caret
    typing.post(pygame.MOUSEBUTTONDOWN, pos=caret(4).center, button=1)
    typing.post(pygame.MOUSEMOTION, pos=caret(8).center, rel=(9, 0))
    typing.post(pygame.MOUSEBUTTONUP, pos=caret(8).center, button=1)
    typing.key("backspace")
    typing.post(pygame.MOUSEBUTTONDOWN, pos=typing.scene.dialogs.inputs.lettering.caret(6).center, button=1, clicks=2)
    typing.post(pygame.TEXTINPUT, text="barn")
    assert name_after(typing) == "The barn yard"


def test_an_input_method_shows_its_letters_and_keeps_its_keys(typing):
    typing.key("end")
    typing.post(pygame.TEXTEDITING, text="\u306b\u308f", start=2, length=0)
    typing.key("return")
    typing.key("backspace")
    assert typing.scene.dialogs.inputs.lettering.words == "The old mill yard\u306b\u308f"
    typing.post(pygame.TEXTINPUT, text="\u5ead")
    assert name_after(typing) == "The old mill yard\u5ead"


def test_text_input_is_on_only_in_a_field(typing, monkeypatch):
    switched = []
    monkeypatch.setattr("pygame.key.start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr("pygame.key.stop_text_input", lambda: switched.append("off"))
    typing.key("escape")
    typing.clicks("Wall", "Name")
    typing.key("tab")
    typing.click("Select")
    assert switched == ["off", "on", "off"]


def test_a_command_on_a_russian_layout_types_no_letter(typing):
    typing.post(pygame.KEYDOWN, key=0x444, scancode=pygame.KSCAN_A, mod=CTRL, unicode="")
    typing.post(pygame.TEXTINPUT, text="\u0444")
    assert name_after(typing) == "The old mill yard"
