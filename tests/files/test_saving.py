"""Nothing is lost to another window, another program, or a command's own output."""

import errno
from pathlib import Path

import pygame
import pytest
from PIL import Image

from skirmish.expedition.files.saves import saves_folder, take_up
from skirmish.files.bundled import SCENARIOS
from skirmish.files.disk import preferences, saving
from skirmish.files.records.reading import read_record
from skirmish.files.records.shelf import games_folder
from skirmish.files.typed.words import file_stem
from skirmish.ui.play.session import Session
from tests.cli.test_commands import run
from tests.files.test_records import FORMAT_1, play_on, recorded
from tests.ui.driver import Driver
from tests.ui.screens import follow_the_guide
from tests.ui.test_expedition import setting_out


def actions_in(folder):
    return sorted(len(read_record(path).steps) for path in folder.glob("*.skirmish"))


def test_two_windows_that_continue_one_game_both_keep_theirs():
    path = recorded(actions=1)[0].recorder.path
    one, other = (Session.continued(read_record(path), games_folder()) for _ in range(2))
    play_on(one, 10)
    play_on(other, 1, "random")
    assert actions_in(games_folder()) == [2, 11]
    play_on(one, 1)
    play_on(other, 2, "random")
    other.undo()
    assert actions_in(games_folder()) == sorted(len(each.now.lines) - 1 for each in (one, other))
    assert (one.recorder.path, one.recorder.news) == (path, "")
    assert "Both games are kept" in other.recorder.news


def test_a_window_that_is_still_playing_makes_way_for_one_that_has_played_on():
    first, _ = recorded(actions=3)
    play_on(Session.continued(read_record(first.recorder.path), games_folder()), 5)
    play_on(first, 1, "random")
    assert actions_in(games_folder()) == [4, 8]


def continuing():
    user = Driver()
    user.click("Continue")
    return user


def test_two_windows_that_continue_one_expedition_both_keep_theirs():
    setting_out("saltmarsh", 1).click("return gin")
    one, other = continuing(), continuing()
    one.clicks("Set out", "March on")
    other.click("buy supply")
    kept = sorted((take_up(path).now for path in saves_folder().iterdir()), key=lambda now: now.phase == "outfit")
    assert kept == [one.scene.trek.now, other.scene.trek.now]
    assert "Both games are kept" in other.app.notice


def test_and_each_keeps_its_own_battle():
    follow_the_guide(setting_out("saltmarsh", 1), lambda trek: trek.now.meeting)
    battles = [continuing().scene._take_the_field() for _ in range(2)]
    play_on(battles[0], 9)
    play_on(battles[1], 4, "random")
    saved = sorted(saves_folder().glob("*.expedition"))
    assert sorted(len(read_record(path.with_name(f"{path.stem} battle 1.skirmish")).steps) for path in saved) == [4, 9]


@pytest.fixture
def yard(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (24, 16), "green").save("yard.png")
    Path("numbers.csv").write_text("settings: {close: 5}\n")
    Path("yard.yaml").write_text(SCENARIOS["lane"].read_text() + "picture: yard.png\narmoury: numbers.csv\n")
    Path("yard.html").write_text(SCENARIOS["lane"].read_text())
    Path("map.yaml").write_text('{"resolution": {"map_size": {"x": 5, "y": 5}}}')
    Path("game.html").write_bytes(FORMAT_1.read_bytes())
    return {path: path.read_bytes() for path in tmp_path.iterdir()}


@pytest.mark.parametrize(
    "line",
    [
        "render yard.yaml -o yard.png",
        "render yard.yaml -o ./../{folder}/yard.png",
        "playtest yard.yaml --games 1 --jobs 1 --csv numbers.csv",
        "compare yard.html --set close=4 --games 1 --jobs 1 --report yard.html",
        "import map.yaml -o map.yaml --force",
        "replay game.html -o game.html",
    ],
)
def test_no_command_writes_over_one_of_its_inputs(yard, line):
    result = run(*line.format(folder=Path.cwd().name).split())
    assert (result.exit_code, "one of the files that this command reads" in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in yard} == yard


def test_a_picture_is_named_clear_of_the_scenarios_own_map(yard):
    assert "Wrote yard-lit.png" in run("render", "yard.yaml", "--width", 320).stdout
    assert {path: path.read_bytes() for path in yard} == yard


@pytest.fixture
def scanner(monkeypatch):
    """It holds the file for as many tries as its list is long."""
    holding, replace = [], Path.replace

    def unless_held(spare, path):
        if holding and holding.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(spare, path)

    monkeypatch.setattr(Path, "replace", unless_held)
    monkeypatch.setattr(saving, "WAITS", [0] * len(saving.WAITS))
    return holding


def test_a_save_waits_for_a_virus_scanner_but_not_for_ever(scanner, tmp_path):
    scanner += [True] * 3
    saving.write_whole(path := tmp_path / "table.yaml", b"new")
    scanner += [True] * 100
    with pytest.raises(OSError, match="another program has the file open"):
        saving.write_whole(path, b"newer")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("table.yaml", b"new")]


def test_a_preference_that_cannot_be_saved_is_said_to_be_and_is_saved_with_the_next(scanner):
    user = Driver()
    scanner += [True] * 100
    user.key("f9")
    assert "could not be saved" in user.app.notice
    scanner.clear()
    user.key("f8")
    preferences.unsaved.clear()
    assert preferences.preferences() == {"Darks": "Lifted", "Sound": "Muted"}


@pytest.mark.parametrize(
    ("name", "stem"), [("con", "con-table"), ("NUL", "nul-table"), ("Com1", "com1-table"), ("Con Job", "con-job")]
)
def test_a_table_is_never_named_after_one_of_windows_devices(name, stem):
    assert file_stem(name) == stem


def test_a_name_that_windows_would_not_take_is_refused_with_the_cause():
    user = Driver.editing()
    user.key("s", pygame.KMOD_CTRL)
    for name, cause in (("aux.yaml", "keeps the name 'aux'"), ("part 2: the crypt", "the sign :")):
        user.fill("File name", name)
        assert cause in user.scene.dialogs.page.__self__.trouble
    user.fill("File name", "crypt")
    assert [path.name for path in saving.scenarios_folder().iterdir()] == ["crypt.yaml"]
