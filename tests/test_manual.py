"""The manual's examples run."""

import re
import shlex
from pathlib import Path

import pytest

import skirmish
from skirmish.expedition.plan import ROLES
from skirmish.files.bundled import SCENARIOS
from skirmish.rules.gloom.sanity import FOIBLES
from tests.cli.test_commands import run
from tests.tabletop import read

ROOT = Path(__file__).parent.parent
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))))


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize("line", "".join(blocks("console")).splitlines())
def test_a_command(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*shlex.split(line)[2:])
    assert (result.exit_code, result.stderr) == (0, "")
    assert "No shot" not in result.stdout


def test_the_python(capsys):
    [script] = blocks("python")
    exec(script, {})
    assert "Threshold" in capsys.readouterr().out


def test_the_scenario():
    *_, text = blocks("yaml")
    assert skirmish.play(read(text)).state.outcome


def test_the_expedition(tmp_path):
    (path := tmp_path / "errand.yaml").write_text(blocks("yaml")[0])
    assert skirmish.playtest_expedition(path, games=2).finished == 2


@pytest.mark.parametrize(("number", "title"), [(1, "Night hunter"), (2, "Flash")])
def test_a_house_rule(number, title):
    table = read(SCENARIOS["lane"].read_text() + blocks("yaml")[number])
    found = skirmish.run_playtest(table, games=12)
    assert (found.errors, found.fired[title] > 0) == (0, True)


def test_foibles_and_rest_actions_are_told_as_the_window_tells_them():
    meanings = [*FOIBLES.values(), *(action["meaning"] for role in ROLES.values() for action in role.values())]
    assert [meaning for meaning in meanings if meaning not in MANUAL] == []


def test_every_bundled_scenario_is_listed():
    assert all(f"| `{name}` | {skirmish.load(name).name} |" in MANUAL for name in SCENARIOS)
