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


def with_a_byte_changed(data):
    middle = len(data) // 3
    return data[:middle] + bytes([data[middle] ^ 0xFF]) + data[middle + 1 :]


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "one byte changed": with_a_byte_changed,
}


@pytest.mark.parametrize("suffix", [".nbi", ".nbc"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_kernel_is_compiled_again_and_then_kept(start, tmp_path, damage, suffix):
    start()
    [file] = tmp_path.rglob(f"*{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert (start(), start()) == (True, False)


def test_a_damaged_kernel_that_cannot_be_replaced_still_runs(start, tmp_path, monkeypatch):
    start()
    [index] = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    monkeypatch.setattr("os.replace", refuse)
    assert (start(), start()) == (True, True)
