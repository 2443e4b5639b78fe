"""A menu of all of a model's parameters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from ...engine.model.document import Cell
from ...engine.model.editing.tables import Table
from ..common.controls import add_item, refilled
from ..common.scene import Scene
from ..common.words import as_menu_text, text, tr

Choose = Callable[[Cell], object]


def _offer(entries: list[tuple[str, Cell]], choose: Choose, menu: QMenu) -> None:
    for words, cell in entries:
        add_item(menu, words, partial(choose, cell))


def _offer_row(table: Table, row: int, choose: Choose, menu: QMenu) -> None:
    _offer([(text(name), Cell(table.key, row, column)) for column, name in enumerate(table.columns)], choose, menu)


def _offer_table(table: Table, choose: Choose, menu: QMenu) -> None:
    if len(table.rows) == 1:
        _offer_row(table, 0, choose, menu)
    for row, name in enumerate(table.rows) if len(table.rows) > 1 else ():
        refilled(menu.addMenu(as_menu_text(text(name))), partial(_offer_row, table, row, choose))


def _offer_links_of(scene: Scene, node: int, choose: Choose, menu: QMenu) -> None:
    graph, names = scene.family.graph(scene.document.model), scene.document.model.names
    links = graph.links[(graph.links == node).any(axis=1)].tolist()
    _offer([(names[a + b - node], Cell(graph.table, a, b)) for a, b in links], choose, menu)


def _offer_links(scene: Scene, choose: Choose, menu: QMenu) -> None:
    model = scene.document.model
    for node in sorted(set(scene.family.graph(model).links.ravel().tolist())):
        refilled(menu.addMenu(as_menu_text(model.names[node])), partial(_offer_links_of, scene, node, choose))


def fill_parameter_menu(menu: QMenu, scene: Scene, choose: Choose) -> None:
    """Submenus are filled as they open, since a model may have 10⁵ parameters."""
    graph = scene.family.graph(scene.document.model)
    if not graph.directed and len(graph.links):  # only the pairs that are linked have a weight
        refilled(menu.addMenu(tr("Weights")), partial(_offer_links, scene, choose))
    for table in scene.family.tables(scene.document.model):
        if table.values.size and (graph.directed or table.key != graph.table):
            refilled(menu.addMenu(as_menu_text(text(table.title))), partial(_offer_table, table, choose))


def selected_parameter(scene: Scene) -> Cell | None:
    """The link that is selected on the graph, if there is just one."""
    if len(scene.selected_links) != 1 or scene.family.graph(scene.document.model).values is None:
        return None
    graph, (link,) = scene.family.graph(scene.document.model), scene.selected_links
    forwards = graph.directed or (graph.links == link).all(axis=1).any()
    return Cell(graph.table, *(link if forwards else link[::-1]))
