"""Data whose rows are independent of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Ints, Value
from ..base.messages import Message, say
from .table import NO_ROW, DataTable, taken


@dataclass(frozen=True, eq=False)
class Rows(Value):
    values: NDArray[Any]
    """Floats with NaN where nothing was observed, or whole-number codes with −1 there."""
    held_out: frozenset[int] = frozenset()
    """Rows that learning scores but does not learn from."""
    table: DataTable | None = None

    def __len__(self) -> int:
        return len(self.values)

    def training(self) -> Ints:
        return np.delete(np.arange(len(self.values)), list(self.held_out))

    def subset(self, indices: Sequence[int]) -> "Rows":
        held_out = frozenset(new for new, old in enumerate(indices) if old in self.held_out)
        positions = np.array(indices, np.int64)
        return Rows(self.values[positions], held_out, taken(self.table, positions))

    def with_row(self, values: NDArray[Any]) -> "Rows":
        """After the last."""
        table = taken(self.table, np.append(np.arange(len(self)), NO_ROW))
        return Rows(np.concatenate([self.values, values[None]]), self.held_out, table)

    def name(self, row: int) -> str:
        """Empty if the table gives none."""
        return self.table.label("time", row) if self.table else ""

    def title(self, row: int) -> Message:
        """“row 3”, with its time if the table gives one."""
        name = self.name(row)
        return say("row {n} ({name})", n=row + 1, name=name) if name else say("row {n}", n=row + 1)
