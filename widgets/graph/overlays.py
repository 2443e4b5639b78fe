"""What a run adds to the graph: sliders that move Q by hand, and the correlations that Q misses."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from ...engine.base.messages import number
from ...engine.studies.gap import LocateGap, Missed
from ..common.scene import Scene
from ..drawing import painting
from ..drawing.theme import colours, faded
from .shapes import point
from .style import RADIUS

TRACK, DROP = 60.0, RADIUS + 13
MOST_ARCS = 8


def slider_box(centre: complex) -> QRectF:
    return painting.around(point(centre + DROP * 1j), TRACK + 22, 20)


def slider_value(centre: complex, at: complex) -> float:
    return round(min(max((at - centre).real / TRACK + 0.5, 0.0), 1.0), 2)


def draw_slider(painter: QPainter, centre: complex, level: float) -> None:
    theme, left = colours(), centre + complex(-TRACK / 2, DROP)
    painting.rounded(painter, slider_box(centre), 10, faded(theme.card, 0.9))
    painting.line(painter, point(left), point(left + TRACK), painting.pen(theme.line, 5))
    painting.line(painter, point(left), point(left + TRACK * level), painting.pen(theme.good, 5))
    painting.disc(painter, point(left + TRACK * level), 7.5, theme.card, painting.pen(theme.good, 2.6))


def missed_in(scene: Scene) -> Missed | None:
    """It is there while the Gap tab is open."""
    frame = scene.frame
    found = frame.studies.get(LocateGap()) if frame and frame.document.model.ids == scene.document.model.ids else None
    return found if isinstance(found, Missed) else None


def draw_missed(painter: QPainter, missed: Missed, centres: list[complex]) -> None:
    """Arcs that bow away from the middle of the graph, so that they do not hide the links."""
    theme, count, middle = colours(), min(missed.noticeable, MOST_ARCS), sum(centres) / len(centres)
    labels = []
    for (a, b), amount in zip(missed.pairs[:count].tolist(), (missed.posterior - missed.q).tolist(), strict=False):
        if (start := centres[a]) == (end := centres[b]):
            continue
        halfway, normal = (start + end) / 2, 1j * (end - start) / abs(end - start)
        bow = halfway + normal * (64 if ((halfway - middle) / normal).real >= 0 else -64)
        start, end = (tip + (bow - tip) / abs(bow - tip) * (RADIUS + 7) for tip in (start, end))
        path = QPainterPath(point(start))
        path.quadTo(point(bow), point(end))
        painter.strokePath(path, painting.pen(faded(theme.kl, 0.7), 2 + 7 * min(abs(amount), 1.0), dashed=amount < 0))
        labels.append((path.pointAtPercent(0.5), number(amount, "+.2f")))
    for at, words in labels:
        painting.tag(painter, at, words, theme.card, 14, bold=True, fill=theme.kl)
