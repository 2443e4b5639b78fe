"""Changes the role of a column of a document's table, after it has been read."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Ints
from ...base.messages import InputError, say
from ...catalogue import family_of
from ...data.columns import observed_cells, spelled
from ...data.known_states import with_known_states, without_known_states
from ...data.sequences import Sequences
from ...data.table import NO_ROW, Cells, DataTable, Role, TableColumn
from ...model.document import Document
from ..choices import Choices
from . import cells, tabular
from .account import Account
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


def _regrouped(data: Sequences) -> Sequences:
    """By the sequence columns. Rows return to the table's order, and a step that was added stays behind its own."""
    assert data.table
    rows = data.table.rows
    rows = rows[np.maximum.accumulate(np.where(rows == NO_ROW, 0, np.arange(len(rows))))].clip(0)
    keys: Ints = np.zeros(len(rows), np.int64)
    for column in data.table.having("sequence"):
        assert column.cells is not None
        keys = cells.crossed(keys, cells.keys(column.cells.series())[rows])
    order = np.lexsort((rows, keys))
    return data.rearranged(order, np.append(0, np.cumsum(np.unique(keys, return_counts=True)[1])))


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
        document = replace(document, data=_regrouped(document.data), selected=0)
    return document


def observing(document: Document, index: int, dimension: int, choices: Choices) -> Document:
    """Observes a column as one of the model's. The one that was is carried along, or takes the other's place."""
    columns = family_of(document).columns(document.model)
    table = _table(document, index)
    dimensions = table.dimensions([column.name for column in columns])
    old = next((at for at, each in dimensions.items() if each == dimension), None)
    if index not in dimensions:
        document = with_role(document, index, "carried")
        table = _table(document, index)
    words = {
        at: list(map(spelled, observed_cells(columns, document.data.values, at).tolist())) for at in range(len(columns))
    }
    changed = {at: replace(table.columns[at], feeds=columns[each].name) for at, each in dimensions.items()}
    if (kept := table.columns[index].cells) is None:
        words[dimension], words[dimensions[index]] = words[dimensions[index]], words[dimension]
        if old is not None:
            changed[old] = replace(changed[old], feeds=columns[dimensions[index]].name)
    else:
        if old is not None:
            by_row = np.full(len(kept) + 1, "", object)
            by_row[table.rows] = words[dimension]
            changed[old] = TableColumn(table.columns[old].name, "carried", Cells.of(by_row[:-1].tolist()))
        words[dimension] = kept.at(table.rows).tolist()
    changed[index] = TableColumn(table.columns[index].name, "observed", feeds=columns[dimension].name)
    sheet = of_columns([[(column.name, words[at]) for at, column in enumerate(columns)]])
    sheet = replace(sheet, grid=replace(sheet.grid, delimiter=","))  # the new cells are as a person typed them
    _, values = tabular.observed_in(Account(document, choices), sheet, range(len(columns)))
    read = family_of(document).with_data(document, [values] if isinstance(document.data, Sequences) else values)
    return _with_columns(replace(document, data=replace(document.data, values=read.data.values)), changed)
