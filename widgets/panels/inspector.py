"""The Inspector: parameters with the algorithm's settings, the data, and the problems."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QScrollArea

from ..catalogue import views_of
from ..common.controls import chip, clear, column
from ..common.family_views import MakeView, Tab
from ..common.scene import Edit, Intents, Scene
from ..common.words import tr
from ..drawing.canvas import View
from ..drawing.theme import px
from ..inspector.figure import draw_inspector
from ..inspector.problems import ProblemsPage
from ..inspector.settings_form import SettingsForm
from ..inspector.table import TableView
from .tabbed import TabbedCard

LEAST_WIDTH = 374
"""Of the widest page, with a scroll bar."""


def randomise(intents: Intents, scene: Scene) -> None:
    intents.edit(Edit(tr("Randomise"), lambda document: scene.family.randomise(document, np.random.default_rng())))


class _Scrolled(View):
    def __init__(self, make: MakeView, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.page = make(intents, scene)
        self.page.setObjectName("page")
        self.page.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        area = self.area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(self.page)
        self.setLayout(column(area))

    def scene_changed(self, before: Scene) -> None:
        self.page.show_scene(self.scene)


class ParametersPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        make_controls = views_of(scene.document).controls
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
    return views_of(scene.document).data_page(intents, scene)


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
        self.setMinimumWidth(px(LEAST_WIDTH))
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

    def show_settings(self) -> None:
        """They come last on the page, which a small screen hides."""
        view, page = self.view, self.page
        assert isinstance(view, _Scrolled) and isinstance(page, ParametersPage)

        def reveal() -> None:
            view.area.verticalScrollBar().setValue(page.settings.y())
            if first := next(iter(page.settings.fields.values()), None):
                first.setFocus(Qt.FocusReason.TabFocusReason)

        QTimer.singleShot(0, page, reveal)  # a page that has only just been shown is not yet laid out

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self._fit_tools()

    def _fit_tools(self) -> None:
        wanted = self.tab.key == "parameters" and bool(self.scene.document.model.names)
        self._randomise.setVisible(wanted and self.has_room_for([self._randomise]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()
