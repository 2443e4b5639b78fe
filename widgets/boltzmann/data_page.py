"""The Data page of a Boltzmann machine: its rows, which of them are held out, and their shape as images."""

from functools import partial

from ...engine.boltzmann import templates
from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.format import read_rows
from ...engine.boltzmann.model.machine import FREE, OFF, ON, BoltzmannDocument
from ..common.controls import Entry, add_item, below, chip, column, label, popup_menu, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, tr
from ..drawing.canvas import View
from ..inspector.columns import ColumnsButton
from ..inspector.row_picker import RowPicker
from . import commands
from .rows_table import RowsTable

MOST_TYPED_UNITS = 24


def _with_typed_row(typed: str, document: BoltzmannDocument) -> BoltzmannDocument:
    return edits.set_row(document, read_rows(document.model, typed).values[0])


def _with_typed_shape(typed: str, document: BoltzmannDocument) -> BoltzmannDocument:
    return edits.set_image(document, templates.read_shape(typed) if typed.strip() else None)


class DataPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = RowPicker(intents, tr("Row"), edits.add_row, edits.remove_row)
        self.held_out = chip(
            tr("Held out"), self._hold_out, tr("Learning scores this row, but does not learn from it"), checkable=True
        )
        self.table, self.values = (
            RowsTable(intents, scene.document),
            Entry(tr("Values of the visible units"), self._typed),
        )
        self.shape = Entry(tr("Image shape"), self._typed_shape, 72)
        self.shape.setPlaceholderText(tr("none"))
        self.shape.setToolTip(as_tooltip(tr("Height × width, such as 8 × 8, if the visible units form an image")))
        self.more = chip(tr("More…"), self._offer_more)
        self.columns = ColumnsButton(intents, self)
        tools = row(
            chip(tr("Open a data file…"), intents.open_data), self.more, None, label(tr("Image"), "muted"), self.shape
        )
        layout = column(
            row(self.picker, None, self.columns.button, self.held_out),
            self.values,
            self.table,
            tools,
            margins=(4, 4, 4, 2),
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def scene_changed(self, before: Scene) -> None:
        document, model = self.scene.document, self.scene.document.model
        self.picker.show_document(document)
        self.columns.show_document(document)
        self.table.show_document(document)
        self.held_out.setChecked(document.selected in document.data.held_out)
        self.shape.show_value(templates.spelled(model.image) if model.image else "")
        self.values.setVisible(0 < model.visible <= MOST_TYPED_UNITS)
        if model.visible <= MOST_TYPED_UNITS:
            low = int(model.low)
            spelled = {ON: "1", OFF: str(low), FREE: "?"}
            self.values.show_value(
                " ".join(spelled[value] for value in document.data.values[document.selected].tolist())
            )
            self.values.setToolTip(
                as_tooltip(tr("A value for each visible unit: 1, {low}, or ? to leave it free.", low=low))
            )

    def _typed(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Clamp"), partial(_with_typed_row, typed)), below(self.values))

    def _typed_shape(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Image shape"), partial(_with_typed_shape, typed)), below(self.shape))

    def _hold_out(self) -> None:
        self.intents.edit(Edit(tr("Hold out"), partial(edits.set_held_out, held_out=self.held_out.isChecked())))

    def _offer_more(self) -> None:
        menu = popup_menu(self.window())
        for step, words in ((5, tr("Hold out every fifth row")), (None, tr("Hold out none"))):
            add_item(
                menu, words, partial(self.intents.edit, Edit(tr("Hold out"), partial(edits.hold_out_every, step=step)))
            )
        add_item(menu, tr("Sample rows from the model (approximate)"), partial(commands.sample_rows, self.intents))
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
