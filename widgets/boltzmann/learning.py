"""How learning is going: scores against the baseline, and samples from the model."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.explaining.pictures import Scores, Training
from ...engine.boltzmann.model.machine import Boltzmann
from ...engine.runs.evidence import round_up
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting, plots
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart
from ..drawing.theme import colours, faded
from . import images

HEAD, LABELS = 38, 118
LONGEST_STRIP = 16
MOST_POINTS = 140


def learning_note(scene: Scene) -> str:
    picture = scene.frame.picture if scene.frame else None
    if not isinstance(picture, Training):
        return ""
    estimated = tr("dashed, with a band: log Z is estimated") if picture.scores.points[:, 3].any() else ""
    return " · ".join(filter(None, [text(picture.scores.note), estimated]))


class LearningView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        frame = self.scene.frame
        if not frame or not isinstance(training := frame.picture, Training):
            return
        side = box.width() * 0.34
        steps = text(frame.curve.x_label) if frame.curve else ""
        self._scores(painter, box.adjusted(0, 2, -side - 8, 0), training.scores, steps)
        self._samples(
            painter, QRectF(box.right() - side, box.top(), side - 6, box.height() - 4), training, frame.document.model
        )

    def _scores(self, painter: QPainter, box: QRectF, scores: Scores, steps: str) -> None:
        theme, points = colours(), scores.points
        if np.isnan(points[:, 1:3]).all():
            plots.draw_absence(painter, box, tr("log p(v) cannot be drawn. The Evidence panel shows its lower bound."))
            return
        points = points[np.unique(np.linspace(0, len(points) - 1, MOST_POINTS).round().astype(int))]
        x, errors = points[:, 0], points[:, 3]
        baseline = scores.baselines[int(not np.isnan(points[-1, 2]))]
        # The first scores are far below the rest, and would flatten all that follows.
        settled = points[x >= x[-1] / 25, 1:3] if x[-1] > 25 else points[:, 1:3]
        up = plots.span_of(np.append(settled, baseline), 0.12)
        chart = Chart.inside(box.adjusted(0, 0, -LABELS, 0), (0, round_up(max(x[-1], 5))), up)
        chart.draw_axes(painter, steps, tr("log p(v) per row"), whole_x=True)
        level = chart.y(baseline)
        painting.line(
            painter,
            QPointF(chart.plot.left(), level),
            QPointF(chart.plot.right(), level),
            painting.pen(theme.faint, 1.5),
        )
        labels = [(level, tr("independent {value:.2f}", value=baseline), theme.muted)]
        for values, colour, name in (
            (points[:, 1], theme.ink, tr("training")),
            (points[:, 2], theme.good, tr("held out")),
        ):
            if np.isnan(values[-1]):
                continue
            if errors.any():
                band = chart.y(np.concatenate([values + errors, (values - errors)[::-1]]))
                painter.setPen(painting.NO_PEN)
                painter.setBrush(faded(colour, 0.14))
                outline = chart.x(np.concatenate([x, x[::-1]])), band.clip(chart.plot.top(), chart.plot.bottom())
                painter.drawPolygon(painting.polygon(*outline))
            plots.draw_line(painter, chart, x, values, colour, dashed=bool(errors.any()))
            painting.disc(painter, chart.point(x[-1], values[-1]), 3.2, colour)
            words = tr("{name} {about}{value:.2f}", name=name, about="≈ " * bool(errors[-1]), value=float(values[-1]))
            labels.append((chart.y(values[-1]), words, colour))
        lowest = -math.inf
        for height, words, colour in sorted(labels, key=lambda label: label[0]):
            lowest = max(height, lowest + 16)
            place = QRectF(chart.plot.right() + 8, lowest - 8, LABELS + 8, 16)
            painting.write(painter, place, words, colour, 13, painting.LEFT, bold=colour != theme.muted, smallest=10)

    def _samples(self, painter: QPainter, box: QRectF, training: Training, model: Boltzmann) -> None:
        theme, samples, count = colours(), training.samples, model.visible
        head = QRectF(box.left(), box.top(), box.width(), 20)
        painting.write(painter, head, tr("Samples from the model"), theme.ink, 14, bold=True)
        painting.write(painter, head.translated(0, 17), text(training.about_samples), theme.muted, 12, smallest=10)
        width = count if count <= LONGEST_STRIP else math.ceil(math.sqrt(count))
        shape = model.image or (math.ceil(count / width), width)
        pixels = np.full((len(samples), shape[0] * shape[1]), theme.card.rgb(), np.uint32)
        pixels[:, :count] = images.grey(samples)
        places = images.grid(box.adjusted(0, HEAD, 0, 0), len(samples), shape, 9)
        images.draw_stack(painter, places, pixels.reshape(-1, *shape))
        for place in places:
            images.outline(painter, place, theme.line, 1)
