"""Follows a file that a training loop keeps overwriting, and puts each model that it holds on the timeline."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from ...engine.base.arrays import same
from ...engine.base.disk import ending
from ...engine.base.messages import Message
from ...engine.catalogue import CHECKPOINTS, FAMILIES, entry_for
from ...engine.importing.checkpoints import Checkpoint, extended, outline, score_of
from ...engine.importing.choices import Choices
from ...engine.importing.data.observations import named_after
from ...engine.importing.loading import find_model
from ...engine.model.document import Model
from ...widgets.common.words import tr
from ..running.jobs import Job
from ..window.controller import Controller
from .copies import OnDisk, Stamp, stamp_of

POLL_MS = 100
BROKEN_SECONDS = 2.0
"""A file that stays unreadable for this long is not just half written."""


def _read(path: Path, choices: Choices, stamp: Stamp) -> Model | None:
    """None if the file changed meanwhile."""
    model = find_model(path, choices).document.model
    return model if stamp_of(path) == stamp else None


@dataclass
class _Watched:
    """A model from a watched file is meant to be replaced. Afterwards it is safe until the file changes again."""

    last: OnDisk | None = None

    def exists(self) -> bool:
        return self.last is None or self.last.is_intact()


class Follower(QObject):
    """It polls, since a notification is lost when a file is replaced, and never comes from a network drive."""

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._session = controller, controller.session
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.path: Path | None = None
        self._choices, self._opening = Choices(), 0
        self._reopen: Callable[[], object] = self.stop
        self._kept: tuple[Checkpoint, ...] = ()
        self._placed: Model | None = None
        """The model that was last put in the document, which the next replaces unless the user has changed it."""
        self._watched = _Watched()
        self._job: Job | None = None
        self._scoring: Job | None = None
        self._scored: tuple[Checkpoint, ...] = ()
        """Those that were kept when the latest score was begun."""
        self._seen: Stamp = None
        self._tried: Stamp = None
        self._fault: tuple[float, Message] | None = None

    def wait_for(self, path: Path, tried: Stamp, reopen: Callable[[], object]) -> None:
        """For a file that is not there yet, or not whole."""
        self.stop()
        self.path, self._tried, self._reopen, self._opening = path, tried, reopen, self._controller.scene.opening
        self._timer.start()
        self._controller.scene_changed.emit()

    def follow(self, path: Path, model: Model, choices: Choices, reopen: Callable[[], object]) -> None:
        """`model` is as the file held it. `reopen` starts afresh, with a file that now holds another shape of model."""
        self.wait_for(path, None, reopen)
        self._watched = _Watched()
        if source := self._session.source:
            self._session.source = replace(source, exists=self._watched.exists)
        resumed = bool(self._session.document.checkpoints)
        self._choices, self._placed = choices, self._placed if resumed else model
        self._kept = self._session.document.checkpoints or extended((), model)
        self._controller.look(checkpoints=self._kept, algorithm=CHECKPOINTS, showing="")
        self._controller.complain(tr("Watching {name}", name=path.name))

    def stop(self) -> None:
        self._timer.stop()
        for job in filter(None, (self._job, self._scoring)):
            self._controller.jobs.withdraw(job)
        self._scored = ()
        if self.path and self._kept:
            self._watched.last = OnDisk.now(self.path)
        self.path, self._kept, self._fault = None, (), None

    def _give_up(self) -> None:
        self.stop()
        self._controller.scene_changed.emit()

    def _poll(self) -> None:
        if self.path is None or self._opening != self._controller.scene.opening:
            self._give_up()
            return
        self._hand_over()
        self._score_newest()
        self._report_fault()
        before, self._seen = self._seen, stamp_of(self.path)
        # Part of a JSON or .npz file cannot be read, but a UAI file cut short in its last number can.
        growing = ending(self.path) == ".uai" and before != self._seen
        if self._seen in (None, self._tried) or growing or self._job in self._controller.jobs.running:
            return
        self._tried = self._seen
        if self._kept:
            work = partial(_read, self.path, self._choices, self._seen)
            self._job = self._controller.jobs.start("", work, self._arrived, self._failed)
        else:
            self.stop()
            self._reopen()

    def _failed(self, cause: Message) -> None:
        self._fault = self._fault[0] if self._fault else monotonic(), cause

    def _report_fault(self) -> None:
        if self._fault and monotonic() - self._fault[0] > BROKEN_SECONDS:
            self._controller.complain(tr("{cause} Still watching.", cause=self._fault[1]))
            self._fault = math.inf, self._fault[1]  # once, until a checkpoint is whole again

    def _arrived(self, model: Model | None) -> None:
        self._fault = None
        if model is None:
            return
        last = self._kept[-1].model
        names = [column.name for column in FAMILIES[last.family].columns(last)]  # they may have come from the data
        model = named_after(replace(self._session.document, model=model), names).model
        if same(model, last):
            return
        if outline(model) == outline(last):
            self._kept = extended(self._kept, model)
            self._score_newest()
            return
        self._give_up()
        if self._controller.unsaved:
            self._controller.complain(
                tr("The file now holds a model of another shape. Watching has stopped, to keep your changes.")
            )
        else:
            self._watched.last = None  # the next checkpoint may come before the file is open again
            self._reopen()

    def _score_newest(self) -> None:
        """Before it is handed over, so that the last one stays on screen meanwhile. Any between them wait."""
        kept, document, jobs = self._kept, self._session.document, self._controller.jobs
        if not kept or kept is self._scored or self._scoring in jobs.running:
            return

        def done(_: object) -> None:  # a failure is the run's to report
            self._scored = kept
            self._hand_over()

        if document.algorithm == CHECKPOINTS:
            self._scoring = jobs.start("", partial(score_of, document, kept[-1]), done, done)
        else:
            done(None)

    def _hand_over(self) -> None:
        """Not in the middle of other work, which a new model would cancel again and again."""
        controller, playback, document = self._controller, self._controller.playback, self._session.document
        on_timeline = document.algorithm == CHECKPOINTS
        busy = any(job.title for job in controller.jobs.running) or (on_timeline and not playback.settled)
        kept = self._scored
        if busy or not kept or document.checkpoints is kept:
            return
        moves = document.model is self._placed and (on_timeline or not entry_for(document).learns)
        shown = None if playback.at_end or not on_timeline else document.checkpoints[playback.cursor].number
        if moves:
            self._placed = kept[-1].model
            self._session.follow(self._placed, self._watched.exists)
        self._session.document = replace(self._session.document, checkpoints=kept)
        if moves or on_timeline:
            playback.recompute(self._session.document, same_place=on_timeline)
        if shown is not None and not playback.playing:  # dropping an earlier one moves it
            playback.seek(sum(checkpoint.number < shown for checkpoint in kept))
        controller.look()
