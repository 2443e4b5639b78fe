"""The trellis from afar: a heat map of the states' probabilities, and the overview strip."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ....engine.hmm.explaining.pictures import Heat, Layer, Route, Trellis
from ....engine.hmm.model.hmm import Hmm, HmmDocument
from ...drawing import painting
from ...drawing.theme import colours, faded, state_colour
from ...drawing.time_axis import TimeAxis
from .cells import route_colour
from .grid import Grid

MOST_PIXELS = 120_000
MANY_STATES = 16
OVERVIEW_GAP = 110
"""Between its labels, which hide some of its colours."""


def state_channels(model: Hmm) -> np.ndarray:
    return np.array([painting.channels(state_colour(node_id)) for node_id in model.ids])


def _map(painter: QPainter, grid: Grid, heat: Heat, begin: int, stop: int, hues: np.ndarray) -> None:
    begin, stop = max(begin, grid.begin), min(stop, grid.stop)
    if begin < stop:
        box = QRectF(QPointF(grid.edge(begin), grid.plot.top()), QPointF(grid.edge(stop), grid.plot.bottom()))
        values = heat.binned(begin, stop, max(1, min(round(box.width()), MOST_PIXELS // grid.states))).T
        if grid.row < 1:
            # With several states to a pixel, show the most probable of them rather than whichever is hit.
            group = int(np.ceil(1 / grid.row))
            values = np.pad(values, ((0, -len(values) % group), (0, 0))).reshape(-1, group, values.shape[1]).max(axis=1)
            hues = hues[::group]
        if grid.states > MANY_STATES:
            values = np.sqrt(values / max(float(values.max()), 1e-30))  # no one of them holds much
        painting.pixels(painter, box, painting.shaded(0.92 * values, hues, colours().well))


def stretches(trellis: Trellis) -> list[tuple[Layer, int, int]]:
    """From left to right, each table that has whole columns on show, with its first step and its stop."""
    steps, states = trellis.over.heat.values.shape
    columns = trellis.done // states
    cut = steps - columns if trellis.backward else columns
    early, late = (trellis.under, trellis.over) if trellis.backward else (trellis.over, trellis.under)
    both = (early, 0, cut), (late, cut, steps)
    return [(layer, begin, stop) for layer, begin, stop in both if layer and begin < stop]


def draw_heat(painter: QPainter, grid: Grid, model: Hmm, trellis: Trellis | None) -> None:
    theme = colours()
    painter.fillRect(grid.plot, theme.well)
    if trellis:
        hues = state_channels(model)
        for layer, begin, stop in stretches(trellis):
            _map(painter, grid, layer.heat, begin, stop, hues)
    if grid.row > 8:
        for state in range(1, grid.states):
            painter.fillRect(
                QRectF(grid.plot.left(), grid.y(state) - grid.row / 2 - 1, grid.plot.width(), 2), theme.card
            )
    if trellis:
        if trellis.reference and grid.row > 14:
            _reference(painter, grid, trellis.reference)
        for index, route in reversed(list(enumerate(trellis.routes[:6]))):
            _ticks(painter, grid, route) if trellis.reference else _route(
                painter, grid, route, min(3.0, grid.row / 14) * index
            )
        if trellis.focus:
            step, state = trellis.focus
            painting.disc(painter, grid.centre(step, state), 4.5, theme.card, painting.pen(theme.ink, 2))


def _reference(painter: QPainter, grid: Grid, exact: Heat) -> None:
    values = exact.binned(grid.begin, grid.stop, round(grid.plot.width() / 2))
    x = grid.edge(grid.begin) + (np.arange(len(values)) + 0.5) * (grid.stop - grid.begin) * grid.column / len(values)
    painter.setPen(painting.pen(colours().ink))
    for state in range(grid.states):
        painter.drawPolyline(painting.polygon(x, grid.y(state) + (0.5 - values[:, state]) * (grid.row - 12) + 3))


def _ticks(painter: QPainter, grid: Grid, route: Route) -> None:
    """A path as a mark along the top of whichever row it is in, which leaves the rest of the row to the curve."""
    states = route.states[grid.begin : grid.stop : max(1, int(1 / grid.column))]
    left, width = grid.edge(grid.begin), (grid.stop - grid.begin) * grid.column
    for state in range(grid.states if grid.row > 8 else 0):
        marks = np.where(states == state, colours().ink.rgb(), colours().card.rgb())
        painting.pixels(painter, QRectF(left, grid.y(state) - grid.row / 2 + 1, width, 4), marks[None])


def _route(painter: QPainter, grid: Grid, route: Route, shift: float) -> None:
    begin = max(grid.begin, route.first)
    states = route.states[begin : grid.stop]
    changed = states[1:] != states[:-1]
    # A path that switches every few pixels would only black out the map.
    if not len(states) or np.count_nonzero(changed) > grid.plot.width() / 4:
        return
    bounds = np.concatenate([[0], np.flatnonzero(changed) + 1, [len(states)]])
    x = grid.plot.left() + (begin + np.repeat(bounds, 2)[1:-1] - grid.window.first) * grid.column
    y = grid.plot.top() + (np.repeat(states[bounds[:-1]], 2) + 0.5) * grid.row + shift
    with painting.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(painting.pen(route_colour(route), 2 if len(bounds) < 60 else 1))
        painter.drawPolyline(painting.polygon(x, y))
    for step in [] if route.broken is None else route.broken[route.broken >= begin][:50].tolist():
        painting.disc(painter, grid.centre(step, int(route.states[step])), 4, colours().error)


def draw_overview(painter: QPainter, grid: Grid, document: HmmDocument, trellis: Trellis | None) -> None:
    theme, box = colours(), grid.overview
    if box is None:
        return
    painter.fillRect(box, theme.well)
    if trellis:
        values = trellis.over.heat.binned(0, grid.steps, round(box.width() / 2))
        amounts = values.sum(axis=1, keepdims=True)
        blend = values @ state_channels(document.model) * 0.7 + painting.channels(theme.well) * (1 - 0.7 * amounts)
        painting.pixels(painter, box, painting.packed(blend)[None])
    if axis := TimeAxis.of(document):
        for mark in axis.marks(box, 0, grid.steps, gap=OVERVIEW_GAP):
            place = QRectF(mark.left, box.top() + 3, mark.width, box.height() - 4)
            painting.rounded(painter, place, 3, faded(theme.card, 0.8))
            painter.fillRect(QRectF(mark.x - 0.5, box.top(), 1, 3), theme.ink)
            painting.write(painter, place, mark.words, theme.ink, 10)
    scale = box.width() / grid.steps
    middle = box.left() + (grid.window.first + grid.window.span / 2) * scale
    thumb = painting.around(QPointF(middle, box.center().y()), max(grid.window.span * scale, 5), box.height())
    painting.rounded(painter, thumb, 2, faded(theme.card, 0.3), painting.pen(theme.ink, 1.6))
