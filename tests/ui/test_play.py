import threading

import pygame
import pytest

import skirmish
from skirmish import Move
from skirmish.ai.choice import Choice
from skirmish.engine.actions import EndTurn
from skirmish.ui.play.session import Reasoned, Session
from tests.tabletop import model, piece, scenario
from tests.ui.driver import Driver


def table(*gear, **keys):
    ours, theirs = ([model("a", 10, 10, *gear), model("b", 4, 20)], [model("z", 22, 10, "gun"), model("y", 44, 20)])
    driver = Driver.playing(scenario(ours, theirs, **{"light": "moonlit"} | keys))
    if driver.game.state.turn.side:
        driver.key("e")
        driver.settle()
    driver.click((10, 10))
    return driver


def warmth(driver, spot):
    red, _, blue, _ = driver.surface.get_at(driver.pixel(spot))
    return red - blue


def test_a_move_shows_its_length_its_stumble_risk_its_light_and_who_could_shoot():
    driver = table(light="utter-blackness", lights=[{"kind": "torch", "at": [20, 10]}])
    driver.point((12, 10))
    assert driver.note.split("\n") == [
        'Move 2.0"',
        "No stumble test",
        "Dark: A",
        "A: keeps its darkness save, may stumble.",
        "Nobody could shoot A",
    ]
    driver.point((14.5, 10))
    assert driver.note.split("\n")[1:] == [
        "Stumble, 4+ 50% to fail",
        "Dim: A",
        "A: keeps its darkness save, sure-footed.",
        "Z could shoot 4% to wound",
    ]
    assert driver.game.models["a"].at == (10, 10)


def test_a_click_beyond_one_move_goes_as_far_as_it_can():
    driver = table()
    driver.click((10, 22))
    assert driver.game.models["a"].at == pytest.approx((10, 15), abs=0.05)


def test_a_shift_click_makes_a_move_go_by_way_of_a_point():
    driver = table()
    driver.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0, unicode="")
    driver.click((10, 12))
    driver.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    driver.point((12, 12))
    assert 'Move 4.0"' in driver.note


def test_pointing_at_a_target_shows_the_exact_odds_step_by_step():
    driver = table("gun")
    driver.point((22, 10))
    for words in ("To hit 4+ 1/2", "To wound 4+ 1/2", "Darkness save 4+ 1/2", "At least one wound 1/8"):
        assert words in driver.note


def test_pointing_at_a_model_says_why_it_is_lit_or_dark():
    driver = table("lantern")
    driver.point((10, 10))
    assert "Bright: holds a lit lantern." in driver.note
    driver.point((4, 20))
    assert "Dark: stands in moonlight, and no light reaches it." in driver.note


def test_a_throw_shows_the_light_it_would_cast_and_whom_it_would_show():
    driver = table("torch")
    assert warmth(driver, (19.5, 13)) < 0
    driver.key("t")
    driver.point((18, 10))
    assert "Dim: Z" in driver.note
    assert driver.scene.controls.orders.preview(driver.scene.controls.orders.meant_by((18, 10))).scatter
    driver.point((18, 8))
    assert warmth(driver, (19.5, 12)) > 0


def test_a_greyed_action_says_why_and_does_nothing():
    driver = table()
    before = driver.game
    driver.click("Shoot")
    assert "A has nothing to shoot with." in driver.note
    assert driver.game is before


def test_light_follows_a_moving_bearer_frame_by_frame():
    driver, edge = table("lantern"), []
    driver.click((15, 10))
    driver.point("End turn")
    while driver.scene.controls.playback:
        edge.append(max(x / 4 for x in range(40, 84) if warmth(driver, (x / 4, 13)) > 0))
        driver.frame(0.05)
    assert edge == sorted(edge)
    assert len(set(edge)) > 8


def test_any_key_skips_the_animation():
    driver = table()
    driver.click((14, 10))
    assert driver.scene.controls.playback
    driver.key("q")
    assert not driver.scene.controls.playback


def test_undo_takes_back_an_action_and_its_dice_and_redo_restores_them():
    driver = table("gun")
    before = driver.game.state.copy(), driver.scene.controls.log
    driver.click((22, 10))
    driver.settle()
    after = driver.game.state.copy(), driver.scene.controls.log
    driver.key("z", pygame.KMOD_CTRL)
    assert (driver.game.state, driver.scene.controls.log) == before != after
    driver.click("Redo")
    assert (driver.game.state, driver.scene.controls.log) == after
    driver.key("z")
    driver.click((22, 10))
    driver.settle()
    assert (driver.game.state, driver.scene.controls.log) == after


def test_a_door_is_opened_from_the_list_of_things_to_use():
    driver = table(terrain=[piece("door", (11, 9), (11, 11))])
    driver.key("u")
    driver.point("Open the door")
    assert "Z could shoot" in driver.note
    driver.key("1")
    assert driver.game.state.open_doors == {0}


def test_zooming_keeps_the_spot_under_the_cursor_and_dragging_pans():
    driver = table()
    driver.point((24, 12))
    viewport, pixel = driver.scene.viewport, driver.pixel((24, 12))
    for _ in range(8):
        driver.scroll(1)
    assert viewport.camera.scale > 2 * viewport.whole.scale
    assert driver.pixel((24, 12)) == pytest.approx(pixel, abs=2)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=3)
    driver.post(pygame.MOUSEMOTION, pos=pixel, rel=(60, 0))
    driver.post(pygame.MOUSEBUTTONUP, pos=pixel, button=3)
    driver.frame()
    assert driver.pixel((24, 12))[0] == pytest.approx(pixel[0] + 60, abs=2)
    assert driver.scene.controls.selected == "a"
    driver.key("home")
    assert viewport.camera == viewport.whole


def test_the_tape_measures_without_giving_an_order():
    driver = table()
    before = driver.game
    driver.key("p")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel((12, 10)), button=1)
    driver.point((12, 16))
    assert driver.scene.tape == [pytest.approx(end, abs=0.05) for end in ((12, 10), (12, 16))]
    assert driver.game is before


def test_frames_go_on_while_the_computer_thinks():
    class Ponderer:
        def choose(self, view):
            assert may_answer.wait(30)
            return Choice(EndTurn())

    driver, may_answer = table(), threading.Event()
    driver.scene.controls.session.agents[1] = Ponderer()
    driver.key("e")
    for _ in range(20):
        driver.frame(0.1)
    driver.point((22, 10))
    assert "Dark" in driver.note
    assert driver.game.side_to_act == 1
    may_answer.set()
    driver.settle()
    assert driver.game.side_to_act == 0


def test_leaving_an_unfinished_game_asks_first():
    driver = table()
    driver.click((12, 10))
    driver.click("Leave")
    driver.click("Keep playing")
    assert driver.scene.page is None
    driver.post(pygame.QUIT)
    driver.frame()
    assert (driver.app.running, driver.scene.page) == (True, "quitting")
    driver.click("Leave")
    assert not driver.app.running


def test_a_hint_names_an_action_and_a_second_press_takes_it():
    driver = table("gun", light="daylight")
    driver.key("h")
    driver.scene.controls.session.advise().result()  # one thinker, so the hint is ready by now
    driver.frame()
    assert "Z is A's best target" in driver.scene.controls.hint.why
    driver.key("h")
    driver.settle()
    assert any(event.text == "A shoots the gun at Z." for event in driver.scene.controls.log)


def test_a_hint_does_not_walk_a_model_back_to_where_its_player_has_just_moved_it_from():
    session = Session(
        scenario([model("a", 20, 12)], our_side={"victory": [{"escape": 1, "edge": "west"}]}), 0, (None, None)
    )
    session.act(session.poll())
    if session.game.side_to_act:
        session.act(Choice(EndTurn()))
    assert session.advise().result().action.to[0] < 20
    session.act(Choice(Move("a", (24, 12))))
    assert getattr(session.advise().result().action, "to", (24, 12))[0] > 23


def test_a_click_still_gives_its_order_while_a_hint_is_showing():
    driver = table("gun", light="daylight")
    driver.key("h")
    driver.scene.controls.session.advise().result()
    driver.point((10, 12))
    driver.click((10, 12))
    assert driver.game.models["a"].at == pytest.approx((10, 12), abs=0.05)


def test_pointing_at_an_enemy_that_cannot_be_attacked_says_why():
    driver = table("derringer")
    driver.point((22, 10))
    assert "Out of range" in driver.note and "Too far to charge" in driver.note


def test_the_log_says_why_the_computer_did_what_it_did():
    driver = Driver.playing(skirmish.load("lane"), (None, "tactician"))
    driver.key("e")
    driver.settle()
    assert any(isinstance(event, Reasoned) and event.text for event in driver.scene.controls.log)


def test_a_model_is_deployed_by_clicking_in_its_zone():
    driver = Driver.playing(skirmish.scenario_from("farm", settings={"deploys_first": "first-listed"}))
    driver.click("Gray")
    driver.point((10, 12))
    assert "outside the deployment zone" in driver.note
    driver.click((2, 21))
    assert driver.game.models["gray"].at == pytest.approx((2, 21), abs=0.05)


def test_photographs_are_developed_and_spent_before_the_result():
    driver = table(
        "camera", light="daylight", our_side={"victory": [{"photograph": 1}]}, settings={"photograph_die": 20}
    )
    for label in ("Ready the camera", "Photograph Z"):
        driver.key("o")
        driver.click(label)
        driver.settle()
    for label in ("Vest (armour 1), 1 BP", "B", "Nothing more"):
        driver.click(label)
        driver.settle()
    assert driver.scene.page == "result"
    assert [item.gear.name for item in driver.game.state.carried(driver.game.models["b"])] == ["vest"]


def test_in_blind_play_the_picture_and_previews_are_the_same_wherever_a_hidden_model_is():
    def seen_with_z_at(spot):
        ours, theirs = [model("a", 10, 10, "gun")], [model("z", 40, 20, "gun", profile="owl")]
        driver = Driver.playing(skirmish.scenario_from(scenario(ours, theirs, light="total-darkness"), blind=True))
        if driver.scene.controls.session.needs_handing_over:
            driver.click("Ready")
            driver.key("e")
            driver.settle()
            driver.click("Ready")
        session = driver.scene.controls.session
        session.now = session.now._replace(game=session.now.game.copy())
        session.now.game.models["z"].at = spot
        driver.click((10, 10))
        driver.point((13, 10))
        return driver.note, pygame.image.tobytes(driver.surface, "RGB")

    assert seen_with_z_at((13, 10)) == seen_with_z_at((30, 4))
