"""The decorators that make kernels: compiled, free of the GIL, and cached on disk."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from ..base.progress import compiling
from .cache import KernelCache

F = TypeVar("F", bound=Callable[..., Any])

# Kernels never allocate, so they need no reference counts (_nrt). Full fastmath would break −∞.
_OPTIONS = {"nogil": True, "_nrt": False, "fastmath": {"contract"}, "error_model": "numpy"}


class _CompileWatch(event.Listener):
    depth = 0

    def on_start(self, _: Any) -> None:
        self.depth += 1
        compiling.set()

    def on_end(self, _: Any) -> None:
        self.depth -= 1
        if not self.depth:
            compiling.clear()


event.register("numba:compile", _CompileWatch())


def kernel(function: F) -> F:
    """For functions that Python calls."""
    compiled = numba.njit(no_cfunc_wrapper=True, **_OPTIONS)(function)
    compiled._cache = KernelCache(function)  # numba has no public way to give a function a cache
    return cast(F, compiled)


def helper(function: F) -> F:
    """For functions that only kernels call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """For helpers in innermost loops."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True, **_OPTIONS)(function))
