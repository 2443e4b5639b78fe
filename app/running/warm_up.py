"""After an install, compiles the other algorithms' kernels in a second process, so that none keeps a class waiting."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from ... import engine
from ...engine.base.progress import compiling
from ...engine.catalogue import algorithms_for, open_run
from ...resources import EXAMPLES

SMALL_BYTES = 20_000


class WarmUp(QTimer):
    """If the window has to compile one kernel, the rest are missing from the cache too."""

    def __init__(self, parent: QObject, is_idle: Callable[[], bool]) -> None:
        super().__init__(parent, interval=100)
        self._process: subprocess.Popen[bytes] | None = None
        self._is_idle, self._needed = is_idle, False
        self.timeout.connect(self._check)
        self.start()

    def _check(self) -> None:
        self._needed |= compiling.is_set()
        if self._needed and self._is_idle():  # not sooner, or it would slow the first example down
            self.stop()
            quiet = subprocess.DEVNULL
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__], stdin=quiet, stdout=quiet, stderr=quiet
            )

    def close(self) -> None:
        if self._process:
            self._process.kill()  # numba writes its cache by renaming, so this leaves nothing half written
            self._process.wait()


def compile_kernels() -> None:
    for path in sorted(EXAMPLES.glob("*.json"), key=lambda path: path.stat().st_size):
        if path.stat().st_size < SMALL_BYTES:
            document = engine.load(path)
            for name, entry in reversed(algorithms_for(document).items()):
                for showing in entry.answers or [""]:
                    with suppress(engine.InputError):
                        run = open_run(replace(document, algorithm=name, showing=showing))
                        run.frame(3)
                        run.frame(run.end or 3)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    compile_kernels()
