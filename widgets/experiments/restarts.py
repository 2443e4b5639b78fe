"""EM from many random starts, overlaid."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from ...engine.catalogue import family_of
from ...engine.experiments import restarts
from ...engine.experiments.fits import restarts_of
from ...engine.model.document import Document
from ...engine.runs.evidence import round_up
from ...engine.runs.fit import Fit
from ..common.controls import chip, label
from ..common.scene import Intents, Scene
from ..common.words import tr
from ..drawing import painting, plots
from ..drawing.chart import Chart
from ..drawing.theme import colours, tint
from .fit_table import Column, FitTable, evidence_column, held_out_column
from .fitting import Count, FitsCanvas, FittingView, Results


def _name(fit: Fit) -> str:
    return str(fit.number) if fit.number else tr("yours")


def _agreement(fit: Fit) -> str:
    return tr("{n}%", n=round(100 * fit.agreement.mean())) if fit.agreement is not None and fit.agreement.size else ""


class Curves(FitsCanvas):
    def chart(self, box: QRectF) -> Chart:
        ends = np.array([fit.curve[-1] for fit in self.fits])
        # The first steps are far below the rest, and would flatten the differences that matter.
        early = np.median([np.interp(fit.curve[-1, 0] / 8, *fit.curve.T) for fit in self.fits])
        low = max(early, ends[:, 1].min() - max(2 * np.ptp(ends[:, 1]), 5.0))
        across = (0, round_up(max(ends[:, 0].max(), 5), (1, 1.5, 2, 3, 4, 5, 7, 10)))
        return Chart.inside(box, across, plots.span_of(np.append(ends[:, 1], low), 0.1))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.chosen:
            return
        theme, chart, estimated = colours(), self.chart(box), self.chosen.error is not None
        chart.draw_axes(
            painter, tr("steps of EM"), tr("estimated log p(v)") if estimated else tr("log p(v)"), whole_x=True
        )
        for fit in sorted(self.fits, key=lambda fit: (fit is self.chosen, not fit.number)):
            colour = theme.accent if fit is self.chosen else tint(theme.faint, 0.6) if fit.number else theme.ink
            end = chart.point(*fit.curve[-1])
            plots.draw_line(painter, chart, fit.curve[:, 0], fit.curve[:, 1], colour, dashed=estimated)
            if not fit.number:  # a model that had converged already is only a dot
                painting.line(painter, end, QPointF(chart.plot.right(), end.y()), painting.pen(colour, 1))
            painting.disc(painter, end, 3.4, colour)
            if fit.error:
                low, high = (np.clip(fit.log_evidence + side * fit.error, *chart.up) for side in (-1, 1))
                ends = chart.point(fit.curve[-1, 0], low), chart.point(fit.curve[-1, 0], high)
                painting.line(painter, *ends, painting.pen(colour, 1.4))
        key = [(tr("run {n}", n=self.chosen.number) if self.chosen.number else tr("yours"), theme.accent, estimated)]
        has_own = self.chosen.number and any(not fit.number for fit in self.fits)
        plots.draw_key(painter, chart, key + [(tr("yours"), theme.ink, estimated)] * bool(has_own))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.fits:
            chart, at = self.chart(self.box), event.position()
            step = chart.values_at(at)[0]

            def distance(fit: Fit) -> float:
                nearest = float(np.clip(step, 0, fit.curve[-1, 0]))
                return (chart.point(nearest, np.interp(nearest, *fit.curve.T)) - at).manhattanLength()

            self.choose(min(self.fits, key=distance))


class RestartsView(FittingView):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene, tr("Random restarts"))
        self.count = Count(intents, restarts.COUNT)
        self._arrows_chosen = False
        tip = tr("Leave out the arrows that the model lacks. Otherwise each start is fully connected.")
        self.same_arrows = chip(tr("Same arrows"), self._choose_arrows, tip, checkable=True)
        match = tr("How alike its states or units are to the best run's, on average, once they are matched up")
        columns = [
            Column(tr("run"), _name),
            evidence_column(),
            held_out_column(),
            Column(tr("match"), _agreement, match),
        ]
        controls = (self.count, label(tr("random starts"), "muted"), self.same_arrows)
        self.arrange(controls, Curves(self), FitTable(self, columns))
        self.invitation.setText(
            tr(
                "EM climbs to the nearest peak, which may not be the highest. Run learns from your model and from "
                "random starts, with EM's settings, and lines up what they find. Nothing changes until you adopt one."
            )
        )

    def _choose_arrows(self) -> None:
        self._arrows_chosen = True

    def scene_changed(self, before: Scene) -> None:
        self.same_arrows.setVisible(restarts_of(self.scene.document).lacks_arrows(self.scene.document.model))
        if not self._arrows_chosen:
            self.same_arrows.setChecked(restarts_of(self.scene.document).arrows_look_chosen(self.scene.document.model))
        super().scene_changed(before)

    def plan(self, document: Document) -> tuple[int, Callable[..., list[Fit]]]:
        count, arrows = self.count.value, self.same_arrows.isChecked()
        return count + 1, partial(restarts.restarts, document, count, same_arrows=arrows)

    def best(self, fits: list[Fit]) -> Fit:
        return fits[0]

    def adopting(self, fit: Fit) -> str:
        return tr("Adopt run {n}", n=fit.number) if fit.number else tr("Adopt your run")

    def conclusion(self, results: Results, fits: list[Fit]) -> str:
        best, own = fits[0], next((fit for fit in fits if not fit.number), None)
        tied = sum(restarts.ties_with(fit, best) for fit in fits)
        parts = [tr("{n} of {count} runs reached the best score.", n=tied, count=len(fits))]
        if own and restarts.ties_with(own, best):
            parts.append(tr("Yours is among them.") if tied > 1 else tr("It is yours."))
        elif own and not own.degenerate:
            gap, about = best.log_evidence - own.log_evidence, "≈ " * (best.error is not None)
            parts.append(tr("Yours ends {about}{gap:,.1f} lower.", about=about, gap=gap))
        if any(fit.degenerate for fit in fits):
            parts.append(tr("Runs with a collapsed variance are grey and come last, whatever they score."))
        elif tied == 1 and len(fits) > 4 and family_of(best.document).sweep:
            parts.append(tr("When runs disagree this much, there may be too many states."))
        return " ".join(parts)
