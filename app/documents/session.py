"""The open document, its file, and its undo history."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine.base.arrays import byte_size, same
from ...engine.catalogue import CHECKPOINTS
from ...engine.lessons.snapshots import Snapshot
from ...engine.model.document import Document, Model
from .copies import Copy, OnDisk, always

MOST_STEPS = 1000
UNDO_BYTES = 512 << 20


@dataclass(frozen=True)
class _Step:
    label: str
    before: Document
    after: Document
    gesture: Hashable | None

    @property
    def size(self) -> int:
        """Documents share what an edit leaves alone."""
        pairs = (self.before.model, self.after.model), (self.before.data, self.after.data)
        return sum(byte_size(old) for old, new in pairs if old is not new)


def _off_the_timeline(before: Document, after: Document) -> Document:
    """A change to the model would not show while the checkpoints do."""
    staying = before.algorithm == after.algorithm == CHECKPOINTS and before.checkpoints is after.checkpoints
    return replace(after, algorithm="exact") if staying and after.model is not before.model else after


def _looking_as(document: Document, other: Document) -> Document:
    """The algorithm, the speed and the answer on stage are ways of looking, which undo leaves alone."""
    if document.model.family != other.model.family:
        return document
    looks = {name: getattr(other, name) for name in ("algorithm", "showing", "speed", "checkpoints")}
    return replace(document, **looks)


class Session:
    def __init__(self, document: Document) -> None:
        self.open(document, None, always)

    def open(self, document: Document, file: OnDisk | None, exists: Callable[[], bool] | None) -> None:
        """`exists` says whether the place that it came from still holds it. A fit comes from no such place."""
        self.document = document
        self.file = file
        """Where Save writes."""
        self.source = Copy(document, exists) if exists else None
        self.scenes: list[Copy] = []
        """Those that it was opened from or captured as."""
        self.runs: dict[int, Snapshot] = {}
        """Learning that a change cut short, by the number of edits at which undo or redo takes it up again."""
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._compared: tuple[Document | None, dict[Copy, bool]] = (None, {})

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    def saved(self, document: Document, file: OnDisk) -> None:
        self.file = file
        self.source = Copy(document, file.is_intact)

    def follow(self, model: Model, exists: Callable[[], bool]) -> None:
        """The watched file holds another model, which is no edit."""
        if self.source:
            self.source = Copy(replace(self.source.document, model=model), exists)
        self.document = replace(self.document, model=model)

    def _is_in(self, copy: Copy) -> bool:
        if self._compared[0] is not self.document:
            self._compared = (self.document, {})
        known = self._compared[1]
        if copy not in known:
            held = replace(_looking_as(copy.document, self.document), selected=self.document.selected)
            known[copy] = same(held, self.document)
        return known[copy] and copy.exists()

    @property
    def modified(self) -> bool:
        """Whether no copy holds the document. A scene cannot stand in for the document's own file."""
        copies = [self.source] if self.file else [self.source, *self.scenes]
        return not any(copy and self._is_in(copy) for copy in copies)

    @property
    def edits(self) -> int:
        """That can be undone."""
        return len(self._done)

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if self._done else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def commit(self, label: str, after: Document, gesture: Hashable | None = None) -> None:
        before = self.document
        after = self.document = _off_the_timeline(before, after)
        if same(before, after):
            return
        if self._continues(gesture):
            before = self._done.pop().before
        else:
            self.runs.pop(self.edits, None)
        self.record(label, before, gesture)

    def record(self, label: str, before: Document, gesture: Hashable | None = None) -> None:
        """Makes the way from `before` to the document a step that can be undone."""
        self.runs = {edits: run for edits, run in self.runs.items() if edits <= self.edits}
        self._done.append(_Step(label, before, self.document, gesture))
        self._undone = []
        sizes = [step.size for step in self._done]
        while len(self._done) > MOST_STEPS or (sum(sizes) > UNDO_BYTES and len(sizes) > 1):
            del self._done[0], sizes[0]
            self.runs = {edits - 1: run for edits, run in self.runs.items() if edits}

    def _continues(self, gesture: Hashable | None) -> bool:
        return gesture is not None and bool(self._done) and not self._undone and self._done[-1].gesture == gesture

    def _return_to(self, document: Document) -> None:
        self.document = _off_the_timeline(self.document, _looking_as(document, self.document))

    def retract(self, gesture: Hashable) -> None:
        if self._continues(gesture):
            self._return_to(self._done.pop().before)

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._return_to(self._undone[-1].before)

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._return_to(self._done[-1].after)
