"""The entropy of a table of probabilities, which a run's history needs at every mark."""

import numpy as np

from ..base.arrays import Floats, frozen
from ..runs.cores import in_pieces
from .jit import kernel
from .logistic import plain_log

BLOCK = 256


@kernel
def _add_terms(probabilities: Floats, totals: Floats) -> None:
    """Into a block of totals, which vectorises as one running total does not."""
    for first in range(0, len(probabilities), BLOCK):
        some = probabilities[first : first + BLOCK]
        for at in range(len(some)):
            totals[at] -= some[at] * plain_log(some[at]) if some[at] > 1e-300 else 0.0


def entropy_of(probabilities: Floats) -> float:
    """−Σ p log p, with 0 log 0 = 0."""
    flat = frozen(probabilities).ravel()

    def piece(span: slice) -> float:
        totals = np.zeros(BLOCK)
        _add_terms(flat[span], totals)
        return float(totals.sum())

    return sum(in_pieces(piece, len(flat), 1.5))
