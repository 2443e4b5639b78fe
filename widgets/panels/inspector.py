"""The Inspector: parameters with the algorithm's settings, the data, and the problems."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea

from ..canvas import View
from ..controls import chip, clear, column
from ..inspector.figure import draw_inspector
from ..inspector.problems import ProblemsPage
from ..inspector.settings_form import SettingsForm
from ..inspector.table import TableView
from ..kit import MakeView, Tab
from ..kits import kit_of
from ..scene import Edit, Intents, Scene
from ..words import tr
from .tabbed import TabbedCard


def randomise(intents: Intents, scene: Scene) -> None:
    intents.edit(Edit(tr("Randomise"), lambda document: scene.family.randomise(document, np.random.default_rng())))


class _Scrolled(View):
    def __init__(self, make: MakeView, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.page = make(intents, scene)
        self.page.setObjectName("page")
        self.page.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(self.page)
        self.setLayout(column(area))

    def scene_changed(self, before: Scene) -> None:
        self.page.show_scene(self.scene)


class ParametersPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        make_controls = kit_of(scene.document).controls
        self.settings = SettingsForm(intents, scene)
        self._others: list[View] = [self.settings, *([make_controls(intents, scene)] if make_controls else [])]
        self.tables: dict[str, TableView] = {}
        self._table_column, self._model = column(spacing=7), None
        self.setLayout(column(self._table_column, *self._others[::-1], None, spacing=8, margins=(4, 2, 4, 2)))

    def scene_changed(self, before: Scene) -> None:
        scene = self.scene
        if scene.document.model is not self._model:
            self._model = scene.document.model
            tables = [table for table in scene.family.tables(self._model) if table.values.size]
            if [table.key for table in tables] != list(self.tables):
                clear(self._table_column)
                self.tables = {table.key: TableView(self.intents, scene, table) for table in tables}
                for view in self.tables.values():
                    self._table_column.addWidget(view)
            for table in tables:
                self.tables[table.key].show_table(table, scene)
        for view in self.tables.values():
            view.show_scene(scene)
        for part in self._others:
            part.show_scene(scene)


def _data_page(intents: Intents, scene: Scene) -> View:
    return kit_of(scene.document).data_page(intents, scene)


class Inspector(TabbedCard):
    region = "inspector"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._tabs = (
            Tab("parameters", lambda: tr("Parameters"), partial(_Scrolled, ParametersPage)),
            Tab("data", lambda: tr("Data"), partial(_Scrolled, _data_page)),
            Tab("problems", self._problems_title, partial(_Scrolled, ProblemsPage)),
        )
        self._randomise = chip(
            tr("Randomise"), lambda: randomise(intents, self.scene), tr("New numbers on the same links")
        )
        self.header.addStretch(1)
        self.header.addWidget(self._randomise)

    def _problems_title(self) -> str:
        return tr("Problems ({n})", n=len(self.scene.problems)) if self.scene.problems else tr("Problems")

    def draw_content(self, painter: QPainter, header: QRectF, box: QRectF) -> None:
        draw_inspector(painter, box.adjusted(4, 0, -4, 0), self.tab.key, self.scene)

    def all_tabs(self) -> tuple[Tab, ...]:
        return self._tabs

    @property
    def page(self) -> View:
        assert isinstance(self.view, _Scrolled)
        return self.view.page

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self._randomise.setVisible(self.tab.key == "parameters" and bool(scene.document.model.names))
