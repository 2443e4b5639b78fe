"""The one cursor that every panel follows: playing, stepping and seeking, by asking the worker for frames."""

import math
from dataclasses import replace
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...engine.catalogue import entry_for
from ...engine.lessons.snapshots import FAR, Interventions, Snapshot
from ...engine.model.document import Cell, Document, Problem
from ...engine.runs.frame import Frame
from ...engine.runs.interventions import ExtraEStep, NextMStep, SetQ
from ...engine.studies.study import Study
from ...widgets.panels.transport import Progress
from .giving_way import expect
from .jobs import Jobs
from .worker import Report, Request, Worker

POSITIONS_PER_SECOND = 1.6
BUSY_POLL_MS, PLAYING_POLL_MS, IDLE_POLL_MS = 1, 16, 60
PATIENCE_SECONDS = 0.2
"""For this long after an edit the last frame stays up, so that quick edits do not flicker."""


class Playback(QObject):
    updated = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(jobs.run_unattended)
        self.playing, self.speed = False, 1.0
        self._request: Request | None = None
        self._report: Report | None = None
        self._studies: tuple[Study, ...] = ()
        self._asked_at = self._started_at = self._ticked_at = 0.0
        self._owed, self._stop_at = 0.0, FAR
        self._held: SetQ | None = None
        """The hand's newest move, while the worker is busy with the last."""
        self._timer = QTimer(self, interval=IDLE_POLL_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    # What there is to show

    @property
    def current(self) -> Report | None:
        """The newest report, if it is of the run as it now stands."""
        report, request = self._report, self._request
        return report if report and request and report.request.run_id == request.run_id else None

    @property
    def frame(self) -> Frame | None:
        return self._report.frame if self._report else None

    @property
    def problem(self) -> Problem | None:
        return self.current.problem if self.current else None

    @property
    def _arrived(self) -> bool:
        return self._report is not None and self._report.request is self._request and self._report.settled

    @property
    def settled(self) -> bool:
        return self._arrived and self._report is not None and not self._report.studying

    @property
    def has_every_intervention(self) -> bool:
        report, request = self.current, self._request
        return bool(report and request and report.request.interventions is request.interventions)

    @property
    def hurrying(self) -> bool:
        """Whether frames are coming faster than anyone can read them."""
        return self.current is not None and (not self.current.settled or (self.playing and self.speed >= 30))

    @property
    def seconds_waited(self) -> float:
        return 0.0 if self.settled else monotonic() - self._asked_at

    @property
    def cursor(self) -> int:
        """Where the next step starts from: the last cursor asked for, as far as the run is known to go."""
        request, report = self._request, self.current
        if request is None:
            return 0
        if report and report.frame and (self._arrived or request.cursor == FAR):
            return report.frame.cursor
        return request.cursor if report is None or report.end is None else min(request.cursor, report.end)

    @property
    def at_end(self) -> bool:
        return self.cursor == (self.current.end if self.current else FAR)

    @property
    def snapshot(self) -> Snapshot | None:
        """The run as it was last asked for."""
        return Snapshot(self._request.document, self._request.interventions, self.cursor) if self._request else None

    def progress(self, *, can_keep: bool) -> Progress:
        frame, report = self.frame, self._report
        cursor, extent = (frame.cursor, report.extent) if frame and report else (0, 0)
        return Progress(cursor, extent, bool(report and cursor == report.end), self.playing, self.speed, can_keep)

    # Runs

    def open(self, document: Document, *, afresh: bool = True) -> None:
        """A direct algorithm opens on its answer, and an iterative one at its start."""
        self.playing, self._report = False, None if afresh else self._report
        self._start(document, 0 if entry_for(document).iterative else FAR)

    def resume(self, snapshot: Snapshot, plays_from: int | None = None) -> None:
        """Makes an earlier run again, and goes to its cursor or plays up to there."""
        self.playing, self._ticked_at, self._owed = plays_from is not None, monotonic(), 0.0
        self._report = None
        self._start(snapshot.document, snapshot.cursor if plays_from is None else plays_from, snapshot.interventions)
        self._stop_at = snapshot.cursor if self.playing else FAR

    def retake(self, snapshot: Snapshot) -> None:
        """The same document with other interventions. The old frame stays up meanwhile."""
        self.playing = False
        self._start(snapshot.document, snapshot.cursor, snapshot.interventions)

    def recompute(self, document: Document, *, same_place: bool = False) -> None:
        """After an edit. A finished run stays finished; otherwise direct ones keep their cursor and others restart."""
        entry = entry_for(document)
        failed = self._request is not None and self.problem is not None
        cursor = self._request.cursor if self._request and failed else FAR if self.at_end else self.cursor
        if entry.iterative and not same_place and (entry.learns or cursor != FAR or self.playing):
            cursor = 0
        self.playing &= not entry.learns or same_place
        # Learning is the same whichever row is looked at.
        self._start(
            document, cursor, self._request.interventions if self._request and same_place and entry.learns else ()
        )

    def _start(self, document: Document, cursor: int, interventions: Interventions = ()) -> None:
        self._started_at, self._held, self._stop_at = monotonic(), None, FAR
        run_id = self._request.run_id + 1 if self._request else 0
        self._ask(Request(run_id, document, cursor, interventions, self._studies))

    def _ask(self, request: Request) -> None:
        if self.settled or self._request is None:
            self._asked_at = monotonic()
        self._request = request
        self.worker.ask(request)
        if self._timer.interval() == IDLE_POLL_MS:
            self._timer.start(BUSY_POLL_MS)
            expect(self._timer)

    def study(self, studies: tuple[Study, ...]) -> None:
        if studies != self._studies:
            self._studies = studies
            if self._request:
                cursor = self.cursor if self._arrived and not self.at_end else self._request.cursor
                self._ask(replace(self._request, cursor=cursor, studies=studies))

    def intervene(self, intervention: Any, *, ahead: int = 0) -> None:
        if isinstance(intervention, SetQ):
            self.playing = False
            if self._request and self._request.interventions and not self._arrived:
                self._held = intervention.after(self._held)
                return
        if self._request:
            made = (*self._request.interventions, (self.cursor, intervention))
            self._ask(replace(self._request, cursor=self.cursor + ahead, interventions=made))

    # EM by halves. Its cursor is even between an M-step and the E-step that follows.

    def _runs_its_course(self) -> bool:
        """Whether the next position is the algorithm's own, rather than something done by hand and rewound."""
        made = self._request.interventions if self._request else ()
        return not self.at_end and all(at < self.cursor for at, _ in made)

    def e_step(self) -> None:
        if self.cursor == 0 or (self.cursor % 2 == 0 and self._runs_its_course()):
            self.step(1)
        else:
            self.playing = False
            self.intervene(ExtraEStep(), ahead=1 - self.cursor % 2)

    def m_step(self, only: Cell | None = None) -> None:
        if self.cursor % 2 and only is None and self._runs_its_course():
            self.step(1)
        elif self.cursor:
            self.playing = False
            self.intervene(NextMStep(only), ahead=2 - self.cursor % 2)

    # The transport

    def _go(self, cursor: int) -> None:
        if self._request:
            self._ask(replace(self._request, cursor=max(cursor, 0)))

    def seek(self, cursor: int) -> None:
        self.playing = False
        self._go(cursor)
        self.updated.emit()

    def step(self, count: int, *, whole: bool = False) -> None:
        if self.current or self.cursor < FAR:
            self.seek(self.cursor + count * (self.current.stride if whole and self.current else 1))

    def finish(self) -> None:
        """To the end or, of a run that has none, as far as the slider reaches and then further."""
        report = self.current
        if report and report.endless:
            self.seek(report.extent if self.cursor < report.extent else 2 * report.extent)
        elif report or (self._request and entry_for(self._request.document).learns):  # its run may be just opening
            self.seek(FAR)

    def toggle(self) -> None:
        travelling = self.current is not None and not self.current.settled
        if self.playing or travelling:
            self.seek(self.frame.cursor if self.frame and self.current else 0)
        elif self._request and not self.problem:
            restart, self._stop_at = self.at_end, self._stop_at if self.cursor < self._stop_at else FAR
            self.playing, self._ticked_at, self._owed = True, monotonic(), 0.0 if restart else 0.9
            self._go(0 if restart else self.cursor)
            self.updated.emit()

    def set_speed(self, speed: float) -> None:
        racing, self.speed = self.playing and math.isinf(self.speed), speed
        if racing:
            self._go(self.cursor)
        self.updated.emit()

    def _tick(self) -> None:
        changed = self._collect()
        if self._held and self._arrived:
            held, self._held = self._held, None
            self.intervene(held)
        now = monotonic()
        if self._report and not self.current and now - self._started_at > PATIENCE_SECONDS:
            self._report, changed = None, True
        if self.playing and self.current:
            if self.problem or ((self.at_end or self.cursor >= self._stop_at) and self.settled):
                self.playing, self._stop_at, changed = False, FAR, True
            elif self._arrived and math.isinf(self.speed):
                self._go(self._stop_at)
            elif not math.isinf(self.speed):
                rate = POSITIONS_PER_SECOND * self.speed
                # A slow engine sets the pace, and builds up no debt to be rushed through later.
                self._owed = min(self._owed + (now - self._ticked_at) * rate, max(1.0, rate / 8))
                if self._owed >= 1 and self.settled:
                    self._go(min(self.cursor + int(self._owed), self._stop_at))
                    self._owed %= 1
        self._ticked_at = now
        waiting = self.seconds_waited > PATIENCE_SECONDS
        interval = PLAYING_POLL_MS if self.playing else IDLE_POLL_MS if self.settled or waiting else BUSY_POLL_MS
        if interval != self._timer.interval():
            self._timer.setInterval(interval)
        expect(self._timer)
        if changed or (waiting and not self.playing):
            self.updated.emit()

    def _collect(self) -> bool:
        report, request = self.worker.collect(), self._request
        if report is None or request is None:
            return False
        # A frame from the way to a cursor that the user has since turned back from would show as a jump.
        overtaken = (
            report.frame is not None
            and report.request is not request
            and report.frame.cursor > request.cursor
            and not report.settled
        )
        if report.request.run_id != request.run_id or overtaken:
            return False
        self._report = report
        return True

    def close(self) -> None:
        self._timer.stop()
        expect(self._timer)
        self.worker.close()
