"""The graph editor: it turns mouse and keys into gestures and commands."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from ...engine.base.arrays import Floats, same
from ...engine.model.document import Cell
from ...engine.model.graph import positions_of
from ..common.scene import Intents, Pointer, Scene, Selection
from ..common.wheel import NOTCH, Notches
from ..common.words import tr
from ..drawing import painting
from ..drawing.theme import colours
from . import gestures
from .commands import Commands
from .drawing import MOST_LINKS
from .menu import open_menu
from .overlays import missed_in
from .shapes import point
from .style import RADIUS, NodeStyle
from .view import HINT_HEIGHT, GraphView

_Key, _Button, _Modifier = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier


class GraphEditor(GraphView):
    eases = follows_pointer = True

    def __init__(self, style: NodeStyle, intents: Intents, scene: Scene) -> None:
        super().__init__(style, intents, scene)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Graph of the model"))
        self.setMinimumSize(200, 140)
        self.commands = Commands(self)
        self._gesture: gestures.Gesture | None = None
        self._rim: complex | None = None
        self._notches = Notches()
        self._prepare()

    # Drawing

    def _prepare(self) -> None:
        positions = positions_of(self.scene.document)
        if isinstance(self._gesture, gestures.Move) and self._gesture.dragged:
            by, positions = self._gesture.now - self._gesture.start, positions.copy()
            positions[list(self.scene.selected_nodes)] += by.real, by.imag
        self.drawing.prepare(self.scene, positions)

    def scene_changed(self, before: Scene) -> None:
        if self.scene.document.model.ids != before.document.model.ids:
            self._gesture = self.picked = None
        if self.scene.selection:
            self.picked = None
        self._prepare()
        if self.scene.document.positions is not before.document.positions:
            self.reveal(only_nodes=True)

    def looks_different(self, before: Scene) -> bool:
        now, then = (
            (scene.document.model, scene.document.data, scene.document.positions, scene.document.selected,
             scene.document.algorithm, scene.spotlight, scene.selection, scene.pointer, scene.problems,
             missed_in(scene))
            for scene in (self.scene, before)
        )  # fmt: skip
        return not same(now, then)

    def _levels(self) -> Floats | None:
        now, then = self.scene.spotlight.levels, self.earlier.spotlight.levels
        return now if now is None or then is None or len(then) != len(now) else then + (now - then) * self.ease

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme = colours()
        if not self.scene.document.model.names:
            painting.rounded(painter, box.adjusted(6, 6, -6, -6), 8, None, painting.pen(theme.line, 1.5, dashed=True))
            painting.write_wrapped(
                painter, box.adjusted(30, 10, -30, -10), self.style_of_nodes.empty_hint(), theme.muted, 16
            )
            return
        self._frame(box)
        with painting.saved(painter):
            painter.setClipRect(box.adjusted(0, 0, 0, -HINT_HEIGHT))
            painter.translate(point(self._origin(box)))
            painter.scale(self.scale, self.scale)
            painter.translate(point(-self.centre))
            visible = painting.around(point(self.centre), box.width() / self.scale, box.height() / self.scale)
            self.drawing.draw(painter, self.scene, self.scale, visible, self._levels(), self.picked)
            if self._gesture:
                self._gesture.draw(painter)
            elif self._rim is not None and self.underMouse():
                painting.disc(
                    painter, point(self._rim), 5.5 / self.scale, theme.accent, painting.pen(theme.card, 2 / self.scale)
                )
        hint = QRectF(box.left(), box.bottom() - HINT_HEIGHT, box.width(), HINT_HEIGHT)
        painting.write(
            painter, hint, self._hint() * (self.hinting or self.drawing.links_left_out), theme.muted, 13, smallest=10
        )

    def _hint(self) -> str:
        if self.wire_in_hand():
            return tr("Type a value or scroll to change it · Delete removes it")
        if len(self.scene.selected_nodes) == 1:
            if self.number_in_hand():
                return tr("Type a number or scroll for its bias · a letter renames it")
            return (
                tr("Type to rename · drag from the rim to link") if self.style_of_nodes.loops else tr("Type to rename")
            )
        if self.drawing.links_left_out:
            return tr(
                "The strongest {n} of {count} links · click a node for its own",
                n=MOST_LINKS,
                count=len(self.drawing.graph.links),
            )
        return self.style_of_nodes.hint(self.scene)

    # Events

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, adding = (
            self.to_world(event.position()),
            bool(event.modifiers() & (_Modifier.ShiftModifier | _Modifier.ControlModifier)),
        )
        self.look_at(self.centre, self.scale)  # nothing may shift under the hand
        self.picked = None
        if event.button() != _Button.LeftButton or event.modifiers() & _Modifier.AltModifier:
            self._gesture = gestures.Pan(self.commands, at, opens_menu=event.button() == _Button.RightButton)
        elif (node := self.drawing.slider_at(self.scene, self.scale, at)) is not None:
            self._gesture = gestures.Slide(self.commands, at, node)
        elif (node := self.node_at(at)) is not None:
            self._gesture = (gestures.Connect if self.on_rim(node, at) else gestures.Move)(
                self.commands, at, node, adding=adding
            )
        elif wire := self.wire_at(at):
            self._gesture = gestures.PickWire(self.commands, at, wire.cell, adding=adding)
        else:
            self._gesture = gestures.RubberBand(self.commands, at, adding=adding)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self.to_world(event.position())
        if self._gesture:
            self._gesture.move(at)
            self._prepare()
        elif self.drawing.slider_at(self.scene, self.scale, at) is not None:
            self._rim = None
            self.setCursor(Qt.CursorShape.SizeHorCursor)
        else:
            node, cursors = self.node_at(at), Qt.CursorShape
            wire = self.wire_at(at) if node is None else None
            self._rim = None
            if node is not None and self.on_rim(node, at):
                self._rim = self.centre_of(node) + (at - self.centre_of(node)) / abs(at - self.centre_of(node)) * RADIUS
            grabbing = cursors.CrossCursor if self._rim is not None else cursors.OpenHandCursor
            self.setCursor(
                grabbing if node is not None else cursors.PointingHandCursor if wire else cursors.ArrowCursor
            )
            self.intents.point(Pointer(node, frozenset([wire.cell] if wire else [])))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if gesture := self._gesture:
            gesture.move(self.to_world(event.position()))
            self._gesture = self._rim = None
            gesture.drop() if gesture.dragged else gesture.click()
            self._prepare()
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = self.to_world(event.position())
        if event.button() != _Button.LeftButton:
            self.mousePressEvent(event)
        elif (node := self.node_at(at)) is not None:
            self.intents.retract(self.last_click)  # the first half of a double-click was not a click
            self.intents.select(Selection(frozenset({self.scene.document.model.ids[node]})))
            self.commands.rename()
        elif wire := self.wire_at(at):
            self.pick(wire.cell)
            self.commands.edit_number()
        else:
            self.look_at(self.centre, self.scale)
            shift = bool(event.modifiers() & _Modifier.ShiftModifier)
            self.commands.add_node(self.style_of_nodes.kind_at(self.scene, at.imag, shift=shift), (at.real, at.imag))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:  # the right button pans, and opens it on release
            open_menu(self.commands, next((self.centre_of(node) for node in self.scene.selected_nodes), self.centre))

    def _number_under(self, at: complex) -> tuple[Cell, float, complex] | None:
        """The selected one, if the mouse is on its link or its unit."""
        if wire := self.wire_in_hand():
            under = self.wire_at(at)
            return self.number_in_hand() if under and under.cell == wire.cell else None
        return self.number_in_hand() if self.node_at(at) in self.scene.selected_nodes else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, at = event.angleDelta().y() or event.angleDelta().x(), self.to_world(event.position())
        held = None if event.modifiers() & _Modifier.ControlModifier else self._number_under(at)
        notches = self._notches.turned(event, held[0] if held else None)
        if held is None or notches is None:
            self.zoom(1.2 ** (turn / NOTCH), at)
        elif notches:
            cell, value, where = held
            step = (0.25 if self.style_of_nodes.signed else 0.05) / (
                5 if event.modifiers() & _Modifier.ShiftModifier else 1
            )
            # Scrolling stops short of 0, where an arrow would vanish from under the mouse.
            changed = (
                value + notches * step
                if self.style_of_nodes.signed
                else min(max(value + notches * step, min(value, 0.01)), 1)
            )
            self.commands.set_value(
                cell,
                repr(round(changed, 2) or (0.0 if self.style_of_nodes.signed else value)),
                self.on_screen(where),
                ("scroll", cell),
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text() if event.text().isprintable() else ""
        if event.key() in (_Key.Key_Left, _Key.Key_Right) and (ids := self.scene.document.model.ids):
            by = 1 if event.key() == _Key.Key_Right else -1
            self.intents.select(
                Selection(frozenset({ids[(max(self.scene.selected_nodes, default=-1) + by) % len(ids)]}))
            )
            self.reveal()
        elif event.key() == _Key.Key_Escape and (self._gesture or self.picked or self.scene.selection):
            self._gesture = self.picked = None
            self.intents.select(Selection())
            self._prepare()
            self.update()
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_F2):
            self.commands.edit_number() if self.wire_in_hand() else self.commands.rename()
        elif typed and typed in "0123456789.,+-−" and self.number_in_hand():
            self.commands.edit_number(typed)
        elif typed.strip():
            self.commands.rename(typed)
        else:
            super().keyPressEvent(event)
