"""Lines of rich text. Whatever a user wrote must be escaped before it gets here."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTextDocument

from ..drawing import painting
from ..drawing.theme import colours, font


def coloured(html: str, colour: QColor, *, bold: bool = False) -> str:
    return f'<span style="color:{colour.name()}; font-weight:{600 if bold else 400}">{html}</span>'


def rich_line(html: str, size: int, room: float) -> QTextDocument:
    """One line of rich text, in the largest type up to `size` that fits."""
    return _laid_out(f'<span style="white-space:pre; color:{colours().ink.name()}">{html}</span>', size, room)


@lru_cache(32)
def _laid_out(html: str, size: int, room: float) -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setDefaultFont(font(size))
    document.setHtml(html)
    while document.idealWidth() > room and size > 8:
        size = max(8, min(size - 1, int(size * room / document.idealWidth())))
        document.setDefaultFont(font(size))
    return document


def draw_rich(painter: QPainter, document: QTextDocument, box: QRectF) -> QPointF:
    """At the left of the box, half-way down. Returns the corner at which it was drawn."""
    corner = QPointF(box.left(), box.center().y() - document.size().height() / 2)
    with painting.saved(painter):
        painter.translate(corner)
        document.drawContents(painter)
    return corner
