"""The continuous model's fixed graph, over its three lines of definition."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.base.messages import number
from ...engine.continuous.model import TERMS, Quadratic
from ..common.rich_text import draw_rich, rich_line
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, tint

LINE = 24


def _polynomial(model: Quadratic) -> str:
    terms = [
        ("− " if value < 0 else "+ ")
        + ("" if abs(value) == 1 and term != "1" else number(abs(value)))
        + term * (term != "1")
        for value, term in zip(model.coefficients.tolist(), TERMS, strict=True)
        if value
    ]
    return " ".join(terms).removeprefix("+ ") or "0"


class DiagramView(Canvas):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, document = colours(), self.scene.document
        room = box.adjusted(0, 4, 0, -3 * LINE - 10)
        radius = min(room.height() / 5.2, 38.0)
        centres = [room.center() + QPointF(x, y) * radius for x, y in ((-2, -1.5), (2, -1.5), (0, 1.5))]
        for parent in centres[:2]:
            line = QLineF(parent, centres[2])
            tip = line.pointAt(1 - 1.18 * radius / line.length())
            painting.line(painter, parent, line.pointAt(1 - 1.3 * radius / line.length()), painting.pen(theme.muted, 2))
            painting.arrow_head(painter, tip, parent, 11, theme.muted)
        for name, centre in zip(document.model.names[:2], centres, strict=False):
            painting.disc(painter, centre, radius, theme.card, painting.pen(theme.ink, 2))
            painting.write(painter, painting.around(centre, 2 * radius, 24), name, theme.ink, 18, bold=True)
        square, value = (
            painting.around(centres[2], 2 * radius, 1.8 * radius),
            float(document.data.values[document.selected]),
        )
        painting.rounded(painter, square, 10, tint(theme.ink, 0.12), painting.pen(theme.ink, 2))
        painting.write(
            painter, square, f"v = {number(value) if value == value else '?'}", theme.ink, 17, bold=True, smallest=9
        )
        lines = (
            "z ~ N(0, I)",
            f"v ~ N(f(z), {number(document.model.noise)}²)",
            f"f(z) = {_polynomial(document.model)}",
        )
        for index, words in enumerate(lines):
            laid = rich_line(words, 17, box.width() - 16)
            place = QRectF(
                box.center().x() - laid.idealWidth() / 2, room.bottom() + 6 + index * LINE, box.width(), LINE
            )
            draw_rich(painter, laid, place)
