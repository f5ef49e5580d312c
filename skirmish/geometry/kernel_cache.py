"""Compiled kernels on disk. Having nowhere to keep them, or a damaged one, costs only time."""

import pickle
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

_PACKAGE = Path(__file__).parent.parent
# numba watches only a kernel's own file, but compiles in helpers and constants from these.
_SHARED = "geometry/*.py", "rules/light/*.py", "engine/light.py"
_EDITION = zlib.crc32(b"".join(path.read_bytes() for where in _SHARED for path in sorted(_PACKAGE.glob(where))))


class _Files(CompileResultCacheImpl):
    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        return str(super().get_filename_base(f"{fullname}.{_EDITION:08x}", abiflags))

    def reduce(self, compiled: Any) -> tuple[int, bytes]:
        """With a checksum, since damaged machine code would load, and then crash or give wrong answers."""
        data = dumps(super().reduce(compiled))
        return zlib.crc32(data), data

    def rebuild(self, target_context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, data = payload
        if zlib.crc32(data) != checksum:
            raise ValueError("a damaged kernel")
        return super().rebuild(target_context, pickle.loads(data))


class _Cache(FunctionCache):
    _impl_class = _Files

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling a damaged file can raise anything
            try:
                self.flush()
            except OSError:
                self.disable()  # or saving would meet the same damage
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # a full disk
            super().save_overload(sig, data)


def keep_on_disk(kernel: Any) -> Any:
    """The same kernel, which now saves its compiled code if there is anywhere to write it."""
    with suppress(RuntimeError):  # no folder can be written
        kernel._cache = _Cache(kernel.py_func)
    return kernel
