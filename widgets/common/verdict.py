"""The line that says whether the chains can be believed."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.methods.mixing import Mixing
from ..drawing import painting
from ..drawing.theme import colours, tint
from .words import text, tr

HEIGHT = 26


def figures(mixing: Mixing) -> str:
    parts = []
    if mixing.r_hat is not None:
        parts.append(tr("R-hat {value:.3f}", value=mixing.r_hat))
    if mixing.effective is not None:
        parts.append(tr("{n} effective samples", n=round(mixing.effective)))
    return " · ".join(parts)


def draw_verdict(painter: QPainter, box: QRectF, mixing: Mixing) -> QRectF:
    """Along the top of a box. Returns the rest."""
    theme, numbers = colours(), figures(mixing)
    colour = {"early": theme.muted, "mixed": theme.good, "matched": theme.good, "stuck": theme.error}.get(
        mixing.state, theme.warning
    )
    if painting.width_of(text(mixing.verdict), 12, bold=True) + painting.width_of(numbers, 13) > box.width() - 52:
        numbers = ""
    strip = QRectF(box.left() + 2, box.top() + 1, box.width() - 6, HEIGHT - 2)
    painting.rounded(painter, strip, 5, tint(colour, 0.1))
    painting.disc(painter, QPointF(strip.left() + 12, strip.center().y()), 4, colour)
    painting.write(painter, strip.adjusted(0, 0, -10, 0), numbers, theme.ink, 13, painting.RIGHT)
    words = strip.adjusted(23, 0, -painting.width_of(numbers, 13) - 22, 0)
    painting.write(painter, words, text(mixing.verdict), colour, 14, painting.LEFT, bold=True, smallest=10)
    return box.adjusted(0, HEIGHT + 3, 0, 0)
