"""The controls for a model's make-up: templates, the end state, starting values and the covariance shape."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from ...engine.base.lazy import lazily
from ...engine.base.messages import SILENCE, InputError
from ...engine.catalogue import family_of
from ...engine.hmm.model import structure
from ...engine.hmm.model.hmm import MOST_STATES, HmmDocument
from ...engine.model.settings import Setting
from ..common.controls import Choice, Entry, add_item, below, chip, column, heading, label, popup_menu, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, text, tr
from ..drawing.canvas import View

_STATE_COUNT = Setting(1, SILENCE, SILENCE, bounds=(1, MOST_STATES))


def _templated(template: str, count: int, document: HmmDocument) -> HmmDocument:
    made = structure.from_template(document, template, count)
    return family_of(made).placed(made)


def _offer_templates(menu: QMenu, intents: Intents, count: int) -> None:
    titles = {key: text(title) for key, title in structure.TEMPLATES.items()} | {"mixture": tr("Mixture")}
    for template, title in titles.items():
        edit = Edit(tr("Use a template"), partial(_templated, template, count))
        add_item(menu, tr("{template}, {n} states", template=title, n=count), partial(intents.edit, edit))


def _start_from_data(intents: Intents) -> None:
    intents.edit_later(
        Edit(
            tr("Start from the data"),
            lambda d: lazily("hmm.inference.generate:fitted_to_data")(d, np.random.default_rng()),
        )
    )


def _set_end(intents: Intents, present: bool) -> None:
    intents.edit(Edit(tr("End state"), partial(structure.set_end_state, present=present)))


def fill_model_menu(menu: QMenu, intents: Intents, scene: Scene) -> None:
    model = scene.document.model
    add_item(menu, tr("Starting values from the data"), partial(_start_from_data, intents))
    if model.transition is not None:
        add_item(menu, tr("End state"), partial(_set_end, intents, model.end is None), checked=model.end is not None)
    _offer_templates(menu.addMenu(tr("Rebuild from a template")), intents, len(model.names) or 3)


class Controls(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._count: int | None = None
        self.shape = Choice(tr("Covariance shape"))
        self.shape.setToolTip(
            as_tooltip(tr("Full, diagonal or spherical covariances for each state, or one tied for all"))
        )
        self.shape.chosen.connect(
            lambda shape: intents.edit(Edit(tr("Covariance shape"), partial(structure.set_shape, shape=shape)))
        )
        self.end = chip(
            tr("End state"),
            lambda: _set_end(intents, self.end.isChecked()),
            tr("Let the model say when a sequence ends"),
            checkable=True,
        )
        self.from_data = chip(
            tr("Start from data"), partial(_start_from_data, intents), tr("Set the emissions from clusters of the data")
        )
        self.template = chip(
            tr("Template…"), self._choose_template, tr("Replace the states and arrows, and keep the data")
        )
        self.states = Entry(tr("States in the template"), self._set_count, 52)
        self.setLayout(
            column(
                heading(tr("The whole model")),
                row(self.from_data, self.end, self.shape, None),
                row(self.template, label(tr("with"), "muted"), self.states, label(tr("states"), "muted"), None),
            )
        )

    def scene_changed(self, before: Scene) -> None:
        model = self.scene.document.model
        shapes = {shape: text(title) for shape, title in model.emission.shapes.items()}
        self.shape.setVisible(bool(shapes))
        self.shape.offer(shapes, model.emission.chosen_shape)
        self.end.setVisible(model.transition is not None)
        self.end.setChecked(model.end is not None)
        self.states.show_value(str(self._count or len(model.names) or 3))

    def _set_count(self, typed: str) -> bool:
        try:
            self._count = _STATE_COUNT.read(self.states.accessibleName(), typed)
        except InputError as error:
            self.intents.complain(error, below(self.states))
            return False
        self.states.show_value(str(self._count))
        return True

    def _choose_template(self) -> None:
        self.states.commit()
        menu = popup_menu(self.window())
        _offer_templates(menu, self.intents, self._count or len(self.scene.document.model.names) or 3)
        menu.popup(self.template.mapToGlobal(self.template.rect().bottomLeft()))
