"""Laying out a table, through posted events."""

import numpy as np
import pygame
import pypdfium2
import pytest

import skirmish
from skirmish.engine.light import Level
from skirmish.engine.terrain import Terrain
from skirmish.files.bundled import SCENARIOS
from skirmish.geometry.sightlines import visibility_polygon
from skirmish.home import ASSETS
from skirmish.render.table.board import Board
from skirmish.ui.edit.tools import STAMPS, TOOLS
from skirmish.ui.play.scene import Play
from tests.tabletop import grades
from tests.ui.driver import Driver

CTRL = pygame.KMOD_CTRL


@pytest.fixture
def user():
    return Driver.editing()


def table(user):
    return user.scene.bench.scenario


def kinds(user):
    return [piece.kind.value for piece in table(user).terrain]


def farthest_seen(user, eye):
    scenario = table(user)
    return np.hypot(*(visibility_polygon(scenario.battlefield.mesh(frozenset()), eye) - eye).T).max()


def test_a_scenario_is_built_with_the_mouse_alone_then_saved_reopened_printed_and_played(tmp_path):
    user = Driver()
    user.clicks("New table", "Room")
    user.drag((12, 6), (22, 14))
    user.clicks("Door", (12, 10), "Window", (22, 10), "Copse", (28, 19), "Objective", (17, 8))
    user.clicks(
        "Model", (3, 10), (3, 12), "Lurkers", "Profile to use", "Ghoul, 3 BP", (31, 10), "Light", (3, 10), (18, 12)
    )
    user.clicks("Sides", "Add a way to win", "Hold an objective", "Utter blackness", "Save", "Save")
    saved = tmp_path / "Documents" / "Skirmish" / "new-table.yaml"
    user.clicks("Menu", "My tables", "new-table.yaml", "Edit")
    assert user.scene.bench.draft.path == saved
    scenario = skirmish.load(saved)
    assert [piece.kind.value for piece in scenario.terrain[:5]] == ["floor", "wall", "door", "wall", "window"]
    assert (scenario.light, scenario.sides[1].victory[0].ground) == (Level.UTTER_BLACKNESS, ("objective-1",))
    assert grades(scenario) == {"agent-1": "bright", "agent-2": "bright", "ghoul-1": "dark"}

    user.clicks("Print", "Letter", "Make the PDF", "Save", "Close")
    sheets = pypdfium2.PdfDocument(saved.with_suffix(".pdf"))
    assert sheets[1].get_size() == (612, 792)
    assert "Ghoul 1 (Lurkers) 31 10 5 14" in sheets[1].get_textpage().get_text_range()

    editor = user.scene
    user.click("Play")
    assert isinstance(user.scene, Play)
    user.settle()
    while not user.scene.page:
        user.click("End turn")
        user.settle()
    assert user.game.state.outcome.winner == 1
    user.click("Back")
    assert user.scene is editor


def test_playing_and_coming_back_loses_neither_edits_nor_undo(user):
    user.clicks("Model", (3, 10), "Lurkers", (30, 10))
    user.key("p")
    user.settle()
    user.click("Leave")
    assert len(table(user).recruits) == 2
    user.key("z", CTRL)
    assert len(table(user).recruits) == 1


@pytest.mark.parametrize("tool", [tool for tool in TOOLS if tool.kind], ids=lambda tool: tool.name)
def test_every_kind_of_terrain_can_be_drawn_in_each_of_its_forms(user, tool):
    user.click(tool.name)
    for form in tool.forms or ["Line"]:
        before = len(table(user).terrain)
        user.clicks(*[form] * bool(tool.forms))
        user.clicks((5, 5), (9, 5), (9, 9), (5, 5)) if form == "Outline" else user.drag((15, 5), (18, 9))
        assert len(table(user).terrain) > before
        assert table(user).terrain[-1].kind is tool.kind
    assert {each.kind for each in TOOLS} >= set(Terrain)


@pytest.mark.parametrize("stamp", STAMPS, ids=lambda tool: tool.name)
def test_a_stamp_puts_down_several_pieces_as_one_step(user, stamp):
    user.clicks(stamp.name, (18, 12))
    assert len(kinds(user)) == len(skirmish.load(ASSETS / "stamps" / f"{stamp.name.lower()}.yaml").terrain) > 1
    user.click("Undo")
    assert not kinds(user)
    user.click("Redo")
    assert kinds(user)


def test_a_wall_is_drawn_corner_by_corner_and_snaps_to_the_half_inch(user):
    user.clicks("Wall", (5.1, 4.9), (10.4, 5.1), (10.6, 9), (10.6, 9))
    assert table(user).terrain[0].shape.points == ((5, 5), (10.5, 5), (10.5, 9))


def test_a_door_is_cut_into_a_wall_and_the_room_stays_tight_however_it_is_turned(user):
    user.click("Room")
    user.drag((12, 8), (20, 14))
    user.clicks("Door", (16, 14), "Wall")
    user.drag((14, 8), (14, 14))
    assert table(user).terrain[2].shape.points == ((16.75, 14), (15.25, 14))
    user.key("a", CTRL)
    for _ in range(5):
        user.key("r")
        assert farthest_seen(user, (16, 11)) == pytest.approx(5, abs=0.01)
        west = table(user).terrain[3].shape.core.centroid
        assert farthest_seen(user, (1.5 * west.x - 8, 1.5 * west.y - 5.5)) == pytest.approx(10**0.5, abs=0.01)


def test_a_door_that_starts_open_lets_sight_through_the_wall_that_it_was_cut_in(user):
    user.click("Room")
    user.drag((12, 8), (20, 14))
    user.clicks("Door", (12, 11), "Starts open", "Model", (16, 11), "Lurkers", (6, 11))
    assert skirmish.inspect(table(user)).sight["agent-1", "cultist-1"].result == "save"


def test_light_follows_a_lantern_while_it_is_still_being_dragged(user):
    user.clicks("Model", (25, 10), "Light", (5, 5), "Select")
    user.drag((5, 5), (24, 10), release=False)
    assert grades(user.scene.pointer.game) == {"agent-1": "bright"}
    assert sum(user.surface.get_at(user.pixel((23, 9)))[:2]) > 300
    assert table(user).lights[0].at == (5, 5)
    user.key("escape")
    assert grades(user.scene.pointer.game) == {"agent-1": "dark"}


def test_shadows_follow_a_wall_while_it_is_still_being_dragged(user):
    user.clicks("Model", (14, 10), "Light", (10, 10), "Wall")
    user.drag((30, 6), (30, 14))
    user.click("Select")
    user.drag((30, 8), (12, 8), release=False)
    assert grades(user.scene.pointer.game) == {"agent-1": "dark"}


def test_a_retouched_table_looks_like_one_painted_afresh():
    user = Driver.editing(SCENARIOS["churchyard"])
    user.drag((23, 17.8), (27, 15))
    user.clicks((17, 8), "Starts open", (26.6, 22), "Delete")
    viewport, game = user.scene.stage.viewport, user.scene.bench.game
    retouched, fresh = (pygame.Surface(viewport.box.size) for _ in range(2))
    viewport.board.draw(retouched, game, viewport.camera)
    Board(game.scenario, viewport.camera).draw(fresh, game, viewport.camera)
    gap = abs(pygame.surfarray.array3d(retouched).astype(int) - pygame.surfarray.array3d(fresh))
    assert len(user.scene.bench.draft.past) == 3
    assert (gap.max(axis=2) > 30).mean() < 0.001


def test_a_click_lights_or_douses_a_loose_light_or_a_carried_one(user):
    user.clicks("Model", (25, 10), "Light", (25, 10), (5, 5), "Select", (5, 5), (25.42, 9.65))
    assert not table(user).lights[0].lit
    assert grades(table(user)) == {"agent-1": "dark"}
    user.clicks((5, 5), (25.42, 9.65))
    assert table(user).lights[0].lit
    assert grades(table(user)) == {"agent-1": "bright"}


def test_a_box_is_reshaped_by_a_corner_and_turned_by_its_knob(user):
    user.clicks("Pit", "Box")
    user.drag((10, 10), (14, 12))
    user.click("Select")
    user.drag((14, 12), (16, 12))
    assert table(user).terrain[0].shape.bounds == (10, 10, 16, 12)
    user.drag(user.scene.pointer.knob()[1], (20, 11))
    assert table(user).terrain[0].shape.bounds == (12, 8, 14, 14)


def test_a_line_gains_a_corner_from_its_middle_and_loses_one_dropped_on_its_neighbour(user):
    user.click("Wall")
    user.drag((10, 10), (20, 10))
    user.click("Select")
    user.drag((15, 10), (15, 6))
    assert table(user).terrain[0].shape.points == ((10, 10), (15, 6), (20, 10))
    user.drag((20, 10), (15, 6))
    assert table(user).terrain[0].shape.points == ((10, 10), (15, 6))


def test_a_boxed_selection_is_duplicated_moved_and_deleted_together(user):
    user.clicks("Model", (5, 5), (5, 8), "Select")
    user.drag((2, 2), (8, 10))
    user.key("d", CTRL)
    user.drag((6.25, 6.25), (16, 6))
    assert [model.at for model in table(user).recruits.values()] == [(5, 5), (5, 8), (16, 6), (16, 9)]
    user.key("delete")
    assert list(table(user).recruits) == ["agent-1", "agent-2"]


def test_a_deleted_objective_leaves_the_ways_to_win():
    user = Driver.editing(SCENARIOS["churchyard"])
    user.clicks((17.2, 12.6), "Delete")
    assert not table(user).objectives
    assert not any(side.victory for side in table(user).sides)


def test_a_base_on_a_wall_is_allowed_but_must_be_mended_before_playing(user):
    user.clicks("Model", (5, 5), "Lurkers", (20, 5), "Wall")
    user.drag((5, 2), (5, 8))
    user.click("Play")
    assert user.scene.bench.draft.now.flaws[0].at == (5, 5)
    user.clicks("Close", "Select")
    user.drag((5, 5), (8, 5))
    user.click("Play")
    assert isinstance(user.scene, Play)


def test_forms_set_the_briefing_gear_deployment_rules_and_light(user):
    user.fill("Name", "No: 7 <b>Zoë's</b> #1")
    user.fill("Briefing", "Hold the line.")
    user.clicks("Darkest Outcome", "Add a change of light", "]", "Model", (5, 5), "Add gear", "Rifle", "Deploy")
    user.drag((0, 0), (6, 24))
    scenario = table(user)
    assert (scenario.name, scenario.briefing) == ("No: 7 <b>Zoë's</b> #1", "Hold the line.")
    assert (scenario.rules, scenario.light) == (("strange-aeons",), Level.UTTER_BLACKNESS)
    assert scenario.light_changes == {3: Level.DUSK}
    assert (scenario.recruits["agent-1"].bp, scenario.sides[0].deploy.bounds) == (5, (0, 0, 6, 24))


def test_lengths_are_typed_in_the_units_shown_unless_they_name_their_own(user):
    user.click("Inches")
    user.fill("Width", "127")
    user.fill("Depth", '30"')
    assert table(user).table == (50, 30)


def test_a_bad_number_is_refused_with_its_cause_and_changes_nothing(user):
    for typed, cause in (("wide", "not a number"), ("5000", "at most 1000"), ("nan", "not a number")):
        user.fill("Width", typed)
        assert cause in user.scene.bench.notice
    assert not user.scene.bench.draft.past


def test_the_real_numbers_are_entered_once_and_a_new_table_starts_with_them(user):
    user.clicks("Settings", "Close range +", "Profiles", "Ghoul")
    user.fill("Move", "7")
    user.clicks("Weapons", "Rifle")
    user.fill("Copy this as", "Elephant Gun")
    user.clicks("Damage +", "Keep as my numbers", "Done", "Menu", "Do not save", "New table")
    armoury = table(user).armoury
    assert table(user).settings == {"close": 6.5}
    assert (armoury.profiles["ghoul"].move, armoury.profiles["ghoul"].gear) == (7, ("claws",))
    assert (armoury.gear["elephant-gun"].weapon.damage, armoury.gear["rifle"].weapon.damage) == (4, 3)
    user.clicks("Menu", "Edit this one", "Armoury", "Use my numbers")
    assert table(user).armoury.profiles["ghoul"].move == 7


def test_a_searchlight_is_made_put_down_and_turned(user):
    user.clicks("Armoury", "Lights and gear", "Add a searchlight", "Done", "Model", (20, 12))
    user.clicks("Light", "Light to use", "Searchlight", (10, 12), "Select")
    assert grades(table(user)) == {"agent-1": "dark"}
    user.drag(user.scene.pointer.knob()[1], (14, 12))
    assert grades(table(user)) == {"agent-1": "bright"}


@pytest.mark.parametrize("overlay", ["Sight", "Exposure", "Moves", "Route", "Grid", "Levels"])
@pytest.mark.parametrize("where", ["editor", "game"])
def test_each_overlay_comes_and_goes(where, overlay):
    user = Driver.editing(SCENARIOS["lane"]) if where == "editor" else Driver.playing(skirmish.load("lane"))

    def board():
        user.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0))
        user.frame(0)
        return pygame.surfarray.array3d(user.surface)[200:1000, :560].astype(int)

    before = board()
    user.click(overlay)
    assert (abs(board() - before).max(axis=2) > 30).mean() > 0.03
    user.click(overlay)
    assert (abs(board() - before).max(axis=2) > 30).mean() < 0.002


def test_a_cell_of_the_grid_gives_its_reason():
    user = Driver.editing(SCENARIOS["churchyard"])
    user.click("Grid")
    user.post(pygame.MOUSEMOTION, pos=(350, 100), rel=(0, 0))
    user.frame()
    assert "Ada to Mordant" in user.note
    assert "Mordant holds a lit torch" in user.note


def test_a_building_moves_whole_and_a_second_click_picks_one_piece_of_it(user):
    user.clicks("Crypt", (10, 10), "Copse", (25, 10), "Select", (30, 20), (7.5, 10))
    before = [piece.shape.bounds[1] for piece in table(user).terrain]
    user.drag((7.5, 10), (7.5, 14))
    assert [piece.shape.bounds[1] - top for piece, top in zip(table(user).terrain, before, strict=True)] == [4] * 5 + [
        0
    ] * 4
    user.clicks((7.5, 13), "Delete")
    assert kinds(user)[:4] == ["floor", "zone", "door", "low-wall"]


def test_keys_pressed_in_a_field_stay_in_it_and_a_click_places_the_cursor(user):
    user.clicks("Copse", (25, 10), "Table")
    user.fill("Briefing", "Hold\nthe line.")
    box = next(button.box for button in user.app.sheet.buttons if button.label == "Briefing")
    user.post(pygame.MOUSEBUTTONDOWN, pos=(box.left + 2, box.top + 24), button=1)
    user.post(pygame.TEXTINPUT, text="all ")
    user.frame()
    assert user.scene.dialogs.inputs.typing.words == "Hold\nall the line."
    user.key("a", CTRL)
    user.key("backspace")
    user.key("return")
    assert (table(user).briefing, len(kinds(user))) == ("", 4)


def test_centimetres_are_remembered_and_feet_are_understood(user):
    user.click("Inches")
    user = Driver.editing()
    user.fill("Width", "4'")
    assert (user.offers("Centimetres"), table(user).table[0]) == (True, pytest.approx(48))


def test_a_renamed_side_keeps_its_expectation():
    user = Driver.editing(SCENARIOS["lane"])
    user.click("Sides")
    user.scene.dialogs.inputs.fields[0].commit("The Yard")
    assert (user.scene.bench.draft.values()["expect"], user.scene.bench.draft.now.flaws) == ("The Yard wins 40-60%", [])


def test_shift_does_not_stick_when_it_is_let_go_over_a_dialog():
    user = Driver.editing(SCENARIOS["lane"])
    user.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0, unicode="")
    user.key("s", pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    user.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    user.clicks("Cancel", (2.4, 8.2), (1.2, 6.6))
    assert len(user.scene.bench.selected) == 1
