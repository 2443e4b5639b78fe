"""Independent tasks on several cores, with one progress bar and one Cancel.

EM on small data is mostly Python, and two threads of it are slower than one. So one thread here starts at once, and
other processes join in if the work lasts long enough for them to load the engine.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Thread
from time import monotonic, sleep
from typing import Any, TypeVar

from ..base.progress import Cancelled, compiling, pulse, reporting_to
from ..runs.cores import CORES, threads

T = TypeVar("T")
MOST_WORKERS, POLL_SECONDS, ALONE_SECONDS, ORPHAN_SECONDS = 4, 0.02, 0.3, 0.3


def _end_with(parent: int) -> None:
    """In a new process, which would otherwise wait for ever if the application were killed."""

    import psutil

    def watch() -> None:
        with suppress(psutil.Error):
            application = psutil.Process(parent)
            while application.is_running() and application.status() != psutil.STATUS_ZOMBIE:
                sleep(ORPHAN_SECONDS)
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def _loaded(task: object) -> None:
    """In a new process, receiving a task is what imports the engine."""


def _on_one_core(task: Callable[[], T]) -> T:
    """Once each core has a process, kernels gain nothing from threads."""
    with threads(1):
        return task()


class _Helpers:
    """Processes that take tasks from the queue once they are ready. A task that fails there goes back to it."""

    def __init__(self, workers: int | None, queue: deque[Callable[[], Any]]) -> None:
        import loky  # unlike multiprocessing, it does not run the user's script again in each process

        count = min((workers or min(CORES, MOST_WORKERS)) - 1, len(queue))
        self._queue = queue
        self._pool = loky.ProcessPoolExecutor(count, initializer=_end_with, initargs=(os.getpid(),)) if count else None
        self.busy: dict[Future[Any], Callable[[], Any] | None] = {}
        for _ in range(count):
            self._give(None)

    def _give(self, task: Callable[[], Any] | None) -> None:
        assert self._pool
        try:
            future = self._pool.submit(_on_one_core, task) if task else self._pool.submit(_loaded, self._queue[0])
        except (OSError, RuntimeError):  # no process could be started, or one has died
            self._queue.extend([task] if task else [])
        else:
            self.busy[future] = task

    def collect(self) -> list[Any]:
        results = []
        for future in [future for future in self.busy if future.done()]:
            task = self.busy.pop(future)
            if future.exception():
                self._queue.extend([task] if task else [])  # so that the error, if it is real, is raised here
                continue
            results += [future.result()] if task else []
            if self._queue:
                self._give(self._queue.popleft())
        return results

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)


def as_finished(tasks: Sequence[Callable[[], T]], workers: int | None = None) -> Generator[T, None, None]:
    """The results, in no fixed order. The calling thread pulses, and when it is cancelled so are the tasks."""
    queue, abandoned, began, left = deque(tasks), Event(), monotonic(), len(tasks)

    callers = copy_context()

    def watch(_: float | None) -> None:
        callers.run(pulse)  # so that it can hold this thread back too
        if abandoned.is_set():
            raise Cancelled

    def carry_out(task: Callable[[], T]) -> T:
        with reporting_to(watch):
            return _on_one_core(task) if helpers and helpers.busy else task()

    thread, own = ThreadPoolExecutor(1, "elboroom-experiment"), None
    helpers: _Helpers | None = None
    try:
        while left:
            pulse(1 - left / len(tasks))
            if own is None and queue:
                own = thread.submit(carry_out, queue.popleft())
            lasting = monotonic() - began >= ALONE_SECONDS and not compiling.is_set()
            if helpers is None and queue and workers != 1 and lasting:
                helpers = _Helpers(workers, queue)
            wait([*filter(None, [own]), *(helpers.busy if helpers else ())], POLL_SECONDS, FIRST_COMPLETED)
            results = helpers.collect() if helpers else []
            if own and own.done():
                results, own = [*results, own.result()], None
            left -= len(results)
            yield from results
    finally:
        abandoned.set()
        if helpers:
            helpers.close()
        thread.shutdown()
