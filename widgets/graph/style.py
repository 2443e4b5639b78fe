"""What a family decides about its graph: how nodes look, and what clicking one does."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from ...engine.model.document import Cell, Document
from ..common.scene import Intents, Scene

RADIUS = 38.0


class Stub(NamedTuple):
    """An arrow with one free end, such as a state's start probability."""

    node: int
    cell: Cell
    value: float
    name: str
    incoming: bool


class NodeStyle:
    loops = False
    signed = False
    """Whether links have any real value, rather than a probability."""

    def is_square(self, document: Document, node: int) -> bool:
        return False

    def stubs(self, document: Document) -> list[Stub]:
        return []

    def fill(self, scene: Scene, node: int, level: float | None) -> QColor:
        """All that shows of a node when the graph is zoomed far out."""
        raise NotImplementedError

    def draw(self, painter: QPainter, scene: Scene, node: int, level: float | None) -> None:
        """Draws the node about the origin. `level` is how far it is on, if the run says."""
        raise NotImplementedError

    def empty_hint(self) -> str:
        raise NotImplementedError

    def hint(self, scene: Scene) -> str:
        raise NotImplementedError

    def describe(self, scene: Scene, node: int) -> str:
        return scene.document.model.names[node]

    def kind_at(self, scene: Scene, y: float, *, shift: bool) -> str:
        """The kind of node that a double-click adds."""
        return next(iter(scene.family.node_kinds))

    def own_number(self, document: Document, node: int) -> tuple[Cell, float] | None:
        """The number that typing or scrolling changes while the node is selected."""
        return None

    def sliders(self, scene: Scene) -> list[int]:
        """The nodes whose Q can be dragged."""
        return []

    def clicked(self, intents: Intents, scene: Scene, node: int, gesture: Hashable) -> None: ...

    def fill_menu(self, menu: QMenu, intents: Intents, scene: Scene, node: int) -> None: ...
