"""The observations, drawn over the trellis: chips, symbol frequencies, or a curve."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ....engine.base.messages import number
from ....engine.data.sequences import MISSING
from ....engine.emissions.base import Emission
from ....engine.emissions.numeric import Numeric
from ....engine.hmm.explaining.pictures import Trellis
from ....engine.hmm.model.hmm import HmmDocument
from ...common.words import tr
from ...drawing import painting
from ...drawing.theme import colours, faded, mix, state_colour, tint
from .grid import Grid

MOST_SAMPLES = 150_000
MOST_SHADES = 8
MOST_CURVES = 4
NARROWEST_CHIP = 15


def strip_height(document: HmmDocument, height: float) -> float:
    return height * 0.36 if isinstance(document.model.emission, Numeric) else 40.0


def draw_strip(painter: QPainter, grid: Grid, document: HmmDocument, trellis: Trellis | None) -> None:
    emission, values = document.model.emission, document.data[document.selected]
    margin = QRectF(grid.gutter.left(), grid.strip.top(), grid.gutter.width(), grid.strip.height())
    if isinstance(emission, Numeric):
        _curves(painter, grid, margin, document, emission, trellis)
    elif grid.column < NARROWEST_CHIP:
        _frequencies(painter, grid, margin, emission, values)
    else:
        theme = colours()
        painting.write(painter, margin, tr("observed"), theme.muted, 13, painting.LEFT, smallest=10)
        with painting.saved(painter):
            painter.setClipRect(grid.strip)
            for step in range(grid.begin, grid.stop):
                box, missing = grid.observation(step), values[step] == MISSING
                painting.rounded(painter, box, 5, theme.card, painting.pen(theme.line, 1.0, dashed=bool(missing)))
                words = emission.label(values[step])
                painting.write(
                    painter,
                    box.adjusted(1, 0, -1, 0),
                    words if grid.column > 30 else words[:1],
                    theme.muted if missing else theme.ink,
                    14,
                    smallest=10,
                )


def _symbol_shade(index: int, count: int) -> QColor:
    """Greys, since the colours belong to the states."""
    return mix(colours().line, colours().ink, index / max(count - 1, 1) * 0.85)


def _frequencies(painter: QPainter, grid: Grid, margin: QRectF, emission: Emission, values: np.ndarray) -> None:
    """How often each symbol occurs, stacked. What is missing stays blank."""
    count = min(len(emission.names), MOST_SHADES)
    shown = values[grid.begin : grid.stop : max(1, (grid.stop - grid.begin) // MOST_SAMPLES)]
    bins = min(len(shown), round(grid.strip.width() / 3))
    groups = np.where(shown == MISSING, count, shown.astype(np.int64) * count // len(emission.names))
    counts = np.bincount(
        np.arange(len(shown)) * bins // len(shown) * (count + 1) + groups, minlength=bins * (count + 1)
    )
    stacked = counts.reshape(bins, count + 1).cumsum(axis=1)
    heights = (np.arange(36) + 0.5)[:, None, None] / 36 * stacked[:, -1:]
    palette = np.array(
        [*(_symbol_shade(index, count).rgb() for index in range(count)), colours().card.rgb()], np.uint32
    )
    box = QRectF(
        QPointF(grid.edge(grid.begin), grid.strip.top() + 2), QPointF(grid.edge(grid.stop), grid.strip.bottom())
    )
    with painting.saved(painter):
        painter.setClipRect(grid.strip)
        painting.pixels(painter, box, palette[(heights > stacked).sum(axis=2)])
    if len(emission.names) > 6:
        painting.write(painter, margin, tr("symbols"), colours().muted, 13, painting.LEFT, smallest=10)
        return
    for index, symbol in enumerate(emission.names):
        wide = margin.width() / (1 if count <= 3 else 2)
        place = QRectF(
            margin.left() + index // (3 if count != 4 else 2) * wide,
            margin.top() + index % (3 if count != 4 else 2) * 13 + 2,
            wide,
            13,
        )
        painter.fillRect(QRectF(place.left(), place.top() + 3, 8, 8), _symbol_shade(index, count))
        painting.write(painter, place.adjusted(11, 0, 0, 0), symbol, colours().muted, 12, painting.LEFT)


def _curves(
    painter: QPainter, grid: Grid, margin: QRectF, document: HmmDocument, emission: Numeric, trellis: Trellis | None
) -> None:
    theme, values = colours(), document.data[document.selected]
    count = min(values.shape[1], MOST_CURVES, max(1, int(grid.strip.height() / 34)))
    begin, stop = max(grid.begin - 1, 0), min(grid.stop + 1, grid.steps)
    for dimension in range(count):
        height = grid.strip.height() / count
        box = QRectF(grid.strip.left(), grid.strip.top() + dimension * height, grid.strip.width(), height - 3)
        x, lows, highs = _extremes(grid, values[:, dimension], begin, stop)
        rough = values[:: max(1, len(values) // 5000), dimension]
        seen = np.concatenate([lows, highs, rough[~np.isnan(rough)]])
        low, high = (float(seen.min()), float(seen.max())) if len(seen) else (0.0, 1.0)
        pad = (high - low) * 0.08 or max(abs(low) * 1e-6, 0.5)
        scale = box.height() / (high - low + 2 * pad)
        top = high + pad + box.top() / scale
        side = QRectF(margin.left(), box.top(), margin.width(), box.height())
        painting.write(painter, side, emission.features[dimension], theme.muted, 13, painting.LEFT, smallest=10)
        if box.height() > 44:
            for value in (low, high):
                place = QRectF(side.left(), (top - value) * scale - 7, side.width(), 14)
                painting.write(
                    painter,
                    place,
                    number(value, ".5g" if abs(value) >= 1e3 else ".3g"),
                    theme.faint,
                    11,
                    painting.RIGHT,
                )
        with painting.saved(painter):
            painter.setClipRect(box)
            # Each state's mean is a line that is solid where the state is probable.
            if grid.states <= 16:
                _means(painter, grid, document, (top - emission.centres[:, dimension]) * scale, trellis)
            if stop - begin > box.width():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(painting.pen(faded(theme.muted, 0.75)))
                ends = zip(x.tolist(), ((top - lows) * scale).tolist(), ((top - highs) * scale).tolist(), strict=True)
                painter.drawLines([QLineF(at, bottom, at, peak) for at, bottom, peak in ends])
                continue
            curve = painting.polygon(x, (top - lows) * scale)
            if document.model.transition is not None:
                painter.setPen(painting.pen(theme.muted))
                painter.drawPolyline(curve)
            if grid.column > 4 or document.model.transition is None:
                painter.setPen(painting.pen(theme.ink, min(6.0, max(2.0, grid.column * 0.45))))
                painter.drawPoints(curve)


def _extremes(grid: Grid, column: np.ndarray, begin: int, stop: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each pixel or step that has an observation: its x, and the least and greatest value there."""
    starts = np.unique(
        np.linspace(begin, stop, min(stop - begin, round(grid.strip.width())), endpoint=False).astype(int)
    )
    lows, highs = (extreme.reduceat(column[begin:stop], starts - begin) for extreme in (np.fmin, np.fmax))
    seen = ~np.isnan(lows)
    return (grid.plot.left() + (starts + 0.5 - grid.window.first) * grid.column)[seen], lows[seen], highs[seen]


def _means(painter: QPainter, grid: Grid, document: HmmDocument, heights: np.ndarray, trellis: Trellis | None) -> None:
    left, right, card = grid.edge(grid.begin), grid.edge(grid.stop), colours().card
    finished = trellis is not None and trellis.done == grid.steps * grid.states
    shares = (
        trellis.over.heat.binned(grid.begin, grid.stop, round((right - left) / 2)) if trellis and finished else None
    )
    for state, node_id in enumerate(document.model.ids):
        y, colour = float(np.clip(heights[state], -1e4, 1e4)), state_colour(node_id)
        if shares is not None:
            band = painting.shaded(shares[None, :, state], painting.channels(colour), card)
            painting.pixels(painter, QRectF(left, y - 2, right - left, 4), band)
        painter.fillRect(QRectF(left, y - 0.5, right - left, 1), tint(colour, 0.7))
