"""The step's formulas and its caption."""

from html import escape

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QTextDocument

from ...engine.runs.frame import Formula, Term
from ..catalogue import views_of
from ..common.rich_text import coloured, draw_rich, rich_line
from ..common.scene import Intents, Pointer, Scene
from ..common.words import text
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, mix, px, state_ink, tint

HEIGHT, PADDING = 84, 14
CAPTION_HEIGHT = 24


class FormulaView(Canvas):
    follows_pointer = shows_only_frame = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setFixedHeight(px(HEIGHT))
        self._lines: list[tuple[Formula, QTextDocument, QPointF]] = []

    def scene_changed(self, before: Scene) -> None:
        if self.scene.frame is not before.frame:
            self.setAccessibleName(text(self.scene.frame.explanation.caption) if self.scene.frame else "")

    def _html(self, index: int, term: Term | str) -> str:
        if isinstance(term, str):
            return escape(term)
        assert self.scene.frame
        theme, document, pointer = colours(), self.scene.frame.document, self.scene.pointer
        html = escape(text(term.text))
        if term.style == "sub":
            return f"<sub>{html}</sub>"
        ink = theme.ink
        if term.node is not None and views_of(document).node_colours:
            ink = state_ink(document.model.ids[term.node])
        elif term.node is not None:
            ink = mix(theme.focus, theme.ink, 0.18) if term.node == self.scene.frame.spotlight.focus else theme.ink
        html = coloured(html, ink, bold=term.style == "result" or ink != theme.ink)
        if term.cell in pointer.cells or (term.node is not None and term.node == pointer.node):
            html = f'<span style="background-color:{tint(theme.accent, 0.25).name()}">{html}</span>'
        return (
            f'<a href="{index}" style="text-decoration:none">{html}</a>' if term.cell or term.node is not None else html
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, frame = colours(), self.scene.frame
        painting.rounded(painter, box, 6, theme.well)
        inner, self._lines = box.adjusted(PADDING, 4, -PADDING, -4), []
        if frame is None:
            obstacle = self.scene.obstacle
            words, ink = (text(obstacle.message), theme.error) if obstacle else (self.scene.waiting, theme.muted)
            if not self.scene.document.model.names:
                ink = theme.muted  # an empty canvas is no mistake
            painting.write_wrapped(painter, inner, words, ink, 16, painting.LEFT)
            return
        formulas, caption = frame.explanation.formulas, text(frame.explanation.caption)
        wraps = painting.width_of(caption) > inner.width()
        caption_height = 30 if wraps and len(formulas) > 1 else 36 if wraps else CAPTION_HEIGHT
        height = (inner.height() - caption_height) / max(len(formulas), 1)
        for row, formula in enumerate(formulas):
            html = "".join(self._html(index, term) for index, term in enumerate(formula))
            document = rich_line(html, 22 if len(formulas) == 1 else 18, inner.width())
            corner = draw_rich(
                painter, document, QRectF(inner.left(), inner.top() + row * height, inner.width(), height)
            )
            self._lines.append((formula, document, corner))
        place = QRectF(inner.left(), inner.bottom() - caption_height, inner.width(), caption_height)
        painting.write_wrapped(painter, place if formulas else inner, caption, theme.muted, 14, painting.LEFT)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = Pointer()
        for formula, document, corner in self._lines:
            anchor = document.documentLayout().anchorAt(event.position() - corner)
            if anchor and isinstance(term := formula[int(anchor)], Term):
                pointer = Pointer(term.node, frozenset([term.cell] if term.cell else []))
        self.intents.point(pointer)
