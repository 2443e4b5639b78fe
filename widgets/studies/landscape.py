"""The ELBO over two of Q's coordinates, with its local optima, the optimiser's trail, and Q as a dot to drag."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ...engine.studies.landscape import Landscape, Survey
from ...engine.studies.viewing import amount
from ..common.controls import chip, column, row
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.chart import Chart
from ..drawing.plots import draw_region
from ..drawing.theme import colours, faded, tint
from .base import StudyView
from .coordinates import CoordinatePicker

TOOLS, KEY_WIDTH = 30, 190


def _shade(index: int, count: int) -> float:
    return 0.05 + 0.6 * (index / max(count - 1, 1)) ** 1.3


class LandscapeView(StudyView[Landscape]):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = CoordinatePicker(lambda pair: intents.view(survey=replace(self.study(), coordinates=pair)))
        tip = tr("Off: Q's other coordinates stay where they are, and the map changes as they move.")
        self.optimised = chip(tr("The rest at their best"), self._toggle, tip, checkable=True)
        self.setLayout(column(row(self.picker, None, self.optimised, margins=(4, 1, 4, 0)), None))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._dragging = False

    def study(self) -> Survey:
        return self.scene.viewing.survey

    def _toggle(self) -> None:
        self.intents.view(survey=replace(self.study(), optimised=self.optimised.isChecked()))

    def scene_changed(self, before: Scene) -> None:
        super().scene_changed(before)
        land = self.answer
        self.picker.setVisible(land is not None)
        self.optimised.setVisible(land is not None and land.can_optimise and len(land.names) > 2)
        self.optimised.setChecked(self.study().optimised)
        if land:
            self.picker.offer(land.names, land.coordinates)

    def chart(self, box: QRectF, land: Landscape) -> Chart:
        spans = ((float(axis[0]), float(axis[-1])) for axis in (land.x, land.y))
        return Chart.inside(box.adjusted(0, TOOLS, -KEY_WIDTH, 0), *spans)

    def draw_answer(self, painter: QPainter, box: QRectF, answer: Landscape, scene: Scene) -> None:
        theme, chart, scale = colours(), self.chart(box, answer), scene.viewing.scale()
        chart.draw_axes(painter, *(text(answer.names[each]) for each in answer.coordinates))
        for index, region in enumerate(answer.regions):
            fill = tint(theme.elbo, _shade(index, len(answer.regions)))
            draw_region(painter, chart, region, fill, painting.pen(faded(theme.card, 0.55)))
        assert answer.place is not None and scene.frame
        trail = [*(scene.frame.curve.trail if scene.frame.curve else ()), answer.place]
        points = np.array([place.take(answer.coordinates) for place in trail]).clip(-1e4, 1e4)
        x, y = chart.x(points[:, 0]), chart.y(points[:, 1])
        with painting.saved(painter):
            painter.setClipRect(chart.plot.adjusted(-4, -4, 4, 4))
            painter.setPen(painting.pen(theme.ink, 1.8 if len(x) < 150 else 1.0))
            painter.drawPolyline(painting.polygon(x, y))
            painter.setPen(painting.pen(theme.ink, 4.5))
            painter.drawPoints(painting.polygon(x[:40], y[:40]))
        for across, up, height in answer.optima.tolist():
            spot, words = chart.point(across, up), amount(height * scale)
            painting.disc(painter, spot, 11, None, painting.pen(theme.focus, 2.4))
            side = 1 if spot.x() < chart.plot.center().x() else -1
            level = min(max(spot.y(), chart.plot.top() + 13), chart.plot.bottom() - 13)
            centre = QPointF(spot.x() + side * (painting.width_of(words, 13, bold=True) / 2 + 21), level)
            painting.tag(painter, centre, words, theme.ink, bold=True)
        plot = chart.plot
        here = QPointF(min(max(x[-1], plot.left()), plot.right()), min(max(y[-1], plot.top()), plot.bottom()))
        painting.disc(painter, here, 7, theme.good, painting.pen(theme.card, 2))
        self._draw_key(
            painter, QRectF(plot.right() + 26, plot.top(), KEY_WIDTH - 16, plot.height() + 30), answer, scale
        )

    def _draw_key(self, painter: QPainter, box: QRectF, land: Landscape, scale: float) -> None:
        theme, line = colours(), QRectF(box.left(), box.top() - 4, box.width(), 18)
        name = tr("ELBO") if land.normalised else tr("ELBO + log Z")
        painting.write(painter, line, name, theme.elbo, 14, painting.LEFT, bold=True)
        line.translate(0, 19)
        for index in range(count := len(land.levels)):
            patch = QRectF(line.left() + index * line.width() / count, line.top(), line.width() / count + 0.5, 9)
            painter.fillRect(patch, tint(theme.elbo, _shade(index, count)))
        line.translate(0, 10)
        if count:
            for value, align in ((land.levels[0], painting.LEFT), (np.nanmax(land.heights), painting.RIGHT)):
                painting.write(painter, line, f"{float(value) * scale:.3g}".replace("-", "−"), theme.muted, 12, align)
        marks = (
            (theme.good, None, tr("Q now: drag it") if self.hinting else tr("Q now")),
            (None, painting.pen(theme.focus, 2), tr("a local optimum")),
        )
        for fill, outline, words in marks:
            line.translate(0, 21)
            painting.disc(painter, QPointF(line.left() + 7, line.center().y()), 6, fill, outline)
            painting.write(painter, line.adjusted(20, 0, 0, 0), words, theme.ink, 13, painting.LEFT)
        notes = []
        if len(land.names) > 2:
            best = tr("Q's other coordinates are at their best here, and a drag puts them there.")
            notes.append(best if land.optimised else tr("Q's other coordinates are held where they are."))
        if not np.isfinite(land.heights).all():
            notes.append(tr("Blank: the ELBO is −∞, or there is no such Q."))
        rest = QRectF(QPointF(line.left(), line.bottom() + 6), box.bottomRight())
        painting.write_wrapped(painter, rest, " ".join(notes), theme.muted, 13, painting.TOP_LEFT)

    def _is_on_map(self, at: QPointF) -> bool:
        return self.answer is not None and self.chart(self.box, self.answer).plot.adjusted(-9, -9, 9, 9).contains(at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = event.button() == Qt.MouseButton.LeftButton and self._is_on_map(event.position())
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(Qt.CursorShape.CrossCursor if self._is_on_map(event.position()) else Qt.CursorShape.ArrowCursor)
        if self._dragging and (land := self.answer):
            self._move_to(land, *self.chart(self.box, land).values_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, land = Qt.Key, self.answer
        ways: dict[int, tuple[int, int]] = {
            keys.Key_Left: (-1, 0),
            keys.Key_Right: (1, 0),
            keys.Key_Up: (0, 1),
            keys.Key_Down: (0, -1),
        }
        if land and land.place is not None and event.key() in ways:
            stride = np.array([np.ptp(land.x), np.ptp(land.y)]) / 20
            self._move_to(land, *(land.place.take(land.coordinates) + stride * ways[event.key()]))
        else:
            super().keyPressEvent(event)

    def _move_to(self, land: Landscape, x: float, y: float) -> None:
        if move := land.move_to(x, y):
            self.intents.intervene(move)
