"""A model as nodes and links, for the families that are drawn."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Generic

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.messages import Message
from .document import D, Document, M

Point = tuple[float, float]
Link = tuple[int, int]
FURTHEST = 1e7
"""That a node may lie from the origin."""


@dataclass(frozen=True, eq=False)
class Graph:
    """A model's links. Link (a, b) is the cell (table, a, b)."""

    links: Ints
    directed: bool
    values: Floats | None = None
    """None if a link is only there or not, and has no number."""
    table: str = ""


@dataclass(frozen=True)
class GraphEditing(Generic[M, D]):
    """Nodes are given by their positions in the model."""

    node_kinds: Mapping[str, Message]
    graph: Callable[[M], Graph]
    layout: Callable[[M], Floats]
    add_node: Callable[[Document[M, D], str, Point], Document[M, D]]
    rename: Callable[[Document[M, D], int, str], Document[M, D]]
    link: Callable[[Document[M, D], int, int], Document[M, D]]
    remove: Callable[[Document[M, D], Collection[int], Collection[Link]], Document[M, D]]
    extract: Callable[[Document[M, D], Collection[int]], Document[M, D]]
    """Some nodes and the links among them, as a document of their own."""
    merge: Callable[[Document[M, D], Document[M, D]], Document[M, D]]


def positions_of(document: Document) -> Floats:
    """For edits, which are only made to documents that have been placed."""
    return np.zeros((len(document.model.names), 2)) if document.positions is None else document.positions


def moved(document: Document, nodes: Collection[int], by: Point) -> Document:
    positions = positions_of(document).copy()
    positions[list(nodes)] = (positions[list(nodes)] + by).round(1).clip(-FURTHEST, FURTHEST)
    return replace(document, positions=positions)
