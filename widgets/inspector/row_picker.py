"""Chooses which of a document's rows or sequences is animated, and adds and removes them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from ...engine.base.messages import SILENCE, InputError, quoted, say
from ...engine.model import terms
from ...engine.model.document import Data, Document
from ...engine.model.settings import Setting
from ..common.controls import Entry, below, chip, label, row
from ..common.scene import Edit, Intents
from ..common.words import as_tooltip, tr
from ..drawing import painting
from ..drawing.theme import px

Change = Callable[[Any], Document]
NUMBER_WIDTH, NAME_AND_COUNT_WIDTH, PADDING = 46, 160, 18
LONGEST_TIP, MOST_COUNTED = 300, 1000


class RowPicker(QWidget):
    def __init__(self, intents: Intents, noun: str, add: Change, remove: Change) -> None:
        super().__init__()
        self._intents, self._selected = intents, 0
        self._data: Data | None = None
        self._noun, self._of = label(noun, "muted"), label(role="muted")
        self.number = Entry(noun, self._typed, NUMBER_WIDTH)
        self.earlier = chip("‹", lambda: intents.look(selected=self._selected - 1), tr("The one before"))
        self.later = chip("›", lambda: intents.look(selected=self._selected + 1), tr("The next one"))
        self.add = chip("+", lambda: intents.edit(Edit(tr("Add: {kind}", kind=noun), add)), tr("Add another"))
        self.remove = chip(
            "−", lambda: intents.edit(Edit(tr("Remove: {kind}", kind=noun), remove)), tr("Remove this one")
        )
        self.setLayout(
            row(self._noun, self.earlier, self.number, self.later, self._of, self.add, self.remove, spacing=4)
        )

    def show_document(self, document: Document) -> None:
        self._selected, self._data = document.selected, document.data
        name, count, named = self._data.name(self._selected), len(self._data), bool(terms.naming_columns(self._data))
        counts = named and count < MOST_COUNTED
        self._of.setText(f"{self._selected + 1}/{count}" if counts else tr("of {n}", n=count))
        # A name takes the noun's room, and shares it with the count, so that the page grows no wider.
        self._noun.setVisible(not named)
        room = NAME_AND_COUNT_WIDTH - painting.width_of(f"{count}/{count}" if counts else self._of.text())
        self.number.setFixedWidth(px(room if named else NUMBER_WIDTH))
        self.number.show_value(painting.elided(terms.shortened(name), 14, room - PADDING) or str(self._selected + 1))
        how = tr("Type a name, the start of one, or a number.")
        tip = f"{self._selected + 1:,} · {terms.shortened(name, LONGEST_TIP)}\n{how}" if name else how
        self.number.setToolTip(as_tooltip(tip if named else ""))
        self.earlier.setEnabled(self._selected > 0)
        self.later.setEnabled(self._selected + 1 < count)

    def _meant(self, data: Data, typed: str) -> int:
        """A whole name comes before a number, and a number before the start of a name."""
        if (index := terms.find(data, typed, whole=True)) is not None:
            return index
        try:
            return (
                int(Setting(1, SILENCE, SILENCE, bounds=(1, len(data))).read(self.number.accessibleName(), typed)) - 1
            )
        except InputError:
            if not terms.naming_columns(data):
                raise
        if (index := terms.find(data, typed, whole=False)) is not None:
            return index
        raise InputError(
            say(
                "No name starts with {typed}. Type a name, or a number from 1 to {n}.", typed=quoted(typed), n=len(data)
            )
        )

    def _typed(self, typed: str) -> bool:
        assert self._data is not None
        try:
            index = self._meant(self._data, typed)
        except InputError as error:
            self._intents.complain(error, below(self.number))
            return False
        self._intents.look(selected=index)
        return True
