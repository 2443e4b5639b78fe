"""The edits that the graph editor makes, in terms of the selection."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from ...engine.base.messages import InputError, say
from ...engine.catalogue import family_of
from ...engine.files import documents
from ...engine.model.document import Cell, Document
from ...engine.model.editing.layout import vacant_spot
from ...engine.model.editing.text import read_number
from ...engine.model.graph import Point, moved, positions_of
from ..common.controls import InPlaceEditor
from ..common.scene import Edit, Selection
from ..common.words import tr
from .view import GraphView

LONGEST_PASTE = 20_000_000


def _fragment(text: str, document: Document) -> Document:
    if not text.lstrip().startswith("{") or len(text) > LONGEST_PASTE:
        raise InputError(say("The clipboard holds no nodes. Select some and copy them first."))
    fragment = documents.from_text(text)
    if family_of(fragment).package != family_of(document).package:
        raise InputError(say("Those nodes belong to another family of models."))
    return fragment


class Commands:
    def __init__(self, view: GraphView) -> None:
        self.view = view
        self._intents = view.intents

    def _adding(self, edit: Edit) -> None:
        """Makes an edit, and selects the nodes that it added."""
        known = set(self.view.scene.document.model.ids)
        if self._intents.edit(edit, self.view.middle_on_screen()):
            self._intents.select(Selection(frozenset(self.view.scene.document.model.ids) - known))
            self.view.reveal()

    def add_node(self, kind: str, at: Point | None = None) -> None:
        scene = self.view.scene
        where = at or vacant_spot(positions_of(scene.document))
        self.view.setFocus()
        self._adding(Edit(tr("Add a node"), lambda document: scene.family.drawn.add_node(document, kind, where)))

    def link(self, a: int, b: int, at: QPoint) -> None:
        scene = self.view.scene
        if self._intents.edit(Edit(tr("Link"), lambda document: scene.family.drawn.link(document, a, b)), at):
            ids = scene.document.model.ids
            self._intents.select(Selection(links=frozenset({(ids[a], ids[b])})))

    def move(self, by: complex) -> None:
        nodes = self.view.scene.selected_nodes
        self._intents.edit(Edit(tr("Move"), lambda document: moved(document, nodes, (by.real, by.imag))))

    def set_name(self, node: int, name: str, at: QPoint) -> bool:
        family = self.view.scene.family
        return self._intents.edit(Edit(tr("Rename"), lambda document: family.drawn.rename(document, node, name)), at)

    def set_value(self, cell: Cell, typed: str, at: QPoint, gesture: Hashable | None = None) -> bool:
        family = self.view.scene.family
        edit = Edit(
            tr("Change a number"), lambda document: family.set_cell(document, cell, read_number(typed)), gesture
        )
        return self._intents.edit(edit, at)

    def edit_number(self, typed: str = "") -> None:
        if held := self.view.number_in_hand():
            cell, value, at = held
            InPlaceEditor(self.view, self.view.to_view(at), f"{value:.12g}", partial(self.set_value, cell), typed)

    def rename(self, typed: str = "") -> None:
        if len(self.view.scene.selected_nodes) == 1:
            (node,) = self.view.scene.selected_nodes
            name = self.view.scene.document.model.names[node]
            InPlaceEditor(
                self.view, self.view.to_view(self.view.centre_of(node) - 8j), name, partial(self.set_name, node), typed
            )

    def delete(self) -> None:
        scene = self.view.scene
        if scene.selection:
            self._intents.edit(
                Edit(tr("Delete"), lambda d: scene.family.drawn.remove(d, scene.selected_nodes, scene.selected_links))
            )
            self._intents.select(Selection())
        elif cell := self.view.picked:
            self.set_value(cell, "0", self.view.middle_on_screen())

    def select_all(self) -> None:
        self._intents.select(Selection(frozenset(self.view.scene.document.model.ids)))

    def copy(self) -> None:
        scene = self.view.scene
        if scene.selected_nodes:
            QApplication.clipboard().setText(
                documents.to_text(scene.family.drawn.extract(scene.document, scene.selected_nodes))
            )

    def paste(self, at: Point | None = None) -> None:
        family, text = self.view.scene.family, QApplication.clipboard().text()

        def change(document: Document) -> Document:
            fragment = _fragment(text, document)
            if not fragment.model.names:
                return document
            new, old = positions_of(family.placed(fragment)), positions_of(document)
            if at:
                shift = at - new.mean(axis=0)
            elif len(new) == 1 or not len(old):
                shift = vacant_spot(old, tuple(new[0])) - new[0]
            else:
                shift = np.array([old[:, 0].max() + 170 - new[:, 0].min(), old[:, 1].mean() - new[:, 1].mean()])
            return family.drawn.merge(document, replace(fragment, positions=(new + shift).round(1)))

        self._adding(Edit(tr("Paste"), change))
