"""A window onto the drawing of a graph: where it looks, what is where, and what is in hand."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF

from ...engine.base.messages import number
from ...engine.model.document import Cell
from ..common.scene import Edit, Intents, Scene, Selection
from ..common.words import text, tr
from ..drawing.canvas import Canvas
from .drawing import GraphDrawing
from .shapes import Wire, from_point, point
from .style import RADIUS, NodeStyle

HINT_HEIGHT = 20
BLANK_SCALE = 0.85


class GraphView(Canvas):
    def __init__(self, style: NodeStyle, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.style_of_nodes = style
        self.drawing = GraphDrawing(style)
        self.picked: Cell | None = None
        """A selected stub. Links and nodes are in the scene's selection."""
        self.last_click: object = None
        self.centre, self.scale = 0j, BLANK_SCALE
        self._fitting = True

    def _frame(self, box: QRectF) -> None:
        if self._fitting and len(self.drawing.shapes.centres):
            # Room for the sliders, whether or not this algorithm has them.
            bounds = self.drawing.shapes.bounds.adjusted(0, 0, 0, 14 * self.style_of_nodes.signed)
            self.scale = max(
                0.005, min(1.15, (box.width() - 6) / bounds.width(), (box.height() - HINT_HEIGHT - 6) / bounds.height())
            )
            self.centre = from_point(bounds.center())

    def _origin(self, box: QRectF) -> complex:
        return from_point(box.center()) - 0.5j * HINT_HEIGHT

    def to_world(self, at: QPointF) -> complex:
        self._frame(self.box)
        return (from_point(at) - self._origin(self.box)) / self.scale + self.centre

    def to_view(self, at: complex) -> QPointF:
        self._frame(self.box)
        return point((at - self.centre) * self.scale + self._origin(self.box))

    def on_screen(self, at: complex) -> QPoint:
        return self.to_screen(self.to_view(at) + QPointF(0, 12))

    def middle_on_screen(self) -> QPoint:
        return self.mapToGlobal(self.rect().center())

    def look_at(self, centre: complex, scale: float) -> None:
        self.centre, self.scale, self._fitting = centre, scale, False
        self.update()

    def zoom(self, factor: float, about: complex | None = None) -> None:
        about = self.centre if about is None else about
        scale = min(max(self.scale * factor, 0.005), 4.0)
        self.look_at(about + (self.centre - about) * self.scale / scale, scale)

    def fit(self) -> None:
        self._fitting = True
        self.update()

    def reveal(self, *, only_nodes: bool = False) -> None:
        """Fits the graph if the selected nodes, or with `only_nodes` all of them, have gone out of sight."""
        centres = self.drawing.shapes.centres
        wanted = centres if only_nodes else centres[list(self.scene.selected_nodes)]
        seen = [self.box.contains(self.to_view(centre)) for centre in wanted[:200]]
        if seen and not (any(seen) if only_nodes else all(seen)):
            self.fit()

    def tidy(self) -> None:
        self.intents.edit(Edit(tr("Tidy"), self.scene.family.tidied))
        self.fit()

    def centre_of(self, node: int) -> complex:
        return complex(self.drawing.shapes.centres[node])

    def node_at(self, at: complex) -> int | None:
        distances = np.abs(self.drawing.shapes.centres - at)
        return int(distances.argmin()) if len(distances) and distances.min() <= RADIUS + 7 else None

    def on_rim(self, node: int, at: complex) -> bool:
        offset = at - self.centre_of(node)
        square = self.style_of_nodes.is_square(self.scene.document, node)
        reach = max(abs(offset.real), abs(offset.imag)) + 5 if square else abs(offset)
        return reach > RADIUS - 9 and (self.style_of_nodes.loops or self.style_of_nodes.signed)

    def wire_at(self, at: complex) -> Wire | None:
        wires = self.drawing.shapes.wires
        labelled = [
            wire for wire in wires if abs((at - wire.label_at).real) < 22 and abs((at - wire.label_at).imag) < 11
        ]
        nearest = min(labelled or wires, key=lambda wire: wire.distance(at), default=None)
        return nearest if nearest and (labelled or nearest.distance(at) * self.scale < 7) else None

    def pick(self, cell: Cell, *, adding: bool = False) -> None:
        wire = next(wire for wire in self.drawing.shapes.wires if wire.cell == cell)
        ids, kept = self.scene.document.model.ids, self.scene.selection if adding else Selection()
        links = {(ids[wire.ends[0]], ids[wire.ends[1]])} if len(wire.ends) == 2 else set()
        self.intents.select(Selection(kept.nodes, kept.links ^ links))
        self.picked = None if self.scene.selection or links else cell
        self.update()

    def wire_in_hand(self) -> Wire | None:
        chosen = [
            wire
            for wire in self.drawing.shapes.wires
            if wire.cell == self.picked or self.drawing.is_selected(self.scene, wire)
        ]
        alone = len(chosen) == 1 and not self.scene.selected_nodes
        return chosen[0] if alone and self.drawing.has_number(chosen[0]) else None

    def number_in_hand(self) -> tuple[Cell, float, complex] | None:
        if wire := self.wire_in_hand():
            return wire.cell, self.drawing.values[wire.cell], wire.label_at
        if len(self.scene.selected_nodes) == 1:
            (node,) = self.scene.selected_nodes
            if own := self.style_of_nodes.own_number(self.scene.document, node):
                return *own, self.centre_of(node) + 14j
        return None

    def tooltip_at(self, point: QPointF) -> str:
        at, names = self.to_world(point), self.scene.document.model.names
        if (node := self.node_at(at)) is not None:
            troubles = [text(problem.message) for problem in self.scene.problems if node in problem.nodes]
            return "\n".join([self.style_of_nodes.describe(self.scene, node), *troubles])
        if wire := self.wire_at(at):
            ends = (" → " if self.drawing.graph.directed else " – ").join(names[end] for end in wire.ends)
            if not self.drawing.has_number(wire):
                return ends
            return f"{ends} {wire.name}".strip() + f": {number(self.drawing.values[wire.cell], '.6g')}"
        return ""
