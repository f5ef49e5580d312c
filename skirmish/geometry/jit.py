"""The one place that says how hot functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from skirmish.geometry.kernel_cache import keep_on_disk

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Records = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])
FOR_KERNELS_ONLY: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile on first use. Kernels keep the GIL, so threads can share their scratch arrays."""
    return cast(F, keep_on_disk(numba.njit(error_model="numpy")(function)))


def helper(function: F) -> F:
    """For kernels to call. It may not allocate, which spares it reference counting on every call."""
    return cast(F, numba.njit(error_model="numpy", **FOR_KERNELS_ONLY)(function))


def inner(function: F) -> F:
    """A helper that is copied into each caller. That is quicker to run, and for a long one, slower to compile."""
    return cast(F, numba.njit(error_model="numpy", forceinline=True, **FOR_KERNELS_ONLY)(function))
