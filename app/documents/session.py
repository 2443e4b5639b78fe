"""The open document, its file, and its undo history."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine.arrays import byte_size, same
from ...engine.catalogue import CHECKPOINTS
from ...engine.document import Document, Model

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
        self.open(document, None)

    def open(self, document: Document, path: Path | None) -> None:
        self.document, self.path = document, path
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._saved = document
        self._compared: tuple[object, bool] = (None, False)

    def saved(self, document: Document, path: Path) -> None:
        self._saved, self.path, self._compared = document, path, (None, False)

    def held_elsewhere(self) -> None:
        """A scene now holds the document, so one without a file of its own needs no saving."""
        if self.path is None:
            self._saved, self._compared = self.document, (None, False)

    def never_saved(self) -> None:
        """For a document that no file holds, such as a fit."""
        self._saved, self._compared = replace(self.document, seed=-1), (None, False)

    def follow(self, model: Model) -> None:
        """The watched file holds another model, which is no edit."""
        self._saved, self.document = replace(self._saved, model=model), replace(self.document, model=model)

    @property
    def modified(self) -> bool:
        if self._compared[0] is not self.document:
            saved = replace(_looking_as(self._saved, self.document), selected=self.document.selected)
            self._compared = (self.document, not same(saved, self.document))
        return self._compared[1]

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
        self._done.append(_Step(label, before, after, gesture))
        self._undone = []
        sizes = [step.size for step in self._done]
        while len(self._done) > MOST_STEPS or (sum(sizes) > UNDO_BYTES and len(sizes) > 1):
            del self._done[0], sizes[0]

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
