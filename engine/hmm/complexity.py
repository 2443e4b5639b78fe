"""How many free numbers a model has, and how much data there is to fit them to."""

import numpy as np

from ..arrays import Bools
from .emissions.base import Values
from .model import Hmm
from .sequences import MISSING


def free_parameters(model: Hmm) -> int:
    """Every entry counts, even one that is 0, except the last of each row of probabilities."""
    tables = model.tables.values()
    return sum(table.values.size - len(table.values) * (table.kind == "probability") for table in tables)


def seen(values: Values) -> Bools:
    """The steps at which anything is observed."""
    return values != MISSING if values.ndim == 1 else ~np.isnan(values).all(axis=1)


def is_one_way(model: Hmm) -> bool:
    """Whether no arrow leads back to an earlier state."""
    return model.transition is not None and len(model.names) > 1 and not np.tril(model.transition, -1).any()
