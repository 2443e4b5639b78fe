"""What inference makes of an image, beside what it was given."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.boltzmann.explaining.pictures import Chains, Comparison
from ...engine.boltzmann.model.machine import FREE, ON
from ..common.verdict import draw_verdict
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours
from . import images

CAPTION = 36
MOST_CHAINS_BESIDE_DATA = 2


class RepairView(Canvas):
    def _panels(self) -> list[tuple[str, str, np.ndarray]]:
        assert self.scene.frame
        document, picture = self.scene.frame.document, self.scene.frame.picture
        comparison: Comparison = getattr(picture, "comparison", picture)
        clamps, count = document.data.values[document.selected], document.model.visible
        free, panels = clamps == FREE, []
        if not free.all():
            given = np.where(free, images.free_pixels(np.full(count, 0.15)), images.grey(clamps == ON))
            panels.append(
                (tr("Given"), tr("{n} units free", n=int(free.sum())) if free.any() else tr("all observed"), given)
            )
        if free.any():
            if isinstance(picture, Chains):
                for chain, on in enumerate(picture.states[: None if free.all() else MOST_CHAINS_BESIDE_DATA], 1):
                    panels.append((tr("Chain {n}", n=chain), tr("as it stands"), images.grey(on[:count])))
            if comparison.on is not None:
                title = tr("Average") if isinstance(picture, Chains) else text(comparison.q_name).capitalize()
                panels.append((title, tr("Q(on)"), images.grey(comparison.on[:count])))
            if comparison.exact_on is not None:
                panels.append((tr("Exact"), tr("p(on | v)"), images.grey(comparison.exact_on[:count])))
        if comparison.redrawn is not None:
            panels.append((tr("Redrawn"), tr("each from the rest"), images.grey(comparison.redrawn)))
        return panels

    def draw(self, painter: QPainter, box: QRectF) -> None:
        frame, theme = self.scene.frame, colours()
        if not frame or not frame.document.model.image or not isinstance(frame.picture, Chains | Comparison):
            return
        if isinstance(frame.picture, Chains):
            box = draw_verdict(painter, box, frame.picture.mixing.or_worse(frame.picture.worst))
        panels, shape = self._panels(), frame.document.model.image
        places = images.grid(box.adjusted(6, 2, -6, -4), len(panels), shape, 16, CAPTION)
        for (title, detail, pixels), place in zip(panels, places, strict=True):
            painting.pixels(painter, place, pixels.reshape(shape))
            images.outline(painter, place, theme.line, 1)
            words = QRectF(place.left() - 7, place.top() - CAPTION, place.width() + 14, 18)
            painting.write(painter, words, title, theme.ink, 14, bold=True, smallest=10)
            painting.write(painter, words.translated(0, 16), detail, theme.muted, 12, smallest=9)
