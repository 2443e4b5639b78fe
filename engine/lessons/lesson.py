"""A lesson as an immutable value."""

from dataclasses import dataclass, field, replace

from ..studies.viewing import Viewing
from .snapshots import Take


@dataclass(frozen=True, eq=False)
class Slide:
    take: Take
    viewing: Viewing = field(default_factory=Viewing)
    pins: tuple[Take, ...] = ()
    heading: str = ""
    caption: str = ""
    """May name figures, such as {kl}."""
    chapter: str = ""
    """Of the scenes from here on, if this one begins a chapter."""
    plays_from: int | None = None
    """The cursor from which it plays by itself, up to the take's."""


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str = ""
    slides: tuple[Slide, ...] = ()

    def spliced(self, index: int, removed: int, *inserted: Slide) -> "Lesson":
        return replace(self, slides=(*self.slides[:index], *inserted, *self.slides[index + removed :]))

    def moved(self, index: int, to: int) -> "Lesson":
        return self.spliced(index, 1).spliced(to, 0, self.slides[index])

    def chapter_of(self, index: int) -> str:
        return next((slide.chapter for slide in self.slides[index::-1] if slide.chapter), self.title)
