"""The Model region: the graph, and the family's other pictures of the model."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ..catalogue import views_of
from ..common.controls import chip, clear, row
from ..common.family_views import Tab
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..graph.editor import GraphEditor
from .tabbed import TabbedCard


class ModelPanel(TabbedCard):
    region = "model"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._tools, self._tool_row = QWidget(), row(spacing=4)
        self._tools.setLayout(self._tool_row)
        self._buttons: list[QAbstractButton] = []
        self._tools_for: GraphEditor | None = None
        self.header.addStretch(1)
        self.header.addWidget(self._tools)

    def all_tabs(self) -> tuple[Tab, ...]:
        return views_of(self.scene.document).model_tabs

    @property
    def editor(self) -> GraphEditor | None:
        return self.view if isinstance(self.view, GraphEditor) else None

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        editor = self.editor
        if editor is not self._tools_for:
            self._tools_for = editor
            clear(self._tool_row)
            self._buttons = self._make_buttons(editor) if editor else []
            for button in self._buttons:
                self._tool_row.addWidget(button)
        self._fit_tools()

    def _make_buttons(self, editor: GraphEditor) -> list[QAbstractButton]:
        kinds, tip = self.scene.family.node_kinds, tr("Add a node. Double-clicking the canvas does it too.")
        return [
            *(chip(f"+ {text(title)}", partial(editor.commands.add_node, kind), tip) for kind, title in kinds.items()),
            chip(tr("Tidy"), editor.tidy, tr("Lay the graph out afresh")),
            chip(tr("Fit"), editor.fit, tr("Show the whole graph")),
        ]

    def _fit_tools(self) -> None:
        self._tools.setVisible(self.has_room_for(self._buttons))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()
