"""What is written on and around the trellis: pins, axes and the legend."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ....engine.base.messages import log_share_text
from ....engine.hmm.explaining.pictures import Layer, Trellis
from ....engine.hmm.model.hmm import HmmDocument
from ....engine.model import terms
from ...common.words import text, tr
from ...drawing import painting
from ...drawing.theme import colours, faded, state_ink
from ...drawing.time_axis import TimeAxis, draw_marks
from .cells import route_colour
from .grid import ROOMY_COLUMN, Grid
from .heat import MANY_STATES, stretches


def draw_pins(painter: QPainter, grid: Grid, document: HmmDocument) -> None:
    theme = colours()
    for pin in document.data.pins:
        if pin.sequence == document.selected and grid.begin <= pin.step < grid.stop:
            cell = grid.cell(pin.step, pin.state)
            tip = cell.center() + QPointF(cell.width() * 0.22, -cell.height() * 0.28) * grid.detail
            head = tip + QPointF(6, -8)
            painting.line(painter, tip, head, painting.pen(theme.ink, 2))
            painting.disc(painter, head, 5, theme.error, painting.pen(theme.card, 1.2))


def draw_axes(painter: QPainter, grid: Grid, document: HmmDocument) -> None:
    theme, model = colours(), document.model
    for state in range(0, grid.states, math.ceil(13 / grid.row)):
        place = QRectF(grid.gutter.left(), grid.y(state) - 10, grid.gutter.width(), 20)
        size = 15 if grid.row > 20 else 12
        painting.write(
            painter,
            place,
            model.names[state],
            state_ink(model.ids[state]),
            size,
            painting.LEFT,
            bold=True,
            smallest=11,
        )
    place = QRectF(grid.gutter.left(), grid.axis.top(), grid.gutter.width(), grid.axis.height())
    if axis := TimeAxis.of(document):
        painting.write(painter, place.adjusted(0, 2, -4, 0), axis.name, theme.muted, 12, painting.LEFT, smallest=9)
        marks = axis.marks(grid.axis, grid.window.first, grid.window.span, overhang=4)
        draw_marks(painter, marks, grid.axis.top() + 3, tick=grid.axis.top())
        return
    painting.write(
        painter, place, tr("item") if model.transition is None else tr("step"), theme.muted, 12, painting.LEFT
    )
    first, room = grid.window.first + 0.5, painting.width_of(f"{grid.stop:,}", 12) + 26
    for value, words in painting.ticks(first, first + grid.window.span, grid.axis.width() / room, whole=True):
        middle = min(grid.x(value - 1), grid.axis.right() + 8 - painting.width_of(words, 12) / 2)
        painting.write(
            painter, painting.around(QPointF(middle, grid.axis.center().y()), room, 16), words, theme.muted, 12
        )


def _meaning(grid: Grid, document: HmmDocument, trellis: Trellis) -> str:
    """During a second pass, two tables share the trellis, and each is named with its steps."""

    def of(layer: Layer) -> str:
        return text(layer.meaning if grid.detail >= 0.5 else layer.heat_meaning)

    shown = stretches(trellis)
    if len({of(layer) for layer, *_ in shown}) < 2:
        return of(trellis.over)
    (early, _, cut), (late, *_) = shown
    when = terms.when(document.data, document.selected, cut - 1)
    return tr("to {when}, {early}; then {late}", when=when, early=of(early), late=of(late))


def draw_legend(
    painter: QPainter, box: QRectF, grid: Grid, document: HmmDocument, trellis: Trellis | None, *, hinting: bool
) -> None:
    if trellis is None:
        return
    theme = colours()
    for route in trellis.routes if len(trellis.routes) <= 2 else trellis.routes[:1]:
        words = text(route.name)
        if route.log_share is not None and not route.first:
            words += " " + (tr("impossible") if route.log_share == -math.inf else log_share_text(route.log_share))
        box.setRight(box.right() - painting.width_of(words, 13, bold=True) - 36)
        painting.line(
            painter,
            QPointF(box.right() + 14, box.center().y()),
            QPointF(box.right() + 29, box.center().y()),
            painting.pen(route_colour(route), 3),
        )
        painting.write(
            painter,
            QRectF(box.right() + 35, box.top(), 400, box.height()),
            words,
            route_colour(route),
            13,
            painting.LEFT,
            bold=True,
        )
    shown = _meaning(grid, document, trellis)
    meaning = tr("Cells: {meaning}", meaning=shown) if grid.detail >= 0.5 else tr("Shade: {meaning}", meaning=shown)
    if grid.detail < 0.5 and grid.states > MANY_STATES:
        meaning += tr(", relative to the largest in view")
    if trellis.reference:
        meaning += (
            tr(", against the exact posterior (in brackets or as a bar)")
            if grid.detail >= 0.5
            else tr("; the line is the exact posterior")
        )
    if document.data.name(document.selected):
        meaning = f"{text(terms.title(document.data, document.selected))} · {meaning}"
    if hinting and (grid.column < ROOMY_COLUMN or grid.overview):
        meaning += " · " + tr("scroll to zoom")
    painting.write(painter, box, meaning, faded(theme.muted, 0.9), 13, painting.LEFT, smallest=11)
