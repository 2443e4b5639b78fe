"""A short message that appears beside its cause, and goes by itself."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from ..drawing.painting import width_of
from ..drawing.theme import px

MARGIN = 12


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("toast")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, words: str, at: QPoint | None) -> None:
        """Under a point on the screen, or at the top of the window."""
        window = self.window()
        self.setText(words)
        width = px(min(width_of(words) + 34, 460))
        self.setFixedSize(width, 0)
        self.setMaximumHeight(window.height())
        self.setFixedHeight(self.heightForWidth(width))
        point = window.mapFromGlobal(at) if at else QPoint(window.width() // 2, px(84))
        left = min(max(point.x() - width // 2, MARGIN), window.width() - width - MARGIN)
        below = point.y() + 6
        self.move(left, below if below + self.height() < window.height() else point.y() - self.height() - 36)
        self.show()
        self.raise_()
        self._timer.start(4000 + 60 * len(words))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
