"""The data of a MultinomialHMM with one trial, which has a 1 in the column of each step's symbol."""

from typing import Any

import numpy as np

from ...base.arrays import Ints
from ...base.messages import InputError, say


def as_symbols(rows: Any, symbols: int) -> Ints:
    """Each step's position among the symbols."""
    rows = np.asarray(rows)
    if rows.dtype.kind not in "biuf" or rows.shape[1:] != (symbols,):
        raise InputError(
            say("The data of this MultinomialHMM must be numbers, in a column for each of its {n} symbols.", n=symbols)
        )
    if (wrong := ((rows == 1).sum(axis=1) != 1) | ((rows != 0).sum(axis=1) != 1)).any():
        raise InputError(
            say(
                "Row {n} of the data is not a single 1 among zeros. A MultinomialHMM opens only with one trial "
                "at each step.",
                n=int(wrong.argmax()) + 1,
            )
        )
    return np.nonzero(rows)[1]
