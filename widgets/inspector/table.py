"""One table of a model's numbers, which takes typing and pastes from a spreadsheet."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QHeaderView, QTableView, QWidget

from ...engine.model.document import Cell, Document
from ...engine.model.editing.tables import Table
from ...engine.model.editing.text import read_block
from ..catalogue import views_of
from ..common.controls import InPlaceEditor, add_item, popup_menu
from ..common.scene import Edit, Intents, Pointer, Scene, Selection
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours, px, zoom
from .table_cells import CellEditors, Header, TableModel, draw_cell

ROW_HEIGHT, HEADER_HEIGHT, NAME_WIDTH, LEAST_COLUMN_WIDTH = 25, 22, 84, 42
MOST_ROWS = 10
_Key = Qt.Key
NAVIGATION = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down, _Key.Key_Home, _Key.Key_End)


class _Title(QWidget):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as (painter, box):
            painter.fillRect(box, colours().card)
            painting.write(
                painter,
                box,
                text(self._view.table.title),
                colours().muted,
                14,
                painting.LEFT,
                bold=True,
            )


class TableView(QTableView):
    def __init__(self, intents: Intents, scene: Scene, table: Table) -> None:
        super().__init__()
        self.intents, self.scene = intents, scene
        self._headings: object = None
        self.cells = TableModel(table, scene, self._typed, self)
        self.setModel(self.cells)
        self.setItemDelegate(CellEditors(self.cells, self))
        self.setHorizontalHeader(Header(Qt.Orientation.Horizontal, self.cells, self))
        self.setVerticalHeader(Header(Qt.Orientation.Vertical, self.cells, self))
        self.horizontalHeader().setFixedHeight(px(HEADER_HEIGHT))
        self.verticalHeader().setFixedWidth(px(NAME_WIDTH))
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.sectionDoubleClicked.connect(partial(self._rename, header))
        _Title(self).setGeometry(0, 0, px(NAME_WIDTH), px(HEADER_HEIGHT))
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setAccessibleName(text(table.title))

    @property
    def table(self) -> Table:
        return self.cells.table

    def show_table(self, table: Table, scene: Scene) -> None:
        self.cells.show_table(table, scene)
        if (headings := (table.title, table.rows, table.columns, scene.document.model.ids)) != self._headings:
            self._headings = headings
            self._fit()
            self.update()
            for header in (self.horizontalHeader(), self.verticalHeader()):
                header.viewport().update()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """All cells in one call: a delegate would take the GIL again for each, from a worker that wants it."""
        (rows, columns), area = self.table.values.shape, event.rect()
        left, top, width = self.columnViewportPosition(0), self.rowViewportPosition(0), self.columnWidth(0)
        height = self.rowHeight(0)
        down = range(max(0, (area.top() - top) // height), min(rows, (area.bottom() - top) // height + 1))
        across = range(max(0, (area.left() - left) // width), min(columns, (area.right() - left) // width + 1))
        chosen = (
            [range(*part.indices(max(rows, columns))) for part in self._block()] if self.hasFocus() else [range(0)] * 2
        )
        with painting.on(self.viewport()) as (painter, _):
            for row, column in product(down, across):
                box = painting.unzoomed(QRect(left + column * width + 1, top + row * height + 1, width - 2, height - 2))
                draw_cell(painter, box, self.cells, row, column, selected=row in chosen[0] and column in chosen[1])

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        if self.cells.light(scene):
            self.viewport().update()

    def _fit(self) -> None:
        rows, columns = self.table.values.shape
        room = self.width() - px(NAME_WIDTH + 10 * (rows > MOST_ROWS))
        width = min(max(room // columns, px(LEAST_COLUMN_WIDTH)), px(110))
        self.horizontalHeader().setDefaultSectionSize(width)
        self.setFixedHeight(px(HEADER_HEIGHT + 10 * (width * columns > room)) + px(ROW_HEIGHT) * min(rows, MOST_ROWS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    # Editing

    def _under(self, index: QModelIndex) -> QPoint:
        place = self.visualRect(index)
        return self.viewport().mapToGlobal(QPoint(place.center().x(), place.bottom()))

    def _write(self, label: str, corner: QModelIndex, typed: str) -> bool:
        family, cell = self.scene.family, Cell(self.table.key, corner.row(), corner.column())
        return self.intents.edit(
            Edit(label, lambda document: family.set_cells(document, cell, read_block(typed))), self._under(corner)
        )

    def _typed(self, index: QModelIndex, typed: str) -> bool:
        return self._write(tr("Change a number"), index, typed)

    def _block(self) -> tuple[slice, slice]:
        ranges = self.selectionModel().selection()
        if ranges.isEmpty():
            row, column = max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)
            return slice(row, row + 1), slice(column, column + 1)
        first = ranges.at(0)
        return slice(first.top(), first.bottom() + 1), slice(first.left(), first.right() + 1)

    def select_all(self) -> None:
        self.selectAll()

    def copy(self) -> None:
        lines = ("\t".join(map(repr, row)) for row in self.table.values[self._block()].tolist())
        QApplication.clipboard().setText("\n".join(lines))

    def paste(self) -> None:
        rows, columns = self._block()
        self._write(tr("Paste numbers"), self.cells.index(rows.start, columns.start), QApplication.clipboard().text())

    def delete(self) -> None:
        rows, columns = self._block()
        zeros = "\n".join(["\t".join("0" * (columns.stop - columns.start))] * (rows.stop - rows.start))
        self._write(tr("Clear numbers"), self.cells.index(rows.start, columns.start), zeros)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter moves on as Tab does, so that a row can be typed straight across."""
        hints, at = QAbstractItemDelegate.EndEditHint, self.currentIndex()
        moving = hint in (hints.SubmitModelCache, hints.EditNextItem)
        super().closeEditor(editor, hints.NoHint if moving else hint)
        following = at.row() * self.table.values.shape[1] + at.column() + 1
        if moving and self.cells.accepted and following < self.table.values.size:
            self.setCurrentIndex(self.cells.index(*divmod(following, self.table.values.shape[1])))

    def _rename(self, header: QHeaderView, index: int) -> None:
        if index < 0:  # past the last heading
            return
        across, table = header.orientation() == Qt.Orientation.Horizontal, self.table
        name = (table.columns if across else table.rows)[index]
        rename_column = views_of(self.scene.document).rename_column
        is_node = table.column_nodes if across else table.row_nodes
        if not isinstance(name, str) or not (is_node or rename_column):
            return

        def change(typed: str, document: Document) -> Document:
            if is_node or not rename_column:
                return self.scene.family.drawn.rename(document, index, typed)
            return rename_column(document, table.key, index, typed)

        middle = (header.sectionViewportPosition(index) + header.sectionSize(index) / 2) / zoom()
        centre = (
            QPointF(NAME_WIDTH + middle, HEADER_HEIGHT / 2)
            if across
            else QPointF(NAME_WIDTH / 2, HEADER_HEIGHT + middle)
        )
        InPlaceEditor(
            self, centre, name, lambda typed, at: self.intents.edit(Edit(tr("Rename"), partial(change, typed)), at)
        )

    def _lock(self, where: Any, locked: bool) -> None:
        mask, set_locks = np.zeros(self.table.values.shape, bool), views_of(self.scene.document).set_locks
        mask[where] = True
        if set_locks:
            key = self.table.key
            self.intents.edit(Edit(tr("Lock") if locked else tr("Unlock"), lambda d: set_locks(d, key, mask, locked)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, (rows, columns) = popup_menu(self), self._block()
        add_item(menu, tr("Copy"), self.copy)
        add_item(menu, tr("Paste"), self.paste)
        if self.table.locked is not None:
            menu.addSeparator()
            single = self.table.values[rows, columns].size == 1
            for words, where in (
                (tr("Lock this entry") if single else tr("Lock these entries"), (rows, columns)),
                (tr("Lock the row"), rows),
                (tr("Lock the table"), slice(None)),
            ):
                locked = bool(self.table.locked[where].all())
                add_item(menu, words, partial(self._lock, where, not locked), checked=locked)
        menu.popup(event.globalPos())

    # Pointing

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        index = self.indexAt(event.position().toPoint())
        cells = self.cells.twins(index.row(), index.column()) if index.isValid() else frozenset()
        self.intents.point(Pointer(cells=cells))

    def leaveEvent(self, event: QEvent) -> None:
        self.intents.point(Pointer())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.intents.select(Selection())
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QTableView.State.EditingState
        if event.key() in (_Key.Key_Return, _Key.Key_Enter) and not editing:
            self.edit(self.currentIndex())
        elif event.key() == _Key.Key_Escape:
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in NAVIGATION:
            event.accept()
            return True
        return super().event(event)
