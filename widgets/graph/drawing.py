"""Draws a scene's graph. Detail follows size: a large graph shows its strongest links, and those that are lit."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from ...engine.base.arrays import Floats, Ints
from ...engine.base.messages import number
from ...engine.model.document import Cell
from ...engine.model.graph import Graph
from ..common.scene import Scene
from ..drawing import painting
from ..drawing.theme import colours, faded, mix, sign_colour, tint
from .overlays import draw_missed, draw_slider, missed_in, slider_box
from .shapes import Shapes, Wire, point
from .style import RADIUS, NodeStyle

MOST_LINKS = 90
MOST_LIT_LINKS = 60
MOST_LABELS = 26
MOST_STUBS = 8
NEGLIGIBLE = 0.001
"""A smaller probability is drawn faintly, and has a label only while it is lit."""
LEGIBLE_SCALE = 0.42
PLAIN_LINK = 0.5
"""A link that has no number is drawn like one of this strength."""


class GraphDrawing:
    """Keeps the shapes of one graph, for as long as its positions and visible links stay the same."""

    def __init__(self, style: NodeStyle) -> None:
        self.style = style
        self.shapes: Shapes
        self.graph: Graph
        self.values: dict[Cell, float] = {}
        self._model: object = None
        self._key: object = None

    def prepare(self, scene: Scene, positions: Floats) -> None:
        if scene.document.model is not self._model:
            self._model, self.graph = scene.document.model, scene.family.graph(scene.document.model)
            self._numbers = (
                np.full(len(self.graph.links), PLAIN_LINK) if self.graph.values is None else self.graph.values
            )
            strength = np.abs(self._numbers)
            self._largest = max(float(strength.max(initial=0)), 2.0 if self.style.signed else 1.0)
            many = len(strength) > MOST_LINKS
            self.labels_all = not many and (strength >= NEGLIGIBLE * self.graph.directed).sum() <= MOST_LABELS
            self._strongest = (
                np.sort(np.argpartition(-strength, MOST_LINKS)[:MOST_LINKS]) if many else np.arange(len(strength))
            )
            self._codes = self.graph.links.astype(np.int64) @ [1 << 32, 1]
            self._stubs = sorted(self.style.stubs(scene.document), key=lambda stub: -stub.value)[:MOST_STUBS]
        graph, shown = self.graph, self._shown_links(scene)
        self.values = {
            Cell(graph.table, a, b): value
            for (a, b), value in zip(graph.links[shown].tolist(), self._numbers[shown].tolist(), strict=True)
        }
        self.values |= {stub.cell: stub.value for stub in self._stubs}
        key = (positions.tobytes(), tuple(self.values))
        if key != self._key:
            self._key = key
            self.shapes = Shapes(positions, graph.links[shown], graph.table, self._stubs, directed=graph.directed)
            if self.labels_all:
                self.shapes.spread_labels()

    @property
    def links_left_out(self) -> bool:
        return len(self.graph.links) > MOST_LINKS

    def _shown_links(self, scene: Scene) -> Ints:
        if not self.links_left_out:
            return self._strongest
        cells = [*scene.pointer.cells, *scene.spotlight.cells]
        wanted = [*scene.selected_links, *(cell[1:] for cell in cells if cell.table == self.graph.table)][
            :MOST_LIT_LINKS
        ]
        extra = np.isin(self._codes, [(a << 32) + b for a, b in wanted]) if wanted else np.zeros(len(self._codes), bool)
        if len(scene.selected_nodes) == 1:
            touching = np.flatnonzero((self.graph.links == next(iter(scene.selected_nodes))).any(axis=1))
            extra[touching[np.argsort(-np.abs(self._numbers[touching]))[:MOST_LIT_LINKS]]] = True
        extra[self._strongest] = True
        return np.flatnonzero(extra)

    def has_number(self, wire: Wire) -> bool:
        return self.graph.values is not None or len(wire.ends) < 2

    def is_selected(self, scene: Scene, wire: Wire) -> bool:
        return wire.ends in scene.selected_links or (
            not self.graph.directed and wire.ends[::-1] in scene.selected_links
        )

    def draw(
        self, painter: QPainter, scene: Scene, scale: float, visible: QRectF, levels: Floats | None, picked: Cell | None
    ) -> None:
        looks = [(wire, *self._look(scene, wire, picked)) for wire in self.shapes.wires]
        looks.sort(key=lambda look: look[2])
        for wire, colour, emphasis in looks:
            self._draw_wire(painter, wire, colour, emphasis, scale)
        self._draw_nodes(painter, scene, scale, visible, levels)
        size = 14 / min(1.0, max(scale, 0.7) / 0.9)
        for wire, _, emphasis in looks:
            telling = self.style.signed or self.values[wire.cell] >= NEGLIGIBLE
            labelled = (self.labels_all and telling) or emphasis > 1 or (emphasis and len(scene.spotlight.cells) < 12)
            if labelled and self.has_number(wire) and (scale >= LEGIBLE_SCALE or emphasis > 1):
                self._draw_label(painter, wire, emphasis, size if scale >= LEGIBLE_SCALE else 12 / scale)
        if missed := missed_in(scene):
            draw_missed(painter, missed, self.shapes.centres.tolist())
        if levels is not None:
            for node in self.sliders(scene, scale):
                draw_slider(painter, complex(self.shapes.centres[node]), float(levels[node]))

    def sliders(self, scene: Scene, scale: float) -> list[int]:
        return self.style.sliders(scene) if scale >= LEGIBLE_SCALE * 0.8 else []

    def slider_at(self, scene: Scene, scale: float, at: complex) -> int | None:
        centres = self.shapes.centres
        return next(
            (node for node in self.sliders(scene, scale) if slider_box(centres[node]).contains(point(at))), None
        )

    def _look(self, scene: Scene, wire: Wire, picked: Cell | None) -> tuple[QColor, int]:
        """The colour, and the emphasis: 1 if the run lights it, 2 if it is pointed at, 3 if it is selected."""
        theme, value, spotlight = colours(), self.values[wire.cell], scene.spotlight
        lit = wire.cell in spotlight.cells
        if self.is_selected(scene, wire) or wire.cell == picked:
            return theme.accent, 3
        if wire.cell in scene.pointer.cells:
            return theme.accent, 2
        if self.style.signed:
            dimmed = spotlight.focus is not None and not lit
            return tint(sign_colour(value), 0.28 if dimmed else 1.0 if lit else 0.75), int(lit)
        quiet = mix(tint(theme.faint, 0.65), theme.muted, value * 0.55)
        quiet = quiet if self.labels_all and value >= NEGLIGIBLE else faded(quiet, 0.25 + 3 * value)
        return (theme.ink if lit else quiet), int(lit)

    def _draw_wire(self, painter: QPainter, wire: Wire, colour: QColor, emphasis: int, scale: float) -> None:
        value = self.values[wire.cell]
        width = 1.1 + (5.4 if self.style.signed else 3.0) * abs(value) / self._largest + 0.6 * bool(emphasis)
        width = max(width, (1.6 if emphasis else 0.9) / scale)
        head = 7 + 1.7 * width if self.graph.directed else 0.0
        painter.setBrush(painting.NO_BRUSH)
        painter.setPen(painting.pen(colour, width, dashed=value < 0 or not value))
        painter.drawPath(wire.path(head * 0.7))
        if head:
            painting.arrow_head(painter, point(wire.controls[3]), point(wire.controls[2]), head, colour)

    def _draw_label(self, painter: QPainter, wire: Wire, emphasis: int, size: float) -> None:
        theme, value = colours(), self.values[wire.cell]
        words = number(
            value, "+.3g" if self.style.signed else ".5g" if value > 0.999 else ".3g" if value >= 0.1 else ".2g"
        )
        ink = theme.accent if emphasis > 1 else theme.muted if wire.name and not emphasis else theme.ink
        outline = painting.pen(theme.accent, size / 10) if emphasis == 3 else None
        painting.tag(
            painter,
            point(wire.label_at),
            f"{wire.name} {words}".strip(),
            ink,
            size - bool(wire.name),
            bold=bool(emphasis),
            outline=outline,
        )

    def outline(
        self, painter: QPainter, scene: Scene, node: int, grown: float, fill: QColor | None, stroke: QPen | None
    ) -> None:
        """A node's shape about the origin, made larger by `grown`."""
        if self.style.is_square(scene.document, node):
            side = 2 * (RADIUS - 5 + grown)
            painting.rounded(painter, painting.around(QPointF(), side, side), 11 + grown, fill, stroke)
        else:
            painting.disc(painter, QPointF(), RADIUS + grown, fill, stroke)

    def _draw_nodes(
        self, painter: QPainter, scene: Scene, scale: float, visible: QRectF, levels: Floats | None
    ) -> None:
        theme, spotlight, centres = colours(), scene.spotlight, self.shapes.centres
        room = visible.adjusted(-RADIUS, -RADIUS, RADIUS, RADIUS)
        inside = (abs(centres.real - room.center().x()) < room.width() / 2) & (
            abs(centres.imag - room.center().y()) < room.height() / 2
        )
        # A warning's mark would be cryptic without the Inspector, which explains it.
        marked = [each for each in scene.problems if each.severity == "error" or "inspector" in scene.viewing.regions]
        troubled = {node: problem.severity for problem in reversed(marked) for node in problem.nodes}
        thin = max(1.0, 0.6 / scale)
        for node in np.flatnonzero(inside).tolist():
            level = None if levels is None else float(levels[node])
            with painting.saved(painter):
                painter.translate(point(centres[node]))
                if node in scene.selected_nodes or node == scene.pointer.node:
                    self.outline(
                        painter,
                        scene,
                        node,
                        9,
                        faded(theme.accent, 0.3 if node in scene.selected_nodes else 0.15),
                        None,
                    )
                if node == spotlight.focus:
                    self.outline(
                        painter,
                        scene,
                        node,
                        5,
                        None,
                        painting.pen(theme.focus if self.style.signed else theme.ink, 3.2 * thin),
                    )
                elif node in spotlight.nodes and self.style.signed:
                    self.outline(painter, scene, node, 4, None, painting.pen(faded(theme.focus, 0.55), 1.6 * thin))
                if scale < LEGIBLE_SCALE * 0.8:
                    self.outline(painter, scene, node, 0, self.style.fill(scene, node, level), None)
                else:
                    self.style.draw(painter, scene, node, level)
                corner = QPointF(RADIUS, -RADIUS) / math.sqrt(2)
                if node in troubled:
                    painting.disc(
                        painter, corner, 10 * thin, getattr(theme, troubled[node]), painting.pen(theme.card, 2)
                    )
                    painting.write(
                        painter, painting.around(corner, 20 * thin, 20 * thin), "!", theme.card, 15 * thin, bold=True
                    )
                elif node in spotlight.badges and scale >= LEGIBLE_SCALE:
                    painting.tag(
                        painter,
                        QPointF(0, -RADIUS - 1),
                        spotlight.badges[node],
                        theme.card,
                        13,
                        bold=True,
                        fill=theme.ink,
                    )
