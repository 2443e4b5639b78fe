"""The weights of a large machine, for the Model region."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter

from ...engine.base.arrays import Floats
from ...engine.base.messages import number
from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import BoltzmannDocument, bias_cell, link_cell
from ...engine.model.document import Cell
from ...engine.model.editing.text import read_number
from ..common.controls import InPlaceEditor, add_item, chip, column, popup_menu, row
from ..common.scene import Edit, Intents, Pointer, Scene
from ..common.words import tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours
from . import images, links
from .links import Matrix, Tiles

FOOT = 28


class WeightsView(Canvas):
    follows_pointer = True

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.as_matrix = chip(tr("Matrix"), self.update, tr("Show every link, in place of the tiles"), checkable=True)
        self.setLayout(column(None, row(None, self.as_matrix), margins=(0, 0, 2, 0)))
        self._arrangement: Tiles | Matrix | None = None
        self._drawn: tuple[tuple[object, ...], Floats, np.ndarray, float] | None = None

    def scene_changed(self, before: Scene) -> None:
        self.as_matrix.setVisible(links.has_tiles(self.scene.document.model))

    @property
    def arrangement(self) -> Tiles | Matrix:
        self._arrangement = links.arrangement(
            self.scene.document.model, not self.as_matrix.isChecked(), self._arrangement
        )
        return self._arrangement

    def area(self, box: QRectF | None = None) -> QRectF:
        return (box or self.box).adjusted(4, 4, -4, -FOOT - 2)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, model, shown, area = colours(), self.scene.document.model, self.arrangement, self.area(box)
        if self._drawn is None or self._drawn[0] != (model, shown, theme):
            arranged, scale = shown.arranged(model.weights), images.scale_of(model.weights)
            self._drawn = (model, shown, theme), arranged, images.signed(arranged, scale), scale
        _, arranged, pixels, scale = self._drawn
        shown.draw(painter, area, arranged, pixels)
        for ring in shown.boxes_of_units(area, self.scene.selected_nodes) if self.scene.selected_nodes else ():
            images.outline(painter, ring, theme.accent, 2.5)
        lit = self.scene.spotlight.cells if len(self.scene.spotlight.cells) == 1 else frozenset()
        for cells, colour in ((lit, theme.focus), (self.scene.pointer.cells, theme.accent)):
            for cell in list(cells)[:4]:
                if cell.table == "weights" and (place := shown.box_of(area, *sorted(cell[1:]))):
                    images.outline(painter, place, colour, 1.8)
        foot = QRectF(box.left(), box.bottom() - FOOT + 4, 150, FOOT - 4)
        images.draw_legend(painter, foot, scale)
        foot = QRectF(foot.right() + 4, foot.top(), box.width() - 158 - 66 * links.has_tiles(model), foot.height())
        locked = int(model.locked.weights.sum()) if model.locks else 0
        note = tr("{n} of {count} links locked", n=locked, count=len(model.links)) if locked else shown.note
        painting.write(painter, foot, note, theme.muted, 13, painting.LEFT, smallest=10)

    def _cell_at(self, at: QPointF) -> tuple[Cell, float | None] | None:
        model, pair = self.scene.document.model, self.arrangement.pair_at(self.area(), at)
        if pair is None:
            return None
        if pair[0] == pair[1]:
            return bias_cell(pair[0]), float(model.bias[pair[0]])
        link = links.link_between(model, pair)
        return link_cell(*pair), None if link is None else float(model.weights[link])

    def tooltip_at(self, point: QPointF) -> str:
        if (found := self._cell_at(point)) is None:
            return ""
        (cell, value), names = found, self.scene.document.model.names
        what = f"{names[cell.row]} – {names[cell.column]}"
        if cell.table == "bias":
            what = tr("bias of {name}", name=names[cell.column])
        return tr(
            "{what}: {value}\nDouble-click to change it, or right-click to lock it.",
            what=what,
            value=tr("no link") if value is None else number(value),
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._cell_at(event.position())
        self.intents.point(Pointer(cells=frozenset(found[:1] if found else ())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if found := self._cell_at(event.position()):
            InPlaceEditor(self, event.position(), f"{found[1] or 0:.6g}", partial(self._typed, found[0]))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        model, pair = self.scene.document.model, self.arrangement.pair_at(self.area(), QPointF(event.pos()))
        link = None if pair is None else links.link_between(model, pair)
        if pair is None or link is None:
            return
        menu, unit = popup_menu(self), pair[1]
        choices = (
            (tr("Lock this link"), np.arange(len(model.links)) == link),
            (tr("Lock every link of {name}", name=model.names[unit]), (model.links == unit).any(axis=1)),
        )
        for words, where in choices:
            locked = bool(model.locked.weights[where].all())
            edit = Edit(tr("Lock or unlock"), partial(edits.lock_links, where=where, locked=not locked))
            add_item(menu, words, partial(self.intents.edit, edit), checked=locked)
        menu.popup(event.globalPos())

    def _typed(self, cell: Cell, typed: str, at: QPoint) -> bool:
        def change(document: BoltzmannDocument) -> BoltzmannDocument:
            return self.scene.family.set_cell(document, cell, read_number(typed))

        return self.intents.edit(Edit(tr("Change a number"), change), at)
