"""The selected sequence as rows of the user's table. Observed cells can be edited, and a heading changes its role."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt

from ...engine.base.arrays import same
from ...engine.data.columns import observed_cells, spelled
from ...engine.data.table import TableColumn
from ...engine.hmm.model import data_edits
from ...engine.hmm.model.hmm import HmmDocument
from ..common.controls import popup_menu
from ..common.roles import HEADING, Heading, RoleTable
from ..common.scene import Edit, Intents
from ..common.words import as_tooltip, tr
from ..drawing import painting
from ..drawing.theme import colours, px
from ..inspector.columns import RoleMenus, observed_dimensions

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
MEASURED_ROWS, MEASURED_COLUMNS, WIDEST = 12, 30, 200
LONGEST_NUMBER = 12


def has_rows(document: HmmDocument) -> bool:
    """Whether the table has more to show than the values."""
    table = document.data.table
    return bool(table and table.has_a_row_for_each and any(column.cells for column in table.columns))


class _Steps(QAbstractTableModel):
    def __init__(self, intents: Intents, parent: RoleTable) -> None:
        super().__init__(parent)
        self._intents = intents
        self.document: HmmDocument | None = None
        self.shown: list[tuple[int, TableColumn, int | None]] = []
        """Each column's place in the table, and the dimension that it feeds."""

    def take(self, document: HmmDocument) -> None:
        assert document.data.table
        dimensions = observed_dimensions(document)
        columns = enumerate(document.data.table.columns)
        self.document = document
        self.shown = [(at, each, dimensions.get(at)) for at, each in columns if each.cells or at in dimensions]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.document.data[self.document.selected]) if self.document else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.shown)

    def words(self, step: int, section: int, *, exact: bool = False) -> str:
        document, (_, column, dimension) = self.document, self.shown[section]
        assert document and document.data.table
        position = int(document.data.offsets[document.selected]) + step
        if column.cells is not None:
            return column.cells[int(document.data.table.rows[position])]
        values = document.data.values[position : position + 1]
        value = observed_cells(document.model.emission.columns, values, dimension or 0)[0]
        words = spelled(value) or "?"
        return words if exact or len(words) <= LONGEST_NUMBER or isinstance(value, str) else f"{value:.7g}"

    def heading(self, section: int) -> Heading:
        assert self.document
        at, column, dimension = self.shown[section]
        names = [each.name for each in self.document.model.emission.columns]
        feeds = names[dimension] if dimension is not None and len(names) > 1 else column.name
        return Heading(column.name or tr("column {n}", n=at + 1), column.role, "" if feeds == column.name else feeds)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != HEADING:
            return None
        return self.heading(section) if orientation == Qt.Orientation.Horizontal else Heading(str(section + 1))

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if self.shown[index.column()][2] is None else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole):
            return self.words(index.row(), index.column(), exact=role == Role.EditRole)
        if role == Role.ForegroundRole:
            return colours().muted if self.shown[index.column()][2] is None else colours().ink
        return painting.CENTRE if role == Role.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        dimension = self.shown[index.column()][2] or 0
        change = partial(data_edits.type_cell, step=index.row(), dimension=dimension, text=str(value))
        return self._intents.edit(Edit(tr("Change an observation"), change))


class StepsTable(RoleTable):
    def __init__(self, intents: Intents) -> None:
        super().__init__(tr("Your table"))
        self.steps, self._menus = _Steps(intents, self), RoleMenus(intents, self)
        self.setModel(self.steps)
        self.setSelectionMode(RoleTable.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(px(64))
        self.verticalHeader().setDefaultSectionSize(px(21))
        self.header.setFixedHeight(px(36))
        self.header.setToolTip(as_tooltip(tr("Click a heading to change its role")))
        self.header.sectionClicked.connect(self._offer_roles)
        self._layout: object = None

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_document(self, document: HmmDocument) -> None:
        data, steps = document.data, self.steps
        assert data.table
        layout = (data.table.columns, len(data[document.selected]), document.selected, document.model.emission.names)
        if same(layout, self._layout):
            changed = steps.document is None or steps.document.data is not data
            steps.document = document
            if changed:
                self.viewport().update()
            return
        self._layout = layout
        steps.beginResetModel()
        steps.take(document)
        steps.endResetModel()
        self.verticalHeader().setFixedWidth(px(painting.width_of(str(steps.rowCount()), 12) + 14))
        for section in range(min(steps.columnCount(), MEASURED_COLUMNS)):
            cells = (steps.words(step, section)[:60] for step in range(min(steps.rowCount(), MEASURED_ROWS)))
            width = max(steps.heading(section).width, painting.width_of(max(cells, key=len, default="")) + 18)
            self.setColumnWidth(section, px(min(width, WIDEST)))

    def _offer_roles(self, section: int) -> None:
        assert self.steps.document
        self._menus.fill(menu := popup_menu(self), self.steps.document, self.steps.shown[section][0])
        menu.popup(self.header.below(section))
