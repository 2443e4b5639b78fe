"""What the exact sums cost by each method, and how links between hidden units drive that up."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.base.arrays import Floats
from ...engine.base.messages import SUPERSCRIPTS, from_log
from ...engine.boltzmann.explaining.pictures import Comparison, Cost, Workload
from ..common.controls import chip, column, row
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting, plots
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart
from ..drawing.theme import colours, tint
from .commands import add_hidden_links

TITLE, FOOT = 22, 28


def _size(count: int) -> str:
    if count >= 1e6:
        return tr("{n} MB", n=round(count / 1e6))
    return tr("{n} kB", n=max(1, round(count / 1e3)))


def describe(cost: Cost) -> str:
    if cost.doublings is None:
        return text(cost.about)
    terms = from_log(cost.doublings * math.log(2), 4 if cost.doublings < 13 else 2)
    if not cost.feasible:
        return tr("{terms} terms: too many", terms=terms)
    return tr("{terms} terms, {size}", terms=terms, size=_size(cost.bytes))


class CostView(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.add = chip(
            tr("Add hidden–hidden links"), lambda: add_hidden_links(intents), tr("Link some pairs at random")
        )
        self.setLayout(column(None, row(None, self.add), margins=(0, 0, 6, 2)))
        self._rows: list[tuple[QRectF, Cost]] = []

    def scene_changed(self, before: Scene) -> None:
        model = self.scene.document.model
        self.add.setVisible(len(model.names) - model.visible > 1)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        frame, self._rows = self.scene.frame, []
        if self.scene.obstacle:
            plots.draw_absence(painter, box, tr("No exact method is within reach. Undo brings the last model back."))
        if not frame or not isinstance(frame.picture, Comparison) or not (loads := frame.picture.workloads):
            return
        curves = [load.growth for load in loads if load.growth is not None]
        width = box.width() * 0.56 if curves else min(box.width(), 720)
        height = min(box.height() / len(loads), 150)
        for index, load in enumerate(loads):
            self._methods(painter, QRectF(box.left() + 4, box.top() + index * height, width - 16, height - 6), load)
        if curves:
            model = frame.document.model
            self._growth(
                painter, box.adjusted(width, 0, 0, -FOOT), curves, int((model.links[:, 0] >= model.visible).sum())
            )

    def _methods(self, painter: QPainter, box: QRectF, load: Workload) -> None:
        theme, pitch = colours(), (box.height() - TITLE) / len(load.costs)
        head = QRectF(box.left(), box.top(), box.width(), TITLE)
        painting.write(painter, head, text(load.title), theme.ink, 14, painting.LEFT, bold=True)
        if load.chosen is None:
            painting.write(painter, head, tr("estimated by annealing"), theme.warning, 13, painting.RIGHT, bold=True)
        for index, cost in enumerate(load.costs):
            place, chosen = (
                QRectF(box.left(), head.bottom() + index * pitch, box.width(), pitch),
                cost.method == load.chosen,
            )
            self._rows.append((place, cost))
            colour = theme.good if chosen else theme.ink if cost.feasible else theme.muted
            if chosen:
                painting.rounded(painter, place.adjusted(0, 1, 0, -1), 4, tint(theme.good, 0.12))
                painting.write(painter, place.adjusted(0, 0, -8, 0), tr("used"), colour, 13, painting.RIGHT, bold=True)
            name = QRectF(place.left() + 8, place.top(), 146, pitch)
            painting.write(painter, name, text(cost.name), colour, 14, painting.LEFT, bold=chosen, smallest=11)
            figures = place.adjusted(160, 0, -44, 0)
            if pitch >= 34 and cost.doublings is not None:
                figures.setHeight(pitch / 2)
                painting.write(
                    painter,
                    figures.translated(0, pitch / 2 - 2),
                    text(cost.about),
                    theme.muted,
                    12,
                    painting.LEFT,
                    smallest=10,
                )
                figures.translate(0, 2)
            painting.write(painter, figures, describe(cost), colour, 14, painting.LEFT, smallest=11)

    def _growth(self, painter: QPainter, box: QRectF, curves: list[Floats], now: int) -> None:
        theme, powers = colours(), [curve[:, 1] * math.log10(2) for curve in curves]
        top = math.ceil(max(float(each.max()) for each in powers) + 0.01)
        chart = Chart.inside(box, (0, float(curves[0][-1, 0])), (0, top))
        marks = [
            (power, f"10{str(round(power)).translate(SUPERSCRIPTS)}" if power else "1")
            for power, _ in painting.ticks(0, top, max(2, chart.plot.height() / 32), whole=True)
        ]
        chart.draw_axes(
            painter, tr("hidden–hidden links · hollow: out of reach"), tr("terms"), whole_x=True, y_marks=marks
        )
        at = chart.x(now)
        painting.line(
            painter, QPointF(at, chart.plot.top()), QPointF(at, chart.plot.bottom()), painting.pen(theme.focus, 2)
        )
        key = [(tr("now"), theme.focus, False)]
        styles = [(tr("posterior"), theme.good), (tr("Z"), theme.ink)][-len(curves) :]
        for curve, power, (name, colour) in zip(curves, powers, styles, strict=True):
            plots.draw_line(painter, chart, curve[:, 0], power, colour)
            for links, height, feasible in np.column_stack([curve[:, 0], power, curve[:, 2]]).tolist():
                painting.disc(
                    painter,
                    chart.point(links, height),
                    3,
                    colour if feasible else theme.card,
                    painting.pen(colour, 1.4),
                )
            key.append((name, colour, False))
        plots.draw_key(painter, chart, key)

    def tooltip_at(self, point: QPointF) -> str:
        found = (f"{text(cost.name)}: {text(cost.about)}" for place, cost in self._rows if place.contains(point))
        return next(found, "")
