"""The curves of the Evidence panel: log p(v) and the ELBO with the gap shaded, and KL on a strip of its own."""

import math
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsPolygonItem, QGraphicsRectItem, QGraphicsSimpleTextItem

from ...engine.arrays import Floats
from ...engine.runs.evidence import Curve
from ...engine.runs.pinned import MOST_PINS
from .. import painting
from ..scene import Scene
from ..theme import colours, faded, font
from ..viewing import amount
from ..words import text, tr
from .pins import Overlay, overlays

LABEL_ROOM = 74
LABEL_HEIGHT = 15
LEAST_KL_SCALE = 0.01
MOST_DOTS = 300
X, EVIDENCE, ELBO, KL = range(4)
_PIXEL_SIZED = QGraphicsRectItem.GraphicsItemFlag.ItemIgnoresTransformations


def _binned(points: Floats, x_range: tuple[float, float], width: float) -> Floats:
    """A few points for every few pixels, keeping the largest and smallest gap. Wide pens are slow on more."""
    bins = ((points[:, X] - x_range[0]) / (x_range[1] - x_range[0]) * width / 5).astype(int)
    starts = np.flatnonzero(np.diff(bins, prepend=-1))
    if len(points) <= 2 * len(starts) + 8:
        return points
    order = np.lexsort((np.nan_to_num(points[:, KL]), bins))
    return points[np.unique(np.concatenate([order[starts], order[starts - 1], [0, len(points) - 1]]))]


def _span(values: Floats, least: float) -> tuple[float, float]:
    finite = values[np.isfinite(values)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (-1.0, 0.0)
    spare = max(0.0, max(least, 1e-9 * abs(high)) - (high - low)) / 2
    margin = 0.08 * (high - low + 2 * spare)
    return low - spare - margin, high + spare + margin


def _settled(points: Floats) -> Floats:
    """Without the first moments of a long run, if they are so far off that they would flatten all the rest."""
    later = points[points[:, X] >= 0.06 * points[-1, X]] if len(points) > 8 else points
    extents = [np.subtract(*_span(part[:, EVIDENCE : ELBO + 1], 0.02)[::-1]) for part in (points, later)]
    return later if 0.05 < extents[1] < extents[0] / (4 if len(points) > 60 else 12) else points


class _Label(QGraphicsSimpleTextItem):
    """Far lighter than pyqtgraph's text item. `anchor` is the spot of the text that lies at its position."""

    def __init__(self, size: int, anchor: tuple[float, float], *, bold: bool = False) -> None:
        super().__init__()
        self._anchor = anchor
        self.setFont(font(size, bold=bold))
        self.setFlag(_PIXEL_SIZED)

    def say(self, words: str, colour: QColor) -> None:
        self.setBrush(colour)
        if words != self.text():
            self.setText(words)
            box = self.boundingRect()
            self.setTransform(QTransform.fromTranslate(-self._anchor[0] * box.width(), -self._anchor[1] * box.height()))


class _Trace:
    """A line with a dot and a name where it ends."""

    def __init__(self, plot: pg.PlotItem, frame: QGraphicsRectItem) -> None:
        self.line, self.dot = pg.PlotCurveItem(antialias=True), QGraphicsEllipseItem(-3.5, -3.5, 7, 7)
        self.dot.setPen(painting.NO_PEN)
        self.name = _Label(13, (0, 0.5))
        for item in (self.line, self.dot, self.name):
            plot.getViewBox().addItem(item, ignoreBounds=True)
        self.dot.setFlag(_PIXEL_SIZED)
        self.line.setParentItem(frame)

    def show(self, x: Floats, y: Floats, name: str, name_at: float, colour: QColor, *, dashed: bool) -> None:
        known = ~np.isnan(y)
        for item in (self.line, self.dot, self.name):
            item.setVisible(bool(known.any()))
        if known.any():
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            self.line.setData(x[known], y[known], pen=pg.mkPen(colour, width=2, style=style))
            self.dot.setPos(x[known][-1], y[known][-1])
            self.dot.setBrush(colour)
            self.name.say(f"  {name}", colour)
            self.name.setPos(x[known][-1], name_at)


class _Ghost:
    """A pinned run: thin lines as far as it went, and then its last values, dashed."""

    def __init__(self, upper: QGraphicsRectItem, lower: QGraphicsRectItem) -> None:
        self.lines = {
            (term, dashed): pg.PlotCurveItem(antialias=True)
            for term in (EVIDENCE, ELBO, KL)
            for dashed in (False, True)
        }
        for (term, _), line in self.lines.items():
            line.setParentItem(lower if term == KL else upper)
        self.name = _Label(12, (1, -0.1))
        self.name.setParentItem(upper.parentItem())

    def show(self, overlay: Overlay | None, x_range: tuple[float, float], width: float, name_at: float) -> None:
        self.name.setVisible(overlay is not None)
        for (term, dashed), line in self.lines.items():
            line.setVisible(overlay is not None and not (dashed and term == EVIDENCE))
            if overlay and line.isVisible():
                onwards = np.array(
                    [[max(overlay.last[X], x_range[0]), *overlay.last[1:]], [x_range[1], *overlay.last[1:]]]
                )
                points = onwards if dashed else _binned(overlay.points, x_range, width)
                points = points[np.isfinite(points[:, term])]
                style = (
                    Qt.PenStyle.DashLine
                    if dashed
                    else Qt.PenStyle.DotLine
                    if term == EVIDENCE
                    else Qt.PenStyle.SolidLine
                )
                line.setData(points[:, X], points[:, term], pen=pg.mkPen(overlay.colour, width=1.4, style=style))
        if overlay:
            self.name.say(f"{overlay.name} · ELBO {amount(overlay.last[ELBO])}  ", overlay.colour)
            self.name.setPos(x_range[1], name_at)


class EvidencePlot(pg.GraphicsLayoutWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAccessibleName(tr("Curves of log p(v), the ELBO and KL"))
        self.setMinimumSize(220, 96)
        self.ci.setContentsMargins(0, 9, LABEL_ROOM, 0)
        self.ci.setSpacing(10)
        self._upper, self._lower = self._plot(0), self._plot(1)
        self._upper.hideAxis("bottom")
        self._lower.getAxis("bottom").setHeight(19)
        self._frames = {plot: self._frame(plot) for plot in (self._upper, self._lower)}
        homes = [(plot, self._frames[plot]) for plot in (self._upper, self._upper, self._lower)]
        self._band, self._gap, self._area = (QGraphicsPolygonItem(frame) for _, frame in homes)
        self._noisy = pg.PlotCurveItem(antialias=True, connect="pairs")
        self._noisy.setParentItem(self._frames[self._upper])
        self._noisy_name = _Label(12, (1, 1))
        self._upper.getViewBox().addItem(self._noisy_name, ignoreBounds=True)
        self._ghosts = [_Ghost(*self._frames.values()) for _ in range(MOST_PINS)]
        self._evidence, self._elbo, self._kl = (_Trace(*home) for home in homes)
        self._x_name = _Label(12, (0.5, -0.1))
        self._x_name.setParentItem(self._lower)
        self._steps = [_Label(11, (0.5, -0.15), bold=True) for _ in range(21)]
        for item in self._steps:
            self._upper.getViewBox().addItem(item, ignoreBounds=True)
        self._shown: Scene | None = None

    def _plot(self, row: int) -> pg.PlotItem:
        view = pg.ViewBox(enableMouse=False, enableMenu=False)
        view.disableAutoRange()
        view.setFlag(view.GraphicsItemFlag.ItemClipsChildrenToShape, False)  # names stand just past the edge
        plot = self.addPlot(row, 0, viewBox=view, enableMenu=False)
        plot.hideButtons()
        for side in ("left", "bottom"):
            plot.getAxis(side).setStyle(tickFont=font(12), tickLength=0, hideOverlappingLabels=False)
            plot.getAxis(side).setZValue(-1000)
        return plot

    def _frame(self, plot: pg.PlotItem) -> QGraphicsRectItem:
        """Clips lines and shading, whose first points may lie off the scale."""
        frame = QGraphicsRectItem()
        frame.setPen(painting.NO_PEN)
        frame.setFlag(QGraphicsRectItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        plot.getViewBox().addItem(frame, ignoreBounds=True)
        return frame

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.scene().render(painter, box, self.sceneRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if scene := getattr(self, "_shown", None):
            self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        theme, self._shown, frame = colours(), scene, scene.frame
        if self.backgroundBrush().color() != theme.card:
            self.setBackground(theme.card)
        self.ci.setVisible(bool(frame and frame.curve))
        if not frame or not frame.curve:
            return
        curve, reading, pins = frame.curve, frame.reading, overlays(scene)
        unit = scene.viewing.scale(reading.rows)
        units, error = np.array([1.0, unit, unit, unit]), (reading.error or 0.0) * unit
        curve = replace(curve, x_range=(curve.x_range[0], max([curve.x_range[1], *(pin.last[X] for pin in pins)])))
        points = _binned(curve.points, curve.x_range, self.width()) * units
        scale = _settled(points) if curve.whole is None else curve.whole * units
        scale = np.vstack([scale, *(np.vstack([_settled(pin.points), pin.last]) for pin in pins)])
        sampled = np.zeros((0, 2)) if curve.sampled is None else curve.sampled * units[:2]
        sampled = sampled[np.isfinite(sampled[:, 1])]
        scatter = np.quantile(sampled[len(sampled) // 4 :, 1], [0.05, 0.95]) if len(sampled) else np.zeros(0)
        heights = [(scale[:, EVIDENCE : ELBO + 1] + shift).ravel() for shift in (-error, error)]
        low, high = _span(np.concatenate([*heights, scatter]), 0.02)
        most = max(_span(scale[:, KL], 0.0)[1], LEAST_KL_SCALE)
        if np.isinf(scale[:, KL]).any():
            low, most = low - 0.4 * (high - low), 1.4 * most
        least = min(0.0, _span(scale[:, KL], 0.0)[0]) if (scale[:, KL] < 0).any() else 0.0
        upper_height = self._lay_axes(curve, (low, high), (least, most))
        x, ceiling, bound = points[:, X], points[:, EVIDENCE], np.where(np.isinf(points[:, ELBO]), low, points[:, ELBO])
        gap = np.where(np.isinf(points[:, KL]), most, points[:, KL])
        self._fill(self._gap, x, ceiling, bound, faded(theme.kl, 0.17))
        self._fill(self._area, x, gap, np.zeros(len(x)), faded(theme.kl, 0.17))
        self._fill(self._band, x, ceiling + error, ceiling - error, faded(theme.ink, 0.12))
        ends = [float(values[-1]) if len(x) else math.nan for values in (ceiling, bound, gap)]
        # The two names share a spot when the gap closes, so push them apart.
        crowding = max(0.0, LABEL_HEIGHT * (high - low) / upper_height - (ends[0] - ends[1])) / 2
        crowding = 0.0 if math.isnan(ends[0] + ends[1]) else crowding
        infinite = len(x) > 0 and math.isinf(points[-1, KL])
        top, bottom = map(text, reading.names)
        estimated = reading.error is not None
        self._evidence.show(x, ceiling, top, ends[0] + crowding, theme.ink, dashed=estimated)
        self._elbo.show(x, bound, bottom + " −∞" * infinite, ends[1] - crowding, theme.elbo, dashed=estimated)
        self._kl.show(x, gap, "KL" + " ∞" * infinite, max(ends[2], 0.18 * most), theme.kl, dashed=reading.kl_estimated)
        self._name_steps(curve, points)
        self._show_sampled(sampled, curve, low)
        self._show_pins(pins, curve, (low, high), upper_height)

    def _show_sampled(self, sampled: Floats, curve: Curve, low: float) -> None:
        """Each dot is a line too short to see but for its round ends, which is far quicker than a scatter plot."""
        for item in (self._noisy, self._noisy_name):
            item.setVisible(len(sampled) > 0)
        if len(sampled):
            kept = sampled[:: 1 + len(sampled) // MOST_DOTS].repeat(2, axis=0)
            kept[1::2, 0] += 1e-4 * curve.x_range[1]
            stroke = pg.mkPen(faded(colours().elbo, 0.35), width=3.5)
            stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
            self._noisy.setData(kept[:, 0], kept[:, 1], pen=stroke, connect="pairs")
            self._noisy_name.say(tr("dots: the ELBO as each step's samples estimate it"), colours().muted)
            self._noisy_name.setPos(curve.x_range[1], low)

    def _show_pins(self, pins: list[Overlay], curve: Curve, span: tuple[float, float], height: float) -> None:
        """Each name hangs from its dashed line, or as near as the other names allow."""
        line = LABEL_HEIGHT * (span[1] - span[0]) / height
        lowest = span[0] + line * (self._noisy_name.isVisible() + 0.6)
        ranked = sorted(pins, key=lambda pin: np.nan_to_num(pin.last[ELBO], nan=-np.inf))
        for index, ghost in enumerate(self._ghosts):
            pin = ranked[index] if index < len(ranked) else None
            highest = span[1] - line * (len(ranked) - index - 1)
            level = max(min(float(np.nan_to_num(pin.last[ELBO], nan=-np.inf)), highest), lowest) if pin else 0.0
            ghost.show(pin, curve.x_range, self.width(), level)
            lowest = level + line

    def _fill(self, patch: QGraphicsPolygonItem, x: Floats, top: Floats, bottom: Floats, colour: QColor) -> None:
        known = ~np.isnan(top + bottom)
        x, top, bottom = x[known], top[known], bottom[known]
        patch.setVisible(bool((top != bottom).any()))
        if patch.isVisible():
            patch.setPolygon(painting.polygon(np.concatenate([x, x[::-1]]), np.concatenate([top, bottom[::-1]])))
            patch.setBrush(colour)
            patch.setPen(painting.NO_PEN)

    def _lay_axes(self, curve: Curve, upper: tuple[float, float], lower: tuple[float, float]) -> float:
        """Returns the upper plot's height."""
        theme, room = colours(), max(self.height() - 55, 40)
        heights = {self._upper: round(room * 0.66), self._lower: room - round(room * 0.66)}
        marks = {
            plot: painting.ticks(*span, max(2.5, heights[plot] / 19))
            for plot, span in zip(heights, (upper, lower), strict=True)
        }
        if lower[1] <= LEAST_KL_SCALE:
            marks[self._lower] = [(0.0, "0")]
        gutter = max(34, *(painting.width_of(label, 12) + 10 for labels in marks.values() for _, label in labels))
        gutter = 10 * math.ceil(gutter / 10)
        for plot, span in zip(heights, (upper, lower), strict=True):
            plot.setFixedHeight(heights[plot] + 19 * (plot is self._lower))
            if plot.viewRange() != [list(curve.x_range), list(span)]:
                plot.setRange(xRange=curve.x_range, yRange=span, padding=0)
            self._mark(
                plot.getAxis("left"),
                marks[plot],
                faded(theme.card, 0),
                theme.kl if plot is self._lower else theme.muted,
            )
            wide, tall = curve.x_range[1] - curve.x_range[0], span[1] - span[0]
            self._frames[plot].setRect(curve.x_range[0] - wide, span[0] - 0.03 * tall, 3 * wide, 1.06 * tall)
            if plot.getAxis("left").fixedWidth != gutter:
                plot.getAxis("left").setWidth(gutter)
        width = self.width() - LABEL_ROOM - gutter
        self._mark(
            self._lower.getAxis("bottom"),
            painting.ticks(*curve.x_range, width / 80, whole=True),
            theme.line,
            theme.muted,
        )
        self._x_name.say(text(curve.x_label), theme.muted)
        self._x_name.setPos(gutter + width / 2, heights[self._lower] + 13)
        return float(heights[self._upper])

    def _mark(self, axis: pg.AxisItem, marks: list[tuple[float, str]], line: QColor, ink: QColor) -> None:
        if getattr(axis, "marked", None) != (marks, line, ink):
            axis.marked = (marks, line, ink)
            axis.setTicks([marks])
            axis.setPen(line)
            axis.setTextPen(ink)

    def _name_steps(self, curve: Curve, points: Floats) -> None:
        """E and M under the first stairs, while there is room."""
        roomy = curve.staircase and curve.x_range[1] <= 10
        stairs = points[np.isfinite(points[:, ELBO])] if roomy else points[:0]
        for index, item in enumerate(self._steps):
            item.setVisible(index < len(stairs) and bool(stairs[index, ELBO] >= self._upper.viewRange()[1][0]))
            if index < len(stairs):
                item.say("E" if stairs[index, X].is_integer() else "M", colours().elbo)
                item.setPos(stairs[index, X], stairs[index, ELBO])
