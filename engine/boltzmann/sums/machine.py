"""What every exact method takes and gives."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...base.arrays import Bools, Floats, Ints


class Machine(NamedTuple):
    """0/1 units with log weight Σ bias·x + Σ weight·x·x′. Each row of `bias` is a machine, with the same links."""

    bias: Floats
    links: Ints
    weights: Floats
    """For each link. Or rows × links, if the rows differ in these too."""

    def matrix(self, units: Ints) -> Floats:
        """Some rows of the symmetric matrix of weights; or of each machine's, if their weights differ."""
        place = np.full(self.bias.shape[1], len(units))
        place[units] = np.arange(len(units))
        rows, (a, b) = np.zeros((*self.weights.shape[:-1], len(units) + 1, len(place))), self.links.T
        rows[..., place[a], b] = rows[..., place[b], a] = self.weights
        return rows[..., :-1, :]


class Moments(NamedTuple):
    log_totals: Floats
    on: Floats
    """Rows × units."""
    both: Floats
    """For each link, the probability that both ends are on: summed over the rows if they share their weights."""


class Ranking(NamedTuple):
    """Configurations, the most probable first."""

    on: Bools
    log_weights: Floats


@cache
def configurations(count: int) -> Floats:
    """2^count × count of 0 and 1, in counting order: the first unit is the highest bit."""
    bits = ((np.arange(1 << count)[:, None] >> np.arange(count)[::-1]) & 1).astype(float)
    bits.flags.writeable = False
    return bits


def within(values: Floats, matrix: Floats) -> Floats:
    """For each row of values, what the links inside a group add."""
    return np.einsum("...cu,cu->...c", values @ matrix, values) / 2


def second_moments(table: Floats) -> Floats:
    """E[x xᵀ] over two groups of units, from the probabilities of their configurations."""
    first, second = (configurations(size.bit_length() - 1) for size in table.shape[-2:])
    own = first.T * table.sum(axis=-1)[..., None, :] @ first, second.T * table.sum(axis=-2)[..., None, :] @ second
    across = first.T @ table @ second
    return np.block([[own[0], across], [across.mT, own[1]]])


def largest(values: Floats, count: int) -> Ints:
    """Flat positions of the largest values, largest first."""
    flat = -values.ravel()
    best = np.sort(np.argpartition(flat, count)[:count]) if count < len(flat) else np.arange(len(flat))
    return best[np.argsort(flat[best], kind="stable")]
