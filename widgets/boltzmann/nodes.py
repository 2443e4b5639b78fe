"""How a unit looks on the graph: square if visible, round if hidden, and filled as far as it is on."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from ...engine.base.messages import number
from ...engine.boltzmann.algorithms.interventions import SetUnit
from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import FREE, OFF, ON, BoltzmannDocument, bias_cell
from ...engine.catalogue import takes_q
from ...engine.model.document import Cell
from ...engine.model.graph import positions_of
from ..common.controls import add_item
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.theme import colours, tint
from ..graph.style import RADIUS, NodeStyle


def clamp_of(document: BoltzmannDocument, unit: int) -> int:
    return int(document.data.values[document.selected, unit]) if unit < document.model.visible else FREE


class UnitStyle(NodeStyle):
    signed = True

    def is_square(self, document: BoltzmannDocument, node: int) -> bool:
        return node < document.model.visible

    def _level(self, scene: Scene, node: int, level: float | None) -> float:
        clamp = clamp_of(scene.document, node)
        return (level or 0.0) if clamp == FREE else float(clamp == ON)

    def fill(self, scene: Scene, node: int, level: float | None) -> QColor:
        return tint(colours().ink, 0.12 + 0.88 * self._level(scene, node, level))

    def draw(self, painter: QPainter, scene: Scene, node: int, level: float | None) -> None:
        theme, document, on = colours(), scene.document, self._level(scene, node, level)
        clamp, square = clamp_of(document, node), self.is_square(document, node)
        # The middle shades are skipped, since no text would read well on them.
        fill, ink = (
            (tint(theme.ink, 0.24 + 0.76 * on), theme.card) if on > 0.5 else (tint(theme.ink, 0.55 * on), theme.ink)
        )
        stroke = painting.pen(theme.ink, 2, dashed=square and clamp == FREE)
        if square and clamp == FREE:  # a ring of its own, since dashes would not show on a dark fill
            painting.rounded(
                painter, painting.around(QPointF(), 2 * RADIUS - 6, 2 * RADIUS - 6), 13, theme.card, stroke
            )
            painting.rounded(painter, painting.around(QPointF(), 2 * RADIUS - 14, 2 * RADIUS - 14), 9, fill)
        elif square:
            painting.rounded(painter, painting.around(QPointF(), 2 * RADIUS - 10, 2 * RADIUS - 10), 11, fill, stroke)
        else:
            painting.disc(painter, QPointF(), RADIUS, fill, stroke)
        lines = [tr("bias {value:.3g}", value=float(document.model.bias[node]))]
        if clamp != FREE:
            lines.append(tr("held on") if clamp == ON else tr("held off"))
        elif level is not None and document.algorithm != "gibbs":
            lines.append(number(level, ".2f") if 0 < level < 1 else tr("on") if level else tr("off"))
        elif square:
            lines.append(tr("free"))
        top = -21 - 7 * (len(lines) - 1)
        painting.write(painter, QRectF(-29, top, 58, 22), document.model.names[node], ink, 18, bold=True, smallest=11)
        for index, words in enumerate(lines):
            lit = index == 0 and bias_cell(node) in scene.pointer.cells
            painting.write(
                painter,
                QRectF(-30, top + 22 + 16 * index, 60, 16),
                words,
                theme.accent if lit else ink,
                14,
                bold=lit or index == 1,
                smallest=10,
            )

    def empty_hint(self) -> str:
        return tr(
            "Double-click up here to add a hidden unit,\nor down here to add a visible one.\n"
            "Then drag from a rim to link them."
        )

    def hint(self, scene: Scene) -> str:
        if self.sliders(scene):
            return tr("Drag a green slider to move Q · click a square to clamp it")
        return tr("Click a square to clamp it · drag from a rim to link · double-click to add")

    def kind_at(self, scene: Scene, y: float, *, shift: bool) -> str:
        """Hidden units go above and visible ones below. Shift asks for the other kind."""
        heights, count = positions_of(scene.document)[:, 1], scene.document.model.visible
        if count and count < len(heights):
            visible = bool(abs(heights - y).argmin() < count)
        elif len(heights):
            visible = bool(y > heights.min() - 1.5 * RADIUS if count else y > max(heights.max() + 1.5 * RADIUS, 0))
        else:
            visible = y > 0
        return "visible" if visible != shift else "hidden"

    def own_number(self, document: BoltzmannDocument, node: int) -> tuple[Cell, float]:
        return bias_cell(node), float(document.model.bias[node])

    def sliders(self, scene: Scene) -> list[int]:
        if not takes_q(scene.document) or scene.spotlight.levels is None:
            return []
        return [unit for unit in range(len(scene.document.model.names)) if clamp_of(scene.document, unit) == FREE]

    def clicked(self, intents: Intents, scene: Scene, node: int, gesture: Hashable) -> None:
        if self.is_square(scene.document, node):
            intents.edit(Edit(tr("Clamp"), partial(edits.cycle_clamp, unit=node), gesture))

    def fill_menu(self, menu: QMenu, intents: Intents, scene: Scene, node: int) -> None:
        visible, clamp = self.is_square(scene.document, node), clamp_of(scene.document, node)
        flip = Edit(tr("Change a unit's kind"), partial(edits.set_visible, unit=node, visible=not visible))
        add_item(menu, tr("Make it hidden") if visible else tr("Make it visible"), partial(intents.edit, flip))
        menu.addSeparator()
        for value, words in ((ON, tr("Clamp on")), (OFF, tr("Clamp off")), (FREE, tr("Leave free"))) if visible else ():
            edit = Edit(tr("Clamp"), partial(edits.clamp, unit=node, value=value))
            add_item(menu, words, partial(intents.edit, edit), checked=clamp == value)
        for on, words in ((True, tr("Push it on, in this run")), (False, tr("Push it off, in this run"))):
            if clamp == FREE and intents.can_intervene(SetUnit(node, on)):
                add_item(menu, words, partial(intents.intervene, SetUnit(node, on)))
