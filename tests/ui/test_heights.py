"""Heights in the editor, in play, in the picture and on paper."""

import pygame
import pytest

import skirmish
from skirmish.render.drawing.camera import Camera
from skirmish.render.ground.lit_ground import LitGround
from skirmish.render.overlays.charts import sight_chart
from skirmish.rules.rulebook import set_up
from tests.tabletop import grades, model, piece, scenario
from tests.ui.driver import Driver

HILL = piece("hill", rect=[10, 5, 4, 10], height=2)


def terrain(user):
    return [(each.kind.value, each.height) for each in user.scene.bench.scenario.terrain]


def test_each_tool_draws_its_piece_at_the_height_that_is_set_for_it():
    user = Driver.editing()
    for tool, start, end in (("Hill", (6, 6), (9, 6)), ("Wood", (6, 18), (9, 18)), ("Roof", (20, 4), (24, 8))):
        user.clicks(tool)
        user.drag(start, end)
    user.clicks("Ladder")
    user.drag((22, 9), (22, 7.5))
    user.clicks("Wall")
    user.drag((18, 16), (26, 16))
    assert terrain(user) == [("hill", 2), ("wood", 4), ("roof", 3), ("ladder", None), ("wall", None)]
    assert user.scene.bench.scenario.battlefield.heights.at((22, 6)) == 3


def test_a_door_is_as_high_as_the_wall_that_it_is_cut_into():
    user = Driver.editing()
    user.clicks("Wall")
    user.drag((10, 10), (20, 10))
    user.clicks("Select")
    user.fill("Height", "1.5")
    user.clicks("Door", (15, 10))
    assert sorted(terrain(user)) == [("door", 1.5), ("wall", 1.5), ("wall", 1.5)]


@pytest.mark.parametrize(("stamp", "heights"), [("Tower", [3, None]), ("Steps", [1, 2, 3]), ("Copse", [None, 4, 4, 4])])
def test_a_stamp_brings_its_heights(stamp, heights):
    user = Driver.editing()
    user.clicks(stamp, (18, 12))
    assert [height for _, height in terrain(user)] == heights


def test_pointing_from_one_model_to_another_shows_the_line_from_the_side():
    user = Driver.playing(scenario([model("a", 4, 10)], [model("z", 20, 10)], terrain=[HILL]))
    user.settle()
    first, second = sorted(user.game.models.values(), key=lambda each: each.side != user.game.state.turn.side)
    user.click(first.at)
    user.point(second.at)
    (view,) = [line.view for line in user.app.sheet.noted if line.view]
    assert ([slab.top for slab in view.slabs], view.has_line) == ([2], False)
    assert "behind the crest of the hill" in user.note


def test_the_sight_overlay_tells_dead_ground_from_what_a_wall_hides():
    game = set_up(scenario([model("a", 4, 10)], terrain=[HILL, piece("wall", (0, 18), (8, 18))]))
    chart = sight_chart(game, game.models["a"], None)
    words = [chart.words_at(spot).partition(":")[0] for spot in ((20, 10), (4, 21), (8, 10))]
    assert words == ["Dead ground", "Behind a wall", "Seen clearly"]


@pytest.mark.parametrize("spot", [(12.6, 10), (15.5, 10), (10, 12.8), (10, 4.4), (4.6, 10)])
def test_the_ground_under_a_roofs_lantern_looks_lit_only_where_a_model_would_be(spot):
    tower = piece("roof", circle=[10, 10, 1.5], height=3)

    def brightness(*gear):
        table = scenario([model("up", 10, 10, *gear), model("b", *spot)], terrain=[tower], light="total-darkness")
        camera = Camera.fitting(table.table, (960, 480))
        picture = pygame.Surface(camera.size)
        LitGround(table, camera).show(picture, skirmish.new_game(table), (), 0.0)
        return picture.get_at([round(at) for at in camera.px(spot)]).r, grades(table)["b"]

    (unlit, _), (now, grade) = brightness(), brightness("lantern")
    assert (now > unlit + 15) == (grade != "dark")
