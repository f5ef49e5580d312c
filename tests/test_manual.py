"""The manual's examples run."""

import re
import shlex
from pathlib import Path

import pytest

import skirmish
from skirmish.files.bundled import SCENARIOS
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
    [text] = blocks("yaml")
    assert skirmish.play(read(text)).state.outcome


def test_every_bundled_scenario_is_listed():
    assert all(f"| `{name}` | {skirmish.load(name).name} |" in MANUAL for name in SCENARIOS)
