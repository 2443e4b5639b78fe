"""Sampled gradients of the ELBO around the true one, an estimator to a panel and all on one scale."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.studies.gradients import Cloud, SampleGradients, Scatter
from ..common.controls import column, row
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.chart import Chart
from ..drawing.theme import colours, faded
from .base import StudyView
from .coordinates import CoordinatePicker

TOOLS, TITLE, KEY = 30, 20, 18


class GradientsView(StudyView[Scatter]):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker, self._wanted = CoordinatePicker(self._choose), (-1, -1)
        self.setLayout(column(row(self.picker, None, margins=(4, 1, 4, 0)), None))

    def study(self) -> SampleGradients:
        return SampleGradients()

    def _choose(self, pair: tuple[int, int]) -> None:
        self._wanted = pair
        self.scene_changed(self.scene)
        self.update()

    def _pair(self, scatter: Scatter) -> tuple[int, int]:
        first, *rest = scatter.names
        return self._wanted if scatter.names.keys() >= set(self._wanted) else (first, (rest or [first])[0])

    def scene_changed(self, before: Scene) -> None:
        super().scene_changed(before)
        self.picker.setVisible(self.answer is not None and len(self.answer.names) > 1)
        if self.answer and self.answer.names:
            self.picker.offer(self.answer.names, self._pair(self.answer))

    def draw_answer(self, painter: QPainter, box: QRectF, answer: Scatter, scene: Scene) -> None:
        if not answer.names:
            return
        theme, pair, width = colours(), list(self._pair(answer)), box.width() / len(answer.clouds)
        truth = answer.truth[pair]
        spread = np.nan_to_num(np.abs(np.concatenate([cloud.gradients[:, pair] for cloud in answer.clouds]) - truth))
        reach = np.maximum(np.maximum(np.quantile(spread, 0.98, axis=0), np.abs(truth)) * 1.15, 1e-9).clip(max=1e100)
        spans = [(float(middle - half), float(middle + half)) for middle, half in zip(truth, reach, strict=True)]
        for index, cloud in enumerate(answer.clouds):
            panel = QRectF(box.left() + index * width, box.top() + TOOLS, width, box.height() - TOOLS - KEY)
            title = QRectF(panel.left() + 8, panel.top(), width - 22, TITLE)
            variance = tr("variance ≈ {value:.3g}", value=cloud.variance)
            painting.write(painter, title, variance, theme.ink, 13, painting.RIGHT)
            title.setRight(title.right() - painting.width_of(variance, 13) - 8)
            ink = theme.ink if cloud.used is None else theme.accent
            painting.write(painter, title, text(cloud.name), ink, 15, painting.LEFT, bold=True, smallest=11)
            chart = Chart.inside(panel.adjusted(0, TITLE, 0, 0), spans[0], spans[1])
            chart.draw_axes(painter, *(f"∂ / ∂ {text(answer.names[each])}" for each in pair))
            self._draw_cloud(painter, chart, cloud, pair, chart.point(*truth))
        key = tr(
            "Arrow: the true gradient. Dots: estimates, each from {n} samples. Ring: the one that the next step takes.",
            n=answer.samples,
        )
        foot = QRectF(box.left() + 8, box.bottom() - KEY, box.width() - 16, KEY)
        painting.write(painter, foot, key, theme.muted, 13, painting.LEFT, smallest=10)

    def _draw_cloud(self, painter: QPainter, chart: Chart, cloud: Cloud, pair: list[int], tip: QPointF) -> None:
        theme, origin, points = colours(), chart.point(0, 0), np.nan_to_num(cloud.gradients[:, pair])
        with painting.saved(painter):
            painter.setClipRect(chart.plot)
            painter.setPen(painting.pen(faded(theme.elbo, 0.4), 4.5))
            painter.drawPoints(
                painting.polygon(chart.x(points[:, 0]).clip(-1e4, 1e4), chart.y(points[:, 1]).clip(-1e4, 1e4))
            )
            painting.line(painter, origin, tip, painting.pen(theme.ink, 2.4))
            if (tip - origin).manhattanLength() > 8:
                painting.arrow_head(painter, tip, origin, 11, theme.ink)
            painting.disc(painter, origin, 3, theme.ink)
            if cloud.used is not None:
                painting.disc(
                    painter, chart.point(*np.nan_to_num(cloud.used[pair])), 6, None, painting.pen(theme.focus, 2.4)
                )
