"""Makes sure that the window's thread gets the GIL, whatever the other threads are doing.

NumPy lets go of the GIL for instants. They are too short to be taken, yet each restarts Python's count towards a
forced switch, so a loop of small steps can keep it for most of a second.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, sleep

from PySide6.QtCore import QTimer

BRISK_PULSE_SECONDS, LONGEST_WAIT_SECONDS = 0.0007, 0.1
GRACE_SECONDS, NAP_SECONDS, BETWEEN_NAPS_SECONDS = 0.002, 0.002, 0.001


class _Pace(threading.local):
    pulse_seconds = pulsed_at = napped_at = 0.0


_pace, _at_rest = _Pace(), threading.Event()
_at_rest.set()
_due: dict[int, float] = {}


def expect(timer: QTimer) -> None:
    """Whenever a timer that polls for results has fired, started or stopped. If it is late, the window is waiting."""
    if timer.isActive():
        _due[id(timer)] = perf_counter() + timer.interval() / 1000 + GRACE_SECONDS
    else:
        _due.pop(id(timer), None)


@contextmanager
def window_drawing() -> Iterator[None]:
    _at_rest.clear()
    try:
        yield
    finally:
        _at_rest.set()


def wait_for_window() -> None:
    _at_rest.wait(LONGEST_WAIT_SECONDS)


def _is_late(now: float) -> bool:
    """A window that is later still is not waiting for the GIL."""
    return any(0 < now - due < 10 * LONGEST_WAIT_SECONDS for due in _due.copy().values())


def give_way() -> None:
    """At each pulse of any other thread."""
    now = perf_counter()
    _pace.pulse_seconds += (min(now - _pace.pulsed_at, 0.02) - _pace.pulse_seconds) / 8
    if _pace.pulse_seconds < BRISK_PULSE_SECONDS:  # long gaps are kernels, which hold no GIL and can carry on
        if not _at_rest.is_set():
            wait_for_window()
        elif now - _pace.napped_at > BETWEEN_NAPS_SECONDS and _is_late(now):
            sleep(NAP_SECONDS)
            _pace.napped_at = perf_counter()
    _pace.pulsed_at = perf_counter()
