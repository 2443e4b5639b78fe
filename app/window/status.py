"""The status bar: what the document holds, and what is being worked on."""

from time import monotonic

from PySide6.QtWidgets import QProgressBar, QStatusBar

from ...engine.base.messages import counted, say
from ...engine.base.progress import compiling
from ...widgets.common.controls import Note, chip, label
from ...widgets.common.scene import Scene
from ...widgets.common.words import text, tr
from ...widgets.drawing.theme import px
from ..running.playback import PATIENCE_SECONDS
from .controller import Controller


def _problems(scene: Scene) -> str:
    if scene.problems:
        return text(counted(len(scene.problems), say("1 problem"), say("{n} problems")))
    if scene.checking:
        return tr("not checked yet")
    return tr("not fully checked") if scene.unchecked else tr("no problems found")


class Status(QStatusBar):
    def __init__(self, controller: Controller) -> None:
        super().__init__(sizeGripEnabled=False)
        self._controller = controller
        self.summary, self.activity, self._bar = Note(), label(role="muted"), QProgressBar(textVisible=False)
        self._cancel = chip(tr("Cancel"), lambda: controller.jobs.cancel(lambda job: job.title))
        self._cancel.setFixedHeight(px(22))
        self._bar.setFixedWidth(px(120))
        self.setFixedHeight(px(27))
        self.setContentsMargins(11, 0, 11, 0)
        self.addWidget(self.summary, 1)
        for widget in (self.activity, self._bar, self._cancel):
            self.addPermanentWidget(widget)
        controller.jobs.changed.connect(self._show_activity)

    def refresh(self) -> None:
        scene, session = self._controller.scene, self._controller.session
        saved = tr("unsaved changes") if self._controller.unsaved else tr("saved") if session.path else ""
        learned = tr("showing learned numbers: press Keep to adopt them") if self._controller.can_keep else ""
        parts = [
            *map(text, scene.family.summary(scene.document)),
            _problems(scene),
            saved,
            learned or scene.document.description,
        ]
        self.summary.say("  ·  ".join(filter(None, parts)))
        self._show_activity()

    def _show_activity(self) -> None:
        playback = self._controller.playback
        job = next(
            (job for job in self._controller.jobs.running if job.title and monotonic() - job.began > PATIENCE_SECONDS),
            None,
        )
        words, fraction = (
            (f"{job.title}…", job.progress)
            if job
            else (self._controller.waiting() * (not playback.playing or not playback.current), playback.worker.progress)
        )
        self.activity.setText(words)
        self._bar.setVisible(bool(words))
        self._cancel.setVisible(job is not None and job.cancellable)
        if words:
            self._bar.setMaximum(0 if fraction is None or compiling.is_set() else 100)
            self._bar.setValue(round(100 * (fraction or 0)))
