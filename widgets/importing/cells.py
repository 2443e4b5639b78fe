"""The first rows of a data file, in which a click chooses a column."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from ...engine.importing.preview import Preview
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

    def use(self, column: int) -> tuple[str, QColor | None]:
        """What a table's column is taken for, and its colour."""
        reading = self.preview.reading if self.preview else None
        if reading is None or reading.sheet is None:
            return "", None
        if column == reading.sequence:
            return tr("sequence"), colours().warning
        if column not in reading.columns:
            return tr("not used"), None
        names, at = reading.needs.names, reading.columns.index(column)
        return f"✓ {names[at] if len(names) > max(at, 1) else tr('value')}", colours().accent

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.words(index.row(), index.column())
        if role == Role.TextAlignmentRole:
            lines = self.preview and not self.preview.reading.sheet and not self.preview.reading.document
            return painting.LEFT if lines else painting.CENTRE
        if role in (Role.BackgroundRole, Role.ForegroundRole):
            use, colour = self.use(index.column())
            if role == Role.BackgroundRole:
                return tint(colour, 0.11) if colour else None
            return colours().muted if use and not colour else colours().ink
        return None


class _Header(QHeaderView):
    def __init__(self, cells: _Cells, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self._cells = cells
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(20)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, box, preview = colours(), QRectF(rect), self._cells.preview
        across = self.orientation() == Qt.Orientation.Horizontal
        use, colour = self._cells.use(section) if across else ("", None)
        painter.save()
        painter.fillRect(box, tint(colour, 0.2) if colour else theme.well)
        if preview and use:
            name = preview.headings[section] or tr("column {n}", n=section + 1)
            painting.write(painter, box.adjusted(4, 3, -4, -19), name, theme.ink, 14, bold=True)
            painting.write(painter, box.adjusted(4, 21, -4, -3), use, colour or theme.muted, 12)
        elif preview:
            painting.write(painter, box, str(section + 1 if across else preview.row_numbers[section]), theme.muted, 12)
        painter.restore()


class CellsView(QTableView):
    column_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cells = _Cells(self)
        self.setModel(self.cells)
        self.setAccessibleName(tr("The first rows of the data"))
        self.setHorizontalHeader(_Header(self.cells, Qt.Orientation.Horizontal))
        self.setVerticalHeader(_Header(self.cells, Qt.Orientation.Vertical))
        self.verticalHeader().setDefaultSectionSize(23)
        self.verticalHeader().setFixedWidth(px(40))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setStyleSheet(f"QTableCornerButton::section {{ background: {colours().well.name()}; border: none; }}")
        self.horizontalHeader().sectionClicked.connect(self.column_clicked)
        self.clicked.connect(lambda index: self.column_clicked.emit(index.column()))

    def show_preview(self, preview: Preview) -> None:
        self.cells.beginResetModel()
        self.cells.preview = preview
        self.cells.endResetModel()
        table = preview.reading.sheet is not None
        self.horizontalHeader().setFixedHeight(42 if table else 22)
        self.setCursor(Qt.CursorShape.PointingHandCursor if table else Qt.CursorShape.ArrowCursor)
        self.setToolTip(as_tooltip(tr("Click a column to use it or leave it out. Shift-click takes a range.") * table))
        for column, heading in enumerate(preview.headings):
            longest = max(
                [heading, *(self.cells.words(row, column) for row in range(min(20, len(preview.cells))))], key=len
            )
            width = painting.width_of(longest[:120], bold=True) + 22
            self.setColumnWidth(
                column, round(min(max(width, 92 if table else NARROWEST), WIDEST if column or table else 3 * WIDEST))
            )
