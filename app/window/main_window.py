"""The main window. Its widgets are made anew when the language or the text size changes; the controller stays."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMainWindow, QStackedWidget

from ...engine.lessons.lesson import Lesson
from ...engine.model.document import Document
from ...resources import FIRST_EXAMPLE
from ...widgets.common.toast import Toast
from ...widgets.common.words import tr
from ..documents import bundled
from ..documents.dropping import Drops
from ..documents.files import Files
from ..documents.lesson_session import LessonSession
from ..system.languages import missing_font
from .actions import Menus, WindowCommands
from .appearance import Appearance
from .controller import Controller
from .dialogs import after_typing
from .parts import Parts
from .status import Status
from .workspace import Workspace

# These load when they are first used, to keep the launch short.
if TYPE_CHECKING:
    from ...widgets.lessons.editor import LessonEditor
    from ..exporting.figures import Figures
    from .welcome import Welcome

PRESENTED = frozenset({"inspector", "curves"})
"""What is hidden to make room for large type, if neither a scene nor the user has chosen."""


class Window(QMainWindow):
    first_painted = Signal()
    closed = Signal()

    def __init__(self, document: Document | None, settings: QSettings) -> None:
        """Without a document, it opens on the first example."""
        super().__init__()
        self._painted = self._may_close = False
        self.appearance = Appearance(settings, self)
        self._language = self.appearance.language
        controller = self.controller = Controller(document or bundled.read(FIRST_EXAMPLE), self)
        self.files = Files(controller, self, settings, None if document else FIRST_EXAMPLE)
        self.lesson_session, self.toast = LessonSession(controller, self.files, self), Toast(self)
        self._parts = Parts(self, controller, self.files, self.lesson_session, self.appearance)
        self.welcome: Welcome | None = None
        self.lesson_editor: LessonEditor | None = None
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self.resize(1440, 900)
        self.resize(self.size().boundedTo(self.screen().availableSize()))
        self._opening = controller.scene.opening
        self._build()
        controller.scene_changed.connect(self._scene_changed)
        controller.complained.connect(self.toast.tell)
        controller.data_wanted.connect(self.files.choose_data)
        self.lesson_session.changed.connect(self._lesson_changed)
        self.appearance.recoloured.connect(self._show_scene)
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)  # not under a menu's feet
        self.first_painted.connect(controller.start)
        self.first_painted.connect(lambda: Drops(self, self.files.open_all))

    @cached_property
    def figures(self) -> "Figures":
        from ..exporting.figures import Figures

        return Figures(self._parts, lambda: self.workspace)

    def _build(self) -> None:
        controller, presenting = self.controller, self.appearance.presenting
        workspace = self.workspace = Workspace(controller, self.lesson_session, presenting=presenting)
        regions, transport = workspace.regions, workspace.transport
        self.transport, self.model, self.inspector = transport, regions.model, regions.inspector
        self.stage, self.evidence = regions.stage, regions.evidence
        self.status = Status(controller)
        commands = WindowCommands(
            self.open_gallery,
            self.toggle_presenting,
            self.capture_scene,
            self.edit_lesson,
            export_figure=lambda: self.figures.ask(),
            copy_figure=lambda: self.figures.copy(),
        )
        self.menus = Menus(self._parts, workspace, commands)
        self._pages.addWidget(workspace)
        self.setStatusBar(self.status)
        self.menuBar().setHidden(presenting)
        self.status.setHidden(presenting)
        transport.speed_chosen.connect(controller.set_speed)
        for name in ("reset", "back", "play", "step", "finish", "keep", "settings", "gallery", "present"):
            getattr(transport, name).clicked.connect(partial(after_typing, self.menus.actions[name].trigger))
        workspace.captions.edit.clicked.connect(self.edit_lesson)
        for region, card in regions.cards.items():
            card.copy_wanted.connect(lambda region=region: self.figures.copy(region))
            card.export_wanted.connect(lambda region=region: self.figures.ask(region))
        self._show_scene()
        self._focus_first_region()

    def _rebuild(self) -> None:
        after_typing(self.close_gallery)
        if editor := self.lesson_editor:
            self.lesson_editor = None
            editor.deleteLater()
        self._pages.removeWidget(self.workspace)
        self.workspace.deleteLater()
        self.menus.remove()
        self._build()
        if self._language != self.appearance.language:
            self._language = self.appearance.language
            self._translate_what_is_bundled()
            if advice := missing_font(self._language):
                self.toast.tell(advice, None)

    def _translate_what_is_bundled(self) -> None:
        if (
            self.lesson_session.is_course
            and self.lesson_session.on_stage
            and not (self.lesson_session.at_stake or self.controller.unsaved)
        ):
            self.lesson_session.open_course(self.lesson_session.index)
        elif self.files.example and not self.controller.unsaved:
            self.files.open(self.files.example)

    def _focus_first_region(self) -> None:
        self.workspace.regions.cards[self.controller.scene.viewing.regions[0]].view.setFocus()

    # Showing

    def _scene_changed(self) -> None:
        playback = self.controller.playback
        with playback.worker.giving_way():
            self._show_scene(in_turns=playback.hurrying or self.transport.slider.isSliderDown())
        if self._opening != self.controller.scene.opening:
            self._opening = self.controller.scene.opening
            self.close_gallery()
            self._focus_first_region()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with self.controller.playback.worker.giving_way():
            return super().event(event)

    def _show_name(self) -> None:
        unsaved, path = self.controller.unsaved, self.controller.session.path
        self.transport.title.setPlaceholderText(path.stem if path else tr("Untitled"))
        self.setWindowTitle(f"{'• ' * unsaved}{self.files.name.replace('[*]', '[*][*]')} — ELBO Room")

    def _show_scene(self, *, in_turns: bool = False) -> None:
        self._show_name()
        self.workspace.show_scene(in_turns=in_turns)
        self.status.refresh()
        self.menus.refresh()

    def _lesson_changed(self) -> None:
        self._make_room()
        self._show_scene()
        if self.lesson_editor:
            self.lesson_editor.refresh()

    # What the menus ask for

    def toggle_presenting(self) -> None:
        presenting = not self.appearance.presenting
        if presenting and not self.controller.scene.viewing.hidden and not self.lesson_session.on_stage:
            self.controller.view(hidden=PRESENTED)
        elif not presenting and self.controller.scene.viewing.hidden is PRESENTED:
            self.controller.view(hidden=frozenset())
        self._make_room()
        self.appearance.present(self.screen().size() if presenting else None)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if presenting else self.windowState() & ~full)

    def _make_room(self) -> None:
        """One size of type for a whole lesson, so that it does not jump from scene to scene."""
        lesson = self.lesson_session.lesson if self.lesson_session.on_stage else None
        viewings = [scene.viewing for scene in lesson.scenes] if lesson else [self.controller.scene.viewing]
        self.appearance.make_room(crowded=any(viewing.crowded for viewing in viewings))

    def open_gallery(self) -> None:
        from .welcome import Welcome

        def show(course: Lesson) -> None:
            self.close_gallery()
            self.welcome = Welcome(self._parts, course, self.close_gallery)
            self._pages.setCurrentIndex(self._pages.addWidget(self.welcome.gallery))
            self.welcome.gallery.leave.setFocus()
            self.welcome.draw_next()

        if self.controller.playback.playing:
            self.controller.playback.toggle()
        self.controller.compute(tr("Opening the gallery"), bundled.course, show)

    def close_gallery(self) -> None:
        if welcome := self.welcome:
            self.welcome = None
            welcome.stop()
            self._pages.removeWidget(welcome.gallery)
            welcome.gallery.deleteLater()
            self._focus_first_region()

    def edit_lesson(self) -> None:
        from ...widgets.lessons.editor import LessonEditor

        if self.lesson_editor is None:
            self.lesson_editor = LessonEditor(self, self.lesson_session)
            self.lesson_editor.move(self.geometry().bottomLeft() - QPoint(0, self.lesson_editor.height() + 30))
        self.lesson_editor.refresh()
        self.lesson_editor.show()
        self.lesson_editor.activateWindow()

    def capture_scene(self) -> None:
        if not (self.lesson_editor and self.lesson_editor.isVisible()):
            self.lesson_session.put_course_away()
        self.lesson_session.capture()
        if not self.appearance.presenting:
            self.edit_lesson()

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space and the arrows are the transport's, so Enter works the control that has the keyboard."""
        focus = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focus, QAbstractButton):
                focus.click()
            elif isinstance(focus, QComboBox):
                focus.showPopup()
        elif event.key() == Qt.Key.Key_Escape and self.welcome:
            self.close_gallery()
        elif event.key() == Qt.Key.Key_Escape and self.appearance.presenting:
            self.toggle_presenting()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self._painted and self.isActiveWindow():
            self._show_name()  # another program may have changed the file
            self.status.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        after_typing(lambda: None)
        if self._may_close or not (self.controller.unsaved or self.lesson_session.at_stake or self.files.saving):
            self.files.follower.stop()
            self.close_gallery()
            if self.lesson_editor:
                self.lesson_editor.close()
            self.hide()  # joining can take a moment while a kernel compiles
            self.controller.close()
            self.closed.emit()
        else:
            event.ignore()
            self.lesson_session.after_asking(partial(self.files.after_asking, self.close_without_asking))

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()
