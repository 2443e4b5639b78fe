"""How a table's cells and headers look, and the Qt model behind them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ...engine.base.messages import number
from ...engine.model.document import Cell
from ...engine.model.editing.tables import Table
from ..catalogue import views_of
from ..common.scene import Scene
from ..common.words import as_tooltip, text, tr
from ..drawing import painting
from ..drawing.theme import colours, sign_colour, state_colour, tint, zoom

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


@lru_cache(4096)
def short_text(value: float, room: int) -> str:
    """As many digits as fit in about so many characters."""
    for digits in range(max(4, room - 1) if abs(value) >= 1e3 else 4, 0, -1):
        if len(words := number(value, f".{digits}g")) <= room:
            break
    return words


def exact_text(value: float) -> str:
    return f"{value:.12g}"


class TableModel(QAbstractTableModel):
    def __init__(
        self, table: Table, scene: Scene, commit: Callable[[QModelIndex, str], bool], parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.table, self._commit, self.accepted = table, commit, True
        self.lit: frozenset[Cell] = frozenset()
        self.pointed: frozenset[Cell] = frozenset()
        self.show_table(table, scene)

    def show_table(self, table: Table, scene: Scene) -> None:
        reshaped = table.values.shape != self.table.values.shape
        if reshaped:
            self.beginResetModel()
        model = scene.document.model
        self.table, self.largest = table, max(float(np.abs(table.values).max()), 1e-300)
        self._ids = model.ids if views_of(scene.document).node_colours else ()
        if reshaped:
            self.endResetModel()

    def twins(self, row: int, column: int) -> frozenset[Cell]:
        """An undirected link stands twice in its table."""
        symmetric = self.table.kind == "weight" and self.table.row_nodes
        return frozenset({Cell(self.table.key, row, column), *[Cell(self.table.key, column, row)] * symmetric})

    def light(self, scene: Scene) -> bool:
        """Returns whether anything changed."""
        key, linking = self.table.key, self.table.row_nodes and self.table.column_nodes
        selected = [Cell(key, *link) for link in scene.selected_links] if linking else []
        lit, pointed = (
            frozenset(twin for cell in cells if cell.table == key for twin in self.twins(cell.row, cell.column))
            for cells in (
                scene.spotlight.cells if len(scene.spotlight.cells) < 200 else (),
                [*scene.pointer.cells, *selected],
            )
        )
        changed = (lit, pointed) != (self.lit, self.pointed)
        self.lit, self.pointed = lit, pointed
        return changed

    def row_colour(self, row: int) -> QColor | None:
        return state_colour(self._ids[row]) if self._ids and self.table.row_nodes else None

    def fill(self, row: int, column: int) -> QColor:
        value, theme = float(self.table.values[row, column]), colours()
        if self.table.kind == "weight":
            return tint(sign_colour(value), 0.12 + 0.36 * abs(value) / self.largest) if value else theme.card
        strength = 0.14 if self.table.kind == "number" else 0.05 + 0.42 * value if value else 0.0
        return tint(self.row_colour(row) or theme.muted, strength)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.table.values.shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.table.values.shape[1]

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole) or not index.isValid():
            return None
        row, column, table = index.row(), index.column(), self.table
        value = exact_text(table.values[row, column])
        if role != _Role.ToolTipRole:
            return value
        about = f"{text(table.title)} · {text(table.rows[row])} · {text(table.columns[column])}: {value}"
        locked = table.locked is not None and table.locked[row, column]
        return as_tooltip(about + f"\n{tr('Locked: learning leaves it alone.')}" * bool(locked))

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        self.accepted = not value.strip() or self._commit(self.index(index.row(), index.column()), value)
        return self.accepted

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        headings = self.table.columns if orientation == Qt.Orientation.Horizontal else self.table.rows
        # While a table shrinks, Qt still asks one header about sections that the other has already dropped.
        if role not in (_Role.DisplayRole, _Role.ToolTipRole) or not 0 <= section < len(headings):
            return None
        return text(headings[section]) if role == _Role.DisplayRole else as_tooltip(text(headings[section]))


def _padlock(painter: QPainter, centre: QPointF) -> None:
    ink = colours().muted
    painting.rounded(painter, painting.around(centre - QPointF(0, 2), 4, 6), 2, None, painting.pen(ink))
    painting.rounded(painter, painting.around(centre + QPointF(0, 1), 7, 5), 1, ink)


def draw_cell(painter: QPainter, box: QRectF, cells: TableModel, row: int, column: int, *, selected: bool) -> None:
    theme, value = colours(), float(cells.table.values[row, column])
    cell, outline = Cell(cells.table.key, row, column), None
    if selected or cell in cells.pointed:
        outline = painting.pen(theme.accent, 2)
    elif cell in cells.lit:
        outline = painting.pen(theme.ink, 1.6)
    painting.rounded(painter, box, 3, cells.fill(row, column), outline)
    if cells.table.locked is not None and cells.table.locked[row, column]:
        _padlock(painter, QPointF(box.right() - 6, box.center().y()))
        box = box.adjusted(0, 0, -8, 0)
    words = short_text(value, min(7, int(box.width() / 7.4)))
    painting.write(painter, box, words, theme.ink if value else theme.faint, 14, smallest=10)


class CellEditors(QStyledItemDelegate):
    def __init__(self, cells: TableModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._cells = cells

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return QLineEdit(parent, alignment=painting.CENTRE)

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        self._cells.accepted = True
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())


class Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, cells: TableModel, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self._cells = cells
        self.setMinimumSectionSize(20)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setSectionsClickable(True)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, box, words = colours(), painting.unzoomed(rect), self._cells.headerData(section, self.orientation())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom(), zoom())  # Qt restores the painter after each section
        if self.orientation() == Qt.Orientation.Horizontal:
            painting.write(painter, box.adjusted(1, 0, -1, 0), words, theme.muted, 14, smallest=11)
        else:
            painting.disc(
                painter, QPointF(box.left() + 6, box.center().y()), 4.5, self._cells.row_colour(section) or theme.faint
            )
            painting.write(painter, box.adjusted(17, 0, -2, 0), words, theme.ink, 14, painting.LEFT, smallest=11)
