"""A run that is kept for comparison: enough to draw it, and to make it again."""

from dataclasses import dataclass
from typing import Any

from ..arrays import same
from ..document import Document
from .evidence import Curve
from .frame import Frame, Reading

MOST_PINS = 3


@dataclass(frozen=True, eq=False)
class Pinned:
    number: int
    document: Document
    """As the run began."""
    interventions: tuple[tuple[int, Any], ...]
    cursor: int
    curve: Curve
    reading: Reading

    def overlays(self, frame: Frame) -> bool:
        """Whether its curves can share the frame's axes. If not, only its last value can be compared."""
        ours, theirs = self.reading, frame.reading
        return (
            frame.curve is not None
            and (self.curve.x_label, ours.names, ours.rows) == (frame.curve.x_label, theirs.names, theirs.rows)
            and (ours.rows > 1 or self.document.selected == frame.document.selected)
            and same(self.document.data, frame.document.data)
        )
