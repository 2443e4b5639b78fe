"""When a scroll may change a value. Inertia, a sideways swipe and a scroll that is passing over never do."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

NOTCH = 120
PAUSE_MS = 400
"""Events that come closer together than this belong to one scroll."""
_Phase = Qt.ScrollPhase


class IgnoresWheel:
    """Comes before Qt's class among the bases of every slider, spin box and combo box."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so the page under it scrolls


class Notches:
    """Counts the steps of a scroll that began on one target and is still driven by the hand."""

    def __init__(self) -> None:
        self._began_on: object = None
        self._remainder = 0
        self._last_ms: int | None = None

    def turned(self, event: QWheelEvent, target: object) -> int | None:
        """`target` is what the mouse is over, if that takes a scroll. None if the scroll is not meant for it."""
        phase, turn = event.phase(), event.angleDelta()
        unphased = phase == _Phase.NoScrollPhase
        paused = self._last_ms is None or abs(event.timestamp() - self._last_ms) > PAUSE_MS
        self._last_ms = event.timestamp()
        if phase == _Phase.ScrollBegin or (unphased and paused):
            self._began_on = target
            self._remainder = 0
        along = turn.y() if abs(turn.y()) > abs(turn.x()) else 0
        if not turn.y() and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            along = turn.x()  # macOS turns Shift and the wheel sideways
        # Where a trackpad reports no phases, its inertia looks like its fingers. Only a wheel turns by whole notches.
        if unphased and (not along or along % NOTCH):
            self._began_on = None
        if target is None or target != self._began_on:
            return None
        if phase in (_Phase.ScrollMomentum, _Phase.ScrollEnd):
            return 0
        notches = int((self._remainder + along) / NOTCH)
        self._remainder += along - notches * NOTCH
        return notches
