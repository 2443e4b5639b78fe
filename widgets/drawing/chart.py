"""A pair of labelled axes for views that draw themselves."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from . import painting
from .theme import colours

Span = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    plot: QRectF
    across: Span
    up: Span

    @classmethod
    def inside(cls, box: QRectF, across: Span, up: Span) -> "Chart":
        """With room left for the labels."""
        gutter = max((painting.width_of(words, 12) for _, words in painting.ticks(*up, 5)), default=0.0) + 14
        plot = box.adjusted(max(gutter, 38), 22, -14, -34)
        return cls(QRectF(plot.topLeft(), plot.size().expandedTo(QSizeF(1, 1))), across, up)

    def x(self, value: Any) -> Any:
        return self.plot.left() + (value - self.across[0]) / (self.across[1] - self.across[0]) * self.plot.width()

    def y(self, value: Any) -> Any:
        return self.plot.bottom() - (value - self.up[0]) / (self.up[1] - self.up[0]) * self.plot.height()

    def point(self, x: float, y: float) -> QPointF:
        # Qt is slow to clip, and can fail on, coordinates that lie very far out.
        return QPointF(min(max(self.x(x), -1e5), 1e5), min(max(self.y(y), -1e5), 1e5))

    def values_at(self, at: QPointF) -> tuple[float, float]:
        return (
            self.across[0] + (at.x() - self.plot.left()) / self.plot.width() * (self.across[1] - self.across[0]),
            self.up[0] + (self.plot.bottom() - at.y()) / self.plot.height() * (self.up[1] - self.up[0]),
        )

    def draw_axes(
        self,
        painter: QPainter,
        x_name: str,
        y_name: str,
        *,
        whole_x: bool = False,
        x_marks: list[tuple[float, str]] | None = None,
        y_marks: list[tuple[float, str]] | None = None,
    ) -> None:
        theme, plot = colours(), self.plot
        for value, words in y_marks or painting.ticks(*self.up, max(2, plot.height() / 42)):
            painter.fillRect(QRectF(plot.left(), round(self.y(value)), plot.width(), 1), theme.well)
            painting.write(
                painter, QRectF(plot.left() - 106, self.y(value) - 8, 100, 16), words, theme.muted, 12, painting.RIGHT
            )
        for value, words in (
            painting.ticks(*self.across, plot.width() / 90, whole=whole_x) if x_marks is None else x_marks
        ):
            painting.write(
                painter, painting.around(QPointF(self.x(value), plot.bottom() + 11), 90, 16), words, theme.muted, 12
            )
        painter.fillRect(QRectF(plot.left(), round(plot.bottom()), plot.width(), 1), theme.line)
        painting.write(painter, QRectF(plot.left(), plot.bottom() + 17, plot.width(), 16), x_name, theme.muted, 13)
        painting.write(
            painter,
            QRectF(plot.left() - 30, plot.top() - 23, plot.width() / 2, 16),
            y_name,
            theme.muted,
            13,
            painting.LEFT,
        )
