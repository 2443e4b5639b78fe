"""A fit as its hidden units' weights or, where those make no tiles, as how well each unit matches."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.base.arrays import Floats
from ...engine.runs.fit import Fit
from ..common.family_views import Portraits
from ..common.words import tr
from ..drawing import painting
from . import images, links


class UnitPortraits(Portraits):
    def __init__(self) -> None:
        self._tiles: dict[Fit, Floats] = {}

    def prepare(self, fits: list[Fit]) -> None:
        self._tiles = {fit: self._tiles[fit] for fit in fits if fit in self._tiles}

    def meaning(self, fit: Fit) -> str:
        tiled = links.has_tiles(fit.document.model)
        return tr("weights of matched units") if tiled else tr("each unit: dark if it matches")

    def draw(self, painter: QPainter, box: QRectF, fit: Fit) -> None:
        model = fit.document.model
        if not links.has_tiles(model):
            if fit.agreement is not None:
                painting.pixels(painter, box, images.grey(fit.agreement[None]))
            return
        if fit not in self._tiles:
            self._tiles[fit] = links.Tiles(model).arranged(model.weights)[: links.MOST_NAMED]
        stack = self._tiles[fit]
        width = min(box.height() * stack.shape[2] / stack.shape[1], box.width())
        if len(stack := stack[: max(1, int((box.width() + 2) // (width + 2)))]):
            places = [QRectF(box.left() + n * (width + 2), box.top(), width, box.height()) for n in range(len(stack))]
            images.draw_stack(painter, places, images.signed(stack, images.scale_of(np.nan_to_num(stack))))
