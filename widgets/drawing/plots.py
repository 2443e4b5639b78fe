"""Lines and keys on a `Chart`."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ...engine.base.arrays import Floats
from ...engine.studies.contours import Region
from . import painting
from .chart import Chart, Span
from .theme import colours

MOST_SMOOTH_POINTS = 150


def span_of(values: Floats, margin: float = 0.06) -> Span:
    """A range that holds the finite values, with some air."""
    finite = values[np.isfinite(values)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)
    air = (high - low) * margin if high - low > 1e-9 * max(1.0, abs(high)) else max(0.5, abs(high) * 0.01)
    return low - air, high + air


def draw_line(painter: QPainter, chart: Chart, x: Floats, y: Floats, colour: QColor, *, dashed: bool = False) -> None:
    known = np.isfinite(y)
    if not known.any():
        return
    across, up = chart.x(x[known]), chart.y(y[known]).clip(-1e4, 1e4)
    with painting.saved(painter):
        painter.setClipRect(chart.plot.adjusted(-4, -4, 4, 4))
        if len(across) == 1:
            painting.disc(painter, QPointF(across[0], up[0]), 2.5, colour)
        # Qt draws long lines quickly only with a pen of one pixel.
        painter.setPen(painting.pen(colour, 2.0 if len(across) <= MOST_SMOOTH_POINTS else 1.0, dashed=dashed))
        painter.drawPolyline(painting.polygon(across, up))


def draw_region(painter: QPainter, chart: Chart, region: Region, fill: QColor, outline: QPen) -> None:
    path = QPainterPath()
    for ring in region:
        path.addPolygon(painting.polygon(chart.x(ring[:, 0]), chart.y(ring[:, 1])))
    painter.setPen(outline)
    painter.setBrush(fill)
    painter.drawPath(path)


def draw_key(painter: QPainter, chart: Chart, entries: list[tuple[str, QColor, bool]]) -> None:
    """Names, colours and whether the line is dashed, above the plot and from the right."""
    right, middle = chart.plot.right() + 6, chart.plot.top() - 15
    for words, colour, dashed in reversed(entries):
        width = min(painting.width_of(words, 13), chart.plot.width() / 3)
        painting.write(painter, QRectF(right - width, middle - 8, width, 16), words, colour, 13, painting.RIGHT)
        ends = (QPointF(right - width - reach, middle) for reach in (18, 5))
        painting.line(painter, next(ends), next(ends), painting.pen(colour, 2, dashed=dashed))
        right -= width + 28


def draw_absence(painter: QPainter, box: QRectF, words: str) -> None:
    painting.write_wrapped(painter, box.adjusted(16, 4, -16, -4), words, colours().muted, 14)
