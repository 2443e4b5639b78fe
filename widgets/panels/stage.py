"""The Stage: the algorithm's own picture, with the formula under it."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from ...engine.catalogue import entry_for
from .. import painting
from ..controls import Note, chip, clear, row
from ..experiments.tabs import EXPERIMENTS
from ..formula import FormulaView
from ..kit import Tab
from ..kits import kit_of
from ..scene import Intents, Scene
from ..words import text
from .tabbed import TabbedCard


class Stage(TabbedCard):
    region = "stage"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._answer_row, self.note, self.formula = row(spacing=4), Note(painting.RIGHT), FormulaView(intents, scene)
        self.answers: dict[str, QPushButton] = {}
        self.header.addLayout(self._answer_row)
        self.header.addWidget(self.note, 1)
        self.body.addLayout(row(self.formula, margins=(2, 0, 4, 2)))

    def all_tabs(self) -> tuple[Tab, ...]:
        return EXPERIMENTS if self.scene.viewing.experimenting else kit_of(self.scene.document).stage_tabs

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self.formula.setVisible(not scene.viewing.experimenting)
        self.formula.show_scene(scene)
        self.note.say(self.tab.note(scene))
        answers = {} if scene.viewing.experimenting else entry_for(scene.document).answers
        if list(answers) != list(self.answers):
            clear(self._answer_row)
            self.answers = {
                key: chip(text(title), partial(self._show, key), checkable=True) for key, title in answers.items()
            }
            for button in self.answers.values():
                self._answer_row.addWidget(button)
        for index, (key, button) in enumerate(self.answers.items()):
            button.setChecked(key == scene.document.showing or (index == 0 and not scene.document.showing))

    def _show(self, key: str) -> None:
        self.intents.look(showing=key)
        self.show_scene(self.scene)  # a second click on the chosen chip must not leave it unchecked
