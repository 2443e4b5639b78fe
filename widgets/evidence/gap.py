"""Where the KL lies: by step of a sequence, or by pair of units."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.base.messages import number
from ...engine.studies.gap import LocateGap, Missed, StepGaps
from ...engine.studies.viewing import amount, gap_amount
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.chart import Chart
from ..drawing.plots import draw_absence
from ..drawing.theme import colours, tint
from ..drawing.time_axis import TimeAxis, draw_marks
from ..studies.base import StudyView

HEAD = 20


class GapView(StudyView[StepGaps | Missed]):
    def study(self) -> LocateGap:
        return LocateGap()

    def draw_answer(self, painter: QPainter, box: QRectF, answer: StepGaps | Missed, scene: Scene) -> None:
        if isinstance(answer, Missed):
            self._draw_pairs(painter, box, answer, scene)
        else:
            self._draw_steps(painter, box, answer, scene)

    def tooltip_at(self, point: QPointF) -> str:
        if isinstance(self.answer, StepGaps):
            return tr(
                "By the chain rule, each bar is the KL between Q(hₜ | hₜ₋₁) and p(hₜ | hₜ₋₁, v), averaged over Q."
            )
        return tr("A product has no correlations, so it misses all of the posterior's.")

    def _head(self, painter: QPainter, box: QRectF, words: str, *, alarming: bool = False) -> None:
        place, ink = (
            QRectF(box.left() + 4, box.top(), box.width() - 8, HEAD),
            colours().error if alarming else colours().muted,
        )
        painting.write(painter, place, words, ink, 14, painting.LEFT, smallest=11)

    def _draw_steps(self, painter: QPainter, box: QRectF, found: StepGaps, scene: Scene) -> None:
        assert scene.frame
        theme, steps, scale = colours(), len(found.gaps), scene.viewing.scale()
        size = math.ceil(steps / max(box.width() / 4, 1))
        bars = np.add.reduceat(found.gaps, np.arange(0, steps, size)) * scale
        total = gap_amount(float(bars.sum()) if bars.sum() > 1e-9 else 0.0)
        words = tr("KL by step. The bars add up to {total}.", total=total)
        if size > 1:
            words = tr("KL by {n} steps. The bars add up to {total}.", n=size, total=total)
        self._head(painter, box, text(found.cause) or words, alarming=bool(found.cause))
        top = max(float(bars[np.isfinite(bars)].max(initial=0.0)), 0.01) * (1.6 if np.isinf(bars).any() else 1.25)
        chart = Chart.inside(box.adjusted(0, 4, 0, 0), (0.5, steps + 0.5), (0.0, top))
        if axis := TimeAxis.of(scene.frame.document):
            chart.draw_axes(painter, axis.name, "", x_marks=[])
            marks = axis.marks(chart.plot, 0, steps, overhang=12)
            draw_marks(painter, marks, chart.plot.bottom() + 4, tick=chart.plot.bottom() + 1)
        else:
            chart.draw_axes(painter, tr("step"), "", whole_x=True)
        width = chart.plot.width() * size / steps
        thick = min(width * 0.8, 56.0)
        for index, value in enumerate(bars.tolist()):
            middle, summit = (
                min(chart.plot.left() + (index + 0.5) * width, chart.plot.right()),
                chart.y(min(value, top)),
            )
            bar = QRectF(middle - thick / 2, summit, thick, chart.plot.bottom() - summit)
            painter.fillRect(bar, theme.error if math.isinf(value) else theme.kl)
            if math.isinf(value) and thick >= 10:
                painting.write(painter, QRectF(bar.left() - 4, summit, thick + 8, 20), "∞", theme.card, 15, bold=True)
            elif width >= 38:
                painting.write(
                    painter, painting.around(QPointF(middle, summit - 8), width, 14), amount(value), theme.kl, 12
                )

    def _draw_pairs(self, painter: QPainter, box: QRectF, missed: Missed, scene: Scene) -> None:
        assert scene.frame
        theme, count, names = colours(), missed.noticeable, scene.frame.document.model.names
        if not count:
            draw_absence(painter, box, tr("Q misses no correlation between two free units."))
            return
        words = tr("The correlations that Q misses most, drawn on the graph too.")
        self._head(painter, box, words if missed.every_pair else f"{words} {tr('Only linked pairs were checked.')}")
        rows, columns = max(1, int((box.height() - HEAD) / 23)), max(1, int(box.width() / 300))
        columns = min(columns, math.ceil(count / rows))
        width = min(box.width() / columns, 520.0)
        for index in range(min(count, rows * columns)):
            line = QRectF(
                box.left() + 4 + index // rows * width, box.top() + HEAD + 2 + index % rows * 23, width - 16, 21
            )
            pair = "–".join(names[unit] for unit in missed.pairs[index])
            painting.write(
                painter, QRectF(line.left(), line.top(), 76, 21), pair, theme.ink, 13, painting.LEFT, smallest=10
            )
            exact, ours = float(missed.posterior[index]), float(missed.q[index])
            words = tr("exact {exact}, Q {q}", exact=number(exact, "+.2f"), q=number(ours, "+.2f"))
            painting.write(painter, line, words, theme.muted, 13, painting.RIGHT)
            track = line.adjusted(80, 5, -128, -5)
            painting.rounded(painter, track, 3, tint(theme.kl, 0.1))
            track.setWidth(track.width() * min(abs(exact - ours), 1.0))
            painting.rounded(painter, track, 3, theme.kl)
