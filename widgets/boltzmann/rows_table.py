"""All the data rows in a table. Only the cells in view are ever made."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import FREE, OFF, ON, BoltzmannDocument
from ...engine.data.rows import Rows
from ...engine.model import terms
from ..common.scene import Edit, Intents
from ..common.words import as_tooltip, text, tr
from ..drawing import painting
from ..drawing.theme import colours, font, px, tint

WIDEST_NAME, MEASURED_ROWS = 130, 20
ROW_HEIGHT = 21
_Role = Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def _heading(data: Rows, row: int, *, held_out: bool) -> str:
    name = painting.elided(terms.name(data, row), 14, WIDEST_NAME)
    return tr("{n} (held out)", n=name or row + 1) if held_out else name or str(row + 1)


class _Rows(QAbstractTableModel):
    def __init__(self, document: BoltzmannDocument, parent: QTableView) -> None:
        super().__init__(parent)
        self.document = document

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.document.data)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return self.document.model.visible

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        theme, document = colours(), self.document
        value = document.data.values[index.row(), index.column()]
        if role == _Role.DisplayRole:
            return {ON: "1", OFF: "−1" if document.model.low else "0", FREE: "?"}[value]
        if role == _Role.BackgroundRole:
            colour, least = (theme.accent, 0.1) if index.row() == document.selected else (theme.ink, 0.0)
            return tint(colour, least + 0.16 * (value == ON))
        if role == _Role.ForegroundRole:
            return {ON: theme.ink, OFF: theme.muted, FREE: theme.good}[value]
        if role == _Role.ToolTipRole:
            return as_tooltip(tr("Click a row to follow it. Click again to change an entry; ? is not observed."))
        return painting.CENTRE if role == _Role.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.ForegroundRole:
            return colours().muted
        data = self.document.data
        if role == _Role.ToolTipRole and orientation == Qt.Orientation.Vertical and data.name(section):
            return as_tooltip(text(terms.opening_title(data, section)))
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.document.model.names[section]
        return _heading(data, section, held_out=section in data.held_out)


class RowsTable(QTableView):
    def __init__(self, intents: Intents, document: BoltzmannDocument) -> None:
        super().__init__()
        self._intents, self._rows = intents, _Rows(document, self)
        self._look: tuple[object, ...] = ()
        self.setAccessibleName(tr("Data rows"))
        self.setModel(self._rows)
        self.setFont(font(px(13)))
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setCornerWidget(QWidget())
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(px(4 * ROW_HEIGHT))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(px(ROW_HEIGHT))
            header.setDefaultSectionSize(px(ROW_HEIGHT))
            header.setFont(font(px(12)))
        self.pressed.connect(self._pressed)
        self.doubleClicked.connect(self._pressed)  # or every second quick click would be lost
        self.verticalHeader().sectionClicked.connect(lambda row: intents.look(selected=row))

    def _pressed(self, index: QModelIndex) -> None:
        if index.row() != self._rows.document.selected:
            self._intents.look(selected=index.row())
        else:
            self._intents.edit(Edit(tr("Clamp"), lambda document: edits.cycle_clamp(document, index.column())))

    def show_document(self, document: BoltzmannDocument) -> None:
        before, model = self._rows.document, document.model
        look = (document.data, model.names, model.values, document.selected, colours())
        if look == self._look:
            return
        first, self._look = not self._look, look
        reshaped = first or before.data.values.shape != document.data.values.shape
        if reshaped:
            self._rows.beginResetModel()
        self._rows.document = document
        if reshaped:
            self._rows.endResetModel()
        widest = max(model.names[: model.visible], key=len, default="")
        self.horizontalHeader().setDefaultSectionSize(px(min(max(painting.width_of(widest, 12) + 10, 27), 90)))
        data = document.data
        some = [*range(0, len(data), 1 + len(data) // MEASURED_ROWS), len(data) - 1]
        longest = max(painting.width_of(_heading(data, row, held_out=bool(data.held_out)), 14) for row in some)
        self.verticalHeader().setFixedWidth(px(longest + 14))
        plain = f"background: {colours().card.name()}; border: none;"
        self.setStyleSheet(f"QHeaderView::section, QTableCornerButton::section {{ {plain} }}")
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()
        if reshaped or before.selected != document.selected:
            self.scrollTo(self._rows.index(document.selected, max(0, self.columnAt(0))))
