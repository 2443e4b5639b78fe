"""The Data page of a Boltzmann machine: the selected row's clamps."""

from dataclasses import replace
from functools import partial

from ...engine.boltzmann import edits
from ...engine.boltzmann.format import read_rows
from ...engine.boltzmann.model import FREE, OFF, ON, BoltzmannDocument
from ..canvas import View
from ..controls import Entry, below, chip, column, label, row
from ..row_picker import RowPicker
from ..scene import Edit, Intents, Scene
from ..words import tr


def _with_typed_row(typed: str, document: BoltzmannDocument) -> BoltzmannDocument:
    values = document.data.values.copy()
    values[document.selected] = read_rows(document.model, typed).values[0]
    return replace(document, data=replace(document.data, values=values))


class DataPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = RowPicker(intents, tr("Row"), edits.add_row, edits.remove_row)
        self.values, self._help = Entry(tr("Values of the visible units"), self._typed), label(role="muted", wrap=True)
        file = chip(tr("Open a data file…"), intents.open_data)
        self.setLayout(column(row(self.picker, None), self.values, self._help, file, None, margins=(4, 4, 4, 2)))

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        low = int(document.model.low)
        self.picker.show_document(document)
        spelled = {ON: "1", OFF: str(low), FREE: "?"}
        self.values.show_value(" ".join(spelled[value] for value in document.data.values[document.selected].tolist()))
        self._help.setText(
            tr(
                "A value for each visible unit: 1, {low}, or ? to leave it free. Clicking a square unit does the same.",
                low=low,
            )
        )

    def _typed(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Clamp"), partial(_with_typed_row, typed)), below(self.values))
