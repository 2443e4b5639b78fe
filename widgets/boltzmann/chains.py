"""The chains' history as a raster, with the running frequencies beside the exact posterior."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.pictures import Chains
from ...engine.runs.evidence import round_up
from .. import painting
from ..canvas import Canvas
from ..scene import Scene
from ..theme import colours, tint
from ..words import text, tr
from .bars import draw_bars

GUTTER = 88
AXIS = 32


def chains_note(scene: Scene) -> str:
    picture = scene.frame.picture if scene.frame else None
    return " · ".join(filter(None, [text(picture.note), tr("filled: on")])) if isinstance(picture, Chains) else ""


class ChainsView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not self.scene.frame or not isinstance(chains := self.scene.frame.picture, Chains):
            return
        side = min(max(box.width() * 0.32, 220), 420)
        comparison = chains.comparison
        bars = QRectF(box.right() - side - 6, box.top() + 2, side, box.height() - 6)
        draw_bars(painter, bars, comparison.configurations or comparison.units, text(comparison.q_name))
        self._raster(
            painter,
            QRectF(box.left() + GUTTER, box.top() + 6, box.width() - side - GUTTER - 32, box.height() - AXIS - 6),
            chains,
        )

    def _raster(self, painter: QPainter, box: QRectF, chains: Chains) -> None:
        assert self.scene.frame
        theme, (count, sweeps, units) = colours(), chains.raster.shape
        names, focus = self.scene.frame.document.model.names, self.scene.frame.spotlight.focus
        span = sweeps if chains.first_sweep > 1 else min(round_up(max(sweeps, 20)), 400)
        gap = min(16.0, box.height() / count * 0.16)
        height, width = min((box.height() + gap) / count - gap, 30.0 * max(units, 2)), box.width() / span
        palette = np.array([tint(theme.faint, 0.3).rgb(), theme.ink.rgb(), theme.well.rgb()], np.uint32)
        for chain in range(count):
            band = QRectF(box.left(), box.top() + chain * (height + gap), box.width(), height)
            painter.fillRect(band, theme.well)
            painting.pixels(
                painter, QRectF(band.left(), band.top(), width * sweeps, height), palette[chains.raster[chain].T]
            )
            painting.write(
                painter,
                QRectF(band.left() - GUTTER + 4, band.top(), 52, height),
                tr("chain {n}", n=chain + 1),
                theme.muted,
                13,
                painting.LEFT,
            )
            pitch = height / max(units, 1)
            for position, unit in enumerate(chains.units.tolist() if pitch > 5 else []):
                top = band.top() + position * pitch
                painter.fillRect(QRectF(band.left(), round(top), band.width(), int(position > 0)), theme.card)
                if pitch >= 10:
                    painting.write(
                        painter,
                        QRectF(band.left() - 34, top, 30, pitch),
                        names[unit],
                        theme.muted,
                        min(12, round(pitch)),
                        painting.RIGHT,
                        smallest=9,
                    )
                if chain == 0 and unit == focus:
                    painting.rounded(
                        painter,
                        QRectF(band.left() + (sweeps - 1) * width, top, max(width, 3), pitch),
                        2,
                        None,
                        painting.pen(theme.focus, 2.2),
                    )
            for sweep in range(1, sweeps if width > 9 else 0):
                painter.fillRect(
                    QRectF(round(band.left() + sweep * width), band.top(), 1, height), theme.card
                ) if chain or sweep < sweeps - 1 else None
        bottom, first = box.top() + count * (height + gap) - gap, chains.first_sweep
        room = painting.width_of(f"{first + span:,}", 12) + 44
        for value, words in painting.ticks(first, first + span - 1, box.width() / room, whole=True):
            painting.write(
                painter,
                painting.around(QPointF(box.left() + (value - first + 0.5) * width, bottom + 10), room, 16),
                words,
                theme.muted,
                12,
            )
        painting.write(painter, QRectF(box.left(), bottom + 16, box.width(), 16), tr("sweeps"), theme.muted, 12)
