"""The trellis close up: cells with their numbers, candidates, back-pointers and paths."""

import math
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from ....engine.base.arrays import Floats
from ....engine.base.messages import from_log, number
from ....engine.hmm.explaining.pictures import Edge, Layer, Route, Trellis
from ....engine.hmm.model.hmm import Hmm
from ...common.scene import Pointer
from ...drawing import painting
from ...drawing.theme import colours, faded, state_colour, tint
from .grid import Grid

MOST_FAINT_LINES = 450


def cell_text(layer: Layer, step: int, state: int, digits: int = 3) -> str:
    if layer.logs is not None:
        return from_log(float(layer.logs[step, state]), digits, compact=True)
    value = float(layer.heat.values[step, state])
    return (
        number(value, f".{digits}g")
        if value >= 0.001
        else from_log(math.log(value), digits - 1, compact=True)
        if value
        else "0"
    )


def _shades(layer: Layer, begin: int, stop: int) -> Floats:
    if layer.logs is None:
        return layer.heat.values[begin:stop]
    logs = layer.logs[begin:stop]
    return np.exp(logs - np.maximum(logs.max(axis=1, keepdims=True), -1e300))


def route_colour(route: Route) -> QColor:
    return colours().ink if route.role == "main" else colours().positive


class Cells:
    def __init__(
        self, painter: QPainter, grid: Grid, model: Hmm, trellis: Trellis | None, pointer: Pointer, ease: float
    ) -> None:
        self.painter, self.grid, self.model, self.trellis, self.pointer, self.ease = (
            painter,
            grid,
            model,
            trellis,
            pointer,
            ease,
        )
        # One more column on each side, for the lines that leave the view.
        self.begin, self.stop = max(grid.begin - 1, 0), min(grid.stop + 1, grid.steps)

    def draw(self) -> None:
        self._possible_moves()
        if trellis := self.trellis:
            self._pointers(trellis)
            for index, route in reversed(list(enumerate(trellis.routes))):
                self._route(route, index, len(trellis.routes))
            for edge in sorted(trellis.edges, key=lambda edge: edge.strong):
                self._candidate(edge)
        faults = trellis.forbidden(self.begin, self.stop) if trellis and trellis.forbidden else []
        self.painter.setPen(painting.pen(colours().error, 2.2, dashed=True))
        self.painter.drawLines([self._between(step - 1, a, b) for step, a, b in faults if a is not None])
        self._cells()
        for step, source, state in faults:
            corner = self.grid.cell(step, state).topRight() + QPointF(-5, 5)
            self._cross(corner if source is None else self._between(step - 1, source, state).pointAt(0.62), 7)
        if trellis:
            self._labels(trellis)

    def _cross(self, at: QPointF, radius: float) -> None:
        theme = colours()
        painting.disc(self.painter, at, radius, theme.error, painting.pen(theme.card, 2))
        painting.write(self.painter, painting.around(at, 20, 20), "×", theme.card, 1.8 * radius, bold=True)

    def _between(self, step: int, source: int, target: int) -> QLineF:
        return QLineF(self.grid.centre(step, source), self.grid.centre(step + 1, target))

    def _possible_moves(self) -> None:
        if self.model.transition is None:
            return
        moves, steps = np.argwhere(self.model.transition > 0).tolist(), range(self.begin, self.stop - 1)
        if len(moves) * len(steps) <= MOST_FAINT_LINES and self.grid.column > 40:
            self.painter.setPen(painting.pen(tint(colours().line, 0.7)))
            self.painter.drawLines([self._between(step, a, b) for step in steps for a, b in moves])
        for cell in self.pointer.cells:
            if cell.table == "transition" and max(cell[1:]) < self.grid.states:
                self.painter.setPen(painting.pen(faded(colours().accent, 0.4), 6))
                self.painter.drawLines([self._between(step, cell.row, cell.column) for step in steps])

    def _pointers(self, trellis: Trellis) -> None:
        if trellis.pointers:
            best = trellis.pointers(self.begin, self.stop)
            lines = [
                self._between(self.begin + offset - 1, int(best[offset, state]), state)
                for offset, state in np.argwhere(best >= 0).tolist()
                if trellis.order(self.begin + offset, state) < trellis.done - bool(trellis.edges)
            ]
            # Hairlines are much the faster, which matters once there are many.
            width = 1.7 if len(lines) < 120 else 1.0
            self.painter.setPen(painting.pen(tint(colours().muted, 0.55 if trellis.routes else 1.0), width))
            self.painter.drawLines(lines)

    def _route(self, route: Route, index: int, count: int) -> None:
        theme, main = colours(), route.role == "main"
        # The others fan out to both sides, so that paths which agree stay visible.
        shift = QPointF(0, (index + 1) // 2 * (-1) ** index * min(7.0, self.grid.row * 0.5 / count))
        broken = (
            set()
            if route.broken is None
            else set(route.broken[(route.broken >= self.begin) & (route.broken < self.stop)].tolist())
        )
        first = max(self.begin, route.first)
        width = min(4.0 if main else 3.0 if count == 2 else 1.8, self.grid.column / 10)
        for step, (a, b) in enumerate(pairwise(route.states[first : self.stop].tolist()), first):
            line = self._between(step, a, b).translated(shift)
            if step == route.first and self.trellis and self.trellis.focus and not self.trellis.edges:
                line.setP1(line.pointAt(1 - self.ease))
            impossible = step + 1 in broken
            self.painter.setPen(
                painting.pen(theme.error if impossible else route_colour(route), width, dashed=impossible)
            )
            self.painter.drawLine(line)

    def _candidate(self, edge: Edge) -> None:
        line, theme = self._between(edge.step, edge.source, edge.target), colours()
        if self.trellis and self.trellis.backward:
            line = QLineF(line.p2(), line.p1())
        alone = self.trellis is not None and self.trellis.pointers is not None
        stroke = (
            painting.pen(theme.ink, 3.6 if alone else 2.2)
            if edge.strong
            else painting.pen(theme.muted, 1.3, dashed=True)
        )
        painting.line(self.painter, line.p1(), line.pointAt(self.ease), stroke)

    def _labels(self, trellis: Trellis) -> None:
        theme, grid = colours(), self.grid
        gap = grid.column - grid.cell(0, 0).width()
        for edge in trellis.edges:
            if edge.label and painting.width_of(edge.label, 13) + 6 < gap and grid.row > 34 and self.ease > 0.5:
                at = self._between(edge.step, edge.source, edge.target).center()
                painting.tag(self.painter, at, edge.label, theme.ink if edge.strong else theme.muted, bold=edge.strong)
        for route in trellis.routes:
            for step in (
                []
                if route.broken is None
                else route.broken[(route.broken >= self.begin) & (route.broken < self.stop)].tolist()
            ):
                here = grid.centre(step, int(route.states[step]))
                at = QLineF(grid.centre(step - 1, int(route.states[step - 1])), here).center() if step else here
                self._cross(at, 10)

    def _cells(self) -> None:
        theme, grid, trellis = colours(), self.grid, self.trellis
        layers = [layer for layer in (trellis.over, trellis.under) if layer] if trellis else []
        shades = {layer: _shades(layer, grid.begin, grid.stop).tolist() for layer in layers}
        roomy, radius = grid.column > 50, grid.cell(0, 0).height() / 2
        empty, strokes = painting.pen(theme.line, 1.2 if roomy else 1.0, dashed=roomy), self._strokes()
        for state, node_id in enumerate(self.model.ids):
            colour = state_colour(node_id)
            plain = painting.pen(colour, 1.4 if roomy else 1.0)
            for step in range(grid.begin, grid.stop):
                box, layer = grid.cell(step, state), trellis.layer_at(step, state) if trellis else None
                if trellis is None or layer is None:
                    painting.rounded(self.painter, box, radius, theme.card, empty)
                    continue
                shade = shades[layer][step - grid.begin][state]
                shade *= self.ease if trellis.focus == (step, state) and not trellis.routes else 1.0
                painting.rounded(
                    self.painter, box, radius, tint(colour, 0.05 + 0.57 * shade), strokes.get((step, state), plain)
                )
                self._number(box, layer, trellis, step, state)

    def _strokes(self) -> dict[tuple[int, int], QPen]:
        """For the cells that stand out: on the main path, in focus, or pointed at."""
        theme, steps = colours(), range(self.grid.begin, self.grid.stop)
        strokes: dict[tuple[int, int], QPen] = {}
        for route in self.trellis.routes[:1] if self.trellis else ():
            strokes |= {
                (step, int(route.states[step])): painting.pen(theme.ink, 2) for step in steps if step >= route.first
            }
        if self.trellis and self.trellis.focus:
            strokes[self.trellis.focus] = painting.pen(theme.ink, 3)
        pointed = [(0, cell.column) for cell in self.pointer.cells if cell.table == "start"]
        pointed += [] if self.pointer.node is None else [(step, self.pointer.node) for step in steps]
        return strokes | dict.fromkeys(pointed, painting.pen(theme.accent, 3))

    def _number(self, box: QRectF, layer: Layer, trellis: Trellis, step: int, state: int) -> None:
        if box.width() < 30 and not trellis.reference:
            return
        theme, roomy = colours(), box.height() >= 44
        if trellis.reference and not (roomy and box.width() >= 44):
            exact = float(trellis.reference.values[step, state])
            track = QRectF(box.left() + 2, box.bottom() + 1.5, box.width() - 4, 2.5)
            self.painter.fillRect(track, theme.line)
            self.painter.fillRect(QRectF(track.left(), track.top(), track.width() * exact, 2.5), theme.ink)
        if box.width() < 30 or box.height() < 13:
            return
        size = 14 if box.height() >= 20 else 11
        # Two tables share the trellis during a second pass, so each cell says which it holds.
        symbol = f"{layer.symbol} " if trellis.under and layer.symbol and not roomy and box.width() > 55 else ""
        words = symbol + cell_text(layer, step, state)
        if painting.width_of(words, 10) > box.width() - 5:
            words = symbol + cell_text(layer, step, state, 2)
        if painting.width_of(words, 9) <= box.width() - 3:
            ink = theme.muted if words == "0" else theme.ink
            painting.write(self.painter, box.adjusted(2, 0, -2, 0), words, ink, size, smallest=8)
        if roomy and trellis.reference:
            exact_text = number(float(trellis.reference.values[step, state]), ".2f")
            painting.write(self.painter, box.translated(0, 15), f"({exact_text})", theme.ink, 11)
        elif roomy and trellis.under:
            painting.write(self.painter, box.translated(0, -15), layer.symbol, theme.muted, 12)
