"""Small drawing helpers that views share."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ...engine.base.arrays import Floats
from ...engine.base.messages import number
from .theme import colours, font, zoom

_Align = Qt.AlignmentFlag
CENTRE = _Align.AlignCenter
LEFT = _Align.AlignLeft | _Align.AlignVCenter
RIGHT = _Align.AlignRight | _Align.AlignVCenter
TOP_LEFT = _Align.AlignLeft | _Align.AlignTop
_ONE_LINE = Qt.TextFlag.TextDontClip.value | Qt.TextFlag.TextSingleLine.value
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def on(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter for a widget's paint event, and the widget's box, both in units that grow with the zoom."""
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom(), zoom())
        yield painter, unzoomed(widget.rect())


def unzoomed(box: QRect) -> QRectF:
    return QRectF(box.x() / zoom(), box.y() / zoom(), box.width() / zoom(), box.height() / zoom())


def pen(colour: QColor, width: float = 1.0, *, dashed: bool = False) -> QPen:
    """Shared between callers, so never change it."""
    return _pen(colour.rgba(), width, dashed)


@lru_cache(2048)
def _pen(colour: int, width: float, dashed: bool) -> QPen:
    made = QPen(
        QColor.fromRgba(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    if dashed:
        made.setDashPattern([3.5 / width, 2 + 2 / width])
    return made


@lru_cache(64)
def _metrics(size: float, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold=bold))


@lru_cache(8192)
def width_of(words: str, size: float = 14, *, bold: bool = False) -> float:
    return _metrics(size, bold).horizontalAdvance(words)


def elided(words: str, size: float, width: float) -> str:
    """A name, without as much of its middle as it takes to fit."""
    return _metrics(size, False).elidedText(words, Qt.TextElideMode.ElideMiddle, width)


def write(
    painter: QPainter,
    box: QRectF,
    words: str,
    colour: QColor,
    size: float = 14,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    smallest: float | None = None,
) -> None:
    """One line. If it is too wide it shrinks, down to `smallest`, and is then cut short with an ellipsis."""
    width = width_of(words, size, bold=bold)
    if width > max(box.width(), 0):
        size = max(smallest or size, math.floor(size * box.width() / width))
        words = _metrics(size, bold).elidedText(words, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour)
    painter.drawText(box, align.value | _ONE_LINE, words)


def write_wrapped(
    painter: QPainter, box: QRectF, words: str, colour: QColor, size: float = 14, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """A paragraph, in smaller type if that is what it takes to fit."""
    flags = align | Qt.TextFlag.TextWordWrap
    while size > 10 and _metrics(size, False).boundingRect(box, flags, words).height() > box.height() + 2:
        size -= 1
    painter.setFont(font(size))
    painter.setPen(colour)
    painter.drawText(box, flags, words)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def rounded(painter: QPainter, box: QRectF, radius: float, fill: QColor | None, outline: QPen | None = None) -> None:
    painter.setPen(outline or NO_PEN)
    painter.setBrush(fill or NO_BRUSH)
    painter.drawRoundedRect(box, radius, radius)


def disc(painter: QPainter, centre: QPointF, radius: float, fill: QColor | None, outline: QPen | None = None) -> None:
    painter.setPen(outline or NO_PEN)
    painter.setBrush(fill or NO_BRUSH)
    painter.drawEllipse(centre, radius, radius)


def line(painter: QPainter, start: QPointF, end: QPointF, stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawLine(start, end)


def tag(
    painter: QPainter,
    centre: QPointF,
    words: str,
    colour: QColor,
    size: float = 13,
    *,
    bold: bool = False,
    fill: QColor | None = None,
    outline: QPen | None = None,
) -> None:
    """Words on a patch that hides what lies under them."""
    box = around(centre, width_of(words, size, bold=bold) + size * 0.7, size * 1.35)
    rounded(painter, box, size * 0.4, fill or colours().card, outline)
    write(painter, box, words, colour, size, bold=bold)


def arrow_head(painter: QPainter, tip: QPointF, origin: QPointF, size: float, colour: QColor) -> None:
    angle = math.atan2(tip.y() - origin.y(), tip.x() - origin.x())
    corners = [tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * size for turn in (-0.42, 0.42)]
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([tip, *corners]))


def polygon(x: Floats, y: Floats) -> QPolygonF:
    from pyqtgraph import functions  # slow to load, and not needed for the first paint

    if not len(x):
        return QPolygonF()
    made: QPolygonF = functions.create_qpolygonf(len(x))
    points = functions.ndarray_from_qpolygonf(made)
    points[:, 0], points[:, 1] = x, y
    return made


def channels(colour: QColor) -> np.ndarray:
    return np.array([colour.red(), colour.green(), colour.blue()], np.float32)


def shaded(amounts: Floats, full: np.ndarray, empty: QColor) -> np.ndarray:
    """Rows × columns of 32-bit pixels that run from `empty` to `full`: one colour's channels, or one for each row."""
    ramps = _ramps(np.asarray(full, np.float32).tobytes(), empty.rgb())
    return ramps.take((np.clip(amounts, 0, 1) * 63 + 0.5).astype(np.intp) + np.arange(0, len(ramps), 64)[:, None])


@lru_cache(64)
def _ramps(full: bytes, empty: int) -> np.ndarray:
    start, ends = channels(QColor(empty)), np.frombuffer(full, np.float32).reshape(-1, 1, 3)
    return packed(start + (ends - start) * np.linspace(0, 1, 64)[:, None]).ravel()


def packed(red_green_blue: np.ndarray) -> np.ndarray:
    """32-bit pixels from channels on the last axis."""
    red, green, blue = np.moveaxis(np.clip(red_green_blue + 0.5, 0, 255).astype(np.uint32), -1, 0)
    return 0xFF000000 | red << 16 | green << 8 | blue


def pixels(painter: QPainter, box: QRectF, values: np.ndarray) -> None:
    """Stretches rows × columns of 32-bit pixels over a box, with hard edges."""
    if values.size:
        rows = np.ascontiguousarray(values, np.uint32)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(box, QImage(rows.data, rows.shape[1], rows.shape[0], QImage.Format.Format_RGB32).copy())


def ticks(low: float, high: float, most: float, *, whole: bool = False) -> list[tuple[float, str]]:
    """Round values within a range, and their labels."""
    if not high > low:
        return []
    rough = max((high - low) / max(most, 1), 1.0 if whole else 0.0)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * (1 - 1e-9))
    values = [count * step for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    decimals, largest = max(0, -math.floor(math.log10(step) + 1e-9)), max(abs(low), abs(high))
    digits = max(1, math.ceil(math.log10(largest / step)) + 1)
    return [(value, number(value, f",.{decimals}f" if 1e-4 < largest < 1e10 else f".{digits}g")) for value in values]
