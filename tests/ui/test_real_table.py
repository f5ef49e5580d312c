"""The referee and the projector."""

import math

import numpy as np
import pygame
import pytest

import skirmish
from skirmish.engine.light import Level
from skirmish.engine.state import Stance
from skirmish.files.records.reading import read_record
from skirmish.files.records.shelf import games_folder
from skirmish.geometry.perspective import perspective, through
from skirmish.rules.core.contact import in_contact
from skirmish.rules.core.rulings import Declare, PutModel
from skirmish.rules.light.survey import survey
from skirmish.ui.club.projector import Projector
from skirmish.ui.club.referee import Referee, saves_in
from skirmish.ui.play.session import Session
from tests.tabletop import grades, model, piece, scenario
from tests.ui.driver import Driver

WALL = [piece("wall", (20, 0), (20, 8)), piece("door", (20, 8), (20, 10))]


def refereeing(ours=None):
    fire = [{"kind": "campfire", "at": [30, 18]}]
    table = scenario(
        ours or [model("a", 10, 12, "rifle")], [model("z", 18, 12)], light="moonlit", terrain=WALL, lights=fire
    )
    user = Driver()
    user.app.go(Referee(user.app, Session(table, 0, (None, None), games_folder(), real_dice=True)))
    user.frame()
    typed(user, "61")
    return user


def typed(user, digits):
    for digit in digits:
        user.key(digit)
    user.frame(60)


def test_the_dice_that_were_really_rolled_are_typed_in_and_one_can_be_taken_back():
    user = refereeing()
    user.clicks((10, 12), (18, 12))
    assert user.game.state.pending.question.text == "To hit: roll a d6 for A."
    typed(user, "9654")
    assert (user.game.state.pending, user.game.models["z"].stance) == (None, Stance.STANDING)
    user.key("z")
    assert user.game.state.pending.question.text.startswith("Darkness save")
    typed(user, "36")
    assert user.game.models["z"].stance is Stance.REMOVED


def test_a_die_of_twelve_sides_takes_two_digits_or_enter():
    for keys, hour in ((["1", "2"], 12), (["1", "return"], 1), (["7"], 7)):
        user = refereeing([model("a", 10, 12, "torch")])
        user.clicks((10, 12), "Throw", (14, 14))
        typed(user, ["1", "2", *keys])
        assert any(event.text == f"...towards {hour} o'clock." for event in user.scene.controls.log)


def test_anything_is_dragged_anywhere_and_the_light_and_the_saves_follow():
    user = refereeing()
    assert saves_in(survey(user.game).sight(*user.game.models.values()))[0] == "dark 4+"
    user.drag((18, 12), (29, 17), release=False)
    assert (grades(user.scene.showing()[0])["z"], grades(user.game)["z"]) == ("bright", "dark")
    user.post(pygame.MOUSEBUTTONUP, pos=user.pixel((29, 17)), button=1)
    user.frame()
    assert saves_in(survey(user.game).sight(*user.game.models.values()))[0] == "no save"
    user.drag((30, 18), (10, 14))
    assert grades(user.game) == {"a": "bright", "z": "dark"}
    assert user.game.state.turn.actions_left == {}


def test_a_base_dropped_on_a_wall_stands_beside_it_and_one_dropped_on_an_enemy_is_in_contact():
    user = refereeing()
    user.drag((10, 12), (20, 4))
    a = user.game.models["a"]
    assert a.radius <= abs(a.at[0] - 20) < 1
    user.drag(a.at, (17.5, 12))
    assert in_contact(user.game, *user.game.models.values())


def test_the_referee_overrules_and_the_record_keeps_it():
    user = refereeing()
    user.clicks(
        "Z", "Q: overrule", "Face-up", "On fire", "Dusk", "Open the door at 20, 9", "Put out the campfire at 30, 18"
    )
    user.clicks(user.game.scenario.sides[1].name, "A draw")
    state = read_record(user.scene.controls.session.recorder.path).steps[-1].game.state
    assert (state.models["z"].stance, state.models["z"].marks) == (Stance.FACE_UP, {"on fire": 1})
    assert (state.light, state.open_doors, state.loose()[0].lit) == (Level.DUSK, {1}, False)
    assert (state.turn.side, state.outcome.reason) == (1, "The referee declares a draw.")


def test_a_refereed_game_is_continued_as_one_without_its_half_rolled_action():
    user = refereeing()
    user.clicks((10, 12), (18, 12))
    typed(user, "6")
    user = Driver()
    user.click("Continue")
    assert (type(user.scene), user.game.state.pending, user.game.state.turn.actions_left) == (Referee, None, {})


@pytest.mark.parametrize("ruling", [Declare(0), PutModel("ada", (5, 5))])
def test_only_a_referee_can_overrule(ruling):
    assert skirmish.new_game("lane").refusal(ruling) == "Only a referee can overrule the game."


CORNERS = [(210, 90), (1010, 130), (1190, 650), (60, 600)]


def projecting(table):
    user = Driver.playing(table)
    user.app.preferences.choose("Motion and flicker", "Reduced")
    user.key("f12")
    return user, user.app.companion


def halo_on_the_real_table(projector):
    """The pixels that are brightly lit, taken back to inches by the corners alone."""
    projector.is_bare, projector.is_calibrating = True, False
    projector.app.now += 60
    projector.frame()
    x, y = np.nonzero(pygame.surfarray.array3d(projector.window.get_surface())[..., :2].min(axis=2) > 140)
    return through(perspective(CORNERS, [(0, 0), (36, 0), (36, 24), (0, 24)]), x + 0.5, y + 0.5)


def test_once_four_corners_are_dragged_an_inch_is_an_inch_on_any_table_and_next_time_too():
    def table(size):
        return scenario(
            [model("a", 3, 3)],
            [model("z", 5, 3)],
            table=size,
            light="moonlit",
            lights=[{"kind": "torch", "at": [25, 15]}],
        )

    user, projector = projecting(table([36, 24]))
    assert projector.is_calibrating
    for start, end in zip(projector.corners, CORNERS, strict=True):
        user.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, window=projector.window)
        user.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), window=projector.window)
        user.post(pygame.MOUSEBUTTONUP, pos=end, button=1, window=projector.window)
        user.frame()
    for size in ([36, 24], [30, 20]):
        Projector.toggle(user.app)
        user, projector = projecting(table(size))
        assert not projector.is_calibrating
        x, y = halo_on_the_real_table(projector)
        assert (x.min(), x.max(), y.min(), y.max()) == pytest.approx((23, 27, 13, 17), abs=0.1)
    user.post(pygame.WINDOWCLOSE, window=projector.window)
    user.frame()
    assert (user.app.companion, user.app.running) == (None, True)


def test_a_corner_cannot_be_dragged_across_the_others():
    user, projector = projecting(skirmish.load("lane"))
    before = projector.corners
    user.post(pygame.MOUSEBUTTONDOWN, pos=before[0], button=1, window=projector.window)
    user.post(pygame.MOUSEMOTION, pos=(1270, 700), rel=(0, 0), window=projector.window)
    user.frame()
    assert all(math.dist(*pair) < 0.01 for pair in zip(before, projector.corners, strict=True))
    user.key("f12")


def test_the_turn_cannot_be_ended_while_a_die_is_wanted():
    user = Driver()
    user.clicks("Play this one", "Referee")
    user.frame()
    assert (bool(user.game.state.pending), user.offers("End turn")) == (True, False)
