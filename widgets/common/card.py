"""A region of the window: a header of tabs and tools over its content."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from ..drawing import painting
from ..drawing.theme import colours, px, tint
from .controls import add_item, clear, column, popup_menu, row
from .words import as_tooltip, tr

HEADER_HEIGHT = 36
Glyph = Callable[[QPainter], None]
"""Draws about the origin, with the pen and brush already set."""


class IconButton(QAbstractButton):
    def __init__(self, name: str, glyph: Glyph, size: int = 26, *, primary: bool = False) -> None:
        super().__init__()
        self.glyph, self._primary = glyph, primary
        self.rename(name)
        self.setFixedSize(px(size), px(size))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def rename(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(as_tooltip(name))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lit = colours(), self.isEnabled() and (self.underMouse() or self.hasFocus())
        with painting.on(self) as (painter, box):
            painter.translate(box.center())
            ink = theme.muted if self.isEnabled() else theme.line
            if self._primary:
                fill = tint(theme.accent, 0.85 if lit else 1.0) if self.isEnabled() else theme.line
                painting.disc(painter, QPointF(), box.width() / 2 - 1, fill)
                ink = theme.card
            elif lit:
                painting.disc(painter, QPointF(), box.width() / 2 - 1, tint(theme.accent, 0.13))
            painter.setPen(painting.pen(ink, 1.4))
            painter.setBrush(ink)
            self.glyph(painter)


def _corners(painter: QPainter, *, outward: bool) -> None:
    for sign in (-1, 1):
        corner = QPointF(sign, -sign) * (5 if outward else 1.5)
        arm = -4 * sign if outward else 4 * sign
        painter.drawPolyline(QPolygonF([corner + QPointF(arm, 0), corner, corner + QPointF(0, -arm)]))


class _Tab(QAbstractButton):
    def __init__(self, words: str, *, alone: bool) -> None:
        super().__init__()
        self._alone = alone
        self.setText(words)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if alone else Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(px(painting.width_of(self.text(), 16, bold=True) + 2), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = colours(), self.isChecked()
        with painting.on(self) as (painter, box):
            ink = theme.ink if chosen or self.underMouse() or self.hasFocus() else theme.muted
            painting.write(painter, box, self.text(), ink, 16, bold=chosen)
            if chosen and not self._alone:
                painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), theme.accent)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painting.rounded(
                    painter, box.adjusted(0.5, 2, -0.5, -3), 4, None, painting.pen(theme.accent, dashed=True)
                )


class Tabs(QWidget):
    """A lone tab reads as the region's title."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._row = row(spacing=14, margins=(0, 0, 8, 0))
        self.setLayout(self._row)
        self.buttons: dict[str, QAbstractButton] = {}

    def offer(self, titles: Mapping[str, str], current: str) -> None:
        if list(titles) != list(self.buttons):
            clear(self._row)
            self.buttons = {key: _Tab(words, alone=len(titles) == 1) for key, words in titles.items()}
            for key, button in self.buttons.items():
                button.clicked.connect(lambda _=False, key=key: self.chosen.emit(key))
                self._row.addWidget(button)
        for key, words in titles.items():
            self.buttons[key].setText(words)
        self.buttons[current].setChecked(True)


class Card(QFrame):
    """`header` takes tools, to the right of the tabs; `body` takes the content."""

    copy_wanted = Signal()
    export_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.tabs, self.header, self.body = Tabs(), row(spacing=5), column()
        self.fill = IconButton(tr("Fill the window, or go back"), self._fill_glyph, 22)
        self.fill.setCheckable(True)
        top = row(self.tabs, self.header, self.fill, spacing=5, margins=(4, 0, 0, 0))
        top.setStretch(1, 1)
        layout = column(top, self.body, spacing=3, margins=(9, 6, 7, 8))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumWidth(px(260))  # rather than the header's own, which gives way

    def has_room_for(self, tools: Sequence[QAbstractButton]) -> bool:
        """Without room, tools go before the tabs are cut short, since the menus have them too."""
        tabs = sum(tab.sizeHint().width() + px(14) for tab in self.tabs.buttons.values())
        return tabs + sum(tool.sizeHint().width() + px(5) for tool in tools) + px(44) <= self.width()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.pos().y() > px(HEADER_HEIGHT):  # below it, the right button is the view's
            return
        menu = popup_menu(self)
        add_item(menu, tr("Copy this panel as an image"), self.copy_wanted.emit)
        add_item(menu, tr("Export this panel…"), self.export_wanted.emit)
        menu.popup(event.globalPos())

    def _fill_glyph(self, painter: QPainter) -> None:
        _corners(painter, outward=not self.fill.isChecked())
