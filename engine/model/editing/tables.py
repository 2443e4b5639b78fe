"""A model's numbers as tables, in a form that one widget can show and edit for every family."""

from dataclasses import dataclass
from typing import Literal

from ...base.arrays import Bools, Floats
from ...base.messages import InputError, Message, say
from ..document import Cell


@dataclass(frozen=True, eq=False)
class Table:
    key: str
    title: Message
    rows: tuple[str | Message, ...]
    columns: tuple[str | Message, ...]
    values: Floats
    kind: Literal["probability", "weight", "number"]
    row_nodes: bool = False
    """Whether row i is node i of the graph; likewise for columns, which may have an extra one at the end."""
    column_nodes: bool = False
    locked: Bools | None = None
    """None where the family has no locks."""


def block_entries(shape: tuple[int, ...], corner: Cell, block: Floats) -> dict[int, dict[int, float]]:
    """A pasted block by row and column of a table, whose shape it must fit."""
    rows, columns = shape
    if block.shape[1] == 1 and rows == 1:
        block = block.T
    if corner.row + block.shape[0] > rows or corner.column + block.shape[1] > columns:
        raise InputError(
            say(
                "{rows} × {columns} numbers do not fit: from this cell there is room for {down} × {across}.",
                rows=block.shape[0],
                columns=block.shape[1],
                down=rows - corner.row,
                across=columns - corner.column,
            )
        )
    return {corner.row + down: dict(enumerate(line, corner.column)) for down, line in enumerate(block.tolist())}
