"""The model unrolled in time. Selecting a node shows what it depends on."""

from html import escape

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from ..common.rich_text import coloured, draw_rich, rich_line
from ..common.scene import Intents, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, tint
from ..drawing.time_axis import TimeAxis, draw_marks
from .trellis.view import about_step

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
TEXT_HEIGHT, TIMES_HEIGHT = 104, 16
Node = tuple[str, int]
"""("h" or "v", step)."""


def _name(node: Node) -> str:
    return node[0] + str(node[1] + 1).translate(SUBSCRIPTS)


class UnrolledView(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setAccessibleName(tr("The model unrolled in time"))
        self.chosen: Node | None = None

    @property
    def _chained(self) -> bool:
        return self.scene.document.model.transition is not None

    def places(self, box: QRectF) -> tuple[dict[Node, QPointF], float]:
        """Each node's centre, and their radius."""
        length = len(self.scene.document.data[self.scene.document.selected])
        count = min(max(length, 2) if length else 4, max(3, int(box.width() / 84)))
        box = box.adjusted(0, TIMES_HEIGHT if TimeAxis.of(self.scene.document) else 0, 0, 0)
        height, pitch = box.height() - TEXT_HEIGHT - 20, (box.width() - 30 * (length > count)) / count
        radius = min(pitch * 0.28, height * 0.18, 40.0)
        rise = min(height / 2 - radius - 4, radius * 2.2)
        return {
            (kind, step): QPointF(
                box.left() + (step + 0.5) * pitch, box.top() + height / 2 + (rise if kind == "v" else -rise)
            )
            for step in range(count)
            for kind in "hv"
        }, radius

    def _parents(self, node: Node) -> list[Node]:
        kind, step = node
        return [("h", step)] if kind == "v" else [("h", step - 1)] if step and self._chained else []

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, document = colours(), self.scene.document
        (places, radius), values = self.places(box), document.data[document.selected]
        chosen = self.chosen if self.chosen in places else None
        parents = self._parents(chosen) if chosen else []
        for node, centre in places.items():
            for parent in self._parents(node):
                line = QLineF(places[parent], centre)
                share = (radius + 2) / line.length()
                ink = theme.accent if node == chosen else theme.line if chosen else theme.faint
                painting.line(
                    painter,
                    line.pointAt(share),
                    line.pointAt(1 - share - 5 / line.length()),
                    painting.pen(ink, 3 if node == chosen else 1.8),
                )
                painting.arrow_head(painter, line.pointAt(1 - share), line.p1(), 10, ink)
        for node, centre in places.items():
            kind, step = node
            observed = (
                kind == "v" and step < len(values) and set(document.model.emission.label(values[step])) - set("?, ")
            )
            matters = chosen is None or node == chosen or node in parents
            fill = (
                tint(theme.accent, 0.2)
                if node in parents
                else tint(theme.faint, 0.4 if matters else 0.15)
                if observed
                else theme.card
            )
            ink = (
                theme.ink
                if node == chosen
                else theme.accent
                if node in parents
                else theme.muted
                if matters
                else theme.line
            )
            painting.disc(painter, centre, radius, fill, painting.pen(ink, 3 if node == chosen else 1.8))
            painting.write(
                painter,
                painting.around(centre, 2 * radius, 24),
                _name(node),
                theme.ink if matters else theme.faint,
                18,
                bold=True,
            )
            if kind == "v" and step < len(values):
                under = painting.around(centre + QPointF(0, radius + 11), radius / 0.3, 16)
                painting.write(
                    painter, under, document.model.emission.label(values[step]), theme.muted, 13, smallest=10
                )
        if axis := TimeAxis.of(document):
            count, first = len(places) // 2, places["h", 0]
            along = QRectF(box.left(), 0, 2 * (first.x() - box.left()) * count, 0)
            top = first.y() - radius - 4
            draw_marks(painter, axis.marks(along, 0, count), top - 14, tick=top)
        if len(values) > len(places) // 2:
            for kind in "hv":
                painting.write(
                    painter, QRectF(box.right() - 34, places[kind, 0].y() - 16, 30, 24), "…", theme.muted, 20
                )
        self._explain(
            painter, QRectF(box.left() + 2, box.bottom() - TEXT_HEIGHT, box.width() - 6, TEXT_HEIGHT - 2), chosen
        )

    def _explain(self, painter: QPainter, box: QRectF, chosen: Node | None) -> None:
        theme = colours()
        painting.rounded(painter, box, 6, theme.well)
        if chosen is None:
            html = (
                "p(v, h) = Π<sub>t</sub> p(h<sub>t</sub>"
                + " | h<sub>t−1</sub>" * self._chained
                + ") × p(v<sub>t</sub> | h<sub>t</sub>)"
            )
            words = tr(
                "Each hidden h emits its own v. Shaded nodes are observed. Click a node to see what it depends on."
            )
        else:
            earlier = [(kind, step) for step in range(chosen[1] + 1) for kind in "hv"]
            given = ", ".join(map(_name, earlier[: earlier.index(chosen)]))
            parents = "".join(
                f" | {coloured(_name(parent), theme.accent, bold=True)}" for parent in self._parents(chosen)
            )
            html = f"p({_name(chosen)} | {escape(given)}) = " * bool(given) + f"p({_name(chosen)}{parents})"
            words = self._assumption(chosen)
        draw_rich(
            painter, rich_line(html, 19, box.width() - 20), QRectF(box.left() + 10, box.top() + 4, box.width(), 32)
        )
        painting.write_wrapped(painter, box.adjusted(10, 38, -10, -4), words, theme.muted, 14, painting.TOP_LEFT)

    def _assumption(self, node: Node) -> str:
        if node[0] == "v":
            return tr(
                "Observation independence: once its own state is known, "
                "no other state or observation tells you more about {v}.",
                v=_name(node),
            )
        if not self._chained:
            return tr("In a mixture each item picks its component afresh, whatever came before.")
        if not node[1]:
            return tr("The first state depends on nothing: it is drawn from the start probabilities.")
        return tr(
            "The Markov assumption: once {before} is known, nothing earlier tells you more about {h}.",
            before=_name(("h", node[1] - 1)),
            h=_name(node),
        )

    def _node_at(self, at: QPointF) -> Node | None:
        places, radius = self.places(self.box)
        return next((node for node, centre in places.items() if QLineF(at, centre).length() <= radius + 4), None)

    def tooltip_at(self, point: QPointF) -> str:
        document, node = self.scene.document, self._node_at(point)
        if node and document.data.table and node[1] < len(document.data[document.selected]):
            return about_step(document, node[1])
        return ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen = self._node_at(event.position())
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self._node_at(event.position()) else Qt.CursorShape.ArrowCursor
        )
