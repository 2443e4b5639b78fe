"""The first rows of a data file, in which a click chooses a column."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView

from ...engine.importing.preview import Preview
from ..common.roles import HEADING, Heading, RoleTable
from ..common.words import as_tooltip, tr
from ..drawing import painting
from ..drawing.theme import colours, px, tint

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NARROWEST, WIDEST = 34, 260


class _Cells(QAbstractTableModel):
    preview: Preview | None = None

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.preview.cells) if self.preview else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.preview.headings) if self.preview else 0

    def words(self, row: int, column: int) -> str:
        return "".join(self.preview.cells[row][column : column + 1]) if self.preview else ""

    def heading(self, column: int) -> Heading:
        assert self.preview
        reading = self.preview.reading
        if reading.sheet is None:
            return Heading(str(column + 1))
        name, role = self.preview.headings[column], reading.role_of(column)
        names, observed = reading.needs.names, reading.roles.get("observed", [])
        feeds = names[observed.index(column)] if role == "observed" and 1 < len(names) == len(observed) else ""
        return Heading(name or tr("column {n}", n=column + 1), role, "" if feeds == name else feeds)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != HEADING or self.preview is None:
            return None
        across = orientation == Qt.Orientation.Horizontal
        return self.heading(section) if across else Heading(str(self.preview.row_numbers[section]))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.words(index.row(), index.column())
        if role == Role.TextAlignmentRole:
            lines = self.preview and not self.preview.reading.sheet and not self.preview.reading.document
            return painting.LEFT if lines else painting.CENTRE
        if role in (Role.BackgroundRole, Role.ForegroundRole):
            heading = self.heading(index.column())
            if role == Role.BackgroundRole:
                return tint(heading.colour, 0.11) if heading.colour else None
            return colours().muted if heading.role == "carried" else colours().ink
        return None


class CellsView(RoleTable):
    def __init__(self) -> None:
        super().__init__(tr("The first rows of the data"))
        self.cells = _Cells(self)
        self.setModel(self.cells)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_preview(self, preview: Preview) -> None:
        self.cells.beginResetModel()
        self.cells.preview = preview
        self.cells.endResetModel()
        table = preview.reading.sheet is not None
        self.horizontalHeader().setFixedHeight(px(42 if table else 22))
        self.setCursor(Qt.CursorShape.PointingHandCursor if table else Qt.CursorShape.ArrowCursor)
        self.setToolTip(
            as_tooltip(tr("Click a column's cells to observe it or not. Shift-click takes a range.") * table)
        )
        for column, heading in enumerate(preview.headings):
            longest = max(
                [heading, *(self.cells.words(row, column) for row in range(min(20, len(preview.cells))))], key=len
            )
            width = max(painting.width_of(longest[:120], bold=True) + 22, self.cells.heading(column).width)
            self.setColumnWidth(
                column, px(min(max(width, 92 if table else NARROWEST), WIDEST if column or table else 3 * WIDEST))
            )
