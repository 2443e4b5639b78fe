"""The Model region: the graph, and the family's other pictures of the model."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ..controls import chip, clear, row
from ..graph.editor import GraphEditor
from ..kit import Tab
from ..kits import kit_of
from ..scene import Intents, Scene
from ..words import text, tr
from .tabbed import TabbedCard


class ModelPanel(TabbedCard):
    region = "model"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._tools, self._tool_row = QWidget(), row(spacing=4)
        self._tools.setLayout(self._tool_row)
        self._tools_for: GraphEditor | None = None
        self.header.addStretch(1)
        self.header.addWidget(self._tools)

    def all_tabs(self) -> tuple[Tab, ...]:
        return kit_of(self.scene.document).model_tabs

    @property
    def editor(self) -> GraphEditor | None:
        return self.view if isinstance(self.view, GraphEditor) else None

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        editor = self.editor
        if editor is not self._tools_for:
            self._tools_for = editor
            clear(self._tool_row)
            if editor:
                for kind, title in scene.family.node_kinds.items():
                    tip = tr("Add a node. Double-clicking the canvas does it too.")
                    self._tool_row.addWidget(chip(f"+ {text(title)}", partial(editor.commands.add_node, kind), tip))
                self._tool_row.addWidget(chip(tr("Tidy"), editor.tidy, tr("Lay the graph out afresh")))
                self._tool_row.addWidget(chip(tr("Fit"), editor.fit, tr("Show the whole graph")))
