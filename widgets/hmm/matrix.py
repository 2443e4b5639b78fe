"""The transitions of a large model, as a heat map."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from ...engine.base.messages import number
from ...engine.model.document import Cell
from ..common.scene import Pointer
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, state_ink

GUTTER, TOP, BOTTOM = 52, 18, 20


class MatrixView(Canvas):
    follows_pointer = True
    _image: tuple[object, np.ndarray] | None = None

    def _square(self, box: QRectF) -> QRectF:
        side = min(box.width() - GUTTER - 6, box.height() - TOP - BOTTOM)
        return QRectF(box.left() + GUTTER + (box.width() - GUTTER - 6 - side) / 2, box.top() + TOP, side, side)

    def _pixels(self, side: float) -> np.ndarray:
        theme, moves = colours(), self.scene.document.model.moves
        group = math.ceil(len(moves) / max(side, 1))
        key = (self.scene.document.model, theme, group)
        if self._image is None or self._image[0] != key:
            starts = np.arange(0, len(moves), group)
            strongest = np.maximum.reduceat(np.maximum.reduceat(moves, starts), starts, axis=1)
            self._image = (
                key,
                painting.shaded(
                    np.sqrt(strongest / max(strongest.max(), 1e-300)), painting.channels(theme.ink), theme.well
                ),
            )
        return self._image[1]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, model, square = colours(), self.scene.document.model, self._square(box)
        pitch = square.width() / len(model.names)
        painting.pixels(painter, square, self._pixels(square.width()))
        for state in range(0, len(model.names), math.ceil(15 / pitch)):
            place = QRectF(square.left() - GUTTER, square.top() + (state + 0.5) * pitch - 8, GUTTER - 5, 16)
            painting.write(
                painter, place, model.names[state], state_ink(model.ids[state]), 12, painting.RIGHT, bold=True
            )
        painting.write(
            painter,
            QRectF(square.left(), box.top(), square.width(), TOP),
            tr("to, in the same order →"),
            theme.muted,
            12,
            painting.LEFT,
        )
        painting.write(
            painter,
            QRectF(square.left() - GUTTER, box.top(), GUTTER - 5, TOP - 4),
            tr("from"),
            theme.muted,
            12,
            painting.RIGHT,
        )
        for state in self.scene.selected_nodes:
            line = QRectF(square.left() - 1, square.top() + state * pitch, square.width() + 2, pitch)
            painting.rounded(painter, line, 2, None, painting.pen(theme.accent, 1.8))
        lit = self.scene.spotlight.cells if len(self.scene.spotlight.cells) < 40 else frozenset()
        for cell in lit | self.scene.pointer.cells:
            if cell.table == "transition" and cell.column < len(model.names):
                centre = square.topLeft() + QPointF(cell.column + 0.5, cell.row + 0.5) * pitch
                painting.rounded(
                    painter, painting.around(centre, pitch + 4, pitch + 4), 2, None, painting.pen(theme.accent, 1.8)
                )
        note = tr("Shade: square root of the transition probability")
        painting.write(
            painter, QRectF(box.left(), box.bottom() - BOTTOM, box.width(), BOTTOM), note, theme.muted, 13, smallest=10
        )

    def _cell_at(self, at: QPointF) -> Cell | None:
        square, count = self._square(self.box), len(self.scene.document.model.names)
        offset = (at - square.topLeft()) * count / square.width()
        return (
            Cell("transition", int(offset.y()), int(offset.x()))
            if min(offset.x(), offset.y()) >= 0 and max(offset.x(), offset.y()) < count
            else None
        )

    def tooltip_at(self, point: QPointF) -> str:
        model, cell = self.scene.document.model, self._cell_at(point)
        return f"{model.names[cell.row]} → {model.names[cell.column]}: {number(model.moves[cell[1:]])}" if cell else ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        self.intents.point(Pointer(cells=frozenset([cell] if cell else [])))
