"""BIC and the held-out score against the number of states."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from ...engine.base.messages import say
from ...engine.catalogue import family_of
from ...engine.experiments.sweep import sweep
from ...engine.model.document import Document
from ...engine.model.experiments import Sweep
from ...engine.model.settings import Setting
from ...engine.runs.fit import Fit
from ..common.controls import label
from ..common.scene import Intents, Scene
from ..common.words import tr
from ..drawing import painting, plots
from ..drawing.chart import Chart
from ..drawing.theme import colours, tint
from .fit_table import Column, FitTable, best_held_out, evidence_column, held_out_column, score
from .fitting import Count, FitsCanvas, FittingView, Results

OVERLAP = 26
"""The upper chart has no labels under it."""
MOST_STATES, USUAL_SIZES = 200, 8
FEWEST = Setting(1, say("Fewest states"), say("Where the sweep begins."), bounds=(1, MOST_STATES))
MOST = Setting(USUAL_SIZES, say("Most states"), say("Where the sweep ends."), bounds=(1, MOST_STATES))


def _least_bic(fits: list[Fit]) -> Fit:
    return min(fits, key=lambda fit: fit.bic or 0.0)


def _part_of(document: Document) -> Sweep:
    part = family_of(document).sweep
    assert part, "the tab is offered only to families that have one"
    return part


class Scores(FitsCanvas):
    """One chart over the other."""

    def _charts(self, box: QRectF) -> list[tuple[Chart, np.ndarray, str, Fit | None]]:
        series: list[tuple[np.ndarray, str, Fit | None]] = [
            (np.array([fit.bic for fit in self.fits], float), tr("BIC: lower is better"), _least_bic(self.fits))
        ]
        if best := best_held_out(self.fits):
            series.append(
                (np.array([fit.held_out for fit in self.fits], float), tr("held out: higher is better"), best)
            )
        across, height = (self.fits[0].number - 0.4, self.fits[-1].number + 0.4), (box.height() - OVERLAP) / len(series)
        charts = [
            Chart.inside(
                QRectF(box.left(), box.top() + n * height, box.width(), height + OVERLAP),
                across,
                plots.span_of(y, 0.12),
            )
            for n, (y, _, _) in enumerate(series)
        ]
        left = max(chart.plot.left() for chart in charts)
        for chart in charts:
            chart.plot.setLeft(left)
        return [(chart, *each) for chart, each in zip(charts, series, strict=True)]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.chosen:
            return
        theme, sizes, charts = colours(), np.array([fit.number for fit in self.fits], float), self._charts(box)
        for chart, values, title, best in charts:
            band = painting.around(
                QPointF(chart.x(self.chosen.number), chart.plot.center().y()), 16, chart.plot.height()
            )
            painting.rounded(painter, band, 4, tint(theme.accent, 0.15))
            every = int(np.ceil((sizes[-1] - sizes[0] + 1) * 26 / chart.plot.width()))
            marks = [(float(size), str(size)) for size in range(self.fits[0].number, self.fits[-1].number + 1, every)]
            lowest = chart is charts[-1][0]
            chart.draw_axes(painter, tr("number of states") * lowest, title, x_marks=marks * lowest)
            plots.draw_line(painter, chart, sizes, values, theme.ink)
            for fit, value in zip(self.fits, values, strict=True):
                if np.isfinite(value):
                    painting.disc(painter, chart.point(fit.number, value), 3.2, theme.ink)
                if fit is best:
                    painting.disc(painter, chart.point(fit.number, value), 7, None, painting.pen(theme.good, 2.2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.fits:
            size = self._charts(self.box)[0][0].values_at(event.position())[0]
            self.choose(min(self.fits, key=lambda fit: abs(fit.number - size)))


class SweepView(FittingView):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene, tr("Sweeping the number of states"))
        self.fewest, self.most = Count(intents, FEWEST), Count(intents, MOST)
        about = tr("−2 log p(v) + parameters × log(observations)")
        bic = Column(
            tr("BIC"), lambda fit: score(fit.bic, fit, ",.1f"), about, lambda fit, fits: fit is _least_bic(fits)
        )
        columns = [Column(tr("States"), lambda fit: str(fit.number)), evidence_column(), bic, held_out_column()]
        controls = (label(tr("from"), "muted"), self.fewest, label(tr("to"), "muted"), self.most)
        self.arrange((*controls, label(tr("states"), "muted")), Scores(self), FitTable(self, columns))
        self.invitation.setText(
            tr(
                "More states always fit the training data better. Run learns a model of each size, and scores it by "
                "BIC and on data that it has not seen. Nothing changes until you adopt one."
            )
        )

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        most = min(max(USUAL_SIZES, len(document.model.names) + 2), MOST_STATES)
        self.most.suggest(most)
        self.fewest.suggest(max([most - USUAL_SIZES - 3, 1, _part_of(document).fewest(document)]))
        super().scene_changed(before)

    def plan(self, document: Document) -> tuple[int, Callable[..., list[Fit]]]:
        return self.most.value - self.fewest.value + 1, partial(sweep, document, self.fewest.value, self.most.value)

    def best(self, fits: list[Fit]) -> Fit:
        return _least_bic(fits)

    def adopting(self, fit: Fit) -> str:
        return tr("Adopt {n} states", n=fit.number) if fit.number > 1 else tr("Adopt 1 state")

    def conclusion(self, results: Results, fits: list[Fit]) -> str:
        by_bic, by_score = _least_bic(fits), best_held_out(fits)
        if by_score is None:
            parts = [tr("BIC chooses {n}.", n=by_bic.number)]
        elif by_score is by_bic:
            parts = [tr("BIC and the held-out score both choose {n}.", n=by_bic.number)]
        else:
            lead = (by_score.held_out or 0.0) - (by_bic.held_out or 0.0)
            words = tr("The held-out score prefers {n}, by {lead:.2g} an observation.", n=by_score.number, lead=lead)
            parts = [tr("BIC chooses {n}.", n=by_bic.number), words]
        if by_bic is fits[-1] and len(fits) == results.expected > 1:
            parts.append(tr("BIC may be lower still with more states."))
        elif by_bic is fits[0] and by_bic.number > 1 and len(fits) > 1:
            parts.append(tr("BIC may be lower still with fewer states."))
        if by_bic.degenerate:
            parts.append(tr("Grey fits have a collapsed variance, which flatters their BIC."))
        if held := _part_of(results.start).held_back(results.start):
            parts.append(tr("Held out: {part}, scored by separate fits to the rest.", part=held[1]))
        elif fits[0].held_out is None:
            parts.append(tr("There is too little data to hold any out."))
        return " ".join(parts)
