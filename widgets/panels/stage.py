"""The Stage: the algorithm's own picture, with the formula under it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QPushButton

from ...engine.catalogue import entry_for
from ..catalogue import views_of
from ..common.controls import Choice, Note, chip, clear, row
from ..common.family_views import Tab
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours, px
from ..experiments.tabs import EXPERIMENTS
from .formula import HEIGHT, FormulaView
from .tabbed import TabbedCard


class Stage(TabbedCard):
    region = "stage"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._answer_row, self.note, self.formula = row(spacing=4), Note(painting.RIGHT), FormulaView(intents, scene)
        self.answers: dict[str, QPushButton] = {}
        self._answer_list = Choice(tr("What to show"))
        self._answer_list.chosen.connect(self._show)
        self.header.addLayout(self._answer_row)
        self.header.addWidget(self._answer_list)
        self.header.addWidget(self.note, 1)
        self.body.addLayout(row(self.formula, margins=(2, 0, 4, 2)))

    def all_tabs(self) -> tuple[Tab, ...]:
        return EXPERIMENTS if self.scene.viewing.experimenting else views_of(self.scene.document).stage_tabs

    @property
    def _explains(self) -> bool:
        return not self.scene.viewing.experimenting and "formula" not in self.scene.viewing.hidden

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self.formula.setVisible(self._explains)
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
        self._answer_list.offer({key: text(title) for key, title in answers.items()}, scene.document.showing)
        for key, button in self.answers.items():
            button.setChecked(key == self._answer_list.currentData())
        self._fit_answers()

    def _fit_answers(self) -> None:
        """As chips where there is room, and otherwise as a list."""
        buttons = [*self.tabs.buttons.values(), *self.answers.values()]
        roomy = sum(button.sizeHint().width() + px(9) for button in buttons) + px(56) <= self.width()
        self._answer_list.setVisible(bool(self.answers) and not roomy)
        for button in self.answers.values():
            button.setVisible(roomy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_answers()

    def draw_content(self, painter: QPainter, header: QRectF, box: QRectF) -> None:
        position = text(self.scene.frame.position) if self.scene.frame and not self.scene.viewing.experimenting else ""
        answer = self._answer_list.currentText() * bool(self.scene.document.showing)
        about = text(entry_for(self.scene.document).title), answer, position
        painting.write(painter, header, " · ".join(filter(None, about)), colours().muted, 14, painting.RIGHT)
        self.view.export(painter, box.adjusted(0, 0, 0, -(HEIGHT + 6) * self._explains))
        if self._explains:
            self.formula.export(painter, QRectF(box.left() + 2, box.bottom() - HEIGHT, box.width() - 6, HEIGHT))

    def _show(self, key: str) -> None:
        self.intents.look(showing=key)
        self.show_scene(self.scene)  # a second click on the chosen chip must not leave it unchecked
