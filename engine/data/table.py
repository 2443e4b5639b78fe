"""The user's table, which the data keeps beside the values that the model sees."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from ..base.arrays import Ints, Value

if TYPE_CHECKING:  # it loads only when a table is read or dated
    import polars as pl

Role = Literal["observed", "covariate", "time", "sequence", "label", "carried"]
END = "\0"
NO_ROW = -1


@dataclass(frozen=True)
class Cells(Value):
    """A column's text. It is packed, so that a million cells are one object, and not a million."""

    packed: bytes
    """UTF-8, with END after each cell."""

    @classmethod
    def of(cls, words: Sequence[str]) -> "Cells":
        text = END.join([*words, ""])
        if text.count(END) != len(words):
            return cls.of([word.replace(END, "\ufffd") for word in words])
        return cls(text.encode(errors="replace"))

    @cached_property
    def _bounds(self) -> Ints:
        return np.append(0, np.flatnonzero(np.frombuffer(self.packed, np.uint8) == 0) + 1)

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __getitem__(self, row: int) -> str:
        return "" if row == NO_ROW else self.packed[self._bounds[row] : self._bounds[row + 1] - 1].decode()

    @cached_property
    def _last_filled(self) -> Ints:
        return np.maximum.accumulate(np.where(np.diff(self._bounds) > 1, np.arange(len(self)), NO_ROW))

    def continued(self, row: int) -> str:
        """An empty cell continues the one above, as under a merged cell."""
        return self[row] or ("" if row == NO_ROW else self[int(self._last_filled[row])])

    @property
    def varies(self) -> bool:
        return self.packed != self.packed[: self._bounds[1]] * len(self)

    def tolist(self) -> list[str]:
        return self.packed.decode().split(END)[:-1]

    def series(self) -> "pl.Series":
        import polars as pl

        return pl.Series([self.packed.decode()]).str.split(END).explode().head(-1)

    def at(self, rows: Ints) -> np.ndarray[Any, Any]:
        return np.array([*self.tolist(), ""], object)[rows]


@dataclass(frozen=True)
class TableColumn:
    name: str
    """Empty if it has no heading."""
    role: Role
    cells: Cells | None = None
    """An observed column has none. Its values are the data's, so that an edit changes them in one place."""
    feeds: str = ""
    """Of an observed column, the model's name for it."""


@dataclass(frozen=True, eq=False)
class DataTable(Value):
    columns: tuple[TableColumn, ...]
    rows: Ints
    """For each observation, its row in the table, or NO_ROW if it was added later. A whole sequence may share a row."""

    def having(self, role: Role) -> list[TableColumn]:
        return [column for column in self.columns if column.role == role]

    def title(self, index: int) -> str:
        return self.columns[index].name or str(index + 1)

    def label(self, role: Role, position: int) -> str:
        """What the columns of a role say of an observation."""
        row = int(self.rows[position])
        columns = (column.cells for column in self.having(role) if column.cells is not None)
        words = (cells.continued(row) if role == "sequence" else cells[row] for cells in columns)
        return (" " if role == "time" else " · ").join(filter(None, words))

    @property
    def nearest_rows(self) -> Ints:
        """An observation that was added counts as in the row of the one before it."""
        described = np.where(self.rows == NO_ROW, 0, np.arange(len(self.rows)))
        return self.rows[np.maximum.accumulate(described)].clip(0)

    @cached_property
    def has_a_row_for_each(self) -> bool:
        return bool(np.bincount(self.rows + 1, minlength=2)[1:].max() <= 1)

    def dimensions(self, names: Sequence[str]) -> dict[int, int]:
        """For each observed column that the model still has, which of these, its own, it is."""
        observed = {index: each.feeds for index, each in enumerate(self.columns) if each.role == "observed"}
        free = {name: dimension for dimension, name in enumerate(names)}
        found = {index: free.pop(name) for index, name in observed.items() if name in free}
        renamed = [index for index in observed if index not in found]
        return found | dict(zip(renamed, free.values(), strict=True)) if len(renamed) == len(free) else found


def with_rows(table: DataTable | None, rows: Ints) -> DataTable | None:
    """A table that describes no observation is let go."""
    return replace(table, rows=rows) if table and (rows != NO_ROW).any() else None


def taken(table: DataTable | None, positions: Ints) -> DataTable | None:
    """For data that is made of these observations. NO_ROW stands for a new one."""
    return table and with_rows(table, np.where(positions == NO_ROW, NO_ROW, table.rows[positions]))


def spliced(table: DataTable | None, span: slice, count: int, *, aligned: bool) -> DataTable | None:
    """With `count` observations in place of a span. If they are `aligned`, they take its rows as far as those go."""
    if table is None:
        return None
    kept = table.rows[span][: count if aligned else 0]
    shared = not table.has_a_row_for_each and span.stop > span.start  # a record keeps its name, whatever it holds
    added = np.full(count - len(kept), table.rows[span.start] if shared else NO_ROW)
    return with_rows(table, np.concatenate([table.rows[: span.start], kept, added, table.rows[span.stop :]]))
