"""Exact sums over every configuration of the free units."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..runs.progress import spans
from .model import FREE, ON, Boltzmann

MOST_SUMMED_UNITS = 24
LOW_BITS = 12


def configurations(count: int) -> Floats:
    """2^count × count of 0 and 1, in counting order: the first unit is the highest bit."""
    return ((np.arange(1 << count)[:, None] >> np.arange(count)[::-1]) & 1).astype(float)


@dataclass(frozen=True, eq=False)
class Sums:
    log_total: float
    """Of the weights."""
    on: Floats
    """For every unit, the probability of being on."""
    entropy: float


class Clamped:
    """A machine with some units held: what is left is a smaller machine over the free ones."""

    def __init__(self, model: Boltzmann, clamps: Ints) -> None:
        self.model, self.clamps = model, clamps
        self.free = np.flatnonzero(clamps == FREE)
        self.summable = len(self.free) <= MOST_SUMMED_UNITS

    @cached_property
    def _reduced(self) -> tuple[float, Floats, Floats]:
        """The constant, the biases, and the weights as an upper triangle."""
        model, (a, b) = self.model, self.model.links.T
        held = np.where(self.clamps == FREE, 0.0, model.means((self.clamps == ON).astype(float)))
        constant = model.offset + model.bias @ held + model.weights @ (held[a] * held[b])
        pulls = np.bincount(a, model.weights * held[b], len(held)) + np.bincount(b, model.weights * held[a], len(held))
        inner = (self.clamps[a] == FREE) & (self.clamps[b] == FREE)
        matrix = np.zeros((len(self.free), len(self.free)))
        matrix[tuple(np.searchsorted(self.free, model.links[inner]).T)] = model.weights[inner]
        return float(constant), (model.bias + pulls)[self.free], matrix

    def _own_terms(self, units: slice) -> tuple[Floats, Floats, Floats]:
        """A group's configurations as bits and as values, and the part of the log weight that is theirs alone."""
        _, bias, matrix = self._reduced
        bits = configurations(len(bias[units]))
        values = self.model.means(bits)
        return bits, values, values @ bias[units] + ((values @ matrix[units, units]) * values).sum(axis=1)

    @cached_property
    def log_weights(self) -> Floats:
        """Of every configuration, in counting order. For few free units only."""
        return self._reduced[0] + self._own_terms(slice(None))[2]

    @cached_property
    def sums(self) -> Sums:
        # The units are split in two, so that a block of log weights is one matrix product.
        constant, _, matrix = self._reduced
        split = max(0, len(self.free) - LOW_BITS)
        high_bits, high, high_terms = self._own_terms(slice(0, split))
        low_bits, low, low_terms = self._own_terms(slice(split, None))
        across = matrix[:split, split:] @ low.T
        peaks, totals, surprises = (np.empty(len(high)) for _ in range(3))
        low_on = np.empty((len(high), low.shape[1]))
        for span in spans(len(high), 128):
            logs = high[span] @ across + low_terms
            peaks[span] = logs.max(axis=1)
            logs -= peaks[span, None]
            weights = np.exp(logs)
            totals[span] = weights.sum(axis=1)
            surprises[span] = np.log(totals[span]) - np.einsum("ij,ij->i", weights, logs) / totals[span]
            low_on[span] = weights @ low_bits / totals[span, None]
        log_masses = high_terms + peaks + np.log(totals)
        gaps = log_masses - log_masses.max()
        scale = np.exp(gaps).sum()
        shares = np.exp(gaps) / scale
        on = (self.clamps == ON).astype(float)
        on[self.free] = np.minimum(np.concatenate([shares @ high_bits, shares @ low_on]), 1.0)
        entropy = shares @ (surprises - gaps) + np.log(scale)
        return Sums(constant + float(log_masses.max() + np.log(scale)), on, float(entropy))
