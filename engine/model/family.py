"""What a family of models gives the rest of the product. None of it loads numba."""

from collections.abc import Callable, Collection, Container, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.fields import Field
from ..base.messages import Message
from .document import Cell, Document, Problem
from .editing.tables import Table

Point = tuple[float, float]
Link = tuple[int, int]
FURTHEST = 1e7
"""That a node may lie from the origin."""


@dataclass(frozen=True, eq=False)
class Graph:
    """A model's links. Link (a, b) is the cell (table, a, b)."""

    links: Ints
    values: Floats
    table: str
    directed: bool


@dataclass(frozen=True)
class Family:
    title: Message
    node_kinds: Mapping[str, Message]
    blank: Callable[[], Document]

    # Files
    extra_keys: tuple[str, ...]
    """Keys of the document that only this family has."""
    read: Callable[[Field], Document]
    write: Callable[[Document], dict[str, Any]]
    write_model: Callable[[Any], dict[str, Any]]
    with_data: Callable[[Document, Any], Document]
    """Takes typed text, an array, or a list of lists or arrays."""

    # Looking
    problems: Callable[[Document], list[Problem]]
    summary: Callable[[Document], list[Message]]
    tables: Callable[[Any], list[Table]]
    graph: Callable[[Any], Graph]
    layout: Callable[[Any], Floats]
    coordinates: Callable[[Document], Container[int]]
    """Those of the selected row's Q that can be moved by hand."""

    # Edits. Nodes are given by position in the model.
    add_node: Callable[[Document, str, Point], Document]
    rename: Callable[[Document, int, str], Document]
    link: Callable[[Document, int, int], Document]
    remove: Callable[[Document, Collection[int], Collection[Link]], Document]
    set_cells: Callable[[Document, Cell, Floats], Document]
    """Writes a block of numbers from a corner cell."""
    extract: Callable[[Document, Collection[int]], Document]
    """Some nodes and the links among them, as a document of their own."""
    merge: Callable[[Document, Document], Document]
    randomise: Callable[[Document, np.random.Generator], Document]

    def placed(self, document: Document) -> Document:
        return document if document.positions is not None else self.tidied(document)

    def tidied(self, document: Document) -> Document:
        return replace(document, positions=self.layout(document.model))

    def set_cell(self, document: Document, cell: Cell, value: float) -> Document:
        return self.set_cells(document, cell, np.array([[value]]))


def positions_of(document: Document) -> Floats:
    """For edits, which are only made to documents that have been placed."""
    return np.zeros((len(document.model.names), 2)) if document.positions is None else document.positions


def moved(document: Document, nodes: Collection[int], by: Point) -> Document:
    positions = positions_of(document).copy()
    positions[list(nodes)] = (positions[list(nodes)] + by).round(1).clip(-FURTHEST, FURTHEST)
    return replace(document, positions=positions)
