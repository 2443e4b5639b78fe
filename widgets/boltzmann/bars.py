"""The exact posterior beside Q, as bars."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from ...engine.base.arrays import Floats
from ...engine.base.messages import from_log, number
from ...engine.boltzmann.explaining.pictures import Bars, Comparison
from ...engine.boltzmann.model.machine import FREE
from ...engine.catalogue import takes_q
from ...engine.runs.interventions import SetQ
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, tint
from . import images

HEAD = 40
LEAST_ROW, LEAST_COLUMN = 13, 130

Series = list[tuple[Floats, QColor, str]]


class Track(NamedTuple):
    label: str
    place: QRectF
    scale: float
    """The length of a bar of 1."""


def _probability(value: float) -> str:
    return number(value, ".3f") if value >= 0.0005 or value <= 0 else from_log(math.log(value), 1, compact=True)


def _draw_head(painter: QPainter, box: QRectF, bars: Bars, series: Series, note: str) -> None:
    theme, head = colours(), QRectF(box.left(), box.top(), box.width(), 22)
    painting.write(painter, head, text(bars.title), theme.ink, 15, painting.LEFT, bold=True)
    for _, colour, name in reversed(series):
        painting.write(painter, head, name, colour, 14, painting.RIGHT, bold=True)
        head.setRight(head.right() - painting.width_of(name, 14, bold=True) - 12)
    below = QRectF(box.left(), box.top() + 20, box.width(), 16)
    painting.write(painter, below, note, theme.muted, 12, painting.LEFT, smallest=10)


def _draw_row(painter: QPainter, place: QRectF, bars: Bars, series: Series, index: int, largest: float) -> Track:
    theme, numbered = colours(), place.height() / len(series) >= 11
    scale, thickness = (
        (place.width() - (44 if numbered else 4)) / largest,
        min(place.height() * 0.8 / len(series), 12.0),
    )
    for order, (values, colour, _) in enumerate(series):
        value, top = float(values[index]), place.center().y() + (order - len(series) / 2) * (thickness + numbered)
        bar = QRectF(place.left(), top + 1, max(value * scale, 1.0), thickness - 2)
        if numbered:
            painting.rounded(painter, bar, 1.5, colour)
        else:  # there are many thin bars, and rounding each is slow
            painter.fillRect(bar.toAlignedRect(), colour)
        end = bar.right()
        if values is bars.approximate and bars.errors is not None and not np.isnan(error := float(bars.errors[index])):
            low, end = (place.left() + scale * min(max(value + sign * error, 0), largest) for sign in (-1, 1))
            painter.fillRect(QRectF(low, bar.center().y() - 0.7, end - low, 1.4), theme.focus)
            for x in (low, end):
                painter.fillRect(QRectF(x - 0.7, bar.top(), 1.4, bar.height()), theme.focus)
        if numbered:
            words = _probability(value) if largest < 0.01 else number(value, ".3f")
            painting.write(painter, QRectF(end + 5, top, 42, thickness), words, colour, 12, painting.LEFT, smallest=10)
    return Track(bars.labels[index], place, scale)


def draw_bars(
    painter: QPainter,
    box: QRectF,
    bars: Bars,
    q_name: str,
    image: tuple[int, int] | None = None,
    *,
    whole: bool = False,
) -> list[Track]:
    theme, tracks = colours(), []
    offered = ((bars.exact, theme.ink, tr("exact")), (bars.approximate, theme.good, q_name))
    series = [(values, colour, name) for values, colour, name in offered if values is not None]
    room, count = box.height() - HEAD, len(bars.labels)
    pictured = bars.patterns is not None and image is not None
    most_rows = max(1, math.floor(room / (44 if pictured else LEAST_ROW)))
    columns = max(1, min(math.ceil(count / most_rows), math.floor(box.width() / LEAST_COLUMN)))
    shown = min(count, columns * most_rows)
    first = min(max(0, (bars.current or 0) - shown + 1), count - shown)
    notes = [
        tr("{n} shown", n=shown) if shown < count else "",
        text(bars.note),
        tr("a stripe for each unit that is on") if bars.patterns is not None and not pictured else "",
        tr("whiskers: 95% intervals") if bars.errors is not None else "",
    ]
    _draw_head(painter, box, bars, series, " · ".join(filter(None, notes)))
    if not shown or not series:
        return []
    rows, width = math.ceil(shown / columns), (box.width() + 8) / columns - 8
    pitch = min(room / rows, 64.0 if pictured else 46.0)
    size = 13 if pitch > 16 else 11
    gutter = min(max(painting.width_of(words, size) for words in bars.labels[first : first + shown]) + 14, width * 0.42)
    if bars.patterns is not None:
        gutter = pitch + 4 if pictured else width * 0.5
    largest = 1.0 if whole else max(float(values.max()) for values, _, _ in series)
    largest = (
        next(top for top in (0.01, 0.03, 0.1, 0.25, 0.6, 1.0, math.inf) if largest <= top + 1e-9)
        if largest > 0.003
        else largest or 1.0
    )
    for offset in range(shown):
        index, (across, down) = first + offset, divmod(offset, rows)
        place = QRectF(box.left() + across * (width + 8), box.top() + HEAD + down * pitch, width, pitch)
        if index == bars.current:
            painting.rounded(painter, place, 4, tint(theme.focus, 0.16))
        label = QRectF(place.left() + 4, place.top(), gutter - 8, pitch)
        if bars.patterns is None:
            painting.write(painter, label, bars.labels[index], theme.muted, size, painting.LEFT, smallest=9)
        elif image:
            pattern, area = (
                bars.patterns[index, : image[0] * image[1]],
                images.fitted(label.adjusted(0, 2, 0, -2), image),
            )
            painting.pixels(painter, area, images.grey(pattern).reshape(image))
            images.outline(painter, area, theme.line, 1)
        else:
            strip = painting.around(label.center() - QPointF(3, 0), label.width() - 6, min(pitch - 5, 14))
            painting.pixels(painter, strip, images.ramp(bars.patterns[index, None], theme.faint, theme.well))
            images.outline(painter, strip, theme.line, 1)
        tracks.append(_draw_row(painter, place.adjusted(gutter, 0, 0, 0), bars, series, index, largest))
    return tracks


class PosteriorView(Canvas):
    """Where Q can be moved by hand, a unit's bar can be dragged."""

    tracks: tuple[Track, ...] = ()
    _held: Track | None = None

    def _track_at(self, at: QPointF) -> Track | None:
        movable = self.tracks if takes_q(self.scene.document) else ()
        return next((track for track in movable if track.place.contains(at)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._track_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, names, shapes = event.position(), self.scene.document.model.names, Qt.CursorShape
        self.setCursor(shapes.SizeHorCursor if self._held or self._track_at(at) else shapes.ArrowCursor)
        if (held := self._held) and held.label in names:
            value = round(min(max((at.x() - held.place.left()) / held.scale, 0.0), 1.0), 2)
            self.intents.intervene(SetQ((names.index(held.label),), (value,)))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        frame = self.scene.frame
        comparison = frame and getattr(frame.picture, "comparison", frame.picture)
        if not frame or not isinstance(comparison, Comparison):
            return
        document = frame.document
        # An image tells configurations apart only if some of it is free.
        image = document.model.image if (document.data.values[document.selected] == FREE).any() else None
        groups = [bars for bars in (comparison.units, comparison.configurations) if bars]
        width = (box.width() + 14) / len(groups)
        for index, bars in enumerate(groups):
            place = QRectF(box.left() + 4 + index * width, box.top() + 4, width - 30, box.height() - 8)
            tracks = draw_bars(
                painter,
                place,
                bars,
                text(comparison.q_name),
                image,
                whole=bars is comparison.units and takes_q(document),
            )
            self.tracks = tuple(tracks) if bars is comparison.units and self.live else self.tracks
