"""Frees the tables of a large run that has been replaced."""

import gc

from PySide6.QtCore import QTimer

from ...engine.base import memory
from ..window.controller import Controller

LOOK_MS = 500
LARGE_BYTES, MUCH_BYTES = 700 << 20, 100 << 20


class Thawing(QTimer):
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
