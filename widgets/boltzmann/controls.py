"""The controls for a machine as a whole: its temperature, its units' values and its template."""

import math
from functools import partial

from ...engine.base.messages import InputError
from ...engine.boltzmann.algorithms.interventions import SetTemperature
from ...engine.boltzmann.model import edits
from ...engine.model.editing.text import read_number
from ..common.controls import Choice, Entry, below, chip, column, label, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, tr
from ..drawing.canvas import View
from ..panels.transport import Scrubber
from . import commands
from .template_dialog import TemplateDialog

NOTCHES_PER_DECADE = 100


class Temperature(View):
    """From 0.1 to 10 on a log scale, and further by typing. Gibbs chains and mean field go on through a change."""

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.slider, self.value = Scrubber(tr("Temperature")), Entry(tr("Temperature"), self._typed, 56)
        self.slider.setRange(-NOTCHES_PER_DECADE, NOTCHES_PER_DECADE)
        self.slider.setToolTip(as_tooltip(tr("Every log weight is divided by this. Drag it while the chains run.")))
        self._gesture = object()
        self.slider.sliderPressed.connect(self._begin)
        self.slider.valueChanged.connect(lambda notch: self._set(float(f"{10 ** (notch / NOTCHES_PER_DECADE):.3g}")))
        self.setLayout(row(label(tr("Temperature"), "muted"), self.slider, self.value))

    def _begin(self) -> None:
        self._gesture = object()

    def _set(self, temperature: float) -> bool:
        change = partial(edits.set_temperature, temperature=temperature)
        edit = Edit(tr("Change the temperature"), change, self._gesture, SetTemperature(temperature))
        return self.intents.edit(edit, below(self.value))

    def _typed(self, typed: str) -> bool:
        self._begin()
        try:
            return self._set(read_number(typed))
        except InputError as error:
            self.intents.complain(error, below(self.value))
            return False

    def scene_changed(self, before: Scene) -> None:
        temperature = self.scene.document.model.temperature
        self.value.show_value(f"{temperature:.6g}")
        if not self.slider.isSliderDown():
            self.slider.blockSignals(True)
            self.slider.setValue(round(NOTCHES_PER_DECADE * math.log10(temperature)))
            self.slider.blockSignals(False)


class Controls(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.temperature, self.values = Temperature(intents, scene), Choice(tr("Values"), commands.value_names())
        self.values.setToolTip(as_tooltip(tr("The numbers are converted, so that the distribution stays the same.")))
        self.values.chosen.connect(partial(commands.set_values, intents))
        self.template = chip(
            tr("Template…"), self._choose, tr("An RBM, a deep or fully connected machine, or a lattice")
        )
        self.setLayout(column(self.temperature, row(self.values, self.template, None)))

    def _choose(self) -> None:
        TemplateDialog(self.window(), self.intents, self.scene.document.model).open()

    def scene_changed(self, before: Scene) -> None:
        self.temperature.show_scene(self.scene)
        self.values.show_choice(self.scene.document.model.values)
