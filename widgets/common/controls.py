"""The few controls that everything is built from."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QPaintEvent, QPolygonF
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ..drawing import painting
from ..drawing.theme import colours, font, px
from .wheel import IgnoresWheel
from .words import as_menu_text, as_tooltip


def label(words: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def heading(words: str) -> QLabel:
    """Over a group of controls, in the style of a table's title."""
    made = label(words, "muted")
    made.setFont(font(px(14), bold=True))
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def chip(
    words: str, action: Callable[[], object] | None = None, tip: str = "", *, checkable: bool = False
) -> QPushButton:
    made = QPushButton(as_menu_text(words))
    made.setCheckable(checkable)
    made.setToolTip(as_tooltip(tip))
    made.setAutoDefault(False)
    made.setAccessibleName(tip if len(words) < 2 else "")  # a sign is no name
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setFixedHeight(px(24))
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if action:
        made.clicked.connect(lambda: action())
    return made


def box(direction: QBoxLayout.Direction, items: tuple[Any, ...], spacing: int, margins: tuple[int, ...]) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(px(spacing))
    layout.setContentsMargins(*map(px, margins))
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout


def row(*items: Any, spacing: int = 6, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    """Widgets and layouts side by side. None is a gap that stretches."""
    return box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Any, spacing: int = 6, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def discard(widget: QWidget) -> None:
    """With anything half typed, which losing the keyboard would commit to whatever document came next."""
    for field in widget.findChildren(QLineEdit):
        field.setModified(False)
    widget.hide()
    widget.deleteLater()


def clear(layout: QBoxLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)


def add_item(
    menu: QMenu, words: str, action: Callable[[], object], *, checked: bool | None = None, enabled: bool = True
) -> QAction:
    item = menu.addAction(as_menu_text(words))
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.setEnabled(enabled)
    item.triggered.connect(lambda: action())
    return item


def popup_menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def refilled(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    def refill() -> None:
        for child in menu.findChildren(QMenu):
            child.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def below(widget: QWidget) -> QPoint:
    return widget.mapToGlobal(QPoint(widget.width() // 2, widget.height()))


def is_undo_key(event: QEvent) -> bool:
    """Text fields leave these to the window, whose undo covers everything."""
    standard = QKeySequence.StandardKey
    overriding = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
    return (
        overriding and isinstance(event, QKeyEvent) and (event.matches(standard.Undo) or event.matches(standard.Redo))
    )


class Note(QLabel):
    """One line that is cut short, rather than pushing its neighbours, when there is no room."""

    def __init__(self, align: Qt.AlignmentFlag = painting.LEFT) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=align)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(20))

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(20))

    def say(self, words: str) -> None:
        if words != self.text():
            self.setText(words)
            self.setToolTip(as_tooltip(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as (painter, place):
            if place.width() > min(painting.width_of(self.text(), 12), 200):  # a stump would say nothing
                painting.write(painter, place, self.text(), colours().muted, 14, self.alignment(), smallest=12)


class Choice(IgnoresWheel, QComboBox):
    chosen = Signal(str)

    def __init__(self, name: str, choices: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(20)
        self._choices: Mapping[str, str] = {}
        self.offer(choices or {}, "")
        self.activated.connect(lambda index: self.chosen.emit(self.itemData(index)))

    def offer(self, choices: Mapping[str, str], current: str) -> None:
        if list(choices.items()) != list(self._choices.items()):
            self._choices = choices
            self.clear()
            for key, words in choices.items():
                self.addItem(words, key)
        self.show_choice(current)

    def show_choice(self, key: str) -> None:
        self.setCurrentIndex(max(0, self.findData(key)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting.on(self) as (painter, place):
            tip = QPointF(place.width() - 13, place.height() / 2 + 2.5)
            painter.setPen(painting.pen(colours().muted, 1.6))
            painter.drawPolyline(QPolygonF([tip + QPointF(-4, -4), tip, tip + QPointF(4, -4)]))


class Entry(QLineEdit):
    """Shows a value. Enter or leaving commits what was typed; if that is refused, the text stays to be mended."""

    def __init__(self, name: str, commit: Callable[[str], bool], width: int | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._commit, self._value = commit, ""
        self.setMaxLength(2**31 - 1)
        if width:
            self.setFixedWidth(px(width))
        self.editingFinished.connect(self.commit)

    def show_value(self, value: str) -> None:
        if value != self._value or not self.isModified():
            self._value = value
            restyle(self, "wrong", False)
            if self.text() != value:
                self.setText(value)
                self.setCursorPosition(0)
            self.setModified(False)

    def commit(self) -> None:
        if self.isModified():
            typed = self.text()
            self.setModified(False)
            accepted = self._commit(typed)
            self.setText(self._value if accepted else typed)
            self.setModified(not accepted)
            restyle(self, "wrong", not accepted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
            self.show_value(self._value)
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape) and not self.isModified():
            self.clearFocus()  # Space and the arrows are the transport's again

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) and not self.isModified() else super().event(event)


class InPlaceEditor(QLineEdit):
    """A field that opens over the thing it edits."""

    def __init__(
        self, parent: QWidget, centre: QPointF, value: str, commit: Callable[[str, QPoint], bool], typed: str = ""
    ) -> None:
        super().__init__(parent, alignment=painting.CENTRE)
        self._commit, self._closed = commit, False
        width, height = px(max(76, painting.width_of(value) + 36)), px(26)
        left = min(max(px(centre.x()) - width // 2, 0), parent.width() - width)
        self.setGeometry(QRect(left, min(max(px(centre.y() - 13), 0), parent.height() - height), width, height))
        self.setText(typed or value)
        self.setModified(bool(typed))
        if not typed:
            self.selectAll()
        self.show()
        self.setFocus()

    def commit(self) -> None:
        self._finish(keep=True, insist=False)

    def _finish(self, *, keep: bool, insist: bool) -> None:
        if self._closed:
            return
        self._closed = True
        if keep and self.isModified() and not self._commit(self.text(), below(self)) and insist:
            self._closed = False
            restyle(self, "wrong", True)
            self.selectAll()
            return
        if self.hasFocus() and (parent := self.parentWidget()):
            parent.setFocus()
        self.hide()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self._finish(keep=event.key() != Qt.Key.Key_Escape, insist=True)
        else:
            super().keyPressEvent(event)
            event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()
