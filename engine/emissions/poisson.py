"""Each state emits independent counts."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..base.arrays import Floats, Ints, log
from ..base.lazy import lazily
from ..base.messages import say
from ..data.columns import COUNTS
from ..model.parameters import Constraint, Parameter
from .base import Values
from .numeric import Numeric, centre_and_spread

LARGEST_RATE = 1e15
LARGEST_COUNT = LARGEST_RATE + 1e9
"""So that a sample at the largest rate is valid data."""
NEARLY_NORMAL = 1e9
"""NumPy's sampler subtracts terms of the size of rate × log rate, which is too rough past this rate."""
MOST_DISPERSION = 10
"""Counts whose variance is further above their mean are better served by a Gaussian."""
_RATE = Constraint(say("A rate must lie between 0 and 1e15."), 0, LARGEST_RATE)
_STIRLING = 100
_SMALL_PEAKS = np.array([k * math.log(max(k, 1)) - k - math.lgamma(k + 1) for k in range(_STIRLING)])


def log_peaks(counts: Floats) -> Floats:
    """The log probability of each count at a rate equal to it. Less `shortfalls`, it is that at any rate."""
    large = np.maximum(counts, _STIRLING)
    series = -np.log(2 * np.pi * large) / 2 - (1 / 12 - (1 / 360 - 1 / 1260 / large**2) / large**2) / large
    return np.where(counts < _STIRLING, _SMALL_PEAKS[np.minimum(counts, _STIRLING - 1).astype(int)], series)


def shortfalls(counts: Floats, rates: Floats) -> Floats:
    """k log(k / λ) + λ − k, whose terms nearly cancel where it matters most."""
    gaps = rates - counts
    with np.errstate(all="ignore"):  # each form is used only where it is sound
        x = gaps / counts
        size = np.abs(x)
        found = gaps - counts * np.where(size < 0.5, np.log1p(x), log(rates) - log(counts))
        found = np.where(size < 1e-4, gaps * x * (1 / 2 - x * (1 / 3 - x / 4)), found)
    return np.where(counts > 0, found, rates)


@dataclass(frozen=True, eq=False)
class Poisson(Numeric):
    rates: Floats
    """States × dimensions."""

    kind = "poisson"
    support = replace(COUNTS, description=say("a count, a whole number from 0 to 1e15"), highest=LARGEST_COUNT)
    title = say("Poisson counts")
    parameters = (Parameter("rates", say("Rate λ"), _RATE, "λ"),)
    likelihood = lazily("emissions.likelihoods.poisson:PoissonLikelihood")
    working_tables = 1

    def log_density(self, x: Floats) -> Floats:
        return log_peaks(x) - shortfalls(x, self.rates)

    def cumulative(self, x: Floats) -> Floats:
        from scipy.special import pdtr

        return pdtr(x, self.rates)

    def with_moments(self, means: Floats, variances: Floats) -> Self:
        return replace(self, rates=np.minimum(means, LARGEST_RATE))

    @classmethod
    def preference(cls, numbers: Floats) -> float | None:
        if super().preference(numbers) is None:
            return None
        return 1 if np.nanvar(numbers) <= MOST_DISPERSION * np.nanmean(numbers) else 3

    @property
    def deviations(self) -> Floats:
        return np.sqrt(self.rates)

    def new_state(self, values: Values) -> Self:
        rates = 1.5 * self.rates.max(axis=0) + 1 if len(self.rates) else np.maximum(centre_and_spread(values)[0], 1)
        return replace(self, rates=np.minimum(rates, LARGEST_RATE)[None])

    def overlaps(self, state: int) -> Floats:
        return np.exp(-np.square(self.deviations - self.deviations[state]).sum(axis=1) / 2)

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        rates = self.rates[states]
        counts, large = rng.poisson(rates).astype(float), rates > NEARLY_NORMAL
        # A normal with the right skew, whose error is of the order of 1 / rate.
        whole, noise = np.floor(rates[large]), rng.normal(size=large.sum())
        counts[large] = whole + np.round(rates[large] - whole + np.sqrt(rates[large]) * noise + (noise**2 - 1) / 6)
        return counts
