"""Keeps a copy of unsaved work, and offers it back if the window died."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox

from ...engine.base.messages import Message, listed, quoted
from ...engine.base.progress import Cancelled, reporting_to
from ...engine.lessons.lesson import Lesson
from ...engine.model.document import Document
from ...widgets.common.words import tr
from ..running.giving_way import wait_for_window
from ..running.worker import as_problem
from ..window.dialogs import message_box
from ..window.main_window import Window
from .copies import OnDisk
from .drafts import DOCUMENT, LESSON, Draft, Drafts, Work

LEARNED = "learned"
"""The role of the document with the learned model that was on screen."""
LOOK_MS = 1000
REST_PER_WRITE, LONGEST_REST_SECONDS = 10, 60
"""A large document is copied less often, so that copying takes little of the time."""


class Autosave(QObject):
    def __init__(self, window: Window, root: Path) -> None:
        super().__init__(window)
        self._window, self._controller, self._root = window, window.controller, root
        self._drafts, self._thread = Drafts.fresh(root), ThreadPoolExecutor(1, "elboroom-autosave")
        self._kept: Work | None = {}
        """What the drafts hold or are about to; None after a failure."""
        self._learned: tuple[Document, Document] | None = None
        """The document, and the same with a learned model, which is made anew only when either changes."""
        self._writing: Future[None] | None = None
        self._due, self._stopping, self._complained = 0.0, False, False
        self._timer = QTimer(self, interval=LOOK_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        window.closed.connect(self._finish)

    # Keeping

    def _unsaved(self) -> Work:
        session, lesson_session, work = self._controller.session, self._window.lesson_session, {}
        if self._controller.unsaved:
            work[DOCUMENT] = Draft(session.document, self._window.files.name, session.path)
        if self._controller.unsaved_learning:
            shown, last = self._controller.shown, self._learned
            if last is None or last[0] is not session.document or last[1].model is not shown.model:
                last = session.document, shown
            self._learned = last
            work[LEARNED] = Draft(last[1], "", None)
        else:
            self._learned = None
        if lesson_session.lesson and lesson_session.at_stake:
            work[LESSON] = Draft(lesson_session.lesson, lesson_session.name, lesson_session.path, lesson_session.index)
            for index, trial in lesson_session.trials.items():
                work[f"scene {index}"] = Draft(trial.shown or trial.document, "", None, index)
        return work

    def look(self) -> None:
        if writing := self._writing:
            if not writing.done():
                return
            self._writing, error = None, writing.exception()
            if isinstance(error, Exception):
                self._kept = None
                if not self._complained:
                    self._controller.complain(tr("Autosave is not working. {cause}", cause=as_problem(error).message))
            self._complained = error is not None
        work = self._unsaved()
        if work != self._kept and (monotonic() >= self._due or not work):
            self._kept, self._writing = work, self._thread.submit(self._write, self._drafts, work)

    def _write(self, drafts: Drafts, work: Work) -> None:
        """On its own thread."""
        began = monotonic()

        def watch(_: float | None) -> None:
            if self._stopping:
                raise Cancelled
            wait_for_window()

        try:
            with reporting_to(watch):
                drafts.write(work)
        finally:
            self._due = monotonic() + min(REST_PER_WRITE * (monotonic() - began), LONGEST_REST_SECONDS)

    def stop(self) -> None:
        """Leaves the drafts for the next launch to offer."""
        self._stopping = True
        self._timer.stop()
        self._thread.shutdown()
        self._drafts.release()

    def _finish(self) -> None:
        """The user has saved the work, or given it up."""
        self._stopping = True
        self._thread.submit(self._drafts.discard)
        self._window.closed.disconnect(self._finish)
        self.stop()

    # Recovering

    def offer_recovery(self) -> None:
        """One dead window's work at a time. Unless the user discards it, it stays for the next launch."""
        if (found := next(Drafts.abandoned(self._root), None)) is None:
            return
        words = tr(
            "ELBO Room did not close properly. Recover the unsaved changes to {names}, from {time}?",
            names=listed(map(quoted, found.names() or [tr("Untitled")])),
            time=datetime.fromtimestamp(found.written).strftime("%Y-%m-%d %H:%M"),
        )
        box, button = message_box(self._window, tr("Recover unsaved work"), words), QMessageBox.StandardButton
        box.setStandardButtons(button.Open | button.Discard | button.Cancel)
        for each, label in (button.Open, tr("Recover")), (button.Discard, tr("Discard")), (button.Cancel, tr("Later")):
            box.button(each).setText(label)
        box.setDefaultButton(button.Open)

        def failed(cause: Message) -> None:
            found.release()
            self._controller.complain(
                tr("The work could not be recovered, and is left where it is. {cause}", cause=cause)
            )

        def arrived(work: Work) -> None:
            restore = partial(self._restore, found, work)
            self._window.lesson_session.after_asking(partial(self._window.files.after_asking, restore))

        def answered(answer: int) -> None:
            if answer == button.Open:
                self._controller.jobs.start(tr("Recovering"), found.read, arrived, failed, cancellable=False)
            elif answer == button.Discard:
                found.discard()
                self.offer_recovery()
            else:
                found.release()

        box.finished.connect(answered)
        box.open()

    def _restore(self, found: Drafts, work: Work) -> None:
        lesson, document, learned = (work.pop(role, None) for role in (LESSON, DOCUMENT, LEARNED))
        if lesson and isinstance(lesson.content, Lesson):
            trials = {each.scene: each.content for each in work.values() if isinstance(each.content, Document)}
            self._window.lesson_session.recover(lesson.content, lesson.path, lesson.scene, trials)
        if document and isinstance(document.content, Document):
            self._controller.open_from(document.content, OnDisk.now(document.path) if document.path else None, None)
            if learned and isinstance(learned.content, Document):
                self._controller.keep_learned(learned.content)
        # Carrying on in the dead window's folder leaves no moment at which the work has no copy.
        self._thread.submit(self._drafts.discard)
        self._drafts, self._kept = found, None
