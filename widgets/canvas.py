"""The base of views that draw themselves."""

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ..engine.studies.study import Study
from .scene import Intents, Pointer, Scene
from .words import as_tooltip

EASING_MS = 220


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

    def studies(self) -> tuple[Study, ...]:
        """What it needs worked out with each frame, while it is on screen."""
        return ()


class Canvas(View):
    """A view that is all in `draw`, which takes any painter and needs neither a window nor a worker."""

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

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def tooltip_at(self, point: QPointF) -> str:
        return ""

    def show_scene(self, scene: Scene) -> None:
        before = self.scene
        super().show_scene(scene)
        if scene.frame is not before.frame:
            hurried = self.ease < 0.9
            self._easing.stop()
            stepped = scene.frame and before.frame and scene.frame.cursor == before.frame.cursor + 1
            self.earlier, self.ease = before, 1.0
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
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, QRectF(self.rect()))

    def leaveEvent(self, event: QEvent) -> None:
        self.intents.point(Pointer())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), as_tooltip(self.tooltip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)
