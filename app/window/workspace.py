"""The window's content: the transport, a lesson's caption, and the regions that are shown."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from ...widgets.common.controls import column
from ...widgets.drawing import painting
from ...widgets.drawing.theme import px
from ...widgets.lessons.caption import CaptionBar
from ...widgets.panels.regions import GAP, LEFT, RIGHT, Regions, arranged
from ...widgets.panels.tabbed import TabbedCard
from ...widgets.panels.transport import Transport
from ..documents.lesson_session import LessonSession
from .controller import Controller

_Orientation = Qt.Orientation


def _split(orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=px(GAP))
    for part in parts:
        splitter.addWidget(part)
    return splitter


class Workspace(QWidget):
    def __init__(self, controller: Controller, lesson_session: LessonSession, *, presenting: bool) -> None:
        super().__init__()
        self._controller, self._lesson_session, self._presenting = controller, lesson_session, presenting
        self.transport, self.captions = Transport(controller, presenting=presenting), CaptionBar()
        self.regions, self.area = Regions(controller, controller.scene), QWidget()
        self._sides = {
            side: _split(_Orientation.Vertical, *(self.regions.cards[name] for name in side)) for side in (LEFT, RIGHT)
        }
        self._both = _split(_Orientation.Horizontal, *self._sides.values())
        self.area.setLayout(column(self._both, margins=(GAP, GAP, GAP, GAP * presenting)))
        parts = (self.captions, self.area, self.transport) if presenting else (self.transport, self.captions, self.area)
        layout = column(*parts, spacing=0)
        layout.setStretchFactor(self.area, 1)
        self.setLayout(layout)
        self._arranged_for: object = None
        self._waiting: list[TabbedCard] = []
        self._turns = QTimer(self, singleShot=True, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._turns.timeout.connect(self._show_next_region)
        captions = self.captions
        captions.earlier.clicked.connect(partial(lesson_session.advance, -1))
        captions.later.clicked.connect(partial(lesson_session.advance, 1))
        captions.reset.clicked.connect(lesson_session.reset)
        captions.leave.clicked.connect(lesson_session.close)
        for button in (captions.edit, captions.leave):
            button.setHidden(presenting)
        lesson_session.changed.connect(self._show_caption)
        self._show_caption()

    def _show_caption(self) -> None:
        lesson_session = self._lesson_session
        self.captions.setVisible(lesson_session.caption is not None)
        if lesson_session.lesson and lesson_session.caption:
            self.captions.show_caption(lesson_session.caption, lesson_session.index, len(lesson_session.lesson.scenes))

    def show_scene(self, *, in_turns: bool = False) -> None:
        """At speed, the regions take turns to draw, so that no one turn of the event loop is long."""
        controller, scene = self._controller, self._controller.scene
        self.transport.show_scene(scene, controller.playback.progress(can_keep=controller.can_keep))
        self._waiting += [card for card in self.regions.shown(scene.viewing) if card not in self._waiting]
        while self._waiting and not (in_turns and scene.viewing.hidden == self._arranged_for):
            self._waiting.pop(0).show_scene(controller.scene)
        if scene.viewing.hidden != self._arranged_for:
            self._arrange()
        if self._waiting and not self._turns.isActive():
            self._turns.start()
        self._ask_for_studies()

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def _show_next_region(self) -> None:
        if self._waiting:
            with self._controller.playback.worker.giving_way():
                self._waiting.pop(0).show_scene(self._controller.scene)
            QApplication.sendPostedEvents(self.window(), QEvent.Type.UpdateRequest)  # or Qt would paint several at once
            self._ask_for_studies()
            self._turns.start()

    def _ask_for_studies(self) -> None:
        self._controller.playback.study(self.regions.studies(self._controller.scene.viewing))

    def _arrange(self) -> None:
        viewing = self._controller.scene.viewing
        self._arranged_for, room = viewing.hidden, painting.unzoomed(self.rect()).adjusted(0, 0, 0, -130)
        places = arranged(viewing, room)
        for name in places:
            self.regions.cards[name].show()
        for name, card in self.regions.cards.items():
            if name not in places and card.isAncestorOf(self.focusWidget()):
                self.regions.cards[viewing.regions[0]].view.setFocus()  # or it would fall to some button
            card.setVisible(name in places)
        widths = []
        for side, splitter in self._sides.items():
            first, second = (places.get(name, QRectF()) for name in side)
            across = not first.isNull() and second.left() > first.left()
            splitter.setVisible(not first.united(second).isNull())
            splitter.setOrientation(_Orientation.Horizontal if across else _Orientation.Vertical)
            splitter.setSizes([round(20 * (each.width() if across else each.height())) for each in (first, second)])
            widths.append(round(20 * first.united(second).width()))
        self._both.setSizes(widths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._presenting or not event.oldSize().isValid():  # otherwise the splitters stay where the user put them
            self._arrange()
