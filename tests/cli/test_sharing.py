"""Animations and after-action reports."""

import pytest
from PIL import Image, ImageChops

from skirmish import Move, Throw
from skirmish.engine.game import Beat
from skirmish.files.records.reading import read_record
from skirmish.render.story.after_action import after_action
from tests.cli.test_commands import run
from tests.files.test_records import FORMAT_1
from tests.tabletop import do, model, start


@pytest.mark.parametrize("kind", ["gif", "webp"])
def test_an_animation_moves_and_loops(kind, tmp_path):
    path = tmp_path / f"game.{kind}"
    assert run("replay", str(FORMAT_1), "-o", str(path), "--rounds", "1", "--width", "400").exit_code == 0
    with Image.open(path) as film:
        first = film.convert("RGB")
        film.seek(film.n_frames - 1)
        assert (film.format, film.width, film.info["loop"], film.n_frames > 30) == (kind.upper(), 400, 0, True)
        assert ImageChops.difference(first, film.convert("RGB")).crop((0, 0, 400, 250)).getbbox()


def test_a_report_has_a_picture_a_round_and_its_names_are_text(tmp_path):
    (record := tmp_path / "game.skirmish").write_text(FORMAT_1.read_text().replace("Nettle", "<script>"))
    assert run("replay", str(record), "-o", str(tmp_path / "game.html")).exit_code == 0
    page, end = (tmp_path / "game.html").read_text(encoding="utf-8"), read_record(FORMAT_1).steps[-1].game.state
    assert page.count("<img") == 1 + end.round
    assert ("<script>" in page, "&lt;script&gt; shoots" in page, end.outcome.reason in page) == (False, True, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-o game.mp4", "must end in .gif, .webp or .html"),
        ("-o game.gif --rounds 40-50", "nothing happens in round 40-50"),
        ("-o game.gif --rounds last", "one number"),
        ("-o nowhere/game.gif", "cannot be written"),
    ],
)
def test_a_bad_request_writes_nothing(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("replay", str(FORMAT_1), *words.split())
    assert (result.exit_code, cause in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_report_tells_a_throw_that_went_well_and_not_a_stumble_that_never_was():
    game, beats = start([model("ada", 10, 10, "torch"), model("bob", 2, 20)], light="utter-blackness"), []
    game.watcher = lambda event: beats.append(Beat(event, game.copy()))
    do(game, Throw("ada", "ada/torch", (17, 10)), 6)
    do(game, Move("ada", (5, 10)), 6)
    page = after_action(beats, game)
    assert "Ada throws the torch true. The torch burns where it lies. Ada moves." in page
