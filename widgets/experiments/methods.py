"""Every inference method on the same evidence."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QShowEvent

from ...engine.base.arrays import same
from ...engine.base.messages import number
from ...engine.experiments.methods import SECONDS, Trial, compare_methods
from ...engine.model.document import Document
from ...engine.studies.viewing import amount, gap_amount
from ..common.controls import Note, chip, column, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.plots import draw_absence
from ..drawing.theme import colours, tint

TOOLS, HEAD = 30, 28
NAME_SHARE = 0.31


def _inputs(document: Document) -> tuple[object, ...]:
    return document.model, document.data, document.seed


def _duration(seconds: float) -> str:
    return tr("{n:.2g} s", n=seconds) if seconds >= 0.0995 else tr("{n:.2g} ms", n=seconds * 1000)


class MethodsView(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        tip = tr("Run every method on all of the data, for up to {n:g} s each", n=SECONDS)
        self.button, self.note = chip(tr("Compare again"), self.compare, tip), Note()
        self.setLayout(column(row(self.note, self.button, margins=(4, 1, 4, 0)), None))
        self.trials: list[Trial] = []
        self._of: Document | None = None

    @property
    def _is_current(self) -> bool:
        return self._of is not None and same(_inputs(self._of), _inputs(self.scene.document))

    def compare(self) -> None:
        document, title = self.scene.document, tr("Comparing methods")
        if not self.intents.is_computing(title) and self.scene.obstacle is None:
            self.intents.compute(title, partial(compare_methods, document), partial(self._take, document))

    def _take(self, document: Document, trials: list[Trial]) -> None:
        self._of, self.trials = document, trials

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_current:
            self.compare()

    def scene_changed(self, before: Scene) -> None:
        busy, rows = self.intents.is_computing(tr("Comparing methods")), len(self.scene.document.data)
        self.button.setEnabled(not busy and self.scene.obstacle is None)
        words = tr("Over all {n} samples.", n=rows) * (rows > 1) + " " + tr("Click a method to watch it.")
        words = words.strip() if self._is_current else tr("The model or the data have changed since.")
        self.note.say(tr("Comparing…") if busy else words if self.trials else "")

    def lines(self, box: QRectF) -> list[QRectF]:
        pitch = min((box.height() - TOOLS - HEAD) / max(len(self.trials), 1), 62.0)
        top = box.top() + TOOLS + HEAD
        return [QRectF(box.left(), top + index * pitch, box.width(), pitch) for index in range(len(self.trials))]

    def _columns(self) -> list[tuple[str, QColor, list[float | None], list[str]]]:
        """Each one's heading, colour, values and labels."""
        theme, viewing, rows = colours(), self.scene.viewing, len(self._of.data) if self._of else 1
        gaps = [None if trial.kl is None else trial.kl * viewing.scale(rows) for trial in self.trials]
        errors, times = [trial.error for trial in self.trials], [trial.seconds for trial in self.trials]
        said = [amount(gap, 0.0) if t.estimated else gap_amount(gap) for gap, t in zip(gaps, self.trials, strict=True)]
        return [
            (tr("KL, in {unit}", unit=text(viewing.unit(rows))), theme.kl, gaps, said),
            (
                tr("Largest error in a marginal"),
                theme.good,
                errors,
                ["–" if e is None else number(e, ".3f") for e in errors],
            ),
            (tr("Time"), theme.muted, times, ["–" if time is None else _duration(time) for time in times]),
        ]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, lines = colours(), self.lines(box)
        if not self.trials:
            draw_absence(painter, box, text(self.scene.obstacle.message) if self.scene.obstacle else "")
            return
        left, width = box.left() + box.width() * NAME_SHARE, box.width() * (1 - NAME_SHARE) / 3
        with painting.saved(painter):
            painter.setOpacity(1.0 if self._is_current else 0.4)
            for trial, line in zip(self.trials, lines, strict=True):
                painter.fillRect(QRectF(line.left() + 4, round(line.top()), line.width() - 8, 1), theme.line)
                name = QRectF(line.left() + 6, line.center().y() - 18, left - line.left() - 14, 19)
                painting.write(painter, name, text(trial.title), theme.ink, 15, painting.LEFT, bold=True, smallest=11)
                if trial.seconds is None:
                    cause = QRectF(left, line.top(), 3 * width - 8, line.height())
                    painting.write_wrapped(painter, cause, text(trial.ending), theme.muted, 13, painting.LEFT)
                else:
                    painting.write(painter, name.translated(0, 18), text(trial.ending), theme.muted, 13, painting.LEFT)
            for index, (heading, colour, values, labels) in enumerate(self._columns()):
                head = QRectF(left + index * width, box.top() + TOOLS, width - 10, HEAD)
                painting.write(painter, head, heading, colour, 14, painting.LEFT, bold=True, smallest=10)
                largest = max([1e-3, *(value for value in values if value and math.isfinite(value))])
                for trial, line, value, words in zip(self.trials, lines, values, labels, strict=True):
                    if trial.seconds is not None:
                        length = (width - 86) * min(max(value or 0.0, 0.0) / largest, 1.0)
                        bar = QRectF(head.left(), line.center().y() - 7, length, 14)
                        painting.rounded(painter, bar, 2, tint(colour, 0.8))
                        place = QRectF(bar.right() + 6 * (length > 0), bar.top(), 76, 14)
                        painting.write(painter, place, words, theme.ink, 14, painting.LEFT, smallest=10)

    def _trial_at(self, event: QMouseEvent) -> Trial | None:
        pairs = zip(self.trials, self.lines(self.box), strict=True)
        return next((trial for trial, line in pairs if line.contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._trial_at(event) else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if trial := self._trial_at(event):
            name, chosen = trial.document.algorithm, trial.document.settings

            def with_settings(document: Document) -> Document:
                others = {key: value for key, value in document.settings.items() if key != name}
                return replace(document, settings=others | ({name: chosen[name]} if name in chosen else {}))

            self.intents.edit(Edit(tr("Choose a method"), with_settings))
            self.intents.look(algorithm=name, showing="")
            self.intents.view(experimenting=False)
