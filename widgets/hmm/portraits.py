"""A fit as a strip: the likeliest state at each place in the data."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.base.arrays import Ints
from ...engine.runs.fit import Fit
from ..common.family_views import Portraits
from ..common.words import tr
from ..drawing import painting
from ..drawing.theme import state_colour, state_ink

MOST_NAMED = 12


class StatePortraits(Portraits):
    _order: slice | Ints = slice(None)

    def meaning(self, fit: Fit) -> str:
        return tr("likeliest state along the data")

    def draw_key(self, painter: QPainter, box: QRectF, fit: Fit) -> None:
        model = fit.document.model
        if len(model.names) > MOST_NAMED:
            return
        widths = np.array([painting.width_of(name, 13, bold=True) + 8 for name in model.names])
        widths *= min(1.0, box.width() / widths.sum())
        left = box.left()
        for name, node_id, width in zip(model.names, model.ids, widths.tolist(), strict=True):
            place = QRectF(left, box.top(), width - 2, box.height())
            painting.write(painter, place, name, state_ink(node_id), 13, painting.LEFT, bold=True, smallest=10)
            left += width

    def draw(self, painter: QPainter, box: QRectF, fit: Fit) -> None:
        if fit.activity is not None:
            palette = np.array([state_colour(node_id).rgb() for node_id in fit.document.model.ids], np.uint32)
            painting.pixels(painter, box, palette[fit.activity.argmax(axis=1)[self._order]][None])


class ComponentPortraits(StatePortraits):
    def prepare(self, fits: list[Fit]) -> None:
        """Items come in no order, so they are grouped as the first fits group them."""
        labels = [fit.activity.argmax(axis=1) for fit in fits[:MOST_NAMED] if fit.activity is not None]
        self._order = np.lexsort(labels[::-1]) if labels else slice(None)

    def meaning(self, fit: Fit) -> str:
        return tr("each item's component")
