"""A run up to a cursor, as a value: what pins, lessons and films keep of it."""

from dataclasses import dataclass, replace

from ..base.arrays import same
from ..catalogue import open_run
from ..model.document import Document
from ..runs.algorithm import Run
from ..runs.evidence import Curve
from ..runs.frame import Frame, Reading
from ..runs.interventions import Intervention
from ..runs.timeline import Timeline

FAR = 2**62
"""A cursor past every end."""
MOST_PINS = 3
Interventions = tuple[tuple[int, Intervention], ...]
"""In the order in which they were made, each with its cursor."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    document: Document
    """As the run began."""
    interventions: Interventions = ()
    cursor: int = 0

    @property
    def edited(self) -> Document:
        """With what was changed on the way in the model itself, such as its temperature."""
        document = self.document
        for _, intervention in self.interventions:
            document = intervention.edited(document)
        return document

    def run(self) -> Run:
        run = open_run(self.document)
        for cursor, intervention in self.interventions:
            assert isinstance(run, Timeline)
            run.intervene(cursor, intervention)
        return run


def finished_frame(run: Run, cursor: int) -> Frame:
    """With whatever the window would add in the background. The end of an endless run is that of its slider."""
    cursor = run.extent if cursor == FAR and run.endless else cursor
    frame, refined = run.frame(cursor), False
    while run.refine():
        refined = True
    return run.frame(cursor) if refined else frame


@dataclass(frozen=True, eq=False)
class PinnedRun:
    """A snapshot that is kept on the plot, for comparison."""

    number: int
    snapshot: Snapshot
    curve: Curve
    reading: Reading

    @classmethod
    def of(cls, number: int, snapshot: Snapshot, frame: Frame) -> "PinnedRun | None":
        if frame.curve is None or frame.reading.evidence is None:
            return None
        return cls(number, snapshot, replace(frame.curve, trail=()), frame.reading)

    def overlays(self, frame: Frame) -> bool:
        """Whether its curves can share the frame's axes. If not, only its last value can be compared."""
        ours, theirs, document = self.reading, frame.reading, self.snapshot.document
        return (
            frame.curve is not None
            and (self.curve.x_label, ours.names, ours.rows) == (frame.curve.x_label, theirs.names, theirs.rows)
            and (ours.rows > 1 or document.selected == frame.document.selected)
            and same(document.data, frame.document.data)
        )
