"""The trellis view: zooming and panning, and editing the observations and pins in place."""

import math
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QMenu

from ....engine.base.messages import number, say
from ....engine.catalogue import takes_q
from ....engine.data.sequences import KnownState
from ....engine.emissions.numeric import Numeric
from ....engine.hmm.explaining.pictures import Trellis
from ....engine.hmm.model import data_edits
from ....engine.hmm.model.hmm import HmmDocument
from ....engine.model import terms
from ....engine.runs.interventions import SetQ
from ...common.controls import InPlaceEditor, add_item, popup_menu
from ...common.scene import Edit, Intents, Pointer, Scene
from ...common.verdict import HEIGHT as VERDICT_HEIGHT
from ...common.verdict import draw_verdict
from ...common.words import text, tr
from ...drawing import painting
from ...drawing.canvas import Canvas
from ...drawing.theme import colours, tint
from ...drawing.time_axis import TimeAxis
from .cells import Cells, cell_text
from .grid import ROOMY_COLUMN, Grid, Window
from .heat import draw_heat, draw_overview
from .labels import draw_axes, draw_legend, draw_pins
from .strip import draw_strip, strip_height

LEGEND_HEIGHT = 18
MOST_MENU_SYMBOLS = 24
LIFT_PIXELS = 100
SELECTED_COLUMN = 20


def shown(scene: Scene) -> tuple[HmmDocument, Trellis | None]:
    if scene.frame and isinstance(scene.frame.picture, Trellis):
        return scene.frame.document, scene.frame.picture
    return scene.document, None


def about_step(document: HmmDocument, step: int) -> str:
    """The start of a tooltip: where the step lies, and what was observed there."""
    data, sequence = document.data, document.selected
    when = terms.moment(data, sequence, step, say("Step {n}", n=step + 1))
    line = tr("{place}: {cause}", place=when, cause=document.model.emission.label(data[sequence][step]))
    return f"{text(terms.title(data, sequence))}\n{line}" if data.name(sequence) else line


class TrellisView(Canvas):
    eases = follows_pointer = shows_only_frame = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setAccessibleName(tr("Trellis"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(240, 110)
        self._window: Window | None = None
        """As the user has zoomed or panned, if they have."""
        self._press: tuple[QPointF, Grid] | None = None
        self._dragged = False
        self._lifted: float | None = None
        """Of the cell that is being dragged up or down, Q as it was."""

    # The window in time

    def grid(self, box: QRectF | None = None) -> Grid | None:
        document, trellis = shown(self.scene)
        steps, box = len(document.data[document.selected]), box or self.box
        if not steps or not document.model.names:
            return None
        box = box.adjusted(0, VERDICT_HEIGHT if trellis and trellis.mixing else 0, 0, -LEGEND_HEIGHT)
        return Grid(
            box,
            steps,
            document.model.names,
            self._window or self._natural(box, steps, trellis),
            strip_height(document, box.height()),
        )

    def _point_of_interest(self) -> int | None:
        document, trellis = shown(self.scene)
        place = self.scene.obstacle.observation if self.scene.obstacle else None
        return (
            place[1]
            if place and place[0] == document.selected
            else trellis.focus[0]
            if trellis and trellis.focus
            else None
        )

    def _natural(self, box: QRectF, steps: int, trellis: Trellis | None) -> Window | None:
        """All of the sequence, unless one step of a long one is being explained."""
        step, span = self._point_of_interest(), max(3, math.floor((box.width() - 90) / (ROOMY_COLUMN * 1.4)))
        if (
            step is None
            or steps <= span * 1.7
            or shown(self.scene)[0].model.transition is None
            or (trellis and trellis.reference)
        ):
            return None
        return Window(step - span // 2, span)

    def scene_changed(self, before: Scene) -> None:
        if before.document.selected != self.scene.document.selected:
            self._window = None
        if self.scene.selection.observation != before.selection.observation:
            self._show_selected_step()
        step = self._point_of_interest()
        if (
            self._window
            and step is not None
            and self.scene.frame is not before.frame
            and not self._press
            and not self._window.holds(step)
        ):
            self._window = Window(step - self._window.span // 2, self._window.span)

    def _show_selected_step(self) -> None:
        if (step := self.scene.selected_step) is not None and (grid := self.grid()):
            span = min(grid.steps, max(3.0, grid.plot.width() / SELECTED_COLUMN))
            self._look_at(Window(step + 0.5 - span / 2, span), grid.steps)

    def _look_at(self, window: Window, steps: int) -> None:
        self._window = window.within(steps)
        self.update()

    def zoom(self, factor: float, x: float | None = None) -> None:
        if grid := self.grid():
            about = grid.time_at(grid.plot.center().x() if x is None else x)
            span = Window(0, grid.window.span / factor).within(grid.steps).span
            self._look_at(Window(about - (about - grid.window.first) * span / grid.window.span, span), grid.steps)

    def fit(self) -> None:
        self._window = Window(0, math.inf)  # all of it, however it grows
        self.update()

    # Drawing

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, grid, (document, trellis) = colours(), self.grid(box), shown(self.scene)
        if grid is None:
            words = tr("The trellis appears here: a row for each state, a column for each observation.")
            painting.write_wrapped(painter, box, words, theme.faint, 16)
            return
        if trellis and trellis.mixing and trellis.worst:
            draw_verdict(painter, box, trellis.mixing.or_worse(trellis.worst))
        self._highlight(painter, grid, trellis)
        draw_strip(painter, grid, document, trellis)
        with painting.saved(painter):
            painter.setClipRect(grid.plot.adjusted(0, -3, 0, 3))
            if grid.detail < 1:
                painter.setOpacity(1 - grid.detail)
                draw_heat(painter, grid, document.model, trellis)
            if grid.detail > 0:
                painter.setOpacity(grid.detail)
                Cells(painter, grid, document.model, trellis, self.scene.pointer, self.ease).draw()
            painter.setOpacity(1)
            draw_pins(painter, grid, document)
        self._ring_selected_step(painter, grid)
        draw_axes(painter, grid, document)
        draw_overview(painter, grid, document, trellis)
        draw_legend(
            painter,
            QRectF(box.left() + 4, box.bottom() - LEGEND_HEIGHT, box.width() - 12, LEGEND_HEIGHT),
            grid,
            document,
            trellis,
            hinting=self.hinting,
        )

    def _highlight(self, painter: QPainter, grid: Grid, trellis: Trellis | None) -> None:
        step = self._point_of_interest()
        if step is None or not grid.begin <= step < grid.stop:
            return
        theme, band = colours(), grid.band(step)
        if trellis:
            painting.rounded(painter, band, 9, tint(theme.accent, 0.07))
        else:
            painting.rounded(painter, band, 9, tint(theme.error, 0.1), painting.pen(theme.error, 1.5))

    def _ring_selected_step(self, painter: QPainter, grid: Grid) -> None:
        if (step := self.scene.selected_step) is not None and grid.begin <= step < grid.stop:
            painting.rounded(painter, grid.band(step), 5, None, painting.pen(colours().accent, 2))

    def tooltip_at(self, point: QPointF) -> str:
        grid, (document, trellis) = self.grid(), shown(self.scene)
        if grid and grid.overview and grid.overview.contains(point) and TimeAxis.of(document):
            step = min(int(grid.overview_time_at(point.x())), grid.steps - 1)
            return text(terms.moment(document.data, document.selected, step))
        if grid is None or not grid.plot.united(grid.strip).contains(point):
            return ""
        step, state = grid.step_at(point.x()), grid.state_at(point.y())
        lines = [about_step(document, step)]
        if grid.strip.contains(point):
            return "\n".join([*lines, tr("Click to change it.")])
        lines.append(document.model.names[state])
        if trellis and (layer := trellis.layer_at(step, state)):
            lines.append(f"{text(layer.meaning)}: {cell_text(layer, step, state, 5)}")
            if layer.logs is not None:
                lines.append(f"{text(layer.heat_meaning)}: {number(float(layer.heat.values[step, state]))}")
            if trellis.reference:
                lines.append(tr("exact posterior: {value:.4g}", value=float(trellis.reference.values[step, state])))
        how = (
            tr("Click for its formula; double-click to pin it.")
            if trellis and trellis.first_cursor
            else tr("Double-click to pin it.")
        )
        return "\n".join([*lines, how])

    # Editing

    def _edit_observation(self, step: int, grid: Grid) -> None:
        document = self.scene.document
        if step >= len(document.data[document.selected]):
            return
        emission, place = document.model.emission, grid.observation(step)
        if not isinstance(emission, Numeric) and len(emission.names) <= MOST_MENU_SYMBOLS:
            menu, now = popup_menu(self), document.data[document.selected][step]
            for index, symbol in [*enumerate(emission.names), (-1, None)]:
                edit = Edit(tr("Change an observation"), partial(data_edits.set_observation, step=step, item=symbol))
                add_item(
                    menu,
                    tr("Not observed") if symbol is None else symbol,
                    partial(self.intents.edit, edit),
                    checked=bool(index == now),
                )
            menu.addSeparator()
            self._offer_splices(menu, step)
            menu.popup(self.to_screen(place.bottomLeft()))
            return

        def commit(typed: str, at: QPoint) -> bool:
            return self.intents.edit(
                Edit(tr("Change an observation"), partial(data_edits.type_observation, step=step, text=typed)), at
            )

        InPlaceEditor(self, place.center(), emission.to_text(document.data[document.selected][step : step + 1]), commit)

    def _offer_splices(self, menu: QMenu, step: int) -> None:
        values = self.scene.document.data[self.scene.document.selected]
        for words, at, removed, inserted in (
            (tr("Repeat this step"), step + 1, 0, values[step : step + 1]),
            (tr("Delete this step"), step, 1, values[:0]),
            (
                tr("Forecast: add an unobserved step at the end"),
                len(values),
                0,
                self.scene.document.model.emission.encode([None]),
            ),
        ):
            edit = Edit(
                tr("Change the sequence"), partial(data_edits.splice, step=at, removed=removed, inserted=inserted)
            )
            add_item(menu, words, partial(self.intents.edit, edit))

    def _toggle_pin(self, step: int, state: int) -> None:
        document = self.scene.document
        if step < len(document.data[document.selected]) and state < len(document.model.names):
            self.intents.edit(Edit(tr("Pin a state"), partial(data_edits.toggle_pin, step=step, state=state)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (grid := self.grid()) is None:
            return
        menu, document = popup_menu(self), shown(self.scene)[0]
        at, trellis = QPointF(event.pos()), shown(self.scene)[1]
        if event.reason() == QContextMenuEvent.Reason.Keyboard and trellis and trellis.focus:
            at = grid.centre(*trellis.focus)
        step, state = grid.step_at(at.x()), grid.state_at(at.y())
        when = terms.when(document.data, document.selected, step)
        if grid.plot.contains(at):
            pinned = KnownState(document.selected, step, state) in document.data.pins
            words = tr("Pin {when} to {state}", when=when, state=document.model.names[state])
            add_item(menu, words, partial(self._toggle_pin, step, state), checked=pinned)
        if document.data.pins:
            add_item(
                menu,
                tr("Remove all pins"),
                partial(self.intents.edit, Edit(tr("Remove all pins"), data_edits.clear_pins)),
            )
        menu.addSeparator()
        timed = terms.time(document.data, document.selected, step)
        words = (
            tr("Change the observation at {when}…", when=when) if timed else tr("Change observation {n}…", n=step + 1)
        )
        add_item(menu, words, partial(self._edit_observation, step, grid))
        self._offer_splices(menu, step)
        menu.addSeparator()
        add_item(menu, tr("Zoom in to this step"), partial(self._look_at, Window(step - 3, 7), grid.steps))
        add_item(menu, tr("Show the whole sequence"), self.fit)
        menu.popup(event.globalPos())

    # The mouse

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()) and (grid := self.grid()):
            self._look_at(Window(grid.window.first - turn.x() / grid.column, grid.window.span), grid.steps)
        else:
            self.zoom(1.35 ** (turn.y() / 120), event.position().x())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.RightButton and (grid := self.grid()):
            self._press, self._dragged, self._lifted = (event.position(), grid), False, None
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._press:
            start, grid = self._press
            if grid.overview and grid.overview.contains(start):
                self._dragged, middle = True, grid.overview_time_at(at.x())
                self._look_at(Window(middle - grid.window.span / 2, grid.window.span), grid.steps)
            elif self._lifted is not None or (not self._dragged and self._begins_lift(grid, start, at)):
                self._lift(grid, start, at)
            elif self._dragged or abs(at.x() - start.x()) > 4:
                self._dragged = True
                self._look_at(
                    Window(grid.window.first + (start.x() - at.x()) / grid.column, grid.window.span), grid.steps
                )
        elif now := self.grid():
            over_cell = (
                now.plot.contains(at)
                and now.detail > 0.5
                and now.cell(now.step_at(at.x()), now.state_at(at.y())).contains(at)
            )
            shapes = Qt.CursorShape
            hand = shapes.SizeVerCursor if over_cell and takes_q(self.scene.document) else shapes.PointingHandCursor
            self.setCursor(hand if over_cell or now.strip.contains(at) else shapes.ArrowCursor)
            self.intents.point(Pointer(now.state_at(at.y())) if now.gutter.contains(at) else Pointer())

    def _begins_lift(self, grid: Grid, start: QPointF, at: QPointF) -> bool:
        upright = abs(at.y() - start.y()) > max(3.0, abs(at.x() - start.x()))
        return upright and grid.plot.contains(start) and takes_q(self.scene.document)

    def _lift(self, grid: Grid, start: QPointF, at: QPointF) -> None:
        step, state, trellis = grid.step_at(start.x()), grid.state_at(start.y()), shown(self.scene)[1]
        if trellis and step < len(trellis.over.heat.values) and state < trellis.over.heat.values.shape[1]:
            if self._lifted is None:
                self._dragged, self._lifted = True, float(trellis.over.heat.values[step, state])
                self._window = grid.window if grid.overview else Window(0, math.inf)  # nothing may shift under the hand
            value = round(min(max(self._lifted + (start.y() - at.y()) / LIFT_PIXELS, 0.0), 1.0), 2)
            self.intents.intervene(SetQ((step * grid.states + state,), (value,)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press is None or self._dragged:
            return
        (at, grid), trellis = press, shown(self.scene)[1]
        step, state = grid.step_at(at.x()), grid.state_at(at.y())
        if grid.strip.contains(at):
            self._edit_observation(step, grid)
        elif (
            trellis
            and trellis.first_cursor
            and grid.plot.contains(at)
            and grid.detail > 0.5
            and grid.cell(step, state).contains(at)
        ):
            self._window = (
                grid.window if grid.overview else Window(0, math.inf)
            )  # a second click must find the same cell
            self.intents.seek(trellis.first_cursor + trellis.order(step, state))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if (grid := self.grid()) and grid.plot.contains(at) and event.button() == Qt.MouseButton.LeftButton:
            if grid.column >= 4:
                self._toggle_pin(grid.step_at(at.x()), grid.state_at(at.y()))
            else:
                self.zoom(8, at.x())
