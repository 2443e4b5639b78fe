"""How long computations report progress and are cancelled, without passing a token through every call."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


compiling = Event()
"""Set while numba compiles a kernel, which it does once on each machine."""


class Cancelled(Exception):
    """Raised by a watcher to abandon the work on its thread."""


def pulse(fraction: float | None = None) -> None:
    """Call every 10 to 20 ms of work, with the share of the current pass that is done. May raise `Cancelled`."""
    if watcher := _watcher.get():
        watcher(fraction)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def share_of_job(index: int, count: int) -> Iterator[None]:
    """Reports the progress of one of several equal parts as that of the whole."""
    outer = _watcher.get() or (lambda _: None)
    with watched(lambda fraction: outer((index + (fraction or 0.0)) / count)):
        yield


def spans(count: int, size: int) -> Iterator[slice]:
    """Cuts a pass over `count` items into pieces, with a pulse before each."""
    size = max(1, size)
    for begin in range(0, count, size):
        pulse(begin / count)
        yield slice(begin, min(begin + size, count))
