"""The graph's context menu: for a node, a link or the canvas."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from ..common.controls import add_item, popup_menu, refilled
from ..common.scene import Selection
from ..common.words import tr

if TYPE_CHECKING:
    from .editor import GraphEditor


def _offer_links(editor: "GraphEditor", node: int, menu: QMenu) -> None:
    for other, name in enumerate(editor.scene.document.model.names):
        if other != node:
            add_item(menu, name, partial(editor.commands.link, node, other, editor.middle_on_screen()))


def open_menu(editor: "GraphEditor", at: complex) -> None:
    menu, node, wire, commands = popup_menu(editor), editor.node_at(at), editor.wire_at(at), editor.commands
    if node is not None:
        if node not in editor.scene.selected_nodes:
            editor.intents.select(Selection(frozenset({editor.scene.document.model.ids[node]})))
        if len(editor.scene.selected_nodes) == 1:
            add_item(menu, tr("Rename"), editor.rename)
            if editor.style_of_nodes.loops:
                add_item(menu, tr("Add a loop"), partial(commands.link, node, node, editor.on_screen(at)))
            if editor.style_of_nodes.loops or editor.style_of_nodes.signed:
                refilled(menu.addMenu(tr("Link to")), partial(_offer_links, editor, node))
            editor.style_of_nodes.fill_menu(menu, editor.intents, editor.scene, node)
            menu.addSeparator()
        add_item(menu, tr("Copy"), commands.copy)
        add_item(menu, tr("Delete"), commands.delete)
    elif wire:
        editor.pick(wire.cell)
        if editor.drawing.has_number(wire):
            add_item(menu, tr("Change the value"), editor.edit_number)
        add_item(menu, tr("Delete"), commands.delete)
    else:
        for kind, title in editor.scene.family.node_kinds.items():
            add_item(menu, tr("Add: {kind}", kind=title), partial(commands.add_node, kind, (at.real, at.imag)))
        add_item(menu, tr("Paste"), partial(commands.paste, (at.real, at.imag)))
        add_item(menu, tr("Select all"), commands.select_all)
        menu.addSeparator()
        add_item(menu, tr("Tidy"), editor.tidy)
        add_item(menu, tr("Fit"), editor.fit)
    menu.popup(editor.to_screen(editor.to_view(at)))
