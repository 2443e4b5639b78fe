"""How long computations report progress and are cancelled, without passing a token through every call."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

Listener = Callable[[float | None], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


compiling = Event()
"""Set while numba compiles a kernel, which it does once on each machine."""


class Cancelled(Exception):
    """Raised by a listener to abandon the work on its thread."""


def pulse(fraction: float | None = None) -> None:
    """Call every 10 to 20 ms of work, with the share of the current pass that is done. May raise `Cancelled`."""
    if listener := _listener.get():
        listener(fraction)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def share_of_job(index: int, count: int) -> Iterator[None]:
    """Reports the progress of one of several equal parts as that of the whole."""
    outer = _listener.get() or (lambda _: None)
    with reporting_to(lambda fraction: outer((index + (fraction or 0.0)) / count)):
        yield


def spans(count: int, size: int) -> Iterator[slice]:
    """Cuts a pass over `count` items into pieces, with a pulse before each."""
    size = max(1, size)
    for begin in range(0, count, size):
        pulse(begin / count)
        yield slice(begin, min(begin + size, count))
