"""The graph's context menu: for a node, a link or the canvas."""

from functools import partial

from PySide6.QtWidgets import QMenu

from ..common.controls import add_item, popup_menu, refilled
from ..common.scene import Selection
from ..common.words import tr
from .commands import Commands


def _offer_links(commands: Commands, node: int, menu: QMenu) -> None:
    view = commands.view
    for other, name in enumerate(view.scene.document.model.names):
        if other != node:
            add_item(menu, name, partial(commands.link, node, other, view.middle_on_screen()))


def open_menu(commands: Commands, at: complex) -> None:
    view = commands.view
    menu = popup_menu(view)
    node, wire = view.node_at(at), view.wire_at(at)
    if node is not None:
        if node not in view.scene.selected_nodes:
            view.intents.select(Selection(frozenset({view.scene.document.model.ids[node]})))
        if len(view.scene.selected_nodes) == 1:
            add_item(menu, tr("Rename"), commands.rename)
            if view.style_of_nodes.loops:
                add_item(menu, tr("Add a loop"), partial(commands.link, node, node, view.on_screen(at)))
            if view.style_of_nodes.loops or view.style_of_nodes.signed:
                refilled(menu.addMenu(tr("Link to")), partial(_offer_links, commands, node))
            view.style_of_nodes.fill_menu(menu, view.intents, view.scene, node)
            menu.addSeparator()
        add_item(menu, tr("Copy"), commands.copy)
        add_item(menu, tr("Delete"), commands.delete)
    elif wire:
        view.pick(wire.cell)
        if view.drawing.has_number(wire):
            add_item(menu, tr("Change the value"), commands.edit_number)
        add_item(menu, tr("Delete"), commands.delete)
    else:
        for kind, title in view.scene.family.node_kinds.items():
            add_item(menu, tr("Add: {kind}", kind=title), partial(commands.add_node, kind, (at.real, at.imag)))
        add_item(menu, tr("Paste"), partial(commands.paste, (at.real, at.imag)))
        add_item(menu, tr("Select all"), commands.select_all)
        menu.addSeparator()
        add_item(menu, tr("Tidy"), view.tidy)
        add_item(menu, tr("Fit"), view.fit)
    menu.popup(view.to_screen(view.to_view(at)))
