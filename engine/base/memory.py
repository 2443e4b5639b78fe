"""Refusing work that would not fit, before the system starts to swap or kills the process."""

from contextlib import suppress
from pathlib import Path

from .messages import InputError, say

SURELY_FREE = 64 << 20
CONTAINER_CAP = Path("/sys/fs/cgroup/memory.max")


def available() -> int:
    import psutil

    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # there is no container, or its cap is "max"
        free = min(free, max(int(CONTAINER_CAP.read_text()) - resident(), 0))
    if hasattr(psutil, "RLIMIT_AS"):  # `ulimit -v`, under which compiled code aborts rather than raise
        process = psutil.Process()
        if (cap := process.rlimit(psutil.RLIMIT_AS)[0]) != psutil.RLIM_INFINITY:
            return max(min(free, cap - process.memory_info().vms), 0)
    return free


def resident() -> int:
    import psutil

    return psutil.Process().memory_info().rss


def require_memory(size: int) -> None:
    """`size` is an estimate, in bytes, of what is about to be allocated."""
    if size > SURELY_FREE and size > (free := available()):
        raise InputError(
            say(
                "This needs about {needed:,.1f} GB of memory, and {free:,.1f} GB is free.",
                needed=size / 2**30,
                free=free / 2**30,
            )
        )
