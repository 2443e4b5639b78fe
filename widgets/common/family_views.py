"""How a family plugs into the window."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from ...engine.base.arrays import Bools
from ...engine.model.document import Document
from ...engine.runs.fit import Fit
from ..drawing.canvas import View
from .scene import Intents, Scene

MakeView = Callable[[Intents, Scene], View]


@dataclass(frozen=True)
class Tab:
    """A view for the Model region or the Stage. The first that is offered opens, unless another is `preferred`."""

    key: str
    title: Callable[[], str]
    make: MakeView
    offered: Callable[[Document], bool] = lambda _: True
    preferred: Callable[[Document], bool] = lambda _: False
    note: Callable[[Scene], str] = lambda _: ""
    """For the Stage's header."""


class Portraits:
    """Small pictures of an experiment's fits, by which they can be told apart. These are blank."""

    def prepare(self, fits: list[Fit]) -> None: ...

    def meaning(self, fit: Fit) -> str:
        return ""

    def draw_key(self, painter: QPainter, box: QRectF, fit: Fit) -> None: ...

    def draw(self, painter: QPainter, box: QRectF, fit: Fit) -> None: ...


@dataclass(frozen=True)
class FamilyViews:
    model_tabs: tuple[Tab, ...]
    stage_tabs: tuple[Tab, ...]
    data_page: MakeView
    controls: MakeView | None = None
    """Goes under the tables on the Parameters page."""
    fill_model_menu: Callable[[QMenu, Intents, Scene], None] = lambda *_: None
    portraits: Callable[[], Portraits] = Portraits
    node_colours: bool = False
    """Whether each node has a colour of its own."""
    locates_gap: bool = True
    """Whether the KL can be split by step or by pair of units."""
    set_locks: Callable[[Document, str, Bools, bool], Document] | None = None
    """Takes the document, a table's key, where, and whether to lock."""
    rename_column: Callable[[Document, str, int, str], Document] | None = None
    """For columns that are not nodes."""
