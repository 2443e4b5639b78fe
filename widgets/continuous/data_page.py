"""The Data page of the continuous model: a list of numbers."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from ...engine.continuous.format import with_data
from ...engine.continuous.model import ContinuousDocument
from ...engine.data.table import spliced
from ..common.controls import Entry, below, chip, column, label, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from ..drawing.canvas import View
from ..inspector.columns import ColumnsButton
from ..inspector.row_picker import RowPicker

MOST_TYPED = 500


def _spelled(values: np.ndarray) -> str:
    return " ".join("?" if math.isnan(value) else repr(value).removesuffix(".0") for value in values.tolist())


def _added(document: ContinuousDocument) -> ContinuousDocument:
    return replace(
        _spliced(document, len(document.data), 0, document.data.values[document.selected, None]),
        selected=len(document.data),
    )


def _removed(document: ContinuousDocument) -> ContinuousDocument:
    return _spliced(document, document.selected, 1, np.zeros(0))


def _with_typed(typed: str, document: ContinuousDocument) -> ContinuousDocument:
    """Several numbers take the one's place."""
    return _spliced(document, document.selected, 1, with_data(document, typed).data.values)


def _spliced(document: ContinuousDocument, at: int, removed: int, inserted: np.ndarray) -> ContinuousDocument:
    data = document.data
    changed = with_data(document, np.concatenate([data.values[:at], inserted, data.values[at + removed :]]))
    table = spliced(data.table, slice(at, at + removed), len(inserted), aligned=True)
    return replace(changed, data=replace(changed.data, table=table))


class DataPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = RowPicker(intents, tr("Observation"), _added, _removed)
        self.value, self.values = Entry("v", self._typed_one, 120), Entry(tr("All observations"), self._typed_all)
        self._all = label(tr("All"), "muted")
        self.columns = ColumnsButton(intents, self)
        lines = (
            row(self.picker, None),
            row(label("v", "muted"), self.value, None),
            row(self._all, self.values),
            label(
                tr("Each observation has its own z, and its own Q. Type ? for one that is missing."), "muted", wrap=True
            ),
            row(chip(tr("Open a data file…"), intents.open_data), self.columns.button, None),
        )
        self.setLayout(column(*lines, None, margins=(4, 4, 4, 2)))

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        self.picker.show_document(document)
        self.columns.show_document(document)
        self.value.show_value(_spelled(document.data.values[document.selected, None]))
        for widget in (self._all, self.values):
            widget.setVisible(len(document.data) <= MOST_TYPED)
        self.values.show_value(_spelled(document.data.values[:MOST_TYPED]))

    def _typed_one(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Change an observation"), partial(_with_typed, typed)), below(self.value))

    def _typed_all(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Change the data"), partial(with_data, given=typed)), below(self.values))
