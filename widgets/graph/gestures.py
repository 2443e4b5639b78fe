"""One small object for each thing that a drag can do. Points are in the document's units."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.model.document import Cell
from ...engine.runs.interventions import SetQ
from ..common.scene import Selection
from ..drawing import painting
from ..drawing.theme import colours, faded
from .commands import Commands
from .menu import open_menu
from .overlays import slider_value
from .shapes import point
from .style import RADIUS

CLICK_PIXELS = 4


class Gesture:
    """Pressed and released without moving, it is a click."""

    def __init__(self, commands: Commands, start: complex) -> None:
        self.commands = commands
        self.view = commands.view
        self.start = self.now = start
        self.dragged = False

    def move(self, to: complex) -> None:
        self.now = to
        self.dragged |= abs(to - self.start) * self.view.scale > CLICK_PIXELS

    def click(self) -> None: ...

    def drop(self) -> None: ...

    def draw(self, painter: QPainter) -> None: ...


class Pan(Gesture):
    def __init__(self, commands: Commands, start: complex, *, opens_menu: bool) -> None:
        super().__init__(commands, start)
        self._opens_menu = opens_menu

    def move(self, to: complex) -> None:
        super().move(to)
        if self.dragged:
            self.view.look_at(self.view.centre + self.start - to, self.view.scale)

    def click(self) -> None:
        if self._opens_menu:
            open_menu(self.commands, self.start)


class _OnNode(Gesture):
    def __init__(self, commands: Commands, start: complex, node: int, *, adding: bool) -> None:
        super().__init__(commands, start)
        self.node, self._adding = node, adding

    def _alone(self) -> Selection:
        return Selection(frozenset({self.view.scene.document.model.ids[self.node]}))

    def click(self) -> None:
        view, selection = self.view, self.view.scene.selection
        if self._adding:
            view.intents.select(Selection(selection.nodes ^ self._alone().nodes, selection.links))
        else:
            view.intents.select(self._alone())
            view.last_click = object()
            view.style_of_nodes.clicked(view.intents, view.scene, self.node, view.last_click)


class Move(_OnNode):
    def move(self, to: complex) -> None:
        super().move(to)
        if self.dragged and self.node not in self.view.scene.selected_nodes:
            self.view.intents.select(self._alone())

    def drop(self) -> None:
        self.commands.move(self.now - self.start)


class Connect(_OnNode):
    _left = False

    def move(self, to: complex) -> None:
        super().move(to)
        self._left |= abs(to - self.view.centre_of(self.node)) > RADIUS + 10

    def _target(self) -> int | None:
        target = self.view.node_at(self.now)
        # A loop is drawn by leaving the node and coming back, or by dragging into its middle.
        grazing = target == self.node and not self._left and abs(self.now - self.start) < RADIUS / 2
        return None if grazing else target

    def drop(self) -> None:
        if (target := self._target()) is not None:
            self.commands.link(self.node, target, self.view.on_screen(self.now))

    def draw(self, painter: QPainter) -> None:
        if self.dragged:
            accent, scale = colours().accent, self.view.scale
            painting.line(painter, point(self.start), point(self.now), painting.pen(accent, 2 / scale, dashed=True))
            painting.disc(painter, point(self.now), 4 / scale, accent)
            if (target := self._target()) is not None:
                painting.disc(
                    painter, point(self.view.centre_of(target)), RADIUS + 6, None, painting.pen(accent, 2.5 / scale)
                )


class Slide(Gesture):
    def __init__(self, commands: Commands, start: complex, node: int) -> None:
        super().__init__(commands, start)
        self._node, self._value = node, -1.0
        self.move(start)

    def move(self, to: complex) -> None:
        if (value := slider_value(self.view.centre_of(self._node), to)) != self._value:
            self._value = value
            self.view.intents.intervene(SetQ((self._node,), (value,)))


class PickWire(Gesture):
    def __init__(self, commands: Commands, start: complex, cell: Cell, *, adding: bool) -> None:
        super().__init__(commands, start)
        self.view.pick(cell, adding=adding)


class RubberBand(Gesture):
    def __init__(self, commands: Commands, start: complex, *, adding: bool) -> None:
        super().__init__(commands, start)
        self._kept = self.view.scene.selection if adding else Selection()
        self.view.intents.select(self._kept)

    def _box(self) -> QRectF:
        return QRectF(point(self.start), point(self.now)).normalized()

    def move(self, to: complex) -> None:
        super().move(to)
        box, ids, shapes = self._box(), self.view.scene.document.model.ids, self.view.drawing.shapes
        nodes = {ids[node] for node, centre in enumerate(shapes.centres) if box.contains(point(centre))}
        wires = (wire.ends for wire in shapes.wires if len(wire.ends) == 2 and box.contains(point(wire.label_at)))
        links = {(ids[a], ids[b]) for a, b in wires}
        self.view.intents.select(Selection(self._kept.nodes | nodes, self._kept.links | links))

    def draw(self, painter: QPainter) -> None:
        if self.dragged:
            accent = colours().accent
            painting.rounded(painter, self._box(), 0, faded(accent, 0.08), painting.pen(accent, 1 / self.view.scale))
