"""The one list of emissions."""

import numpy as np

from ..data.columns import Column
from ..data.symbols import Symbols
from .base import Emission
from .categorical import Categorical
from .gamma import Gamma
from .gaussian import Gaussian
from .poisson import Poisson

EMISSIONS: dict[str, type[Emission]] = {each.kind: each for each in (Categorical, Gaussian, Poisson, Gamma)}


def without_states(columns: tuple[Column, ...]) -> Emission:
    """Of the plainest kind that takes these columns."""
    if isinstance(symbols := columns[0].support, Symbols):
        return Categorical(symbols.names, np.zeros((0, len(symbols.names))))
    return Gaussian.filled(tuple(column.name for column in columns), 0)
