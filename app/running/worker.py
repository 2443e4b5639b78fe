"""The worker thread, which runs the engine and leaves its newest report in a one-slot mailbox. No Qt here."""

import logging
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter

from ...engine.base.messages import InputError, say
from ...engine.base.progress import Cancelled, reporting_to
from ...engine.catalogue import open_run
from ...engine.lessons.snapshots import FAR, Interventions
from ...engine.model.document import CannotRun, Document, Problem
from ...engine.runs.algorithm import Run
from ...engine.runs.frame import Frame
from ...engine.runs.subject import Memo
from ...engine.runs.timeline import Timeline
from ...engine.studies.study import Study, studied
from .giving_way import give_way, window_drawing
from .preloading import preload

FRAME_SECONDS = 0.1
FIRST_FRAME_SECONDS = 0.05
WORK_PER_FRAME = 6
"""Flat out, the run gets at least this many times as long as making and drawing a frame take."""
STUDY_SECONDS = 0.03
"""A frame waits this long for its studies."""
LOOKAHEAD_SECONDS = 1.0
LOOKAHEAD_DELAY_SECONDS = 0.12

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Request:
    run_id: int
    document: Document
    cursor: int
    interventions: Interventions = ()
    """All that this run has had, each with the cursor at which it was made."""
    studies: tuple[Study, ...] = ()


@dataclass(frozen=True, eq=False)
class Report:
    request: Request
    frame: Frame | None = None
    problem: Problem | None = None
    extent: int = 0
    end: int | None = None
    stride: int = 1
    endless: bool = False
    settled: bool = True
    """False while the worker is still on its way to the cursor."""
    studying: bool = False
    """Whether the same frame will follow, with the studies that this one had no time for."""


class Worker:
    """The public methods are for the window's thread; the rest runs on the worker's."""

    def __init__(self, in_background: Callable[[Callable[[], None]], object]) -> None:
        self._in_background = in_background
        self._changed = threading.Condition()
        self._wanted: Request | None = None
        self._mailbox: Report | None = None
        self._closing = self._refined = self._travelling = False
        self.progress: float | None = None
        self._run: Run | None = None
        self._refining: Run | None = None
        self._refine_again = False
        self._serving: Request | None = None
        self._last: Report | None = None
        self._intervened, self._memo = 0, Memo()
        self._lookahead_left = 0.0
        self._drawing_seconds = 0.0
        self._thread = threading.Thread(target=self._loop, name="elboroom-worker")
        self._thread.start()

    def ask(self, request: Request) -> None:
        with self._changed:
            self._wanted = request
            self._changed.notify()

    def collect(self) -> Report | None:
        with self._changed:
            report, self._mailbox = self._mailbox, None
        return report

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """While the window draws, work that is mostly Python waits rather than fight it for the GIL."""
        began = perf_counter()
        with window_drawing():
            yield
        self._drawing_seconds += perf_counter() - began

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _has_news(self) -> bool:
        return self._closing or self._wanted is not self._serving or self._refined

    def _loop(self) -> None:
        while True:
            with self._changed:
                looking = self._run is not None and self._run.end is None and self._lookahead_left > 0
                news = self._changed.wait_for(self._has_news, LOOKAHEAD_DELAY_SECONDS if looking else None)
                if self._closing or self._wanted is None:
                    return
                if self._serving is None or self._wanted.run_id != self._serving.run_id:
                    self._run = None
                request = self._serving = self._wanted
                self._refined = False
            try:
                preload()
                with reporting_to(self._watch):
                    self._serve(request) if news else self._look_ahead()
            except Cancelled:
                pass
            except Exception as error:
                self._run = None
                self._post(Report(request, problem=as_problem(error)))
            self._travelling, self.progress = False, None

    def _watch(self, fraction: float | None) -> None:
        """Work that every frame of the run needs is cancelled only by another run; travel, by any earlier cursor."""
        self.progress = self.progress if fraction is None else fraction
        give_way()
        wanted, serving = self._wanted, self._serving
        assert wanted and serving
        if self._closing or wanted.run_id != serving.run_id or (self._travelling and wanted.cursor < serving.cursor):
            raise Cancelled

    def _post(self, report: Report) -> None:
        with self._changed:
            self._mailbox = self._last = report

    def _serve(self, request: Request) -> None:
        fresh = resumed = self._run is None
        if self._run is None:
            self._run, self._intervened, self._memo = open_run(request.document), 0, Memo()
        run, cursor = self._run, request.cursor
        if self._last and self._last.request is request and self._last.settled and self._last.frame:
            cursor = self._last.frame.cursor  # the same frame again, refined
        for at, intervention in request.interventions[self._intervened :]:
            assert isinstance(run, Timeline)
            effect = run.intervene(at, intervention)
            cursor = cursor if resumed else max(cursor, effect)
            self._intervened, fresh = self._intervened + 1, True
        if fresh:
            self._lookahead_left = 0.0 if run.endless else LOOKAHEAD_SECONDS
        due = perf_counter() + FIRST_FRAME_SECONDS
        while True:
            self._travelling = True
            reached = run.approach(cursor)
            self._travelling = False
            settled = reached in (cursor, run.end)
            if settled or perf_counter() >= due or self._has_news():
                began = perf_counter()
                report = Report(
                    request, run.frame(reached), None, run.extent, run.end, run.stride, run.endless, settled
                )
                report = self._studied(report, STUDY_SECONDS)
                self._post(report)
                self._refine_soon(run)
                if report.studying:
                    self._post(self._studied(report, math.inf))
                cost, self._drawing_seconds = perf_counter() - began + min(self._drawing_seconds, 0.06), 0.0
                due = perf_counter() + max(FRAME_SECONDS, WORK_PER_FRAME * cost)
            if settled or self._has_news():
                return

    def _studied(self, report: Report, seconds: float) -> Report:
        """With the studies that are done in time. The slow pass gives way to any new request."""
        deadline, frame, wanted = perf_counter() + seconds, report.frame, report.request.studies
        assert frame

        def watch(fraction: float | None) -> None:
            self._watch(fraction)
            if perf_counter() > deadline or (math.isinf(seconds) and self._has_news()):
                raise Cancelled

        with suppress(Cancelled), reporting_to(watch):
            for study in wanted:
                frame = studied(frame, [study], self._memo)
        return replace(report, frame=frame, studying=report.settled and len(frame.studies) < len(set(wanted)))

    def _look_ahead(self) -> None:
        """Finds where a short run ends, so that the slider can span it."""
        run, last = self._run, self._last
        assert run and last
        began = perf_counter()

        def watch(_: float | None) -> None:
            give_way()
            if self._has_news() or perf_counter() - began > self._lookahead_left:
                raise Cancelled

        try:
            with reporting_to(watch):
                while run.end is None:
                    run.approach(FAR)
        finally:
            self._lookahead_left -= perf_counter() - began
            self._post(replace(last, extent=run.extent, end=run.end))

    def _refine_soon(self, run: Run) -> None:
        """Any frame may leave something new to refine, such as log Z at another temperature."""
        with self._changed:
            under_way, self._refining, self._refine_again = self._refining is run, run, True
        if not under_way:
            self._in_background(partial(self._refine, run))

    def _refine(self, run: Run) -> None:
        """On a background thread."""

        def watch(_: float | None) -> None:
            give_way()
            if self._closing or run is not self._run:
                raise Cancelled

        with reporting_to(watch):
            while run is self._run:
                self._refine_again = False
                changed = run.refine()
                with self._changed:
                    if changed:
                        self._refined = True
                        self._changed.notify()
                    elif not self._refine_again:
                        self._refining = None if self._refining is run else self._refining
                        return


def as_problem(error: Exception) -> Problem:
    if isinstance(error, CannotRun):
        return error.problem
    if isinstance(error, InputError):
        return Problem("error", error.message)
    if isinstance(error, MemoryError):
        return Problem("error", say("There is not enough memory for this model and data."))
    _log.error("The engine failed", exc_info=error)
    return Problem("error", say("Something failed unexpectedly: {cause}", cause=repr(error)))
