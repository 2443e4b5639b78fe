"""What a column of a table holds, and what it is for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Bools, Floats
from ..base.messages import Message, say
from .symbols import Symbols
from .table import Role


@dataclass(frozen=True)
class Support:
    """The values of a column of numbers."""

    description: Message
    """Of one value, as it follows “Expected”."""
    lowest: float = -math.inf
    highest: float = math.inf
    whole: bool = False
    only: tuple[float, ...] = ()
    """If there are any, no other value is allowed."""

    def allows(self, values: Floats) -> Bools:
        """Whether a missing value is allowed is not for a support to say, and the answer for NaN is no."""
        allowed = (values >= self.lowest) & (values <= self.highest)
        if self.whole:
            allowed &= values == np.floor(values)
        if self.only:
            allowed &= np.isin(values, self.only)
        return allowed


REAL = Support(say("a number"))
POSITIVE = Support(say("a number that is not negative"), lowest=0)
COUNTS = Support(say("a count"), lowest=0, whole=True)


def binary(low: float) -> Support:
    return Support(say("{low} or 1", low=int(low)), low, 1, whole=True, only=(low, 1))


@dataclass(frozen=True)
class Column:
    name: str
    support: Support | Symbols = REAL
    role: Role = "observed"


def missing(values: NDArray[Any]) -> Bools:
    """Numbers are stored with NaN for what is missing, and codes with −1."""
    return np.isnan(values) if values.dtype.kind == "f" else values < 0


def observed_cells(columns: Sequence[Column], values: NDArray[Any], dimension: int) -> NDArray[Any]:
    """One column of stored values as the user knows them: numbers with NaN, or symbols with None."""
    found, support = values.reshape(len(values), len(columns))[:, dimension], columns[dimension].support
    if isinstance(support, Symbols):
        return np.array([*support.names, None], object)[found]
    return found if found.dtype.kind == "f" else np.array([*support.only, np.nan])[found]


def spelled(value: object) -> str:
    """Empty if it is missing."""
    if isinstance(value, float):
        return "" if math.isnan(value) else repr(float(value)).removesuffix(".0")
    return "" if value is None else str(value)
