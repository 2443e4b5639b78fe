"""The roles of a table's columns: their words and colours, a header that shows them, and a menu that changes them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from ...engine.data.table import Role
from ..drawing import painting
from ..drawing.theme import colours, px, tint
from .controls import add_item
from .words import tr

HEADING = Qt.ItemDataRole.UserRole
"""Under which a table's model gives each section's `Heading`."""


class Heading(NamedTuple):
    name: str
    role: Role | None = None
    feeds: str = ""
    """The model's name for an observed column, if that needs saying."""

    @property
    def words(self) -> str:
        if self.role is None:
            return ""
        return f"{tr('as {name}', name=self.feeds) if self.feeds else role_titles()[self.role].lower()} ▾"

    @property
    def colour(self) -> QColor | None:
        if self.role in (None, "carried"):
            return None
        return colours().accent if self.role == "observed" else colours().warning

    @property
    def width(self) -> float:
        return max(painting.width_of(self.name[:60], bold=True), painting.width_of(self.words, 12)) + 18


def role_titles() -> dict[Role, str]:
    return {
        "observed": tr("Observed"),
        "time": tr("Time"),
        "sequence": tr("Sequence"),
        "label": tr("Known state"),
        "covariate": tr("Covariate"),
        "carried": tr("Carried along"),
    }


def add_roles(
    menu: QMenu, current: Role, choose: Callable[[Role], object], *, sequences: bool, enabled: bool = True
) -> None:
    """All but `observed`. Data without `sequences` has no sequence and no known state."""
    for role, title in role_titles().items():
        if role != "observed" and (sequences or role not in ("sequence", "label")):
            words = tr("Covariate (kept, but this model uses none)") if role == "covariate" else title
            add_item(menu, words, partial(choose, role), checked=role == current, enabled=enabled)


class RoleHeader(QHeaderView):
    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(20)

    def below(self, section: int) -> QPoint:
        return self.mapToGlobal(QPoint(max(self.sectionViewportPosition(section), 0), self.height()))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, box = colours(), QRectF(rect)
        heading = self.model().headerData(section, self.orientation(), HEADING) or Heading("")
        heading = Heading(*heading)
        painter.save()
        painter.fillRect(box, theme.well)
        if heading.colour:
            painter.fillRect(box, tint(heading.colour, 0.2))
        if heading.role:
            half = box.height() / 2
            painting.write(painter, box.adjusted(4, 2, -4, 1 - half), heading.name, theme.ink, px(13), bold=True)
            painting.write(
                painter, box.adjusted(4, half - 1, -4, -2), heading.words, heading.colour or theme.muted, px(12)
            )
        else:
            painting.write(painter, box, heading.name, theme.muted, px(12))
        painter.restore()


class RoleTable(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.header = RoleHeader(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setHorizontalHeader(self.header)
        self.setVerticalHeader(RoleHeader(Qt.Orientation.Vertical))
        self.verticalHeader().setDefaultSectionSize(px(23))
        self.verticalHeader().setFixedWidth(px(40))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setStyleSheet(f"QTableCornerButton::section {{ background: {colours().well.name()}; border: none; }}")
