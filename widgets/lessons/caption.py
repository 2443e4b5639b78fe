"""A scene's heading and caption, with the buttons that move through its lesson."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ..common.controls import chip, column, label, row
from ..common.words import as_tooltip, tr
from ..drawing import painting
from ..drawing.theme import colours, px

HEIGHT = 76


class Caption(NamedTuple):
    heading: str
    words: str
    chapter: str = ""


def draw_caption(painter: QPainter, box: QRectF, caption: Caption) -> None:
    theme, line = colours(), QRectF(box.left(), box.top() + 4, box.width(), 26)
    painting.write(painter, line, caption.heading, theme.ink, 21, painting.LEFT, bold=True, smallest=15)
    line.setLeft(line.left() + painting.width_of(caption.heading, 21, bold=True) + 14)
    if line.width() > painting.width_of(caption.chapter, 13):
        painting.write(painter, line.translated(0, 2), caption.chapter, theme.muted, 13, painting.LEFT)
    painting.write_wrapped(painter, box.adjusted(0, 30, 0, -2), caption.words, theme.ink, 16, painting.TOP_LEFT)


class _Words(QWidget):
    caption = Caption("", "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as (painter, box):
            draw_caption(painter, box, self.caption)


class CaptionBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setFixedHeight(px(HEIGHT))
        self.words, self.count = _Words(), label(role="muted")
        self.earlier, self.later = (
            chip("‹", tip=tr("The scene before (Page Up)")),
            chip("›", tip=tr("The next scene (Page Down)")),
        )
        self.reset = chip(tr("Reset"), tip=tr("Put the scene back as it was (Ctrl+R)"))
        self.edit = chip(tr("Scenes…"), tip=tr("Jump to a scene, or capture, caption and reorder them"))
        self.leave = chip("×", tip=tr("Close the lesson"))
        moves = row(self.earlier, None, self.count, None, self.later, spacing=4)
        tools = column(None, moves, row(self.reset, self.edit, self.leave, spacing=4), None)
        layout = row(self.words, tools, spacing=14, margins=(14, 0, 12, 0))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_caption(self, caption: Caption, index: int, count: int) -> None:
        self.words.caption = caption
        self.words.setAccessibleName(f"{caption.heading}. {caption.words}")
        self.words.setToolTip(as_tooltip(caption.words))
        self.words.update()
        self.count.setText(f"{index + 1} / {count}")
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index + 1 < count)
