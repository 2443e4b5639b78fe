"""Each sample's own log p(v), ELBO and KL. A heading sorts by its column, and a line inspects its sample."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from ...engine.model import terms
from ...engine.studies.samples import KL, BySample, Samples
from ...engine.studies.viewing import amount, gap_amount
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours, tint
from ..studies.base import ScrolledStudyView

EDGES = (0.0, 0.18, 0.4, 0.62, 0.8, 1.0)


def _columns(line: QRectF) -> list[QRectF]:
    """The sample, its three numbers, and a bar for its KL."""
    return [
        QRectF(line.left() + line.width() * left + 6, line.top(), line.width() * (right - left) - 12, line.height())
        for left, right in pairwise(EDGES)
    ]


class SamplesView(ScrolledStudyView[Samples]):
    pitch = 20

    def study(self) -> BySample:
        return self.scene.viewing.samples

    def table(self, box: QRectF) -> QRectF:
        return box.adjusted(0, self.pitch + 2, -14, -self.pitch - 2)

    def count(self) -> int:
        return len(self.answer.rows) if self.answer else 0

    def _draw_line(self, painter: QPainter, line: QRectF, cells: list[str], *, bold: bool = False) -> None:
        theme = colours()
        for index, (place, ink) in enumerate(
            zip(_columns(line), (theme.muted, theme.ink, theme.elbo, theme.kl), strict=False)
        ):
            align = painting.RIGHT if index else painting.LEFT
            painting.write(painter, place, cells[index], ink, 14, align, bold=bold, smallest=10)

    def draw_answer(self, painter: QPainter, box: QRectF, answer: Samples, scene: Scene) -> None:
        theme, table, viewing, order = colours(), self.table(box), scene.viewing, scene.viewing.samples
        titles = [tr("sample"), "log p(v)", "ELBO", "KL"]
        titles[order.column] += " ↓" if order.descending else " ↑"
        self._draw_line(painter, QRectF(table.left(), box.top(), table.width(), self.pitch), titles, bold=True)

        def cells(name: str, figures: list[float], scale: float, rows: int = 1) -> list[str]:
            error = None if answer.error is None else answer.error * scale * rows
            return [
                name,
                amount(figures[0] * scale, error),
                amount(figures[1] * scale, error),
                gap_amount(figures[2] * scale),
            ]

        gaps = answer.terms[:, 2]
        largest = max(float(gaps[np.isfinite(gaps)].max(initial=0.0)), 0.01)
        for offset, index in enumerate(self.lines_in(box)):
            line, sample = (
                QRectF(table.left(), table.top() + offset * self.pitch, table.width(), self.pitch),
                int(answer.rows[index]),
            )
            if sample == self.scene.document.selected:
                painting.rounded(painter, line, 4, tint(theme.accent, 0.13))
            name = terms.name(scene.document.data, sample) if sample < len(scene.document.data) else ""
            self._draw_line(
                painter, line, cells(name or f"{sample + 1:,}", answer.terms[index].tolist(), viewing.scale())
            )
            bar = _columns(line)[-1].adjusted(0, 5, 0, -5)
            bar.setWidth(bar.width() * float(np.nan_to_num(gaps[index] / largest).clip(0, 1)))
            painter.fillRect(bar, theme.kl)
        count, foot = len(answer.rows), QRectF(table.left(), box.bottom() - self.pitch, table.width(), self.pitch)
        painter.fillRect(QRectF(foot.left(), foot.top() - 1, foot.width(), 1), theme.line)
        name = tr("mean of {n}", n=count) if viewing.mean else tr("sum of {n}", n=count)
        self._draw_line(painter, foot, cells(name, answer.totals.tolist(), viewing.scale(count), count), bold=True)

    def _sample_at(self, at: QPointF) -> int | None:
        shown, down = self.lines_in(self.box), at.y() - self.table(self.box).top()
        if self.answer and 0 <= down < len(shown) * self.pitch:
            return int(self.answer.rows[shown[int(down / self.pitch)]])
        return None

    def tooltip_at(self, point: QPointF) -> str:
        data, sample = self.scene.document.data, self._sample_at(point)
        how = tr("Click a heading to sort by it, or a sample to inspect it.")
        if sample is not None and sample < len(data) and data.name(sample):
            return f"{text(terms.opening_title(data, sample))}\n{how}"
        return how

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box, at, order = self.box, event.position(), self.study()
        table = self.table(box)
        if self.answer and at.y() < table.top():
            column = min(int(np.searchsorted(EDGES[1:], at.x() / table.width())), KL)
            # The worst come first: the lowest evidence, or the largest gap.
            self.bar.setValue(0)
            self.intents.view(
                samples=BySample(column, not order.descending if column == order.column else column == KL)
            )
        elif (sample := self._sample_at(at)) is not None:
            self.intents.look(selected=sample)
