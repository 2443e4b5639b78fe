"""Arrays of numbers as pixels, and grids of small pictures."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ...engine.base.arrays import Bools, Floats
from ...engine.base.messages import number
from ..drawing import painting
from ..drawing.theme import colours, tint

LEGEND_HEIGHT = 18


def grey(amounts: Floats | Bools) -> np.ndarray:
    """From off to on."""
    return ramp(amounts, colours().ink, colours().well)


@cache
def _shades(full: int, empty: int) -> np.ndarray:
    return painting.shaded(np.linspace(0, 1, 64)[None], painting.channels(QColor(full)), QColor(empty))[0]


def ramp(amounts: Floats | Bools, full: QColor, empty: QColor) -> np.ndarray:
    return _shades(full.rgb(), empty.rgb()).take((amounts * 63 + 0.5).astype(np.intp), mode="clip")


def signed(values: Floats, scale: float) -> np.ndarray:
    """One colour for each sign. NaN, which stands for no link, is left blank."""
    theme = colours()
    below, above = (_shades(colour.rgb(), theme.well.rgb()) for colour in (theme.negative, theme.positive))
    palette = np.concatenate([below[:0:-1], above, np.array([theme.card.rgb()], np.uint32)])
    levels = (values * (63 / scale) + 63.5).clip(0, 126)
    return palette.take(np.where(np.isnan(levels), 127, levels).astype(np.intp))


def scale_of(*arrays: Floats) -> float:
    return max(float(np.abs(values).max(initial=0)) for values in arrays) or 1.0


def fitted(box: QRectF, shape: tuple[int, ...], most_pitch: float = math.inf) -> QRectF:
    """The largest centred box of square cells. Cells are whole pixels where they can be, so all are alike."""
    pitch = max(min(box.width() / shape[1], box.height() / shape[0], most_pitch), 1e-3)
    pitch = math.floor(pitch) if pitch >= 4 else pitch
    width, height = pitch * shape[1], pitch * shape[0]
    return QRectF(round(box.center().x() - width / 2), round(box.center().y() - height / 2), width, height)


def grid(box: QRectF, count: int, shape: tuple[int, ...], gap: float, above: float = 0.0) -> list[QRectF]:
    """Places for equal pictures, as large as they can be, with room `above` each."""

    def pitch(columns: int) -> float:
        rows = math.ceil(count / columns)
        across, down = (box.width() + gap) / columns - gap, (box.height() + gap) / rows - gap - above
        return min(across / shape[1], down / shape[0])

    if not count:
        return []
    # A full rectangle is worth slightly smaller pictures.
    columns = max(range(count, 0, -1), key=lambda columns: pitch(columns) * (0.86 if count % columns else 1.0))
    size = max(pitch(columns), 1e-3)
    width, height = (side * (math.floor(size) if size >= 4 else size) for side in shape[1::-1])
    left = box.center().x() - (columns * (width + gap) - gap) / 2
    top = box.center().y() - (math.ceil(count / columns) * (height + gap + above) - gap) / 2 + above
    return [
        QRectF(round(left + across * (width + gap)), round(top + down * (height + gap + above)), width, height)
        for down, across in (divmod(index, columns) for index in range(count))
    ]


def draw_stack(painter: QPainter, places: list[QRectF], stack: np.ndarray) -> None:
    """Pictures × height × width of pixels, each in its place."""
    count, height, width = stack.shape
    packed = np.ascontiguousarray(stack, np.uint32)
    image = QImage(packed.data, width, count * height, QImage.Format.Format_RGB32).copy()
    with painting.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for index, place in enumerate(places):
            painter.drawImage(place, image, QRectF(0, index * height, width, height))


def cell_at(area: QRectF, shape: tuple[int, ...], at: QPointF) -> tuple[int, int] | None:
    down = math.floor((at.y() - area.top()) / area.height() * shape[0])
    across = math.floor((at.x() - area.left()) / area.width() * shape[1])
    return (down, across) if 0 <= down < shape[0] and 0 <= across < shape[1] else None


def cell_box(area: QRectF, shape: tuple[int, ...], down: int, across: int) -> QRectF:
    width, height = area.width() / shape[1], area.height() / shape[0]
    return QRectF(area.left() + across * width, area.top() + down * height, width, height)


def outline(painter: QPainter, box: QRectF, colour: QColor, width: float = 2.0) -> None:
    painting.rounded(painter, box.adjusted(-1, -1, 1, 1), 2, None, painting.pen(colour, width))


def free_pixels(levels: Floats) -> np.ndarray:
    """Inferred values, in Q's colour, so that they stand apart from observed ones."""
    return ramp(levels, colours().good, tint(colours().good, 0.1))


def draw_legend(painter: QPainter, box: QRectF, scale: float) -> None:
    """The range of `signed`, centred in a box."""
    bar, muted = painting.around(box.center(), min(84.0, box.width() * 0.36), 8), colours().muted
    painting.pixels(painter, bar, signed(np.linspace(-1, 1, 63)[None], 1.0))
    side = (box.width() - bar.width()) / 2 - 4
    low, high = (
        QRectF(box.left(), box.top(), side, box.height()),
        QRectF(bar.right() + 4, box.top(), side, box.height()),
    )
    painting.write(painter, low, number(-scale, ".2g"), muted, 12, painting.RIGHT, smallest=9)
    painting.write(painter, high, number(scale, "+.2g"), muted, 12, painting.LEFT, smallest=9)
