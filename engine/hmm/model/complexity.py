"""The make-up of a model: how many free numbers it has, and how much data there is to fit them to."""

from fractions import Fraction

import numpy as np

from ...base.arrays import Bools
from ...data.sequences import MISSING
from ...emissions.base import Values
from .hmm import Hmm

SQUEEZED = 1e-12
"""A move this small was left by EM, and not drawn."""


def free_parameters(model: Hmm, *, zeros: bool = True) -> int:
    """Every entry but the last of each row of probabilities. Without `zeros`, missing arrows do not count."""
    tables = model.tables.values()
    count = sum(table.values.size - len(table.values) * (table.kind == "probability") for table in tables)
    count -= model.emission.unused_parameters()
    arrows = [table.values for table in tables if table.key in ("start", "transition")]
    return count if zeros else count - sum(int((values == 0).sum()) for values in arrows)


def seen(values: Values) -> Bools:
    """The steps at which anything is observed."""
    return np.asarray(values != MISSING if values.ndim == 1 else ~np.isnan(values).all(axis=1))


def looks_typed(model: Hmm) -> bool:
    """Whether the moves are short decimals or simple fractions, as people and templates write them but EM does not."""
    values = np.unique(model.moves[:50])[-50:].tolist()
    if {round(value, 12) for value in values} <= {0.0, 1.0}:
        values = np.unique(model.tables[model.emission.table_keys[0]].values[:50])[-50:].tolist()
    return all(abs(Fraction(value).limit_denominator(10_000) - value) <= 1e-14 * max(1, abs(value)) for value in values)


def is_one_way(model: Hmm) -> bool:
    """Whether no arrow leads back to an earlier state."""
    return model.transition is not None and len(model.names) > 1 and not np.tril(model.transition, -1).any()


def lacks_arrows(model: Hmm) -> bool:
    return model.transition is not None and not model.transition.all()


def arrows_look_chosen(model: Hmm) -> bool:
    if not lacks_arrows(model):
        return True
    return looks_typed(model) or is_one_way(model) or bool(model.moves[model.moves > 0].min() > SQUEEZED)
