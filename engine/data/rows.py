"""Data whose rows are independent of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Ints, Value


@dataclass(frozen=True, eq=False)
class Rows(Value):
    values: NDArray[Any]
    """Floats with NaN where nothing was observed, or whole-number codes with −1 there."""
    held_out: frozenset[int] = frozenset()
    """Rows that learning scores but does not learn from."""

    def __len__(self) -> int:
        return len(self.values)

    def training(self) -> Ints:
        return np.delete(np.arange(len(self.values)), list(self.held_out))

    def subset(self, indices: Sequence[int]) -> "Rows":
        held_out = frozenset(new for new, old in enumerate(indices) if old in self.held_out)
        return Rows(self.values[list(indices)], held_out)
