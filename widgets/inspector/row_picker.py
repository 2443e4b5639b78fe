"""Chooses which of a document's rows or sequences is animated, and adds and removes them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from ...engine.base.messages import SILENCE, InputError
from ...engine.model.document import Document
from ...engine.model.settings import Setting
from ..common.controls import Entry, below, chip, label, row
from ..common.scene import Edit, Intents
from ..common.words import tr

Change = Callable[[Any], Document]


class RowPicker(QWidget):
    def __init__(self, intents: Intents, noun: str, add: Change, remove: Change) -> None:
        super().__init__()
        self._intents, self._selected, self._count = intents, 0, 1
        self.number, self._of = Entry(noun, self._typed, 46), label(role="muted")
        self.earlier = chip("‹", lambda: intents.look(selected=self._selected - 1), tr("The one before"))
        self.later = chip("›", lambda: intents.look(selected=self._selected + 1), tr("The next one"))
        self.add = chip("+", lambda: intents.edit(Edit(tr("Add: {kind}", kind=noun), add)), tr("Add another"))
        self.remove = chip(
            "−", lambda: intents.edit(Edit(tr("Remove: {kind}", kind=noun), remove)), tr("Remove this one")
        )
        self.setLayout(
            row(label(noun, "muted"), self.earlier, self.number, self.later, self._of, self.add, self.remove, spacing=4)
        )

    def show_document(self, document: Document) -> None:
        self._selected, self._count = document.selected, len(document.data)
        self.number.show_value(str(self._selected + 1))
        self._of.setText(tr("of {n}", n=self._count))
        self.earlier.setEnabled(self._selected > 0)
        self.later.setEnabled(self._selected + 1 < self._count)

    def _typed(self, typed: str) -> bool:
        try:
            number = Setting(1, SILENCE, SILENCE, bounds=(1, self._count)).read(self.number.accessibleName(), typed)
        except InputError as error:
            self._intents.complain(error, below(self.number))
            return False
        self._intents.look(selected=number - 1)
        return True
