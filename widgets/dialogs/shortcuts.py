"""The sheet of shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QScrollArea, QWidget

from ..common.controls import column, label, row
from ..common.words import tr
from ..drawing.theme import font, px

Section = list[tuple[str, str]]


def _unlisted() -> dict[str, Section]:
    """The keys that no menu shows."""
    return {
        tr("Anywhere"): [
            (tr("The next control, or the one before"), "Tab, Shift+Tab"),
            (tr("Press it, or open its list"), "Enter"),
            (tr("Leave the presentation or the gallery"), "Esc"),
        ],
        tr("On the graph"): [
            (tr("Select the next node, or the one before"), "Alt+→, Alt+←"),
            (tr("Its menu: link, clamp, delete"), "Menu, Shift+F10"),
            (tr("Rename it, or type a link's value"), "Enter"),
        ],
        tr("On the landscape"): [(tr("Move Q"), "Alt+←↑↓→")],
    }


class ShortcutSheet(QDialog):
    def __init__(self, parent: QWidget, menus: dict[str, Section]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Shortcuts"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sections = {name: lines for name, lines in (menus | _unlisted()).items() if lines}
        grids, filled = [QGridLayout() for _ in range(3)], [0, 0, 0]
        for name, lines in sections.items():
            index, heading = filled.index(min(filled)), label(name)
            heading.setFont(font(px(16), bold=True))
            heading.setContentsMargins(0, px(8), 0, 0)
            grids[index].addWidget(heading, filled[index], 0)
            for line, (words, keys) in enumerate(lines, filled[index] + 1):
                grids[index].addWidget(label(words), line, 0)
                grids[index].addWidget(label(keys, "keys"), line, 1)
            grids[index].setVerticalSpacing(px(3))
            filled[index] += len(lines) + 1
        page, area = QWidget(), QScrollArea(widgetResizable=True)
        page.setObjectName("page")
        page.setLayout(row(*(column(grid, None) for grid in grids), spacing=30, margins=(18, 6, 18, 14)))
        area.setAccessibleName(tr("Shortcuts"))
        area.setWidget(page)
        self.setLayout(column(area))
        self.resize((page.sizeHint() * 1.02).boundedTo(self.screen().availableSize() * 0.95))
