"""What to export as a figure or a film, and how."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QWidget

from ...engine.studies.viewing import PART_NAMES
from ..common.controls import Choice, chip, column, label, row
from ..common.wheel import IgnoresWheel
from ..common.words import text, tr
from ..drawing.theme import px

FILMS = ("gif", "mp4")
WHOLE = "scene"


@dataclass(frozen=True)
class Order:
    panel: str
    kind: str
    scale: float
    first: int
    last: int
    rate: float
    """Frames a second."""


class _SpinBox(IgnoresWheel, QDoubleSpinBox):
    pass


def _number(name: str, low: float, high: float, value: float, decimals: int = 0) -> QDoubleSpinBox:
    box = _SpinBox(decimals=decimals, minimum=low, maximum=high)
    box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
    box.setAccessibleName(name)
    box.setValue(value)
    box.setFixedWidth(px(96))
    return box


class ExportDialog(QDialog):
    exported = Signal(object)
    copied = Signal(object)

    def __init__(self, parent: QWidget, regions: tuple[str, ...], panel: str, cursor: int, extent: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export a figure or a film"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.panel = Choice(
            tr("What"), {WHOLE: tr("The whole scene")} | {key: text(PART_NAMES[key]) for key in regions}
        )
        self.panel.show_choice(panel)
        kinds = {"png": tr("PNG image"), "svg": tr("SVG drawing"), "pdf": tr("PDF drawing")}
        self.kind = Choice(tr("As"), kinds | {"gif": tr("GIF film"), "mp4": tr("MP4 film")})
        last = cursor or extent
        self.scale = _number(tr("Scale"), 0.1, 16, 2, 1)
        self.first, self.last = _number(tr("From"), 0, 1e15, 0), _number(tr("To"), 0, 1e15, last)
        self.rate = _number(tr("Frames a second"), 0.2, 50, min(max(2, last // 8), 25), 1)
        self._stretch = row(self.first, label(tr("to"), "muted"), self.last, None)
        self._where = label(tr("The slider is at {cursor} of {extent}.", cursor=cursor, extent=extent), "muted")
        self._form = QFormLayout()
        lines: tuple[Any, ...] = (self.panel, self.kind, self.scale, self._stretch, self._where, self.rate)
        for name, line in zip(
            (tr("What"), tr("As"), tr("Scale"), tr("Positions"), "", tr("Frames a second")), lines, strict=True
        ):
            self._form.addRow(label(name, "muted"), line)
        self.copy = chip(tr("Copy to the clipboard"), lambda: self._finish(copying=True))
        self.export = chip(tr("Export…"), lambda: self._finish(copying=False))
        self.export.setProperty("role", "primary")
        self.export.setDefault(True)
        buttons = row(self.copy, None, chip(tr("Cancel"), self.reject), self.export)
        self.setLayout(column(self._form, None, buttons, spacing=12, margins=(16, 14, 16, 14)))
        self.resize(px(400), px(270))
        self.kind.chosen.connect(self._show_kind)
        self._show_kind("png")

    def _show_kind(self, kind: str) -> None:
        for line in (3, 4, 5):
            self._form.setRowVisible(line, kind in FILMS)
        self._form.setRowVisible(2, kind not in ("svg", "pdf"))
        self.scale.setValue(1 if kind in FILMS else 2)
        self.copy.setEnabled(kind in ("png", "svg"))

    def _finish(self, *, copying: bool) -> None:
        first, last = sorted(int(box.value()) for box in (self.first, self.last))
        order = Order(
            self.panel.currentData(), self.kind.currentData(), self.scale.value(), first, last, self.rate.value()
        )
        self.accept()
        (self.copied if copying else self.exported).emit(order)
