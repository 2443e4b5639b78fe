"""The curves of the Evidence panel: log p(v) and the ELBO with the gap shaded, and KL on a strip of its own."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem

from ...engine.base.arrays import Floats
from ...engine.runs.evidence import Curve
from ...engine.studies.viewing import amount
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.chart import Chart
from ..drawing.theme import colours, faded, font, px
from ..drawing.time_axis import draw_marks
from .scales import ELBO, EVIDENCE, KL, LEAST_KL_SCALE, Scaled, X, binned

LABEL_ROOM, LABEL_HEIGHT = 74, 15
MOST_DOTS = 300


def _line(painter: QPainter, chart: Chart, x: Floats, y: Floats, stroke: QPen) -> None:
    known = np.isfinite(y)
    path = pg.arrayToQPath(chart.x(x[known]), chart.y(y[known]).clip(-1e4, 1e4), finiteCheck=False)
    painter.strokePath(path, stroke)


def _fill(painter: QPainter, chart: Chart, x: Floats, top: Floats, bottom: Floats, colour: QColor) -> None:
    known = ~np.isnan(top + bottom)
    x, top, bottom = x[known], top[known], bottom[known]
    if (top != bottom).any():
        painter.setPen(painting.NO_PEN)
        painter.setBrush(colour)
        heights = chart.y(np.append(top, bottom[::-1])).clip(-1e4, 1e4)
        painter.drawPolygon(painting.polygon(chart.x(np.append(x, x[::-1])), heights))


def _clip(painter: QPainter, chart: Chart) -> None:
    """The first points may lie off the scale."""
    painter.setClipRect(chart.plot.adjusted(-9, -3, 9, 3))


class _Curves(pg.GraphicsObject):
    """All that lies within the axes. It is drawn in pixels, so that pens and type keep their size in any export."""

    def __init__(self) -> None:
        super().__init__()
        self.box = QRectF()
        self.shown: tuple[Scaled, Chart, Chart] | None = None

    def boundingRect(self) -> QRectF:
        return self.box

    def paint(self, painter: QPainter, *_: object) -> None:
        if self.shown is None:
            return
        theme, (scaled, upper, lower) = colours(), self.shown
        points, reading = scaled.points, scaled.reading
        x, ceiling = points[:, X], points[:, EVIDENCE]
        bound = np.where(np.isinf(points[:, ELBO]), upper.up[0], points[:, ELBO])
        gap = np.where(np.isinf(points[:, KL]), lower.up[1], points[:, KL])
        estimated = reading.error is not None
        painting.line(painter, lower.plot.bottomLeft(), lower.plot.bottomRight(), painting.pen(theme.line))
        with painting.saved(painter):
            _clip(painter, upper)
            _fill(painter, upper, x, ceiling + scaled.error, ceiling - scaled.error, faded(theme.ink, 0.12))
            _fill(painter, upper, x, ceiling, bound, faded(theme.kl, 0.17))
            self._dots(painter, upper, scaled.sampled)
            self._pins(painter, upper, scaled, (EVIDENCE, ELBO))
            _line(painter, upper, x, ceiling, painting.pen(theme.ink, 2, dashed=estimated))
            _line(painter, upper, x, bound, painting.pen(theme.elbo, 2, dashed=estimated))
        with painting.saved(painter):
            _clip(painter, lower)
            _fill(painter, lower, x, gap, np.zeros(len(x)), faded(theme.kl, 0.17))
            self._pins(painter, lower, scaled, (KL,))
            _line(painter, lower, x, gap, painting.pen(theme.kl, 2, dashed=reading.kl_estimated))
        self._name_steps(painter, upper, scaled.curve, points)
        self._name_pins(painter, upper, scaled)
        if len(x):
            infinite, (top, bottom) = math.isinf(points[-1, KL]), map(text, reading.names)
            # The two names share a spot when the gap closes, so push them apart.
            apart = np.nan_to_num(max(0.0, LABEL_HEIGHT - (upper.y(bound[-1]) - upper.y(ceiling[-1]))) / 2)
            lift = np.nan_to_num(min(0.0, lower.plot.bottom() - 7 - lower.y(gap[-1])))
            self._end(painter, upper, x, ceiling, top, -apart, theme.ink)
            self._end(painter, upper, x, bound, bottom + " −∞" * infinite, apart, theme.elbo)
            self._end(painter, lower, x, gap, "KL" + " ∞" * infinite, lift, theme.kl)
        name = QRectF(lower.plot.left(), lower.plot.bottom() + 15, lower.plot.width(), 14)
        words = text(scaled.curve.x_label)
        if scaled.times:
            low, high = scaled.across
            marks = scaled.times.marks(lower.plot, low - 0.5, high - low, overhang=3)
            draw_marks(painter, marks, lower.plot.bottom() + 3, tick=lower.plot.bottom())
            words = tr("observations seen, by {time}", time=scaled.times.name)
        painting.write(painter, name, words, theme.muted, 12)

    def _end(self, painter: QPainter, chart: Chart, x: Floats, y: Floats, name: str, by: float, ink: QColor) -> None:
        if len(known := np.flatnonzero(~np.isnan(y))):
            spot = chart.point(x[known[-1]], y[known[-1]])
            painting.disc(painter, spot, 3.5, ink)
            place = QRectF(spot.x() + 7, spot.y() + by - 8, self.box.right() - spot.x() - 7, 16)
            backing = QRectF(place.left() - 1, place.top() + 2, painting.width_of(name, 13) + 2, 13)
            painter.fillRect(backing, faded(colours().card, 0.85))
            painting.write(painter, place, name, ink, 13, painting.LEFT, smallest=9)

    def _dots(self, painter: QPainter, chart: Chart, sampled: Floats) -> None:
        if len(sampled):
            kept = sampled[:: 1 + len(sampled) // MOST_DOTS]
            painter.setPen(painting.pen(faded(colours().elbo, 0.35), 3.5))
            painter.drawPoints(painting.polygon(chart.x(kept[:, 0]), chart.y(kept[:, 1]).clip(-1e4, 1e4)))
            place = chart.plot.adjusted(0, chart.plot.height() - LABEL_HEIGHT + 2, 0, 2)
            words = tr("dots: the ELBO as each step's samples estimate it")
            painting.write(painter, place, words, colours().muted, 12, painting.RIGHT)

    def _pins(self, painter: QPainter, chart: Chart, scaled: Scaled, terms: tuple[int, ...]) -> None:
        """Thin lines as far as each run went, and then its last value, dashed."""
        for pin in scaled.pins:
            points = binned(pin.points[pin.points[:, X] <= chart.across[1]], chart)
            ended = pin.last[X] <= chart.across[1]
            onwards = np.array([max(pin.last[X], chart.across[0]) if ended else chart.across[0], chart.across[1]])
            for term in terms:
                colour = faded(pin.colour, 0.5) if term == EVIDENCE else pin.colour
                _line(painter, chart, points[:, X], points[:, term], painting.pen(colour, 1.4))
            _line(painter, chart, onwards, np.full(2, pin.last[terms[-1]]), painting.pen(pin.colour, 1.4, dashed=True))

    def _name_pins(self, painter: QPainter, chart: Chart, scaled: Scaled) -> None:
        """Each name hangs from its dashed line, or as near as the other names allow."""
        levels = [float(np.nan_to_num(chart.y(pin.last[ELBO]), nan=1e9)) for pin in scaled.pins]
        lowest = chart.plot.bottom() - LABEL_HEIGHT * (2 if len(scaled.sampled) else 0.6)
        own = float(chart.y(scaled.points[-1, ELBO])) if len(scaled.points) else math.nan
        levels = [own + 1 if level < own < level + 20 else level for level in levels]  # clear of the run's own line
        for level, pin in sorted(zip(levels, scaled.pins, strict=True), key=lambda pair: -pair[0]):
            words, top = f"{pin.name} · ELBO {amount(pin.last[ELBO])}", min(level + 3, lowest)
            centre = QPointF(chart.plot.right() - painting.width_of(words, 12) / 2 - 10, top + LABEL_HEIGHT / 2)
            painting.tag(painter, centre, words, pin.colour, 12, fill=faded(colours().card, 0.85))
            lowest = top - LABEL_HEIGHT

    def _name_steps(self, painter: QPainter, chart: Chart, curve: Curve, points: Floats) -> None:
        """E and M under the first stairs, while there is room."""
        if curve.staircase and chart.across[1] <= 10:
            for x, _, bound, _ in points[np.isfinite(points[:, ELBO]) & (points[:, ELBO] >= chart.up[0])][:21].tolist():
                place = painting.around(chart.point(x, bound) + QPointF(0, 10), 16, 14)
                painting.write(painter, place, "E" if x.is_integer() else "M", colours().elbo, 11, bold=True)


class EvidencePlot(pg.GraphicsView):
    def __init__(self) -> None:
        self._shown: Scene | None = None
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAccessibleName(tr("Curves of log p(v), the ELBO and KL"))
        self.setMinimumSize(220, px(84))
        self._curves, self._axes = _Curves(), [pg.AxisItem(side) for side in ("left", "left", "bottom")]
        for axis in self._axes:
            axis.setStyle(tickFont=font(12), tickLength=0, hideOverlappingLabels=False)
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        for item in (*self._axes, self._curves):
            self.addItem(item)
        self._marked: dict[pg.AxisItem, object] = {}

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self._lay_out(QRectF(0, 0, box.width(), box.height()))
        # Item by item, since the scene would add a clip of its own, and Qt's SVG loses track of nested ones.
        for item in (*self._axes, self._curves) if self._curves.isVisible() else ():
            with painting.saved(painter):
                painter.translate(box.topLeft() + item.pos())
                item.paint(painter, None, None)
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._shown:
            self.show_scene(self._shown)

    def show_scene(self, scene: Scene) -> None:
        self._shown, box = scene, painting.unzoomed(self.rect())
        if self.backgroundBrush().color() != colours().card:
            self.setBackground(colours().card)
        if self.range != box:
            self.setRange(box, padding=0)
        self._lay_out(box)

    def _lay_out(self, box: QRectF) -> None:
        scene, theme = self._shown, colours()
        scaled = Scaled(scene, box.width()) if scene and scene.frame and scene.frame.curve else None
        for item in (*self._axes, self._curves):
            item.setVisible(scaled is not None)
        self._curves.prepareGeometryChange()
        self._curves.box = box
        if scaled is None:
            return
        room = max(box.height() - 50, 36)
        heights = round(room * 0.66), room - round(room * 0.66)
        marks = [
            painting.ticks(*span, min(max(2.2, height / 19), 3 + height / 50))
            for span, height in zip(scaled.spans, heights, strict=True)
        ]
        if scaled.spans[1][1] <= LEAST_KL_SCALE:
            marks[1] = [(0.0, "0")]
        widest = max(painting.width_of(label, 12) for labels in marks for _, label in [*labels, (0, "0.00")])
        gutter = 10 * math.ceil(widest / 10 + 1)
        width = max(box.width() - gutter - LABEL_ROOM, 10)
        upper = Chart(QRectF(gutter, 9, width, heights[0]), scaled.across, scaled.spans[0])
        lower = Chart(QRectF(gutter, 20 + heights[0], width, heights[1]), scaled.across, scaled.spans[1])
        for axis, chart, ticks, ink in zip(self._axes, (upper, lower), marks, (theme.muted, theme.kl), strict=False):
            place = QRectF(0, chart.plot.top(), gutter, chart.plot.height())
            self._mark(axis, place, chart.up, ticks, ink)
        place, ticks = (
            QRectF(gutter, lower.plot.bottom(), width, 18),
            [] if scaled.times else painting.ticks(*scaled.across, width / 80, whole=True),
        )
        self._mark(self._axes[2], place, scaled.across, ticks, theme.muted)
        self._curves.shown = scaled, upper, lower
        self._curves.update()

    def _mark(
        self,
        axis: pg.AxisItem,
        place: QRectF,
        span: tuple[float, float],
        ticks: list[tuple[float, str]],
        ink: QColor,
    ) -> None:
        if self._marked.get(axis) != (look := (place, span, ticks, ink)):
            self._marked[axis] = look
            axis.setWidth(place.width()) if axis.orientation == "left" else axis.setHeight(place.height())
            axis.setGeometry(place)
            axis.setRange(*span)
            axis.setTicks([ticks])
            axis.setPen(painting.pen(faded(ink, 0)))
            axis.setTextPen(ink)
