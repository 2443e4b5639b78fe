"""One window's unsaved work on disk: a folder of ordinary files, locked for as long as the window lives."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from uuid import uuid4

from PySide6.QtCore import QLockFile

from ... import engine
from ...engine.base import disk, writing
from ...engine.base.fields import Field
from ...engine.base.messages import InputError
from ...engine.files import json_text
from ...engine.files.documents import write_document
from ...engine.lessons import format as lessons
from ...engine.lessons.lesson import Lesson
from ...engine.model.document import Document

INDEX = "index.json"
"""Names the files that are current. Replacing it is what commits them, so a draft never meets another's path."""
DOCUMENT, LESSON = "document", "lesson"


@dataclass(frozen=True)
class Draft:
    content: Document | Lesson
    name: str
    path: Path | None
    """The user's file, which lacks these changes."""
    scene: int = 0


Work = dict[str, Draft]
"""DOCUMENT, LESSON, and under any other key a changed model that waits at a scene of that lesson."""


def _format(role: str) -> tuple[str, Any, Any]:
    if role == LESSON:
        return lessons.ENDING, lessons.save_lesson, lessons.load_lesson
    return ".json", write_document, engine.load


class Drafts:
    """For one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, QLockFile(str(folder.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its process has gone, however long a lecture lasts
        self._files: dict[Document | Lesson, str] = {}

    @classmethod
    def fresh(cls, root: Path) -> "Drafts":
        return cls(root / uuid4().hex)

    @classmethod
    def abandoned(cls, root: Path) -> Iterator["Drafts"]:
        """Those of windows that died, newest first. Each comes locked."""
        dated = []
        for folder in root.glob("*/"):
            with suppress(OSError):  # its window may be closing
                dated.append((folder.stat().st_mtime_ns, folder))
        for _, folder in sorted(dated, reverse=True):
            drafts = cls(folder)
            if folder.is_dir() and drafts._lock.tryLock(0):
                if (folder / INDEX).exists():
                    yield drafts
                else:
                    drafts.discard()

    def write(self, work: Work) -> None:
        if not work:
            self.discard()
            return
        with writing.saving(self.folder):
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self._lock.isLocked() and not self._lock.tryLock(0):
                raise OSError(self._lock.error().name)
            if not self.folder.exists():
                self.folder.mkdir()
                self._files = {}
            files, index = {}, {}
            for role, draft in work.items():
                ending, save, _ = _format(role)
                file = files[draft.content] = self._files.get(draft.content, uuid4().hex + ending)
                if draft.content not in self._files:
                    save(draft.content, self.folder / file)
                path = draft.path and str(draft.path.absolute())
                index[role] = {"file": file, "name": draft.name, "path": path, "scene": draft.scene}
            writing.write_text(self.folder / INDEX, [json.dumps(index)])
            self._files = files
            for old in set(self.folder.iterdir()) - {self.folder / name for name in (INDEX, *files.values())}:
                old.unlink()

    def _entries(self) -> dict[str, Field]:
        index = Field(json_text.parse(disk.read_bytes(self.folder / INDEX)))
        return {role: index[role] for role in index.keys()}  # noqa: SIM118

    @property
    def written(self) -> float:
        return (self.folder / INDEX).stat().st_mtime

    def names(self) -> list[str]:
        try:
            return [entry["name"].text() for role, entry in self._entries().items() if role in (DOCUMENT, LESSON)]
        except InputError:
            return []

    def read(self) -> Work:
        work = {}
        for role, entry in self._entries().items():
            content, path = _format(role)[2](self.folder / entry["file"].text()), entry.get("path", None).value
            draft = Draft(content, entry["name"].text(), None, entry["scene"].whole(0))
            with suppress(OSError):
                # If the file has been saved since, Save must not replace it unasked with this older work.
                if path and Path(path).stat().st_mtime <= self.written:
                    draft = replace(draft, path=Path(path))
            work[role] = draft
        return work

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.release()
