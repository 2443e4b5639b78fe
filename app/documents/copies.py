"""The places from which what is on screen could be had again. What none of them holds is unsaved."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...engine.base.arrays import same
from ...engine.lessons.snapshots import Snapshot
from ...engine.model.document import Document

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@dataclass(frozen=True)
class OnDisk:
    """A file as it was when the window read it or wrote it."""

    path: Path
    stamp: Stamp

    @classmethod
    def now(cls, path: Path) -> "OnDisk":
        return cls(path, stamp_of(path))

    def is_intact(self) -> bool:
        return stamp_of(self.path) == self.stamp


def always() -> bool:
    """What ships with the application cannot be lost."""
    return True


def run_inputs(document: Document) -> tuple[object, ...]:
    settings = document.settings.get(document.algorithm, {})
    return document.model, document.data, dict(settings), document.seed, document.algorithm


@dataclass(frozen=True, eq=False)
class Copy:
    document: Document
    exists: Callable[[], bool] = always
    """Asked each time, since a file can be replaced and a scene can be deleted."""
    run: Snapshot | None = None
    """A scene also holds its run, and so whatever that learns on the way to its cursor."""

    def replays(self, snapshot: Snapshot) -> bool:
        run = self.run
        if run is None or snapshot.cursor > run.cursor or not same(snapshot.interventions, run.interventions):
            return False
        return same(run_inputs(snapshot.document), run_inputs(run.document)) and self.exists()
