"""Which hidden node of one fit is which of another. Labels mean nothing to EM, so each run shuffles them."""

import numpy as np
from lap import lapjv

from ..base.arrays import Bools, Floats, Ints

FORBIDDEN = 1e6


def cosines(reference: Floats, other: Floats) -> Floats:
    """Between the columns of each. A column of zeros is like nothing."""
    lengths = np.outer(np.linalg.norm(reference, axis=0), np.linalg.norm(other, axis=0))
    return np.minimum(np.abs(reference.T @ other) / np.maximum(lengths, 1e-12), 1.0)


def partners(likeness: Floats, allowed: Bools | None = None) -> Ints:
    """For each row its column, or −1, so that the likenesses add up to the most."""
    if not likeness.size:
        return np.full(len(likeness), -1)
    costs = 1 - likeness if allowed is None else np.where(allowed, 1 - likeness, FORBIDDEN)
    return lapjv(costs, extend_cost=True)[1]
