"""Looks for what is wrong with the fit on screen, in the background and only while the window is at rest."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine import diagnosis
from ...engine.base.messages import Message, say
from ...engine.base.progress import Cancelled, reporting_to
from ...engine.diagnosis import Findings
from ...engine.model.checks import Finding
from ...engine.model.document import Document, Problem
from .giving_way import give_way
from .worker import Report, as_problem

QUIET_MS, POLL_MS = 250, 40


@dataclass(eq=False)
class _Search:
    """For the problems of one subject. It can be stopped, and is then begun again."""

    subject: tuple[object, ...] = ()
    look: Callable[[], Iterable[Finding]] = list
    found: list[Finding] = field(default_factory=list)
    done: bool = False

    def is_of(self, *subject: object) -> bool:
        return len(subject) == len(self.subject) and all(a is b for a, b in zip(subject, self.subject, strict=True))


def _as_warning(finding: Finding) -> Finding:
    """The run itself has worked."""
    return replace(finding, severity="warning") if isinstance(finding, Problem) else finding


class Diagnosing(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "elboroom-diagnosis")
        self._fit, self._run = _Search(done=True), _Search(done=True)
        self._future: Future[None] | None = None
        self._turn = 0
        """Goes up to stop the search that is under way."""
        self._told: tuple[object, ...] = ()
        self._midway = self._closed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)

    @property
    def pending(self) -> bool:
        return not (self._fit.done and self._run.done)

    @property
    def problems(self) -> tuple[list[Problem], list[Problem]]:
        """Of the fit and of the run."""
        spared = diagnosis.NORMAL_WHILE_LEARNING if self._midway else ()
        of_fit = Findings.of(self._fit.found).problems
        return [problem for problem in of_fit if problem.kind not in spared], Findings.of(self._run.found).problems

    @property
    def unchecked(self) -> tuple[Message, ...]:
        left_out = Findings.of([*self._fit.found, *self._run.found]).unchecked
        if self.pending:
            return (say("The fit has not been checked yet. The checks run whenever the run is at rest."), *left_out)
        if self._midway and not left_out:
            return (say("The score is not checked part-way through learning."),)
        return tuple(left_out)

    def follow(self, shown: Document, report: Report | None, *, runnable: bool, at_rest: bool) -> None:
        """`report` is of the current run. Findings last exactly as long as what they were found in."""
        frame, searches = report.frame if report and runnable else None, (self._fit, self._run)
        subject = (shown.model, shown.data, shown.algorithm, shown.settings, runnable)
        if not self._fit.is_of(*subject):
            self._fit = _Search(subject, lambda: diagnosis.fit_findings(shown), done=not runnable)
        if not self._run.is_of(frame):
            self._run = _Search((frame,), done=True)
            if report and frame and frame.curve and report.request.document.algorithm in diagnosis.JUDGED_RUNS:
                start, ended, moves = report.request.document, frame.cursor == report.end, report.request.interventions
                self._run = _Search((frame,), lambda: diagnosis.run_findings(start, frame, ended, bool(moves)))
        learned = report is not None and shown.model is not report.request.document.model
        self._midway = bool(report and frame and learned and frame.cursor != report.end)
        if searches != (self._fit, self._run) or not at_rest:
            self._stop()
        if at_rest and self.pending and not self._timer.isActive() and not self._closed:
            self._timer.start(QUIET_MS)

    def _stop(self) -> None:
        self._turn, self._future = self._turn + 1, None
        self._timer.stop()

    def _tick(self) -> None:
        if self._future is None:
            self._future = self._pool.submit(self._search, (self._fit, self._run), self._turn)
        if not self._future.done():
            self._timer.start(POLL_MS)
        state = (self._fit.found, self._run.found, self.pending)
        if len(self._told) != len(state) or any(a is not b for a, b in zip(state, self._told, strict=True)):
            self._told = state
            self.changed.emit()

    def _search(self, searches: Iterable[_Search], turn: int) -> None:
        """On the diagnosis thread. Each finding is shown as it comes, since later ones can be slow."""

        def watch(_: float | None) -> None:
            give_way()
            if turn != self._turn:
                raise Cancelled

        for search in searches:
            found: list[Finding] = []
            try:
                with reporting_to(watch):
                    watch(None)
                    for finding in () if search.done else search.look():
                        found = [*found, _as_warning(finding)]
                        search.found = max(search.found, found, key=len)
            except Cancelled:
                return
            except Exception as error:
                failure = as_problem(error)
                message = say("The checks could not be finished. {cause}", cause=failure.message)
                search.found = [*found, replace(failure, severity="warning", message=message)]
            search.done = True

    def close(self) -> None:
        self._closed = True
        self._stop()
        self._pool.shutdown()
