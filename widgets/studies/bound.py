"""log p(v) against one parameter, with the ELBO for the present Q underneath."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QMenu

from ...engine.base.arrays import Floats
from ...engine.base.messages import number
from ...engine.studies.bound import Bound, TraceBound
from ...engine.studies.viewing import amount, gap_amount
from ..common.controls import chip, column, label, refilled, row
from ..common.scene import Edit, Intents, Scene
from ..common.wheel import NOTCH
from ..common.words import as_menu_text, text, tr
from ..drawing import painting
from ..drawing.chart import Chart, Span
from ..drawing.plots import draw_key, span_of
from ..drawing.theme import colours, faded
from .base import StudyView
from .parameters import fill_parameter_menu, selected_parameter

TOOLS = 28
MOST_ZOOM = 24


def _heights(bound: Bound) -> Span:
    """Down to the lower marker, and on until the curves show their shape. Their plunges are left out."""
    finite = bound.log_evidence[np.isfinite(bound.log_evidence)]
    spots = np.array([*bound.now[1:], *bound.peak[1:], finite.max(initial=-np.inf)])
    spots = spots[np.isfinite(spots)]
    if not len(spots):
        return -1.0, 0.0
    lower = bound.elbo if np.isfinite(bound.elbo).any() else bound.log_evidence
    even = np.interp(np.linspace(bound.values[0], bound.values[-1], 41), bound.values, np.maximum(lower, -1e300))
    floor = max(float(np.quantile(even, 0.2)), spots.min() - max(2 * np.ptp(spots), 4.0))
    return span_of(np.append(spots, min(floor, spots.min() - 0.25 * np.ptp(spots))), 0.1)


class BoundView(StudyView[Bound]):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = chip("…", tip=tr("Choose any parameter. Clicking a link on the graph does it too."))
        self.picker.setMenu(refilled(QMenu(self), self._fill_menu))
        self.e_step = chip(tr("E-step"), intents.e_step, tr("Fit Q, which lifts the lower curve towards the upper"))
        self.m_step = chip("", self._climb, tr("Move this parameter alone to the peak of the lower curve"))
        tools = row(label(tr("Parameter"), "muted"), self.picker, None, self.e_step, self.m_step, margins=(4, 1, 4, 0))
        self.setLayout(column(tools, None))
        self._turned = 0

    def study(self) -> TraceBound:
        return self.scene.viewing.bound

    def _fill_menu(self, menu: QMenu) -> None:
        fill_parameter_menu(menu, self.scene, lambda cell: self.intents.view(bound=TraceBound(cell)))

    def scene_changed(self, before: Scene) -> None:
        super().scene_changed(before)
        bound, half = self.answer, self.scene.frame.half if self.scene.frame else ""
        self.picker.setText(f"{as_menu_text(text(bound.name)) if bound else tr('Choose')}  ▾")
        self.e_step.setVisible(bool(half))
        self.m_step.setText(tr("M-step on this parameter") if half else tr("Move it to the peak"))
        self.m_step.setEnabled(bound is not None and not bound.locked and bound.peak.value != bound.now.value)
        if self.scene.selection != before.selection and (cell := selected_parameter(self.scene)):
            self.intents.view(bound=TraceBound(cell))

    def _climb(self) -> None:
        if (bound := self.answer) and self.is_fresh and self.scene.frame:
            self.intents.view(bound=replace(self.study(), cell=bound.cell))
            if self.scene.frame.half:
                self.intents.m_step(bound.cell)
            else:
                self.intents.edit(Edit(tr("Move to the peak"), lambda d: replace(d, model=bound.model_at_peak)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned += event.angleDelta().y()
        notches = int(self._turned / NOTCH)  # towards 0, or the lightest touch downwards would be a whole step
        self._turned -= notches * NOTCH
        zoom = min(max(self.study().zoom + notches, -3), MOST_ZOOM)
        self.intents.view(bound=replace(self.study(), zoom=zoom))

    def tooltip_at(self, point: QPointF) -> str:
        return tr(
            "Every other parameter is held, and the rest of a probability row scales in proportion.\n"
            "The ELBO's curve is for Q as it stands. Scroll to zoom."
        )

    def draw_answer(self, painter: QPainter, box: QRectF, answer: Bound, scene: Scene) -> None:
        theme, scale, (low, high) = colours(), scene.viewing.scale(answer.rows), _heights(answer)
        across = float(answer.values[0]), max(float(answer.values[-1]), float(answer.values[0]) + 1e-12)
        chart = Chart.inside(box.adjusted(0, TOOLS, 0, 0), across, (low * scale, high * scale))
        chart.draw_axes(painter, text(answer.name), text(scene.viewing.unit(answer.rows)))
        draw_key(painter, chart, [("log p(v)", theme.ink, False), (tr("ELBO, for this Q"), theme.elbo, False)])

        def y(values: Floats | float) -> Floats:
            floor = chart.values_at(QPointF(0, 1e4))[1] / scale
            return np.clip(chart.y(np.maximum(values, floor) * scale), -1e4, 1e4)

        x, above, below = chart.x(answer.values), y(answer.log_evidence), y(answer.elbo)
        with painting.saved(painter):
            painter.setClipRect(chart.plot)
            painter.setPen(painting.NO_PEN)
            painter.setBrush(faded(theme.kl, 0.13))
            painter.drawPolygon(painting.polygon(np.append(x, x[::-1]), np.append(above, below[::-1])))
            for heights, colour in ((above, theme.ink), (below, theme.elbo)):
                painter.setPen(painting.pen(colour, 2.4))
                painter.drawPolyline(painting.polygon(x, heights))
        now, peak, floor = answer.now, answer.peak, chart.plot.bottom()
        top, foot = (QPointF(chart.x(now.value), min(float(y(height)), floor)) for height in now[1:])
        painting.line(painter, foot, QPointF(foot.x(), floor), painting.pen(theme.faint, 1, dashed=True))
        painting.line(painter, top, foot, painting.pen(theme.kl, 3))
        summit = chart.point(peak.value, peak.elbo * scale)
        if np.isfinite(peak.elbo) and across[0] <= peak.value <= across[1] and peak.value != now.value:
            painting.disc(painter, summit, 5, theme.card, painting.pen(theme.elbo, 2))
            words = tr("peak at {value:.4g}", value=peak.value)
            self._tag(painter, chart, summit + QPointF(0, 20), words, 1 if peak.value > now.value else -1, "elbo")
        for spot, colour in ((foot, theme.elbo), (top, theme.ink)):
            painting.disc(painter, spot, 4.5, colour, painting.pen(theme.card, 1))
        gap = (now.log_evidence - now.elbo) * scale
        touching = gap <= 1e-9 * max(1.0, abs(now.log_evidence))
        words = tr("they touch: KL 0") if touching else f"KL {gap_amount(gap)}"
        away = -1 if peak.value > now.value else 1
        beside = top - QPointF(0, 16) if foot.y() - top.y() < 40 else (top + foot) / 2
        self._tag(painter, chart, beside, words, away, "kl")
        words = tr("now {value}", value=number(now.value)) + (" · " + tr("locked")) * answer.locked
        if np.isinf(now.elbo):
            words += f" · ELBO {amount(now.elbo)}"
        self._tag(painter, chart, QPointF(foot.x(), floor - 12), words, away, "muted")

    def _tag(self, painter: QPainter, chart: Chart, beside: QPointF, words: str, side: int, colour: str) -> None:
        half = painting.width_of(words, 13, bold=True) / 2 + 9
        if not chart.plot.left() + half <= beside.x() + side * half <= chart.plot.right() - half:
            side = 1 if beside.x() < chart.plot.center().x() else -1
        centre, theme = beside + QPointF(side * half, 0), colours()
        painting.tag(painter, centre, words, getattr(theme, colour), bold=True, fill=faded(theme.card, 0.8))
