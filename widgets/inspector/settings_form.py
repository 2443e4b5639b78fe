"""The current algorithm's settings, as a form built from their dataclass."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout

from ...engine.catalogue import entry_for
from ...engine.model.algorithms import Entry as Algorithm
from ...engine.model.document import Document
from ...engine.model.settings import SEED, Setting, described
from ..common.controls import Choice, Entry, below, heading, label
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, text, tr
from ..drawing.canvas import View
from ..drawing.theme import px


def _with_setting(name: str, setting: Setting, typed: str, document: Document) -> Document:
    value = setting.read(text(setting.label), typed)
    if setting is SEED:
        return replace(document, seed=value)
    chosen = {**document.settings.get(document.algorithm, {}), name: value}
    return replace(document, settings={**document.settings, document.algorithm: chosen})


class SettingsForm(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setHorizontalSpacing(8)
        self._grid.setColumnStretch(4, 1)
        self._algorithm: Algorithm | None = None
        self._settings: dict[str, Setting] = {}
        self.fields: dict[str, Entry | Choice] = {}

    def _build(self, algorithm: Algorithm, settings: dict[str, Setting]) -> None:
        while item := self._grid.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        self._algorithm, self._settings, self.fields = algorithm, settings, {}
        if settings:
            self._grid.addWidget(heading(tr("{algorithm}: settings", algorithm=algorithm.title)), 0, 0, 1, 5)
        for index, (name, setting) in enumerate(self._settings.items(), 2):
            commit = partial(self._commit, name)
            field: Entry | Choice
            if setting.choices:
                field = Choice(text(setting.label), {key: text(title) for key, title in setting.choices.items()})
                field.setMinimumWidth(px(70))
                field.chosen.connect(commit)
            else:
                field = Entry(text(setting.label), commit, 62)
            self.fields[name] = field
            for offset, widget in enumerate((label(text(setting.label), "muted"), field)):
                widget.setToolTip(as_tooltip(text(setting.help)))
                self._grid.addWidget(widget, index // 2, index % 2 * 2 + offset)

    def _commit(self, name: str, typed: str) -> bool:
        setting = self._settings[name]
        edit = Edit(tr("Change {setting}", setting=setting.label), partial(_with_setting, name, setting, typed))
        return self.intents.edit(edit, below(self.fields[name]))

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        algorithm = entry_for(document)
        every = described(algorithm.settings) | ({"seed": SEED} if algorithm.random else {})
        values = {name: setting.default for name, setting in every.items()}
        values |= {**document.settings.get(document.algorithm, {}), "seed": document.seed}
        matter = {name: each for name, each in every.items() if not each.when or values[each.when[0]] in each.when[1:]}
        if algorithm is not self._algorithm or list(matter) != list(self._settings):
            self._build(algorithm, matter)
        for name, field in self.fields.items():
            value = values[name]
            if isinstance(field, Choice):
                field.show_choice(value)
            else:
                field.show_value(f"{value:.12g}" if isinstance(value, float) else str(value))
