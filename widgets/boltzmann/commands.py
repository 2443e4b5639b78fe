"""Edits that several of the family's controls and menus offer."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QApplication, QMenu

from ...engine.base.lazy import lazily
from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import BoltzmannDocument
from ..common.controls import add_item
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from .template_dialog import TemplateDialog

SAMPLED_ROWS = 250


def value_names() -> dict[str, str]:
    return {"binary": tr("0/1 units"), "spin": tr("±1 units")}


def set_values(intents: Intents, values: str) -> None:
    intents.edit(Edit(tr("Change the units' values"), partial(edits.set_values, values=values)))


def add_hidden_links(intents: Intents) -> None:
    intents.edit(Edit(tr("Add hidden–hidden links"), partial(edits.add_hidden_links, rng=np.random.default_rng())))


def sample_rows(intents: Intents) -> None:
    def change(document: BoltzmannDocument) -> BoltzmannDocument:
        return lazily("boltzmann.calls:with_sampled_rows")(document, SAMPLED_ROWS, document.seed)

    intents.edit_later(Edit(tr("Sample rows from the model (approximate)"), change))


def fill_model_menu(menu: QMenu, intents: Intents, scene: Scene) -> None:
    model = scene.document.model
    add_item(
        menu, tr("Rebuild from a template…"), lambda: TemplateDialog(QApplication.activeWindow(), intents, model).open()
    )
    add_item(
        menu,
        tr("Add hidden–hidden links"),
        partial(add_hidden_links, intents),
        enabled=len(model.names) - model.visible > 1,
    )
    add_item(
        menu, tr("Sample rows from the model (approximate)"), partial(sample_rows, intents), enabled=model.visible > 0
    )
    menu.addSeparator()
    for values, words in value_names().items():
        add_item(menu, words, partial(set_values, intents, values), checked=model.values == values)
    menu.addSeparator()
    for key, words in (("weights", tr("Lock all weights")), ("bias", tr("Lock all biases"))):
        edit = Edit(words, partial(edits.lock_table, key=key, locked=key not in model.locks))
        add_item(menu, words, partial(intents.edit, edit), checked=key in model.locks)
