"""The base of views that draw themselves."""

from PySide6.QtCore import QEasingCurve, QEvent, QPoint, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ...engine.studies.study import Study
from ..common.scene import Intents, Pointer, Scene
from ..common.words import as_tooltip
from . import painting
from .theme import zoom

EASING_MS = 220
_CROSSINGS = QEvent.Type.Enter, QEvent.Type.Leave


class View(QWidget):
    """Shows a scene, and sends what the user does to `intents`."""

    scene: Scene

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__()
        self.intents, self.scene = intents, scene

    def show_scene(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        self.scene_changed(before)

    def scene_changed(self, before: Scene) -> None: ...

    def export(self, painter: QPainter, box: QRectF) -> None:
        """Draws for a figure, in any box and with no controls."""
        raise NotImplementedError

    def studies(self) -> tuple[Study, ...]:
        """What it needs worked out with each frame, while it is on screen."""
        return ()


class Canvas(View):
    """A view that is all in `draw`, which takes any painter and needs neither a window nor a worker."""

    live = True
    """False while it draws for a figure, which has no use for hints about the mouse."""
    eases = False
    follows_pointer = False
    shows_only_frame = False
    """Whether, given a frame, nothing else in the scene changes how it looks."""

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setMouseTracking(True)
        self.earlier = scene
        """The scene that a single step eases away from."""
        self.ease = 1.0
        self._easing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=EASING_MS)
        self._easing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._easing.valueChanged.connect(self._eased)

    @property
    def box(self) -> QRectF:
        """In the units of `draw` and of mouse events, which grow with the zoom."""
        return painting.unzoomed(self.rect())

    @property
    def hinting(self) -> bool:
        """Whether to say what the mouse can do. An audience has none."""
        return self.live and (self.underMouse() or not self.window().isFullScreen())

    def to_screen(self, at: QPointF) -> QPoint:
        return self.mapToGlobal((at * zoom()).toPoint())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def export(self, painter: QPainter, box: QRectF) -> None:
        self.live, self.ease = False, 1.0
        try:
            with painting.saved(painter):
                painter.translate(box.topLeft())
                self.draw(painter, QRectF(QPointF(), box.size()))
        finally:
            self.live = True

    def tooltip_at(self, point: QPointF) -> str:
        return ""

    def show_scene(self, scene: Scene) -> None:
        before = self.scene
        super().show_scene(scene)
        if scene.frame is not before.frame:
            hurried = self.ease < 0.9
            self._easing.stop()
            stepped = scene.frame and before.frame and scene.frame.cursor == before.frame.cursor + 1
            self.earlier, self.ease = before if stepped else scene, 1.0  # an old run can hold gigabytes
            if self.eases and stepped and not hurried and self.isVisible() and self.looks_different(before):
                self.ease = 0.0
                self._easing.start()
        if self.looks_different(before):
            self.update()

    def looks_different(self, before: Scene) -> bool:
        scene = self.scene
        if scene.frame is not before.frame or scene.viewing != before.viewing:
            return True
        if scene.selection.observation != before.selection.observation:
            return True
        return self.follows_pointer if scene.pointer != before.pointer else not (scene.frame and self.shows_only_frame)

    def _eased(self, value: float) -> None:
        self.ease = value
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as (painter, box):
            self.draw(painter, box)

    def leaveEvent(self, event: QEvent) -> None:
        self.intents.point(Pointer())

    def event(self, event: QEvent) -> bool:
        if event.type() in _CROSSINGS and self.window().isFullScreen():
            self.update()
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), as_tooltip(self.tooltip_at(QPointF(event.pos()) / zoom())), self)
            return True
        if zoom() != 1 and (mapped := _unzoomed(event)):
            handled = super().event(mapped)
            event.setAccepted(mapped.isAccepted())
            return handled
        return super().event(event)


def _unzoomed(event: QEvent) -> QEvent | None:
    if isinstance(event, QMouseEvent):
        places = event.position() / zoom(), event.globalPosition()
        return QMouseEvent(event.type(), *places, event.button(), event.buttons(), event.modifiers())
    if isinstance(event, QWheelEvent):
        places, turns = (event.position() / zoom(), event.globalPosition()), (event.pixelDelta(), event.angleDelta())
        mapped = QWheelEvent(*places, *turns, event.buttons(), event.modifiers(), event.phase(), event.inverted())
        mapped.setTimestamp(event.timestamp())
        return mapped
    if isinstance(event, QContextMenuEvent):
        return QContextMenuEvent(event.reason(), event.pos() / zoom(), event.globalPos())
    return None
