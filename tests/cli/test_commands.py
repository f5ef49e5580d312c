import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from skirmish.cli.main import app
from skirmish.rules.rulebook import SETTINGS
from tests.files.test_scenarios import CLEAN
from tests.tabletop import model


def run(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "night watch.yaml"
    path.write_text(CLEAN.replace("Night Watch", "'[bold]Night[/] Watch'").replace("[3, 12]", "[18, 20]"))
    return path


def test_list_gives_each_bundled_scenario_an_id_that_check_accepts():
    listed = {row["id"]: row["name"] for row in json.loads(run("list", "--json").stdout)}
    assert listed["churchyard"] == "Lantern in the Churchyard"
    assert run("check", *listed).exit_code == 0
    assert "churchyard" in run("list").stdout


def test_check_tells_file_line_and_cause_for_every_file_and_exits_with_2(file, tmp_path):
    bad = tmp_path / "bad.yaml"
    bad.write_text("table: [36, 24]\nlight: dusc\n")
    result = run("check", bad, file, "churchyrd")
    assert result.exit_code == 2
    assert f"{bad}:2: unknown light level 'dusc'; did you mean 'dusk'?" in result.stderr
    assert "did you mean 'churchyard'?" in result.stderr
    assert "no mistakes in [bold]Night[/] Watch" in result.stdout


def test_settings_lists_every_setting():
    printed = run("settings").stdout
    assert all(name in printed for name in SETTINGS)
    assert {row["name"]: row["ours"] for row in json.loads(run("settings", "--json").stdout)}["halo"] is False


def test_inspect_prints_one_line_of_json_for_each_scenario(file):
    first, second = map(
        json.loads, run("inspect", file, "churchyard", "--json", "--light", "Dusk/Dawn").stdout.splitlines()
    )
    assert (first["light"], first["models"]["ada"]) == ("dusk", {"light": "bright", "why": "holds a lit lantern"})
    assert first["sight"][1] == {
        **{"from": "grub", "to": "ada", "distance": 13.44, "result": "clear", "save": None, "cover": None},
        "why": "Ada holds a lit lantern",
    }
    assert all((sight["save"] is not None) == (sight["result"] == "save") for sight in second["sight"])
    assert "holds a lit lantern" in run("inspect", file).stdout


def test_the_seed_decides_a_rolled_light_level(file):
    def level(seed):
        return json.loads(run("inspect", file, "--json", "--light", "roll", "--seed", seed).stdout)["light"]

    assert [level(seed) for seed in range(8)] == [level(seed) for seed in range(8)]
    assert len({level(seed) for seed in range(8)}) > 1


def test_odds_are_exact_fractions_and_zero_where_there_is_no_shot(file):
    assert json.loads(run("odds", file, "grub", "ada", "--json").stdout)["wound"] == "1/3"
    assert "1/3 (33.3%)" in run("odds", file, "grub", "ada").stdout
    none = json.loads(run("odds", file, "ada", "grub", "--json").stdout)
    assert (none["wound"], none["refused"][:12]) == ("0", "Out of range")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds churchyard adda grub", "did you mean 'ada'?"),
        ("odds churchyard ada birch", "same side"),
        ("odds churchyard ada grub --weapon rifle", "unknown weapon"),
        ("inspect churchyard --json --light gloomy", "unknown light level"),
        ("render churchyard -o out.bmp", "must end in .png"),
        ("render churchyard --width 320 -o no/such/folder.png", "cannot be written"),
        ("check missing.yaml", "cannot be read"),
        ("playtest lane --agents rusher,tactican", "did you mean 'tactician'?"),
        ("playtest lane --set clos=3", "did you mean 'close'?"),
        ("playtest lane --set close", "KEY=VALUE"),
        ("play missing.yaml", "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(words, cause):
    result = run(*words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_render_writes_a_png_and_replaces_one_only_if_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("render", "churchyard", "--width", 400).exit_code == 0
    assert (tmp_path / "churchyard.png").read_bytes().startswith(b"\x89PNG")
    assert "already exists" in run("render", "churchyard").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_the_window_says_so_and_names_the_commands_that_work():
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    }
    result = subprocess.run([sys.executable, "-m", "skirmish"], env=bare, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "no display" in result.stderr and "inspect" in result.stderr


def test_python_can_inspect_and_play_without_pygame():
    script = "import skirmish, sys; skirmish.play('churchyard', ['random'] * 2); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


def test_playtest_gives_the_same_counts_for_any_number_of_jobs():
    words = "playtest", "lane", "--games", 6, "--seed", 3, "--agents", "rusher,tactician", "--json", "--jobs"
    one, two = (json.loads(run(*words, jobs).stdout) | {"seconds": 0} for jobs in (1, 2))
    assert one == two
    assert (list(one["wins"]), sum(one["wins"].values()) + one["draws"], one["errors"]) == (
        ["Threshold", "Lurkers"],
        6,
        0,
    )


def test_playtest_takes_settings_and_tells_its_result_with_an_interval():
    printed = run(
        "playtest", "lane", "--games", 4, "--jobs", 1, "--agents", "random", "--set", "round_limit=1", "--blind"
    ).stdout
    assert "4 went to the round limit" in printed and "95% interval" in printed


def test_a_game_that_raises_is_an_error_with_its_seed_and_never_a_draw(monkeypatch):
    monkeypatch.setattr("skirmish.ai.rusher.Rusher.choose", lambda *given: 1 / 0)
    result = run("playtest", "lane", "--games", 2, "--jobs", 1, "--agents", "rusher", "--json")
    tally = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (tally["errors"], tally["draws"], list(tally["failures"])) == (2, 0, ["0", "1"])


def test_inspect_prints_every_pair_on_a_crowded_table(tmp_path):
    sides = [
        {"name": side, "models": [model(f"{side}{n}", n + 1, y) for n in range(20)]} for side, y in (("a", 2), ("z", 9))
    ]
    (path := tmp_path / "crowd.yaml").write_text(
        json.dumps({"table": [36, 24], "sides": sides}).replace("human", "agent")
    )
    assert run("inspect", path).stdout.count("+ save") + run("inspect", path).stdout.count(" hidden ") == 800


def test_check_goes_on_past_a_faulty_expedition(tmp_path):
    (trip := tmp_path / "trip.yaml").write_text("travel: hexcrawl\nparty: []\n")
    result = run("check", trip, "saltmarsh", "lane")
    assert (result.exit_code, result.stdout.count("no mistakes"), "trip.yaml" in result.stderr) == (2, 2, True)
