"""Why dynamic programming matters: every path of a small model, and the work saved on any model."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from ...engine.base.arrays import Ints
from ...engine.base.messages import SUPERSCRIPTS, from_log, log_share_text, share
from ...engine.hmm.explaining.pictures import Census, Route, Trellis
from ...engine.hmm.model.hmm import Hmm
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.chart import Chart
from ..drawing.theme import colours, state_colour, tint
from ..drawing.time_axis import TimeAxis, draw_marks
from .trellis.view import shown

ROW = 22
HEAD, FOOT = 24, 42
WIDEST_STEP = 70


def path_count(states: int, steps: int) -> str:
    return f"{states**steps:,}" if steps * math.log10(max(states, 1)) < 9 else from_log(steps * math.log(states), 2)


def work_note(scene: Scene) -> str:
    document = scene.document
    states, steps = len(document.model.names), len(document.data[document.selected])
    if not states or not steps:
        return ""
    if document.algorithm not in ("viterbi", "exact"):
        return ""
    return tr(
        "{paths} paths by brute force · {work} steps here",
        paths=path_count(states, steps),
        work=states * states * steps,
    )


class PathsView(Canvas):
    shows_only_frame = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setAccessibleName(tr("All paths"))
        self.bar = QScrollBar(self)
        self.bar.valueChanged.connect(lambda _: self.update())

    def _list_box(self, box: QRectF) -> QRectF:
        return QRectF(box.left() + 4, box.top() + 2, box.width() * 0.67 - 16, box.height() - 4)

    def scene_changed(self, before: Scene) -> None:
        trellis, box = shown(self.scene)[1], self._list_box(self.box)
        count = 0 if trellis is None else len(trellis.census.paths) if trellis.census else len(trellis.routes)
        page = max(1, int((box.height() - HEAD - FOOT) / ROW))
        self.bar.setRange(0, max(0, count - page))
        self.bar.setPageStep(page)
        self.bar.setGeometry(round(box.right()) + 2, round(box.top()) + HEAD, 9, page * ROW)
        self.bar.setVisible(count > page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scene_changed(self.scene)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.bar.event(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        document, trellis = shown(self.scene)
        states, steps = len(document.model.names), len(document.data[document.selected])
        if not states or not steps:
            return
        place = self._list_box(box)
        if trellis and trellis.census:
            self._census(painter, place, document.model, trellis, trellis.census)
        elif trellis:
            self._routes(painter, place, document.model, trellis.routes, path_count(states, steps))
        self._growth(painter, QRectF(QPointF(place.right() + 18, box.top()), box.bottomRight()), states, steps)

    def _rows(self, box: QRectF, count: int) -> list[tuple[int, QRectF]]:
        first, page = self.bar.value(), max(1, int((box.height() - HEAD - FOOT) / ROW))
        return [
            (index, QRectF(box.left(), box.top() + HEAD + (index - first) * ROW, box.width(), ROW))
            for index in range(first, min(count, first + page))
        ]

    def _columns(self, row: QRectF) -> list[QRectF]:
        """Name, path, joint probability, share, and running sum."""
        widths = [62.0, row.width() - 62 - 76 - 96 - 80, 76.0, 96.0, 80.0]
        return [
            QRectF(row.left() + sum(widths[:index]), row.top(), width, row.height())
            for index, width in enumerate(widths)
        ]

    def _headings(self, painter: QPainter, box: QRectF, headings: list[str]) -> None:
        document, places = shown(self.scene)[0], self._columns(QRectF(box.left(), box.top(), box.width(), HEAD))
        if axis := TimeAxis.of(document):
            steps, track = len(document.data[document.selected]), QRectF(places[1])
            track.setWidth(min(track.width(), WIDEST_STEP * steps))
            draw_marks(painter, axis.marks(track, 0, steps), track.top() + 6, tick=track.bottom() - 3)
            headings = [headings[1], "", *headings[2:]]  # the times take the place of the word
        for index, (place, words) in enumerate(zip(places, headings, strict=True)):
            painting.write(
                painter,
                place,
                words,
                colours().muted,
                13,
                painting.RIGHT if index > 1 else painting.LEFT,
                bold=True,
                smallest=11,
            )

    def _row(
        self,
        painter: QPainter,
        row: QRectF,
        model: Hmm,
        name: str,
        path: Ints,
        log_joint: str,
        log_share: float | None,
        summed: str,
        *,
        marked: bool,
    ) -> None:
        theme, places = colours(), self._columns(row)
        if marked:
            painting.rounded(painter, row, 4, tint(theme.accent, 0.09))
        ink = theme.faint if log_share == -math.inf else theme.ink
        painting.write(
            painter,
            places[0].adjusted(3, 0, -2, 0),
            name,
            theme.ink if marked else theme.muted,
            13,
            painting.LEFT,
            bold=marked,
            smallest=9,
        )
        track = places[1].adjusted(0, 2, 0, -2)
        if (width := min(track.width() / len(path), WIDEST_STEP)) < 9:
            palette = np.array([state_colour(node_id).rgb() for node_id in model.ids], np.uint32)
            painting.pixels(painter, track, palette[path[:: max(1, len(path) // round(track.width()))]][None])
        else:
            for step, state in enumerate(path.tolist()):
                block = QRectF(track.left() + step * width, track.top(), width - 2, track.height())
                painting.rounded(
                    painter, block, 3, tint(state_colour(model.ids[state]), 0.15 if log_share == -math.inf else 0.45)
                )
                painting.write(
                    painter, block, model.names[state] if width > 30 else model.names[state][:1], ink, 13, smallest=10
                )
        painting.write(painter, places[2], log_joint, ink, 13, painting.RIGHT, smallest=9)
        if log_share is not None:
            painter.fillRect(
                QRectF(places[3].left() + 8, row.top() + 6, 44 * math.exp(log_share), ROW - 12), theme.muted
            )
            words = tr("impossible") if log_share == -math.inf else log_share_text(log_share)
            painting.write(
                painter,
                places[3],
                words,
                theme.error if marked and log_share == -math.inf else ink,
                13,
                painting.RIGHT,
                smallest=9,
            )
        painting.write(painter, places[4], summed, theme.muted, 13, painting.RIGHT, smallest=9)

    def _census(self, painter: QPainter, box: QRectF, model: Hmm, trellis: Trellis, census: Census) -> None:
        self._headings(painter, box, ["", tr("path"), "p(h, v)", tr("of the posterior"), tr("sum so far")])
        running = np.logaddexp.accumulate(census.log_joints)
        names = {
            route.states.astype(np.int64).tobytes(): text(route.name)
            for route in reversed(trellis.routes)
            if not route.first
        }
        for index, row in self._rows(box, len(census.paths)):
            path, log_joint = census.paths[index], float(census.log_joints[index])
            name = names.get(path.astype(np.int64).tobytes())
            self._row(
                painter,
                row,
                model,
                name or f"{index + 1:,}",
                path,
                from_log(log_joint),
                min(0.0, log_joint - running[-1]),
                from_log(running[index]),
                marked=name is not None,
            )
        lines = (
            tr(
                "All {n} paths ({possible} possible) add up to {sum}. The forward recursion gives {forward}.",
                n=len(census.paths),
                possible=int(np.isfinite(census.log_joints).sum()),
                sum=from_log(running[-1]),
                forward=from_log(census.log_forward),
            ),
            tr(
                "The largest is {largest}, or {share} of that. Viterbi gives {viterbi}.",
                largest=from_log(census.log_joints[0]),
                share=share(math.exp(census.log_joints[0] - running[-1])),
                viterbi=from_log(census.log_viterbi),
            ),
        )
        for index, words in enumerate(lines):
            painting.write(
                painter,
                QRectF(box.left(), box.bottom() - FOOT + 4 + index * 19, box.width(), 19),
                words,
                colours().ink,
                14,
                painting.LEFT,
                smallest=11,
            )

    def _routes(self, painter: QPainter, box: QRectF, model: Hmm, routes: tuple[Route, ...], count: str) -> None:
        words = tr("There are {n} paths, too many to list. Shorten the sequence to see them all.", n=count)
        if routes:
            self._headings(painter, box, ["", tr("path"), "", tr("of the posterior"), tr("steps apart")])
        for index, row in self._rows(box, len(routes)):
            route = routes[index]
            apart = f"{np.count_nonzero(route.states != routes[0].states):,}" if index else ""
            self._row(
                painter, row, model, text(route.name), route.states, "", route.log_share, apart, marked=index == 0
            )
        place = QRectF(box.left(), box.bottom() - FOOT, box.width(), FOOT) if routes else box
        painting.write_wrapped(painter, place, words, colours().muted, 14, painting.LEFT if routes else painting.CENTRE)

    def _growth(self, painter: QPainter, box: QRectF, states: int, steps: int) -> None:
        theme, last = colours(), max(2 * steps, 10) if steps < 12 else steps
        lengths = np.unique(np.concatenate([np.geomspace(1, last, 40), np.linspace(1, last, 40)]))
        brute, clever = lengths * math.log10(states), np.log10(states * states * lengths)
        top = max(brute[-1], clever[-1], 1.0) * 1.08
        chart = Chart(box.adjusted(52, 64, -14, -34), (0, last), (0, top))
        marks = [
            (value, "10" + f"{value:.0f}".translate(SUPERSCRIPTS))
            for value, _ in painting.ticks(0, top, max(2, chart.plot.height() / 40), whole=True)
        ]
        chart.draw_axes(painter, tr("length T"), "", whole_x=True, y_marks=marks)
        lines = (
            (brute, steps * math.log10(states), theme.error, tr("Brute force: Kᵀ = {n}", n=path_count(states, steps))),
            (
                clever,
                math.log10(states * states * steps),
                theme.good,
                tr("The trellis: K²T = {n}", n=states * states * steps),
            ),
        )
        for index, (values, now, colour, words) in enumerate(lines):
            painter.setPen(painting.pen(colour, 2, dashed=index == 0))
            painter.drawPolyline(painting.polygon(chart.x(lengths), chart.y(values)))
            painting.disc(painter, chart.point(steps, now), 4.5, colour, painting.pen(theme.card, 1.5))
            middle = box.top() + 14 + 21 * index
            painting.line(
                painter,
                QPointF(box.left() + 6, middle),
                QPointF(box.left() + 24, middle),
                painting.pen(colour, 2, dashed=index == 0),
            )
            painting.write(
                painter,
                QRectF(box.left() + 32, middle - 10, box.width() - 36, 20),
                words,
                colour,
                15,
                painting.LEFT,
                bold=True,
                smallest=11,
            )
