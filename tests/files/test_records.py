"""Records hold what happened, and survive what happens to them."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

import skirmish
from skirmish.ai.agents import make_agent
from skirmish.ai.choice import Choice
from skirmish.engine.actions import Begin
from skirmish.engine.events import Moved
from skirmish.files.bundled import SCENARIOS
from skirmish.files.records.reading import read_record
from skirmish.files.records.shelf import games_folder, unfinished_game
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from skirmish.rules.light.survey import Survey, shown_grades
from skirmish.ui.play.session import Session
from tests.tabletop import model, scenario

FORMAT_1 = Path(__file__).with_name("format-1.skirmish")


def play_on(session, actions=10_000, agent="rusher"):
    """Returns every beat, as the viewer saw it."""
    beats = []
    while actions and not (game := session.now.game).state.outcome:
        begun = game.state.to_deploy is not None
        beats += session.act(make_agent(agent, 0, 0).choose(game.view()) if begun else Choice(Begin()))
        actions -= 1
    return beats


def recorded(name="lane", actions=10_000, seed=1, **changes):
    session = Session(skirmish.scenario_from(name, **changes), seed, (None, "rusher"), games_folder())
    return session, play_on(session, actions)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_written_whole_reads_back_the_same(name):
    table = skirmish.load(name)
    again = scenario_in(json.loads(json.dumps(values_of(table))), Path("record"))
    for part in ("name", "briefing", "table", "light", "light_changes", "rules", "terrain", "lights", "objectives"):
        assert getattr(again, part) == getattr(table, part)
    assert (again.sides, again.armoury, again.fog) == (table.sides, table.armoury, table.fog)
    assert again.settings.items() >= table.settings.items()


@pytest.mark.parametrize("name", ["lane", "chasm", "fog", "beacons", "last-stand"])
def test_a_record_reads_back_as_the_game_that_was_played(name):
    session, beats = recorded(name)
    record = read_record(session.recorder.path)
    assert (record.damage, record.seed, record.players) == (None, 1, (None, "rusher"))
    assert [beat.event for beat in record.beats] == [beat.event for beat in beats]
    for then, now in zip(beats, record.beats, strict=True):
        assert now.game.state == replace(then.game.state, grades=shown_grades(then.game), pending=None)
    assert record.steps[-1].game.state.outcome == session.game.state.outcome


@pytest.mark.parametrize("blind", [False, True])
def test_a_continued_game_goes_on_as_if_it_had_never_stopped(blind):
    session, _ = recorded("chasm", 25, blind=blind)
    resumed = Session.continued(read_record(unfinished_game()), games_folder())
    assert list(resumed.log) == list(session.log)
    session.recorder = None
    play_on(session), play_on(resumed)
    assert list(resumed.log) == list(session.log)
    assert len(list(games_folder().iterdir())) == 1
    assert unfinished_game() is None


def test_an_undone_action_leaves_the_record_and_a_redone_one_comes_back():
    session, _ = recorded(actions=9)
    session.undo()
    assert read_record(session.recorder.path).steps[-1].game.state.models == session.game.models
    assert len(read_record(session.recorder.path).steps) < 9
    session.redo()
    assert len(read_record(session.recorder.path).steps) == 9


def test_a_record_shows_the_same_game_after_the_armoury_and_the_rules_of_light_have_changed(monkeypatch):
    session, beats = recorded()
    grades = [shown_grades(beat.game) for beat in beats]
    stock = skirmish.files.scenario.armoury.bundled_stock()
    stock.profiles["agent"] = replace(stock.profiles["agent"], move=1)
    monkeypatch.setattr("skirmish.files.scenario.loading.bundled_stock", lambda with_heroes: stock.copy())
    monkeypatch.setattr(Survey, "grades", lambda self: dict.fromkeys(self.model_ids, 0))
    monkeypatch.setattr("skirmish.engine.game.Game.apply", None)
    record = read_record(session.recorder.path)
    assert record.opening.models["birch"].profile.move == 5
    assert [shown_grades(beat.game) for beat in record.beats] == grades
    assert any(any(each.values()) for each in grades)


def test_a_record_in_format_1_still_opens_whole():
    record = read_record(FORMAT_1)
    kinds = [event["kind"] for step in record.steps for event in json.loads(step.line)["events"]]
    assert (record.damage, record.opening.scenario.name) == (None, "A Light in the Lane")
    assert [type(beat.event).__name__ for beat in record.beats] == kinds
    assert record.steps[-1].game.state.outcome
    assert play_on(Session.taken_up(record, 10, (None, None), None))


def test_names_stay_text_in_a_record():
    ours = [model("no", 5, 5, "torch") | {"name": 'Zoë "007" <b>: \U0001f526'}]
    session = Session(scenario(ours, [model("007", 9, 5)]), 0, (None, None), games_folder())
    play_on(session, 3)
    assert read_record(session.recorder.path).opening.scenario.sides == session.game.scenario.sides


@pytest.mark.parametrize("resave", [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b"\r\n")])
def test_a_record_that_has_been_through_a_text_editor_is_the_same(resave, tmp_path):
    (path := tmp_path / "sent.skirmish").write_bytes(resave(FORMAT_1.read_bytes()))
    assert [beat.event for beat in read_record(path).beats] == [beat.event for beat in read_record(FORMAT_1).beats]


def test_a_damaged_line_is_named_and_what_comes_before_it_opens_and_the_file_is_left_alone():
    path = recorded(actions=12)[0].recorder.path
    lines = path.read_bytes().split(b"\n")
    lines[6] = lines[6][:40] + b"\0\0\0"
    path.write_bytes(damaged := b"\n".join(lines))
    record = read_record(path)
    assert (len(record.steps), record.damage.line) == (5, 7)
    assert "the 5 actions before that are whole" in record.damage.cause
    play_on(Session.continued(record, games_folder()), 2)
    assert path.read_bytes() == damaged
    assert len(read_record(unfinished_game()).steps) == 7


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not the record of a Skirmish game"),
        (b"table: [36, 24]", "not the record of a Skirmish game"),
        (b'{"skirmish-record": 99, "new": 1}', "a later one may read format 99"),
        (FORMAT_1.read_bytes()[:3000], "this line is damaged"),
        (FORMAT_1.read_bytes().replace(b'"table":[24.0', b'"table":[-1'), "its scenario cannot be read: table"),
    ],
    ids=range(5),
)
def test_what_is_not_a_record_gets_a_clear_error(data, cause, tmp_path):
    (path := tmp_path / "bad.skirmish").write_bytes(data)
    with pytest.raises(skirmish.BadFile, match=cause):
        read_record(path)


def test_a_record_cannot_bring_in_another_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("this is: [not an armoury")
    (path := tmp_path / "sent.skirmish").write_bytes(
        FORMAT_1.read_bytes().replace(b'"scenario":{', b'"scenario":{"Armoury":"mine.yaml","picture":"mine.yaml",')
    )
    assert read_record(path).opening.scenario.picture is None


def test_numbers_that_are_not_on_any_table_stop_the_reading(tmp_path):
    lines = FORMAT_1.read_text().splitlines()
    number = next(n for n, line in enumerate(lines) if Moved.__name__ in line)
    for bad in ("NaN", "1e300"):
        for place in ('"path":[[', '"at":['):
            start = lines[number].index(place) + len(place)
            line = lines[number][:start] + bad + lines[number][lines[number].index(",", start) :]
            (path := tmp_path / "bad.skirmish").write_text("\n".join([*lines[:number], line, ""]))
            assert read_record(path).damage.line == number + 1


def test_a_disk_that_fails_and_recovers_loses_nothing(monkeypatch):
    session, _ = recorded(actions=3)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        play_on(session, 3)
        assert session.recorder.trouble == "This game is not being saved: No space left on device."
    play_on(session, 1)
    assert (session.is_saved, len(read_record(session.recorder.path).steps)) == (True, 7)


PLAYER = """
import os, pathlib, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import skirmish
from skirmish.ui.play.session import Session
from tests.files.test_records import play_on
play_on(Session(skirmish.load("crypt"), 0, (None, None)), 3, "random")
for seed in sys.stdin:
    if not (child := os.fork()):
        session = Session(skirmish.load("crypt"), int(seed), (None, None), pathlib.Path(sys.argv[1]) / seed.strip())
        print(os.getpid(), flush=True)
        while play_on(session, 1, "random"):
            print(len(session.now.lines) - 1, flush=True)
        sys.stdin.read()
    os.waitpid(child, 0)
    print("gone", flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_game_killed_at_any_moment_resumes_with_no_finished_action_lost(tmp_path):
    luck, pipes = random.Random(6), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAYER, tmp_path], **pipes) as player:
        for seed in range(int(os.environ.get("KILLS", 6))):
            print(seed, file=player.stdin, flush=True)
            child, done = int(player.stdout.readline()), int(player.stdout.readline())
            time.sleep(luck.uniform(0, 0.25))
            os.kill(child, signal.SIGKILL)
            done = max([done, *map(int, iter(player.stdout.readline, "gone\n"))])
            [path] = (tmp_path / str(seed)).glob("*.skirmish")
            session = Session.continued(read_record(path), tmp_path)
            assert done <= len(session.now.lines) - 1 <= done + 1
            play_on(session, 2)
            assert read_record(path).damage is None


def test_a_record_with_lines_missing_stops_at_the_gap(tmp_path):
    lines = FORMAT_1.read_text().splitlines(keepends=True)
    (path := tmp_path / "gap.skirmish").write_text("".join(lines[:8] + lines[20:]))
    assert "where action 8 should be; the 7 actions before" in read_record(path).damage.cause
