"""The user's own table, as columns of a CSV file."""

import numpy as np

from ..base.arrays import Ints
from ..catalogue import family_of
from ..data.columns import missing, observed_cells
from ..data.sequences import Sequences
from ..data.table import NO_ROW, DataTable, Role
from ..model.document import Document
from ..model.exchange import Columns


def kept(table: DataTable | None, role: Role) -> Columns:
    """The table's columns that have a role, with a cell for each observation."""
    columns = table.having(role) if table else []
    return [(each.name or role, each.cells.at(table.rows)) for each in columns if table and each.cells is not None]


def places(document: Document) -> Columns:
    """Says which observation each line is: by the table's own names and times, or else by numbers from 1."""
    data = document.data
    times = kept(data.table, "time")
    if not isinstance(data, Sequences):
        return [("row", np.arange(1, len(data) + 1)), *times]
    sequence = np.repeat(np.arange(len(data)), data.lengths)
    names = [data.name(index) or str(index + 1) for index in range(len(data))] if data.table else []
    named = np.array(names, object)[sequence] if len(set(names)) == len(data) else sequence + 1
    steps = np.arange(len(sequence)) - data.offsets[sequence] + 1
    taken = "step" in (column.name for column in family_of(document).columns(document.model))
    return [("sequence", named), *(times or [("position" if taken else "step", steps)])]


def observed(document: Document) -> Columns:
    columns = family_of(document).columns(document.model)
    return [(each.name, observed_cells(columns, document.data.values, at)) for at, each in enumerate(columns)]


def _table_order(document: Document, table: DataTable) -> Ints:
    """A step that was added follows the row before it, or is left out if nothing was observed there."""
    values = document.data.values
    shown = np.flatnonzero((table.rows != NO_ROW) | ~missing(values).reshape(len(values), -1).all(axis=1))
    return shown[np.argsort(table.nearest_rows[shown], kind="stable")]


def with_results(document: Document, results: Columns) -> Columns:
    """The table as it was read, in its own order, and then these columns of results."""
    table, values = document.data.table, dict(enumerate(observed(document)))
    if table is None:
        return [*places(document), *values.values(), *results]
    dimensions = table.dimensions([name for name, _ in values.values()])
    columns: Columns = []
    for index, column in enumerate(table.columns):
        if column.cells is not None:
            columns.append((column.name, column.cells.at(table.rows)))
        elif index in dimensions:
            name, cells = values.pop(dimensions[index])
            renamed = name != column.feeds and len(dimensions) > 1
            columns.append((name if renamed else column.name, cells))
    if not table.has_a_row_for_each:
        columns.append(places(document)[-1])
    columns += values.values()
    taken = {name for name, _ in columns}
    columns += [(f"{name} (model)" if name in taken else name, cells) for name, cells in results]
    order = _table_order(document, table)
    return [(name, cells[order]) for name, cells in columns]
