"""Kernels on several cores. Work is cut by its size alone, so no result depends on the number of threads."""

import os
from _thread import start_new_thread
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from queue import SimpleQueue
from threading import Event, Lock, Semaphore
from typing import TypeVar

from ..base.progress import Cancelled, pulse, reporting_to

T = TypeVar("T")
R = TypeVar("R")

CORES = min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
SHORTEST_NANOSECONDS, LONGEST_NANOSECONDS = 400_000, 8_000_000
"""A piece has to pay for waking a thread, and to end soon enough for a pulse."""
POLL_SECONDS = 0.01

_spare = Semaphore(CORES - 1)
"""Shared by all callers, so that nested and simultaneous jobs do not multiply the threads."""
_own_spare: ContextVar[Semaphore | None] = ContextVar("spare", default=None)


class _Helpers:
    """Threads that wait for work, since waking one takes a quarter of the time that starting one does."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._idle = Semaphore(0)

    def start(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)
        if not self._idle.acquire(blocking=False):
            # Thread.start would wait for the thread. On a busy machine one that comes late must hold nothing up.
            start_new_thread(self._serve, ())

    def _serve(self) -> None:
        while True:
            self._jobs.get()()
            self._idle.release()


@cache
def _helpers_of(process: int) -> _Helpers:
    """A forked process has none of its parent's threads."""
    return _Helpers()


@contextmanager
def threads(count: int) -> Iterator[None]:
    """Lets what this thread computes use so many threads, itself included."""
    token = _own_spare.set(Semaphore(count - 1))
    try:
        yield
    finally:
        _own_spare.reset(token)


def side_by_side(task: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """The results in order, or the first item's error that has one. Cancelling this thread cancels its helpers."""
    if len(items) == 1:
        return [task(items[0])]
    results: dict[int, R] = {}
    errors: dict[int, Exception] = {}
    queue, abandoned, spare = iter(range(len(items))), Event(), _own_spare.get() or _spare

    def work() -> None:
        while not errors and (index := next(queue, None)) is not None:
            pulse(index / len(items))
            try:
                results[index] = task(items[index])
            except Cancelled:
                raise
            except Exception as error:
                errors[index] = error

    def watch(_: float | None) -> None:
        if abandoned.is_set():
            raise Cancelled

    def assist(at_work: Lock) -> None:
        with at_work, reporting_to(watch):
            try:
                work()
            except Cancelled:
                pass
            finally:
                spare.release()

    helpers: list[Lock] = []
    try:
        while len(helpers) < len(items) - 1 and spare.acquire(blocking=False):
            helpers.append(Lock())
            _helpers_of(os.getpid()).start(partial(assist, helpers[-1]))
        work()
        for at_work in helpers:
            while not at_work.acquire(timeout=POLL_SECONDS):
                pulse()
            at_work.release()
    finally:
        abandoned.set()
        for at_work in helpers:
            with at_work:
                pass
    if errors:
        raise errors[min(errors)]
    return [results[index] for index in range(len(items))]


def in_pieces(task: Callable[[slice], R], count: int, nanoseconds: float) -> list[R]:
    """Runs a task over ranges of `count` independent items, each of which takes roughly so long."""
    whole = count * nanoseconds
    if whole < 2 * SHORTEST_NANOSECONDS:
        pulse()
        return [task(slice(0, count))]
    pairs = max(min(whole / SHORTEST_NANOSECONDS, 8), whole / LONGEST_NANOSECONDS + 2) // 2
    pieces = min(count, 2 * int(pairs))
    pulse(0.0)
    return side_by_side(task, [slice(count * at // pieces, count * (at + 1) // pieces) for at in range(pieces)])
