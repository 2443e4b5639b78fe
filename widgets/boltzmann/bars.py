"""The exact posterior beside Q, as bars."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.pictures import Bars, Comparison
from ...engine.messages import number
from .. import painting
from ..canvas import Canvas
from ..theme import colours, tint
from ..words import text, tr

HEAD = 40
LEAST_ROW = 13


def draw_bars(painter: QPainter, box: QRectF, bars: Bars, q_name: str) -> None:
    theme = colours()
    series = [
        (values, colour, name)
        for values, colour, name in ((bars.exact, theme.ink, tr("exact")), (bars.approximate, theme.good, q_name))
        if values is not None
    ]
    head = QRectF(box.left(), box.top(), box.width(), 22)
    painting.write(painter, head, text(bars.title), theme.ink, 15, painting.LEFT, bold=True)
    for _, colour, name in reversed(series):
        painting.write(painter, head, name, colour, 14, painting.RIGHT, bold=True)
        head.setRight(head.right() - painting.width_of(name, 14, bold=True) - 12)
    room = box.height() - HEAD
    shown = min(len(bars.labels), max(1, math.floor(room / LEAST_ROW)))
    first = min(max(0, (bars.current or 0) - shown + 1), len(bars.labels) - shown)
    cut = tr("{n} of {count} shown", n=shown, count=len(bars.labels)) if shown < len(bars.labels) else ""
    note = " · ".join(words for words in (cut, text(bars.note)) if words)
    painting.write(
        painter, QRectF(box.left(), box.top() + 20, box.width(), 16), note, theme.muted, 12, painting.LEFT, smallest=10
    )
    if not shown or not series:
        return
    pitch, labels = min(room / shown, 46.0), bars.labels[first : first + shown]
    size = 13 if pitch > 16 else 11
    gutter = min(max(painting.width_of(words, size) for words in labels) + 14, box.width() * 0.42)
    numbered = pitch / len(series) >= 11
    length = box.width() - gutter - (42 if numbered else 4)
    largest = max(float(values.max()) for values, _, _ in series)
    scale = (
        length / next(top for top in (0.01, 0.03, 0.1, 0.25, 0.6, math.inf) if largest <= top)
        if largest <= 0.6
        else length
    )
    thickness = min(pitch * 0.8 / len(series), 12.0)
    for offset, words in enumerate(labels):
        place = QRectF(box.left(), box.top() + HEAD + offset * pitch, box.width(), pitch)
        if first + offset == bars.current:
            painting.rounded(painter, place, 4, tint(theme.focus, 0.16))
        painting.write(
            painter,
            QRectF(place.left() + 4, place.top(), gutter - 8, pitch),
            words,
            theme.muted,
            size,
            painting.LEFT,
            smallest=9,
        )
        for index, (values, colour, _) in enumerate(series):
            value, top = (
                float(values[first + offset]),
                place.center().y() + (index - len(series) / 2) * (thickness + numbered),
            )
            bar = QRectF(place.left() + gutter, top + 1, max(value * scale, 1.0), thickness - 2)
            painting.rounded(painter, bar, 1.5, colour)
            if numbered:
                painting.write(
                    painter,
                    QRectF(bar.right() + 5, top, 40, thickness),
                    number(value, ".3f"),
                    colour,
                    12,
                    painting.LEFT,
                )


class PosteriorView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        picture = self.scene.frame.picture if self.scene.frame else None
        comparison = getattr(picture, "comparison", picture)
        if not isinstance(comparison, Comparison):
            return
        groups = [bars for bars in (comparison.units, comparison.configurations) if bars]
        width = (box.width() + 14) / len(groups)
        for index, bars in enumerate(groups):
            draw_bars(
                painter,
                QRectF(box.left() + 4 + index * width, box.top() + 4, width - 30, box.height() - 8),
                bars,
                text(comparison.q_name),
            )
