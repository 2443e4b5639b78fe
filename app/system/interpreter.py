"""Makes one Python interpreter a good host for a window beside a worker."""

import gc
import sys
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

from ...engine.base import memory
from ..window.controller import Controller

LOOK_MS = 500
LARGE_BYTES, MUCH_BYTES = 700 << 20, 100 << 20
COLLECT_MS = 250
SLOW_COLLECTION_SECONDS = 0.003


def _collect() -> None:
    began = perf_counter()
    gc.collect()
    # What survives a slow collection is mostly modules and compiled code, which need never be looked at again.
    if perf_counter() - began > SLOW_COLLECTION_SECONDS:
        gc.freeze()


def share_the_interpreter(owner: QObject) -> None:
    # The collector runs on whichever thread trips it, and destroying a widget on the worker's is a crash.
    gc.disable()
    gc.freeze()
    timer = QTimer(owner, interval=COLLECT_MS)
    timer.timeout.connect(_collect)
    timer.start()
    sys.setswitchinterval(0.0002)


class FullCollection(QTimer):
    """What the collector has frozen is never freed, and one cycle among it can hold gigabytes.

    Looking through all of it again takes a tenth of a second, so that is done only after a new run in a large process.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, interval=LOOK_MS)
        self._controller, self._run_id, self._resident = controller, 0, 0
        self.timeout.connect(self.look)
        self.start()

    def look(self) -> None:
        playback = self._controller.playback
        if (report := playback.current) is None or report.request.run_id == self._run_id:
            return
        self._run_id = report.request.run_id
        if memory.resident() > LARGE_BYTES:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        before, self._resident = self._resident, memory.resident()
        if report.problem and before - self._resident > MUCH_BYTES:  # the old run may have been all that was in the way
            playback.recompute(self._controller.session.document)
