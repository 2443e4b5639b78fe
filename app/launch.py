"""Starts Qt and opens the window."""

import gc
import signal
import sys
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from ..engine.catalogue import FAMILIES
from ..resources import FIRST_EXAMPLE
from ..widgets import theme
from .files import read
from .warm_up import WarmUp
from .window import Window

COLLECT_MS = 250
SLOW_COLLECTION_SECONDS = 0.003


def _collect() -> None:
    began = perf_counter()
    gc.collect()
    # What survives a slow collection is mostly modules and compiled code, which need never be looked at again.
    if perf_counter() - began > SLOW_COLLECTION_SECONDS:
        gc.freeze()


def share_the_interpreter(owner: QObject) -> None:
    """Makes Python a good host for a window beside a worker."""
    # The collector runs on whichever thread trips it, and destroying a widget on the worker's is a crash.
    gc.disable()
    gc.freeze()
    timer = QTimer(owner, interval=COLLECT_MS)
    timer.timeout.connect(_collect)
    timer.start()
    sys.setswitchinterval(0.0002)


def open_window(file: str | None, data: str | None) -> int:
    application = QApplication(sys.argv[:1])
    settings = QSettings("elboroom", "elboroom")
    theme.apply(application, "dark" if settings.value("theme") == "dark" else "light")
    # A file may be large, so the window comes first and the file follows.
    window = Window(FAMILIES["hmm"].blank() if file or data else read(FIRST_EXAMPLE), settings)
    if file or data:
        window.first_painted.connect(lambda: window.files.open(Path(file or FIRST_EXAMPLE), data))
    share_the_interpreter(application)
    warm_up = WarmUp(application, lambda: window.controller.playback.settled)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show()
    try:
        return application.exec()
    finally:
        warm_up.close()
        window.controller.close()
