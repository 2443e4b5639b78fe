"""Tiles with thumbnails, in sections: the way in to lessons, examples, recent files and a blank model."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QScrollArea, QWidget

from ..common.controls import chip, column, label, row
from ..common.words import as_menu_text, as_tooltip, tr
from ..drawing import painting
from ..drawing.theme import colours, font, px

WIDTH, PICTURE_HEIGHT, WORDS_HEIGHT, SPACING = 232, 120, 46, 12


class Tile(QAbstractButton):
    def __init__(self, title: str, about: str, chosen: Callable[[], object], *, pictured: bool = True) -> None:
        super().__init__()
        self._title, self._about, self._pictured = title, about, pictured
        self.picture: QImage | None = None
        self.setText(as_menu_text(title))
        self.setToolTip(as_tooltip(f"{title}\n{about}".strip()))
        self.setFixedSize(QSize(px(WIDTH), px(WORDS_HEIGHT + PICTURE_HEIGHT * pictured)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: chosen())

    def show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lit = colours(), self.underMouse() or self.hasFocus()
        with painting.on(self) as (painter, box):
            outline = painting.pen(theme.accent if lit else theme.line, 1.6 if lit else 1)
            painting.rounded(painter, box.adjusted(1, 1, -1, -1), 8, theme.card, outline)
            place = QRectF(6, 6, box.width() - 12, PICTURE_HEIGHT - 8)
            if self.picture:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self.picture)
            elif self._pictured:
                painting.rounded(painter, place, 5, theme.well)
            line = QRectF(11, box.bottom() - WORDS_HEIGHT + 3, box.width() - 22, 21)
            line.translate(0, 0 if self._about else 9)
            painting.write(painter, line, self._title, theme.ink, 15, painting.LEFT, bold=True, smallest=12)
            painting.write(painter, line.translated(0, 18), self._about, theme.muted, 13, painting.LEFT)


class Gallery(QScrollArea):
    def __init__(self, sections: dict[str, list[Tile]], leave: Callable[[], object]) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("gallery")
        self.setAccessibleName(tr("Gallery"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        title, motto = (
            label("ELBO Room"),
            label(tr("Draw a model, and watch log p(v) split into ELBO and KL."), "muted"),
        )
        title.setFont(font(px(26), bold=True))
        self.leave = chip(tr("Back to the model"), leave, tr("Close the gallery (Esc)"))
        layout = column(row(title, motto, None, self.leave, spacing=16), spacing=8, margins=(28, 14, 28, 24))
        self._grids: list[tuple[QGridLayout, list[Tile]]] = []
        for name, tiles in sections.items():
            heading, grid = label(name), QGridLayout()
            heading.setFont(font(px(18), bold=True))
            grid.setSpacing(px(SPACING))
            layout.addLayout(column(heading, row(grid, None), margins=(0, 6, 0, 0)))
            self._grids.append((grid, tiles))
        layout.addStretch(1)
        page = QWidget()
        page.setObjectName("backdrop")
        page.setLayout(layout)
        self.setWidget(page)
        self.tiles, self._across = [tile for tiles in sections.values() for tile in tiles], 0
        self._flow()

    def _flow(self) -> None:
        across = max(1, (self.width() - px(56)) // px(WIDTH + SPACING))
        if across != self._across:
            self._across = across
            for grid, tiles in self._grids:
                for index, tile in enumerate(tiles):
                    grid.addWidget(tile, *divmod(index, across))

    def event(self, event: QEvent) -> bool:
        """Space, Delete and the arrows must not act on the model that lies behind."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not event.modifiers():
            event.accept()
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow()
        super().resizeEvent(event)
