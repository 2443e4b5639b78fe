"""Starts Qt and opens the window."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMargins, QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ..engine.catalogue import FIRST_FAMILY
from ..engine.importing.choices import Choices
from ..engine.model.document import Document
from ..resources import ICON
from .documents.files import Files
from .documents.origin import Origin
from .running.warm_up import WarmUp
from .system import folders
from .system.errors import catch_errors
from .system.interpreter import FullCollection, share_the_interpreter
from .window.main_window import Window

TITLE_BAR = QMargins(0, 40, 0, 0)


def open_window(file: str | None, data: str | None, choices: Choices, *, watch: bool = False) -> int:
    if not file and not data:
        return show_document(None)
    # A file may be large, so the window comes first and the file follows. Data alone is for a new model.
    origin = Origin(Path(file or data or ""), Path(data) if file and data else None, choices)
    return show_document(FIRST_FAMILY.blank(), lambda files: files.open_origin(origin, watch=watch))


def _settings() -> QSettings:
    if home := folders.home():
        return QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings("elboroom", "elboroom")


def _keep_work_safe(window: Window) -> None:
    from .documents.autosave import Autosave

    autosave = Autosave(window, folders.autosaves())
    if application := QApplication.instance():
        application.aboutToQuit.connect(autosave.stop)
    autosave.offer_recovery()


def show_document(document: Document | None, then: Callable[[Files], object] | None = None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("elboroom")
    application.setDesktopFileName("elboroom")
    application.setWindowIcon(QIcon(str(ICON)))
    errors = catch_errors()
    window = Window(document, _settings())
    errors.show_in(window, window.controller.complain)
    window.first_painted.connect(lambda: _keep_work_safe(window))
    if then:
        window.first_painted.connect(lambda: then(window.files))
    share_the_interpreter(application)
    FullCollection(window.controller)
    warm_up = WarmUp(application, lambda: window.controller.playback.settled)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    roomy = (
        window.screen().availableSize().expandedTo(window.size().grownBy(TITLE_BAR)) == window.screen().availableSize()
    )
    window.show() if roomy else window.showMaximized()
    try:
        return application.exec()
    finally:
        warm_up.close()
        window.controller.close()
