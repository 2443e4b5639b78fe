"""Chooses a ready-made shape of machine and its size."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from ...engine.boltzmann import templates
from ...engine.boltzmann.family import BOLTZMANN
from ...engine.boltzmann.model.machine import Boltzmann, BoltzmannDocument
from ..common.controls import Choice, column, label
from ..common.scene import Edit, Intents
from ..common.words import text, tr

HIDDEN = {"full": "3", "rbm": "16", "deep": "16, 8"}


def _rebuilt(kind: str, visible: str, hidden: str, document: BoltzmannDocument) -> BoltzmannDocument:
    return BOLTZMANN.tidied(templates.rebuilt(document, templates.typed(kind, visible, hidden, document.seed)))


class TemplateDialog(QDialog):
    def __init__(self, parent: QWidget | None, intents: Intents, model: Boltzmann) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rebuild from a template"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._intents = intents
        kinds = {
            "rbm": tr("Restricted (RBM)"),
            "deep": tr("Deep"),
            "full": tr("Fully connected"),
            "grid": tr("Ising grid"),
            "torus": tr("Ising torus"),
        }
        self.kind, self.visible, self.hidden = Choice(tr("Shape"), kinds), QLineEdit(), QLineEdit()
        self.visible.setText(templates.spelled(model.image) if model.image else str(model.visible or 4))
        self.kind.chosen.connect(self._show_kind)
        self._form, self._help, self.error = (
            QFormLayout(),
            label(role="muted", wrap=True),
            label(role="error", wrap=True),
        )
        for words, field in (
            (tr("Shape"), self.kind),
            (tr("Visible units"), self.visible),
            (tr("Hidden units"), self.hidden),
        ):
            self._form.addRow(words, field)
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.build = self.buttons.addButton(tr("Build"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.build.setDefault(True)
        self.buttons.accepted.connect(self._build)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(
            column(self._form, self._help, self.error, None, self.buttons, spacing=9, margins=(16, 14, 16, 12))
        )
        self.resize(420, 270)
        self._show_kind("rbm")

    def _show_kind(self, kind: str) -> None:
        self._form.setRowVisible(self.hidden, kind in HIDDEN)
        self.hidden.setText(HIDDEN.get(kind, ""))
        self.error.clear()
        if kind not in HIDDEN and self.visible.text().strip().isdigit():
            self.visible.setText(templates.spelled((16, 16)))
        sizes = tr("Give the visible units as a number, or as 8 × 8 for an image.")
        about = {
            "deep": tr("Give a size for each hidden layer, such as 16, 8."),
            "grid": tr("±1 units at the critical temperature. Give the height and width, such as 16 × 16."),
        }.get("grid" if kind == "torus" else kind, sizes)
        self._help.setText(tr("{about} The data stays if the number of visible units does.", about=about))

    def _build(self) -> None:
        change = partial(_rebuilt, self.kind.currentData(), self.visible.text(), self.hidden.text())
        if error := self._intents.attempt(Edit(tr("Use a template"), change)):
            self.error.setText(text(error.message))
        else:
            self.accept()
