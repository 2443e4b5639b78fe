"""The visible units as an image or a lattice, on which the selected row is painted."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QButtonGroup

from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import FREE, OFF, ON, BoltzmannDocument
from ...engine.model import terms
from ..common.controls import below, chip, column, label, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours
from . import images

TOOLS, FOOT = 30, 20
ERASED, FLIPPED = 0.4, 0.1
PIXELS_PER_BRUSH = 24


def _painted(units: list[int], value: int, document: BoltzmannDocument) -> BoltzmannDocument:
    values = document.data.values[document.selected].copy()
    values[units] = value
    return edits.set_row(document, values)


def _cleared(document: BoltzmannDocument) -> BoltzmannDocument:
    return edits.set_row(document, np.full(document.model.visible, FREE))


class PaintView(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.brushes = {
            ON: chip(tr("On"), tip=tr("Drag to clamp units on"), checkable=True),
            OFF: chip(tr("Off"), tip=tr("Drag to clamp units off"), checkable=True),
            FREE: chip(
                tr("Free"), tip=tr("Drag to leave units to inference. The right button does too."), checkable=True
            ),
        }
        group = QButtonGroup(self)
        for brush in self.brushes.values():
            group.addButton(brush)
        self.brushes[ON].setChecked(True)
        self.erase = chip(
            tr("Erase"), partial(self._corrupt, edits.erase, ERASED), tr("Free 40% of the observed units")
        )
        self.flip = chip(tr("Noise"), partial(self._corrupt, edits.flip, FLIPPED), tr("Flip 10% of the observed units"))
        self.clear = chip(tr("Clear"), lambda: intents.edit(Edit(tr("Clear the row"), _cleared)), tr("Free every unit"))
        tools = row(
            label(tr("Paint"), "muted"), *self.brushes.values(), None, self.erase, self.flip, self.clear, spacing=4
        )
        self.setLayout(column(tools, None, margins=(4, 2, 2, 0)))
        self._stroke: tuple[object, int, QPointF] | None = None

    def _corrupt(self, change: Callable[..., BoltzmannDocument], share: float) -> None:
        edit = Edit(tr("Corrupt the row"), partial(change, share=share, rng=np.random.default_rng()))
        self.intents.edit(edit, below(self.erase))

    @property
    def _shape(self) -> tuple[int, int]:
        return self.scene.document.model.image or (1, 1)

    def area(self, box: QRectF | None = None) -> QRectF:
        return images.fitted((box or self.box).adjusted(4, TOOLS + 2, -4, -FOOT - 2), self._shape)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, document, area, shape = colours(), self.scene.document, self.area(box), self._shape
        if not document.model.image:
            return
        clamps, spotlight = document.data.values[document.selected], self.scene.spotlight
        levels = np.zeros(len(clamps)) if spotlight.levels is None else spotlight.levels[: len(clamps)]
        free = clamps == FREE
        painting.pixels(
            painter, area, np.where(free, images.free_pixels(levels), images.grey(clamps == ON)).reshape(shape)
        )
        images.outline(painter, area, theme.line, 1)
        if not free.all() and (pitch := area.width() / shape[1]) >= 6:
            # A dot marks a free unit, so that colour is not the only sign.
            for marked, colour in ((free & (levels > 0.5), theme.card), (free & (levels <= 0.5), theme.good)):
                if not marked.any():
                    continue
                down, across = np.divmod(np.flatnonzero(marked), shape[1])
                painter.setPen(QPen(colour, max(2, pitch // 8)))
                painter.drawPoints(
                    painting.polygon(area.left() + (across + 0.5) * pitch, area.top() + (down + 0.5) * pitch)
                )
        if spotlight.focus is not None and spotlight.focus < len(clamps):
            images.outline(painter, images.cell_box(area, shape, *divmod(spotlight.focus, shape[1])), theme.focus)
        if free.all():
            note = tr("Every unit is free; a filled one is on. Drag to clamp some.")
        elif free.any():
            note = tr("{n} free units, in green, show what inference makes of them.", n=int(free.sum()))
        else:
            note = tr(
                "{row}. Free some units, and inference fills them in.",
                row=terms.opening_title(document.data, document.selected),
            )
        foot = QRectF(box.left(), box.bottom() - FOOT, box.width(), FOOT)
        painting.write(painter, foot, note, theme.muted, 13, smallest=10)

    def tooltip_at(self, point: QPointF) -> str:
        cell = images.cell_at(self.area(), self._shape, point)
        return self.scene.document.model.names[cell[0] * self._shape[1] + cell[1]] if cell else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chosen = next(value for value, brush in self.brushes.items() if brush.isChecked())
        self._stroke = object(), FREE if event.button() == Qt.MouseButton.RightButton else chosen, event.position()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke is None:
            return
        (gesture, value, last), now, area, shape = self._stroke, event.position(), self.area(), self._shape
        self._stroke = gesture, value, now
        touched, reach = np.zeros(shape, bool), min(shape) // PIXELS_PER_BRUSH
        # A quick stroke reports few points, so the line between them is filled in.
        for share in np.linspace(0, 1, 2 + round((now - last).manhattanLength() / 2)).tolist():
            if cell := images.cell_at(area, shape, last + (now - last) * share):
                touched[tuple(slice(max(0, at - reach), at + reach + 1) for at in cell)] = True
        document, units = self.scene.document, np.flatnonzero(touched)
        if (document.data.values[document.selected, units] != value).any():
            self.intents.edit(Edit(tr("Paint"), partial(_painted, units.tolist(), value), gesture))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke = None
