"""The base of views that draw the answer to a study."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from ...engine.base.messages import Message
from ...engine.studies.study import Study
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.plots import draw_absence
from ..drawing.theme import px

A = TypeVar("A")


class StudyView(Canvas, Generic[A]):
    """While a slow answer is on its way, the last one stays up, faded."""

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._last: tuple[Any, Scene] = (None, scene)

    def study(self) -> Study:
        raise NotImplementedError

    def draw_answer(self, painter: QPainter, box: QRectF, answer: A, scene: Scene) -> None:
        """`scene` is the one that the answer came with."""
        raise NotImplementedError

    def studies(self) -> tuple[Study, ...]:
        return (self.study(),)

    @property
    def answer(self) -> A | None:
        return None if isinstance(self._last[0], Message) else self._last[0]

    @property
    def is_fresh(self) -> bool:
        return self.scene.frame is not None and self.study() in self.scene.frame.studies

    def scene_changed(self, before: Scene) -> None:
        if self.scene.frame is None:
            self._last = (None, self.scene)
        elif self.is_fresh:
            self._last = (self.scene.frame.studies[self.study()], self.scene)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        answer, scene = self._last
        if isinstance(answer, Message):
            draw_absence(painter, box, text(answer))
        elif answer is not None:
            with painting.saved(painter):
                painter.setOpacity(1.0 if self.is_fresh else 0.35)
                self.draw_answer(painter, box, answer, scene)
        elif self.scene.frame:
            draw_absence(painter, box, tr("Working it out… At speed, pause to see it."))


class ScrolledStudyView(StudyView[A]):
    """For an answer with more lines than fit."""

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.bar.valueChanged.connect(lambda _: self.update())

    def table(self, box: QRectF) -> QRectF:
        """Where the lines go."""
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    pitch = 21

    def lines_in(self, box: QRectF) -> range:
        room = max(1, int(self.table(box).height() / self.pitch))
        first = max(0, min(self.bar.value(), self.count() - room))
        return range(first, min(self.count(), first + room))

    def _place_bar(self) -> None:
        table, shown = self.table(self.box), len(self.lines_in(self.box))
        self.bar.setGeometry(px(table.right() + 1), px(table.top()), px(9), px(table.height()))
        self.bar.setRange(0, self.count() - shown)
        self.bar.setPageStep(max(1, shown))
        self.bar.setVisible(self.count() > shown)

    def scene_changed(self, before: Scene) -> None:
        super().scene_changed(before)
        self._place_bar()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.bar.event(event)
