"""The data's statistics beside the model's own. Their difference is what learning follows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.base.arrays import Floats
from ...engine.base.messages import number
from ...engine.boltzmann.explaining.pictures import Training
from ..common.words import tr
from ..drawing import painting, plots
from ..drawing.canvas import Canvas
from ..drawing.theme import colours
from . import images, links
from .links import Matrix, Tiles

HEAD, GAP = 38, 14

Panel = tuple[str, str, Floats, Floats | None, float]
"""A title, a line under it, a number for each link and for each unit, and the range of the colours."""


class StatisticsView(Canvas):
    _arrangement: Tiles | Matrix | None = None

    def _panels(self) -> list[Panel]:
        frame = self.scene.frame
        if not frame or not isinstance(training := frame.picture, Training) or not training.data or not training.model:
            return []
        data, own, change = training.data, training.model, frame.document.model.weights - training.first_weights
        gap, unit_gap = data.pairs - own.pairs, data.units - own.units
        return [
            (tr("Data"), tr("⟨x x′⟩, with v clamped"), data.pairs, data.units, 1.0),
            (tr("Model"), tr("⟨x x′⟩, running free"), own.pairs, own.units, 1.0),
            (tr("Data − model"), tr("the latest gradient"), gap, unit_gap, images.scale_of(gap, unit_gap)),
            (tr("Weights"), tr("change since the start"), change, None, images.scale_of(change)),
        ]

    def _places(self, box: QRectF) -> list[QRectF]:
        width = (box.width() - 8 + GAP) / 4
        return [QRectF(box.left() + 4 + index * width, box.top(), width - GAP, box.height()) for index in range(4)]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, frame, panels = colours(), self.scene.frame, self._panels()
        if frame and not panels:
            plots.draw_absence(painter, box, tr("Take a step to see the statistics behind an update."))
        if not frame or not panels:
            return
        shown = self._arrangement = links.arrangement(frame.document.model, True, self._arrangement)
        for (title, detail, values, own, scale), place in zip(panels, self._places(box), strict=True):
            head = QRectF(place.left(), place.top(), place.width(), 20)
            painting.write(painter, head, title, theme.ink, 14, bold=True)
            painting.write(painter, head.translated(0, 17), detail, theme.muted, 12, smallest=10)
            arranged = shown.arranged(values, own)
            shown.draw(
                painter, place.adjusted(0, HEAD, 0, -images.LEGEND_HEIGHT - 4), arranged, images.signed(arranged, scale)
            )
            images.draw_legend(painter, place.adjusted(0, place.height() - images.LEGEND_HEIGHT - 2, 0, -2), scale)

    def tooltip_at(self, point: QPointF) -> str:
        frame, panels = self.scene.frame, self._panels()
        if not frame or not panels or not self._arrangement:
            return ""
        model = frame.document.model
        for place in self._places(self.box):
            pair = self._arrangement.pair_at(place.adjusted(0, HEAD, 0, -images.LEGEND_HEIGHT - 4), point)
            if pair and pair[0] == pair[1]:
                lines = [f"{title}: {number(own[pair[0]])}" for title, _, _, own, _ in panels if own is not None]
                return "\n".join([f"⟨{model.names[pair[0]]}⟩", *lines])
            if pair and (link := links.link_between(model, pair)) is not None:
                lines = [f"{title}: {number(values[link])}" for title, _, values, _, _ in panels]
                return "\n".join([f"{model.names[pair[0]]} – {model.names[pair[1]]}", *lines])
        return ""
