"""The decorators that make kernels: compiled, free of the GIL, and cached on disk."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from platformdirs import user_cache_dir

from ..runs.progress import compiling

F = TypeVar("F", bound=Callable[..., Any])

# Kernels never allocate, so they need no reference counts (_nrt). Full fastmath would break −∞.
_OPTIONS = {"nogil": True, "_nrt": False, "fastmath": {"contract"}, "error_model": "numpy"}

# numba notices edits to a kernel's own file only, so the helpers in this package name the cache's folder.
_HELPERS = sha256(b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))).hexdigest()
CACHE = Path(numba.config.CACHE_DIR or user_cache_dir("elboroom", appauthor=False)) / f"kernels-{_HELPERS[:12]}"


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


def _load_lightly(compiled: Any) -> None:
    """Before it reads its cache, numba imports all that it can compile: half a second that only compiling needs.

    This reaches into numba, so if its insides have changed, loading is left as it is.
    """
    cache: Any = getattr(compiled, "_cache", None)
    if hasattr(cache, "_load_overload") and hasattr(cache, "_guard_against_spurious_io_errors"):

        def load(signature: Any, context: Any) -> Any:
            with cache._guard_against_spurious_io_errors():
                return cache._load_overload(signature, context)

        cache.load_overload = load


def kernel(function: F) -> F:
    """For functions that Python calls."""
    users_own = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(CACHE)
    try:
        compiled = numba.njit(cache=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = users_own
    _load_lightly(compiled)
    return cast(F, compiled)


def helper(function: F) -> F:
    """For functions that only kernels call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """For helpers in innermost loops."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True, **_OPTIONS)(function))
