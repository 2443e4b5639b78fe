"""The chains' history as a raster, with the running frequencies beside the exact posterior."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.explaining.pictures import Chains
from ...engine.runs.evidence import round_up
from ..common.scene import Scene
from ..common.verdict import draw_verdict
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, faded, tint
from .bars import draw_bars

GUTTER = 88
AXIS = 32


def chains_note(scene: Scene) -> str:
    picture = scene.frame.picture if scene.frame else None
    if not isinstance(picture, Chains):
        return ""
    pale = tr("pale: not counted") if picture.counted_from > picture.first_sweep else ""
    return " · ".join(filter(None, [text(picture.note), tr("filled: on"), pale]))


class ChainsView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.scene.frame or not isinstance(chains := self.scene.frame.picture, Chains):
            return
        side, comparison = min(max(box.width() * 0.32, 220), 420), chains.comparison
        bars = QRectF(box.right() - side - 6, box.top() + 2, side, box.height() - 6)
        draw_bars(painter, bars, comparison.configurations or comparison.units, text(comparison.q_name))
        rest = draw_verdict(painter, box.adjusted(0, 0, -side - 20, 0), chains.mixing.or_worse(chains.worst))
        self._raster(painter, rest.adjusted(GUTTER, 2, -12, -AXIS), chains)

    def _raster(self, painter: QPainter, box: QRectF, chains: Chains) -> None:
        theme, (count, sweeps, units), first = colours(), chains.raster.shape, chains.first_sweep
        span = sweeps if first > 1 else min(round_up(max(sweeps, 20)), 400)
        gap = min(16.0, box.height() / count * 0.16)
        height, width = min((box.height() + gap) / count - gap, 30.0 * max(units, 2)), box.width() / span
        for chain in range(count):
            self._band(
                painter,
                QRectF(box.left(), box.top() + chain * (height + gap), box.width(), height),
                chains,
                chain,
                width,
            )
        bottom, room = box.top() + count * (height + gap) - gap, painting.width_of(f"{first + span:,}", 12) + 44
        for value, words in painting.ticks(first, first + span - 1, box.width() / room, whole=True):
            centre = QPointF(box.left() + (value - first + 0.5) * width, bottom + 10)
            painting.write(painter, painting.around(centre, room, 16), words, theme.muted, 12)
        painting.write(painter, QRectF(box.left(), bottom + 16, box.width(), 16), tr("sweeps"), theme.muted, 12)

    def _band(self, painter: QPainter, band: QRectF, chains: Chains, chain: int, width: float) -> None:
        assert self.scene.frame
        theme, (_, sweeps, units), frame = colours(), chains.raster.shape, self.scene.frame
        palette = np.array([tint(theme.faint, 0.3).rgb(), theme.ink.rgb(), theme.well.rgb()], np.uint32)
        painter.fillRect(band, theme.well)
        painting.pixels(
            painter, QRectF(band.left(), band.top(), width * sweeps, band.height()), palette[chains.raster[chain].T]
        )
        uncounted = min(max(chains.counted_from - chains.first_sweep, 0), sweeps)
        painter.fillRect(QRectF(band.left(), band.top(), width * uncounted, band.height()), faded(theme.card, 0.55))
        name, stuck = QRectF(band.left() - GUTTER + 4, band.top(), 52, band.height()), chain in chains.mixing.stuck
        painting.write(
            painter,
            name,
            tr("chain {n}", n=chain + 1),
            theme.error if stuck else theme.muted,
            13,
            painting.LEFT,
            bold=stuck,
        )
        for sweep in range(1, sweeps if width > 9 else 0):
            painter.fillRect(QRectF(round(band.left() + sweep * width), band.top(), 1, band.height()), theme.card)
        pitch = band.height() / max(units, 1)
        for position, unit in enumerate(chains.units.tolist() if pitch > 5 else []):
            top = band.top() + position * pitch
            painter.fillRect(QRectF(band.left(), round(top), band.width(), int(position > 0)), theme.card)
            if pitch >= 9:
                beside, words = QRectF(band.left() - 34, top, 30, pitch), frame.document.model.names[unit]
                painting.write(
                    painter, beside, words, theme.muted, min(12, round(pitch) + 1), painting.RIGHT, smallest=9
                )
            if chain == 0 and unit == frame.spotlight.focus:
                latest = QRectF(band.left() + (sweeps - 1) * width, top, max(width, 3), pitch)
                painting.rounded(painter, latest, 2, None, painting.pen(theme.focus, 2.2))
