"""Regions drawn without their buttons, for files, films and the clipboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from ...engine.runs.frame import Frame
from ...engine.runs.subject import Memo
from ...engine.studies.study import studied
from ...engine.studies.viewing import Viewing
from ..common.scene import Intents, Scene
from ..drawing import painting
from ..drawing.theme import colours
from ..lessons.caption import HEIGHT, Caption, draw_caption
from .regions import GAP, Regions, arranged


@dataclass(frozen=True)
class Figure:
    regions: Regions
    viewing: Viewing
    size: QSizeF
    caption: Caption | None = None

    def draw(self, painter: QPainter) -> None:
        theme, box = colours(), QRectF(0, 0, self.size.width(), self.size.height())
        framed = self.caption is not None or len(self.viewing.regions) > 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(box, theme.window if framed else theme.card)
        if self.caption:
            painter.fillRect(QRectF(0, 0, box.width(), HEIGHT), theme.card)
            draw_caption(painter, QRectF(14, 0, box.width() - 28, HEIGHT), self.caption)
            box.setTop(HEIGHT)
        for region, place in arranged(self.viewing, box.adjusted(GAP, GAP, -GAP, -GAP) if framed else box).items():
            if framed:
                painting.rounded(painter, place, 7, theme.card, painting.pen(theme.line))
            self.regions.cards[region].draw(painter, place.adjusted(9, 6, -7, -8))


class Backstage:
    """Regions that are never on screen, to be given frames one after another."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.regions, self._memo = scene, Regions(Intents(), scene), Memo()

    def show(self, frame: Frame | None) -> None:
        viewing = self.scene.viewing
        for _ in range(2):  # the views that the first pass makes name their studies
            frame = frame and studied(frame, self.regions.studies(viewing), self._memo)
            scene = (
                replace(self.scene, document=frame.document, frame=frame, problems=frame.problems)
                if frame
                else self.scene
            )
            for card in self.regions.shown(viewing):
                card.show_scene(scene)
            if frame is None or all(study in frame.studies for study in self.regions.studies(viewing)):
                break


@contextmanager
def backstage(scene: Scene) -> Iterator[Backstage]:
    made = Backstage(scene)
    try:
        yield made
    finally:
        for card in made.regions.cards.values():
            card.deleteLater()
            QApplication.sendPostedEvents(card, QEvent.Type.DeferredDelete)
