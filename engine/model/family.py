"""All that the rest of the product knows of a family of models. Parts that need numba are given `lazily`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic

import numpy as np

from ..base.arrays import Floats
from ..base.fields import Field
from ..base.messages import InputError, Message, say
from ..data.columns import Column
from ..runs.frame import Frame
from ..runs.interventions import Coordinates
from .algorithms import Entry
from .checks import Checks
from .document import Cell, D, Document, M, Problem
from .editing.tables import Table
from .exchange import Exchange
from .experiments import Restarts, Starter, Sweep
from .graph import Graph, GraphEditing


@dataclass(frozen=True, kw_only=True)
class Family(Generic[M, D]):
    name: str
    """As a model's `family` has it."""
    package: str
    """Of its views, under `widgets`. Families that share a package can exchange nodes."""
    title: Message
    blank: Callable[[], Document[M, D]]
    algorithms: Mapping[str, Entry]
    """The default first. There is always one called `exact`."""

    # Files
    read: Callable[[Field], Document[M, D]]
    write: Callable[[Document[M, D]], dict[str, Any]]
    write_model: Callable[[M], dict[str, Any]]
    extra_keys: tuple[str, ...] = ()
    """Keys of the document that only this family has."""

    # Data
    columns: Callable[[M], tuple[Column, ...]]
    with_data: Callable[[Document[M, D], Any], Document[M, D]]
    """Takes typed text, an array, or a list of lists or arrays."""
    spelled: Callable[[Document[M, D], int, int], list[str]]
    """For reading: of one row or sequence, at most so many values."""
    ordered: bool = False
    """Whether an observation depends on the one before."""
    named_after: Callable[[M, tuple[str, ...]], M] = lambda model, _: model
    """Gives these names to the model's columns, if they are named after a table's."""

    # Numbers
    summary: Callable[[Document[M, D]], list[Message]]
    tables: Callable[[M], list[Table]]
    set_cells: Callable[[Document[M, D], Cell, Floats], Document[M, D]]
    """Writes a block of numbers from a corner cell."""
    randomise: Callable[[Document[M, D], np.random.Generator], Document[M, D]]
    problems: Callable[[Document[M, D]], list[Problem]] = lambda _: []
    """What can be seen to be wrong without running anything."""
    coordinates: Callable[[Document[M, D]], Coordinates] = lambda _: Coordinates(())
    """Those of the selected row's Q that can be moved by hand."""

    # Words
    translated: Callable[[M, Callable[[str], str]], M] = lambda model, _: model
    """With the names of a bundled example put into the window's language."""
    figures: Callable[[Frame], dict[str, str]] = lambda _: {}
    """What a caption may name, beyond the evidence."""

    # What a family may do without. The product then says so, or leaves the control out.
    calls: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """The single-purpose calls, by their names in `engine`."""
    editing: GraphEditing[M, D] | None = None
    checks: Checks[M, D] | None = None
    restarts: Restarts[M, D] | None = None
    sweep: Sweep[M, D] | None = None
    starter: Starter | None = None
    exchange: Exchange[M, D] = field(default_factory=Exchange)

    @property
    def learns(self) -> bool:
        return any(entry.learns for entry in self.algorithms.values())

    @property
    def node_kinds(self) -> Mapping[str, Message]:
        return self.editing.node_kinds if self.editing else {}

    @property
    def drawn(self) -> GraphEditing[M, D]:
        """For an edit of the graph."""
        if self.editing is None:
            raise InputError(say("This model's graph is fixed. Change its numbers instead."))
        return self.editing

    def graph(self, model: M) -> Graph:
        return self.editing.graph(model) if self.editing else Graph(np.zeros((0, 2), np.int64), directed=True)

    def placed(self, document: Document[M, D]) -> Document[M, D]:
        return document if document.positions is not None else self.tidied(document)

    def tidied(self, document: Document[M, D]) -> Document[M, D]:
        return replace(document, positions=self.editing.layout(document.model)) if self.editing else document

    def set_cell(self, document: Document[M, D], cell: Cell, value: float) -> Document[M, D]:
        return self.set_cells(document, cell, np.array([[value]]))
