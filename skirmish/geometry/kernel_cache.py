"""Compiled kernels on disk. Having nowhere to keep them costs only time, and an upgrade never meets an old one."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache

_PACKAGE = Path(__file__).parent.parent
# numba watches only a kernel's own file, but compiles in helpers and constants from these.
_SHARED = "geometry/*.py", "rules/light/*.py", "engine/light.py"
_EDITION = zlib.crc32(b"".join(path.read_bytes() for where in _SHARED for path in sorted(_PACKAGE.glob(where))))


class _Files(CompileResultCacheImpl):
    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        return str(super().get_filename_base(f"{fullname}.{_EDITION:08x}", abiflags))


class _Cache(FunctionCache):
    _impl_class = _Files

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # a full disk
            super().save_overload(sig, data)


def keep_on_disk(kernel: Any) -> Any:
    with suppress(RuntimeError):  # no folder can be written
        kernel._cache = _Cache(kernel.py_func)
    return kernel
