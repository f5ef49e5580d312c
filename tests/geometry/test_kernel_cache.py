import errno
import runpy

import pytest

from skirmish.geometry import kernel_cache

DOUBLING = "from skirmish.geometry.jit import kernel\n@kernel\ndef doubled(x):\n    return 2 * x\n"


@pytest.fixture
def start(tmp_path):
    """Runs a kernel as a new process would, and says whether it had to be compiled."""
    (file := tmp_path / "doubling.py").write_text(DOUBLING)

    def compiles():
        doubled = runpy.run_path(file, run_name=__name__)["doubled"]
        assert doubled(21) == 42
        return not doubled.stats.cache_hits

    return compiles


def refuse(*given, **named):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_kernel_is_compiled_once_and_again_when_its_helpers_change(start, monkeypatch):
    assert (start(), start()) == (True, False)
    monkeypatch.setattr(kernel_cache, "_EDITION", 0)
    assert (start(), start()) == (True, False)


@pytest.mark.parametrize("step", ["os.makedirs", "os.replace"])
def test_a_kernel_runs_when_it_cannot_be_kept(start, monkeypatch, step):
    monkeypatch.setattr(step, refuse)
    assert (start(), start()) == (True, True)
