"""Fits in rows: their scores, and a picture of their matched states or units."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from ...engine.base.messages import number, share
from ...engine.runs.fit import Fit
from ..catalogue import views_of
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours, px, tint
from ..inspector.problems import TITLES
from .fitting import FitsCanvas, FittingView

HEAD, LEAST_ROW, MOST_ROW, MARK = 40, 17, 30, 22
MOST_NAMED = 12


@dataclass(frozen=True)
class Column:
    title: str
    words: Callable[[Fit], str]
    about: str = ""
    lit: Callable[[Fit, list[Fit]], bool] = lambda *_: False
    """Whether a fit is the best by this column."""


def score(value: float | None, fit: Fit, specification: str) -> str:
    return "" if value is None else "≈ " * (fit.error is not None) + number(value, specification)


def best_held_out(fits: list[Fit]) -> Fit | None:
    scored = [fit for fit in fits if fit.held_out is not None and np.isfinite(fit.held_out)]
    return max(scored, key=lambda fit: fit.held_out or 0.0, default=None)


def evidence_column() -> Column:
    return Column(tr("log p(v)"), lambda fit: score(fit.log_evidence, fit, ",.1f"), tr("Summed over the training data"))


def held_out_column() -> Column:
    about = tr("log p(v) for each observation or row that was not learned from")
    return Column(
        tr("held out, each"),
        lambda fit: score(fit.held_out, fit, ".3f"),
        about,
        lambda fit, fits: fit is best_held_out(fits),
    )


class FitTable(FitsCanvas):
    def __init__(self, view: FittingView, columns: list[Column]) -> None:
        super().__init__(view)
        self._columns = columns
        self._portraits = views_of(self.scene.document).portraits()
        self.setAccessibleName(tr("The fits"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_fits(self, fits: list[Fit], chosen: Fit | None) -> None:
        self._portraits.prepare(fits)
        self.setMinimumHeight(px(HEAD + LEAST_ROW * len(fits)))
        super().show_fits(fits, chosen)

    def row_of(self, index: int, box: QRectF | None = None) -> QRectF:
        box = box or self.box
        height = min(MOST_ROW, (box.height() - HEAD) // max(len(self.fits), 1))
        return QRectF(box.left(), box.top() + HEAD + index * height, box.width(), height)

    def _spans(self, left: float) -> list[tuple[Column, float, float]]:
        """The columns that have anything in them, with their left edges and widths."""
        spans = []
        for column in self._columns:
            if widest := max((painting.width_of(column.words(fit), 13, bold=True) for fit in self.fits), default=0):
                spans.append((column, left, max(widest, painting.width_of(column.title, 13)) + 12))
                left += spans[-1][2]
        return spans

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.fits:
            return
        theme, spans = colours(), self._spans(box.left())
        left = spans[-1][1] + spans[-1][2] + MARK + 4
        for column, x, width in spans:
            place = QRectF(x, box.top() + HEAD - 20, width, 18)
            painting.write(painter, place, column.title, theme.muted, 13, painting.RIGHT)
        key, example = QRectF(left, box.top() + 2, box.right() - left - 5, 18), self.chosen or self.fits[0]
        self._portraits.draw_key(painter, key, example)
        words = self._portraits.meaning(example)
        painting.write(painter, key.translated(0, HEAD - 22), words, theme.muted, 13, painting.LEFT, smallest=11)
        for index, fit in enumerate(self.fits):
            line = self.row_of(index, box)
            if fit is self.chosen:
                painting.rounded(painter, line, 5, tint(theme.accent, 0.15))
            for column, x, width in spans:
                lit = column.lit(fit, self.fits)
                ink = theme.good if lit else theme.faint if fit.degenerate else theme.ink
                place = QRectF(x, line.top(), width, line.height())
                painting.write(painter, place, column.words(fit), ink, 13, painting.RIGHT, bold=lit)
            if fit.findings:
                centre = QPointF(left - MARK / 2 - 1, line.center().y())
                painting.disc(painter, centre, 7, theme.warning)
                painting.write(painter, painting.around(centre, 14, 14), "!", theme.card, 12, bold=True)
            if key.width() >= 8:
                self._portraits.draw(painter, QRectF(left, line.top() + 2, key.width(), line.height() - 4), fit)

    def _fit_at(self, at: QPointF) -> Fit | None:
        return next((fit for index, fit in enumerate(self.fits) if self.row_of(index).contains(at)), None)

    def tooltip_at(self, point: QPointF) -> str:
        if (fit := self._fit_at(point)) is None or fit.agreement is None:
            return next((column.about for column, x, width in self._spans(0) if x <= point.x() < x + width), "")
        names = fit.document.model.names[len(fit.document.model.names) - len(fit.agreement) :]
        lines = [tr("{n} steps of EM", n=int(fit.curve[-1, 0]))]
        lines += [text(TITLES[kind]) for kind in fit.findings if kind in TITLES]
        if fit.bic is None:
            lines += [
                tr("{name} is {likeness} like the best run's", name=names[node], likeness=share(fit.agreement[node]))
                for node in np.sort(np.argsort(fit.agreement)[: MOST_NAMED // 2])
            ]
        return "\n".join(lines)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if fit := self._fit_at(event.position()):
            self.choose(fit)
