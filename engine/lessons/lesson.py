"""A lesson as an immutable value."""

from dataclasses import dataclass, field, replace

from ..studies.viewing import Viewing
from .snapshots import Snapshot


@dataclass(frozen=True, eq=False)
class LessonScene:
    snapshot: Snapshot
    viewing: Viewing = field(default_factory=Viewing)
    pins: tuple[Snapshot, ...] = ()
    heading: str = ""
    caption: str = ""
    """May name figures, such as {kl}."""
    chapter: str = ""
    """Of the scenes from here on, if this one begins a chapter."""
    plays_from: int | None = None
    """The cursor from which it plays by itself, up to the snapshot's."""


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str = ""
    scenes: tuple[LessonScene, ...] = ()

    def spliced(self, index: int, removed: int, *inserted: LessonScene) -> "Lesson":
        return replace(self, scenes=(*self.scenes[:index], *inserted, *self.scenes[index + removed :]))

    def moved(self, index: int, to: int) -> "Lesson":
        return self.spliced(index, 1).spliced(to, 0, self.scenes[index])

    def chapter_of(self, index: int) -> str:
        return next((scene.chapter for scene in self.scenes[index::-1] if scene.chapter), self.title)
