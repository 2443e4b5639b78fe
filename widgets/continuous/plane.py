"""The true posterior's contours, with a Gaussian Q over them as an ellipse to drag."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPolygonF

from ...engine.base.arrays import Floats
from ...engine.base.messages import share
from ...engine.continuous.pictures import SHARES, Plane, factors
from ...engine.runs.interventions import SetQ
from ..common.scene import Intents, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart
from ..drawing.plots import draw_region
from ..drawing.theme import colours, faded, tint

KEY_WIDTH, GRAB = 200, 13
SHADES = (0.08, 0.2, 0.36)
MEAN = -1
_CIRCLE = np.array([(math.cos(angle), math.sin(angle)) for angle in np.linspace(0, 2 * math.pi, 73)])


def _handles(parameters: Floats) -> Floats:
    """On the outer ellipse: its rightmost point, and the point straight above its centre."""
    return parameters[:2] + 2 * factors(parameters[None])[0].T


class PlaneView(Canvas):
    shows_only_frame = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setAccessibleName(tr("The posterior and Q"))
        self._grip: tuple[int, Floats] | None = None
        """What is in the hand, and how far from the mean it was taken."""

    @property
    def plane(self) -> Plane | None:
        return self.scene.frame.picture if self.scene.frame and isinstance(self.scene.frame.picture, Plane) else None

    def chart(self, box: QRectF, plane: Plane) -> Chart:
        """The two axes have nearly one scale, unless that would leave most of the plot empty."""
        (x, y), reach = plane.density.centre.tolist(), plane.density.reach * 1.12
        plot = Chart.inside(box.adjusted(0, 0, -KEY_WIDTH, 0), (0, 1), (y - reach, y + reach)).plot
        shape = max(plot.width(), 1) / max(plot.height(), 1)
        wide, tall = reach * min(max(shape, 1), 1.4), reach / min(shape, 1)
        return Chart(plot, (x - wide, x + wide), (y - tall, y + tall))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if (plane := self.plane) is None:
            return
        theme, chart = colours(), self.chart(box, plane)
        chart.draw_axes(painter, "z₁", "z₂")
        with painting.saved(painter):
            painter.setClipRect(chart.plot)
            for region, shade in zip(plane.density.regions, SHADES, strict=True):
                draw_region(painter, chart, region, tint(theme.ink, shade), painting.pen(tint(theme.ink, shade + 0.12)))
            if plane.parameters is not None:
                self._draw_q(painter, chart, plane, plane.parameters)
        self._draw_key(
            painter, QRectF(chart.plot.right() + 24, chart.plot.top(), KEY_WIDTH - 14, chart.plot.height() + 30), plane
        )

    def _draw_q(self, painter: QPainter, chart: Chart, plane: Plane, parameters: Floats) -> None:
        theme = colours()

        def polygon(points: Floats) -> QPolygonF:
            return painting.polygon(chart.x(points[:, 0]).clip(-1e5, 1e5), chart.y(points[:, 1]).clip(-1e5, 1e5))

        for deviations in (2, 1):
            painter.setPen(painting.pen(theme.good, 1 + deviations * 0.7))
            painter.setBrush(faded(theme.good, 0.11))
            painter.drawPolygon(polygon(parameters[:2] + deviations * _CIRCLE @ factors(parameters[None])[0].T))
        if plane.samples is not None:
            painter.setPen(painting.pen(theme.elbo, 5))
            painter.drawPoints(polygon(plane.samples))
        painting.disc(painter, chart.point(*parameters[:2]), 6, theme.good, painting.pen(theme.card, 2))
        for handle in _handles(parameters):
            painting.disc(painter, chart.point(*handle), 5.5, theme.card, painting.pen(theme.good, 2.4))

    def _draw_key(self, painter: QPainter, box: QRectF, plane: Plane) -> None:
        theme, line = colours(), QRectF(box.left(), box.top() - 4, box.width(), 20)
        painting.write(painter, line, tr("The posterior p(z | v)"), theme.ink, 14, painting.LEFT, bold=True)
        line.translate(0, 21)
        for index, (held, shade) in enumerate(reversed(list(zip(SHARES, SHADES, strict=True)))):
            patch = QRectF(line.left() + index * line.width() / 3, line.top(), line.width() / 3, line.height())
            painter.fillRect(patch, tint(theme.ink, shade))
            painting.write(painter, patch, share(held), theme.ink, 12)
        notes = [tr("It is drawn thicker than it is, to be seen.")] * plane.density.widened
        if plane.parameters is not None:
            for words, ink in (
                (tr("Q, at 1 and 2 deviations"), theme.good),
                (tr("• the next step's samples"), theme.elbo),
            ):
                line.translate(0, 23)
                painting.write(painter, line, words, ink, 14, painting.LEFT, bold=True, smallest=11)
            notes += [tr("Drag the ellipse to move Q, or its handles to stretch it.")] * self.hinting
        rest = QRectF(QPointF(line.left(), line.bottom() + 6), box.bottomRight())
        painting.write_wrapped(painter, rest, " ".join(notes), theme.muted, 13, painting.TOP_LEFT)

    def _grip_at(self, at: QPointF) -> tuple[int, Floats] | None:
        plane = self.plane
        if plane is None or plane.parameters is None or not (chart := self.chart(self.box, plane)).plot.contains(at):
            return None
        offset = np.array(chart.values_at(at)) - plane.parameters[:2]
        spots = [plane.parameters[:2], *_handles(plane.parameters)]
        distances = [QLineF(chart.point(*spot), at).length() for spot in spots]
        if min(distances) < GRAB:
            return int(np.argmin(distances)) - 1, offset
        # Pressed outside the ellipse, Q jumps to the pointer, which also fetches one that has left the picture.
        inside = np.hypot(*np.linalg.solve(factors(plane.parameters[None])[0], offset)) <= 2
        return MEAN, offset * inside

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self._grip_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        if self._grip and not self._grip[1].any():
            self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plane, shapes = self.plane, Qt.CursorShape
        if self._grip is None or plane is None or plane.parameters is None:
            grip = self._grip_at(event.position())
            cursors = (shapes.SizeHorCursor, shapes.SizeVerCursor, shapes.OpenHandCursor)
            self.setCursor(cursors[grip[0]] if grip else shapes.ArrowCursor)
            return
        (handle, offset), at = self._grip, np.array(self.chart(self.box, plane).values_at(event.position()))
        arm = (at - plane.parameters[:2]) / 2
        moves = dict(enumerate((at - offset).tolist()))
        if handle != MEAN:
            moves = {2 + handle: math.log(max(arm[handle], plane.density.reach / 200))}
            moves |= {4: float(arm[1])} if handle == 0 and len(plane.parameters) > 4 else {}
        self.intents.intervene(SetQ(tuple(moves), tuple(moves.values())))
