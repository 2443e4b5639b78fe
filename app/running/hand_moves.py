"""Undo and redo for moves of Q by hand, which belong to the run and not to the document."""

from dataclasses import replace

from ...engine.lessons.snapshots import Snapshot
from ...engine.runs.interventions import SetQ
from .playback import Playback


def _gesture(move: tuple[int, object]) -> object:
    """Moves of the same coordinates at the same cursor undo as one."""
    cursor, intervention = move
    return (cursor, intervention.coordinates) if isinstance(intervention, SetQ) else None


class HandMoves:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._edits = -1
        """How many edits could be undone when Q was last moved. Later ones are undone first."""
        self._undone: list[Snapshot] = []

    def moved(self, edits: int) -> None:
        self._edits, self._undone = edits, []

    def forget(self) -> None:
        self._undone = []

    def can_undo(self, edits: int) -> bool:
        snapshot = self._playback.snapshot
        return edits <= self._edits and snapshot is not None and any(map(_gesture, snapshot.interventions[-1:]))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if snapshot := self._playback.snapshot:
            *earlier, last = snapshot.interventions
            while earlier and _gesture(earlier[-1]) == _gesture(last):
                earlier.pop()
            self._undone.append(snapshot)
            self._playback.retake(replace(snapshot, interventions=tuple(earlier), cursor=last[0]))

    def redo(self) -> None:
        self._playback.retake(self._undone.pop())
