"""The main window: the transport over four regions, each of which shows the controller's scene."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version

from PySide6.QtCore import QEvent, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMessageBox, QSplitter, QWidget

from ..engine.document import Document
from ..widgets import theme
from ..widgets.card import Card
from ..widgets.controls import column, refilled
from ..widgets.panels.evidence import EvidencePanel
from ..widgets.panels.inspector import Inspector
from ..widgets.panels.model import ModelPanel
from ..widgets.panels.stage import Stage
from ..widgets.panels.transport import Transport
from ..widgets.toast import Toast
from ..widgets.words import tr
from .actions import Menus
from .controller import Controller
from .dropping import Drops
from .files import Files
from .status import Status


def _split(orientation: Qt.Orientation, parts: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=9)
    for part in parts:
        splitter.addWidget(part)
    splitter.setSizes([100 * share for share in parts.values()])
    return splitter


class Window(QMainWindow):
    first_painted = Signal()

    def __init__(self, document: Document, settings: QSettings) -> None:
        super().__init__()
        self._settings, self._painted, self._may_close = settings, False, False
        controller = self.controller = Controller(document, self)
        self.files = Files(controller, self, settings)
        scene = controller.scene
        self.transport = Transport(controller)
        self.model, self.inspector = ModelPanel(controller, scene), Inspector(controller, scene)
        self.stage, self.evidence = Stage(controller, scene), EvidencePanel(controller, scene)
        self._cards: tuple[Card, ...] = (self.model, self.inspector, self.stage, self.evidence)
        self._columns = (
            _split(Qt.Orientation.Vertical, {self.model: 54, self.inspector: 46}),
            _split(Qt.Orientation.Vertical, {self.stage: 63, self.evidence: 37}),
        )
        regions = _split(Qt.Orientation.Horizontal, {self._columns[0]: 32, self._columns[1]: 68})
        layout = column(self.transport, column(regions, margins=(9, 9, 9, 0)), spacing=0)
        layout.setStretch(1, 1)
        centre = QWidget()
        centre.setLayout(layout)
        self.setCentralWidget(centre)
        self.status, self.toast, self.menus = Status(controller), Toast(self), Menus(self)
        self.setStatusBar(self.status)
        self.menus.actions["dark"].setChecked(theme.colours() is theme.THEMES["dark"])
        self._waiting_regions: list[ModelPanel | Inspector | Stage | EvidencePanel] = []
        self._turns = QTimer(self, singleShot=True, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._turns.timeout.connect(self._show_next_region)
        self._connect()
        self.resize(1440, 900)
        self.resize(self.size().boundedTo(self.screen().availableSize()))
        self._show_scene()
        self.model.view.setFocus()

    def _connect(self) -> None:
        controller, transport, actions = self.controller, self.transport, self.menus.actions
        controller.scene_changed.connect(self._scene_changed)
        controller.complained.connect(self.toast.tell)
        controller.data_wanted.connect(self.files.choose_data)
        self.first_painted.connect(controller.start)
        self.first_painted.connect(lambda: Drops(self, self.files.open_all))
        transport.examples.setMenu(refilled(QMenu(self), self.menus.fill_examples))
        transport.speed_chosen.connect(controller.set_speed)
        for name in ("reset", "back", "play", "step", "finish", "keep"):
            getattr(transport, name).clicked.connect(partial(self.after_typing, actions[name].trigger))
        for card in self._cards:
            card.fill_toggled.connect(partial(self._fill_with, card))

    def _scene_changed(self) -> None:
        """At speed, the regions take turns to draw, so that no one turn of the event loop is long."""
        playback = self.controller.playback
        with playback.worker.giving_way():
            self._show_scene(in_turns=playback.hurrying)

    def _show_next_region(self) -> None:
        if self._waiting_regions:
            with self.controller.playback.worker.giving_way():
                self._waiting_regions.pop(0).show_scene(self.controller.scene)
            QApplication.sendPostedEvents(self, QEvent.Type.UpdateRequest)  # or Qt would paint several at once
            self._ask_for_studies()
            self._turns.start()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with self.controller.playback.worker.giving_way():
            return super().event(event)

    def _show_scene(self, *, in_turns: bool = False) -> None:
        controller = self.controller
        self.setWindowTitle(
            f"{'• ' * controller.session.modified}{self.files.name.replace('[*]', '[*][*]')} — ELBO Room"
        )
        self.transport.show_scene(controller.scene, controller.playback.progress(can_keep=controller.can_keep))
        regions = (self.stage, self.evidence, self.model, self.inspector)
        self._waiting_regions += [region for region in regions if region not in self._waiting_regions]
        while self._waiting_regions and not in_turns:
            self._waiting_regions.pop(0).show_scene(controller.scene)
        if not self._turns.isActive():
            self._turns.start()
        self.status.refresh()
        self.menus.refresh()
        self._ask_for_studies()

    def _ask_for_studies(self) -> None:
        views = [card.view for card in (self.stage, self.evidence, self.model) if not card.isHidden()]
        self.controller.playback.study(tuple(dict.fromkeys(study for view in views for study in view.studies())))

    def _fill_with(self, chosen: Card, filling: bool) -> None:
        for card in self._cards:
            card.setVisible(card is chosen or not filling)
        for part in self._columns:
            part.setVisible(part.isAncestorOf(chosen) or not filling)
        self._ask_for_studies()

    def after_typing(self, action: Callable[[], object], *_: object) -> None:
        """Commits whatever is half typed in a field, and then acts."""
        if (focus := QApplication.focusWidget()) and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            focus.clearFocus()
        action()

    def set_theme(self, name: str) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        theme.apply(application, name)
        self._settings.setValue("theme", name)
        self._show_scene()

    def show_about(self) -> None:
        about = tr(
            "ELBO Room {version}\n\nDraw a model, and watch log p(v) split into ELBO and KL.\nMIT licence.",
            version=version("elboroom"),
        )
        box = QMessageBox(self, text=about, textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle(tr("About ELBO Room"))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.after_typing(lambda: None)
        if self._may_close or not (self.controller.session.modified or self.files.saving):
            self.files.follower.stop()
            self.hide()  # joining can take a moment while a kernel compiles
            self.controller.close()
        else:
            event.ignore()
            self.files.after_asking(self.close_without_asking)

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()
