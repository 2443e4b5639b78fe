"""The user's table, to and from a document's `table`."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from ..base.arrays import Ints
from ..base.fields import Field
from ..base.messages import say
from ..data.sequences import Sequences
from ..data.table import NO_ROW, Cells, DataTable, Role, TableColumn
from ..model.document import Data, Document

ROLES: dict[str, Role] = {role: role for role in get_args(Role)}


def _usual_rows(data: Data, height: int) -> Ints | None:
    """A row for each observation, or else for each sequence."""
    if height == len(data.values):
        return np.arange(height)
    if isinstance(data, Sequences) and height == len(data):
        return np.repeat(np.arange(height), data.lengths)
    return None


def _height(columns: tuple[TableColumn, ...], data: Data) -> int:
    return next((len(column.cells) for column in columns if column.cells is not None), len(data.values))


def _read_column(field: Field) -> TableColumn:
    name, role = field.get("name", "").text(), ROLES[field.get("role", "carried").choice(ROLES)]
    field.keys(("name", "role", "feeds" if role == "observed" else "cells"))
    if role == "observed":
        return TableColumn(name, role, feeds=field.get("feeds", name).text())
    cells = field["cells"]
    items = cells.items()
    if all(type(cell) is str for cell in cells.value):
        return TableColumn(name, role, Cells.of(cells.value))
    return TableColumn(name, role, Cells.of(["" if item.value is None else item.text() for item in items]))


def _read_rows(field: Field, count: int, highest: int) -> Ints:
    items = field.items(count)
    if all(type(row) is int and 0 <= row <= highest for row in field.value):
        return np.array(field.value, np.int64) - 1
    return np.array([item.whole(0, highest) for item in items], np.int64) - 1


def read_table(document: Document, field: Field) -> Document:
    field.keys(("columns", "rows"))
    columns, data = tuple(map(_read_column, field["columns"].items())), document.data
    height = _height(columns, data)
    for index, column in enumerate(columns):
        if column.cells is not None:
            field["columns"].item(index)["cells"].items(height)
    if "rows" in field:
        bounded = any(column.cells is not None for column in columns)
        rows: Ints | None = _read_rows(field["rows"], len(data.values), height if bounded else 2**31)
    else:
        rows = _usual_rows(data, height)
    if rows is None:
        cause = say(
            "The columns have {height} cells, and the data has {n} observations.", height=height, n=len(data.values)
        )
        raise field.error(cause)
    if (rows == NO_ROW).all():
        return document
    return replace(document, data=replace(data, table=DataTable(columns, rows)))


def _write_column(column: TableColumn) -> dict[str, Any]:
    written: dict[str, Any] = {"name": column.name, "role": column.role}
    if column.cells is not None:
        return written | {"cells": column.cells.tolist()}
    return written if column.feeds == column.name else written | {"feeds": column.feeds}


def write_table(table: DataTable, data: Data) -> dict[str, Any]:
    written: dict[str, Any] = {"columns": [_write_column(column) for column in table.columns]}
    usual = _usual_rows(data, _height(table.columns, data))
    return written if usual is not None and np.array_equal(usual, table.rows) else written | {"rows": table.rows + 1}
