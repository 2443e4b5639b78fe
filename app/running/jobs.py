"""Cancellable work beside the foreground run: files, sampling, estimates."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base.messages import Message
from ...engine.base.progress import Cancelled, reporting_to
from .giving_way import expect, give_way
from .preloading import preload
from .worker import as_problem

POLL_MS = 8


@dataclass(eq=False)
class Job:
    title: str
    """Empty for work that the user need not know about."""
    done: Callable[[Any], object]
    failed: Callable[[Message], object]
    cancellable: bool
    future: Future[Any] = field(init=False)
    began: float = field(default_factory=monotonic)
    progress: float | None = None
    cancelled: bool = False
    lasting: bool = False
    """Whether it goes on when another document is opened."""

    def watch(self, fraction: float | None) -> None:
        self.progress = self.progress if fraction is None else fraction
        give_way()
        if self.cancelled:
            raise Cancelled


class Jobs(QObject):
    """`done` and `failed` are called on the window's thread."""

    changed = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(4, "elboroom-job", preload)
        self.running: list[Job] = []
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._deliver)

    def start(
        self,
        title: str,
        work: Callable[[], Any],
        done: Callable[[Any], object],
        failed: Callable[[Message], object],
        *,
        cancellable: bool = True,
    ) -> Job:
        job = Job(title, done, failed, cancellable)

        def watched_work() -> Any:
            with reporting_to(job.watch):
                return work()

        job.future = self._pool.submit(watched_work)
        self.running.append(job)
        self._timer.start()
        expect(self._timer)
        return job

    def run_unattended(self, work: Callable[[], None]) -> None:
        """From any thread, for work that delivers its own result and cancels itself."""

        def logged() -> None:
            try:
                work()
            except Cancelled:
                pass
            except Exception as error:
                as_problem(error)

        self._pool.submit(logged)

    def cancel(self, which: Callable[[Job], object] = lambda _: True) -> None:
        for job in self.running:
            job.cancelled = job.cancellable and bool(which(job))
        if any(job.cancelled for job in self.running):
            self.running = [job for job in self.running if not job.cancelled]
            self.changed.emit()
            self.ended.emit()

    def withdraw(self, job: Job) -> None:
        """Cancels one job, whose answer is no longer wanted."""
        if job in self.running:
            job.cancelled = True
            self.running.remove(job)
            self.changed.emit()

    def _deliver(self) -> None:
        expect(self._timer)
        # One at a time, since a callback may open a dialog, whose event loop comes back here.
        if job := next((job for job in self.running if job.future.done()), None):
            self.running.remove(job)
            error = job.future.exception()
            job.failed(as_problem(error).message) if isinstance(error, Exception) else job.done(job.future.result())
            self.ended.emit()
        if not self.running:
            self._timer.stop()
            expect(self._timer)
        self.changed.emit()

    def close(self) -> None:
        self.cancel()
        self._timer.stop()
        expect(self._timer)
        self._pool.shutdown()
