"""How a state looks on the graph: its colour, its name, and a small picture of what it emits."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...engine.base.messages import number
from ...engine.emissions.numeric import Numeric
from ...engine.hmm.model.hmm import HmmDocument
from ...engine.model.document import Cell
from ..common.scene import Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.theme import colours, state_colour, tint
from ..graph.style import RADIUS, NodeStyle, Stub

MOST_BARS = 16


class StateStyle(NodeStyle):
    loops = True

    def stubs(self, document: HmmDocument) -> list[Stub]:
        model = document.model
        stubs = [
            Stub(state, Cell("start", 0, state), value, tr("start"), True)
            for state, value in enumerate(model.start.tolist())
        ]
        if model.end is not None:
            last = len(model.names)
            stubs += [
                Stub(state, Cell("transition", state, last), value, tr("end"), False)
                for state, value in enumerate(model.end.tolist())
            ]
        return [stub for stub in stubs if stub.value > 0]

    def fill(self, scene: Scene, node: int, level: float | None) -> QColor:
        return state_colour(scene.document.model.ids[node])

    def draw(self, painter: QPainter, scene: Scene, node: int, level: float | None) -> None:
        theme, model, colour = colours(), scene.document.model, self.fill(scene, node, level)
        lit = node in scene.spotlight.nodes
        painting.disc(painter, QPointF(), RADIUS, tint(colour, 0.3 if lit else 0.16), painting.pen(colour, 2.2))
        painting.write(painter, QRectF(-32, -24, 64, 22), model.names[node], theme.ink, 17, bold=True, smallest=11)
        emission = model.emission
        if isinstance(emission, Numeric):
            digits = 4 if len(emission.features) == 1 else 2
            centre = ", ".join(
                number(value, ".0f" if 10**digits - 1 <= abs(value) < 1e5 else f".{digits}g")
                for value in emission.centres[node, :3]
            )
            words = f"{emission.parameters[0].symbol} {centre}" + "…" * (len(emission.features) > 3)
            painting.write(painter, QRectF(-32, 0, 64, 18), words, theme.ink, 14, smallest=10)
            return
        shares = model.tables["emission"].values[node]
        shares = np.add.reduceat(shares, np.unique(np.arange(MOST_BARS) * len(shares) // MOST_BARS))
        width, tallest = (
            min(13.0, 48 / len(shares)),
            22 / max(float(shares.max()), 2.5 / len(shares) if len(shares) > 3 else 1.0),
        )
        pointed = scene.spotlight.cells | scene.pointer.cells
        for index, share in enumerate(shares.tolist()):
            height = max(1.2, share * tallest)
            bar = QRectF((index - len(shares) / 2 + 0.12) * width, 22 - height, width * 0.76, height)
            marked = Cell("emission", node, index) in pointed and len(shares) == len(emission.names)
            painting.rounded(painter, bar, 1, theme.ink if marked else colour)

    def empty_hint(self) -> str:
        return tr("Double-click here to add a state.\nThen drag from its rim to draw an arrow.")

    def hint(self, scene: Scene) -> str:
        return tr("Double-click to add · drag from a rim to link · right-drag to pan")

    def describe(self, scene: Scene, node: int) -> str:
        model = scene.document.model
        lines = [model.names[node]]
        if not isinstance(model.emission, Numeric):
            pairs = zip(model.emission.names[:MOST_BARS], model.tables["emission"].values[node], strict=False)
            lines += [f"{symbol}: {number(share)}" for symbol, share in pairs]
        return "\n".join(lines)


class ComponentStyle(StateStyle):
    """A mixture's components, which have no arrows between them."""

    loops = False

    def stubs(self, document: HmmDocument) -> list[Stub]:
        return [stub._replace(name=tr("weight")) for stub in super().stubs(document)]

    def empty_hint(self) -> str:
        return tr("Double-click here to add a component.")

    def hint(self, scene: Scene) -> str:
        return tr("Double-click to add a component · each item picks one afresh")
