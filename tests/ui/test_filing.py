"""Nothing is lost: saving, closing, crashes, other editors, photographs and dropped maps."""

import errno
import io
import json
import shutil

import pygame
import pytest
from PIL import Image, ImageDraw

import skirmish
from skirmish.files.bundled import SCENARIOS
from skirmish.files.editing.drafts import Draft
from skirmish.files.editing.recovery import Recovery
from skirmish.ui.edit.scene import Editor
from tests.ui.driver import Driver

YARD = """\
# My yard
light: Moonlit Night
table: [36, 24]   # the kitchen table
lights:
  - {at: [5, 5], kind: torch}   # by the gate
"""


@pytest.fixture
def yard(tmp_path):
    (path := tmp_path / "my yard.yaml").write_text(YARD)
    return path


def moved_torch(path):
    user = Driver.editing(path)
    user.drag((5, 5), (8, 5))
    return user


def torch(user):
    return user.scene.bench.scenario.lights[0].at


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_save_changes_only_what_was_edited(yard, encoding, newline):
    yard.write_text(YARD, encoding, newline=newline)
    moved_torch(yard).key("s", pygame.KMOD_CTRL)
    assert yard.read_bytes().decode() == YARD.replace("[5, 5]", "[8, 5]").replace("\n", newline)


def test_a_save_that_fails_leaves_the_old_file_whole_and_the_table_unsaved(yard, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    user = moved_torch(yard)
    monkeypatch.setattr("os.fsync", full)
    user.clicks("Save", "Close")
    assert (yard.read_text(), torch(user), user.scene.bench.draft.is_saved) == (YARD, (8, 5), False)
    assert [path.name for path in yard.parent.iterdir() if path.is_file()] == [yard.name]


def test_closing_asks_first(yard):
    user = moved_torch(yard)
    for answer, running in (("Keep editing", True), ("Save", False)):
        user.post(pygame.QUIT)
        user.frame()
        assert user.app.running
        user.click(answer)
        assert user.app.running == running
    assert skirmish.load(yard).lights[0].at == (8, 5)
    assert not Recovery.left_behind()


def test_closing_from_a_game_begun_in_the_editor_asks_too():
    user = Driver.editing()
    user.clicks("Model", (3, 10), "Lurkers", (30, 10), "Play")
    user.post(pygame.QUIT)
    user.frame()
    assert user.app.running
    assert user.offers("Do not save")


def test_after_a_crash_the_unsaved_table_is_offered_again(yard):
    moved_torch(yard)
    user = Driver()
    user.click("Restore it")
    assert (torch(user), yard.read_text()) == ((8, 5), YARD)
    user.click("Save")
    assert yard.read_text() == YARD.replace("[5, 5]", "[8, 5]")
    assert not Driver().offers("Restore it")


def test_a_bundled_scenario_is_saved_as_a_copy(tmp_path):
    before = SCENARIOS["lane"].read_bytes()
    user = Driver.editing(SCENARIOS["lane"])
    user.clicks("Dusk", "Save")
    user.fill("File name", str(SCENARIOS["lane"]))
    user.clicks("Replace it", "Close", "Save", "Save")
    assert SCENARIOS["lane"].read_bytes() == before
    assert skirmish.load(tmp_path / "Documents" / "Skirmish" / "a-light-in-the-lane.yaml").light.word == "dusk"


def test_saving_over_another_file_asks_first(yard):
    (other := yard.with_name("other.yaml")).write_text("precious")
    user = moved_torch(yard)
    user.clicks("Save as", "other.yaml", "Save", "Choose another name", "Cancel")
    assert other.read_text() == "precious"


def test_a_file_changed_in_a_text_editor_reloads_and_offers_back_what_was_unsaved(yard):
    user = moved_torch(yard)
    yard.write_text(YARD.replace("[5, 5]", "[20, 20]"))
    user.frame(1)
    assert torch(user) == (20, 20)
    user.click("Bring back my edits")
    assert torch(user) == (8, 5)


def test_a_mistake_typed_in_the_file_is_shown_and_neither_the_table_nor_the_typing_is_lost(yard):
    user, draft = (user := Driver.editing(yard)), user.scene.bench.draft
    yard.write_text(typed := YARD.replace("torch", "trch"))
    user.frame(1)
    assert (torch(user), draft.file_mistakes[0].line) == ((5, 5), 5)
    user.clicks("Save", "Cancel")
    assert yard.read_text() == typed
    yard.write_text(YARD.replace("torch", "candle"))
    user.frame(1)
    assert (draft.scenario.lights[0].gear.name, draft.file_mistakes) == ("candle", [])


def test_a_save_does_not_overwrite_a_change_made_a_moment_before(yard):
    user = moved_torch(yard)
    yard.write_text(typed := YARD + "fog: 6\n")
    user.key("s", pygame.KMOD_CTRL)
    assert (yard.read_text(), torch(user), user.offers("Save over it")) == (typed, (8, 5), True)


def test_a_copy_saved_in_another_folder_still_finds_its_armoury(yard, tmp_path):
    (tmp_path / "arms.yaml").write_text("settings: {close: 4}\nprofiles: {agent: {move: 9}}")
    yard.write_text(YARD + "armoury: arms.yaml\n")
    user = Driver.editing(yard)
    user.click("Save as")
    user.fill("File name", "club night/copy")
    copy = skirmish.load(tmp_path / "club night" / "copy.yaml")
    assert (copy.armoury.profiles["agent"].move, copy.settings) == (9, {"close": 4})


def test_a_photograph_is_straightened_by_its_four_corners_and_kept_with_the_table(yard, tmp_path):
    corners, photograph = [(300, 100), (700, 100), (950, 600), (50, 600)], Image.new("RGB", (1000, 700))
    ImageDraw.Draw(photograph).polygon(corners, "green")
    ImageDraw.Draw(photograph).circle((500, 254), 12, "red")  # where the diagonals cross
    photograph.save(tmp_path / "photo.jpg")
    user = Driver.editing(yard)
    user.drop(tmp_path / "photo.jpg")
    for corner in (corners[0], *corners[:0:-1]):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            user.post(kind, pos=user.scene.camera.px(corner), button=1)
    user.frame()
    user.click("Lay it on the table")
    middle, corner = (user.surface.get_at(user.pixel(spot)) for spot in ((18, 12), (35, 23)))
    assert middle.r > 2 * middle.g
    assert corner.g > 2 * corner.r

    user = Driver()
    user.clicks("Restore it", "Save as")
    user.fill("File name", "elsewhere/traced")
    (tmp_path / "photo.jpg").unlink()
    assert Image.open(io.BytesIO(skirmish.load(tmp_path / "elsewhere" / "traced.yaml").picture.data)).size == (
        2400,
        1600,
    )


def test_a_scenario_cannot_show_a_picture_from_outside_its_folder(yard, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (inner := tmp_path / "shared").mkdir()
    shutil.copy(yard, inner)
    for name in ("../private.png", tmp_path / "private.png"):
        (inner / yard.name).write_text(f"{YARD}picture: {json.dumps(str(name))}")
        with pytest.raises(skirmish.BadFile, match="same folder"):
            skirmish.load(inner / yard.name)


def test_a_picture_is_saved_beside_its_table_whatever_path_it_was_named_by(tmp_path):
    (given := tmp_path / "given").mkdir()
    Image.new("RGB", (9, 6)).save(given / "map.png")
    (given / "yard.yaml").write_text(f"{YARD}picture: ../given/map.png")
    Draft.open(given / "yard.yaml").save(tmp_path / "mine" / "tables" / "yard.yaml")
    assert sorted(path.name for path in (tmp_path / "mine").rglob("*")) == ["map.png", "tables", "yard.yaml"]
    assert skirmish.load(tmp_path / "mine" / "tables" / "yard.yaml").picture


def test_a_map_dropped_on_the_window_opens_in_the_editor_and_writes_nothing(tmp_path):
    wall = [{"x": 1, "y": 1}, {"x": 5, "y": 1}]
    (tmp_path / "maps").mkdir()
    dropped = tmp_path / "maps" / "cellar.dd2vtt"
    dropped.write_text(json.dumps({"resolution": {"map_size": {"x": 10, "y": 8}}, "line_of_sight": [wall]}))
    user = Driver()
    user.drop(dropped)
    assert isinstance(user.scene, Editor)
    assert (user.scene.bench.scenario.table, list(dropped.parent.iterdir())) == ((10, 8), [dropped])
    user.clicks("Close", "Model", (3, 4))
    assert len(user.scene.bench.scenario.recruits) == 1


def test_resizing_a_map_keeps_its_walls_on_its_picture(yard, tmp_path):
    Image.new("RGB", (36, 24)).save(tmp_path / "map.png")
    yard.write_text(
        YARD + "picture: {file: map.png, shows_walls: true}\nterrain: [{kind: wall, line: [[2, 2], [8, 4]]}]"
    )
    user = Driver.editing(yard)
    user.fill("Width", "54")
    scenario = user.scene.bench.scenario
    assert (scenario.table, scenario.terrain[0].shape.points, torch(user)) == ((54, 36), ((3, 3), (12, 6)), (7.5, 7.5))


def test_the_next_file_is_offered_in_the_folder_where_the_last_was_saved(tmp_path):
    user = Driver.editing()
    user.click("Save as")
    user.fill("File name", str(tmp_path / "club" / "first"))
    user = Driver()
    user.click("My tables")
    assert user.offers("first.yaml")


def test_with_no_program_to_open_a_file_the_window_says_where_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    user = Driver.editing()
    user.scene.dialogs.offer_to_open("Printed", path := tmp_path / "sheets.pdf", "Print at actual size.")
    user.frame()
    user.click("Open it")
    assert user.scene.dialogs and user.scene.dialogs.lines == [f"It is in {path}."]
