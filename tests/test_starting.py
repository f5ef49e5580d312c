"""From a double-click or a command to the menu."""

import os
import platform
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import skirmish
from skirmish.files.contents import contents

ROOT = Path(__file__).parent.parent
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="it is for macOS and Linux")

# Stand-ins, which note how they were called. `uv sync` makes a Python that does the same.
UV = """#!/bin/sh
echo "uv $*" >> "$HOME/calls"
[ "$1" = "$FAILING" ] && exit 1
[ "$1" = sync ] || exit 0
mkdir -p "$UV_PROJECT_ENVIRONMENT/bin"
cp "$HOME/python" "$UV_PROJECT_ENVIRONMENT/bin/python"
"""
PYTHON = '#!/bin/sh\necho "python $* in $(basename "$PWD")" >> "$HOME/calls"\n[ "$FAILING" != game ]\n'
INSTALLS, STARTS = "uv sync --frozen --no-dev --no-install-project", "python -m skirmish in Zoë's games"


@pytest.fixture
def double_click(tmp_path):
    """On a computer with no uv, in a folder with an awkward name. Returns how it ended, and what it ran."""
    folder, programs = tmp_path / "Zoë's games", tmp_path / "programs"
    (folder / "launcher").mkdir(parents=True)
    programs.mkdir()
    for name in ("launcher/start.sh", "Start on Mac.command", "Start on Linux.sh"):
        (folder / name).write_bytes((ROOT / name).read_bytes())
    needed = "sh", "sed", "uname", "dirname", "basename", "mkdir", "mv", "rm", "cp", "curl", "unzip"
    for name in needed:
        (programs / name).symlink_to(subprocess.getoutput(f"command -v {name}"))
    with zipfile.ZipFile(tmp_path / "uv.whl", "w") as wheel:
        wheel.writestr(entry := zipfile.ZipInfo("uv-1.data/scripts/uv"), UV)
        entry.external_attr = 0o100755 << 16
    (folder / "launcher/uv.txt").write_text(f"{platform.system()}-{platform.machine()} file://{tmp_path}/uv.whl\n")
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)

    def start(launcher="Start on Mac.command", failing=""):
        (calls := tmp_path / "calls").write_text("")
        given = {"HOME": str(tmp_path), "PATH": str(programs), "FAILING": failing}
        ended = subprocess.run(["sh", folder / launcher], env=given, input="\n", capture_output=True, text=True)
        return ended, calls.read_text(encoding="utf-8").splitlines()

    return start


@needs_a_shell
@pytest.mark.parametrize("launcher", ["Start on Mac.command", "Start on Linux.sh"])
def test_a_launcher_fetches_uv_once_and_installs_no_tool_of_the_developers(double_click, launcher):
    ended, calls = double_click(launcher)
    assert (ended.returncode, calls) == (0, ["uv python install --no-bin", INSTALLS, STARTS])
    assert "Fetching uv" in ended.stdout and "Press Enter" not in ended.stdout
    assert double_click(launcher)[1] == [INSTALLS, STARTS]


@needs_a_shell
def test_a_launcher_that_cannot_fetch_python_tries_the_computers_own(double_click):
    assert double_click(failing="python")[1][-1] == STARTS


@needs_a_shell
@pytest.mark.parametrize(("failing", "cause"), [("sync", "could not be installed"), ("game", "Skirmish stopped")])
def test_a_launcher_stays_open_on_an_error(double_click, failing, cause):
    ended, _ = double_click(failing=failing)
    assert ended.returncode == 1 and cause in ended.stdout and "Press Enter to close" in ended.stdout


@needs_a_shell
def test_a_download_that_fails_is_tried_again_next_time(double_click, tmp_path):
    whole = (tmp_path / "uv.whl").read_bytes()
    (tmp_path / "uv.whl").unlink()
    assert "needs the internet" in double_click()[0].stdout
    (tmp_path / "uv.whl").write_bytes(whole[:50])
    assert "could not be unpacked" in double_click()[0].stdout
    (tmp_path / "uv.whl").write_bytes(whole)
    assert double_click()[1][-1] == STARTS


@needs_a_shell
def test_a_launcher_names_a_program_that_it_lacks(double_click, tmp_path):
    (tmp_path / "programs" / "unzip").unlink()
    assert "needs the programs unzip" in double_click()[0].stdout


@needs_a_shell
def test_a_first_start_that_was_cut_short_still_fetches_python(double_click):
    double_click(failing="sync")
    assert double_click()[1] == ["uv python install --no-bin", INSTALLS, STARTS]


def test_the_launcher_for_windows_has_windows_line_ends():
    script = (ROOT / "Start on Windows.bat").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n") > 0


INTERRUPTING = """
import signal, sys
class Finder:
    def find_spec(name, *given):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder)
signal.signal(signal.SIGINT, signal.default_int_handler)
from skirmish.__main__ import main
main()
"""


@pytest.mark.parametrize("module", ["numpy", "numba.core.caching", "pydantic", "skirmish.ui.menu"])
def test_ctrl_c_during_the_start_prints_no_traceback(module):
    ended = subprocess.run([sys.executable, "-c", INTERRUPTING.format(module=module)], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (128 + signal.SIGINT, "")


def test_the_menu_says_of_each_scenario_what_loading_it_gives():
    for path, *said in contents():
        table = skirmish.load(path)
        assert said == [table.name, table.light, tuple(len(side.models) for side in table.sides)]


def test_every_name_that_the_package_lists_is_there():
    assert [name for name in skirmish.__all__ if not hasattr(skirmish, name)] == []
    assert not hasattr(skirmish, "nonesuch")
