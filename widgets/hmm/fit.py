"""The emissions over the data: curves over a histogram, or ellipses over a scatter. Their handles can be dragged."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from ...engine.base.arrays import Floats
from ...engine.emissions.numeric import Numeric
from ...engine.hmm.model import dragging
from ...engine.hmm.model.hmm import HmmDocument
from ..common.controls import Choice, column, row
from ..common.scene import Edit, Intents, Pointer, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart, Span
from ..drawing.theme import colours, faded, state_colour, state_ink, tint
from .trellis.heat import state_channels
from .trellis.view import about_step, shown

MOST_POINTS = 1500
MOST_COUNTED = 100_000
MOST_OUTLINES = 24
DOT_REACH = 6
_CIRCLE = np.array([np.cos(np.linspace(0, 2 * math.pi, 73)), np.sin(np.linspace(0, 2 * math.pi, 73))])


@dataclass(frozen=True)
class Handle:
    state: int
    at: QPointF
    is_centre: bool
    drag: Callable[[HmmDocument, Floats], HmmDocument]


def _stride(document: HmmDocument) -> int:
    return max(1, len(document.data[document.selected]) // MOST_POINTS)


class FitView(Canvas):
    follows_pointer = shows_only_frame = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setAccessibleName(tr("The emissions over the data"))
        self.across, self.up = Choice(tr("Across")), Choice(tr("Up"))
        for choice in (self.across, self.up):
            choice.chosen.connect(lambda _: self.update())
        self.setLayout(column(row(None, self.across, self.up), None, margins=(0, 0, 12, 0)))
        self.handles: list[Handle] = []
        self._chart: Chart | None = None
        self._dots = np.zeros((2, 0))
        """The x and y of each observation that is drawn."""
        self._held: tuple[Handle, Chart, object] | None = None

    def scene_changed(self, before: Scene) -> None:
        emission = self.scene.document.model.emission
        names = {str(index): name for index, name in enumerate(emission.names if isinstance(emission, Numeric) else ())}
        self.across.offer(names, self.across.currentData() or "0")
        self.up.offer(
            names | {"": tr("histogram")}, "1" if self.up.count() != len(names) + 1 else self.up.currentData()
        )
        for choice in (self.across, self.up):
            choice.setVisible(len(names) > 1)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        document, trellis = shown(self.scene)
        emission, values, self.handles = document.model.emission, document.data[document.selected], []
        if not isinstance(emission, Numeric) or not document.model.names:
            return
        count = len(emission.features)
        across, up = min(int(self.across.currentData() or 0), count - 1), self.up.currentData()
        stride = _stride(document)
        shares = np.zeros((len(values[::stride]), len(document.model.names)))
        if trellis:
            done = np.arange(0, len(values), stride) * shares.shape[1] < trellis.done
            shares = trellis.over.heat.values[::stride] * (done | (trellis.under is not None))[:, None]
        box = box.adjusted(0, 8 * (count > 1), 0, 0)
        if up and int(up) != across and int(up) < count:
            self._scatter(painter, box, document, emission, (across, int(up)), values[::stride], shares)
        else:
            self._histogram(painter, box, document, emission, across, values[::stride, across], shares)
        assert self._chart
        step = trellis.focus[0] if trellis and trellis.focus else self.scene.selected_step
        if step is not None and step < len(values) and not np.isnan(value := values[step]).any():
            flat = not up or int(up) == across or int(up) >= count
            at = self._chart.point(value[across], self._chart.up[0] if flat else value[int(up)]) - QPointF(0, 6 * flat)
            painting.disc(painter, at, 7, None, painting.pen(colours().ink, 2))
        for handle in self.handles:
            colour, lit = state_colour(document.model.ids[handle.state]), handle.state == self.scene.pointer.node
            if handle.is_centre:
                painting.disc(painter, handle.at, 7 + lit, colour, painting.pen(colours().ink, 1.6))
                name = document.model.names[handle.state]
                painting.tag(
                    painter,
                    handle.at + QPointF(0, -19),
                    name[:24],
                    state_ink(document.model.ids[handle.state]),
                    14,
                    bold=True,
                    fill=faded(colours().card, 0.8),
                )
            else:
                painting.disc(painter, handle.at, 4.5 + lit, colours().card, painting.pen(colour, 2))

    def _span(self, document: HmmDocument, emission: Numeric, dimension: int) -> Span:
        """Around the data and every state."""
        seen = document.data.values[:: max(1, len(document.data.values) // MOST_COUNTED), dimension]
        centres, spreads = emission.centres[:, dimension], emission.deviations[:, dimension]
        reach = 0.0 if not np.isnan(seen).all() else 3.0
        points = np.concatenate([seen[~np.isnan(seen)], centres - reach * spreads, centres + reach * spreads])
        low, high = float(points.min()), float(points.max())
        pad = 0.14 * (high - low) or max(3 * float(spreads.max()), abs(low) * 1e-6, 1e-9)
        if emission.support.whole:
            return max(low - pad, emission.support.lowest - 0.5), high + max(pad, 1.0)
        return max(low - pad, emission.support.lowest), high + pad

    def _states(self, shares: Floats, document: HmmDocument) -> tuple[list[int], Floats]:
        """The states to draw, and the share of the data that each accounts for."""
        weights = (
            shares.mean(axis=0) if len(shares) and shares[-1].any() else np.full(shares.shape[1], 1 / shares.shape[1])
        )
        weights = document.model.start if document.model.transition is None else weights
        return sorted(np.argsort(-weights, kind="stable")[:MOST_OUTLINES].tolist()), weights

    def _points(self, painter: QPainter, x: Floats, y: Floats, shares: Floats, document: HmmDocument) -> None:
        """Coloured by responsibility, in a few shades so that each takes one call."""
        blend = shares @ state_channels(document.model) + (1 - shares.sum(axis=1, keepdims=True)) * painting.channels(
            colours().faint
        )
        codes = np.clip(blend, 0, 255).astype(np.int64) // 16 @ [256, 16, 1]
        seen = ~np.isnan(x + y)
        if self.live:
            self._dots = np.array([x, y])
        for code in np.unique(codes[seen]).tolist():
            chosen = seen & (codes == code)
            red, green, blue = np.clip(blend[chosen].mean(axis=0), 0, 255).astype(int).tolist()
            painter.setPen(painting.pen(QColor(red, green, blue, 215), 6 if len(x) < 400 else 3.5))
            painter.drawPoints(painting.polygon(x[chosen], y[chosen]))

    def _histogram(
        self,
        painter: QPainter,
        box: QRectF,
        document: HmmDocument,
        emission: Numeric,
        dimension: int,
        some: Floats,
        shares: Floats,
    ) -> None:
        theme, smooth = colours(), not emission.support.whole
        span = self._held[1].across if self._held else self._span(document, emission, dimension)
        seen = document.data[document.selected][:, dimension]
        seen = seen[:: max(1, len(seen) // MOST_COUNTED)]
        seen = seen[~np.isnan(seen)]
        width = (span[1] - span[0]) / min(70, max(12, 2.2 * math.sqrt(len(seen))))
        width = width if smooth else max(1, round(width))
        edges = (span[0] if smooth else math.floor(span[0] + 0.5) - 0.5) + width * np.arange(
            math.ceil((span[1] - span[0]) / width) + 2
        )
        bars = np.histogram(seen, edges)[0] / max(len(seen), 1) / width
        (states, weights), centres, spreads = (
            self._states(shares, document),
            emission.centres[:, dimension],
            emission.deviations[:, dimension],
        )
        peaks = {
            state: weights[state] * emission.density(state, dimension, centres[state : state + 1])[0]
            for state in states
        }
        top = (
            1.25 * (min(max(bars.max(), *peaks.values()), 2 * bars.max()) if bars.any() else max(peaks.values())) or 1.0
        )
        chart = self._chart = self._held[1] if self._held else Chart.inside(box, span, (0, top))
        chart.draw_axes(
            painter,
            emission.features[dimension],
            tr("density") if smooth else tr("probability"),
            whole_x=not smooth,
        )
        with painting.saved(painter):
            painter.setClipRect(chart.plot)
            for left, height in zip(edges.tolist(), bars.tolist(), strict=False):
                painter.fillRect(
                    QRectF(chart.point(left, height), chart.point(left + width, 0)).adjusted(0.5, 0, -0.5, 0),
                    tint(theme.faint, 0.28),
                )
            for state in states:
                near = centres[state] + spreads[state] * np.linspace(-4, 4, 81)
                x = np.unique(np.clip(np.concatenate([np.linspace(*span, 40), near]), *span))
                x = x if smooth else np.unique(np.maximum(x.round(), 0))
                y = np.minimum(weights[state] * emission.density(state, dimension, x), 2 * chart.up[1])
                colour = state_colour(document.model.ids[state])
                painter.setPen(painting.NO_PEN)
                painter.setBrush(faded(colour, 0.13))
                painter.drawPolygon(
                    painting.polygon(chart.x(np.concatenate([x[:1], x, x[-1:]])), chart.y(np.pad(y, 1)))
                )
                painter.setPen(painting.pen(colour, 2.2))
                painter.drawPolyline(painting.polygon(chart.x(x), chart.y(y)))
                if not smooth and span[1] - span[0] < 90:
                    painter.setPen(painting.pen(colour, 5))
                    painter.drawPoints(painting.polygon(chart.x(x), chart.y(y)))
            self._points(
                painter,
                chart.x(some),
                chart.y(np.zeros(len(some))) - 4 - np.arange(len(some)) * 7 % 11,
                shares,
                document,
            )
        for state in states:
            height = min(peaks[state], chart.up[1] * 0.9)
            move = partial(dragging.move_centre, state=state, dimensions=(dimension,))
            self.handles.append(Handle(state, chart.point(centres[state], height), True, move))
            if emission.has_spread:
                widen = partial(dragging.set_spread, state=state, dimension=dimension)
                for side in (-1, 1):
                    x = centres[state : state + 1] + side * spreads[state]
                    if x[0] > emission.support.lowest and peaks[state] > 0:
                        share = weights[state] * emission.density(state, dimension, x)[0] / peaks[state]
                        at = chart.point(x[0], min(height * share, chart.up[1] * 0.9))
                        self.handles.append(Handle(state, at, False, widen))

    def _scatter(
        self,
        painter: QPainter,
        box: QRectF,
        document: HmmDocument,
        emission: Numeric,
        pair: tuple[int, int],
        some: Floats,
        shares: Floats,
    ) -> None:
        spans = (self._span(document, emission, dimension) for dimension in pair)
        chart = self._chart = self._held[1] if self._held else Chart.inside(box, *spans)
        chart.draw_axes(painter, emission.features[pair[0]], emission.features[pair[1]])
        units = (
            chart.plot.width() / (chart.across[1] - chart.across[0]),
            chart.plot.height() / (chart.up[1] - chart.up[0]),
        )
        with painting.saved(painter):
            painter.setClipRect(chart.plot)
            self._points(painter, chart.x(some[:, pair[0]]), chart.y(some[:, pair[1]]), shares, document)
            for state in self._states(shares, document)[0]:
                centre, colour = emission.centres[state, list(pair)], state_colour(document.model.ids[state])
                axes = dragging.half_axes(emission, state, pair, units)
                for reach in (2, 1):
                    x, y = centre[:, None] + reach * axes @ _CIRCLE
                    painter.setPen(painting.pen(colour, 2.2 if reach == 2 else 1.0))
                    painter.setBrush(faded(colour, 0.07))
                    painter.drawPolygon(
                        painting.polygon(np.clip(chart.x(x), -1e5, 1e5), np.clip(chart.y(y), -1e5, 1e5))
                    )
                move = partial(dragging.move_centre, state=state, dimensions=pair)
                self.handles.append(Handle(state, chart.point(*centre), True, move))
                for axis in range(2 if emission.has_spread else 0):
                    turn = partial(dragging.set_axis, state=state, pair=pair, units=units, other=axes[:, 1 - axis])
                    at = chart.point(*(centre + 2 * axes[:, axis]))
                    self.handles.append(Handle(state, at, False, turn))
        self.handles = [replace(handle, at=_kept_inside(handle.at, chart.plot)) for handle in self.handles]

    def _handle_at(self, at: QPointF) -> Handle | None:
        near = [handle for handle in self.handles if QLineF(handle.at, at).length() < 12]
        return min(near, key=lambda handle: QLineF(handle.at, at).length(), default=None)

    def tooltip_at(self, point: QPointF) -> str:
        if handle := self._handle_at(point):
            return tr("Drag to move the mean.") if handle.is_centre else tr("Drag to change the spread.")
        document, distances = shown(self.scene)[0], np.hypot(self._dots[0] - point.x(), self._dots[1] - point.y())
        if not document.data.table or not (distances < DOT_REACH).any():
            return ""
        step = int(np.nanargmin(distances)) * _stride(document)
        return about_step(document, step) if step < len(document.data[document.selected]) else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (handle := self._handle_at(event.position())) and self._chart:
            self._held = (handle, self._chart, object())  # the axes hold still during a drag

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            handle, chart, gesture = self._held
            to = np.array(chart.values_at(event.position()))
            self.intents.attempt(Edit(tr("Drag an emission"), lambda document: handle.drag(document, to), gesture))
        else:
            under = self._handle_at(event.position())
            self.setCursor(Qt.CursorShape.OpenHandCursor if under else Qt.CursorShape.ArrowCursor)
            self.intents.point(Pointer(under.state if under else None))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.update()


def _kept_inside(at: QPointF, box: QRectF) -> QPointF:
    return QPointF(min(max(at.x(), box.left()), box.right()), min(max(at.y(), box.top()), box.bottom()))
