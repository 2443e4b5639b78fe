"""Changes the role of a column of a document's table, after it has been read."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Ints
from ...base.messages import InputError, Message, say
from ...catalogue import family_of
from ...data.columns import observed_cells, spelled
from ...data.known_states import with_known_states, without_known_states
from ...data.sequences import Sequences
from ...data.table import Cells, DataTable, Role, TableColumn
from ...model.document import Document
from ..choices import Choices
from . import cells, observations
from .needs import Needs
from .observations import with_table
from .sheet import of_columns


def _table(document: Document, index: int) -> DataTable:
    if (table := document.data.table) is None or index >= len(table.columns):
        raise InputError(say("That column is no longer in the table."))
    return table


def _with_columns(document: Document, changed: dict[int, TableColumn]) -> Document:
    table = _table(document, 0)
    columns = tuple(changed.get(index, column) for index, column in enumerate(table.columns))
    return with_table(document, replace(table, columns=columns))


def _divided(data: Sequences, column: TableColumn) -> Sequences:
    """Each sequence by one more column. Its order stays, and so does what is held out."""
    return _grouped(data, [column], np.repeat(np.arange(len(data)), data.lengths), np.arange(len(data.values)))


def _rejoined(data: Sequences) -> Sequences:
    """By the sequence columns that are left, in the table's order. What is held out stays apart."""
    assert data.table
    held_out = np.repeat(np.isin(np.arange(len(data)), list(data.held_out)), data.lengths).astype(np.int64)
    return _grouped(data, data.table.having("sequence"), held_out, data.table.nearest_rows)


def _grouped(data: Sequences, columns: list[TableColumn], keys: Ints, ranks: Ints) -> Sequences:
    assert data.table
    for column in columns:
        assert column.cells is not None
        keys = cells.crossed(keys, cells.keys(column.cells.series())[data.table.nearest_rows])
    counts = np.unique(keys, return_counts=True)[1]
    return data.rearranged(np.lexsort((ranks, keys)), np.append(0, np.cumsum(counts)))


def with_role(document: Document, index: int, role: Role) -> Document:
    """Of a column that is not observed, to another such role."""
    table = _table(document, index)
    column = table.columns[index]
    if column.role == role:
        return document
    if column.role == "observed" or role == "observed":
        raise InputError(say("The model needs this column. Observe another in its place first."))
    changed = {index: replace(column, role=role)}
    if not isinstance(document.data, Sequences):
        if role in ("sequence", "label"):
            raise InputError(say("This model's rows are independent, so it takes no sequences or known states."))
        return _with_columns(document, changed)
    if "label" in (role, column.role):
        document = replace(document, data=without_known_states(document.data))
        changed = {
            at: replace(each, role="carried") for at, each in enumerate(table.columns) if each.role == "label"
        } | changed
    document = _with_columns(document, changed)
    if role == "label":
        document = replace(document, data=with_known_states(document.data, document.model.names))
    if "sequence" in (role, column.role):
        data = _divided(document.data, column) if role == "sequence" else _rejoined(document.data)
        document = replace(document, data=data, selected=0)
    return document


def _read(document: Document, table: DataTable, index: int, dimension: int, choices: Choices) -> NDArray[Any]:
    """A kept column's text as one dimension of the model's values."""
    column, needs = table.columns[index], Needs.of(document)
    assert column.cells is not None
    sheet = of_columns([[(table.title(index), column.cells.at(table.rows).tolist())]])
    sheet = replace(sheet, grid=replace(sheet.grid, delimiter=";"))  # so that neither decimal mark is taken for granted

    def place(position: int, _: int = 0) -> Message:
        return sheet.place(position, 0)

    if needs.symbols:
        return observations.symbols_in(*cells.indexed(sheet.column(0)), document, place)[1]
    values = cells.numbers_in(sheet, [0], choices)
    observations.require_support(values, replace(needs, supports=(needs.support(dimension),)), place)
    return values[:, 0]


def observing(document: Document, index: int, dimension: int, choices: Choices) -> Document:
    """Observes a column as one of the model's. The one that was is carried along, or takes the other's place."""
    columns = family_of(document).columns(document.model)
    dimensions = _table(document, index).dimensions([column.name for column in columns])
    old = next((at for at, each in dimensions.items() if each == dimension), None)
    if old == index:
        return document
    if index not in dimensions:
        document = with_role(document, index, "carried")
    table = _table(document, index)
    found = [observed_cells(columns, document.data.values, at) for at in range(len(columns))]
    changed = {at: replace(table.columns[at], feeds=columns[each].name) for at, each in dimensions.items()}
    if (kept := table.columns[index].cells) is None:
        found[dimension], found[dimensions[index]] = found[dimensions[index]], found[dimension]
        if old is not None:
            changed[old] = replace(changed[old], feeds=columns[dimensions[index]].name)
    else:
        if old is not None:
            by_row = np.full(len(kept) + 1, "", object)
            by_row[table.rows] = list(map(spelled, found[dimension].tolist()))
            changed[old] = TableColumn(table.columns[old].name, "carried", Cells.of(by_row[:-1].tolist()))
        found[dimension] = _read(document, table, index, dimension, choices)
    changed[index] = TableColumn(table.columns[index].name, "observed", feeds=columns[dimension].name)
    values = np.column_stack(found)
    read = family_of(document).with_data(document, [values] if isinstance(document.data, Sequences) else values)
    document = _with_columns(replace(document, data=replace(document.data, values=read.data.values)), changed)
    return observations.true_to_table(document)
