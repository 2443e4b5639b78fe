"""What flows between the application and its views: a scene down, and intents up."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from PySide6.QtCore import QPoint

from ...engine.base.messages import InputError, Message, say
from ...engine.catalogue import family_of
from ...engine.lessons.snapshots import PinnedRun
from ...engine.model.document import Cell, Document, Problem
from ...engine.model.family import Family
from ...engine.model.graph import Link
from ...engine.runs.frame import Frame, Spotlight
from ...engine.studies.viewing import Viewing


@dataclass(frozen=True)
class Selection:
    """By ids, so that it survives edits."""

    nodes: frozenset[int] = frozenset()
    links: frozenset[Link] = frozenset()
    observation: tuple[int, int] | None = None
    """The sequence or row, and the place in it, that a problem has pointed out."""

    def __bool__(self) -> bool:
        return bool(self.nodes or self.links)


@dataclass(frozen=True)
class Pointer:
    """What the mouse is over, which every view lights up."""

    node: int | None = None
    cells: frozenset[Cell] = frozenset()


@dataclass(frozen=True, eq=False)
class Scene:
    document: Document
    """As it is shown: while learning, with the learned model."""
    frame: Frame | None = None
    """For an instant after an edit it is still the last document's, so draw it with its own `document`."""
    problems: tuple[Problem, ...] = ()
    selection: Selection = Selection()
    pointer: Pointer = Pointer()
    waiting: str = ""
    """What the engine is busy with, when there is no frame yet."""
    opening: int = 0
    """Goes up when another document is opened, so that views can start afresh."""
    viewing: Viewing = field(default_factory=Viewing)
    pins: tuple[PinnedRun, ...] = ()
    checking: bool = False
    """Whether more problems may yet be found."""
    unchecked: tuple[Message, ...] = (say("The fit has not been checked."),)
    """What the checks have left out, or not reached yet."""

    @property
    def family(self) -> Family:
        return family_of(self.document)

    @cached_property
    def spotlight(self) -> Spotlight:
        if self.frame is None or self.frame.document.model.ids != self.document.model.ids:
            return Spotlight()
        return self.frame.spotlight

    @cached_property
    def index_of(self) -> dict[int, int]:
        return {node_id: index for index, node_id in enumerate(self.document.model.ids)}

    @cached_property
    def selected_nodes(self) -> frozenset[int]:
        """By position in the model."""
        return frozenset(self.index_of[node] for node in self.selection.nodes if node in self.index_of)

    @cached_property
    def selected_links(self) -> frozenset[Link]:
        index = self.index_of
        return frozenset((index[a], index[b]) for a, b in self.selection.links if a in index and b in index)

    @property
    def selected_step(self) -> int | None:
        """Of the selected observation, if that is in the sequence on show."""
        place = self.selection.observation
        return place[1] if place and place[0] == self.document.selected else None

    @property
    def obstacle(self) -> Problem | None:
        """What keeps the algorithm from running."""
        return next((problem for problem in self.problems if problem.severity == "error"), None)


@dataclass(frozen=True)
class Edit:
    label: str
    change: Callable[[Any], Document]
    """From the document to the next. May raise `InputError`."""
    gesture: Hashable | None = None
    """Successive edits with the same gesture undo as one."""
    intervention: Any = None
    """If the current run takes this, it goes on with it instead of starting again."""


class Intents:
    """What a view can ask for. This base ignores everything, which is all that drawing to a file needs."""

    def attempt(self, edit: Edit) -> InputError | None:
        """Makes an edit, or returns why it cannot be made."""
        return None

    def edit(self, edit: Edit, at: QPoint | None = None) -> bool:
        """Makes an edit, or tells the user why not, beside a point on the screen."""
        error = self.attempt(edit)
        if error:
            self.complain(error, at)
        return error is None

    def complain(self, error: InputError | str, at: QPoint | None = None) -> None: ...

    def edit_later(self, edit: Edit) -> None:
        """For an edit that may be slow, or that needs numba: it is worked out in the background."""

    def compute(self, title: str, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        """Does slow work in the background, with progress and Cancel. `done` is not called if it fails or is cancelled.

        Opening another document cancels it.
        """

    def is_computing(self, title: str) -> bool:
        return False

    def cancel(self, title: str) -> None:
        """Stops the work that `compute` began under this title."""

    def retract(self, gesture: Hashable) -> None:
        """Takes back the last edit, if it belongs to this gesture."""

    def look(self, **changes: Any) -> None:
        """Changes the document's `algorithm`, `selected` or `showing`, which is not an edit."""

    def view(self, **changes: Any) -> None:
        """Changes the scene's `viewing`."""

    def select(self, selection: Selection) -> None: ...

    def point(self, pointer: Pointer) -> None: ...

    def seek(self, cursor: int) -> None: ...

    def can_intervene(self, intervention: Any) -> bool:
        return False

    def intervene(self, intervention: Any) -> None: ...

    def e_step(self) -> None: ...

    def m_step(self, only: Cell | None = None) -> None: ...

    def pin(self) -> None:
        """Keeps the run as it stands, to compare others with."""

    def unpin(self, pinned: PinnedRun) -> None: ...

    def return_to(self, pinned: PinnedRun) -> None: ...

    def open_data(self) -> None:
        """Asks for a file of data."""
