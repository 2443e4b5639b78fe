"""How the chains mix: their energies, and how long they remember."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.explaining.pictures import Chains
from ...engine.methods.mixing import Mixing
from ...engine.runs.evidence import round_up
from ..common.verdict import HEIGHT, draw_verdict
from ..common.words import text, tr
from ..drawing import painting, plots
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart
from ..drawing.theme import colours, faded, state_ink


class MixingView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.scene.frame or not isinstance(chains := self.scene.frame.picture, Chains):
            return
        box = draw_verdict(painter, box, chains.mixing.or_worse(chains.worst))
        split = box.width() * 0.56
        self._energies(painter, QRectF(box.left(), box.top(), split - 10, box.height()), chains)
        self._memory(painter, box.adjusted(split, 0, 0, 0), chains.mixing)

    def _energies(self, painter: QPainter, box: QRectF, chains: Chains) -> None:
        theme, first, sweeps = colours(), chains.first_sweep, chains.energies.shape[1]
        if not sweeps:
            plots.draw_absence(painter, box, tr("Each chain's energy is traced here, sweep by sweep."))
            return
        span = sweeps if first > 1 else min(round_up(max(sweeps, 20)), 400)
        chart = Chart.inside(box, (first - 1, first + span - 1), plots.span_of(chains.energies))
        chart.draw_axes(painter, tr("sweeps"), tr("energy"), whole_x=True)
        if chains.counted_from > first:
            right = min(chart.x(chains.counted_from - 1), chart.plot.right())
            uncounted = QRectF(chart.plot.topLeft(), QPointF(right, chart.plot.bottom()))
            painter.fillRect(uncounted, faded(theme.faint, 0.16))
            if uncounted.width() > 70:
                painting.write(
                    painter, uncounted.adjusted(5, 2, 0, 0), tr("not counted"), theme.muted, 12, painting.TOP_LEFT
                )
        for chain, energies in enumerate(chains.energies):
            plots.draw_line(painter, chart, first + np.arange(sweeps, dtype=float), energies, state_ink(chain))
        plots.draw_key(
            painter, chart, [(tr("chain {n}", n=n + 1), state_ink(n), False) for n in range(len(chains.energies))]
        )

    def _memory(self, painter: QPainter, box: QRectF, mixing: Mixing) -> None:
        theme = colours()
        known = [(name, values) for name, values in mixing.correlations if np.isfinite(values).all()]
        if mixing.lags is None or not known:
            why = tr("The autocorrelation needs more counted sweeps.")
            plots.draw_absence(
                painter, box, why if mixing.lags is None else tr("Nothing varies, so there is no autocorrelation.")
            )
            return
        lowest = min(0.0, *(float(values.min()) for _, values in known))
        chart = Chart.inside(box, (0, float(mixing.lags[-1])), (lowest - 0.04, 1.04))
        chart.draw_axes(painter, tr("lag, in sweeps"), tr("autocorrelation"), whole_x=True)
        key = []
        for (name, values), colour in zip(known, (theme.ink, theme.good), strict=False):
            plots.draw_line(painter, chart, mixing.lags, values, colour)
            key.append((text(name), colour, False))
        plots.draw_key(painter, chart, key)

    def tooltip_at(self, point: QPointF) -> str:
        if point.y() < HEIGHT:
            return tr(
                "R-hat compares the chains' halves with each other, and should be below 1.01.\n"
                "Effective samples are what the run is worth in independent ones, and should be 400 or more.\n"
                "Each is the worst over the traced units, the number of units on, and the energy."
            )
        if point.x() < self.box.width() * 0.56:
            return tr("Chains that have mixed wander over the same range of energies.")
        return tr(
            "How alike two states of a chain are, so many sweeps apart: for the energy, and the slowest other series."
        )
