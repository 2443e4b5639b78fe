"""The Data page of the continuous model: a list of numbers."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from ...engine.continuous.format import with_data
from ...engine.continuous.model import ContinuousDocument
from ..common.controls import Entry, below, chip, column, label, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from ..drawing.canvas import View
from ..inspector.row_picker import RowPicker

MOST_TYPED = 500


def _spelled(values: np.ndarray) -> str:
    return " ".join("?" if math.isnan(value) else repr(value).removesuffix(".0") for value in values.tolist())


def _added(document: ContinuousDocument) -> ContinuousDocument:
    values = document.data.values
    return replace(with_data(document, np.append(values, values[document.selected])), selected=len(values))


def _removed(document: ContinuousDocument) -> ContinuousDocument:
    return with_data(document, np.delete(document.data.values, document.selected))


def _with_typed(typed: str, document: ContinuousDocument) -> ContinuousDocument:
    """Several numbers take the one's place."""
    values, at = document.data.values, document.selected
    return with_data(document, np.concatenate([values[:at], with_data(document, typed).data.values, values[at + 1 :]]))


class DataPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.picker = RowPicker(intents, tr("Observation"), _added, _removed)
        self.value, self.values = Entry("v", self._typed_one, 120), Entry(tr("All observations"), self._typed_all)
        self._all = label(tr("All"), "muted")
        lines = (
            row(self.picker, None),
            row(label("v", "muted"), self.value, None),
            row(self._all, self.values),
            label(
                tr("Each observation has its own z, and its own Q. Type ? for one that is missing."), "muted", wrap=True
            ),
            row(chip(tr("Open a data file…"), intents.open_data), None),
        )
        self.setLayout(column(*lines, None, margins=(4, 4, 4, 2)))

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        self.picker.show_document(document)
        self.value.show_value(_spelled(document.data.values[document.selected, None]))
        for widget in (self._all, self.values):
            widget.setVisible(len(document.data) <= MOST_TYPED)
        self.values.show_value(_spelled(document.data.values[:MOST_TYPED]))

    def _typed_one(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Change an observation"), partial(_with_typed, typed)), below(self.value))

    def _typed_all(self, typed: str) -> bool:
        return self.intents.edit(Edit(tr("Change the data"), partial(with_data, given=typed)), below(self.values))
